//! Solutions of the N-Queens puzzle: all of them, their number, or any one by its number.
//!
//! Listing and counting take a [`Puzzle`]: a size, with any fixed queens and blocked squares. [`any`]
//! and [`trace`] take a [`Size`]. A solution is a [`Placement`].
//!
//! | To get | Use | Sizes |
//! |---|---|---|
//! | every solution in a `Vec` | [`solve`] | while they fit in memory |
//! | solutions one by one | [`solutions`] | to 32 |
//! | their number | [`count`], [`count_with_progress`] | to 22, or to 32 where few rows are open |
//! | solution number k, or a solution's number | [`Catalog`] | the same |
//! | any one solution | [`any`] | to 10,000,000 |
//! | the steps of backtracking | [`trace`] | to 32 |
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
pub mod messages;
#[doc(hidden)]
pub mod opening;
#[doc(hidden)]
pub mod reports;
#[doc(hidden)]
pub mod solver;

pub use board::{
    Conflict, Line, Placement, PlacementError, Puzzle, PuzzleError, Size, SizeError, Square,
    Symmetry,
};
#[doc(inline)]
pub use formats::puzzle_file::ParsePuzzleError;
#[doc(inline)]
pub use solver::{
    Cancelled, Catalog, CatalogIter, Progress, Solutions, any, count, count_with_progress,
    solutions, solve, trace,
};
