//! Dialogs inside the window. An answer is true for the main button, and false for closing.

use super::action::fill_with_accent;
use crate::messages::tr;
use egui::{Align, Atom, Button, Context, Id, Layout, Modal, Response, Ui, vec2};

pub fn dialog(
    ctx: &Context,
    name: &'static str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> Option<bool>,
) -> Option<bool> {
    let modal = Modal::new(Id::unique(name)).frame(egui::Frame::window(&ctx.global_style())).show(
        ctx,
        |ui| {
            ui.set_width(width);
            contents(ui)
        },
    );
    if modal.should_close() { Some(false) } else { modal.inner }
}

/// The main button and Cancel, with `extra` on the left. Returns the answer and the main button.
pub fn dialog_buttons(
    ui: &mut Ui,
    label: &str,
    is_enabled: bool,
    extra: impl FnOnce(&mut Ui),
) -> (Option<bool>, Response) {
    let button = |label| {
        Button::new((Atom::grow(), label, Atom::grow())).gap(0.0).min_size(vec2(96.0, 32.0))
    };
    let row = ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 34.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            let main = ui.scope(|ui| {
                fill_with_accent(ui);
                ui.add_enabled(is_enabled, button(label.to_owned())).on_hover_text("Enter")
            });
            let cancel = ui.add(button(tr!("action-cancel"))).on_hover_text("Escape");
            ui.with_layout(Layout::left_to_right(Align::Center), extra);
            (main.inner.clicked().then_some(true).or(cancel.clicked().then_some(false)), main.inner)
        },
    );
    row.inner
}
