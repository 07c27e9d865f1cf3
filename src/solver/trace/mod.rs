//! The two textbook searches as machines that go forwards and backwards one step at a time.
//!
//! No trace is stored: the step before any state follows from that state.
//!
//! ```
//! use queens::{Size, trace::{Algorithm, Goal, Search}};
//!
//! let mut search = Search::new(Size::EIGHT, Algorithm::Recursive, Goal::First)?;
//! while search.step() {}
//! assert_eq!(search.counters().tested, 876);
//! while search.back() {}
//! assert_eq!(search.counters().steps, 0);
//! # Ok::<(), queens::PuzzleError>(())
//! ```

mod event;
mod iterative;
mod order;
mod recursive;
mod search;

pub use event::{Counters, Event};
pub use iterative::Iterative;
use order::RowOrder;
pub use recursive::{Mistake, Recursive};
pub use search::{Algorithm, Goal, Machine, Search};
