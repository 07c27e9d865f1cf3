//! Refusals, and the limits past which input is refused.

use super::{source::Excerpt, statement::Certainty};
use crate::{formats::file::ReadError, solver::Cancelled};

pub const MAX_LINES: usize = 20_000_000;
pub const MAX_SECTIONS: usize = 1_000;
pub const MAX_TOTALS: usize = 10_000;

/// Why a file cannot be judged.
#[derive(Debug)]
pub enum Unreadable {
    File(ReadError),
    /// No board and no total, with the first line that was not understood.
    Nothing(Excerpt),
    /// No board and no total, and this line did not decode.
    Undecoded(u32),
    /// Nothing else is wrong, but this line did not decode and may state a wrong total.
    UndecodedTotal(u32),
    /// The total is right, but no board was read and this may be one.
    UnreadBoard(Excerpt),
    /// Nothing else is wrong, but the total on this line is for a first queen whose square is not shown.
    HiddenQueen(u32),
    /// Nothing else is wrong, but "no solution" on this line is right only if the first queen's
    /// square is counted from `base`, which the text does not say.
    UnknownBase {
        line: u32,
        base: usize,
    },
    /// From this line on there is one number to a line.
    LoneNumbers(u32),
    /// A log has a full board on this line that may be an attempt or a wrong result.
    SearchLog(u32),
    /// From this line on, runs of rows that solve nothing keep coming back.
    DebugLog(u32),
    /// The message claims no more than the certainty allows, since it may be no total at all.
    TotalWithoutSize(i128, Certainty),
    /// The text's last number, which may be the echo of the size or the answer.
    SizeOrTotal(usize),
    /// Two bare numbers: a size and its total, or a total and another count.
    TwoNumbers([u64; 2]),
    EmptyLists(usize),
    BoardTooLarge,
    TooManyLines,
    TooManyBoards,
    TooManySections,
    Cancelled,
}

impl Unreadable {
    /// Whether the file may be judged once the user gives its size.
    pub fn lacks_size(&self) -> bool {
        matches!(
            self,
            Self::TotalWithoutSize(..)
                | Self::SizeOrTotal(_)
                | Self::TwoNumbers(_)
                | Self::EmptyLists(_)
        )
    }
}

impl From<ReadError> for Unreadable {
    fn from(error: ReadError) -> Self {
        Self::File(error)
    }
}

impl From<Cancelled> for Unreadable {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
