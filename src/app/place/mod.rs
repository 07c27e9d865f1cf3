//! The Place tab: queens by hand, challenges, and what can still be finished.

mod analysis;
mod hint;
mod history;
mod position;
mod side;
mod state;
mod view;

pub use analysis::solution;
pub use state::Place;
