//! Boards to and from text, boards to pictures, and the files that hold them.

pub mod export;
pub mod file;
mod format;
pub mod picture;
pub mod puzzle_file;
pub mod read;
mod replace;
mod text;

pub use format::Format;
pub use text::TextWriter;
