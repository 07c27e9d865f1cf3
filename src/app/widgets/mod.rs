//! Widgets that the tabs share. They draw what they are given and report what the user did.

mod action;
mod board;
mod dialog;
mod figure;
mod geometry;
mod icon;
mod layout;
mod long_list;
mod paint;
mod picker;
mod slider;
mod text;
mod view_transform;

pub use action::{Action, switch};
pub use board::{BoardView, small_board, thumbnail};
pub use dialog::{dialog, dialog_buttons};
pub use figure::paint_figure;
pub use icon::Icon;
pub use layout::{
    card, centred_row, choice, dropdown, field, number_box, rule, segmented, select_all,
    under_board,
};
pub use long_list::{LongList, list_row};
pub use paint::queen;
pub use picker::Picker;
pub use slider::{Slider, progress, running};
pub use text::{announce, caption, columns_text, heading, note, text_width, toned, toned_heading};
pub use view_transform::{ViewTransform, zoom_buttons};
