//! A board as it was found in a file, whole or damaged.

pub(super) use super::numbers::HOLE;
use crate::board::{Conflict, Placement, Square};
use smallvec::SmallVec;
use std::ops::Range;

/// No search that prints its steps is deeper.
pub(super) const MAX_DEPTH: usize = u64::BITS as usize;
/// More are dropped, since they take memory before their board is held against the budget.
const MAX_EXTRA_QUEENS: usize = 10_000;
/// The attacks of larger boards are not counted, since that takes memory outside the budget.
const MAX_SCORED_SIZE: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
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

/// How a board was read. Readings by different methods compete for a span of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Method {
    Fen,
    Marked,
    Grid,
    SideBySide,
    Sparse,
    Stacked,
    List,
    ListWithWords,
    Entries,
    Digits,
    Pairs,
    Triples,
    Flat,
    Algebraic,
}

#[derive(Clone, Debug)]
pub struct Board {
    /// Its first line, from 1.
    pub line: u32,
    pub notation: Notation,
    pub damage: Option<Box<Damaged>>,
    /// A column for each row: as written until its section is settled, and from 0 afterwards.
    /// Small boards need no allocation, since a file may hold millions.
    pub values: SmallVec<[u32; 16]>,
    pub spare: Option<Spare>,
    /// The size that it suggests.
    pub(super) size: usize,
    pub(super) method: Method,
    /// Boards with the same separators or signs have the same style.
    pub(super) style: u8,
    /// A doubtful one counts only where it resembles the boards around it.
    pub(super) is_certain: bool,
    /// It follows the boards before it as those of a search do.
    pub(super) is_step: bool,
    /// The number of its first row, where it is a list of squares with numbered rows.
    pub(super) row_base: Option<u8>,
    pub(super) bytes: Range<u32>,
}

/// What was printed with a board, and is no part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spare {
    /// A running number, or an unused element.
    First,
    /// The rest of an array that is larger than the board.
    Margin,
}

/// What only a damaged board has. It is boxed, since a file may hold millions of whole ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damaged {
    pub first: Damage,
    /// The row and the column of each queen that is not the first in her row.
    pub(super) extra_queens: Vec<[u32; 2]>,
}

/// Rows and columns count from 0, unless they are as `written`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    NoQueens,
    Count(usize, Notation),
    Width { row: usize, found: usize },
    Unreadable { row: usize, text: String },
    Garbled { text: String },
    OffBoard { row: usize, written: u32 },
    RowOffBoard { written: u32 },
    EmptyRow(usize),
    SharedRow { row: usize, columns: [u32; 2] },
}

/// How near some columns are to a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    OffBoard,
    OnBoard,
    Permutation,
    Solution,
}

/// Whether `value` is no number, or as large as what C finds in memory that was never set.
pub(super) fn is_garbage(value: u32) -> bool {
    value > 9999
}

/// Whether a board has garbage in one or two rows. A row of a table may have three different
/// small numbers, so the other rows must be more.
pub(super) fn is_partly_set(values: &[u32]) -> bool {
    // An endless list is spared its copy, and then fails the count.
    let mut set: Vec<_> = values.iter().take(100).filter(|&&it| !is_garbage(it)).collect();
    let len = set.len();
    set.retain(|&&it| it as usize <= values.len());
    set.sort_unstable();
    set.dedup();
    len > 3 && set.len() == len && (1..=2).contains(&(values.len() - len))
}

/// Columns count from 1 unless one of them is 0.
pub(super) fn likely_base(values: &[u32]) -> u32 {
    u32::from(!values.contains(&0))
}

/// Whether no two queens attack each other.
pub(super) fn are_safe(columns: &[u32]) -> bool {
    let queen = |row: usize| Square::new(row, columns[row] as usize);
    (0..columns.len()).all(|b| (0..b).all(|a| queen(a).line_to(queen(b)).is_none()))
}

/// No value may be larger than their number. Each board is asked many times, so a small one
/// allocates nothing.
fn has_repeats(values: &[u32]) -> bool {
    if values.len() < u64::BITS as usize {
        let seen = values.iter().fold(0_u64, |seen, value| seen | 1 << value);
        return (seen.count_ones() as usize) < values.len();
    }
    let mut seen = vec![false; values.len() + 1];
    values.iter().any(|&value| std::mem::replace(&mut seen[value as usize], true))
}

impl Fit {
    pub fn of(values: &[u32], base: u32) -> Self {
        let n = values.len();
        if n == 0 || values.iter().any(|value| value.wrapping_sub(base) as usize >= n) {
            return Self::OffBoard;
        }
        // Repeats are looked for first, which spares an endless list its copy.
        if has_repeats(values) {
            Self::OnBoard
        } else if Placement::from_fn(n, |row| (values[row] - base) as usize).is_solution() {
            Self::Solution
        } else {
            Self::Permutation
        }
    }
}

impl Damage {
    pub(super) fn unreadable(row: usize, text: &str) -> Self {
        Self::Unreadable { row, text: crate::words::excerpt(text) }
    }
}

impl From<Damage> for Box<Damaged> {
    fn from(first: Damage) -> Self {
        Box::new(Damaged { first, extra_queens: Vec::new() })
    }
}

impl Board {
    /// Grids and FEN count their columns from 1.
    pub(super) fn new(
        method: Method,
        at: Range<usize>,
        values: &[u32],
        damage: Option<Damage>,
    ) -> Self {
        let notation = match method {
            Method::Fen => Notation::Fen,
            Method::Grid
            | Method::Marked
            | Method::SideBySide
            | Method::Sparse
            | Method::Stacked => Notation::Grid,
            Method::List | Method::ListWithWords | Method::Entries | Method::Digits => {
                Notation::Columns
            }
            Method::Pairs | Method::Triples | Method::Flat | Method::Algebraic => Notation::Squares,
        };
        let (damage, values) = (damage.map(Damage::into), SmallVec::from_slice(values));
        let (size, bytes) = (values.len(), at.start as u32..at.end as u32);
        Self {
            line: 0,
            notation,
            damage,
            values,
            size,
            method,
            style: 0,
            is_certain: false,
            is_step: false,
            row_base: None,
            spare: None,
            bytes,
        }
    }

    pub(super) fn styled(self, signs: &str) -> Self {
        Self { style: super::numbers::skeleton(signs) as u8, ..self }
    }

    pub(super) fn place(&mut self, row: usize, column: u32) {
        match self.values[row] {
            HOLE => self.values[row] = column,
            first => {
                let shared = || Damage::SharedRow { row, columns: [first, column] }.into();
                let extra = &mut self.damage.get_or_insert_with(shared).extra_queens;
                extra.extend((extra.len() < MAX_EXTRA_QUEENS).then_some([row as u32, column]));
            }
        }
    }

    /// Only the first damage is kept.
    pub(super) fn note(&mut self, damage: Damage) {
        self.damage.get_or_insert_with(|| damage.into());
    }

    pub fn first_damage(&self) -> Option<&Damage> {
        self.damage.as_ref().map(|it| &it.first)
    }

    pub(super) fn span(&self) -> Range<usize> {
        self.bytes.start as usize..self.bytes.end as usize
    }

    pub(super) fn is_multiline(&self, text: &str) -> bool {
        text[self.span()].contains('\n')
    }

    pub(crate) fn is_drawn(&self) -> bool {
        matches!(self.notation, Notation::Grid | Notation::Fen)
    }

    pub(super) fn is_blank(&self) -> bool {
        !self.values.is_empty() && self.values.iter().all(|&it| it == HOLE)
    }

    pub(super) fn is_crowded(&self) -> bool {
        matches!(self.first_damage(), Some(Damage::SharedRow { .. }))
    }

    pub(super) fn fit(&self) -> Fit {
        Fit::of(&self.values, likely_base(&self.values))
    }

    /// Whether it solves the size that it suggests.
    pub(super) fn is_sound(&self) -> bool {
        self.damage.is_none() && self.values.len() == self.size && self.fit() == Fit::Solution
    }

    /// The only smaller solution is a lone queen, which any text may have by chance.
    pub(super) fn is_nontrivial_solution(&self) -> bool {
        self.size > 3 && self.is_sound()
    }

    /// `1 2 3 4` is as likely the labels of a grid or the head of a table. A running number may lead it.
    pub(super) fn is_ruler(&self) -> bool {
        let labels = &self.values[usize::from(self.values.len() > 4)..];
        // Narrow labels have only their last digit.
        let counts =
            |by| labels.windows(2).all(|it| it[0].wrapping_add_signed(by) == it[1] || it == [9, 0]);
        self.notation == Notation::Columns && self.size >= 3 && (counts(1) || counts(-1))
    }

    /// The columns counted from the leftmost queen, which hides the base.
    pub(super) fn shifted(&self) -> Vec<usize> {
        let least = self.values.iter().copied().min().unwrap_or(0);
        self.values.iter().map(|&it| if it == HOLE { HOLE } else { it - least } as usize).collect()
    }

    /// Its attacking pairs, before its base is settled. `None` if it lacks a queen or is huge.
    pub(super) fn attacks(&self) -> Option<u64> {
        // Columns may still count from 1.
        let n = Some(self.size + 1).filter(|&n| n <= MAX_SCORED_SIZE)?;
        let queens = self.queens(n);
        (queens.len() == self.size).then(|| Conflict::count(n, queens.iter().copied()))
    }

    /// `None` if it is damaged.
    pub fn placement(&self) -> Option<Placement> {
        let column = |row| self.values[row] as usize;
        self.damage.is_none().then(|| Placement::from_fn(self.values.len(), column))
    }

    /// Its queens, if it has `n` of them and no fault but where they stand.
    pub fn all_queens(&self, n: usize) -> Option<Vec<Square>> {
        let is_whole = self.damage.is_none() || self.is_crowded() && self.values.len() <= n;
        is_whole.then(|| self.queens(n)).filter(|queens| queens.len() == n)
    }

    /// Those that stand on a board of size `n`.
    pub fn queens(&self, n: usize) -> Vec<Square> {
        let square = |(row, &column): (usize, &u32)| Square::new(row, column as usize);
        let mut queens: Vec<_> = self.values.iter().enumerate().map(square).collect();
        let extra = self.damage.iter().flat_map(|it| &it.extra_queens);
        queens.extend(extra.map(|[row, column]| square((*row as usize, column))));
        queens.retain(|queen| queen.row.max(queen.column) < n);
        queens.sort_unstable();
        queens.dedup();
        queens
    }
}
