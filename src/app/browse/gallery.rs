//! A scrolling sheet of numbered small boards.

use super::state::{Browse, Source};
use crate::{
    app::{
        command::{BrowseCommand, Command},
        widgets::thumbnail,
    },
    formats::picture::{Diagram, Look},
    messages::tr,
    words::grouped,
};
use egui::{Rect, Ui, Vec2, vec2};

const CAPTION: f32 = 18.0;
/// On smaller squares a queen would not look like one.
const SMALLEST_SQUARE: f32 = 14.0;
const GAP: f32 = 2.0;

impl Browse {
    pub(super) fn show_gallery(&mut self, ui: &mut Ui, look: Look, commands: &mut Vec<Command>) {
        let (current, n, room) = (self.index(), self.size().get(), ui.available_size());
        let Source::Ordered(cursor) = &mut self.source else { return };
        let (Some(pages), marks) = (&mut cursor.pages, cursor.scope.marks()) else { return };
        let len = pages.len();
        let (across, side) = arrange(len, n, room - vec2(12.0, 0.0));
        let row = current.map(|index| index / across);
        if let Some(row) = row.filter(|_| row != self.gallery_row) {
            self.gallery.reveal(row);
            self.gallery_row = Some(row);
        }
        self.gallery.show(ui, room, len.div_ceil(across), side + CAPTION, |ui, row, rect| {
            let left = rect.center().x - across as f32 * (side + GAP) / 2.0;
            for (index, place) in (row * across..len).zip(0..across) {
                let diagram = match pages.get(index) {
                    Some(solution) => Diagram::of_solution(&solution, marks),
                    None => Diagram::of_queens(n, []),
                };
                let corner = egui::pos2(left + place as f32 * (side + GAP), rect.top());
                let rect = Rect::from_min_size(corner, vec2(side, side + CAPTION));
                let number = grouped(index + 1);
                let name = tr!("gallery-solution", number = number);
                if thumbnail(ui, rect, &diagram, look, [&number, &name], current == Some(index))
                    .clicked()
                {
                    commands.push(BrowseCommand::Pick(index).into());
                }
            }
        });
    }
}

/// How many boards stand in a row, and their side: the largest that shows all, if they stay legible.
fn arrange(len: u64, n: usize, room: Vec2) -> (u64, f32) {
    let side = |across: u64| (room.x / across as f32 - GAP).floor().min(360.0);
    let shows_all =
        |&across: &u64| len.div_ceil(across) as f32 * (side(across) + CAPTION) <= room.y;
    let least = (SMALLEST_SQUARE * n as f32 + 6.0).clamp(100.0, 340.0);
    let mut legible = (1..).take_while(|&across| side(across) >= least);
    let across = legible
        .find(shows_all)
        .unwrap_or((room.x / (least.max(room.x / 12.0) + GAP)).max(1.0) as u64);
    (across.min(len), side(across).max(1.0))
}
