//! An export from its dialog to its file.

use super::order::{Extent, Order, Subject};
use crate::{
    app::{
        file_dialog::{FileDialog, NOTHING_CHOSEN},
        job::{Job, Status},
        services::Services,
        widgets::PathField,
    },
    formats::{
        Format,
        export::{ExportError, Style},
        file,
        picture::{Diagram, Look, Picture, Tone, rasterise},
    },
    words::escaped_path,
};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Export {
    /// Kept while its file is written, so that a failure can bring the dialog back as it was.
    pub(super) form: Option<Form>,
    pub(super) dialog: FileDialog<Order>,
    writing: Option<Job<Outcome>>,
    /// A cancelled write, which may still turn out to have finished first.
    cancelling: Option<Job<Outcome>>,
    copying: Option<Job<Option<egui::ColorImage>>>,
}

pub(super) struct Form {
    pub order: Order,
    pub path: PathField,
    pub message: Option<(Tone, String)>,
    /// A file that exists, about which the user has been warned.
    pub replaces: Option<PathBuf>,
}

enum Outcome {
    Saved(PathBuf),
    Exists(PathBuf),
    Failed(String),
    Cancelled,
}

impl Form {
    fn new(order: Order) -> Self {
        Self { order, path: PathField::default(), message: None, replaces: None }
    }

    /// Takes the format that the extension of `path` names, as the command line does.
    pub fn follow_extension(&mut self, path: &Path) {
        let style = &self.order.style;
        let named =
            Format::of_path(path).filter(|named| named.extension() != style.format.extension());
        let is_text =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
        let named = named.or((is_text && style.format.is_picture()).then_some(Format::Columns));
        if let Some(format) = named.filter(|format| self.order.formats().contains(format)) {
            self.order.style.format = format;
        }
    }
}

impl Export {
    /// With `many`, the dialog starts on all the solutions if it can.
    pub fn begin(
        &mut self,
        subject: Subject,
        many: bool,
        format: Format,
        look: Look,
        services: &mut Services,
    ) {
        if self.writing.is_some() {
            return services.warn("Another file is still being saved.");
        }
        let (mut extent, mut range) = (Extent::Shown, [1, 1]);
        if let Subject::Solutions(solutions) = &subject {
            let first = solutions.index.map_or(1, |index| index.saturating_add(1));
            range =
                [first, first.saturating_add(99).min(solutions.total().unwrap_or(i64::MAX as u64))];
            if many && solutions.scope.is_some() {
                extent = if solutions.counted.is_some() { Extent::All } else { Extent::Range };
            }
        }
        let order = Order { subject, extent, range, style: Style { format, look, width: None } };
        self.form = Some(Form::new(order));
    }

    pub fn is_asking(&self) -> bool {
        self.form.is_some() && self.writing.is_none()
    }

    pub fn writing(&self) -> Option<Status> {
        Job::status(&self.writing)
    }

    pub fn cancel(&mut self, services: &mut Services) {
        if let Some(job) = self.writing.take() {
            job.cancel();
            self.cancelling = Some(job);
            services.tell("Cancelling…");
        }
        self.form = None;
    }

    pub(super) fn save(&mut self, path: PathBuf, services: &Services) {
        let Some(form) = &mut self.form else { return };
        form.follow_extension(&path);
        if let Err(error) = form.order.check_extension(&path) {
            form.message = Some((Tone::Bad, error));
            return;
        }
        if form.order.objection().is_some() {
            return;
        }
        let (order, replaces) = (form.order.clone(), form.replaces.clone());
        self.writing = Some(services.spawn(move |_, progress| {
            // The system's dialog adds no extension.
            let is_bare = path.extension().is_none() && !path.exists();
            let path =
                if is_bare { path.with_extension(order.style.format.extension()) } else { path };
            if path.is_file() && replaces.as_ref() != Some(&path) {
                return Ok(Outcome::Exists(path));
            }
            Ok(
                match file::replace_unless(
                    &path,
                    |out| order.write(out, progress),
                    || Ok(progress.check()?),
                ) {
                    Ok(()) => Outcome::Saved(path),
                    Err(ExportError::Cancelled(_)) => Outcome::Cancelled,
                    Err(error) => {
                        Outcome::Failed(format!("Cannot write {}: {error}.", escaped_path(&path)))
                    }
                },
            )
        }));
    }

    pub fn copy_image(&mut self, diagram: Diagram, look: Look, services: &Services) {
        self.copying = Some(services.spawn(move |_, _| {
            let picture = Picture::board(&diagram, look, None);
            let side = picture.pixels[0] as usize;
            let pixels = rasterise(&picture.svg, side as u32).ok();
            Ok(pixels.map(|pixels| egui::ColorImage::from_rgba_premultiplied([side; 2], &pixels)))
        }));
    }

    pub fn update(&mut self, services: &mut Services) {
        match Job::finish(&mut self.copying) {
            Some(Some(image)) => {
                services.ctx.copy_image(image);
                services.tell("Copied the board as an image.");
            }
            Some(None) => services.warn("The picture could not be drawn."),
            None => {}
        }
        match Job::finish(&mut self.cancelling) {
            Some(Outcome::Saved(path)) => services.notice = Some(saved(&path)),
            Some(_) => services.tell("Saving was cancelled. No file was changed."),
            None => {}
        }
        // An answer waits for the write before it.
        match self.writing.is_none().then(|| self.dialog.answer()).flatten() {
            Some((order, Some(path))) => {
                let form = self.form.insert(Form::new(order));
                form.path.set(&path);
                // The system's dialog has asked about replacing it.
                form.replaces = Some(path.clone());
                self.save(path, services);
            }
            Some((_, None)) => {
                if let Some(form) = &mut self.form {
                    form.message = Some((Tone::Neutral, NOTHING_CHOSEN.into()));
                }
            }
            None => {}
        }
        let Some(form) = &mut self.form else { return };
        match Job::finish(&mut self.writing) {
            Some(Outcome::Saved(path)) => {
                services.notice = Some(saved(&path));
                self.form = None;
            }
            Some(Outcome::Exists(path)) => {
                form.message =
                    Some((Tone::Bad, format!("{} exists already.", escaped_path(&path))));
                form.path.set(&path);
                form.replaces = Some(path);
            }
            Some(Outcome::Failed(message)) => {
                (form.message, form.replaces) = (Some((Tone::Bad, message)), None);
            }
            Some(Outcome::Cancelled) | None => {}
        }
        Job::clear_panic(&mut self.writing);
    }
}

fn saved(path: &Path) -> (Tone, String) {
    (Tone::Good, format!("Saved {}", escaped_path(path)))
}
