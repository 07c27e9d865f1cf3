//! The few solutions that a turn leaves unchanged, from which the number of classes follows.

use super::{
    Cancelled, Progress,
    rows::{MAX_ROWS, low_bits},
};
use crate::board::{Size, set_bits};
use rayon::prelude::*;

/// How many solutions of the empty board are left, by the symmetries that are not told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Classes {
    /// Under all rotations and reflections.
    pub fundamental: u64,
    /// Under one reflection, the half turn, both of these, and all rotations.
    pub partly_reduced: [u64; 4],
}

/// `total` is the number of all solutions.
pub fn classes(size: Size, total: u64, progress: &Progress) -> Result<Classes, Cancelled> {
    let n = size.get();
    if n == 1 {
        return Ok(Classes { fundamental: total, partly_reduced: [total; 4] });
    }
    // Mirror images come in pairs, so the first queen stays left of the middle and each find
    // counts twice.
    let unchanged = |column: usize| {
        let columns = [n / 2; MAX_ROWS];
        let mut search = HalfTurnSearch { n, columns, half: 0, quarter: 0, progress };
        search.fill(n / 2 - 1, Taken::centre(n), 1 << column)?;
        Ok((2 * search.half, 2 * search.quarter))
    };
    let (half, quarter) = (0..n / 2)
        .into_par_iter()
        .map(unchanged)
        .try_reduce(|| (0, 0), |a, b| Ok::<_, Cancelled>((a.0 + b.0, a.1 + b.1)))?;
    // Burnside's lemma; no solution is its own reflection.
    let turned = total + half + 2 * quarter;
    let partly_reduced = [total / 2, (total + half) / 2, (total + half) / 4, turned / 4];
    Ok(Classes { fundamental: turned / 8, partly_reduced })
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
    /// The solutions found, and those of them that a quarter turn also leaves unchanged.
    half: u64,
    quarter: u64,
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
                self.half += 1;
                self.quarter += u64::from(quarter);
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
