//! The Place tab: queens and blocked squares by hand, and what can still be finished.

mod analysis;
mod history;
mod side;
mod state;
mod view;

pub use analysis::solution;
pub use state::Place;
