//! Everything that searches: ordered walks, counting, catalogs, local search and the step trace.

mod any;
mod catalog;
mod complete;
mod count;
mod hint;
mod index;
mod join;
mod key;
mod part;
mod progress;
mod rows;
mod sequence;
mod stream;
mod symmetric;
pub mod trace;
mod walk;

pub use any::any;
pub use catalog::Catalog;
pub use complete::complete;
pub use count::{count_classes, count_part};
pub use hint::{Hint, hint};
pub use part::Part;
pub use progress::{Cancelled, Progress};
pub use sequence::Sequence;
pub use symmetric::classes;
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
pub fn solutions(puzzle: &Puzzle) -> impl Iterator<Item = Placement> + Send + use<> {
    let mut stream = stream::Stream::new(&Rows::of(puzzle));
    std::iter::from_fn(move || uninterrupted(|progress| stream.next(progress)))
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
    uninterrupted(|progress| count_part(puzzle, Part::WHOLE, progress))
}
