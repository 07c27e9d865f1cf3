//! Moving a random attacked queen to the least attacked square of her row.

use super::{
    Machine, Setup, Step, View,
    local::{self, Board, State, Strategy},
};
use crate::board::Square;

#[derive(Clone)]
struct MinConflicts;

pub fn start(setup: &Setup) -> Box<dyn Machine> {
    local::start(setup, |_| MinConflicts)
}

fn attackers_in(board: &Board, row: usize) -> Vec<(Square, u64)> {
    (0..board.n)
        .map(|column| Square::new(row, column))
        .map(|square| (square, board.attackers(square)))
        .collect()
}

impl Strategy for MinConflicts {
    const LAST_LINE: usize = 5;

    fn step(&mut self, state: &mut State) -> Step {
        if let Step::Picked(queen) = state.last {
            let to = state.random.pick(&State::best(&attackers_in(&state.board, queen.row)));
            return state.move_to(to);
        }
        let queens = (0..state.board.n).map(|row| state.board.queen(row));
        let attacked: Vec<_> = queens.filter(|&queen| state.board.attackers(queen) > 0).collect();
        Step::Picked(state.random.pick(&attacked))
    }

    fn line(&self, step: Step) -> usize {
        if matches!(step, Step::Moved { .. }) { 3 } else { 2 }
    }

    fn show(&self, state: &State, view: &mut View) {
        if let Step::Picked(queen) = state.last {
            view.costs = attackers_in(&state.board, queen.row);
        }
    }
}
