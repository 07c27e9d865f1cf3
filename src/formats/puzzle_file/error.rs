//! What can be wrong with a puzzle file.

use crate::board::{PuzzleError, SizeError};
use crate::formats::file::ReadError;

#[derive(Debug)]
pub enum PuzzleFileError {
    /// The line and the column count from 1.
    At {
        line: usize,
        column: usize,
        problem: Problem,
    },
    NoPuzzle,
    Read(ReadError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Size(SizeError),
    Puzzle(PuzzleError),
    SecondSize,
    SecondPosition,
    /// Squares that are not drawn in our signs, such as a judge's list of them.
    Unread,
    /// A table has nothing for its free squares.
    BlankCell,
    TooWide,
    Width {
        found: usize,
        n: usize,
    },
    ExtraRow {
        n: usize,
    },
    Height {
        found: usize,
        n: usize,
    },
    NoSquare(char),
    OtherPiece(char),
}

pub fn at(line: usize, column: usize, problem: Problem) -> PuzzleFileError {
    PuzzleFileError::At { line, column, problem }
}
