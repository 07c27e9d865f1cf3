//! Saving solutions, pictures, puzzles and runs, and copying a board as an image.

mod dialog;
mod preview;
mod request;
mod state;

pub use request::{ExportRequest, Solutions, Subject};
pub use state::Export;
