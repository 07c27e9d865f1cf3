//! The second shape: a grid of two signs, a row to a line, or a FEN.

use super::{
    board::{Board, Body, Damage},
    cells::{self, Margins, Signs},
    pieces::Text,
};
use crate::board::Square;

pub const RULE_SIGNS: [&str; 6] = ["-", "=", "*", "#", "_", "~"];

/// How one file draws its grids.
#[derive(Clone, Debug)]
pub struct GridStyle<'a> {
    pub signs: Signs<'a>,
    pub margins: Margins,
    /// How many rules or blank lines stand between two rows of one board.
    pub row_gap: usize,
}

#[derive(Clone)]
pub struct Row {
    line: u32,
    last_line: u32,
    queens: Vec<usize>,
    width: usize,
    stray: Option<String>,
    /// One sign all along, of those that rules are drawn with.
    may_be_rule: bool,
}

impl Row {
    pub fn at(self, Text { line, last_line, .. }: Text) -> Self {
        Self { line, last_line, ..self }
    }
}

impl GridStyle<'_> {
    /// `cells` as a row, if most of them are this file's signs.
    pub fn row(&self, cells: &[&str], n: usize) -> Option<Row> {
        let cells = cells::within(cells, self.margins).unwrap_or(cells);
        let (mut queens, mut strays) = (Vec::new(), Vec::new());
        for (column, &cell) in cells.iter().enumerate() {
            if self.signs.is_queen(cell) {
                queens.push(column);
            } else if !self.signs.is_known(cell) {
                strays.push(cell);
            }
        }
        let is_uniform = cells.iter().all(|cell| *cell == cells[0]);
        let is_caption = 2 * strays.len() >= cells.len()
            || cells.len() != n
                && (queens.is_empty() || is_uniform || strays.iter().any(|stray| stray.len() > 3));
        (!is_caption).then(|| Row {
            line: 0,
            last_line: 0,
            queens,
            width: cells.len(),
            stray: strays.first().map(|&stray| stray.into()),
            may_be_rule: is_uniform && RULE_SIGNS.contains(&cells[0]),
        })
    }
}

/// Collects rows into boards.
pub struct Grids {
    n: usize,
    row_gap: usize,
    rows: Vec<Row>,
    /// Rules and blank lines since the latest row.
    gap: usize,
    /// Where a wider gap than usual came among the rows, while they may still make one board.
    split: Option<usize>,
}

impl Grids {
    pub fn new(n: usize, style: &GridStyle) -> Self {
        Self { n, row_gap: style.row_gap, rows: Vec::new(), gap: 0, split: None }
    }

    pub fn gap(&mut self) {
        self.gap += 1;
    }

    pub fn row(&mut self, row: Row, found: &mut impl FnMut(Board)) {
        let is_apart = std::mem::take(&mut self.gap) > self.row_gap;
        let rule_came_first = self.rows.first().is_some_and(|first| first.may_be_rule)
            && self.split.is_none()
            && (self.rows.len() == 1 && is_apart
                || self.rows.len() == self.n
                    && !is_apart
                    && self.rows[1..].iter().chain([&row]).all(|row| !row.may_be_rule));
        if rule_came_first {
            self.rows.remove(0);
        }
        // A stray blank line inside a board is forgiven only if the two parts make it exactly.
        if let Some(split) = self.split
            && (self.rows.len() == self.n) != is_apart
        {
            self.emit(split, found);
        }
        if self.rows.len() == self.n {
            self.emit(self.n, found);
        } else if is_apart && !self.rows.is_empty() {
            self.split = Some(self.rows.len());
        }
        self.rows.push(row);
    }

    /// Ends the board, at a caption or at anything else that cannot stand inside one.
    pub fn end(&mut self, found: &mut impl FnMut(Board)) {
        if let Some(split) = self.split.filter(|_| self.rows.len() < self.n) {
            self.emit(split, found);
        }
        self.emit(self.rows.len(), found);
    }

    fn emit(&mut self, count: usize, found: &mut impl FnMut(Board)) {
        let (n, rows) = (self.n, &self.rows[..count]);
        if let (Some(first), Some(last)) = (rows.first(), rows.last())
            && !(count == 1 && first.may_be_rule)
        {
            found(Board { lines: first.line..last.last_line + 1, body: read(rows, n) });
        }
        self.rows.drain(..count);
        self.split = None;
    }
}

fn read(rows: &[Row], n: usize) -> Body {
    let numbered = || rows.iter().enumerate();
    let queens = numbered()
        .flat_map(|(i, row)| row.queens.iter().map(move |&column| Square::new(i, column)));
    let damage = numbered().find_map(|(i, row)| match &row.stray {
        Some(stray) => Some(Damage::unreadable(i, stray)),
        None => (row.width != n).then_some(Damage::Width(i, row.width)),
    });
    let damage = damage.or((rows.len() != n).then_some(Damage::Count(rows.len(), "row")));
    Body::new(n, queens.collect(), damage)
}

/// The board part of a FEN in `text`.
pub fn find_fen(text: &str) -> Option<&str> {
    if !text.contains('/') {
        return None;
    }
    text.split(|c: char| c.is_whitespace() || ",;:\"'[]".contains(c)).find(|word| {
        let rows = word.split('/').count();
        let fitting =
            word.bytes().filter(|byte| byte.is_ascii_digit() || b"/Qq".contains(byte)).count();
        let is_empty_board = word.split('/').all(|row| row.parse() == Ok(rows));
        rows >= 3 && 4 * fitting >= 3 * word.len() && (word.contains(['Q', 'q']) || is_empty_board)
    })
}

pub fn read_fen(fen: &str, n: usize) -> Body {
    let row = |text: &str| {
        let (mut queens, mut width, mut stray) = (Vec::new(), 0_usize, None);
        for run in text.split_inclusive(|c: char| !c.is_ascii_digit()) {
            let piece = run.trim_start_matches(|c: char| c.is_ascii_digit());
            let gap = &run[..run.len() - piece.len()];
            width = width.saturating_add(if gap.is_empty() {
                0
            } else {
                gap.parse().unwrap_or(usize::MAX)
            });
            match piece {
                "" => continue,
                "Q" | "q" => queens.push(width),
                other => stray = Some(other.into()),
            }
            width = width.saturating_add(1);
        }
        Row { line: 0, last_line: 0, queens, width, stray, may_be_rule: false }
    };
    match fen.split('/').count() {
        rows if rows > n => Body::new(n, Vec::new(), Some(Damage::Count(rows, "row"))),
        _ => read(&fen.split('/').map(row).collect::<Vec<_>>(), n),
    }
}
