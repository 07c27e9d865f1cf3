//! The line above the board, where there is more to say than a number.

use super::{cursor::Cursor, state::Browse};
use crate::{
    app::{
        catalogs::Effort,
        command::{BrowseCommand, Command},
        theme::CONTROL_HEIGHT,
        widgets::{Action, centred_row, note, progress, zoom_buttons},
    },
    messages::{list, tr},
};
use egui::Ui;

/// From this size counting is slow enough to be seen, so its line is always there.
const SLOW_SIZE: usize = 15;

impl Browse {
    pub(super) fn banner(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let Some(cursor) = self.cursor() else {
            return centred_row(ui, "samples", CONTROL_HEIGHT, |ui| {
                note(ui, tr!("browse-samples"));
                zoom_buttons(ui, commands, |zoom| BrowseCommand::Zoom(zoom).into());
            });
        };
        if let Some(puzzle) = self.marks() {
            let (queens, blocked) = (puzzle.queens().count(), puzzle.blocked().count());
            let marks = [
                (queens > 0).then(|| tr!("browse-fixed", count = queens)),
                (blocked > 0).then(|| tr!("browse-blocked", count = blocked)),
            ];
            centred_row(ui, "puzzle", CONTROL_HEIGHT, |ui| {
                note(ui, tr!("browse-with", marks = list(marks.into_iter().flatten())));
                Action::new(tr!("browse-all"), BrowseCommand::ShowAll).show(ui, commands);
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
    let counting = cursor.counting().map(|status| (tr!("progress-counting"), status));
    if let Some((name, status)) =
        searching.map(|status| (tr!("progress-searching"), status)).or(counting)
    {
        note(ui, &name);
        progress(ui, &name, status);
        Action::new(tr!("action-cancel"), BrowseCommand::Cancel).show(ui, commands);
    } else if cursor.total().is_none() && cursor.scope.effort() < Effort::Hopeless {
        cursor.outlook.offer(ui, tr!("count-them"), BrowseCommand::Count, commands);
    }
}
