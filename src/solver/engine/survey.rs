//! A whole run seen beforehand: its length, its solutions, and the course of its cost.

use super::{Replay, Setup, Target};
use crate::solver::{Cancelled, Progress};

/// A longer course of h keeps only every other point.
const MAX_POINTS: usize = 4000;

pub struct Survey {
    pub last_step: u64,
    /// The step that records each solution.
    pub solution_steps: Vec<u64>,
    /// For a local search: steps, each with h after it.
    pub costs: Vec<(u64, u64)>,
}

impl Survey {
    /// Enough for all the solutions of size 12, which take 13 million steps.
    pub const MAX_STEPS: u64 = 16_000_000;

    /// `None` if the run has more than [`Survey::MAX_STEPS`]. The replay has copies from all of it.
    pub fn new(setup: &Setup, progress: &Progress) -> Result<Option<(Self, Replay)>, Cancelled> {
        let mut replay = Replay::new(setup);
        let (mut solution_steps, mut spacing) = (Vec::new(), 1);
        let mut costs = Vec::from_iter(replay.machine().last_step().cost().map(|h| (0, h)));
        while !replay.machine().is_finished() {
            progress.check()?;
            let before = replay.machine().counters();
            if before.steps > Self::MAX_STEPS {
                return Ok(None);
            }
            replay.approach(&if setup.is_local() {
                Target::Step(before.steps + 1)
            } else {
                Target::Solution(before.solutions + 1)
            });
            let machine = replay.machine();
            solution_steps
                .extend((machine.counters().solutions > before.solutions).then(|| machine.steps()));
            let is_due = costs.last().is_some_and(|last| machine.steps() >= last.0 + spacing)
                || machine.is_finished();
            if costs.len() == MAX_POINTS {
                (costs, spacing) = (costs.into_iter().step_by(2).collect(), 2 * spacing);
            }
            costs.extend(
                machine.last_step().cost().filter(|_| is_due).map(|h| (machine.steps(), h)),
            );
        }
        Ok(Some((Self { last_step: replay.machine().steps(), solution_steps, costs }, replay)))
    }
}
