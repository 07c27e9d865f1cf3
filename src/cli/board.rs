//! From a BOARD argument and its marks to a puzzle.

use super::{arguments::Marks, say};
use crate::{
    board::{Puzzle, Size, SizeError},
    formats::puzzle_file,
    messages::{names, puzzle_error, size_error, tr},
    words::escaped_path,
};
use anyhow::{Context, Result, anyhow, bail};
use std::path::Path;

/// The size that `board` states, or `None` if it names a file.
pub fn size(board: &Path) -> Result<Option<Size>> {
    match board.to_str().map(str::parse) {
        Some(Ok(size)) => Ok(Some(size)),
        Some(Err(SizeError::TooSmall)) => bail!(size_error(SizeError::TooSmall)),
        Some(Err(SizeError::TooLarge)) => Ok(Some(Size::MAX)),
        _ => Ok(None),
    }
}

pub fn puzzle(board: &Path, marks: &Marks) -> Result<Puzzle> {
    let name = escaped_path(board);
    let mut puzzle = match size(board)? {
        Some(size) => Puzzle::new(size).ok().with_context(|| tr!("cli-size-limit", size = name))?,
        None if !board.exists() => bail!(tr!("cli-no-board", name = name)),
        None => {
            puzzle_file::open(board).with_context(|| tr!("cli-cannot-read-puzzle", name = name))?
        }
    };
    let n = puzzle.size().get();
    let blocked = marks.blocked.iter().map(|square| (square, true));
    for (&square, blocks) in blocked.chain(marks.queens.iter().map(|square| (square, false))) {
        if if blocks { puzzle.has_queen(square) } else { puzzle.is_blocked(square) } {
            bail!(tr!("cli-queen-and-blocked", square = names::square(square, n)));
        }
        let marked = if blocks { puzzle.block(square) } else { puzzle.fix_queen(square) };
        marked.map_err(|error| anyhow!(puzzle_error(error)))?;
    }
    if let Some(&conflict) = puzzle.conflicts().first() {
        say(tr!("cli-conflict", conflict = names::conflict(conflict, n)));
    } else if let Some(row) = puzzle.blocked_row() {
        say(tr!("puzzle-blocked-row", row = names::row(row, n)));
    }
    Ok(puzzle)
}

pub fn require_empty(puzzle: &Puzzle) -> Result<()> {
    if !puzzle.is_empty() {
        bail!(tr!("cli-fundamental-needs-empty"));
    }
    Ok(())
}
