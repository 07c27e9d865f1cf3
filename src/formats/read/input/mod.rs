//! Tells what was typed into a program, or offered by it, from what it claims.

pub mod answers;
pub mod cases;
pub mod given;
pub mod headings;
pub mod menu;
pub mod start;
