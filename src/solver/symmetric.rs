//! The few solutions that a turn leaves unchanged, from which the number of classes follows.

use super::{
    Cancelled, Progress,
    rows::{MAX_ROWS, low_bits},
};
use crate::board::{Size, set_bits};
use rayon::prelude::*;

/// The number of fundamental solutions of the empty board, given the `total` of all.
pub fn classes(size: Size, total: u64, progress: &Progress) -> Result<u64, Cancelled> {
    let n = size.get();
    if n == 1 {
        return Ok(total);
    }
    // Burnside's lemma; no solution is its own reflection. Mirror images come in pairs, so the
    // first queen stays left of the middle and each find counts twice.
    let extra = |column: usize| {
        let mut search = HalfTurnSearch { n, columns: [n / 2; MAX_ROWS], extra: 0, progress };
        search.fill(n / 2 - 1, Taken::centre(n), 1 << column)?;
        Ok(2 * search.extra)
    };
    let extra = (0..n / 2).into_par_iter().map(extra).sum::<Result<u64, _>>()?;
    Ok((total + extra) / 8)
}

#[derive(Clone, Copy, Default)]
struct Taken {
    columns: u32,
    /// Bit `row + column`.
    rising: u64,
    /// Bit `column - row + n - 1`.
    falling: u64,
}

impl Taken {
    /// An odd board needs a queen in its centre. On an even one, a queen on a long diagonal would
    /// attack her own image. Either way both long diagonals are out.
    fn centre(n: usize) -> Self {
        let long = 1 << (n - 1);
        Self { columns: (n as u32 % 2) << (n / 2), rising: long, falling: long }
    }

    fn add(&mut self, n: usize, row: usize, column: usize) {
        self.columns |= 1 << column;
        self.rising |= 1 << (row + column);
        self.falling |= 1 << (column + n - 1 - row);
    }
}

/// Fills the upper half from the middle outwards, each queen together with her image.
struct HalfTurnSearch<'a> {
    n: usize,
    columns: [usize; MAX_ROWS],
    /// One for each solution found, and two more if a quarter turn also leaves it unchanged.
    extra: u64,
    progress: &'a Progress,
}

impl HalfTurnSearch<'_> {
    fn fill(&mut self, row: usize, taken: Taken, allowed: u32) -> Result<(), Cancelled> {
        self.progress.check()?;
        let (n, last) = (self.n, self.n - 1);
        let diagonals = taken.rising >> row | taken.falling >> (last - row);
        for column in set_bits(allowed & !(taken.columns | diagonals as u32)) {
            self.columns[row] = column;
            self.columns[last - row] = last - column;
            if row == 0 {
                let quarter = (0..n).all(|row| self.columns[self.columns[row]] == last - row);
                self.extra += if quarter { 3 } else { 1 };
            } else {
                let mut taken = taken;
                taken.add(n, row, column);
                taken.add(n, last - row, last - column);
                self.fill(row - 1, taken, low_bits(n))?;
            }
        }
        Ok(())
    }
}
