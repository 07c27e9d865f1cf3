//! An export from its dialog to its file.

use super::{
    preview::Preview,
    request::{ExportRequest, Extent, FileType, Subject},
};
use crate::{
    app::{
        file_chooser::{FileChooser, Purpose},
        job::{Job, Status},
        services::Services,
    },
    board::Puzzle,
    formats::{
        Format,
        export::ExportError,
        file,
        picture::{Diagram, Look, Picture, PictureError, Tone, rasterise},
    },
    messages::{self, tr},
    solver::Progress,
    words::{escaped, escaped_path},
};
use std::path::PathBuf;

#[derive(Default)]
pub struct Export {
    pub(super) form: Option<(ExportRequest, Preview)>,
    /// The writes under way, each with whether it has been cancelled. A cancelled one may still
    /// turn out to have finished first.
    writes: Vec<(Option<Job<Written>>, bool)>,
    copying: Option<Job<Result<egui::ColorImage, PictureError>>>,
}

struct Written {
    request: ExportRequest,
    path: PathBuf,
    outcome: Outcome,
}

enum Outcome {
    Saved,
    Exists,
    WrongExtension,
    Failed(ExportError),
}

impl Export {
    /// Opens the dialog, on a picture of the board or else on all that `subject` has.
    pub fn begin(&mut self, subject: Subject, wants_picture: bool, look: Look) {
        let (mut extent, mut range) = (Extent::Shown, [1, 1]);
        if let Subject::Solutions(solutions) = &subject {
            let first = solutions.index.map_or(1, |index| index.saturating_add(1));
            range =
                [first, first.saturating_add(99).min(solutions.total().unwrap_or(i64::MAX as u64))];
            if !wants_picture && solutions.scope.is_some() {
                extent = if solutions.counted.is_some() { Extent::All } else { Extent::Range };
            }
        }
        let types = subject.file_types();
        let picture =
            Some(FileType::Board(Format::Png)).filter(|png| wants_picture && types.contains(png));
        let request = ExportRequest {
            file_type: picture.unwrap_or(types[0]),
            subject,
            extent,
            range,
            look,
            width: None,
        };
        self.form = Some((request, Preview::default()));
    }

    pub fn puzzle_request(puzzle: &Puzzle) -> ExportRequest {
        let (subject, file_type) =
            (Subject::Puzzle(puzzle.clone().into()), FileType::Board(Format::Grid));
        ExportRequest {
            subject,
            file_type,
            extent: Extent::Shown,
            range: [1, 1],
            look: Look::default(),
            width: None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.form.is_some()
    }

    pub fn writing(&self) -> Option<Status> {
        self.writes
            .iter()
            .filter(|(_, is_cancelled)| !is_cancelled)
            .find_map(|(job, _)| Job::status(job))
    }

    /// Cancels the write whose progress is on show.
    pub fn cancel(&mut self, services: &mut Services) {
        if let Some((Some(job), is_cancelled)) =
            self.writes.iter_mut().find(|(_, is_cancelled)| !is_cancelled)
        {
            job.cancel();
            *is_cancelled = true;
            services.tell(tr!("export-cancelling"));
        }
    }

    pub fn save(
        &mut self,
        mut request: ExportRequest,
        mut path: PathBuf,
        mut may_replace: bool,
        services: &Services,
    ) {
        self.form = None;
        let locale = messages::Locale::current();
        let job = services.spawn(move |_, progress: &Progress| {
            locale.install();
            // The system's dialog adds no extension.
            if path.extension().is_none() && !path.exists() {
                (path, may_replace) = (path.with_extension(request.file_type.extension()), false);
            }
            let outcome = if !request.follow_extension(&path) {
                Outcome::WrongExtension
            } else if path.is_file() && !may_replace {
                Outcome::Exists
            } else {
                let written = file::replace_unless(
                    &path,
                    |out| request.write(out, progress),
                    || Ok(progress.check()?),
                );
                written.map_or_else(Outcome::Failed, |()| Outcome::Saved)
            };
            Ok(Written { request, path, outcome })
        });
        self.writes.push((Some(job), false));
    }

    pub fn copy_image(&mut self, diagram: Diagram, look: Look, services: &Services) {
        self.copying = Some(services.spawn(move |_, _| {
            let picture = Picture::board(&diagram, look, None);
            let side = picture.pixels[0] as usize;
            Ok(rasterise(&picture.svg, side as u32)
                .map(|pixels| egui::ColorImage::from_rgba_premultiplied([side; 2], &pixels)))
        }));
    }

    pub fn update(&mut self, chooser: &mut FileChooser, services: &mut Services) {
        match Job::finish(&mut self.copying) {
            Some(Ok(image)) => {
                services.ctx.copy_image(image);
                services.tell(tr!("export-copied-image"));
            }
            Some(Err(error)) => services.warn(error.to_string()),
            None => {}
        }
        if let Some((request, preview)) = &mut self.form {
            preview.update(request, services);
        }
        for Written { request, path, outcome } in
            self.writes.iter_mut().filter_map(|(job, _)| Job::finish(job))
        {
            let extensions = Format::list_extensions(
                request.subject.file_types().into_iter().map(FileType::extension),
            );
            let (purpose, name) = (Purpose::Save(request.into()), escaped_path(&path));
            match outcome {
                Outcome::Saved => {
                    services.status = Some((Tone::Good, tr!("export-saved", path = name)))
                }
                Outcome::Exists => chooser.confirm_replacing(purpose, path),
                Outcome::WrongExtension => {
                    let extension =
                        escaped(&path.extension().unwrap_or_default().to_string_lossy());
                    chooser.prompt(
                        purpose,
                        Some((
                            &path,
                            tr!(
                                "export-wrong-extension",
                                extension = extension,
                                extensions = extensions
                            ),
                        )),
                    );
                }
                Outcome::Failed(ExportError::Cancelled) => services.tell(tr!("export-cancelled")),
                Outcome::Failed(error) => chooser.prompt(
                    purpose,
                    Some((&path, tr!("export-failed", path = name, cause = error.to_string()))),
                ),
            }
        }
        self.writes.retain(|(job, _)| Job::status(job).is_some());
    }
}
