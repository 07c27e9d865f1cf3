//! What comes back at the next start. docs/window.md describes the format.

use super::{command::Tab, settings::Settings};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

pub const VERSION: u32 = 1;

/// Boards are kept in the text formats that users see, and numbers count from 1.
#[derive(Default, Serialize)]
pub struct Saved {
    pub settings: Settings,
    pub tab: Tab,
    pub browse: SavedBrowse,
    /// A puzzle file.
    pub place: String,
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
    pub iterative: bool,
    pub first_only: bool,
    pub step: u64,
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
            watch: part(&value["watch"]),
        }
    }

    pub fn text(&self) -> String {
        let mut value = serde_json::json!(self);
        value["version"] = VERSION.into();
        value.to_string()
    }
}
