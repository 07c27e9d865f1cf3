//! Searches as machines that only step forwards.
//!
//! Going back ([`Replay`]), the timeline ([`Survey`]) and the [`Tree`] replay from copies of a
//! machine, so a new algorithm is one file and one entry in [`ALGORITHMS`].

mod annealing;
mod bitmask;
mod compare;
mod genetic;
mod hill_climbing;
mod local;
mod min_conflicts;
mod propagation;
mod replay;
mod setup;
mod step;
mod survey;
mod textbook;
mod tree;

pub use super::trace::{Counters, Mistake};
pub use compare::{Comparison, Measurement};
pub use replay::{Replay, Target};
pub use setup::{ALGORITHMS, Algorithm, Family, Parameter, Parameters, Setup};
pub use step::{Step, Value, Variable, View};
pub use survey::Survey;
pub use textbook::first_difference;
pub use tree::{Node, Outcome, Tree};

use super::{Cancelled, Progress};
use crate::board::Square;

/// A search, stopped between two steps.
pub trait Machine: Dynamic + Send + Sync {
    /// Takes one step. It is not called once the search is finished.
    fn advance(&mut self);
    fn is_finished(&self) -> bool;
    fn counters(&self) -> Counters;
    fn last_step(&self) -> Step;
    /// The index of the line of its pseudocode that the latest step ran.
    fn line(&self) -> usize;
    /// The queens that the search has placed, in that order.
    fn path(&self) -> Vec<Square>;
    fn view(&self) -> View;
}

/// What every machine gets, so that a `dyn Machine` can be copied and runs without dynamic calls.
pub trait Dynamic {
    fn boxed(&self) -> Box<dyn Machine>;
    /// Steps until it has taken `steps` in all, has found `solutions`, or is finished.
    fn run_until(&mut self, steps: u64, solutions: u64);
}

impl<T: Machine + Clone + 'static> Dynamic for T {
    fn boxed(&self) -> Box<dyn Machine> {
        Box::new(self.clone())
    }

    fn run_until(&mut self, steps: u64, solutions: u64) {
        while self.counters().steps < steps
            && self.counters().solutions < solutions
            && !self.is_finished()
        {
            self.advance();
        }
    }
}

impl dyn Machine {
    /// Takes one step, unless the search is finished.
    pub fn step(&mut self) -> bool {
        let can_step = !self.is_finished();
        if can_step {
            self.advance();
        }
        can_step
    }

    pub fn steps(&self) -> u64 {
        self.counters().steps
    }

    /// Runs to the end. `report` sees the machine now and then.
    pub fn finish(&mut self, progress: &Progress, report: impl Fn(&Self)) -> Result<(), Cancelled> {
        while !self.is_finished() {
            self.run_until(self.steps() + 4096, u64::MAX);
            progress.check()?;
            report(self);
        }
        Ok(())
    }
}
