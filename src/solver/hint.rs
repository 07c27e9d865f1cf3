//! The next move for someone who places queens by hand.

use super::{Cancelled, Progress, complete};
use crate::board::{Puzzle, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The position stays solvable with a queen here.
    Add(Square),
    /// The position is solvable without this queen.
    TakeBack(Square),
    /// No single queen is to blame, but this one is among those that must go.
    TakeBackSeveral(Square),
    /// There is no solution even with no queen on the board.
    Hopeless,
    Solved,
}

/// `suspects` are the puzzle's queens, in the order in which to blame them.
pub fn hint(puzzle: &Puzzle, suspects: &[Square], progress: &Progress) -> Result<Hint, Cancelled> {
    if let Some(solution) = complete(puzzle, progress)? {
        let open = solution.queens().find(|&queen| !puzzle.has_queen(queen));
        return Ok(open.map_or(Hint::Solved, Hint::Add));
    }
    let solvable_without = |queens: &[Square]| {
        let mut rest = puzzle.clone();
        for &queen in queens {
            rest.clear(queen).ok();
        }
        Ok(complete(&rest, progress)?.is_some())
    };
    for &queen in suspects {
        if solvable_without(&[queen])? {
            return Ok(Hint::TakeBack(queen));
        }
    }
    // Find the first queen whose placement made the position unsolvable.
    for last in 1..suspects.len() {
        if solvable_without(&suspects[..=last])? {
            return Ok(Hint::TakeBackSeveral(suspects[last]));
        }
    }
    Ok(Hint::Hopeless)
}
