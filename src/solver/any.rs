//! One solution of a board of any size, by local search on permutations.

use super::random::Random;
use crate::board::{Placement, Size};

/// How many columns a row tries before it accepts an attacked square.
const TRIES_PER_ROW: usize = 128;
/// How many exchanges an attacked queen tries before the search starts again.
const TRIES_PER_REPAIR: usize = 4096;

/// A random solution, in linear time and memory. Sizes 2 and 3 have none.
///
/// The same size and seed give the same solution on every machine.
///
/// ```
/// let size = queens::Size::new(1000)?;
/// let solution = queens::any(size, 7).ok_or("no solution")?;
/// assert!(solution.is_solution());
/// assert_eq!(queens::any(size, 7), Some(solution));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn any(size: Size, seed: u64) -> Option<Placement> {
    let n = size.get();
    if matches!(n, 2 | 3) {
        return None;
    }
    let mut random = Random::new(seed);
    loop {
        if let Some(columns) = attempt(n, &mut random) {
            return Some(Placement::from_fn(n, |row| columns[row] as usize));
        }
    }
}

/// Rows take random unused columns that no earlier queen attacks, which works for all but the last
/// few. Those then exchange columns with random rows until both queens are safe.
fn attempt(n: usize, random: &mut Random) -> Option<Vec<u32>> {
    let mut columns: Vec<u32> = (0..n as u32).collect();
    random.shuffle(&mut columns);
    let mut taken = Diagonals::new(n);
    // Going round the shuffled columns in order is as good as random picks, without cache misses.
    let mut next = 0;
    // Their diagonals are not marked as taken.
    let mut attacked = Vec::new();
    for row in 0..n {
        let mut picks = (0..TRIES_PER_ROW.min(n - row)).map(|_| {
            next = if (row..n).contains(&(next + 1)) { next + 1 } else { row };
            next
        });
        match picks.find(|&pick| taken.is_free(row, columns[pick])) {
            Some(pick) => {
                columns.swap(row, pick);
                taken.toggle(row, columns[row]);
            }
            None => attacked.push(row),
        }
    }
    while let Some(row) = attacked.pop() {
        let mut partners = (0..TRIES_PER_REPAIR.min(n * n)).map(|_| random.below(n));
        let partner = partners.find(|&partner| {
            partner != row
                && !attacked.contains(&partner)
                && taken.exchange((row, columns[row]), (partner, columns[partner]))
        })?;
        columns.swap(row, partner);
    }
    Some(columns)
}

/// A bit for each diagonal that holds a safe queen; bits keep large boards in the cache.
struct Diagonals {
    n: usize,
    words: Vec<u64>,
}

impl Diagonals {
    fn new(n: usize) -> Self {
        Self { n, words: vec![0; (4 * n).div_ceil(64)] }
    }

    fn bits(&self, row: usize, column: u32) -> [usize; 2] {
        [row + column as usize, 3 * self.n + row - column as usize]
    }

    fn is_free(&self, row: usize, column: u32) -> bool {
        let [rising, falling] =
            self.bits(row, column).map(|bit| self.words[bit / 64] >> (bit % 64));
        (rising | falling) & 1 == 0
    }

    fn toggle(&mut self, row: usize, column: u32) {
        for bit in self.bits(row, column) {
            self.words[bit / 64] ^= 1 << (bit % 64);
        }
    }

    /// Exchanges the columns of an attacked and a safe queen, if both are then safe.
    fn exchange(&mut self, (row, column): (usize, u32), (partner, other): (usize, u32)) -> bool {
        self.toggle(partner, other);
        if self.is_free(row, other) {
            self.toggle(row, other);
            if self.is_free(partner, column) {
                self.toggle(partner, column);
                return true;
            }
            self.toggle(row, other);
        }
        self.toggle(partner, other);
        false
    }
}
