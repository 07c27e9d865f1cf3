//! The flags of `check`, and the same choices in the window.

use super::board::Notation;
use crate::board::Size;
use encoding_rs::Encoding;

/// What the user says about a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub size: Option<Size>,
    pub notation: Option<Notation>,
    /// `None` is UTF-8. A byte order mark overrides it.
    pub encoding: Option<&'static Encoding>,
    /// Keep only the last board.
    pub last: bool,
}
