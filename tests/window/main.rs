//! The window without a display: tests click, type and read what a screen reader would.
#![cfg(feature = "gui")]

mod browse;
mod check;
#[path = "../common/mod.rs"]
mod common;
mod everywhere;
mod place;
mod random_use;
mod saving;
mod user;
mod watch;
