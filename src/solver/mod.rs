//! Everything that searches: ordered walks, counting, catalogs, local search and the step trace.

mod any;
mod bottleneck;
mod catalog;
pub mod challenge;
mod complete;
mod count;
pub mod engine;
mod estimate;
mod hint;
mod index;
mod join;
mod key;
mod part;
mod progress;
mod published;
mod random;
mod rows;
mod sequence;
mod stream;
mod symmetric;
mod tally;
pub mod trace;
mod walk;

pub use any::any;
pub use bottleneck::{Bottleneck, bottleneck};
pub use catalog::{Catalog, CatalogIter};
pub use complete::complete;
pub use count::{count_classes, count_part};
pub use estimate::estimated_seconds;
pub use hint::{Hint, hint};
pub use part::Part;
pub use progress::{Cancelled, Progress};
pub use published::{PUBLISHED_TOTALS, published_total, size_with_total};
pub use sequence::Sequence;
pub use symmetric::{Classes, classes};
pub use tally::{Tallies, TallyStore};
pub use walk::{Direction, neighbour};

use crate::board::{Placement, Puzzle};
use progress::uninterrupted;
use rows::Rows;

/// Every solution of `puzzle`, in lexicographic order, found on all cores.
///
/// A solution takes 40 bytes, so the empty boards above size 15 are better served by
/// [`solutions`] or a [`Catalog`].
///
/// ```
/// use queens::{Puzzle, Size};
///
/// let solutions = queens::solve(&Puzzle::new(Size::EIGHT)?);
/// assert_eq!(solutions.len(), 92);
/// assert_eq!(solutions[0].to_string(), "1 5 8 6 3 7 2 4");
/// # Ok::<(), queens::PuzzleError>(())
/// ```
pub fn solve(puzzle: &Puzzle) -> Vec<Placement> {
    uninterrupted(|progress| stream::list(&Rows::of(puzzle), progress))
}

/// The solutions of `puzzle` one by one, in lexicographic order and constant memory.
///
/// ```
/// use queens::{Puzzle, Size};
///
/// let first = queens::solutions(&Puzzle::new(Size::new(20)?)?).next();
/// assert!(first.is_some_and(|first| first.to_string().starts_with("1 3 5 2 4 13")));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solutions(puzzle: &Puzzle) -> Solutions {
    Solutions(Box::new(stream::Stream::new(&Rows::of(puzzle))))
}

/// The iterator that [`solutions`] returns.
pub struct Solutions(Box<stream::Stream>);

impl Iterator for Solutions {
    type Item = Placement;

    fn next(&mut self) -> Option<Placement> {
        uninterrupted(|progress| self.0.next(progress))
    }
}

impl std::fmt::Debug for Solutions {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}

/// The number of solutions of `puzzle`, counted on all cores.
///
/// ```
/// use queens::{Puzzle, Size};
///
/// assert_eq!(queens::count(&Puzzle::new(Size::new(12)?)?), 14_200);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count(puzzle: &Puzzle) -> u64 {
    uninterrupted(|progress| count_with_progress(puzzle, progress))
}

/// Like [`count`], for work that another thread watches or cancels.
///
/// ```
/// use queens::{Cancelled, Progress, Puzzle, Size};
///
/// let progress = Progress::new();
/// progress.cancel();
/// let puzzle = Puzzle::new(Size::new(20)?)?;
/// assert_eq!(queens::count_with_progress(&puzzle, &progress), Err(Cancelled));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count_with_progress(puzzle: &Puzzle, progress: &Progress) -> Result<u64, Cancelled> {
    count_part(puzzle, Part::WHOLE, progress)
}
