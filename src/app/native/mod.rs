//! The system's window around the app: opening it, fitting it to the screen, and keeping its state.

mod autosave;
mod geometry;
mod launch;
mod storage;
mod window;

pub use launch::open;
