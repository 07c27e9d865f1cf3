//! What the puzzle is, what the marks on the board mean, and the keys.

use super::{
    command::Tab,
    keys::{self, BINDINGS},
    widgets::{dialog, heading, note, small_board},
};
use crate::{
    board::Square,
    formats::picture::{Diagram, Look, Tone},
    messages::tr,
};
use egui::{Context, Grid, Key, RichText, ScrollArea, Sense, Ui, Vec2};

/// Returns whether the help stays open.
pub fn show(ctx: &Context, tab: Tab, is_new: bool, look: Look) -> bool {
    let answer = dialog(ctx, "help", 540.0, |ui| {
        let height = (ctx.content_rect().height() - 130.0).min(620.0);
        let area = ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink([false, true]);
        if is_new { area.vertical_scroll_offset(0.0) } else { area }.show(ui, |ui| {
            scroll_by_keys(ui);
            heading(ui, &tr!("help-title"));
            ui.label(tr!("help-puzzle"));
            ui.label(tr!("help-backtracking"));
            marks(ui, look);
            let others = Tab::ALL.into_iter().filter(|&other| other != tab).map(Some);
            [Some(tab), None].into_iter().chain(others).for_each(|tab| shortcuts(ui, tab));
        });
        ui.add_space(6.0);
        let foot = ui.horizontal(|ui| {
            let close = ui.button(tr!("action-close")).on_hover_text("Escape");
            note(ui, concat!("queens ", env!("CARGO_PKG_VERSION"), "  ·  MIT / Apache-2.0"));
            close.clicked().then_some(false)
        });
        foot.inner
    });
    answer.is_none()
}

fn marks(ui: &mut Ui, look: Look) {
    ui.add_space(10.0);
    heading(ui, &tr!("help-marks"));
    let (here, empty) = (vec![Square::default()], Diagram::of_queens(1, []));
    let queen = Diagram { queens: here.clone(), ..empty.clone() };
    let marks = [
        (Diagram { fixed: here.clone(), ..queen.clone() }, tr!("mark-given")),
        (Diagram { attacks: vec![[here[0]; 2]], ..queen.clone() }, tr!("mark-conflict")),
        (Diagram { shaded: here.clone(), ..empty.clone() }, tr!("mark-attacked")),
        (Diagram { crosses: here.clone(), ..empty.clone() }, tr!("mark-cross")),
        (Diagram { blocked: here.clone(), ..empty.clone() }, tr!("mark-blocked")),
        (
            Diagram { blocked: here.clone(), own_blocked: here.clone(), ..empty.clone() },
            tr!("mark-own-blocked"),
        ),
        (Diagram { ghosts: here.clone(), ..empty.clone() }, tr!("mark-ghost")),
        (Diagram { highlights: vec![(here[0], Tone::Good)], ..queen }, tr!("mark-good")),
        (Diagram { figures: vec![(here[0], 4)], ..empty.clone() }, tr!("mark-figure")),
        (Diagram { costs: vec![(here[0], 3)], ..empty }, tr!("mark-cost")),
    ];
    Grid::new("marks").spacing([8.0, 4.0]).min_col_width(0.0).show(ui, |ui| {
        for (index, (diagram, meaning)) in marks.iter().enumerate() {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(36.0), Sense::hover());
            small_board(ui, rect, diagram, look);
            ui.label(RichText::new(meaning).size(13.0));
            if index % 2 == 1 {
                ui.end_row();
            }
        }
    });
}

fn scroll_by_keys(ui: &Ui) {
    for (key, points) in [
        (Key::ArrowUp, 40.0),
        (Key::ArrowDown, -40.0),
        (Key::PageUp, 300.0),
        (Key::PageDown, -300.0),
    ] {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(egui::vec2(0.0, points));
        }
    }
}

fn shortcuts(ui: &mut Ui, tab: Option<Tab>) {
    ui.add_space(10.0);
    heading(
        ui,
        &tab.map_or_else(|| tr!("help-keys-everywhere"), |tab| tr!("help-keys", tab = tab.name())),
    );
    let bindings: Vec<_> = BINDINGS.iter().filter(|binding| binding.tab == tab).collect();
    Grid::new(tab).min_col_width(170.0).min_row_height(18.0).spacing([10.0, 2.0]).show(ui, |ui| {
        for group in bindings.chunk_by(|a, b| a.purpose == b.purpose) {
            let names = match group {
                [first, _, _, _] => keys::name_of_arrows(ui.ctx(), first.shortcut.modifiers),
                _ => group
                    .iter()
                    .map(|binding| keys::name(ui.ctx(), &binding.shortcut))
                    .collect::<Vec<_>>()
                    .join(", "),
            };
            ui.label(RichText::new(names).monospace());
            ui.label(group[0].purpose());
            ui.end_row();
        }
    });
}
