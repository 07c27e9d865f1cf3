//! Going to any step of any machine, by replaying from copies of it.

use super::{Machine, Setup, Step};
use crate::board::{Placement, Square};
use std::{collections::BTreeMap, sync::Arc};

/// The copies spread over the whole run. When there are more, every other one goes.
const MAX_SPREAD: u64 = 2048;
/// The copies just behind the latest step, which keep going back quick in a run of any length.
const RECENT: u64 = 64;

#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// This step, or the end.
    Step(u64),
    /// The step that records the solution with this number.
    Solution(u64),
    /// The step that records this solution.
    Board(Placement),
    /// A queen is lifted that leaves fewer than this many.
    Lift(usize),
}

pub struct Replay {
    machine: Box<dyn Machine>,
    checkpoints: BTreeMap<u64, Arc<dyn Machine>>,
    /// The steps between recent copies, and between those that are spread.
    interval: u64,
    stride: u64,
}

impl Replay {
    pub fn new(setup: &Setup) -> Self {
        let machine = setup.machine();
        // A step of a local search can take a thousand times as long.
        let interval = if setup.is_local() { 16 } else { 1024 };
        Self {
            checkpoints: [(0, machine.boxed().into())].into(),
            machine,
            interval,
            stride: interval,
        }
    }

    pub fn machine(&self) -> &(dyn Machine + 'static) {
        &*self.machine
    }

    /// Takes over the copies that `other` has made of the same run.
    pub fn adopt(&mut self, other: Self) {
        self.stride = self.stride.max(other.stride);
        self.checkpoints.extend(other.checkpoints);
    }

    /// The latest copy at or before `step`.
    pub fn checkpoint(&self, step: u64) -> Box<dyn Machine> {
        let latest = self.checkpoints.range(..=step).next_back();
        latest.map_or_else(|| self.machine.boxed(), |(_, machine)| machine.boxed())
    }

    /// Starts from the copy nearest to `target`. [`Replay::approach`] does the rest.
    pub fn aim(&mut self, target: &Target) {
        let is_before = |machine: &dyn Machine| match *target {
            Target::Step(step) => machine.counters().steps <= step,
            Target::Solution(number) => machine.counters().solutions < number,
            Target::Board(_) | Target::Lift(_) => false,
        };
        let last = if let Target::Step(step) = *target { step } else { u64::MAX };
        let nearest =
            self.checkpoints.range(..=last).rev().find(|(_, machine)| is_before(&***machine));
        if let Some((&step, machine)) = nearest
            && (step > self.machine.steps() || !is_before(&*self.machine))
        {
            self.machine = machine.boxed();
        }
    }

    /// Runs for a moment. Returns whether it has reached `target`, or the end.
    pub fn approach(&mut self, target: &Target) -> bool {
        let (machine, before) = (&mut self.machine, self.checkpoints.len());
        let (limit, found) =
            ((machine.steps() / self.interval + 1) * self.interval, machine.counters().solutions);
        let is_there = match *target {
            Target::Step(step) => {
                machine.run_until(limit.min(step), u64::MAX);
                machine.steps() >= step
            }
            Target::Solution(number) => {
                machine.run_until(limit, number);
                machine.counters().solutions >= number
            }
            Target::Board(ref board) => {
                machine.run_until(limit, found + 1);
                let is_on_board = |queen: &Square| board.column(queen.row) == queen.column;
                machine.counters().solutions > found && machine.path().iter().all(is_on_board)
            }
            Target::Lift(queens) => loop {
                if machine.steps() == limit || !machine.step() {
                    break false;
                } else if matches!(machine.last_step(), Step::Lifted(_))
                    && machine.path().len() < queens
                {
                    break true;
                }
            },
        };
        if machine.steps() == limit {
            self.checkpoints.entry(limit).or_insert_with(|| machine.boxed().into());
        }
        if self.checkpoints.len() > before
            && self.checkpoints.len().is_multiple_of(RECENT as usize * 8)
        {
            self.thin(limit);
        }
        is_there || self.machine.is_finished()
    }

    fn thin(&mut self, now: u64) {
        let furthest = self.checkpoints.keys().next_back().copied().unwrap_or(0);
        while furthest / self.stride > MAX_SPREAD {
            self.stride *= 2;
        }
        self.checkpoints.retain(|&step, _| {
            step.is_multiple_of(self.stride) || step.abs_diff(now) < RECENT * self.interval
        });
    }

    pub fn go_to(&mut self, target: &Target) {
        self.aim(target);
        while !self.approach(target) {}
    }
}
