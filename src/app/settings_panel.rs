//! The settings that every tab shares.

use super::{
    command::Command,
    keys,
    settings::{self, SCALES, Settings, Theme},
    widgets::{Slider, choice, field, number_box},
};
use crate::{
    board::{Puzzle, Size},
    formats::picture::{Colours, Labels},
};
use clap::ValueEnum;
use egui::Ui;

/// Where the slider stops above size 32. Any size between can be typed.
const LARGE_SIZES: [usize; 9] = [40, 50, 64, 100, 150, 200, 300, 500, 1000];
/// The sizes to this one, which most people want, get most of the slider.
const SMALL_SIZES: u64 = 16;
const BOX_WIDTH: f32 = 56.0;

pub fn board_size(ui: &mut Ui, size: Size, largest: usize, commands: &mut Vec<Command>) {
    let stops: Vec<usize> =
        (1..=Puzzle::MAX_SIZE).chain(LARGE_SIZES).filter(|&stop| stop <= largest).collect();
    let at = settings::position(&stops, size.get()) as u64;
    let slider = Slider::new("Board size", at, stops.len() as u64 - 1, format!("{size} by {size}"))
        .knee(SMALL_SIZES - 1, 0.62);
    let typed = |ui: &mut Ui| {
        number_box(ui, ["Typed board size", "Click and type a size"], size.get() as u64, BOX_WIDTH)
    };
    // In a narrow panel the slider takes a row of its own, or its stops would be too close.
    let (slid, typed) = match ui.available_width() < 340.0 {
        true => {
            let typed = field(ui, "Board size", typed);
            (slider.show(ui, ui.available_width()), typed)
        }
        false => field(ui, "Board size", |ui| {
            (slider.show(ui, ui.available_width() - BOX_WIDTH - 8.0), typed(ui))
        }),
    };
    commands.extend(slid.map(|stop| stops[stop as usize] as i64).or(typed).map(Command::SetSize));
}

pub fn appearance(ui: &mut Ui, settings: &mut Settings) {
    choice(
        ui,
        ["Colours", "The colours of the squares"],
        &mut settings.colours,
        Colours::value_variants(),
        name,
    );
    let purpose = "What stands beside the rows and columns. Chess labels serve boards to size 26";
    choice(ui, ["Labels", purpose], &mut settings.labels, Labels::value_variants(), name);
    choice(
        ui,
        ["Theme", "Light or dark"],
        &mut settings.theme,
        &[Theme::System, Theme::Light, Theme::Dark],
        name,
    );
    let [larger, smaller] = [1, -1].map(|step| keys::name_of(ui.ctx(), &Command::Scale(step)));
    let purpose = format!(
        "The size of text and controls, as far as the window has room ({larger}, {smaller})"
    );
    choice(ui, ["Scale", &purpose], &mut settings.scale, &SCALES, |scale| format!("{scale}%"));
}

fn name(option: impl std::fmt::Debug) -> String {
    format!("{option:?}")
}
