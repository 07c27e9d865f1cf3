//! The Browse tab: one solution after another, or any of them by its number.

mod banner;
mod cursor;
mod forms;
mod gallery;
mod glide;
mod pages;
mod samples;
mod side;
mod state;
mod view;

pub use state::Browse;
