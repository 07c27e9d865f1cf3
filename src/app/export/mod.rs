//! Saving solutions, pictures and puzzles, and copying a board as an image.

mod dialog;
mod order;
mod state;

pub use order::{Solutions, Subject};
pub use state::Export;
