//! Tells what a search prints on its way from its results.

pub mod array;
pub mod local;
pub mod moves;
pub mod searches;
pub mod stack;
pub mod statistics;
pub mod steps;
pub mod tree;
pub mod unsolvable;
