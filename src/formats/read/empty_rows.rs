//! Grids with no queen, in signs or on lines that the file's other boards do not have.

use super::{
    cells::Signs,
    grid::RULE_SIGNS,
    layout::Layout,
    pieces::{Setting, Text},
    survey::{Shape, is_rule},
};

pub struct EmptyRows<'a> {
    layout: &'a Layout<'a>,
    usual: Signs<'static>,
    /// The rows so far, and the piece that holds the first.
    open: Option<(usize, Text<'a>)>,
}

impl<'a> EmptyRows<'a> {
    pub fn new(layout: &'a Layout<'a>) -> Self {
        Self { layout, usual: Signs::usual(true), open: None }
    }

    /// Takes a piece that no reader took, cut into `cells`. One empty row may as well be a rule, so
    /// only a whole board of them counts. Returns its first and its last piece.
    pub fn add(&mut self, piece: Text<'a>, cells: &[&str]) -> Option<[Text<'a>; 2]> {
        let added = self.rows_in(cells);
        if added == 0 {
            if piece.setting != Setting::Beside && !is_rule(piece.text) {
                self.forget();
            }
            return None;
        }
        self.open.get_or_insert((0, piece)).0 += added;
        self.open.take_if(|(rows, _)| *rows >= self.layout.n).map(|(_, first)| [first, piece])
    }

    pub fn forget(&mut self) {
        self.open = None;
    }

    fn rows_in(&self, cells: &[&str]) -> usize {
        let n = self.layout.n;
        let rows_of = |run: &[&str]| {
            let signs: Vec<&str> = run[0].matches(|_| true).take(n + 1).collect();
            if signs.len() == n && signs.iter().all(|sign| *sign == signs[0]) {
                if self.fills_rows(signs[0]) { run.len() } else { 0 }
            } else {
                usize::from(run.len() == n && !self.usual.is_queen(run[0]))
            }
        };
        if n >= 4 { cells.chunk_by(|a, b| a == b).map(rows_of).sum() } else { 0 }
    }

    /// `.... ....` is two rows, but `---- ----` underlines two headings, unless grids are of dashes.
    fn fills_rows(&self, sign: &str) -> bool {
        let is_own = self.layout.shape == Shape::Grid && self.layout.grid.signs.is_known(sign);
        !self.usual.is_queen(sign) && (is_own || !RULE_SIGNS.contains(&sign))
    }
}
