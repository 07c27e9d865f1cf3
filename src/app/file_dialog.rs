//! The system's dialog for choosing a file.

use super::{job::Job, services::Services};
use rfd::AsyncFileDialog;
use std::{path::PathBuf, pin::Pin};

/// A missing dialog and a cancelled one give the same answer.
pub const NOTHING_CHOSEN: &str = "No file was chosen. If no dialog appeared, type the file's path.";

/// `T` is what the file is for. It is handed back with the path, whatever happened meanwhile.
pub struct FileDialog<T> {
    job: Option<Job<(T, Option<PathBuf>)>>,
}

impl<T> Default for FileDialog<T> {
    fn default() -> Self {
        Self { job: None }
    }
}

impl<T: Send + 'static> FileDialog<T> {
    /// Opens the dialog to read a file or, given a name to suggest, to save one.
    pub fn open(
        &mut self,
        purpose: T,
        title: &str,
        save_as: Option<String>,
        services: &mut Services,
    ) {
        if Job::status(&self.job).is_some() {
            return services.warn("A file dialog is open already.");
        }
        let mut dialog = AsyncFileDialog::new().set_title(title);
        if let Some(window) = &services.window {
            dialog = dialog.set_parent(window);
        }
        // Some systems need the dialog made on the window's thread. Waiting happens on another.
        let answer: Pin<Box<dyn Future<Output = _> + Send>> = match save_as {
            Some(name) => Box::pin(dialog.set_file_name(name).save_file()),
            None => Box::pin(dialog.pick_file()),
        };
        self.job = Some(services.spawn(|_, _| {
            Ok((purpose, pollster::block_on(answer).map(|file| file.path().into())))
        }));
    }

    /// The answer, once.
    pub fn answer(&mut self) -> Option<(T, Option<PathBuf>)> {
        Job::finish(&mut self.job)
    }
}
