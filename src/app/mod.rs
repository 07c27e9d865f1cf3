//! The window. docs/architecture.md maps its parts.

mod browse;
mod catalogs;
mod check;
mod command;
mod export;
mod help;
mod job;
mod keys;
mod launch;
mod menu;
mod model;
mod place;
mod saved;
mod services;
mod settings;
mod settings_panel;
mod shell;
mod theme;
mod watch;
mod widgets;

pub use launch::open;
pub use model::App;
