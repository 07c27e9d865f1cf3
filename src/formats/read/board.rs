//! A board as it was found in a file, whole or damaged.

use crate::board::{Placement, Square};
use std::ops::Range;

/// The value of a row without a queen, or without a number.
pub(super) const HOLE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Notation {
    /// 2 4 1 3
    Columns,
    /// Rows such as . Q . .
    Grid,
    /// (1,2) (2,4) or b4 d3
    Squares,
    /// 1Q2/3Q/Q3/2Q1
    Fen,
}

#[derive(Clone, Debug)]
pub struct Board {
    /// Its first line, from 1.
    pub line: u32,
    pub notation: Notation,
    pub damage: Option<Box<Damage>>,
    /// A column for each row: as written until its section is settled, and from 0 afterwards.
    pub(super) values: Values,
    /// The size that it suggests.
    pub(super) size: u32,
    pub(super) method: Method,
    /// Boards with the same separators or signs have the same style.
    pub(super) style: u8,
    /// A doubtful one counts only where it resembles the boards around it.
    pub(super) is_certain: bool,
    bytes: [u32; 2],
}

/// How a board was read. Readings by different methods compete for a span of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Method {
    Fen,
    LabelledGrid,
    Grid,
    SideBySide,
    Sparse,
    List,
    ListWithHoles,
    Digits,
    Pairs,
    Triples,
    Algebraic,
}

/// Rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    NoQueens,
    /// It has this many of them, instead of one for each row.
    Count(usize, Unit),
    Width {
        row: usize,
        found: usize,
    },
    Unreadable {
        row: usize,
        text: String,
    },
    /// A column's number as it was written.
    OffBoard {
        row: usize,
        written: u32,
    },
    /// A square's row as it was written.
    RowOffBoard(u32),
    EmptyRow(usize),
    SharedRow {
        row: usize,
        columns: [u32; 2],
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Numbers,
    Rows,
    Queens,
}

/// How near some columns are to a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    OffBoard,
    OnBoard,
    Permutation,
    Solution,
}

/// Small boards need no allocation, since a file may hold millions.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Values {
    Inline(u8, [u8; Self::INLINE]),
    Boxed(Box<[u32]>),
}

impl Values {
    const INLINE: usize = 22;

    pub fn new(values: &[u32]) -> Self {
        if values.len() > Self::INLINE || values.iter().any(|&v| v >= 255 && v != HOLE) {
            return Self::Boxed(values.into());
        }
        let byte = |row| values.get(row).map_or(0, |&value| value as u8);
        Self::Inline(values.len() as u8, std::array::from_fn(byte))
    }

    pub fn with<T>(&self, read: impl FnOnce(&[u32]) -> T) -> T {
        match self {
            Self::Inline(len, bytes) => {
                read(&bytes.map(|v| if v == 255 { HOLE } else { v.into() })[..usize::from(*len)])
            }
            Self::Boxed(values) => read(values),
        }
    }

    pub fn len(&self) -> usize {
        self.with(<[u32]>::len)
    }
}

impl Fit {
    pub fn of(values: &[u32], base: u32) -> Self {
        let n = values.len();
        if n == 0 || values.iter().any(|value| value.wrapping_sub(base) as usize >= n) {
            Self::OffBoard
        } else if Placement::from_fn(n, |row| (values[row] - base) as usize).is_solution() {
            Self::Solution
        } else {
            let mut seen = vec![false; n + 1];
            let is_new = |&value: &u32| !std::mem::replace(&mut seen[value as usize], true);
            if values.iter().all(is_new) { Self::Permutation } else { Self::OnBoard }
        }
    }

    pub fn in_any_base(values: &[u32]) -> Self {
        Self::of(values, u32::from(!values.contains(&0)))
    }
}

impl Board {
    /// Grids and FEN count their columns from 1.
    pub(super) fn new(method: Method, span: Range<usize>, values: &[u32]) -> Self {
        let notation = match method {
            Method::Fen => Notation::Fen,
            Method::LabelledGrid | Method::Grid | Method::SideBySide | Method::Sparse => {
                Notation::Grid
            }
            Method::List | Method::ListWithHoles | Method::Digits => Notation::Columns,
            Method::Pairs | Method::Triples | Method::Algebraic => Notation::Squares,
        };
        Self {
            line: 0,
            notation,
            damage: None,
            values: Values::new(values),
            size: values.len() as u32,
            method,
            style: 0,
            is_certain: false,
            bytes: [span.start as u32, span.end as u32],
        }
    }

    pub(super) fn span(&self) -> Range<usize> {
        self.bytes[0] as usize..self.bytes[1] as usize
    }

    pub(super) fn is_drawn(&self) -> bool {
        matches!(self.notation, Notation::Grid | Notation::Fen)
    }

    /// Whether it shows its width apart from its height, so that a missing row cannot go unseen.
    pub(super) fn shows_width(&self) -> bool {
        self.is_drawn() && self.method != Method::Sparse
    }

    /// Whether it solves the size that it suggests.
    pub(super) fn is_sound(&self) -> bool {
        let solves = |values: &[u32]| Fit::in_any_base(values) == Fit::Solution;
        self.damage.is_none() && self.values.len() == self.size as usize && self.values.with(solves)
    }

    /// `None` if it is damaged.
    pub fn placement(&self) -> Option<Placement> {
        let whole = |values: &[u32]| Placement::from_fn(values.len(), |row| values[row] as usize);
        self.damage.is_none().then(|| self.values.with(whole))
    }

    /// Those that stand on a board of size `n`.
    pub fn queens(&self, n: usize) -> Vec<Square> {
        let square = |(row, &column): (usize, &u32)| Square::new(row, column as usize);
        let mut queens: Vec<_> =
            self.values.with(|values| values.iter().take(n).enumerate().map(square).collect());
        if let Some(&Damage::SharedRow { row, columns: [_, second] }) = self.damage.as_deref() {
            queens.push(Square::new(row, second as usize));
        }
        queens.retain(|queen| queen.row.max(queen.column) < n);
        queens.sort_unstable();
        queens.dedup();
        queens
    }

    /// Orders whole boards of one size as their placements are ordered, without making those.
    pub fn sort_key(&self) -> &impl Ord {
        &self.values
    }
}
