//! Buttons that send a command, with its purpose and shortcut as their tooltip.

use super::{Icon, text_width};
use crate::app::{
    command::Command,
    keys,
    theme::{ACCENT, Palette},
};
use egui::{Button, Checkbox, Color32, Response, Stroke, Ui, vec2};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Plain,
    Primary,
    /// It has no frame until the pointer is over it.
    Quiet,
    /// One of several, and whether it is the chosen one.
    Tab(bool),
    MenuItem,
}

pub struct Action {
    label: String,
    command: Command,
    kind: Kind,
    icon: Option<Icon>,
    is_compact: bool,
    size: egui::Vec2,
    is_enabled: bool,
}

impl Action {
    pub fn new(label: String, command: impl Into<Command>) -> Self {
        Self {
            label,
            command: command.into(),
            kind: Kind::Plain,
            icon: None,
            is_compact: false,
            size: vec2(0.0, 0.0),
            is_enabled: true,
        }
    }

    pub fn primary(self) -> Self {
        Self { kind: Kind::Primary, ..self }
    }

    pub fn quiet(self) -> Self {
        Self { kind: Kind::Quiet, ..self }
    }

    pub fn tab(self, is_selected: bool) -> Self {
        Self { kind: Kind::Tab(is_selected), ..self }
    }

    pub fn menu_item(self) -> Self {
        Self { kind: Kind::MenuItem, ..self }
    }

    /// A taller button, for the row under the board.
    pub fn large(self, width: f32) -> Self {
        Self { size: vec2(width, 34.0), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Shows the icon alone. A screen reader still gets the label.
    pub fn compact(self, is_compact: bool) -> Self {
        Self { is_compact, ..self }
    }

    pub fn only(self, icon: Icon) -> Self {
        self.icon(icon).compact(true)
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn show(self, ui: &mut Ui, commands: &mut Vec<Command>) -> Response {
        let binding = keys::binding_of(&self.command);
        let shortcut = binding.map(|binding| keys::name(ui.ctx(), &binding.shortcut));
        // A scope would not wrap in a row, so only the buttons that need their own style get one.
        let response = match self.kind == Kind::Primary || self.icon.is_some() {
            true => ui.add_enabled_ui(self.is_enabled, |ui| self.add(ui, None)).inner,
            false => self.add(ui, shortcut.clone()),
        };
        let tip = tooltip(
            &binding.map_or_else(|| self.label.clone(), |binding| binding.purpose()),
            shortcut,
        );
        let response =
            response.accessible_name(&self.label).on_hover_text(&tip).on_disabled_hover_text(tip);
        if response.clicked() {
            commands.push(self.command);
            if self.kind == Kind::MenuItem {
                ui.close();
            }
        }
        response
    }

    fn add(&self, ui: &mut Ui, shortcut: Option<String>) -> Response {
        if self.kind == Kind::Primary {
            fill_with_accent(ui);
        }
        let label_width = if self.is_compact || self.icon.is_none() {
            0.0
        } else {
            text_width(ui, &self.label) + 6.0
        };
        let size =
            self.size.max(vec2(self.icon.map_or(0.0, |_| Icon::SIDE + label_width + 18.0), 0.0));
        let centred = (
            egui::Atom::grow(),
            if self.icon.is_some() { "" } else { &self.label },
            egui::Atom::grow(),
        );
        let button = match self.kind {
            Kind::Plain | Kind::Primary => Button::new(centred).gap(0.0),
            Kind::Quiet => Button::selectable(false, centred).gap(0.0).stroke(Stroke::NONE),
            Kind::Tab(is_selected) => {
                Button::selectable(is_selected, centred).gap(0.0).stroke(Stroke::NONE)
            }
            Kind::MenuItem => Button::new(&self.label).shortcut_text(shortcut.unwrap_or_default()),
        };
        let response = ui.add_enabled(self.is_enabled || !ui.is_enabled(), button.min_size(size));
        if let Some(icon) = self.icon {
            let (colour, centre) =
                (ui.style().interact(&response).text_color(), response.rect.center());
            let side = if icon.trails() { 1.0 } else { -1.0 };
            icon.paint(ui.painter(), centre + vec2(side * label_width / 2.0, 0.0), colour);
            if !self.is_compact {
                let (at, font) = (
                    centre - vec2(side * (Icon::SIDE + 6.0) / 2.0, 0.0),
                    egui::TextStyle::Button.resolve(ui.style()),
                );
                ui.painter().text(at, egui::Align2::CENTER_CENTER, &self.label, font, colour);
            }
        }
        response
    }
}

fn tooltip(purpose: &str, shortcut: Option<String>) -> String {
    shortcut.map_or_else(|| purpose.to_owned(), |shortcut| format!("{purpose} ({shortcut})"))
}

/// Styles the buttons of `ui` as the one that matters most.
pub fn fill_with_accent(ui: &mut Ui) {
    let focus = Palette::of(ui).text;
    let widgets = &mut ui.visuals_mut().widgets;
    for (widget, darker) in
        [(&mut widgets.inactive, 0.0), (&mut widgets.hovered, 0.12), (&mut widgets.active, 0.25)]
    {
        widget.weak_bg_fill = ACCENT.lerp_to_gamma(Color32::BLACK, darker);
        widget.bg_stroke.color = widget.weak_bg_fill;
        widget.fg_stroke.color = Color32::WHITE;
    }
    widgets.active.bg_stroke.color = focus;
}

/// A check box. `command` is what its key sends, if it has one.
pub fn switch(
    ui: &mut Ui,
    on: &mut bool,
    label: &str,
    purpose: &str,
    command: Option<&Command>,
) -> Response {
    let shortcut =
        command.and_then(keys::binding_of).map(|binding| keys::name(ui.ctx(), &binding.shortcut));
    let response = ui.scope(|ui| {
        let palette = Palette::of(ui);
        ui.spacing_mut().interact_size.y = 22.0;
        let widgets = &mut ui.visuals_mut().widgets;
        widgets.inactive.bg_stroke.color = palette.weak;
        for widget in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            widget.corner_radius = 4.into();
            if *on {
                (widget.bg_fill, widget.bg_stroke.color) = (ACCENT, ACCENT);
                widget.fg_stroke = Stroke::new(2.0, Color32::WHITE);
            }
        }
        widgets.active.bg_stroke.color = palette.text;
        ui.add(Checkbox::new(on, egui::RichText::new(label).color(palette.text)))
    });
    response.inner.on_hover_text(tooltip(purpose, shortcut))
}
