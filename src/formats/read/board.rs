//! A board as it was found in a file, whole or damaged.

use crate::{
    board::{Placement, Square},
    words::{counted, excerpt},
};
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Board {
    /// Its lines in the file, from 1.
    pub lines: Range<u32>,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Body {
    /// One queen in each row.
    Whole(Placement),
    /// Anything else, with the queens that could be placed.
    Damaged(Box<(Damage, Vec<Square>)>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    NoQueens,
    /// The board has this many of something, named in the singular, instead of n.
    Count(usize, &'static str),
    /// This row has this many squares.
    Width(usize, usize),
    /// This row holds text that is neither a queen nor an empty square, or is no column.
    Unreadable(usize, String),
    OffBoard(String),
    EmptyRow(usize),
    SharedRow([Square; 2]),
    /// It is drawn in a way that no reader knows, or that the other boards are not.
    Foreign,
}

impl Body {
    /// `damage` is whatever the reader already noticed.
    pub(super) fn new(n: usize, mut queens: Vec<Square>, damage: Option<Damage>) -> Self {
        queens.retain(|queen| queen.row.max(queen.column) < n);
        queens.sort_unstable();
        let damage = damage.or_else(|| {
            if queens.is_empty() {
                return Some(Damage::NoQueens);
            }
            if let Some(pair) = queens.windows(2).find(|pair| pair[0].row == pair[1].row) {
                return Some(Damage::SharedRow([pair[0], pair[1]]));
            }
            let is_empty = |&row: &usize| queens.get(row).is_none_or(|queen| queen.row != row);
            (0..n).find(is_empty).map(Damage::EmptyRow)
        });
        match damage {
            None => Self::Whole(Placement::from_fn(n, |row| queens[row].column)),
            Some(damage) => Self::Damaged(Box::new((damage, queens))),
        }
    }

    pub fn placement(&self) -> Option<&Placement> {
        match self {
            Self::Whole(placement) => Some(placement),
            Self::Damaged(_) => None,
        }
    }

    pub fn queens(&self) -> Vec<Square> {
        match self {
            Self::Whole(placement) => placement.queens().collect(),
            Self::Damaged(damaged) => damaged.1.clone(),
        }
    }
}

impl Damage {
    pub(super) fn unreadable(row: usize, text: &str) -> Self {
        Self::Unreadable(row, excerpt(text))
    }

    pub fn describe(&self, n: usize) -> String {
        match self {
            Self::NoQueens => "it has no queens".into(),
            Self::Count(found, what) => format!("it has {}, not {n}", counted(*found as u64, what)),
            Self::Width(row, found) => {
                format!("row {} has {}, not {n}", row + 1, counted(*found as u64, "square"))
            }
            Self::Unreadable(row, text) => {
                format!("row {} holds \"{text}\", which cannot be read", row + 1)
            }
            Self::Foreign => {
                "it cannot be read; draw every board alike, with nothing else on its lines".into()
            }
            Self::OffBoard(what) => format!("{what} is off the board"),
            Self::EmptyRow(row) => format!("row {} has no queen", row + 1),
            Self::SharedRow([first, second]) if first == second => {
                format!("{first} is named twice")
            }
            Self::SharedRow([first, second]) => format!(
                "the queens in columns {} and {} share row {}",
                first.column + 1,
                second.column + 1,
                first.row + 1
            ),
        }
    }
}
