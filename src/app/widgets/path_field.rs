//! Typing a file's path, since some systems have no file dialog.

use egui::{Key, Response, TextEdit, Ui, vec2};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct PathField {
    text: String,
}

impl PathField {
    pub fn set(&mut self, path: &Path) {
        self.text = path.to_string_lossy().into_owned();
    }

    /// The typed path as a shell would take it: without quotes, and with `~` for the home folder.
    pub fn path(&self) -> Option<PathBuf> {
        let path = Path::new(self.text.trim().trim_matches(['"', '\'']));
        match path.strip_prefix("~").ok().zip(std::env::home_dir()) {
            Some((rest, home)) => Some(home.join(rest)),
            None => (!path.as_os_str().is_empty()).then(|| path.to_owned()),
        }
    }

    /// Returns the field, and the path if Enter was pressed on one.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        [name, hint]: [&str; 2],
        width: f32,
    ) -> (Response, Option<PathBuf>) {
        let field = TextEdit::singleline(&mut self.text).hint_text(hint).margin(vec2(8.0, 5.0));
        let response = ui.add(field.desired_width(width)).accessible_name(name).on_hover_text(hint);
        let entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        (response, self.path().filter(|_| entered))
    }
}
