//! Rows that have too few columns between them, or columns too few rows. Backtracking takes
//! exponential time to notice that; one matching of rows to columns finds it at once.

use super::rows::{MAX_ROWS, Rows};
use crate::board::{Puzzle, set_bits};

/// The longer of the two lists has all its free squares within the shorter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bottleneck {
    pub rows: Vec<usize>,
    pub columns: Vec<usize>,
}

/// The smallest such set of rows or columns that the matching meets.
pub fn bottleneck(puzzle: &Puzzle) -> Option<Bottleneck> {
    let Rows { n, allowed, .. } = Rows::as_given(puzzle);
    let column = |column: usize| (0..n).map(|row| (allowed[row] >> column & 1) << row).sum();
    let transposed: Vec<u32> = (0..n).map(column).collect();
    let lists = |[rows, columns]: [u32; 2]| Bottleneck {
        rows: set_bits(rows).collect(),
        columns: set_bits(columns).collect(),
    };
    let found = [
        crowded(&allowed[..n]).map(lists),
        crowded(&transposed).map(|[columns, rows]| lists([rows, columns])),
    ];
    found.into_iter().flatten().min_by_key(|found| found.rows.len() + found.columns.len())
}

/// Masks of some of the `choices` and of the fewer bits that they have, if there are such.
pub(super) fn crowded(choices: &[u32]) -> Option<[u32; 2]> {
    let mut owners = [None; MAX_ROWS];
    let unmatched = (0..choices.len()).filter_map(|start| {
        let mut reached = 0;
        if augment(start, choices, &mut owners, &mut reached) {
            return None;
        }
        let holders = set_bits(reached).filter_map(|bit| owners[bit]).chain([start]);
        Some([holders.map(|index| 1 << index).sum(), reached])
    });
    unmatched.min_by_key(|[_, reached]| reached.count_ones())
}

/// Finds `index` a bit of its own, moving others on if need be.
fn augment(
    index: usize,
    choices: &[u32],
    owners: &mut [Option<usize>; MAX_ROWS],
    reached: &mut u32,
) -> bool {
    while let Some(bit) = set_bits(choices[index] & !*reached).next() {
        *reached |= 1 << bit;
        if owners[bit].is_none_or(|owner| augment(owner, choices, owners, reached)) {
            owners[bit] = Some(index);
            return true;
        }
    }
    false
}
