//! Making the best of all moves, with sideways moves and restarts if they are allowed.

use super::{
    Machine, Setup, Step, Variable, View,
    local::{self, Board, State, Strategy},
};
use crate::board::Square;

#[derive(Clone, Default)]
struct HillClimbing {
    sideways: u64,
    restarts: u64,
}

pub fn start(setup: &Setup) -> Box<dyn Machine> {
    local::start(setup, |_| HillClimbing::default())
}

/// h after each possible move.
fn costs(board: &Board) -> Vec<(Square, u64)> {
    let squares =
        (0..board.n).flat_map(|row| (0..board.n).map(move |column| Square::new(row, column)));
    squares
        .filter(|&square| board.queen(square.row) != square)
        .map(|square| (square, board.h_with(square)))
        .collect()
}

impl Strategy for HillClimbing {
    const LAST_LINE: usize = 8;

    fn step(&mut self, state: &mut State) -> Step {
        let (h, best_moves) = (state.board.h, State::best(&costs(&state.board)));
        let best = state.board.h_with(best_moves[0]);
        if !matches!(state.last, Step::Evaluated { .. }) {
            Step::Evaluated { h, best, moves: best_moves.len() }
        } else if best < h || best == h && self.sideways < state.parameters.sideways {
            self.sideways = if best < h { 0 } else { self.sideways + 1 };
            let to = state.random.pick(&best_moves);
            state.move_to(to)
        } else if self.restarts < state.parameters.restarts {
            (self.sideways, self.restarts, state.board) =
                (0, self.restarts + 1, state.random_board());
            Step::Restarted { h: state.board.h }
        } else {
            Step::Stuck { h }
        }
    }

    fn line(&self, step: Step) -> usize {
        match step {
            Step::Evaluated { .. } => 2,
            Step::Moved { before, h, .. } if h < before => 3,
            Step::Moved { .. } => 5,
            Step::Restarted { .. } => 6,
            _ => 7,
        }
    }

    fn show(&self, state: &State, view: &mut View) {
        if matches!(state.last, Step::Evaluated { .. } | Step::Stuck { .. }) {
            view.costs = costs(&state.board);
        }
        view.variables.extend([
            Variable::text(
                "sideways",
                format!("{} / {}", self.sideways, state.parameters.sideways),
            ),
            Variable::text(
                "restarts",
                format!("{} / {}", self.restarts, state.parameters.restarts),
            ),
        ]);
    }
}
