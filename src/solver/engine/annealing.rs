//! Simulated annealing: random moves, of which ever fewer bad ones are accepted.

use super::{
    Machine, Setup, Step, Variable, View,
    local::{self, State, Strategy},
};
use crate::board::Square;

#[derive(Clone)]
struct Annealing {
    /// That of the latest try.
    temperature: f64,
}

pub fn start(setup: &Setup) -> Box<dyn Machine> {
    local::start(setup, |state| Annealing { temperature: state.parameters.temperature })
}

impl Strategy for Annealing {
    const LAST_LINE: usize = 6;

    fn step(&mut self, state: &mut State) -> Step {
        if matches!(state.last, Step::Tried { .. }) {
            self.temperature *= state.parameters.cooling;
        }
        let n = state.board.n;
        let from = state.board.queen(state.random.below(n));
        let to = Square::new(from.row, (from.column + 1 + state.random.below(n - 1)) % n);
        let rise = state.board.h_with(to) as i64 - state.board.h as i64;
        let probability = if rise <= 0 { 1.0 } else { (-rise as f64 / self.temperature).exp() };
        let is_accepted = state.random.happens(probability);
        if is_accepted {
            state.move_to(to);
        }
        Step::Tried { from, to, rise, probability, is_accepted, h: state.board.h }
    }

    fn line(&self, step: Step) -> usize {
        if matches!(step, Step::Tried { rise: ..=0, .. }) { 3 } else { 4 }
    }

    fn show(&self, state: &State, view: &mut View) {
        let [rise, probability] = match state.last {
            Step::Tried { rise, probability, .. } => {
                [rise.to_string(), format!("{probability:.3}")]
            }
            _ => Default::default(),
        };
        let temperature = format!("{:.4}", self.temperature);
        view.variables.extend(
            [("T", temperature), ("d", rise), ("p", probability)]
                .map(|(name, text)| Variable::text(name, text)),
        );
    }
}
