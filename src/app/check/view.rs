//! The selected board, or an introduction while there is none.

use super::state::Check;
use crate::{
    app::{
        command::{CheckCommand, Command, Filter},
        page::Page,
        settings::Settings,
        widgets::{
            Action, BoardView, Icon, caption, card, centred_row, heading, note, under_board,
        },
    },
    messages::tr,
};
use egui::{Align, Layout, RichText, ScrollArea, Ui};

const FORMS: &str =
    "1 5 8 6 3 7 2 4\n[0, 4, 7, 5, 2, 6, 1, 3]\n(1,1) (2,5) (3,8) …\n. Q . .   - * - -   0 1 0 0";

impl Check {
    pub(super) fn show_board(
        &mut self,
        ui: &mut Ui,
        settings: &Settings,
        commands: &mut Vec<Command>,
    ) {
        let Some(report) = self.with_selection() else {
            let text = match self.filter {
                _ if self.checking.is_some() => return,
                _ if self.report().is_none() => {
                    return introduction(ui, self.hides_dropping, commands);
                }
                Filter::All => tr!("check-no-board"),
                Filter::Faulty => tr!("check-none-faulty"),
                Filter::Missing => tr!("check-no-missing-to-show"),
            };
            ui.centered_and_justified(|ui| note(ui, text));
            return;
        };
        let ((tone, text), rows) =
            (report.caption(self.filter, self.selected), report.len(self.filter));
        under_board("check controls", 6).show(ui, |ui| {
            caption(ui, text, Some(tone), 14.0);
            centred_row(ui, "buttons", 34.0, |ui| {
                Action::new(tr!("action-previous"), CheckCommand::Step(-1))
                    .icon(Icon::Previous)
                    .large(100.0)
                    .enabled(self.selected > 0)
                    .show(ui, commands);
                Action::new(tr!("action-next"), CheckCommand::Step(1))
                    .icon(Icon::Next)
                    .large(100.0)
                    .enabled(self.selected + 1 < rows)
                    .show(ui, commands);
            });
        });
        match self.diagram(settings) {
            Some(diagram) => {
                _ = BoardView::new(&diagram, settings.look()).zoomable(&mut self.transform).show(ui)
            }
            None => _ = ui.centered_and_justified(|ui| note(ui, tr!("check-too-large-to-draw"))),
        }
    }
}

fn introduction(ui: &mut Ui, hides_dropping: bool, commands: &mut Vec<Command>) {
    let room = ui.available_rect_before_wrap();
    let column = room.shrink2(egui::vec2((room.width() - 440.0).max(0.0) / 2.0, 0.0));
    let column = column.with_min_y(room.top() + (room.height() - 380.0).max(0.0) * 0.4);
    let builder = egui::UiBuilder::new().max_rect(column).layout(Layout::top_down(Align::Min));
    ui.scope_builder(builder, |ui| {
        ScrollArea::vertical().show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 12.0;
            heading(ui, &tr!("intro-title"));
            ui.label(match hides_dropping {
                true => tr!("intro-open"),
                false => tr!("intro-open-or-drop"),
            });
            ui.label(tr!("intro-result"));
            card(ui, ui.visuals().panel_fill, |ui| _ = ui.label(RichText::new(FORMS).monospace()));
            Action::new(tr!("intro-example"), CheckCommand::Example)
                .large(130.0)
                .show(ui, commands);
        });
    });
}
