//! What the puzzle is, and the keys.

use super::{
    command::Tab,
    keys::{self, BINDINGS},
    widgets::{heading, note},
};
use egui::{Context, Grid, Id, Key, Modal, RichText, ScrollArea, Ui};

const PUZZLE: &str = "Put N queens on a board of N rows and N columns so that no two attack each \
    other: no two in the same row, column or diagonal. A chessboard has 92 ways to do it. A \
    solution is written as the queen's column in each row, from the top: \
    1\u{a0}5\u{a0}8\u{a0}6\u{a0}3\u{a0}7\u{a0}2\u{a0}4.";
const BACKTRACKING: &str = "Backtracking fills the rows from the top. In each row it takes the \
    first square that no queen attacks. When a row has none left, it goes back, lifts the queen \
    above and moves her on. That finds every solution once, in the order of their numbers here. \
    The Watch tab shows it step by step.";

/// Returns whether the help stays open.
pub fn show(ctx: &Context, tab: Tab) -> bool {
    let modal = Modal::new(Id::unique("help"))
        .frame(egui::Frame::window(&ctx.global_style()))
        .show(ctx, |ui| {
            ui.set_width(520.0);
            let height = (ctx.content_rect().height() - 130.0).min(620.0);
            ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .auto_shrink([false, true])
                .show(ui, |ui| {
                    scroll_by_keys(ui);
                    heading(ui, "The N-Queens puzzle");
                    ui.label(PUZZLE);
                    ui.label(BACKTRACKING);
                    let others = Tab::ALL.into_iter().filter(|&other| other != tab).map(Some);
                    [Some(tab), None].into_iter().chain(others).for_each(|tab| shortcuts(ui, tab));
                });
            ui.add_space(6.0);
            let foot = ui.horizontal(|ui| {
                let close = ui.button("Close").on_hover_text("Close the help (Escape)");
                note(ui, concat!("queens ", env!("CARGO_PKG_VERSION"), "  ·  MIT or Apache-2.0"));
                close.clicked()
            });
            foot.inner
        });
    !modal.inner && !modal.should_close()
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
    heading(ui, &format!("Keys in {}", tab.map_or("every tab", Tab::name)));
    let bindings: Vec<_> = BINDINGS.iter().filter(|binding| binding.tab == tab).collect();
    Grid::new(tab.map(Tab::name))
        .min_col_width(170.0)
        .min_row_height(18.0)
        .spacing([10.0, 2.0])
        .show(ui, |ui| {
            for group in bindings.chunk_by(|a, b| a.purpose == b.purpose) {
                let names: Vec<_> =
                    group.iter().map(|binding| keys::name(ui.ctx(), &binding.shortcut)).collect();
                let names = if names.len() == 4 {
                    names[0].replace("Left", "Arrows")
                } else {
                    names.join(", ")
                };
                ui.label(RichText::new(names).monospace());
                ui.label(group[0].purpose);
                ui.end_row();
            }
        });
}
