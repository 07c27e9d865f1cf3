//! The line above the board, where there is more to say than a number.

use super::{cursor::Cursor, state::Browse};
use crate::{
    app::{
        catalogs::Effort,
        command::{BrowseCommand, Command},
        theme::CONTROL_HEIGHT,
        widgets::{Action, centred_row, lens_buttons, note, progress},
    },
    words::counted,
};
use egui::Ui;

/// From this size counting is slow enough to be seen, so its line is always there.
const SLOW_SIZE: usize = 15;

impl Browse {
    pub(super) fn banner(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let Some(cursor) = self.cursor() else {
            return centred_row(ui, "samples", CONTROL_HEIGHT, |ui| {
                note(ui, "Random samples, in no order.");
                lens_buttons(ui, commands, |lens| BrowseCommand::Lens(lens).into());
            });
        };
        if let Some(puzzle) = self.marks() {
            let marks = [
                (puzzle.queens().count(), "fixed queen"),
                (puzzle.blocked().count(), "blocked square"),
            ];
            let marks = marks
                .iter()
                .filter(|mark| mark.0 > 0)
                .map(|&(count, noun)| counted(count as u64, noun));
            let text = format!("With {}", marks.collect::<Vec<_>>().join(", "));
            centred_row(ui, "puzzle", CONTROL_HEIGHT, |ui| {
                ui.label(text);
                Action::new("All solutions", BrowseCommand::ShowAll).show(ui, commands);
            });
        }
        if self.size().get() >= SLOW_SIZE || cursor.total().is_none() && cursor.counting().is_none()
        {
            centred_row(ui, "work", CONTROL_HEIGHT, |ui| work(ui, cursor, commands));
        }
    }
}

fn work(ui: &mut Ui, cursor: &Cursor, commands: &mut Vec<Command>) {
    let searching = cursor.searching().filter(|status| status.is_noticeable(ui.ctx()));
    let running = searching
        .map(|status| ("Searching", status))
        .or(cursor.counting().map(|status| ("Counting", status)));
    match (running, cursor.total()) {
        (Some((name, status)), _) => {
            note(ui, format!("{name}…"));
            progress(ui, name, status);
            Action::new("Cancel", BrowseCommand::Cancel).show(ui, commands);
        }
        (None, Some(0)) => {}
        (None, Some(_)) => {
            note(
                ui,
                if cursor.is_moving() {
                    "Looking it up…"
                } else {
                    "Counted: pick any solution by its number."
                },
            );
        }
        (None, None) if cursor.scope.effort() == Effort::Hopeless => {
            note(ui, "Too many to count. Next and Previous go in true order.");
        }
        (None, None) => {
            note(ui, "For the total and the dropdown:");
            Action::new("Count them", BrowseCommand::Count).show(ui, commands);
        }
    }
}
