//! Reads sizes, totals and prompts in the text between the boards.

pub mod captions;
pub mod meaning;
pub mod numbering;
pub mod prompt;
pub mod sentence;
pub mod table;
pub mod trace;
