//! Forward checking, with the rows in order or the one with the fewest free squares first (MRV).

use super::{Counters, Machine, Setup, Step, Value, Variable, View};
use crate::{
    board::{Square, set_bits},
    solver::{complete::Position, rows::Rows},
};

#[derive(Clone)]
struct Propagation {
    n: usize,
    takes_fewest: bool,
    first_only: bool,
    position: Position,
    calls: Vec<Call>,
    last: Step,
    counters: Counters,
}

#[derive(Clone)]
struct Call {
    before: Position,
    row: usize,
    untried: u32,
    queen: Option<usize>,
}

pub fn forward_checking(setup: &Setup) -> Box<dyn Machine> {
    start(setup, false)
}

pub fn fewest_first(setup: &Setup) -> Box<dyn Machine> {
    start(setup, true)
}

fn start(setup: &Setup, takes_fewest: bool) -> Box<dyn Machine> {
    let rows = Rows::as_given(&setup.puzzle);
    Box::new(Propagation {
        n: rows.n,
        takes_fewest,
        first_only: setup.first_only,
        position: Position::of_open_rows(&rows),
        calls: Vec::new(),
        last: Step::Start(None),
        counters: Counters::default(),
    })
}

impl Propagation {
    fn free_in(&self, row: usize) -> usize {
        self.position.free[row].count_ones() as usize
    }

    fn enter(&mut self) -> Step {
        let open = set_bits(self.position.rows);
        let row = open
            .min_by_key(|&row| if self.takes_fewest { self.free_in(row) } else { 0 })
            .unwrap_or(0);
        self.calls.push(Call {
            before: self.position,
            row,
            untried: self.position.free[row],
            queen: None,
        });
        Step::Entered { row, free: self.free_in(row), has_fewest: self.takes_fewest }
    }

    fn place_next(&mut self) -> Step {
        let depth = self.calls.len() - 1;
        let call = &mut self.calls[depth];
        let (row, column) = (call.row, call.untried.trailing_zeros() as usize);
        if call.untried == 0 {
            self.calls.pop();
            self.counters.backtracks += u64::from(depth > 0);
            return Step::Exhausted { row, back_to: self.calls.last().map(|call| call.row) };
        }
        (call.untried, call.queen) = (call.untried & (call.untried - 1), Some(column));
        let square = Square::new(row, column);
        self.position = call.before.with_queen(square);
        self.counters.count_queen();
        let struck =
            |row: usize| (call.before.free[row] ^ self.position.free[row]).count_ones() as usize;
        Step::Struck { square, count: set_bits(self.position.rows).map(struck).sum() }
    }
}

impl Machine for Propagation {
    fn advance(&mut self) {
        self.counters.steps += 1;
        self.last = match self.last {
            Step::Struck { .. } if self.position.rows == 0 => {
                self.counters.solutions += 1;
                Step::Solution
            }
            Step::Struck { .. } => {
                match set_bits(self.position.rows).find(|&row| self.free_in(row) == 0) {
                    Some(row) => Step::RanOut(row),
                    None => self.enter(),
                }
            }
            Step::Start(_) => self.enter(),
            Step::Solution | Step::RanOut(_) | Step::Exhausted { .. } => {
                let depth = self.calls.len() - 1;
                let call = &mut self.calls[depth];
                self.position = call.before;
                Step::Lifted(Square::new(call.row, call.queen.take().unwrap_or(0)))
            }
            _ => self.place_next(),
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
            Step::Entered { .. } => 1,
            Step::Struck { .. } => 3,
            Step::RanOut(_) => 4,
            Step::Solution => 5,
            Step::Lifted(_) => 7,
            Step::Exhausted { .. } => 8,
            _ => 0,
        }
    }

    fn path(&self) -> Vec<Square> {
        self.calls.iter().filter_map(|call| Some(Square::new(call.row, call.queen?))).collect()
    }

    fn view(&self) -> View {
        let Position { free, rows: open, .. } = self.position;
        let struck_in = |row: usize| {
            (0..self.n)
                .filter(move |column| free[row] >> column & 1 == 0)
                .map(move |column| Square::new(row, column))
        };
        let values =
            (0..self.n).map(|row| (open >> row & 1 == 1).then(|| self.free_in(row))).collect();
        let marked = match self.last {
            Step::Entered { row, .. } | Step::RanOut(row) => vec![row],
            _ => Vec::new(),
        };
        View {
            variables: vec![Variable("free", Value::Numbers { values, marked })],
            struck: set_bits(open).flat_map(struck_in).collect(),
            row_counts: set_bits(open).map(|row| (row, self.free_in(row))).collect(),
            ..View::default()
        }
    }
}
