//! What a step did, and what a machine shows of itself.

use crate::board::Square;

/// `h` is the number of pairs of queens that attack each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// A backtracking search is about to begin, in this row if it has a fixed order.
    Start(Option<usize>),
    /// With no attacker and no block, a stale flag refused the square.
    Refused {
        square: Square,
        attacker: Option<Square>,
        is_blocked: bool,
    },
    /// Only a faulty search accepts an attacked square.
    Accepted {
        square: Square,
        attacker: Option<Square>,
    },
    Placed {
        square: Square,
        next_row: Option<usize>,
    },
    /// A queen was placed, and so many squares of the open rows were struck out.
    Struck {
        square: Square,
        count: usize,
    },
    /// The free squares of this row were worked out from the masks.
    Masked {
        row: usize,
        free: usize,
    },
    /// This row is the next one.
    Entered {
        row: usize,
        free: usize,
        has_fewest: bool,
    },
    RanOut(usize),
    Solution,
    Lifted(Square),
    Exhausted {
        row: usize,
        back_to: Option<usize>,
    },
    /// The fixed queens attack each other, or fill the board without solving it.
    Impossible,

    /// A local search has its first board.
    Begun {
        h: u64,
    },
    Evaluated {
        h: u64,
        best: u64,
        moves: usize,
    },
    Picked(Square),
    Moved {
        from: Square,
        to: Square,
        before: u64,
        h: u64,
    },
    Tried {
        from: Square,
        to: Square,
        rise: i64,
        probability: f64,
        is_accepted: bool,
        h: u64,
    },
    Bred {
        generation: u64,
        h: u64,
    },
    Restarted {
        h: u64,
    },
    Solved,
    Stuck {
        h: u64,
    },
    OutOfMoves {
        h: u64,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub variables: Vec<Variable>,
    /// Squares that the search has ruled out.
    pub struck: Vec<Square>,
    /// The free squares of each open row.
    pub row_counts: Vec<(usize, usize)>,
    /// A cost on each square, of which the lowest are the best.
    pub costs: Vec<(Square, u64)>,
}

/// It has the name that the pseudocode uses.
#[derive(Clone, Debug, PartialEq)]
pub struct Variable(pub &'static str, pub Value);

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Flags with indexes from `first`, and the position of the one in hand.
    Flags {
        first: i32,
        flags: Vec<bool>,
        marked: Option<usize>,
    },
    /// A bit for each column, the lowest on the left.
    Bits(u32),
    /// A number or a gap for each row, and the positions to point out.
    Numbers {
        values: Vec<Option<usize>>,
        marked: Vec<usize>,
    },
    Text(String),
}

impl Step {
    /// The cost of the board after a step of a local search, where the step tells it.
    pub fn cost(self) -> Option<u64> {
        match self {
            Self::Begun { h }
            | Self::Evaluated { h, .. }
            | Self::Moved { h, .. }
            | Self::Tried { h, .. }
            | Self::Bred { h, .. }
            | Self::Restarted { h }
            | Self::Stuck { h }
            | Self::OutOfMoves { h } => Some(h),
            Self::Solved => Some(0),
            _ => None,
        }
    }
}

impl Variable {
    pub(super) fn text(name: &'static str, value: impl ToString) -> Self {
        Self(name, Value::Text(value.to_string()))
    }

    /// Shows `columns` counted from 1.
    pub(super) fn columns(
        name: &'static str,
        columns: impl Iterator<Item = usize>,
        marked: Vec<usize>,
    ) -> Self {
        Self(
            name,
            Value::Numbers { values: columns.map(|column| Some(column + 1)).collect(), marked },
        )
    }
}

impl Step {
    pub(super) fn ends_backtracking(self, first_only: bool) -> bool {
        matches!(self, Self::Exhausted { back_to: None, .. })
            || first_only && self == Self::Solution
    }
}
