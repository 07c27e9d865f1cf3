//! Whether a position can be finished at all, by taking the most constrained row or column first.

use super::{
    Cancelled, Progress,
    rows::{MAX_ROWS, Rows, low_bits},
};
use crate::board::{Placement, Puzzle, Square, set_bits};

/// Some solution of `puzzle`. `None` comes only from a finished search.
pub fn complete(puzzle: &Puzzle, progress: &Progress) -> Result<Option<Placement>, Cancelled> {
    let rows = Rows::of(puzzle);
    let all = low_bits(rows.n);
    let mut found = [0; MAX_ROWS];
    let position = Position { free: rows.allowed, rows: all, columns: all };
    let finished = position.finish(&mut found, progress)?;
    Ok(finished.then(|| Placement::from_padded(rows.n, found)))
}

/// The rows and columns that still need a queen, and the free squares of those rows.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub free: [u32; MAX_ROWS],
    pub rows: u32,
    pub columns: u32,
}

impl Position {
    pub fn of_open_rows(rows: &Rows) -> Self {
        Self {
            free: rows.allowed,
            rows: rows.open_rows().map(|row| 1 << row).sum(),
            columns: rows.open_columns(),
        }
    }

    /// Whether the position can be finished. If so, `found` gets a column for each of its rows.
    pub fn finish(
        &self,
        found: &mut [u8; MAX_ROWS],
        progress: &Progress,
    ) -> Result<bool, Cancelled> {
        progress.check()?;
        let Some(row) = set_bits(self.rows).min_by_key(|&row| self.free[row].count_ones()) else {
            return Ok(true);
        };
        let in_row = self.free[row].count_ones() as usize;
        let mut attempt = |queen: Square| {
            found[queen.row] = queen.column as u8;
            self.with_queen(queen).finish(found, progress)
        };
        if let Some(column) = self.column_with_fewer_than(in_row) {
            for row in set_bits(self.rows).filter(|&row| self.free[row] >> column & 1 == 1) {
                if attempt(Square::new(row, column))? {
                    return Ok(true);
                }
            }
        } else {
            for column in set_bits(self.free[row]) {
                if attempt(Square::new(row, column))? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// The column with the fewest free squares, if it has fewer than `limit`.
    fn column_with_fewer_than(&self, limit: usize) -> Option<usize> {
        // A binary counter for all columns at once: `digits[i]` holds bit i of each count.
        let mut digits = [0_u32; 6];
        for row in set_bits(self.rows) {
            let mut carry = self.free[row];
            for digit in &mut digits {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
        let (mut scarcest, mut count) = (self.columns, 0);
        for digit in digits.iter().rev() {
            count *= 2;
            match scarcest & !digit {
                0 => count += 1,
                fewer => scarcest = fewer,
            }
        }
        (count < limit).then(|| scarcest.trailing_zeros() as usize)
    }

    pub fn with_queen(&self, queen: Square) -> Self {
        let mut next = *self;
        let bit = 1_u32 << queen.column;
        next.rows &= !(1 << queen.row);
        next.columns &= !bit;
        for row in set_bits(next.rows) {
            let distance = row.abs_diff(queen.row);
            next.free[row] &= !(bit | bit << distance | bit >> distance);
        }
        next
    }
}
