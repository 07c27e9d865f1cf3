//! A puzzle as the searches see it: for each row, the columns where its queen may stand.

use crate::board::{Puzzle, Square, set_bits};

pub(super) const MAX_ROWS: usize = Puzzle::MAX_SIZE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rows {
    pub n: usize,
    /// For each row, a bit for each allowed column.
    pub allowed: [u32; MAX_ROWS],
    /// A bit for each row whose queen is fixed.
    fixed: u32,
}

impl Rows {
    pub fn empty(n: usize) -> Self {
        let mut allowed = [0; MAX_ROWS];
        allowed[..n].fill(low_bits(n));
        Self { n, allowed, fixed: 0 }
    }

    /// Where there is a bottleneck, the first row gets no square, which ends every search at once.
    pub fn of(puzzle: &Puzzle) -> Self {
        let mut rows = Self::as_given(puzzle);
        if super::bottleneck::crowded(&rows.allowed[..rows.n]).is_some() {
            rows.allowed[0] = 0;
        }
        rows
    }

    pub fn as_given(puzzle: &Puzzle) -> Self {
        let mut rows = Self::empty(puzzle.size().get());
        puzzle.blocked().for_each(|square| rows.block(square));
        puzzle.queens().for_each(|queen| rows.fix(queen));
        rows
    }

    pub fn is_empty_board(&self) -> bool {
        *self == Self::empty(self.n)
    }

    pub fn block(&mut self, square: Square) {
        self.allowed[square.row] &= !(1 << square.column);
    }

    /// Leaves the queen her own square alone, and takes what she attacks from the other rows.
    pub fn fix(&mut self, queen: Square) {
        let bit = 1_u32 << queen.column;
        for (row, allowed) in self.allowed[..self.n].iter_mut().enumerate() {
            *allowed &= match row.abs_diff(queen.row) {
                0 => bit,
                distance => !(bit | bit << distance | bit >> distance),
            };
        }
        self.fixed |= 1 << queen.row;
    }

    /// The rows that have no fixed queen, from the top.
    pub fn open_rows(&self) -> impl Iterator<Item = usize> + use<> {
        set_bits(low_bits(self.n) & !self.fixed)
    }

    pub fn open_row_count(&self) -> usize {
        self.n - self.fixed.count_ones() as usize
    }

    /// A bit for each column that has no fixed queen.
    pub fn open_columns(&self) -> u32 {
        set_bits(self.fixed).fold(low_bits(self.n), |open, row| open & !self.allowed[row])
    }

    /// True, for one, when two fixed queens attack each other.
    pub fn has_row_without_free_square(&self) -> bool {
        self.allowed[..self.n].contains(&0)
    }

    pub fn mirrored(&self) -> Self {
        let allowed = self.allowed.map(|row| mirror_bits(row, self.n));
        Self { allowed, ..*self }
    }
}

pub(super) fn low_bits(count: usize) -> u32 {
    ((1_u64 << count) - 1) as u32
}

pub(super) fn mirror_bits(mask: u32, width: usize) -> u32 {
    mask.reverse_bits() >> (32 - width)
}
