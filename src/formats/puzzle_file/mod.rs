//! Puzzle files: a size alone, a grid with an optional size above it, or a FEN.

mod error;
mod grid;
mod lines;

pub use error::{Problem, PuzzleFileError};

use super::{
    fen::{self, Item},
    file::{self, ReadError},
};
use crate::board::{Puzzle, Size, Square};
use error::at;
use grid::{TOO_MANY, TypedRow};
use lines::{Cell, is_grid_row, is_rule, is_separator, symbols};
use std::{fmt, iter::once, path::Path, str::FromStr};

const MAX_MIB: u64 = 1;

/// Why a text is not a [`Puzzle`]. It prints with the line and the column.
#[derive(Debug)]
pub struct ParsePuzzleError(pub(crate) PuzzleFileError);

/// Reads the text of a puzzle file: a size, a grid or a FEN.
///
/// ```
/// let puzzle: queens::Puzzle = ".Q..\n....\n...*\n....".parse()?;
/// assert_eq!(queens::count(&puzzle), 1);
/// assert_eq!(puzzle.to_string(), "4\n. Q . .\n. . . .\n. . . *\n. . . .\n");
/// # Ok::<(), queens::ParsePuzzleError>(())
/// ```
impl FromStr for Puzzle {
    type Err = ParsePuzzleError;

    fn from_str(text: &str) -> Result<Self, ParsePuzzleError> {
        parse(text).map_err(ParsePuzzleError)
    }
}

/// Writes the text of a puzzle file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let n = self.size().get();
        let symbol = |square| match (self.has_queen(square), self.is_blocked(square)) {
            (true, _) => "Q",
            (_, true) => "*",
            _ => ".",
        };
        writeln!(f, "{n}")?;
        (0..n).try_for_each(|row| {
            let squares: Vec<_> = (0..n).map(|column| symbol(Square::new(row, column))).collect();
            writeln!(f, "{}", squares.join(" "))
        })
    }
}

pub fn open(path: &Path) -> Result<Puzzle, PuzzleFileError> {
    match file::read(path, MAX_MIB).and_then(|bytes| file::decode(bytes, None)) {
        Ok((text, _)) => parse(&text),
        Err(ReadError::Empty) => Err(PuzzleFileError::NoPuzzle),
        Err(error) => Err(PuzzleFileError::Read(error)),
    }
}

pub fn parse(text: &str) -> Result<Puzzle, PuzzleFileError> {
    if text.len() as u64 > MAX_MIB << 20 {
        return Err(PuzzleFileError::Read(ReadError::TooLarge(MAX_MIB)));
    }
    let plain = file::normalize(text.into());
    let text = &*fen::unescape(&plain);
    match parse_lines(text) {
        // `N = 8` is the size only where nothing else gives one, since a title may name another.
        Err(PuzzleFileError::NoPuzzle) => parse_lines(&lines::bare_sizes(text)),
        result => result,
    }
}

fn parse_lines(text: &str) -> Result<Puzzle, PuzzleFileError> {
    let mut stated: Option<Puzzle> = None;
    let mut rows: Vec<TypedRow> = Vec::new();
    let (mut quoted, mut notes, mut title) = (Vec::new(), Vec::new(), None);
    let rest = file::lines(text).zip(1..).filter(|(text, _)| !text.chars().all(is_separator));
    let mut rest = rest.peekable();
    while let Some((text, line)) = rest.next() {
        let content = text.trim_matches(is_separator);
        let complete = rows.first().is_some_and(|first| rows.len() >= first.cells.len());
        // Dashes or stars are a row only where they are as wide as the grid.
        let grid_width = match (rows.first(), rest.peek()) {
            (Some(first), _) => Some(first.cells.len()),
            (None, Some((next, _))) => is_grid_row(next).then(|| symbols(next).count()),
            (None, None) => stated.as_ref().map(|puzzle| puzzle.size().get()),
        };
        let is_outside = rows.is_empty() || complete;
        let may_be_rule = is_outside && is_rule(content) || lines::is_table_rule(content);
        let begins_grid =
            rows.is_empty() && lines::begin_grid(once(text).chain(rest.clone().map(|it| it.0)));
        if may_be_rule && grid_width != Some(symbols(content).count())
            || rows.is_empty() && !quoted.is_empty() && lines::is_movetext(content)
        {
            continue;
        } else if rows.is_empty()
            && content.trim_start_matches(['-', '+']).starts_with(|c: char| c.is_ascii_digit())
            && content.chars().skip(1).all(|c| c.is_ascii_digit())
        {
            // A longer string of digits that has another beside it is a row of a matrix.
            let has_next = rest.peek().is_some_and(|it| symbols(it.0).all(|c| c.is_ascii_digit()));
            if content.len() > 2 && (stated.is_some() || has_next) {
                return Err(at(line, 1, Problem::Unread));
            } else if stated.is_some() {
                return Err(at(line, 1, Problem::SecondSize));
            }
            let size: Size = content.parse().map_err(|error| at(line, 1, Problem::Size(error)))?;
            stated = Some(Puzzle::new(size).map_err(|error| at(line, 1, Problem::Puzzle(error)))?);
        } else if let Some(position) = lines::leading_position(content) {
            rows.extend(fen_rows(text, position, line)?);
        } else if let Some(position) = fen::positions(text).find(|it| lines::is_even(it)) {
            quoted.push((text, position, line));
        } else if stated.as_ref().is_some_and(|it| lines::is_numbers(content, it.size().get())) {
            return Err(at(line, 1, Problem::Unread));
        } else if (is_grid_row(content) || begins_grid || !is_outside) && !lines::is_frame(content)
        {
            rows.push(TypedRow::parse(text, line)?);
        } else if rows.is_empty() {
            title = Some((text, line));
            notes.extend(stated.is_some().then_some((content, line)));
        }
    }
    // Where a row is missing, the title may be that row with a note behind it.
    if let Some((text, line)) = title
        && rows.first().is_some_and(|first| first.cells.len() == rows.len() + 1)
        && symbols(text).map_while(lines::cell).nth(rows.len()).is_some()
    {
        TypedRow::parse(text, line)?;
    }
    // A position inside a title or a link gives way to a grid.
    if let Some(&(text, position, line)) = quoted.first().filter(|_| rows.is_empty()) {
        if let Some(&(.., line)) = quoted.iter().find(|other| other.1 != position) {
            return Err(at(line, 1, Problem::SecondPosition));
        }
        rows = fen_rows(text, position, line)?;
    }
    grid::check_labels(&rows)?;
    let blank = grid::blank_cell(&rows);
    match (stated, rows.first()) {
        (Some(puzzle), None) => match lines::first_unread(&notes, puzzle.size().get()) {
            Some(line) => Err(at(line, 1, Problem::Unread)),
            None => Ok(puzzle),
        },
        (None, None) => Err(PuzzleFileError::NoPuzzle),
        // Rows that fill the stated size lack no square.
        (Some(puzzle), Some(_)) => fill(puzzle, &rows).map_err(|error| blank.unwrap_or(error)),
        (None, Some(first)) => {
            blank.map_or_else(|| fill(Puzzle::clamped(first.cells.len()), &rows), Err)
        }
    }
}

fn fill(mut puzzle: Puzzle, rows: &[TypedRow]) -> Result<Puzzle, PuzzleFileError> {
    let n = puzzle.size().get();
    for (row, TypedRow { line, cells, .. }) in rows.iter().enumerate() {
        let column_of = |index: usize| cells.get(index).or(cells.last()).map_or(1, |cell| cell.0);
        if cells.len() >= TOO_MANY {
            return Err(at(*line, column_of(n), Problem::TooWide));
        }
        if cells.len() != n {
            return Err(at(*line, column_of(n), Problem::Width { found: cells.len(), n }));
        }
        if row == n {
            return Err(at(*line, column_of(0), Problem::ExtraRow { n }));
        }
        for (column, &(place, cell)) in cells.iter().enumerate() {
            let set = match cell {
                Cell::Free => Puzzle::clear,
                Cell::Queen => Puzzle::fix_queen,
                Cell::Blocked => Puzzle::block,
            };
            set(&mut puzzle, Square::new(row, column))
                .map_err(|error| at(*line, place, Problem::Puzzle(error)))?;
        }
    }
    match rows.last() {
        Some(last) if rows.len() < n => {
            Err(at(last.line, 1, Problem::Height { found: rows.len(), n }))
        }
        _ => Ok(puzzle),
    }
}

pub fn is_fen(text: &str) -> bool {
    fen::positions(&fen::unescape(text)).next().is_some()
}

/// `position` is a slice of `text`.
fn fen_rows(text: &str, position: &str, line: usize) -> Result<Vec<TypedRow>, PuzzleFileError> {
    let mut rows = Vec::new();
    for items in fen::rows(position).take(TOO_MANY) {
        let mut cells = Vec::new();
        for (written, item) in items.take(TOO_MANY) {
            let column = text[..written.as_ptr().addr() - text.as_ptr().addr()].chars().count() + 1;
            match item {
                Item::Empty(run) => {
                    cells.extend(std::iter::repeat_n((column, Cell::Free), run.min(TOO_MANY)))
                }
                Item::Queen => cells.push((column, Cell::Queen)),
                Item::Other(sign) => return Err(at(line, column, Problem::OtherPiece(sign))),
            }
        }
        rows.push(TypedRow::new(line, cells));
    }
    Ok(rows)
}
