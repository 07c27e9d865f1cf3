//! The selected board, or an introduction while there is none.

use super::state::Check;
use crate::{
    app::{
        command::{CheckCommand, Command, Filter},
        settings::Settings,
        widgets::{Action, BoardView, centred_row, heading, note, toned, under_board},
    },
    words::counted,
};
use egui::{Align, Frame, Layout, RichText, ScrollArea, Ui};

const FORMS: &str =
    "1 5 8 6 3 7 2 4\n[0, 4, 7, 5, 2, 6, 1, 3]\n(1,1) (2,5) (3,8) …\n. Q . .   - * - -   0 1 0 0";

impl Check {
    pub fn show(&mut self, ui: &mut Ui, settings: &Settings, commands: &mut Vec<Command>) {
        let Some(report) = self.with_selection() else {
            if self.checking.is_some() {
                return;
            }
            if self.report.is_none() {
                return introduction(ui, self.hides_dropping, commands);
            }
            ui.centered_and_justified(|ui| {
                note(
                    ui,
                    match self.filter {
                        Filter::All => "There is no board to show.",
                        Filter::Faulty => "No board is faulty.",
                        Filter::Missing => "There is no missing solution to show.",
                    },
                )
            });
            return;
        };
        let ((tone, caption), rows) =
            (report.caption(self.filter, self.selected), report.len(self.filter));
        under_board("check controls", 8).show(ui, |ui| {
            let room = egui::vec2(ui.available_width(), 36.0);
            ui.allocate_ui_with_layout(
                room,
                Layout::centered_and_justified(egui::Direction::TopDown).with_cross_justify(false),
                |ui| toned(ui, tone, caption),
            );
            centred_row(ui, "buttons", 34.0, |ui| {
                Action::new("‹ Previous", CheckCommand::Step(-1))
                    .large(96.0)
                    .enabled(self.selected > 0)
                    .show(ui, commands);
                Action::new("Next ›", CheckCommand::Step(1))
                    .large(96.0)
                    .enabled(self.selected + 1 < rows)
                    .show(ui, commands);
            });
        });
        match self.diagram() {
            Some(diagram) => {
                _ = BoardView::new(&diagram, settings.look()).lens(&mut self.lens).show(ui)
            }
            None => _ = ui.centered_and_justified(|ui| note(ui, "Boards are drawn to size 1,000.")),
        }
    }

    pub fn status(&self) -> String {
        self.report.as_ref().map_or("Open or paste the output of a program".into(), |report| {
            let (size, boards) =
                (report.judgement.reading.size, counted(report.len(Filter::All), "board"));
            format!("{size} × {size}  ·  {boards} in {}", report.source.name())
        })
    }
}

fn introduction(ui: &mut Ui, hides_dropping: bool, commands: &mut Vec<Command>) {
    let room = ui.available_rect_before_wrap();
    let column = room.shrink2(egui::vec2((room.width() - 440.0).max(0.0) / 2.0, 0.0));
    let column = column.with_min_y(room.top() + (room.height() - 400.0).max(0.0) * 0.4);
    ui.scope_builder(egui::UiBuilder::new().max_rect(column).layout(Layout::top_down(Align::Min)), |ui| {
        ScrollArea::vertical().show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 12.0;
            heading(ui, "Is your N-Queens program right?");
            ui.label(if hides_dropping { "Open its output, or paste it." } else { "Open its output, drop the file on this window, or paste it." });
            ui.label("You will see each invalid board with the queens at fault, the repeats, the missing solutions, and whether your total is right.");
            ui.label("Hand it over as it is, with its captions. Columns, squares and grids are all understood, counted from 0 or from 1:");
            Frame::group(ui.style()).inner_margin(10).fill(ui.visuals().panel_fill).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.label(RichText::new(FORMS).monospace());
            });
            Action::new("Try an example", CheckCommand::Example).large(130.0).show(ui, commands);
        });
    });
}
