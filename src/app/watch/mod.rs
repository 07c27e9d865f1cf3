//! The Watch tab: a textbook search, step by step, with its code, its state and its tree.

mod machine;
mod run;
mod side;
mod state;
mod tree;
mod tree_layout;
mod view;

pub use state::Watch;
