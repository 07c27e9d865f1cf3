//! A position in Place, and the moves that make a new one.

use crate::{
    app::saved::SavedChallenge,
    board::{Puzzle, Square},
    solver::challenge::Difficulty,
};
use std::collections::BTreeSet;

#[derive(Clone, PartialEq)]
pub struct Position {
    /// Every queen and blocked square.
    pub puzzle: Puzzle,
    /// Those of them that are locked.
    pub given: Puzzle,
    /// The player's pencil marks, which the solver does not see.
    pub crosses: BTreeSet<Square>,
    /// The level, while the givens are those of a generated challenge.
    pub challenge: Option<Difficulty>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Queen,
    Block,
    Cross,
}

impl Position {
    pub fn new(puzzle: Puzzle, given: Puzzle) -> Self {
        Self { puzzle, given, crosses: BTreeSet::new(), challenge: None }
    }

    pub fn empty(n: usize) -> Self {
        Self::locked(Puzzle::clamped(n))
    }

    pub fn locked(puzzle: Puzzle) -> Self {
        Self::new(puzzle.clone(), puzzle)
    }

    /// Givens that `puzzle` lacks belong to another position, and are left out.
    pub fn restore(puzzle: Puzzle, saved: &SavedChallenge) -> Self {
        let is_part = |given: &Puzzle| {
            given.size() == puzzle.size()
                && given.queens().all(|queen| puzzle.has_queen(queen))
                && given.blocked().all(|square| puzzle.is_blocked(square))
        };
        let (n, given) = (
            puzzle.size().get(),
            saved.given.as_ref().and_then(|text| text.parse().ok()).filter(is_part),
        );
        let on_board = |&[row, column]: &[usize; 2]| {
            Some(Square::new(row.checked_sub(1)?, column.checked_sub(1)?))
                .filter(|_| row.max(column) <= n)
        };
        Self {
            challenge: saved.difficulty.filter(|_| given.is_some()),
            given: given.unwrap_or(Puzzle::clamped(n)),
            crosses: saved.crosses.iter().filter_map(on_board).collect(),
            puzzle,
        }
    }

    pub fn save(&self) -> SavedChallenge {
        SavedChallenge {
            given: self.has_givens().then(|| self.given.to_string()),
            crosses: self
                .crosses
                .iter()
                .map(|square| [square.row + 1, square.column + 1])
                .collect(),
            difficulty: self.challenge,
        }
    }

    pub fn n(&self) -> usize {
        self.puzzle.size().get()
    }

    pub fn has_givens(&self) -> bool {
        !self.given.is_empty()
    }

    pub fn is_given(&self, square: Square) -> bool {
        self.given.has_queen(square) || self.given.is_blocked(square)
    }

    pub fn is_attacked(&self, square: Square) -> bool {
        self.puzzle.queens().any(|queen| queen.line_to(square).is_some())
    }

    /// With only the givens.
    pub fn restarted(&self) -> Self {
        Self { challenge: self.challenge, ..Self::locked(self.given.clone()) }
    }

    /// Puts `mark` on `square`, or takes off what is there. With `is_editing`, that changes the givens.
    pub fn toggle(&mut self, square: Square, mark: Mark, is_editing: bool) {
        let (has_queen, is_blocked) =
            (self.puzzle.has_queen(square), self.puzzle.is_blocked(square));
        if self.is_given(square) && !is_editing {
            return;
        }
        let had_cross = self.crosses.remove(&square);
        let change = match mark {
            Mark::Queen if !has_queen && !is_blocked => Puzzle::fix_queen,
            Mark::Block if !is_blocked => Puzzle::block,
            Mark::Cross if !had_cross && !is_blocked => {
                self.crosses.insert(square);
                Puzzle::clear
            }
            _ => Puzzle::clear,
        };
        change(&mut self.puzzle, square).ok();
        let before = self.given.clone();
        if is_editing {
            change(&mut self.given, square).ok();
        }
        self.challenge.take_if(|_| self.given != before);
    }

    /// Returns whether the queen could move.
    pub fn move_queen(&mut self, from: Square, to: Square, is_editing: bool) -> bool {
        let is_free = !self.puzzle.has_queen(to) && !self.puzzle.is_blocked(to);
        let can_move =
            is_free && self.puzzle.has_queen(from) && (is_editing || !self.is_given(from));
        if can_move {
            let is_given = self.is_given(from);
            [from, to].into_iter().for_each(|square| self.toggle(square, Mark::Queen, is_given));
        }
        can_move
    }
}
