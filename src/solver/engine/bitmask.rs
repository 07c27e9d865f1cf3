//! Backtracking with the taken columns and diagonals in three integers.

use super::{Counters, Machine, Setup, Step, Value, Variable, View};
use crate::{
    board::Square,
    solver::rows::{Rows, low_bits},
};

#[derive(Clone)]
struct Bitmask {
    /// A row's allowed columns stand for `all`, which takes care of fixed queens and blocks.
    rows: Rows,
    open: Vec<usize>,
    calls: Vec<Call>,
    first_only: bool,
    last: Step,
    counters: Counters,
}

#[derive(Clone, Copy, Default)]
struct Call {
    columns: u32,
    down: u32,
    up: u32,
    free: u32,
    queen: Option<usize>,
}

pub fn start(setup: &Setup) -> Box<dyn Machine> {
    let rows = Rows::as_given(&setup.puzzle);
    let open: Vec<_> = rows.open_rows().collect();
    let last = Step::Start(open.first().copied());
    Box::new(Bitmask {
        rows,
        open,
        calls: Vec::new(),
        first_only: setup.first_only,
        last,
        counters: Counters::default(),
    })
}

impl Bitmask {
    fn enter(&mut self) -> Step {
        let (depth, mut call) = (self.calls.len(), Call::default());
        let row = self.open[depth];
        if let Some(&Call { columns, down, up, queen: Some(column), .. }) = self.calls.last() {
            let (bit, distance) = (1 << column, row - self.open[depth - 1]);
            (call.columns, call.down, call.up) = (
                columns | bit,
                (down | bit) << distance & low_bits(self.rows.n),
                (up | bit) >> distance,
            );
        }
        call.free = self.rows.allowed[row] & !(call.columns | call.down | call.up);
        self.calls.push(call);
        Step::Masked { row, free: call.free.count_ones() as usize }
    }

    fn take_lowest_bit(&mut self) -> Step {
        let depth = self.calls.len() - 1;
        let (row, call) = (self.open[depth], &mut self.calls[depth]);
        if call.free == 0 {
            self.calls.pop();
            self.counters.backtracks += u64::from(depth > 0);
            return Step::Exhausted {
                row,
                back_to: depth.checked_sub(1).map(|above| self.open[above]),
            };
        }
        let column = call.free.trailing_zeros() as usize;
        (call.free, call.queen) = (call.free & (call.free - 1), Some(column));
        self.counters.count_queen();
        Step::Placed {
            square: Square::new(row, column),
            next_row: self.open.get(depth + 1).copied(),
        }
    }
}

impl Machine for Bitmask {
    fn advance(&mut self) {
        self.counters.steps += 1;
        self.last = match self.last {
            Step::Placed { next_row: None, .. } => {
                self.counters.solutions += 1;
                Step::Solution
            }
            Step::Start(_) | Step::Placed { .. } => self.enter(),
            Step::Solution | Step::Exhausted { .. } => {
                let depth = self.calls.len() - 1;
                Step::Lifted(Square::new(
                    self.open[depth],
                    self.calls[depth].queen.take().unwrap_or(0),
                ))
            }
            _ => self.take_lowest_bit(),
        };
    }

    fn is_finished(&self) -> bool {
        self.last.ends_backtracking(self.first_only)
    }

    fn counters(&self) -> Counters {
        self.counters
    }

    fn last_step(&self) -> Step {
        self.last
    }

    fn line(&self) -> usize {
        match self.last {
            Step::Masked { .. } => 1,
            Step::Placed { .. } => 3,
            Step::Solution => 4,
            Step::Lifted(_) => 7,
            Step::Exhausted { .. } => 8,
            _ => 0,
        }
    }

    fn path(&self) -> Vec<Square> {
        self.open
            .iter()
            .zip(&self.calls)
            .filter_map(|(&row, call)| Some(Square::new(row, call.queen?)))
            .collect()
    }

    fn view(&self) -> View {
        let call = self.calls.last().copied().unwrap_or_default();
        let masks =
            [("cols", call.columns), ("down", call.down), ("up", call.up), ("free", call.free)];
        let row = self.calls.len().checked_sub(1).map(|depth| self.open[depth]);
        let taken = (0..self.rows.n)
            .filter(|&column| call.free >> column & 1 == 0 && call.queen != Some(column));
        View {
            variables: masks.map(|(name, mask)| Variable(name, Value::Bits(mask))).into(),
            struck: taken.filter_map(|column| Some(Square::new(row?, column))).collect(),
            ..View::default()
        }
    }
}
