//! What comes back at the next start. docs/window.md describes the format.

use super::{command::Tab, settings::Settings};
use crate::solver::{
    challenge::Difficulty,
    engine::{Mistake, Parameters},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

pub const VERSION: u32 = 2;

/// Boards are kept in the text formats that users see, and numbers count from 1.
#[derive(Default, Serialize)]
pub struct Saved {
    pub settings: Settings,
    pub tab: Tab,
    pub browse: SavedBrowse,
    /// A puzzle file.
    pub place: String,
    pub challenge: SavedChallenge,
    pub watch: SavedWatch,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedBrowse {
    pub size: usize,
    /// A puzzle file, if only that puzzle's solutions are shown.
    pub puzzle: Option<String>,
    pub fundamental: bool,
    /// Of the solution or the sample; negative if counted from the end.
    pub number: Option<i64>,
    pub solution: Option<String>,
    pub gallery: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedWatch {
    pub size: usize,
    pub algorithm: Option<String>,
    /// Version 1 had two algorithms.
    #[serde(skip_serializing)]
    pub iterative: bool,
    /// A puzzle file, if the search does not start from the empty board.
    pub puzzle: Option<String>,
    pub mistake: Option<Mistake>,
    pub start: Option<String>,
    pub parameters: Parameters,
    pub first_only: bool,
    pub step: u64,
}

/// What Place has besides its queens and blocked squares.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedChallenge {
    /// A puzzle file of those that are locked.
    pub given: Option<String>,
    /// The row and column of each.
    pub crosses: Vec<[usize; 2]>,
    pub difficulty: Option<Difficulty>,
}

impl Saved {
    /// A damaged part gives its defaults and leaves the other parts whole.
    pub fn parse(text: &str) -> Self {
        fn part<T: DeserializeOwned + Default>(value: &Value) -> T {
            T::deserialize(value).unwrap_or_default()
        }
        let value: Value = serde_json::from_str(text).unwrap_or_default();
        Self {
            settings: part::<Settings>(&value["settings"]).in_range(),
            tab: part(&value["tab"]),
            browse: part(&value["browse"]),
            place: part(&value["place"]),
            challenge: part(&value["challenge"]),
            watch: part(&value["watch"]),
        }
    }

    pub fn text(&self) -> String {
        let mut value = serde_json::json!(self);
        value["version"] = VERSION.into();
        value.to_string()
    }
}
