//! Backtracking on bit masks, in lexicographic order, that can stop and go on.

use super::{
    Cancelled, Progress,
    complete::Position,
    rows::{MAX_ROWS, Rows, low_bits},
};
use crate::board::{Placement, Puzzle};

/// With this many rows to go, it pays to ask first whether a branch holds any solution. Asking is
/// also where a walk notices that it is cancelled.
const LOOK_AHEAD_ROWS: usize = 14;

/// The columns of the first rows of a board, followed by zeros.
pub(super) type Prefix = [u8; MAX_ROWS];

/// What the queens above attack in one row, and the columns of that row still to try.
#[derive(Clone, Copy, Default)]
struct Frame {
    untried: u32,
    columns: u32,
    rising: u32,
    falling: u32,
}

impl Frame {
    #[inline]
    fn below(self, queen: u32, allowed: u32) -> Self {
        let columns = self.columns | queen;
        let rising = (self.rising | queen) >> 1;
        let falling = (self.falling | queen) << 1;
        let untried = allowed & !(columns | rising | falling);
        Self { untried, columns, rising, falling }
    }
}

pub(super) struct Walk {
    rows: Rows,
    /// The rows above this one are never changed.
    floor: usize,
    /// The walk stops whenever this many rows have a queen.
    depth: usize,
    row: usize,
    frames: [Frame; MAX_ROWS],
    columns: Prefix,
}

impl Walk {
    /// A walk over the placements of the first `depth` rows, which must be at least one.
    pub fn new(rows: &Rows, depth: usize) -> Self {
        let mut frames = [Frame::default(); MAX_ROWS];
        frames[0].untried = rows.allowed[0];
        Self { rows: *rows, floor: 0, depth, row: 0, frames, columns: [0; MAX_ROWS] }
    }

    /// A walk over the solutions that begin with `prefix`, which leaves at least one row open.
    pub fn under(rows: &Rows, prefix: &[u8]) -> Self {
        let mut walk = Self::new(rows, rows.n);
        for &column in prefix {
            walk.descend(column);
        }
        walk.floor = prefix.len();
        walk
    }

    /// A walk like [`Walk::new`] that leaves out everything before the solution `start`.
    pub fn starting_at(rows: &Rows, depth: usize, start: &Placement) -> Self {
        let mut walk = Self::new(rows, depth);
        for column in start.columns().take(depth - 1) {
            walk.descend(column as u8);
        }
        walk.frames[depth - 1].untried &= !low_bits(start.column(depth - 1));
        walk
    }

    fn descend(&mut self, column: u8) {
        let row = self.row;
        self.columns[row] = column;
        self.frames[row].untried &= !low_bits(usize::from(column) + 1);
        self.frames[row + 1] = self.frames[row].below(1 << column, self.rows.allowed[row + 1]);
        self.row += 1;
    }

    /// Moves to the next stop, and says whether there was one.
    pub fn advance(&mut self, progress: &Progress) -> Result<bool, Cancelled> {
        let last = self.depth - 1;
        let look_ahead_above = self.rows.n.saturating_sub(LOOK_AHEAD_ROWS);
        let mut row = self.row;
        let mut frame = self.frames[row];
        loop {
            while frame.untried == 0 {
                if row == self.floor {
                    (self.row, self.frames[row]) = (row, frame);
                    return Ok(false);
                }
                row -= 1;
                frame = self.frames[row % MAX_ROWS];
            }
            let queen = frame.untried & frame.untried.wrapping_neg();
            frame.untried ^= queen;
            self.columns[row % MAX_ROWS] = queen.trailing_zeros() as u8;
            if row == last {
                (self.row, self.frames[row]) = (row, frame);
                return Ok(true);
            }
            let below = frame.below(queen, self.rows.allowed[(row + 1) % MAX_ROWS]);
            if below.untried != 0
                && (row >= look_ahead_above || self.can_finish(row + 1, below, progress)?)
            {
                self.frames[row % MAX_ROWS] = frame;
                (row, frame) = (row + 1, below);
            }
        }
    }

    #[cold]
    fn can_finish(&self, row: usize, frame: Frame, progress: &Progress) -> Result<bool, Cancelled> {
        let all = low_bits(self.rows.n);
        let mut free = self.rows.allowed;
        for (distance, free) in free[row..].iter_mut().enumerate() {
            *free &= !(frame.columns | frame.rising >> distance | frame.falling << distance);
        }
        let position = Position { free, rows: all & !low_bits(row), columns: all & !frame.columns };
        position.finish(&mut [0; MAX_ROWS], progress)
    }

    pub fn next_prefix(&mut self, progress: &Progress) -> Result<Option<Prefix>, Cancelled> {
        Ok(self.advance(progress)?.then_some(self.columns))
    }

    /// For a walk whose depth is the whole board.
    pub fn next_solution(&mut self, progress: &Progress) -> Result<Option<Placement>, Cancelled> {
        let columns = self.next_prefix(progress)?;
        Ok(columns.map(|columns| Placement::from_padded(self.rows.n, columns)))
    }

    pub fn count(mut self, progress: &Progress) -> Result<u64, Cancelled> {
        let mut count = 0;
        while self.advance(progress)? {
            count += 1;
        }
        Ok(count)
    }
}

/// Which way to go through the solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forwards,
    Backwards,
}

/// The solution next to `from`; with no `from`, the first one met in that direction.
pub fn neighbour(
    puzzle: &Puzzle,
    from: Option<&Placement>,
    direction: Direction,
    progress: &Progress,
) -> Result<Option<Placement>, Cancelled> {
    let after = |rows: &Rows, from: Option<&Placement>| {
        let Some(from) = from else {
            return Walk::new(rows, rows.n).next_solution(progress);
        };
        let mut walk = Walk::starting_at(rows, rows.n, from);
        walk.advance(progress)?;
        walk.next_solution(progress)
    };
    let rows = Rows::of(puzzle);
    match direction {
        Direction::Forwards => after(&rows, from),
        // Mirroring reverses the order.
        Direction::Backwards => {
            let found = after(&rows.mirrored(), from.map(Placement::mirrored).as_ref())?;
            Ok(found.as_ref().map(Placement::mirrored))
        }
    }
}
