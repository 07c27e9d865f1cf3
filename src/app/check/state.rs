//! What has been checked, and how commands change it.

use super::report::{Report, Source};
use crate::{
    app::{
        command::{CheckCommand, Command, Filter},
        job::Job,
        page::Page,
        services::Services,
        settings::Settings,
        widgets::{LongList, ViewTransform, switch},
    },
    board::Size,
    formats::{
        picture::Diagram,
        read::{Options, Unreadable},
    },
    messages::tr,
};
use egui::Ui;
use std::{path::PathBuf, sync::Arc};

#[derive(Default)]
pub struct Check {
    pub(super) source: Option<Source>,
    pub(super) options: Options,
    /// Always on the present source with the present options.
    pub(super) outcome: Option<Result<Report, Unreadable>>,
    pub(super) checking: Option<Job<Result<Report, Unreadable>>>,
    pub(super) filter: Filter,
    pub(super) selected: u64,
    pub(super) list: LongList,
    pub(super) transform: ViewTransform,
    /// Wayland delivers no dropped files.
    pub hides_dropping: bool,
}

impl Check {
    pub fn open(&mut self, path: PathBuf, services: &Services) {
        self.start(Some(Source::File(path)), Options::default(), services);
    }

    pub fn paste(&mut self, text: String, services: &Services) {
        self.start(Some(Source::Pasted(Arc::new(text))), Options::default(), services);
    }

    fn start(&mut self, source: Option<Source>, options: Options, services: &Services) {
        (self.source, self.options) = (source.clone(), options);
        // Freeing millions of boards would outlast a frame.
        if let Some(old) = self.outcome.take() {
            std::thread::spawn(move || drop(old));
        }
        self.checking = source.map(|source| {
            services.spawn(move |_, progress| Ok(Report::new(&source, options, progress)))
        });
    }

    pub fn apply(&mut self, command: CheckCommand, services: &Services) {
        match command {
            CheckCommand::Example => {
                self.start(Some(Source::Example), Options::default(), services)
            }
            CheckCommand::Reload => self.start(self.source.clone(), self.options, services),
            CheckCommand::Assume(size) => {
                self.start(self.source.clone(), Options { size, ..self.options }, services)
            }
            CheckCommand::ReadWith(options) => self.start(self.source.clone(), options, services),
            CheckCommand::Filter(filter) => {
                self.filter = filter;
                self.select(0);
            }
            CheckCommand::ShowBoard(index) => {
                self.filter = Filter::All;
                self.select(index as u64);
            }
            CheckCommand::Select(row) => self.select(row),
            CheckCommand::Step(rows) => self.select(self.selected.saturating_add_signed(rows)),
            CheckCommand::Cancel => self.checking = None,
            CheckCommand::Zoom(command) => self.transform.apply(command),
        }
    }

    pub(super) fn report(&self) -> Option<&Report> {
        self.outcome.as_ref()?.as_ref().ok()
    }

    fn select(&mut self, row: u64) {
        let rows = self.report().map_or(0, |report| report.len(self.filter));
        self.selected = row.min(rows.saturating_sub(1));
        self.list.reveal(self.selected);
    }

    /// The report, if its list has a row to show.
    pub(super) fn with_selection(&self) -> Option<&Report> {
        self.report().filter(|report| self.selected < report.len(self.filter))
    }
}

impl Page for Check {
    fn update(&mut self, _: &Settings, _: &mut Services) {
        if let Some(outcome) = Job::finish(&mut self.checking) {
            self.outcome = Some(outcome);
            (self.filter, self.transform, self.list) = Default::default();
            self.select(
                self.report().and_then(|report| report.judgement.faulty().next()).unwrap_or(0)
                    as u64,
            );
        }
    }

    fn show(&mut self, ui: &mut Ui, settings: &mut Settings, commands: &mut Vec<Command>) {
        self.show_board(ui, settings, commands);
    }

    fn side(&mut self, ui: &mut Ui, settings: &mut Settings, commands: &mut Vec<Command>) {
        self.show_side(ui, settings, commands);
    }

    fn beside_size(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let mut is_automatic = self.options.size.is_none();
        if switch(ui, &mut is_automatic, &tr!("check-auto"), &tr!("check-auto-purpose"), None)
            .changed()
        {
            commands.push(CheckCommand::Assume((!is_automatic).then_some(self.sizes().0)).into());
        }
    }

    fn status(&self, _: &egui::Context, _: &Settings) -> String {
        match self.report().zip(self.source.as_ref()) {
            Some((report, source)) => {
                tr!("check-status", count = report.len(Filter::All), name = source.name())
            }
            None => tr!("check-status-empty"),
        }
    }

    fn diagram(&self, _: &Settings) -> Option<Diagram> {
        self.with_selection()?.diagram(self.filter, self.selected)
    }

    fn sizes(&self) -> (Size, usize) {
        let read = self.report().map(|report| report.size(self.filter, self.selected));
        (self.options.size.or(read).unwrap_or(Size::EIGHT), Size::MAX.get())
    }
}
