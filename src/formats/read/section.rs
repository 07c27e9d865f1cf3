//! Boards of one size from one run, with the totals that are stated for them.

use super::{
    board::{Board, likely_base},
    statement::Certainty,
};
use crate::board::{Size, Square};
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Section {
    pub size: Size,
    /// The user or a heading above its boards names the size.
    pub is_named: bool,
    /// Indexes into the file's boards.
    pub boards: Range<usize>,
    pub totals: Vec<Total>,
    /// The number of the first column, where boards are written in numbers.
    pub base: Option<u8>,
    /// It is only a row of a table, or a line that names a size and its total.
    pub is_summary: bool,
    /// How many solutions its search found, if that was not meant to find them all.
    pub stopped_at: Option<u64>,
    /// Its program is a local search, which passes through invalid boards.
    pub is_local: bool,
    /// Its search keeps no list of solutions, so one that it finds again is no repeat.
    pub may_repeat: bool,
}

impl Section {
    pub(super) fn new(size: Size, boards: Range<usize>) -> Self {
        Self {
            size,
            is_named: false,
            boards,
            totals: Vec::new(),
            base: None,
            is_summary: false,
            stopped_at: None,
            is_local: false,
            may_repeat: false,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Total {
    pub value: i128,
    pub certainty: Certainty,
    pub line: u32,
    /// The readings of a given queen, whose solutions it may count.
    pub first_queen: Vec<FirstQueen>,
    pub(super) offset: usize,
}

/// One reading of her square, since few programs say how they count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstQueen {
    pub square: Square,
    /// The number that the text has for the first row and column.
    pub base: usize,
}

impl FirstQueen {
    /// Programs differ in whether a list has the columns or the rows.
    pub(super) fn is_in_all<'a>(&self, solutions: impl Iterator<Item = &'a Board> + Clone) -> bool {
        let Square { row, column } = self.square;
        [(row, column), (column, row)].into_iter().any(|(row, column)| {
            solutions.clone().all(|Board { values, .. }| {
                values.get(row) == Some(&(column as u32 + likely_base(values)))
            })
        })
    }
}
