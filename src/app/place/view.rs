//! The board that is edited, and the hint and the buttons below it.

use super::{
    hint::{Advice, Stage},
    state::Place,
};
use crate::{
    app::{
        command::{Command, PlaceCommand},
        settings::Settings,
        theme::{ACCENT, Palette},
        widgets::{Action, BoardView, Icon, caption, centred_row, queen, under_board},
    },
    formats::picture::Tone,
    messages::{names, tr},
};
use egui::{Color32, CursorIcon, PointerButton, Rect, Stroke, StrokeKind, Ui, Vec2};

const CELEBRATION_SECONDS: f32 = 1.2;

impl Place {
    pub(super) fn show_board(
        &mut self,
        ui: &mut Ui,
        settings: &Settings,
        commands: &mut Vec<Command>,
    ) {
        let (position, is_solved) = (self.position(), self.is_solved());
        let is_won = is_solved && position.challenge.is_some();
        under_board("place controls", 4).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            match &self.advice {
                _ if is_solved => caption(ui, tr!("place-well-done"), Some(Tone::Good), 18.0),
                Some(advice) => {
                    caption(ui, advice.sentence(position.n()), Some(Tone::Neutral), 14.0)
                }
                None => caption(ui, String::new(), None, 14.0),
            };
            let is_narrow = ui.available_width() < 460.0;
            centred_row(ui, "buttons", 34.0, |ui| {
                let width = if is_narrow { 34.0 } else { 86.0 };
                Action::new(tr!("key-undo"), PlaceCommand::Undo)
                    .icon(Icon::Undo)
                    .compact(is_narrow)
                    .large(width)
                    .enabled(self.history.can_undo())
                    .show(ui, commands);
                Action::new(tr!("key-redo"), PlaceCommand::Redo)
                    .icon(Icon::Redo)
                    .compact(is_narrow)
                    .large(width)
                    .enabled(self.history.can_redo())
                    .show(ui, commands);
                let restart =
                    if position.has_givens() { tr!("action-restart") } else { tr!("place-clear") };
                Action::new(restart, PlaceCommand::Restart)
                    .large(86.0)
                    .enabled(*position != position.restarted())
                    .show(ui, commands);
                let (label, command) = match self.advice {
                    _ if is_won => (tr!("place-next-challenge"), PlaceCommand::NewChallenge),
                    Some(Advice::Reasoned(_, Stage::Where)) => {
                        (tr!("place-why"), PlaceCommand::Hint)
                    }
                    Some(Advice::Reasoned(_, Stage::Why)) => {
                        (tr!("place-do-it"), PlaceCommand::Hint)
                    }
                    _ => (tr!("place-hint"), PlaceCommand::Hint),
                };
                let action = Action::new(label, command).large(128.0).enabled(is_won || !is_solved);
                if is_won { action.primary() } else { action }.show(ui, commands);
            });
        });
        self.board_with_input(ui, settings, commands);
    }

    fn board_with_input(&mut self, ui: &mut Ui, settings: &Settings, commands: &mut Vec<Command>) {
        let mut diagram = self.board(settings);
        diagram.queens.retain(|&queen| Some(queen) != self.held);
        diagram.ghosts.extend(self.held);
        let (response, board) = BoardView::new(&diagram, settings.look()).show(ui);

        let pointer = response.interact_pointer_pos();
        let under_pointer = pointer.and_then(|at| board.square_at(at));
        if under_pointer.is_some() && (response.clicked() || response.secondary_clicked()) {
            let held = ui.input(|input| input.modifiers);
            // A Mac sends Control-click as a left click with Control held.
            let command = match response.secondary_clicked() || ui.ctx().os().is_mac() && held.ctrl
            {
                true => PlaceCommand::ToggleBlock(under_pointer),
                false if held.shift => PlaceCommand::ToggleCross(under_pointer),
                false => PlaceCommand::ToggleQueen(under_pointer),
            };
            commands.push(command.into());
        }
        if response.drag_started_by(PointerButton::Primary) {
            let start =
                ui.input(|input| input.pointer.press_origin()).and_then(|at| board.square_at(at));
            self.held = start.filter(|&square| {
                self.puzzle().has_queen(square)
                    && (self.is_editing || !self.position().is_given(square))
            });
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
        // A ring spreads from each queen in turn when the board is solved.
        let is_solved = self.is_solved();
        let time = ui.ctx().animate_bool_with_time(
            response.id.with("solved"),
            is_solved,
            if is_solved { CELEBRATION_SECONDS } else { 0.0 },
        );
        for &square in diagram.queens.iter().filter(|_| is_solved) {
            let spread = (2.0 * time - square.row as f32 / board.n as f32).clamp(0.0, 1.0);
            let ring = Stroke::new(
                4.0,
                Palette::of(ui).good.gamma_multiply(4.0 * spread * (1.0 - spread)),
            );
            ui.painter_at(board.frame).circle_stroke(
                board.rect(square).center(),
                board.cell * (0.4 + 0.8 * spread),
                ring,
            );
        }
    }

    pub(super) fn status_line(&self, ctx: &egui::Context, settings: &Settings) -> String {
        let (position, is_locked) = (self.position(), self.is_locked());
        let Some(square) = self.cursor else {
            let button = if ctx.os().is_mac() {
                tr!("place-control-click")
            } else {
                tr!("place-right-click")
            };
            return match is_locked {
                true => tr!("place-status-locked", button = button),
                false => tr!("place-status-free", button = button),
            };
        };
        let content =
            match self.board(settings).figures.into_iter().find(|figure| figure.0 == square) {
                _ if position.given.has_queen(square) => tr!("square-given"),
                _ if position.puzzle.has_queen(square) => tr!("square-queen"),
                _ if position.puzzle.is_blocked(square) => tr!("square-blocked"),
                _ if position.crosses.contains(&square) => tr!("square-crossed"),
                _ if position.is_attacked(square) => tr!("square-attacked"),
                Some((_, count)) => tr!("count-solutions", count = count),
                None => tr!("square-free"),
            };
        tr!("place-status-cursor", square = names::square(square, position.n()), content = content)
    }
}
