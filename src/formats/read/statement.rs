//! A line that names a size or a total, or asks for input.

use crate::solver::published_total;
use std::ops::Range;

/// Unless a board of that size follows, a larger number behind a prompt is the answer.
pub const MAX_TYPED_SIZE: usize = 32;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statement {
    pub span: Range<usize>,
    pub size: Option<usize>,
    /// It may be negative, as that of a counter that was never set is.
    pub total: Option<(i128, Certainty)>,
    pub is_prompt: bool,
    /// Its size, or what it asks for, may be that of something else: `Chunk size`, `Enter choice`.
    pub is_vague: bool,
    /// It took the place of a line like it, whose number was one less.
    pub counts_up: bool,
    /// The same for lines that differ only in their numbers, or in a prompt before them.
    pub shape: u64,
    /// How many certain boards stand before it.
    pub gap: usize,
}

impl Statement {
    pub fn is(&self, certainty: Certainty) -> bool {
        self.total.is_some_and(|total| total.1 == certainty)
    }

    pub fn is_empty(&self) -> bool {
        self.size.is_none() && self.total.is_none() && !self.is_prompt
    }

    /// Whether its number is a total by more than chance.
    pub fn has_total(&self) -> bool {
        self.total.is_some() && !self.is(Certainty::Possible)
    }

    /// The number that stands alone on its line, if it could be a size, an answer or a score.
    pub fn bare_number(&self) -> Option<u64> {
        self.total.filter(|total| total.1 == Certainty::Alone)?.0.try_into().ok()
    }

    /// A prompt with nothing behind it, so what was typed may stand on the next line.
    pub fn is_open_prompt(&self) -> bool {
        self.is_prompt && self.size.is_none() && !self.has_total()
    }
}

/// How surely a number is a total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// The text says that it counts solutions.
    Stated,
    /// It stands alone on its line.
    Alone,
    InTable,
    /// `[]` or `None`, which a program may print after any answer.
    Empty,
    /// "No solution".
    Denied,
    /// It counts all solutions or the fundamental ones. Beside a plain total, it is as `Reduced`.
    Distinct,
    /// It leaves out some or all symmetries, or only does not use them.
    Reduced,
    /// It counts one solution for each class of rotations and reflections.
    Fundamental,
    /// It counts all solutions, or the fundamental ones. Beside a plain total, it may count any part.
    Selected,
    /// It counts the solutions so far, so it is wrong only if there are fewer.
    AtLeast,
    /// Its words are unknown, so it counts only if it is right.
    Possible,
}

impl Certainty {
    /// Whether its words may leave out some solutions.
    pub fn is_limited(self) -> bool {
        matches!(self, Self::Distinct | Self::Reduced | Self::Fundamental | Self::Selected)
    }

    /// Whether its words say that it is a count of all solutions, or of all of some kind.
    pub fn is_in_words(self) -> bool {
        self == Self::Stated || self.is_limited()
    }
}

pub fn is_right(size: usize, total: impl TryInto<u64>) -> bool {
    total.try_into().is_ok_and(|total| published_total(size) == Some(total))
}
