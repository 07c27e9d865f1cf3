//! Solutions in order from any number on, reached by whichever way is quicker.

use super::{
    Cancelled, Progress, TallyStore,
    index::Index,
    join,
    rows::Rows,
    stream::{FundamentalStream, Stream},
};
use crate::board::{Placement, Puzzle, Size};

/// A source of solutions in lexicographic order, in constant memory.
pub struct Sequence(Source);

enum Source {
    All(Box<Stream>),
    Fundamental(Box<FundamentalStream>),
    Finished,
}

impl Sequence {
    /// The solutions of `puzzle`, leaving out the first `skip`.
    pub fn new(puzzle: &Puzzle, skip: u64, progress: &Progress) -> Result<Self, Cancelled> {
        Self::with_store(puzzle, skip, None, progress)
    }

    /// Takes an index from `store`, and leaves a slow one there.
    pub fn with_store(
        puzzle: &Puzzle,
        skip: u64,
        store: Option<&dyn TallyStore>,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let rows = Rows::of(puzzle);
        if rows.has_row_without_free_square() {
            return Ok(Self(Source::Finished));
        }
        // An index costs about as much as walking past this many solutions.
        let break_even = 7_u64.pow(rows.open_row_count().clamp(15, 22) as u32 - 11);
        let is_kept = || {
            skip > 0
                && store.and_then(|store| store.load(puzzle)).is_some_and(|kept| kept.is_whole())
        };
        if (!join::applies(&rows) || skip <= break_even) && !is_kept() {
            return Self(Source::All(Box::new(Stream::new(&rows)))).skipping(skip, progress);
        }
        match Index::new(&rows, store.zip(Some(puzzle)), progress)?.get(skip, progress)? {
            Some(start) => Self::starting_at(puzzle, &start, progress),
            None => Ok(Self(Source::Finished)),
        }
    }

    /// The solutions of `puzzle` from `start` on, which must be one of them.
    pub fn starting_at(
        puzzle: &Puzzle,
        start: &Placement,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let stream = Stream::starting_at(&Rows::of(puzzle), start, progress)?;
        Ok(Self(Source::All(Box::new(stream))))
    }

    /// The fundamental solutions of the empty board, leaving out the first `skip`.
    pub fn fundamental(size: Size, skip: u64, progress: &Progress) -> Result<Self, Cancelled> {
        let stream = FundamentalStream::new(size.get().min(Puzzle::MAX_SIZE));
        Self(Source::Fundamental(Box::new(stream))).skipping(skip, progress)
    }

    fn skipping(mut self, skip: u64, progress: &Progress) -> Result<Self, Cancelled> {
        progress.begin(skip);
        for _ in 0..skip {
            if self.next(progress)?.is_none() {
                break;
            }
            progress.advance(1);
        }
        Ok(self)
    }

    pub fn next(&mut self, progress: &Progress) -> Result<Option<Placement>, Cancelled> {
        match &mut self.0 {
            Source::All(stream) => stream.next(progress),
            Source::Fundamental(stream) => stream.next(progress),
            Source::Finished => Ok(None),
        }
    }
}
