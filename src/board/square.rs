use std::fmt;

/// A square, counted from 0 at the top left. It prints as users count, from 1.
///
/// ```
/// use queens::{Line, Square};
///
/// let queen = Square::new(0, 2);
/// assert_eq!(queen.to_string(), "row 1, column 3");
/// assert_eq!(queen.line_to(Square::new(2, 0)), Some(Line::Rising));
/// assert_eq!(queen.line_to(Square::new(1, 0)), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub column: usize,
}

/// One of the four lines along which a queen attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    /// `—`
    Row,
    /// `|`
    Column,
    /// The diagonal `/`, on which `row + column` is constant.
    Rising,
    /// The diagonal `\`, on which `row - column` is constant.
    Falling,
}

/// Two queens that attack each other. It prints as a clause that names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Conflict {
    /// The two queens, in reading order.
    pub queens: [Square; 2],
    /// The line that they share.
    pub line: Line,
}

impl Square {
    /// The square in `row` and `column`, both from 0.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The line shared with another square, if there is one.
    pub fn line_to(self, other: Self) -> Option<Line> {
        if self == other {
            None
        } else if self.row == other.row {
            Some(Line::Row)
        } else if self.column == other.column {
            Some(Line::Column)
        } else if self.row.abs_diff(other.row) != self.column.abs_diff(other.column) {
            None
        } else if (self.row < other.row) == (self.column < other.column) {
            Some(Line::Falling)
        } else {
            Some(Line::Rising)
        }
    }
}

impl Line {
    pub(crate) const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Rising, Self::Falling];

    /// Which line of this kind runs through `square`: a number below `2 * n - 1`.
    pub(crate) fn through(self, square: Square, n: usize) -> usize {
        match self {
            Self::Row => square.row,
            Self::Column => square.column,
            Self::Rising => square.row + square.column,
            Self::Falling => square.row + n - 1 - square.column,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Rising | Self::Falling => "diagonal",
        }
    }
}

impl Conflict {
    /// Each of `queens` that is attacked, paired with the queen before her on that line.
    /// Takes linear time, so it serves boards of any size.
    pub(crate) fn among(
        n: usize,
        queens: impl Iterator<Item = Square>,
    ) -> impl Iterator<Item = Self> {
        // Row and column from 1, so that zeroed memory means "no queen".
        let mut latest = vec![[0_u32; 2]; 8 * n];
        queens.flat_map(move |queen| {
            let found = Line::ALL.map(|line| {
                let slot = &mut latest[line as usize * 2 * n + line.through(queen, n)];
                let [row, column] =
                    std::mem::replace(slot, [queen.row as u32 + 1, queen.column as u32 + 1]);
                (row != 0).then(|| Self {
                    queens: [Square::new(row as usize - 1, column as usize - 1), queen],
                    line,
                })
            });
            found.into_iter().flatten()
        })
    }

    /// How many pairs of `queens` share a line, also with another queen between them.
    pub(crate) fn count(n: usize, queens: impl Iterator<Item = Square> + Clone) -> u64 {
        let along = |&line: &Line| {
            let mut queens_on = vec![0_u32; 2 * n];
            let earlier = |queen| {
                let count = &mut queens_on[line.through(queen, n)];
                u64::from(std::mem::replace(count, *count + 1))
            };
            queens.clone().map(earlier).sum::<u64>()
        };
        Line::ALL.iter().map(along).sum()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.column + 1)
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.queens;
        let line = self.line.name();
        write!(f, "the queens at {first} and {second} share a {line}")
    }
}
