//! The three rules of reasoning, which grade challenges and give hints their reasons.

use super::Difficulty;
use crate::{
    board::{Puzzle, Square, set_bits},
    solver::{complete::Position, rows::Rows},
};

/// Each needs exactly one queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowOrColumn {
    Row(usize),
    Column(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deduction {
    /// `line` has one free square, so its queen stands there.
    OnlySquare { line: RowOrColumn, square: Square },
    /// A queen on `square`, and then the `forced` ones, would attack all that is `free` in `line`.
    RuledOut { line: RowOrColumn, square: Square, forced: Vec<Square>, free: Vec<Square> },
}

impl RowOrColumn {
    pub fn squares(self, n: usize) -> impl Iterator<Item = Square> {
        (0..n).map(move |index| match self {
            Self::Row(row) => Square::new(row, index),
            Self::Column(column) => Square::new(index, column),
        })
    }
}

impl Position {
    /// An open line with no free square, and one with a single free square.
    fn scarce_lines(&self) -> [Option<RowOrColumn>; 2] {
        let (mut once, mut twice, mut rows) = (0, 0, [None; 2]);
        for row in set_bits(self.rows) {
            let free = self.free[row];
            (once, twice) = (once | free, twice | once & free);
            if free & free.wrapping_sub(1) == 0 {
                rows[usize::from(free != 0)].get_or_insert(RowOrColumn::Row(row));
            }
        }
        let column = |mask: u32| set_bits(mask & self.columns).next().map(RowOrColumn::Column);
        [rows[0].or(column(!once)), rows[1].or(column(once & !twice))]
    }

    fn free_squares(&self) -> impl Iterator<Item = Square> + '_ {
        set_bits(self.rows)
            .flat_map(|row| set_bits(self.free[row]).map(move |column| Square::new(row, column)))
    }

    fn free_in(&self, line: RowOrColumn) -> impl Iterator<Item = Square> + '_ {
        let (rows, columns) = match line {
            RowOrColumn::Row(row) => (1 << row, u32::MAX),
            RowOrColumn::Column(column) => (self.rows, 1 << column),
        };
        set_bits(rows).flat_map(move |row| {
            set_bits(self.free[row] & columns).map(move |column| Square::new(row, column))
        })
    }

    /// The line that a queen on `square` leaves without a free square. If it `follows` forced
    /// moves, each is passed to `forced`.
    fn refute(
        &self,
        square: Square,
        follows: bool,
        mut forced: impl FnMut(Square),
    ) -> Option<RowOrColumn> {
        let mut position = self.with_queen(square);
        loop {
            let [empty, single] = position.scarce_lines();
            if empty.is_some() || !follows {
                return empty;
            }
            let queen = position.free_in(single?).next()?;
            forced(queen);
            position = position.with_queen(queen);
        }
    }
}

/// Whether the rules up to `difficulty` fill the board.
pub fn solves(puzzle: &Puzzle, difficulty: Difficulty) -> bool {
    let mut position = Position::of_open_rows(&Rows::as_given(puzzle));
    while position.rows != 0 {
        let [empty, single] = position.scarce_lines();
        if let Some(queen) =
            single.filter(|_| empty.is_none()).and_then(|line| position.free_in(line).next())
        {
            position = position.with_queen(queen);
            continue;
        }
        let before = position;
        for square in before.free_squares().filter(|_| difficulty > Difficulty::Easy) {
            if position.refute(square, difficulty == Difficulty::Hard, |_| {}).is_some() {
                position.free[square.row] &= !(1 << square.column);
            }
        }
        if empty.is_some() || position.free == before.free {
            return false;
        }
    }
    true
}

/// The simplest next step in a position that has a solution.
pub fn deduce(puzzle: &Puzzle) -> Option<Deduction> {
    let position = Position::of_open_rows(&Rows::as_given(puzzle));
    if let [None, Some(line)] = position.scarce_lines() {
        return Some(Deduction::OnlySquare { line, square: position.free_in(line).next()? });
    }
    let refutations = position.free_squares().filter_map(|square| {
        let mut forced = Vec::new();
        let line = position.refute(square, true, |queen| forced.push(queen))?;
        // Ruling out a square helps most where its row or column has few left.
        let left = [RowOrColumn::Row(square.row), RowOrColumn::Column(square.column)]
            .map(|own| position.free_in(own).count());
        let merit = (!forced.is_empty(), forced.len() + 2 * left[0].min(left[1]));
        Some((
            merit,
            Deduction::RuledOut { line, square, forced, free: position.free_in(line).collect() },
        ))
    });
    refutations.min_by_key(|(merit, _)| *merit).map(|(_, deduction)| deduction)
}
