//! The searches that ours are measured against.

use rayon::prelude::*;

/// The textbook: three arrays of flags, one thread, and a copy of each solution in a list.
pub fn textbook(n: usize) -> Vec<Vec<usize>> {
    struct Search {
        queens: Vec<usize>,
        column: Vec<bool>,
        rising: Vec<bool>,
        falling: Vec<bool>,
        solutions: Vec<Vec<usize>>,
    }
    impl Search {
        fn mark(&mut self, row: usize, column: usize, taken: bool) {
            self.column[column] = taken;
            self.rising[row + column] = taken;
            self.falling[self.queens.len() + row - column] = taken;
        }

        fn place(&mut self, row: usize) {
            let n = self.queens.len();
            if row == n {
                return self.solutions.push(self.queens.clone());
            }
            for column in 0..n {
                if !(self.column[column]
                    || self.rising[row + column]
                    || self.falling[n + row - column])
                {
                    self.queens[row] = column;
                    self.mark(row, column, true);
                    self.place(row + 1);
                    self.mark(row, column, false);
                }
            }
        }
    }
    let flags = vec![false; 2 * n];
    let mut search = Search {
        queens: vec![0; n],
        column: flags.clone(),
        rising: flags.clone(),
        falling: flags,
        solutions: Vec::new(),
    };
    search.place(0);
    search.solutions
}

/// A plain count on bit masks, with the mirror symmetry, on all cores.
pub fn plain_count(n: usize) -> u64 {
    /// `free` has the free columns; the others have the next row's attacked squares.
    fn below(free: u32, left: u32, right: u32) -> u64 {
        let (mut open, mut found) = (free & !(left | right), u64::from(free == 0));
        while open != 0 {
            let queen = open & open.wrapping_neg();
            open ^= queen;
            found += below(free ^ queen, (left | queen) << 1, (right | queen) >> 1);
        }
        found
    }
    let starts = (0..n.div_ceil(2)).flat_map(|first| (0..n).map(move |second| (first, second)));
    let starts: Vec<_> = starts.filter(|(first, second)| first.abs_diff(*second) > 1).collect();
    let count = |&(first, second): &(usize, usize)| {
        let (a, b) = (1_u32 << first, 1_u32 << second);
        let found = below(((1 << n) - 1) ^ a ^ b, a << 2 | b << 1, a >> 2 | b >> 1);
        if first < n / 2 { 2 * found } else { found }
    };
    starts.par_iter().with_max_len(1).map(count).sum()
}
