//! The board size, which heads the side panel of every tab.

use super::{
    command::Command,
    keys,
    page::Page,
    settings,
    widgets::{Slider, field, number_box, select_all, toned},
};
use crate::{board::Puzzle, formats::picture::Tone, messages::tr};
use egui::Ui;

/// Where the slider stops above size 32. Any size between can be typed.
const LARGE_SIZES: [usize; 9] = [40, 50, 64, 100, 150, 200, 300, 500, 1000];
/// The sizes to this one, which most people want, get most of the slider.
const SMALL_SIZES: u64 = 16;

#[derive(Default)]
pub struct SizeControl {
    pub wants_focus: bool,
    /// The largest size, after a size out of range was asked for.
    pub error: Option<usize>,
}

impl SizeControl {
    pub fn show(&mut self, ui: &mut Ui, page: &mut dyn Page, commands: &mut Vec<Command>) {
        let ((size, largest), name) = (page.sizes(), tr!("size-name"));
        let purpose = tr!("size-purpose", key = keys::name_of(ui.ctx(), &Command::FocusSize));
        field(ui, &name, |ui| {
            let (response, typed) =
                number_box(ui, [&tr!("size-typed"), &purpose], size.get() as u64, 60.0);
            if std::mem::take(&mut self.wants_focus) {
                response.request_focus();
                select_all(ui, response.id);
            }
            commands.extend(typed.map(Command::SetSize));
            page.beside_size(ui, commands);
        });
        // Check takes any size, and rarely needs to be told one.
        if LARGE_SIZES.last() >= Some(&largest) {
            let stops: Vec<usize> =
                (1..=Puzzle::MAX_SIZE).chain(LARGE_SIZES).filter(|&stop| stop <= largest).collect();
            let at = settings::position(&stops, size.get()) as u64;
            let slider = Slider::new(&name, at, stops.len() as u64 - 1, format!("{size} × {size}"))
                .knee(SMALL_SIZES - 1, 0.62);
            commands.extend(
                slider
                    .show(ui, ui.available_width())
                    .map(|stop| Command::SetSize(stops[stop as usize] as i64)),
            );
        }
        if let Some(largest) = self.error {
            toned(ui, Tone::Bad, tr!("size-range", largest = largest));
        }
    }
}
