//! The rows of a puzzle's grid, as they were typed.

use super::error::{Problem, PuzzleFileError, at};
use super::lines::{Cell, cell, is_separator, signs};
use crate::board::Puzzle;
use regex::regex;

/// A row of this many squares is refused without reading the rest of it.
pub const TOO_MANY: usize = Puzzle::MAX_SIZE + 1;

/// Its places are columns of its line.
#[derive(Default)]
pub struct TypedRow {
    pub line: usize,
    pub cells: Vec<(usize, Cell)>,
    /// The first sign of what may be a label, at either end.
    labels: [Option<(usize, char)>; 2],
    /// The first cell of a table that has nothing in it.
    blank: Option<usize>,
}

impl TypedRow {
    pub fn new(line: usize, cells: Vec<(usize, Cell)>) -> Self {
        Self { line, cells, ..Self::default() }
    }

    pub fn parse(text: &str, line: usize) -> Result<Self, PuzzleFileError> {
        let column = |byte| text[..byte].chars().count() + 1;
        let start = text.len() - text.trim_start_matches(is_separator).len();
        let content = text.trim_matches(is_separator);
        let before = regex!(r"^([0-9]{1,2}|[a-pA-P])([:)、]|\. )?").find(content);
        let from = before.map_or(0, |it| it.end());
        let after = regex!("([0-9]{1,2}|[a-pA-P])$").find_at(content, from);
        let squares = &content[from..after.map_or(content.len(), |it| it.start())];
        let first = column(start + from);
        let read = |(index, sign)| {
            let cell = cell(sign).ok_or(at(line, first + index, Problem::NoSquare(sign)))?;
            Ok((first + index, cell))
        };
        let blank = regex!(r"^ *[,;\t]|[,;\t|│┃║] *[,;\t|│┃║]|[,;\t] *$").find(text);
        Ok(Self {
            line,
            cells: signs(squares)
                .take(TOO_MANY)
                .map(read)
                .collect::<Result<_, PuzzleFileError>>()?,
            labels: [before, after]
                .map(|it| Some((column(start + it?.start()), it?.as_str().chars().next()?))),
            blank: blank.map(|it| column(it.start())),
        })
    }
}

/// A sign at the end of a row is a label if every row has one there, and otherwise a slip.
pub fn check_labels(rows: &[TypedRow]) -> Result<(), PuzzleFileError> {
    let has_labels =
        |&end: &usize| rows.len() > 1 && rows.iter().all(|it| it.labels[end].is_some());
    let slips = (0..2).filter(|end| !has_labels(end));
    let slips = slips.flat_map(|end| rows.iter().find_map(|it| Some((it.line, it.labels[end]?))));
    slips
        .min()
        .map_or(Ok(()), |(line, (column, sign))| Err(at(line, column, Problem::NoSquare(sign))))
}

/// Where no square is drawn as free, blank cells stand for them. They are not read, since a
/// spreadsheet leaves out its last empty rows and columns.
pub fn blank_cell(rows: &[TypedRow]) -> Option<PuzzleFileError> {
    let has_free = rows.iter().flat_map(|row| &row.cells).any(|cell| cell.1 == Cell::Free);
    let blank = rows.iter().find_map(|row| Some(at(row.line, row.blank?, Problem::BlankCell)));
    blank.filter(|_| !has_free)
}
