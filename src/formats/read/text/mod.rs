//! Rewrites the text until only what the program printed is left, laid out plainly.

pub mod breaks;
pub mod console;
pub mod expected;
pub mod gutter;
pub mod menu_layout;
pub mod normalise;
pub mod prefix;
pub mod progress_bars;
pub mod terminal;
pub mod wrapped;
