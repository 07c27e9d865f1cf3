//! Puzzle files: a size alone, a grid with an optional size above it, or a FEN.

use super::file::{self, ReadError};
use crate::{
    board::{Puzzle, Size, Square},
    words::{counted, escaped},
};
use std::path::Path;

const MAX_MIB: u64 = 1;
/// The line that `Puzzle::MAX_SIZE` makes too long is reported without reading all of it.
const TOO_MANY: usize = Puzzle::MAX_SIZE + 1;

#[derive(Debug, thiserror::Error)]
pub enum PuzzleFileError {
    #[error("line {line}, column {column}: {problem}")]
    At { line: usize, column: usize, problem: String },
    #[error(
        "it holds no puzzle: write a size, or a grid with Q for a queen, * for a blocked square and . for a free one"
    )]
    NoPuzzle,
    #[error(transparent)]
    Read(#[from] ReadError),
}

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Free,
    Queen,
    Blocked,
}

/// A row's line, and its cells, each with its column in that line.
struct Row {
    line: usize,
    cells: Vec<(usize, Cell)>,
}

pub fn open(path: &Path) -> Result<Puzzle, PuzzleFileError> {
    match file::decode(&file::read(path, MAX_MIB)?) {
        Err(ReadError::Empty) => Err(PuzzleFileError::NoPuzzle),
        text => parse(&text?),
    }
}

pub fn parse(text: &str) -> Result<Puzzle, PuzzleFileError> {
    if text.len() as u64 > MAX_MIB << 20 {
        return Err(ReadError::TooLarge(MAX_MIB).into());
    }
    let text = &*file::narrowed(text.into());
    let mut stated: Option<Puzzle> = None;
    let mut rows: Vec<Row> = Vec::new();
    let lines = file::lines(text).zip(1..).filter(|(text, _)| !text.chars().all(is_separator));
    let mut lines = lines.peekable();
    while let Some((text, line)) = lines.next() {
        let content = text.trim_matches(is_separator);
        let complete = rows.first().is_some_and(|first| rows.len() >= first.cells.len());
        // Dashes or stars are a row only where they are as wide as the grid.
        let grid_width = match (rows.first(), lines.peek()) {
            (Some(first), _) => Some(first.cells.len()),
            (None, Some((next, _))) => is_grid_row(next).then(|| symbols(next).count()),
            (None, None) => stated.as_ref().map(|puzzle| puzzle.size().get()),
        };
        if (rows.is_empty() || complete) && is_rule(content) && grid_width != Some(content.len()) {
            continue;
        } else if rows.is_empty()
            && content.trim_start_matches(['-', '+']).starts_with(|c: char| c.is_ascii_digit())
            && content.chars().skip(1).all(|c| c.is_ascii_digit())
        {
            if stated.is_some() {
                return Err(at(line, 1, "a second size; a file holds one puzzle"));
            }
            let size: Size = content.parse().map_err(|error| at(line, 1, error))?;
            stated = Some(Puzzle::new(size).map_err(|error| at(line, 1, error))?);
        } else if is_fen(content) {
            rows.extend(fen_rows(text, line)?);
        } else if is_grid_row(content) || !(rows.is_empty() || complete) {
            rows.push(grid_row(text, line)?);
        }
    }
    match (stated, rows.first()) {
        (Some(puzzle), None) => Ok(puzzle),
        (None, None) => Err(PuzzleFileError::NoPuzzle),
        (stated, Some(first)) => fill(stated.unwrap_or(Puzzle::clamped(first.cells.len())), &rows),
    }
}

/// The text that [`parse`] reads back as `puzzle`.
pub fn write(puzzle: &Puzzle) -> String {
    let n = puzzle.size().get();
    let symbol = |square| match (puzzle.has_queen(square), puzzle.is_blocked(square)) {
        (true, _) => "Q",
        (_, true) => "*",
        _ => ".",
    };
    let row = |row| {
        (0..n).map(|column| symbol(Square::new(row, column))).collect::<Vec<_>>().join(" ") + "\n"
    };
    format!("{n}\n") + &(0..n).map(row).collect::<String>()
}

fn fill(mut puzzle: Puzzle, rows: &[Row]) -> Result<Puzzle, PuzzleFileError> {
    let n = puzzle.size().get();
    for (row, Row { line, cells }) in rows.iter().enumerate() {
        let column_of = |index: usize| cells.get(index).or(cells.last()).map_or(1, |cell| cell.0);
        if cells.len() >= TOO_MANY {
            return Err(at(*line, column_of(n), "a puzzle has at most 32 squares in a row"));
        }
        if cells.len() != n {
            let has = counted(cells.len() as u64, "square");
            return Err(at(
                *line,
                column_of(n),
                format!("this row has {has}, but the board is {n} wide"),
            ));
        }
        if row == n {
            return Err(at(
                *line,
                column_of(0),
                format!("a row too many for a board that is {n} wide"),
            ));
        }
        for (column, &(place, cell)) in cells.iter().enumerate() {
            let set = match cell {
                Cell::Free => Puzzle::clear,
                Cell::Queen => Puzzle::fix_queen,
                Cell::Blocked => Puzzle::block,
            };
            set(&mut puzzle, Square::new(row, column)).map_err(|error| at(*line, place, error))?;
        }
    }
    match rows.last() {
        Some(last) if rows.len() < n => {
            let has = counted(rows.len() as u64, "row");
            Err(at(last.line, 1, format!("the grid ends after {has}, but the board is {n} wide")))
        }
        _ => Ok(puzzle),
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;|\"'[]\u{feff}\u{1a}".contains(character)
}

fn cell(character: char) -> Option<Cell> {
    match character {
        'Q' | 'q' | '♛' | '♕' => Some(Cell::Queen),
        '*' | '#' | 'x' | 'X' => Some(Cell::Blocked),
        '.' | '-' | '_' | '·' => Some(Cell::Free),
        _ => None,
    }
}

fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&character| !is_separator(character))
}

fn is_rule(content: &str) -> bool {
    content.len() >= 3 && "-_*#".chars().any(|sign| content.chars().all(|c| c == sign))
}

/// Titles and notes are mostly other characters; a row with a slip in it is still mostly squares.
fn is_grid_row(content: &str) -> bool {
    let has_word = content
        .split(|c: char| !c.is_alphabetic())
        .any(|word| word.chars().filter(|&c| cell(c).is_none()).count() >= 3);
    !has_word && 2 * symbols(content).filter_map(cell).count() > symbols(content).count()
}

fn grid_row(text: &str, line: usize) -> Result<Row, PuzzleFileError> {
    let symbols = text.chars().zip(1..).filter(|&(character, _)| !is_separator(character));
    let read = |(character, column): (char, usize)| {
        let advice = "write Q for a queen, * for a blocked square or . for a free one";
        let unknown = || {
            at(
                line,
                column,
                format!("'{}' is not a square: {advice}", escaped(&character.to_string())),
            )
        };
        Ok((column, cell(character).ok_or_else(unknown)?))
    };
    Ok(Row {
        line,
        cells: symbols.take(TOO_MANY).map(read).collect::<Result<_, PuzzleFileError>>()?,
    })
}

pub fn is_fen(content: &str) -> bool {
    let board = content.split(is_separator).next().unwrap_or_default();
    let rows = board.split('/').count();
    let has_queen = board.contains(['Q', 'q']) && board.contains(|c: char| c.is_ascii_digit());
    // A date has three parts and no queen.
    rows >= 2
        && board.chars().all(|c| c == '/' || c.is_ascii_alphanumeric())
        && (has_queen
            || rows >= 4 && board.contains(|c: char| c.is_ascii_digit())
            || board.split('/').all(|row| row.parse() == Ok(rows)))
}

fn fen_rows(text: &str, line: usize) -> Result<Vec<Row>, PuzzleFileError> {
    let board = text.chars().zip(1..).skip_while(|&(character, _)| is_separator(character));
    let board: Vec<_> = board.take_while(|&(character, _)| !is_separator(character)).collect();
    let read = |row: &[(char, usize)]| {
        let mut cells = Vec::new();
        for run in row.chunk_by(|a, b| a.0.is_ascii_digit() && b.0.is_ascii_digit()) {
            let (first, column) = run[0];
            let digits = run.iter().filter_map(|(digit, _)| digit.to_digit(10));
            match digits.reduce(|gap, digit| (gap * 10 + digit).min(TOO_MANY as u32)) {
                Some(gap) => cells.extend(std::iter::repeat_n((column, Cell::Free), gap as usize)),
                None if cell(first) == Some(Cell::Queen) => cells.push((column, Cell::Queen)),
                None => {
                    return Err(at(
                        line,
                        column,
                        format!("'{first}' is a piece other than a queen"),
                    ));
                }
            }
        }
        Ok(Row { line, cells })
    };
    board.split(|&(character, _)| character == '/').take(TOO_MANY).map(read).collect()
}

fn at(line: usize, column: usize, problem: impl ToString) -> PuzzleFileError {
    PuzzleFileError::At { line, column, problem: problem.to_string() }
}
