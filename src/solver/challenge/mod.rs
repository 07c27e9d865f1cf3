//! Puzzles with one solution that reasoning alone can find. docs/challenges.md has the rules.

mod rules;

pub use rules::{Deduction, RowOrColumn, deduce};

use super::{Cancelled, Progress, any, random::Random};
use crate::board::{Puzzle, Size, Square};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

pub const SIZES: RangeInclusive<usize> = 6..=16;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    clap::ValueEnum,
    Serialize,
    Deserialize,
)]
pub enum Difficulty {
    /// There is always a row or column with one free square
    #[default]
    Easy,
    /// Also rule out squares that attack all the free ones of a row or column
    Medium,
    /// Also follow the forced moves after a square
    Hard,
}

impl Difficulty {
    fn easier(self) -> Option<Self> {
        match self {
            Self::Easy => None,
            Self::Medium => Some(Self::Easy),
            Self::Hard => Some(Self::Medium),
        }
    }
}

/// The same arguments give the same challenge. `n` is brought into [`SIZES`].
pub fn generate(
    n: usize,
    difficulty: Difficulty,
    seed: u64,
    progress: &Progress,
) -> Result<Puzzle, Cancelled> {
    let (n, mut random) = (n.clamp(*SIZES.start(), *SIZES.end()), Random::new(seed));
    loop {
        progress.check()?;
        let Some(solution) = any(Size::clamped(n), random.below(u32::MAX as usize) as u64) else {
            continue;
        };
        let mut givens: Vec<Square> = solution.queens().collect();
        random.shuffle(&mut givens);
        givens.truncate(n / 4);
        let is_open = |square: &Square| {
            solution.column(square.row) != square.column
                && givens.iter().all(|queen| queen.line_to(*square).is_none())
        };
        let mut blocked: Vec<_> =
            (0..n * n).map(|index| Square::new(index / n, index % n)).filter(is_open).collect();
        random.shuffle(&mut blocked);
        let with = |blocked: &[Square]| Puzzle::with_marks(n, &givens, blocked);

        // More blocked squares never hinder the rules, so a binary search finds how many are needed.
        let lengths: Vec<usize> = (0..blocked.len()).collect();
        blocked.truncate(
            lengths.partition_point(|&len| !rules::solves(&with(&blocked[..len]), difficulty)),
        );
        for index in (0..blocked.len()).rev() {
            let square = blocked.swap_remove(index);
            if !rules::solves(&with(&blocked), difficulty) {
                blocked.push(square);
            }
        }
        let puzzle = with(&blocked);
        if difficulty.easier().is_none_or(|easier| !rules::solves(&puzzle, easier)) {
            return Ok(puzzle);
        }
    }
}

/// A seed that differs from call to call.
pub fn fresh_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ())
}
