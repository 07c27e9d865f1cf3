//! Undo and redo, as lists of positions.

use super::position::Position;
use crate::board::Square;

pub struct History {
    past: Vec<Position>,
    present: Position,
    future: Vec<Position>,
}

impl History {
    pub fn new(present: Position) -> Self {
        Self { past: Vec::new(), present, future: Vec::new() }
    }

    pub fn present(&self) -> &Position {
        &self.present
    }

    pub fn push(&mut self, next: Position) {
        if next != self.present {
            self.past.push(std::mem::replace(&mut self.present, next));
            self.future.clear();
        }
    }

    /// A slider passes through many sizes. One undo takes back all of them.
    pub fn resize(&mut self, n: usize) {
        let size = self.present.n();
        if n == size {
            return;
        }
        if self.present == Position::empty(size)
            && self.past.last().is_some_and(|before| before.n() != size)
        {
            self.undo();
        }
        self.push(Position::empty(n));
        self.future.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.future
            .extend(self.past.pop().map(|before| std::mem::replace(&mut self.present, before)));
    }

    pub fn redo(&mut self) {
        self.past
            .extend(self.future.pop().map(|after| std::mem::replace(&mut self.present, after)));
    }

    pub fn queens_latest_first(&self) -> Vec<Square> {
        let mut queens: Vec<Square> = self.present.puzzle.queens().collect();
        queens.reverse();
        queens.sort_by_cached_key(|&queen| {
            self.past.iter().rev().take_while(|before| before.puzzle.has_queen(queen)).count()
        });
        queens
    }
}
