//! Boards to and from text, boards to pictures, and the files that hold them.

pub mod cache;
pub mod export;
mod fen;
pub mod file;
mod format;
pub mod picture;
pub mod puzzle_file;
pub mod read;
mod replace;
pub mod run;
pub mod table;
mod text;

pub use format::Format;
pub use text::TextWriter;
