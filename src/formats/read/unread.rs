//! The net under the readers: rows that are drawn in another way than the file's own.

use super::{
    cells::{self, Signs},
    pieces::Text,
    survey::is_rule,
};

/// Fewer rows than this may be the ornament of a caption.
const LEAST_ROWS: usize = 3;

pub struct UnreadRows<'a> {
    n: usize,
    usual: Signs<'static>,
    /// The rows so far, and their first and last piece.
    open: Option<(usize, [Text<'a>; 2])>,
}

impl<'a> UnreadRows<'a> {
    pub fn new(n: usize) -> Self {
        Self { n, usual: Signs::usual(true), open: None }
    }

    /// Takes a piece that no reader took, cut into `cells`. Returns whether it draws any row.
    pub fn add(&mut self, piece: Text<'a>, cells: &[&str]) -> bool {
        let rows = self.rows_in(piece.text, cells);
        if rows > 0 {
            let (total, [_, last]) = self.open.get_or_insert((0, [piece; 2]));
            (*total, *last) = (*total + rows, piece);
        }
        rows > 0
    }

    pub fn is_whole(&self) -> bool {
        self.open.is_some_and(|(rows, _)| rows >= self.n)
    }

    /// The first and the last piece of what looks like a board.
    pub fn finish(&mut self) -> Option<[Text<'a>; 2]> {
        self.open.take().filter(|&(rows, _)| rows >= LEAST_ROWS).map(|(_, span)| span)
    }

    fn rows_in(&self, text: &str, cells: &[&str]) -> usize {
        if cells::row_with_sole_queen(cells).is_some_and(|(kind, _)| kind.width == self.n) {
            return 1;
        }
        // A rule such as `*---*---*` never has whole rows. Beside words, a stray sign is likely.
        let may_have_spare = !is_rule(text);
        let rows_of = |signs: &[&str]| {
            let rows = signs.len() / self.n;
            let queens = signs.iter().filter(|sign| self.usual.is_queen(sign)).count();
            let fits = (rows..=rows + 1).contains(&queens)
                && (may_have_spare || signs.len().is_multiple_of(self.n));
            if fits && self.n >= 4 { rows } else { 0 }
        };
        let is_known = |sign: &&str| self.usual.is_known(sign);
        let spaced = cells.split(|cell| !is_known(cell)).map(rows_of);
        let joined = cells.iter().filter(|cell| cell.chars().count() == self.n).map(|cell| {
            let signs: Vec<&str> = cell.matches(|_| true).collect();
            if signs.iter().all(is_known) { rows_of(&signs) } else { 0 }
        });
        spaced.chain(joined).sum()
    }
}
