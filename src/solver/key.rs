//! A key is the columns of the first few open rows, read as a number in base n. Keys therefore
//! sort as the solutions that begin with them do.

use super::rows::Rows;
use crate::board::Square;

/// The rows that make up a key.
#[derive(Clone, Debug)]
pub(super) struct KeyRows {
    n: usize,
    rows: Vec<usize>,
}

impl KeyRows {
    /// Keeps a key within 20 bits.
    const MAX_ROWS: usize = 4;

    /// The first open rows: `wanted` of them, as far as the key has room, and at least one.
    pub fn new(rows: &Rows, wanted: usize) -> Self {
        let first = rows.open_rows().take(wanted.clamp(1, Self::MAX_ROWS));
        Self { n: rows.n, rows: first.collect() }
    }

    /// How many keys there are.
    pub fn keys(&self) -> usize {
        self.n.pow(self.rows.len() as u32)
    }

    pub fn key(&self, column_in: impl Fn(usize) -> usize) -> usize {
        self.rows.iter().fold(0, |key, &row| key * self.n + column_in(row))
    }

    /// The puzzle that remains once the queens of `key` are fixed.
    pub fn fix(&self, rows: &Rows, mut key: usize) -> Rows {
        let mut rows = *rows;
        for &row in self.rows.iter().rev() {
            rows.fix(Square::new(row, key % self.n));
            key /= self.n;
        }
        rows
    }
}
