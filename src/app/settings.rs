//! What the user has chosen, apart from the boards themselves.

use crate::{
    formats::picture::{Colours, Labels, Look},
    messages::{Language, tr},
    solver::challenge::Difficulty,
};
use serde::{Deserialize, Serialize};

/// In percent.
pub const SCALES: [u16; 8] = [75, 90, 100, 110, 125, 150, 200, 250];
/// Solutions a second.
pub const PACES: [f64; 8] = [0.2, 0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 30.0];
/// Steps a second.
pub const SPEEDS: [f64; 13] =
    [0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 100.0, 1e3, 1e4, 1e5, 1e6, TOP_SPEED];
/// Stands for as fast as the machine goes.
pub const TOP_SPEED: f64 = 1e9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub colours: Colours,
    pub labels: Labels,
    pub theme: Theme,
    pub scale: u16,
    pub side_panel: bool,
    pub pace: f64,
    pub glide: bool,
    pub shade_attacked: bool,
    pub verdict: bool,
    pub figures: bool,
    pub speed: f64,
    pub difficulty: Difficulty,
    pub tree: bool,
    /// The share of Watch's width that the board has beside the tree, once the user has set it.
    pub board_share: Option<f32>,
    pub require_all: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            colours: Colours::default(),
            labels: Labels::default(),
            theme: Theme::default(),
            scale: 100,
            side_panel: true,
            pace: 1.0,
            glide: true,
            shade_attacked: true,
            verdict: true,
            figures: false,
            speed: 2.0,
            difficulty: Difficulty::default(),
            tree: true,
            board_share: None,
            require_all: false,
        }
    }
}

impl Settings {
    pub fn look(&self) -> Look {
        Look { colours: self.colours, labels: self.labels }
    }

    /// With the default in place of each value that the controls do not offer.
    pub fn in_range(self) -> Self {
        let usual = Self::default();
        Self {
            scale: if SCALES.contains(&self.scale) { self.scale } else { usual.scale },
            pace: if PACES.contains(&self.pace) { self.pace } else { usual.pace },
            speed: if SPEEDS.contains(&self.speed) { self.speed } else { usual.speed },
            ..self
        }
    }
}

/// A pace or a speed in words.
pub fn rate(per_second: f64) -> String {
    match per_second {
        ..1.0 => tr!("rate-slow", seconds = (1.0 / per_second).round() as u64),
        TOP_SPEED.. => tr!("rate-top"),
        _ => tr!("rate-fast", count = per_second as u64),
    }
}

/// Where `value` stands among the rising `stops`, or else the first stop above it.
pub fn position<T: PartialOrd>(stops: &[T], value: T) -> usize {
    stops.partition_point(|stop| *stop < value).min(stops.len() - 1)
}

/// The stop that is `steps` away from `value`.
pub fn stepped<T: PartialOrd + Copy>(stops: &[T], value: T, steps: isize) -> T {
    stops[position(stops, value).saturating_add_signed(steps).min(stops.len() - 1)]
}
