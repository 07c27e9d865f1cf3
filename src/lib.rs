//! Solutions of the N-Queens puzzle: all of them, their number, or any one by its number.
//!
//! Every question is a [`Puzzle`], and every answer is made of [`Placement`]s.
//!
//! | To get | Use | Sizes |
//! |---|---|---|
//! | every solution in a `Vec` | [`solve`] | while they fit in memory |
//! | solutions one by one | [`solutions`] | to 32 |
//! | their number | [`count`] | to 32, in practice to 22 |
//! | solution number k, or a solution's number | [`Catalog`] | the same |
//! | any one solution | [`any`] | to 10,000,000 |
//!
//! Rows, columns and indexes count from 0. Text counts from 1, as people do.
//!
//! ```
//! use queens::{Puzzle, Size};
//!
//! let solutions = queens::solve(&Puzzle::new(Size::new(4)?)?);
//! let lines: Vec<String> = solutions.iter().map(ToString::to_string).collect();
//! assert_eq!(lines, ["2 4 1 3", "3 1 4 2"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod platform;
mod words;

// These are public only for the binary, the tests and the benchmarks. They may change at any time.
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod solver;

pub use board::{
    Conflict, Line, Placement, PlacementError, Puzzle, PuzzleError, Size, SizeError, Square,
    Symmetry,
};
#[doc(inline)]
pub use solver::{Cancelled, Catalog, Progress, any, count, solutions, solve, trace};
