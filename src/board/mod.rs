//! Plain values and the rules of the puzzle.

mod placement;
mod puzzle;
mod size;
mod square;
mod symmetry;

pub use placement::{Placement, PlacementError};
pub use puzzle::{Puzzle, PuzzleError};
pub use size::{Size, SizeError};
pub use square::{Conflict, Line, Square};
pub use symmetry::Symmetry;

/// The positions of the set bits of `mask`, lowest first.
pub(crate) fn set_bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut mask: u64 = mask.into();
    std::iter::from_fn(move || {
        let position = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        position
    })
}
