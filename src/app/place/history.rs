//! Undo and redo, as lists of positions.

use crate::board::{Puzzle, Square};

pub struct History {
    past: Vec<Puzzle>,
    present: Puzzle,
    future: Vec<Puzzle>,
}

impl History {
    pub fn new(present: Puzzle) -> Self {
        Self { past: Vec::new(), present, future: Vec::new() }
    }

    pub fn present(&self) -> &Puzzle {
        &self.present
    }

    pub fn push(&mut self, next: Puzzle) {
        if next != self.present {
            self.past.push(std::mem::replace(&mut self.present, next));
            self.future.clear();
        }
    }

    /// A slider passes through many sizes. One undo takes back all of them.
    pub fn resize(&mut self, n: usize) {
        let size = self.present.size();
        if n == size.get() {
            return;
        }
        if self.present.is_empty() && self.past.last().is_some_and(|before| before.size() != size) {
            self.undo();
        }
        self.push(Puzzle::clamped(n));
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
        let mut queens: Vec<Square> = self.present.queens().collect();
        queens.reverse();
        queens.sort_by_cached_key(|&queen| {
            self.past.iter().rev().take_while(|before| before.has_queen(queen)).count()
        });
        queens
    }
}
