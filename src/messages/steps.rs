//! A sentence for each step of a search, and the names of algorithms and mistakes.

use super::{in_english, names, tr};
use crate::{
    board::{Puzzle, Square},
    solver::{
        engine::{Algorithm, Machine, Mistake, Setup, Step},
        trace::Search,
    },
};

impl Search {
    /// One sentence on what the latest step did, and why.
    pub fn explanation(&self) -> String {
        in_english(|| {
            sentence(&Setup::new(Algorithm::RECURSIVE, Puzzle::clamped(self.size().get())), self)
        })
    }
}

pub fn sentence(setup: &Setup, machine: &dyn Machine) -> String {
    let (n, solutions) = (setup.n(), machine.counters().solutions);
    let (at, row) = (|square| names::square(square, n), |row| names::row(row, n));
    let line = |queen: Square, square| queen.line_to(square).map(names::line).unwrap_or_default();
    let board = || names::columns(setup.queens(machine).iter().map(|queen| queen.column));
    let column = |square: Square| names::column(square.column, n);
    match machine.last_step() {
        Step::Start(Some(first)) if setup.puzzle.is_empty() => tr!("step-start", row = row(first)),
        Step::Start(Some(first)) => tr!("step-start-puzzle", row = row(first)),
        Step::Start(None) => tr!("step-start-any"),
        Step::Refused { square, is_blocked: true, .. } => tr!("step-blocked", square = at(square)),
        Step::Refused { square, attacker: Some(queen), .. } => tr!(
            "step-refused",
            square = at(square),
            line = line(queen, square),
            row = row(queen.row)
        ),
        Step::Refused { square, .. } => tr!("step-stale-flag", square = at(square)),
        Step::Accepted { square, attacker: None } => tr!("step-accepted", square = at(square)),
        Step::Accepted { square, attacker: Some(queen) } => {
            tr!("step-wrongly-accepted", square = at(square), row = row(queen.row))
        }
        Step::Placed { square, next_row: None } => tr!("step-placed-last", square = at(square)),
        Step::Placed { square, next_row: Some(next) } => {
            tr!("step-placed", square = at(square), row = row(next))
        }
        Step::Struck { square, count } => tr!("step-struck", square = at(square), count = count),
        Step::Masked { row: index, free } => tr!("step-masked", free = free, row = row(index)),
        Step::Entered { row: index, free, has_fewest: true } => {
            tr!("step-fewest", row = row(index), free = free)
        }
        Step::Entered { row: index, free, .. } => {
            tr!("step-entered", row = row(index), free = free)
        }
        Step::RanOut(index) => tr!("step-ran-out", row = row(index)),
        Step::Solution
            if setup.active_mistake().is_some()
                && !Puzzle::with_marks(n, &setup.queens(machine), &[]).conflicts().is_empty() =>
        {
            tr!("step-false-solution", board = board(), number = solutions.to_string())
        }
        Step::Solution => tr!("step-solution", number = solutions.to_string(), board = board()),
        Step::Lifted(square) => tr!("step-lifted", square = at(square)),
        Step::Exhausted { row: index, back_to: Some(above) } => {
            tr!("step-exhausted", row = row(index), above = row(above))
        }
        Step::Exhausted { .. } if setup.active_mistake().is_some() => {
            tr!("step-end-mistaken", count = solutions)
        }
        Step::Exhausted { row: index, .. } if solutions == 0 => {
            tr!("step-end-none", row = row(index))
        }
        Step::Exhausted { row: index, .. } => tr!("step-end", row = row(index)),
        Step::Impossible => tr!("step-impossible"),
        Step::Begun { h } => tr!("step-begun", h = h),
        Step::Evaluated { h, best, moves } => {
            tr!("step-evaluated", h = h, best = best, moves = moves)
        }
        Step::Picked(square) => tr!("step-picked", square = at(square)),
        Step::Moved { from, to, .. } if from == to => tr!("step-stays", square = at(to)),
        Step::Moved { from, to, before, h } if before == h => {
            tr!("step-sideways", square = at(from), column = column(to), h = h)
        }
        Step::Moved { from, to, before, h } => {
            tr!("step-moved", square = at(from), column = column(to), before = before, h = h)
        }
        Step::Tried { from, to, rise: ..=0, h, .. } => {
            tr!("step-tried-better", square = at(from), column = column(to), h = h)
        }
        Step::Tried { from, to, rise, probability, is_accepted, .. } => {
            let outcome = if is_accepted {
                tr!("step-outcome-accepted")
            } else {
                tr!("step-outcome-rejected")
            };
            tr!(
                "step-tried-worse",
                square = at(from),
                column = column(to),
                rise = rise as u64,
                probability = format!("{probability:.3}"),
                outcome = outcome
            )
        }
        Step::Bred { generation, h } => tr!("step-bred", generation = generation, h = h),
        Step::Restarted { h } => tr!("step-restarted", h = h),
        Step::Solved => tr!("step-solved", board = board()),
        Step::Stuck { h } => tr!("step-stuck", h = h),
        Step::OutOfMoves { h } => tr!("step-out-of-moves", h = h),
    }
}

/// An algorithm without a message goes by its name.
pub fn algorithm(name: &str) -> String {
    match name {
        "recursive" => tr!("algorithm-recursive"),
        "iterative" => tr!("algorithm-iterative"),
        "bitmask" => tr!("algorithm-bitmask"),
        "forward-checking" => tr!("algorithm-forward-checking"),
        "mrv" => tr!("algorithm-mrv"),
        "hill-climbing" => tr!("algorithm-hill-climbing"),
        "min-conflicts" => tr!("algorithm-min-conflicts"),
        "annealing" => tr!("algorithm-annealing"),
        "genetic" => tr!("algorithm-genetic"),
        other => other.into(),
    }
}

pub fn mistake(mistake: Mistake) -> String {
    match mistake {
        Mistake::SharedColumn => tr!("mistake-shared-column"),
        Mistake::NoUndo => tr!("mistake-no-undo"),
        Mistake::OneDiagonal => tr!("mistake-one-diagonal"),
    }
}

/// The pseudocode whose lines [`Machine::line`] counts.
pub fn pseudocode(algorithm: &Algorithm) -> Vec<String> {
    let code = match algorithm.name {
        "recursive" => tr!("code-recursive"),
        "iterative" => tr!("code-iterative"),
        "bitmask" => tr!("code-bitmask"),
        "forward-checking" => tr!("code-forward-checking"),
        "mrv" => tr!("code-mrv"),
        "hill-climbing" => tr!("code-hill-climbing"),
        "min-conflicts" => tr!("code-min-conflicts"),
        "annealing" => tr!("code-annealing"),
        "genetic" => tr!("code-genetic"),
        other => other.into(),
    };
    code.lines().map(String::from).collect()
}

/// The index of the line that the mistake changes, and what stands there instead.
pub fn wrong_line(mistake: Mistake) -> (usize, String) {
    match mistake {
        Mistake::SharedColumn => (1, tr!("code-shared-column")),
        Mistake::OneDiagonal => (3, tr!("code-one-diagonal")),
        Mistake::NoUndo => (7, tr!("code-no-undo")),
    }
}
