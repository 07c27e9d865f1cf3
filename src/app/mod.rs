//! The window. docs/architecture.md maps its parts.

mod browse;
mod catalogs;
mod check;
mod command;
mod export;
mod file_chooser;
mod help;
mod job;
mod keys;
mod language;
mod menu;
mod model;
mod native;
mod outlook;
mod page;
mod place;
mod preferences;
mod saved;
mod services;
mod settings;
mod settings_panel;
mod shell;
mod theme;
mod watch;
mod widgets;

pub use model::App;
pub use native::open;
