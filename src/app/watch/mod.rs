//! The Watch tab: a search step by step, with its code, its state, and its tree or plot.

mod code;
mod compare;
mod side;
mod state;
mod tree;
mod variables;
mod view;

pub use state::Watch;
