//! What the command line asks of the window.

use crate::{
    board::{Placement, Puzzle, Size},
    formats::cache::IndexCache,
    messages::Language,
};

/// The largest board that the window shows.
pub const MAX_VIEW_SIZE: usize = 1000;

/// What the window opens on, in place of what it last showed.
#[derive(Clone, Debug, Default)]
pub struct Opening {
    pub size: Option<Size>,
    /// Only if it has queens or blocked squares.
    pub puzzle: Option<Puzzle>,
    /// A solution, and its index from 0.
    pub solution: Option<(u64, Placement)>,
    /// In place of the system's language.
    pub language: Option<Language>,
    /// Where to keep the indexes of large boards.
    pub cache: Option<IndexCache>,
}
