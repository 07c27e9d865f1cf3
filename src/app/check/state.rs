//! What has been checked, and how commands change it.

use super::report::{Report, Source};
use crate::{
    app::{
        command::{CheckCommand, Filter},
        job::Job,
        services::Services,
        widgets::{Lens, LongList, PathField},
    },
    board::Size,
    formats::picture::Diagram,
};
use std::{path::PathBuf, sync::Arc};

const EXAMPLE: &str = include_str!("../../../assets/example-output.txt");

#[derive(Default)]
pub struct Check {
    pub(super) report: Option<Report>,
    /// Why the source could not be checked. There is no report then.
    pub(super) error: Option<String>,
    /// Wayland delivers no dropped files.
    pub hides_dropping: bool,
    /// The source, and the size named for it.
    pub(super) source: Option<Source>,
    pub(super) size: Option<Size>,
    pub(super) checking: Option<Job<Result<Report, String>>>,
    pub(super) filter: Filter,
    pub(super) selected: u64,
    pub(super) list: LongList,
    pub(super) lens: Lens,
    pub(super) path: PathField,
}

impl Check {
    pub fn open(&mut self, path: PathBuf, services: &Services) {
        self.path.set(&path);
        self.start(Source::File(path), None, services);
    }

    pub fn paste(&mut self, text: String, services: &Services) {
        self.path = PathField::default();
        self.start(Source::Text("the pasted text", Arc::new(text)), None, services);
    }

    fn start(&mut self, source: Source, size: Option<Size>, services: &Services) {
        (self.source, self.size) = (Some(source.clone()), size);
        // The old verdict is not one on this source. Freeing millions of boards outlasts a frame.
        if let Some(old) = self.report.take() {
            std::thread::spawn(move || drop(old));
        }
        self.error = None;
        self.checking = Some(services.spawn(move |_, progress| {
            let name = source.name();
            Ok(Report::new(source, size, progress).map_err(|error| {
                format!("Cannot check {name}: {error}.").replace("with --size", "under Board size")
            }))
        }));
    }

    pub(super) fn has_tried(&self) -> bool {
        self.source.is_some()
    }

    pub fn apply(&mut self, command: CheckCommand, services: &Services) {
        match command {
            CheckCommand::Example => {
                self.path = PathField::default();
                self.start(Source::Text("the example", Arc::new(EXAMPLE.into())), None, services)
            }
            CheckCommand::Reload => self.apply(CheckCommand::Assume(self.size), services),
            CheckCommand::Assume(size) => {
                if let Some(source) = self.source.clone() {
                    self.start(source, size, services);
                }
            }
            CheckCommand::Filter(filter) => {
                self.filter = filter;
                self.select(0);
            }
            CheckCommand::Select(row) => self.select(row),
            CheckCommand::Step(rows) => self.select(self.selected.saturating_add_signed(rows)),
            CheckCommand::Cancel => self.checking = None,
            CheckCommand::Lens(command) => self.lens.apply(command),
        }
    }

    fn select(&mut self, row: u64) {
        let rows = self.report.as_ref().map_or(0, |report| report.len(self.filter));
        self.selected = row.min(rows.saturating_sub(1));
        self.list.reveal(self.selected);
    }

    pub fn update(&mut self) {
        match Job::finish(&mut self.checking) {
            Some(Ok(report)) => {
                let first_fault = report.judgement.faulty().next().unwrap_or(0);
                self.report = Some(report);
                (self.filter, self.lens, self.list) = Default::default();
                self.select(first_fault as u64);
            }
            Some(Err(message)) => self.error = Some(message),
            None => {}
        }
    }

    /// The report, if its list has a row to show.
    pub(super) fn with_selection(&self) -> Option<&Report> {
        self.report.as_ref().filter(|report| self.selected < report.len(self.filter))
    }

    pub fn diagram(&self) -> Option<Diagram> {
        self.with_selection()?.diagram(self.filter, self.selected)
    }
}
