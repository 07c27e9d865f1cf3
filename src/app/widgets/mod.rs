//! Widgets that the tabs share. They draw what they are given and report what the user did.

mod action;
mod board;
mod geometry;
mod layout;
mod lens;
mod long_list;
mod paint;
mod path_field;
mod picker;
mod slider;
mod text;

pub use action::{Action, fill_with_accent, switch};
pub use board::{BoardView, thumbnail};
pub use layout::{centred_row, choice, field, number_box, rule, under_board};
pub use lens::{Lens, lens_buttons};
pub use long_list::{LongList, list_row};
pub use paint::queen;
pub use path_field::PathField;
pub use picker::Picker;
pub use slider::{Slider, progress};
pub use text::{announce, columns_text, heading, note, text_width, toned};
