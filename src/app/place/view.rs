//! The board that is edited, and the buttons below it.

use super::state::Place;
use crate::{
    app::{
        command::{Command, PlaceCommand},
        settings::Settings,
        theme::ACCENT,
        widgets::{Action, BoardView, centred_row, queen, under_board},
    },
    words::counted,
};
use egui::{Color32, CursorIcon, PointerButton, Rect, Stroke, StrokeKind, Ui, Vec2};

impl Place {
    pub fn show(&mut self, ui: &mut Ui, settings: &Settings, commands: &mut Vec<Command>) {
        under_board("place controls", 12).show(ui, |ui| {
            centred_row(ui, "buttons", 34.0, |ui| {
                for (label, command, enabled) in [
                    ("Undo", PlaceCommand::Undo, self.history.can_undo()),
                    ("Redo", PlaceCommand::Redo, self.history.can_redo()),
                    ("Clear", PlaceCommand::Clear, !self.puzzle().is_empty()),
                    ("Hint", PlaceCommand::Hint, true),
                ] {
                    Action::new(label, command).large(80.0).enabled(enabled).show(ui, commands);
                }
            });
        });
        self.board(ui, settings, commands);
    }

    fn board(&mut self, ui: &mut Ui, settings: &Settings, commands: &mut Vec<Command>) {
        let mut diagram = self.diagram(settings);
        diagram.queens.retain(|&queen| Some(queen) != self.held);
        diagram.ghost = self.held;
        let (response, board) = BoardView::new(&diagram, settings.look()).show(ui);

        let pointer = response.interact_pointer_pos();
        let under_pointer = pointer.and_then(|at| board.square_at(at));
        if let Some(square) = under_pointer {
            // A Mac sends Control-click as a left click with Control held.
            let is_control_click = ui.ctx().os().is_mac()
                && response.clicked()
                && ui.input(|input| input.modifiers.ctrl);
            if response.secondary_clicked() || is_control_click {
                commands.push(PlaceCommand::ToggleBlock(Some(square)).into());
            } else if response.clicked() {
                commands.push(PlaceCommand::ToggleQueen(Some(square)).into());
            }
        }
        if response.drag_started_by(PointerButton::Primary) {
            let start =
                ui.input(|input| input.pointer.press_origin()).and_then(|at| board.square_at(at));
            self.held = start.filter(|&square| self.puzzle().has_queen(square));
        }
        if let Some(from) = self.held.take_if(|_| !response.dragged()) {
            commands.push(PlaceCommand::Move(from, under_pointer.unwrap_or(from)).into());
        }

        let outlined = if self.held.is_some() { under_pointer } else { self.cursor };
        if let Some(rect) = outlined.map(|square| board.rect(square)) {
            let width = (0.05 * board.cell).max(2.0);
            for (width, colour) in [(width + 1.5, Color32::WHITE), (width, ACCENT)] {
                ui.painter().rect_stroke(rect, 2.0, Stroke::new(width, colour), StrokeKind::Inside);
            }
        }
        if let Some(at) = self.held.and(pointer) {
            queen(ui.painter(), Rect::from_center_size(at, Vec2::splat(board.cell)), 1.0);
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        }
    }

    pub fn status(&self, ctx: &egui::Context, settings: &Settings) -> String {
        let Some(square) = self.cursor else {
            let block = if ctx.os().is_mac() { "Control-click" } else { "right-click" };
            return format!(
                "Click: queen  ·  drag: move her  ·  {block}: block a square  ·  arrow keys: cursor"
            );
        };
        let figure = self.diagram(settings).figures.into_iter().find(|figure| figure.0 == square);
        let content = match figure {
            _ if self.puzzle().has_queen(square) => "a queen".into(),
            _ if self.puzzle().is_blocked(square) => "blocked".into(),
            _ if self.puzzle().queens().any(|queen| queen.line_to(square).is_some()) => {
                "attacked".into()
            }
            Some((_, solutions)) => counted(solutions, "solution"),
            None => "free".into(),
        };
        format!("On {square}: {content}  ·  Space: queen  ·  X: block  ·  Shift+arrows: move her")
    }
}
