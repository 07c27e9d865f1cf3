//! From a BOARD argument and its marks to a puzzle.

use super::{arguments::Marks, say};
use crate::{
    board::{Puzzle, Size, SizeError},
    formats::puzzle_file,
    words::escaped_path,
};
use anyhow::{Context, Result, bail};
use std::path::Path;

/// The size that `board` states, or `None` if it names a file.
pub fn size(board: &Path) -> Result<Option<Size>> {
    match board.to_str().map(str::parse) {
        Some(Ok(size)) => Ok(Some(size)),
        Some(Err(SizeError::TooSmall)) => bail!(SizeError::TooSmall),
        Some(Err(SizeError::TooLarge)) => Ok(Some(Size::MAX)),
        _ => Ok(None),
    }
}

pub fn puzzle(board: &Path, marks: &Marks) -> Result<Puzzle> {
    let name = escaped_path(board);
    let mut puzzle = match size(board)? {
        Some(size) => Puzzle::new(size).ok().with_context(|| {
            format!("size {name} is too large: solutions are counted and numbered up to size 32 (`queens any` finds one to size 10,000,000)")
        })?,
        None if !board.exists() => bail!("'{name}' is neither a board size, such as 8, nor a file"),
        None => puzzle_file::open(board).with_context(|| format!("cannot read the puzzle {name}"))?,
    };
    for &square in &marks.blocked {
        if puzzle.has_queen(square) {
            bail!("{square} cannot be both a queen and blocked");
        }
        puzzle.block(square)?;
    }
    for &square in &marks.queens {
        if puzzle.is_blocked(square) {
            bail!("{square} cannot be both a queen and blocked");
        }
        puzzle.fix_queen(square)?;
    }
    if let Some(conflict) = puzzle.conflicts().first() {
        say(format_args!("there is no solution: {conflict}"));
    }
    Ok(puzzle)
}

pub fn require_empty(puzzle: &Puzzle) -> Result<()> {
    if !puzzle.is_empty() {
        bail!(
            "--fundamental needs an empty board: turning a board moves its fixed queens and blocked squares"
        );
    }
    Ok(())
}
