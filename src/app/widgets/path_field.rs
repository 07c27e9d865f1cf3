//! Naming a file: through the system's dialog, or by typing, since some systems have no dialog.

use crate::app::{job::Job, services::Services};
use egui::{Context, Key, Response, TextEdit, Ui, vec2};
use rfd::AsyncFileDialog;
use std::path::{Path, PathBuf};

/// A missing dialog and a cancelled one give the same answer.
pub const NOTHING_CHOSEN: &str = "No file was chosen. If no dialog appeared, type the file's path.";

#[derive(Default)]
pub struct PathField {
    text: String,
    dialog: Option<Job<Chosen>>,
}

pub enum Chosen {
    File(PathBuf),
    Nothing,
}

impl PathField {
    /// Opens the dialog to read a file or, given a name to suggest, to save one.
    pub fn choose(&mut self, ctx: &Context, title: &str, save_as: Option<String>) {
        if self.dialog.is_some() {
            return;
        }
        let dialog = AsyncFileDialog::new().set_title(title);
        // Some systems need the dialog made on the window's thread. Waiting happens on another.
        let answer: std::pin::Pin<Box<dyn Future<Output = _> + Send>> = match save_as {
            Some(name) => Box::pin(dialog.set_file_name(name).save_file()),
            None => Box::pin(dialog.pick_file()),
        };
        self.dialog = Some(Job::spawn(ctx, |_| {
            Ok(pollster::block_on(answer)
                .map_or(Chosen::Nothing, |file| Chosen::File(file.path().into())))
        }));
    }

    /// The dialog's answer, once.
    pub fn chosen(&mut self) -> Option<Chosen> {
        Job::finish(&mut self.dialog)
    }

    /// The file chosen, once. If there was none, the status bar says so.
    pub fn chosen_file(&mut self, services: &mut Services) -> Option<PathBuf> {
        match self.chosen()? {
            Chosen::File(path) => Some(path),
            Chosen::Nothing => {
                services.tell(NOTHING_CHOSEN);
                None
            }
        }
    }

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
