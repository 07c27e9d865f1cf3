//! Which sets of columns to join, and how often each counts, given the board's symmetries.

use super::{
    super::rows::{Rows, low_bits, mirror_bits},
    bands::subsets,
};
use crate::board::Square;

/// A choice among the open columns for the top half, standing for `weight` such choices.
#[derive(Clone, Copy)]
pub struct Set {
    pub top: u32,
    pub weight: u32,
}

/// A puzzle, and the sets of it to join.
pub struct Stage {
    pub rows: Rows,
    pub sets: Vec<Set>,
}

/// How many of the open rows make the top half.
pub fn top_rows(rows: &Rows) -> usize {
    rows.open_row_count().div_ceil(2)
}

impl Stage {
    /// `weight` gives 0 for a set that another one stands for.
    fn new(rows: Rows, weight: impl Fn(u32) -> u32) -> Self {
        let sets = subsets(rows.open_row_count(), top_rows(&rows));
        let sets = sets.map(|top| Set { top, weight: weight(top) });
        Self { rows, sets: sets.filter(|set| set.weight > 0).collect() }
    }

    /// For a puzzle with equal halves that mirroring and turning over leave unchanged.
    fn fourfold(rows: Rows) -> Self {
        let width = rows.open_row_count();
        Self::new(rows, |set| {
            let mirrored = mirror_bits(set, width);
            let images = [set, mirrored, set ^ low_bits(width), mirrored ^ low_bits(width)];
            let unchanged = images.iter().filter(|&&image| image == set).count() as u32;
            if images.iter().all(|&image| set <= image) { 4 / unchanged } else { 0 }
        })
    }
}

/// Stages whose weighted counts add up to the number of solutions.
pub fn for_count(rows: &Rows) -> Vec<Stage> {
    if !rows.is_empty_board() {
        return vec![Stage::new(*rows, |_| 1)];
    }
    if rows.n.is_multiple_of(2) {
        return vec![Stage::fourfold(*rows)];
    }
    // Unless a queen is in the centre, exactly one of a solution's eight forms has the middle row's
    // queen on the left and the middle column's queen above and further out. (At equal distances
    // those two would share a diagonal.)
    let middle = rows.n / 2;

    let stage = |column: usize| {
        let mut rows = *rows;
        rows.fix(Square::new(middle, column));
        if column == middle {
            return Stage::fourfold(rows);
        }
        (column..middle).for_each(|row| rows.block(Square::new(row, middle)));
        // The fixed queen's column is not open, which moves the middle one down a place.
        Stage::new(rows, |set| 8 * (set >> (middle - 1) & 1))
    };
    // In the first column, the queen would leave no square further out.
    (1..=middle).map(stage).collect()
}

/// A stage whose weighted tallies are twice the true ones once those of mirrored keys are added,
/// for the empty board; for any other puzzle they are the true ones.
pub fn for_tally(rows: &Rows) -> Stage {
    let mirror = rows.is_empty_board();
    Stage::new(*rows, |set| match set.cmp(&mirror_bits(set, rows.n)) {
        _ if !mirror => 1,
        std::cmp::Ordering::Less => 2,
        std::cmp::Ordering::Equal => 1,
        std::cmp::Ordering::Greater => 0,
    })
}
