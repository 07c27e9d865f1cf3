//! Judging a list of boards against the true solutions.

mod pattern;
mod report;

pub use pattern::Pattern;

use crate::{
    board::{Conflict, Placement, Puzzle, Size},
    formats::{
        file::{self, ReadError},
        read::{self, Body, Reading, Unreadable},
    },
    solver::{self, Cancelled, Catalog, Part, Progress, Sequence},
};
use std::collections::{HashMap, hash_map::Entry};

/// Above this size the true total would take too long to count for each check.
pub const MAX_COUNTED_SIZE: usize = 18;
/// How many of the missing solutions are looked up.
pub const MAX_MISSING_LISTED: usize = 10_000;

#[derive(Debug, thiserror::Error)]
pub enum CheckError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Correct,
    Invalid,
    /// The same as the board with this index.
    Repeat(u32),
}

#[derive(Debug)]
pub struct Judgement {
    pub reading: Reading,
    /// One for each board.
    pub verdicts: Vec<Verdict>,
    /// How many boards are correct, which counts no repeat.
    pub correct: u64,
    pub total: Option<u64>,
    /// The first solutions that the file lacks, each with its index among all.
    pub first_missing: Vec<(u64, Placement)>,
    /// The index among all solutions of a file's only board.
    pub rank: Option<u64>,
    pub pattern: Option<Pattern>,
}

pub fn check(
    bytes: &[u8],
    size: Option<Size>,
    progress: &Progress,
) -> Result<Judgement, CheckError> {
    let reading = read::read(&file::decode(bytes)?, size, progress)?;
    Ok(Judgement::of(reading, progress)?)
}

impl Judgement {
    fn of(reading: Reading, progress: &Progress) -> Result<Self, Cancelled> {
        let mut seen: HashMap<&Placement, u32> = HashMap::new();
        let mut verdicts = Vec::with_capacity(reading.boards.len());
        for (board, index) in reading.boards.iter().zip(0..) {
            let solution = board.body.placement().filter(|board| board.is_solution());
            verdicts.push(match solution.map(|solution| seen.entry(solution)) {
                None => Verdict::Invalid,
                Some(Entry::Occupied(first)) => Verdict::Repeat(*first.get()),
                Some(Entry::Vacant(slot)) => {
                    slot.insert(index);
                    Verdict::Correct
                }
            });
        }
        let correct = seen.len() as u64;
        let (mut total, mut rank, mut first_missing) = (None, None, Vec::new());
        if reading.size.get() <= MAX_COUNTED_SIZE {
            let puzzle = Puzzle::clamped(reading.size.get());
            let count = match (seen.keys().next(), &verdicts[..]) {
                (Some(only), [_]) => {
                    let catalog = Catalog::with_progress(&puzzle, progress)?;
                    rank = catalog.rank_with_progress(only, progress)?;
                    catalog.len()
                }
                _ => solver::count_part(&puzzle, Part::WHOLE, progress)?,
            };
            let wanted = MAX_MISSING_LISTED.min((count - correct) as usize);
            let (mut solutions, mut index) = (Sequence::new(&puzzle, 0, progress)?, 0);
            while first_missing.len() < wanted
                && let Some(solution) = solutions.next(progress)?
            {
                first_missing.extend((!seen.contains_key(&solution)).then_some((index, solution)));
                index += 1;
            }
            total = Some(count);
        }
        let pattern = Pattern::find(&reading, &verdicts, &seen, total);
        Ok(Self { reading, verdicts, correct, total, first_missing, rank, pattern })
    }

    pub fn missing(&self) -> Option<u64> {
        self.total.map(|total| total - self.correct)
    }

    /// `None` where there is no stated total, or no true one to hold it against.
    pub fn total_is_right(&self) -> Option<bool> {
        Some(self.reading.stated_total? == self.total?)
    }

    /// With `all`, every solution is required. No file can hold all those of an uncounted size.
    pub fn has_fault(&self, all: bool) -> bool {
        self.correct != self.verdicts.len() as u64
            || self.total_is_right() == Some(false)
            || all && self.missing() != Some(0)
    }

    /// What is wrong with the board at `index`, as a clause.
    pub fn reason(&self, index: usize) -> Option<String> {
        let n = self.reading.size.get();
        match (self.verdicts[index], &self.reading.boards[index].body) {
            (Verdict::Correct, _) => None,
            (Verdict::Repeat(first), _) => Some(format!("it repeats board {}", first + 1)),
            (Verdict::Invalid, Body::Damaged(damaged)) => Some(damaged.0.describe(n)),
            (Verdict::Invalid, Body::Whole(board)) => {
                let Conflict { queens: [first, second], line } =
                    Conflict::among(n, board.queens()).next()?;
                Some(format!(
                    "the queens in rows {} and {} share a {}",
                    first.row + 1,
                    second.row + 1,
                    line.name()
                ))
            }
        }
    }
}
