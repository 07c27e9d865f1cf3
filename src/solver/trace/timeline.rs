//! Jumping to any step of a search, from copies of it taken at intervals.

use super::{Event, Search};
use crate::solver::{Cancelled, Progress};

const STEPS_PER_CHECKPOINT: u64 = 8192;

pub struct Timeline {
    /// The start, and then searches that have just tested a square.
    checkpoints: Vec<Search>,
    solution_steps: Vec<u64>,
    last_step: u64,
}

impl Timeline {
    /// Size 12 has 13 million steps, and each size above about six times as many.
    pub const MAX_SIZE: usize = 12;

    /// Runs `search` from its start to its end.
    pub fn new(mut search: Search, progress: &Progress) -> Result<Self, Cancelled> {
        let (mut checkpoints, mut solution_steps) = (vec![search.clone()], Vec::new());
        while search.step() {
            let step = search.counters().steps;
            match search.event() {
                Event::Solution => solution_steps.push(step),
                Event::Refused(_) if step >= checkpoints.len() as u64 * STEPS_PER_CHECKPOINT => {
                    progress.check()?;
                    checkpoints.push(search.clone());
                }
                _ => {}
            }
        }
        Ok(Self { checkpoints, solution_steps, last_step: search.counters().steps })
    }

    pub fn last_step(&self) -> u64 {
        self.last_step
    }

    /// The step that records each solution.
    pub fn solution_steps(&self) -> &[u64] {
        &self.solution_steps
    }

    /// The search after `step` steps, or at its end.
    pub fn at(&self, step: u64) -> Search {
        let mut search = self.latest(|search| search.counters().steps <= step);
        while search.counters().steps < step && search.step() {}
        search
    }

    /// The search as it tests the last square of `path`, the columns of the first rows.
    pub fn testing(&self, path: &[usize]) -> Search {
        let mut search = self.latest(|search| tested_path(search).is_none_or(|at| *at <= *path));
        while tested_path(&search).is_none_or(|at| *at < *path) && search.step() {}
        search
    }

    fn latest(&self, is_early_enough: impl Fn(&Search) -> bool) -> Search {
        self.checkpoints[self.checkpoints.partition_point(is_early_enough) - 1].clone()
    }
}

/// Squares are tested in the lexicographic order of these paths.
fn tested_path(search: &Search) -> Option<Vec<usize>> {
    let (Event::Refused(square) | Event::Accepted(square)) = search.event() else {
        return None;
    };
    Some(search.queens().chain([square]).map(|square| square.column).collect())
}
