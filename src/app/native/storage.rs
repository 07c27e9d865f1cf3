//! The file that holds the saved state. docs/window.md describes it.

use super::geometry::WindowState;
use crate::{app::saved::VERSION, formats::file};
use serde_json::{Map, Value};
use std::{
    collections::BTreeMap,
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

const STATE_KEY: &str = "queens";
const WINDOW_KEY: &str = "window";

type Entries = BTreeMap<String, String>;
/// The parts of the app's state, by name.
type Parts = Map<String, Value>;

pub struct Storage {
    /// `None` for a user without a home folder.
    folder: Option<PathBuf>,
}

#[derive(Default)]
pub struct Stored {
    pub state: String,
    pub window: Option<WindowState>,
    /// A file that a later version wrote.
    pub newer: Option<PathBuf>,
}

/// What one window has changed. Only this is written, so two windows can share the file.
#[derive(Clone, Default)]
pub struct Changes {
    changed: Parts,
    /// The whole state, for the parts that the file lacks.
    latest: Parts,
    pub window: Option<WindowState>,
}

impl Changes {
    pub fn note_state(&mut self, before: &str, after: &str) {
        let before = parts(before);
        self.latest = parts(after);
        let changed = self.latest.iter().filter(|&(name, part)| before.get(name) != Some(part));
        self.changed.extend(changed.map(|(name, part)| (name.clone(), part.clone())));
    }
}

impl Storage {
    pub fn in_data_folder() -> Self {
        let folders = directories::ProjectDirs::from("", "", "queens");
        Self { folder: folders.map(|folders| folders.data_dir().to_owned()) }
    }

    pub fn load(&self) -> Stored {
        let Ok((mut entries, _, newer)) = self.open() else { return Stored::default() };
        Stored {
            window: entries.get(WINDOW_KEY).and_then(|text| ron::from_str(text).ok()),
            state: entries.remove(STATE_KEY).unwrap_or_default(),
            newer,
        }
    }

    pub fn save(&self, changes: &Changes) -> io::Result<()> {
        if changes.changed.is_empty() && changes.window.is_none() {
            return Ok(());
        }
        let (mut entries, path, _) = self.open()?;
        if !changes.changed.is_empty() {
            let mut state = changes.latest.clone();
            // Each version reads the parts of earlier ones, so they can stay as they are.
            state.extend(entries.get(STATE_KEY).map(|text| parts(text)).unwrap_or_default());
            state.extend(changes.changed.clone());
            state.insert("version".into(), VERSION.into());
            entries.insert(STATE_KEY.into(), Value::Object(state).to_string());
        }
        if let Some(window) = &changes.window {
            entries.insert(WINDOW_KEY.into(), ron::to_string(window).map_err(io::Error::other)?);
        }
        let text =
            ron::ser::to_string_pretty(&entries, Default::default()).map_err(io::Error::other)?;
        path.parent().map(fs::create_dir_all).transpose()?;
        file::replace(&path, |out| out.write_all(text.as_bytes()))
    }

    /// The entries and path of this version's file, and the path of a later version's.
    fn open(&self) -> io::Result<(Entries, PathBuf, Option<PathBuf>)> {
        let folder = self.folder.as_ref().ok_or(ErrorKind::NotFound)?;
        let path = folder.join("app.ron");
        let entries = read(&path)?;
        let version = entries.get(STATE_KEY).and_then(|text| parts(text).get("version")?.as_u64());
        if version <= Some(VERSION.into()) {
            return Ok((entries, path, None));
        }
        let own = folder.join(format!("app-{VERSION}.ron"));
        Ok((read(&own)?, own, Some(path)))
    }
}

/// A missing or damaged file has no entries.
fn read(path: &Path) -> io::Result<Entries> {
    match fs::read(path) {
        Ok(bytes) => Ok(ron::de::from_bytes(&bytes).unwrap_or_default()),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Entries::new()),
        Err(error) => Err(error),
    }
}

fn parts(state: &str) -> Parts {
    serde_json::from_str(state).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn changes(before: Value, after: Value) -> Changes {
        let mut changes = Changes::default();
        changes.note_state(&before.to_string(), &after.to_string());
        changes
    }

    #[test]
    fn each_window_writes_only_what_it_changed() -> io::Result<()> {
        let home = tempfile::tempdir()?;
        let storage = Storage { folder: Some(home.path().join("new")) };
        let start = json!({"tab": "Browse", "place": "8"});
        storage.save(&changes(start.clone(), json!({"tab": "Browse", "place": "5"})))?;
        storage.save(&changes(start.clone(), json!({"tab": "Watch", "place": "8"})))?;
        storage.save(&changes(start.clone(), start))?;
        let expected = json!({"version": VERSION, "tab": "Watch", "place": "5"});
        assert_eq!(Value::Object(parts(&storage.load().state)), expected);
        Ok(())
    }

    #[test]
    fn a_later_versions_file_is_left_as_it_is() -> io::Result<()> {
        let home = tempfile::tempdir()?;
        let (path, newer) = (home.path().join("app.ron"), r#"{"queens": "{\"version\":99}"}"#);
        fs::write(&path, newer)?;
        let storage = Storage { folder: Some(home.path().into()) };
        storage.save(&changes(json!({}), json!({"tab": "Watch"})))?;
        assert_eq!(fs::read_to_string(&path)?, newer);
        let stored = storage.load();
        assert!(stored.state.contains("Watch") && stored.newer == Some(path));
        Ok(())
    }

    #[test]
    fn the_first_releases_file_opens_whole() -> io::Result<()> {
        let home = tempfile::tempdir()?;
        fs::write(home.path().join("app.ron"), include_str!("../../../tests/data/app-1.ron"))?;
        let stored = Storage { folder: Some(home.path().into()) }.load();
        assert!(stored.window.is_some() && stored.newer.is_none());
        assert_eq!(parts(&stored.state)["browse"]["solution"], "1 6 8 3 7 4 2 5");
        Ok(())
    }
}
