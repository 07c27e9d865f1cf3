//! The Check tab: a verdict on the output of anyone's program.

mod report;
mod side;
mod state;
mod verdict;
mod view;

pub use state::Check;
