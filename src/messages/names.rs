//! The one place that names squares, rows and columns. It follows the labels on the board.

use super::{LABELS, tr};
use crate::{
    board::{Conflict, Line, Square},
    formats::picture::Labels,
};

pub fn labels() -> Labels {
    LABELS.get()
}

/// `row 5, column 1` or `a4`, on a board of size `n`.
pub fn square(square: Square, n: usize) -> String {
    let (row, column) = (labels().row(square.row, n), labels().column(square.column, n));
    match labels().is_chess(n) {
        true => column + &row,
        false => tr!("name-square", row = row, column = column),
    }
}

pub fn row(row: usize, n: usize) -> String {
    let label = labels().row(row, n);
    match labels().is_chess(n) {
        true => tr!("name-rank", label = label),
        false => tr!("name-row", label = label),
    }
}

pub fn column(column: usize, n: usize) -> String {
    let label = labels().column(column, n);
    match labels().is_chess(n) {
        true => tr!("name-file", label = label),
        false => tr!("name-column", label = label),
    }
}

pub fn line(line: Line) -> String {
    match line {
        Line::Row => tr!("name-line-row"),
        Line::Column => tr!("name-line-column"),
        Line::Rising | Line::Falling => tr!("name-line-diagonal"),
    }
}

/// A clause that names both squares.
pub fn conflict(Conflict { queens: [first, second], line: shared }: Conflict, n: usize) -> String {
    tr!("name-conflict", first = square(first, n), second = square(second, n), line = line(shared))
}

/// A board as the column of each row's queen: `2 4 1 3`, or `1 3 0 2` where labels count from 0.
pub fn columns(columns: impl Iterator<Item = usize>) -> String {
    columns.map(|column| (column + labels().base()).to_string()).collect::<Vec<_>>().join(" ")
}
