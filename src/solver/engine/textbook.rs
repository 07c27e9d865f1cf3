//! The recursive and the iterative search, which are also the library's `trace::Search`.

use super::{Counters, Machine, Setup, Step, Value, Variable, View};
use crate::{
    board::{Line, Square},
    solver::trace::{self, Algorithm, Event, Goal, Search},
};

/// The searches part within a few rows, or never.
const MAX_COMPARED_STEPS: u64 = 100_000;

fn search(setup: &Setup, algorithm: Algorithm) -> Search {
    let goal = if setup.first_only { Goal::First } else { Goal::All };
    Search::of_puzzle(&setup.puzzle, algorithm, goal, setup.active_mistake())
}

pub fn recursive(setup: &Setup) -> Box<dyn Machine> {
    Box::new(search(setup, Algorithm::Recursive))
}

pub fn iterative(setup: &Setup) -> Box<dyn Machine> {
    Box::new(search(setup, Algorithm::Iterative))
}

/// The first step after which the search with its mistake differs from the right one.
pub fn first_difference(setup: &Setup) -> Option<u64> {
    let (mut wrong, mut right) =
        (setup.machine(), Setup { mistake: None, ..setup.clone() }.machine());
    while wrong.steps() < MAX_COMPARED_STEPS && wrong.step() && right.step() {
        if (wrong.last_step(), wrong.view()) != (right.last_step(), right.view()) {
            return Some(wrong.steps());
        }
    }
    None
}

impl Machine for Search {
    #[inline]
    fn advance(&mut self) {
        self.step();
    }

    #[inline]
    fn is_finished(&self) -> bool {
        self.is_finished()
    }

    #[inline]
    fn counters(&self) -> Counters {
        self.counters()
    }

    fn last_step(&self) -> Step {
        let order = self.order();
        let attacker = |square: Square| {
            let others = self.queens().chain(order.fixed_queens());
            others.filter(|queen| queen.line_to(square).is_some()).min()
        };
        match self.event() {
            Event::Start => Step::Start(Some(order.first())),
            Event::Refused(square) => Step::Refused {
                square,
                attacker: attacker(square),
                is_blocked: order.is_blocked(square),
            },
            Event::Accepted(square) => Step::Accepted { square, attacker: attacker(square) },
            Event::Placed(square) => Step::Placed { square, next_row: order.after(square.row) },
            Event::Solution => Step::Solution,
            Event::Lifted(square) => Step::Lifted(square),
            Event::Exhausted(row) => Step::Exhausted { row, back_to: order.before(row) },
        }
    }

    fn line(&self) -> usize {
        self.listing().1
    }

    fn path(&self) -> Vec<Square> {
        self.queens().collect()
    }

    fn view(&self) -> View {
        let n = self.size().get();
        let square = match self.event() {
            Event::Refused(square)
            | Event::Accepted(square)
            | Event::Placed(square)
            | Event::Lifted(square) => Some(square),
            Event::Start | Event::Solution | Event::Exhausted(_) => None,
        };
        let variables = match self.machine() {
            trace::Machine::Recursive(machine) => {
                let flags = |name, line: Line, first| {
                    let marked = square.map(|square| line.through(square, n));
                    Variable(
                        name,
                        Value::Flags { first, flags: machine.taken(line).to_vec(), marked },
                    )
                };
                let mut values = vec![None; n];
                let calls = self.order().rows().zip(machine.stack());
                let marked = calls
                    .map(|(row, &column)| {
                        values[row] = Some(column.into());
                        row
                    })
                    .last();
                let sums = square.map(|Square { row, column }| {
                    format!("{}    row-col  {}", row + column + 2, row as i32 - column as i32)
                });
                let mut variables = vec![
                    Variable("col", Value::Numbers { values, marked: Vec::from_iter(marked) }),
                    flags("C", Line::Column, 1),
                    flags("U", Line::Rising, 2),
                    flags("D", Line::Falling, 1 - n as i32),
                ];
                variables.extend(sums.map(|sums| Variable::text("row+col", sums)));
                variables
            }
            trace::Machine::Iterative(machine) => {
                let values = machine.x().iter().map(|&x| Some(x.into())).collect();
                let marked = Vec::from_iter(machine.k().checked_sub(1));
                vec![
                    Variable("X", Value::Numbers { values, marked }),
                    Variable::text("k", machine.k()),
                ]
            }
        };
        View { variables, ..View::default() }
    }
}
