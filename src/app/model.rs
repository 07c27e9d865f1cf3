//! The state of the whole window, and the commands that reach across its tabs.

use super::{
    browse::Browse,
    catalogs::{Catalogs, Scope},
    check::Check,
    command::{Command, Saving, Tab},
    export::{Export, Solutions, Subject},
    file_dialog::{FileDialog, NOTHING_CHOSEN},
    job,
    place::{self, Place},
    saved::Saved,
    services::{self, Services},
    settings::{self, SCALES, Settings},
    theme,
    watch::Watch,
};
use crate::{
    board::{Placement, Puzzle, Size},
    cli::{MAX_VIEW_SIZE, Opening},
    formats::{Format, picture::Diagram, puzzle_file},
    words::{excerpt, grouped},
};
use egui::ViewportCommand;
use std::sync::Arc;
use winit::window::Window;

pub struct App {
    pub(super) services: Services,
    pub(super) settings: Settings,
    pub(super) tab: Tab,
    pub(super) browse: Browse,
    pub(super) place: Place,
    pub(super) watch: Watch,
    pub(super) check: Check,
    pub(super) export: Export,
    /// For the tab that takes the file.
    open_dialog: FileDialog<Tab>,
    pub(super) shows_help: bool,
}

impl App {
    /// `saved` is what [`App::saved`] last returned, or anything else for a first start.
    pub fn new(ctx: &egui::Context, saved: &str, opening: Opening) -> Self {
        theme::install(ctx);
        let saved = Saved::parse(saved);
        let browse = Browse::restore(&saved.browse);
        let mut app = Self {
            services: Services {
                ctx: ctx.clone(),
                window: None,
                catalogs: Catalogs::default(),
                notice: None,
            },
            settings: saved.settings,
            tab: saved.tab,
            place: Place::restore(&saved.place, browse.size()),
            watch: Watch::restore(&saved.watch),
            check: Check::default(),
            export: Export::default(),
            open_dialog: FileDialog::default(),
            shows_help: false,
            browse,
        };
        app.open(opening);
        app
    }

    pub(super) fn open(&mut self, opening: Opening) {
        let Some(size) = opening.size else { return };
        self.tab = Tab::Browse;
        self.set_size(size.get() as i64);
        if let Ok(puzzle) = opening.puzzle.map_or(Puzzle::new(size), Ok) {
            let at = opening.solution.map(|(index, solution)| (solution, Some(index)));
            self.browse.open_scope(Scope::All(puzzle), at);
        }
    }

    pub(super) fn attach(&mut self, window: Arc<Window>) {
        self.check.hides_dropping = services::is_wayland(&window);
        self.services.window = Some(window);
    }

    pub fn saved(&self) -> String {
        let saved = Saved {
            settings: self.settings.clone(),
            tab: self.tab,
            browse: self.browse.save(),
            place: puzzle_file::write(self.place.puzzle()),
            watch: self.watch.save(),
        };
        saved.text()
    }

    /// The size of the tab's board, and the largest that it takes.
    pub(super) fn sizes(&self) -> (Size, usize) {
        match self.tab {
            Tab::Browse | Tab::Check => (self.browse.size(), MAX_VIEW_SIZE),
            Tab::Place => (self.place.puzzle().size(), Puzzle::MAX_SIZE),
            Tab::Watch => (self.watch.size(), Puzzle::MAX_SIZE),
        }
    }

    /// The board as it stands in the tab.
    pub(super) fn diagram(&self) -> Option<Diagram> {
        match self.tab {
            Tab::Browse => Some(self.browse.diagram()),
            Tab::Place => Some(self.place.diagram(&self.settings)),
            Tab::Watch => Some(self.watch.diagram()),
            Tab::Check => self.check.diagram(),
        }
    }

    /// Takes in finished jobs and starts new ones, for the tab in view only.
    pub(super) fn update(&mut self) {
        self.export.update(&mut self.services);
        match self.open_dialog.answer() {
            Some((tab, Some(path))) => {
                self.show_tab(tab);
                self.apply(Command::Open(path));
            }
            Some((_, None)) => self.services.tell(NOTHING_CHOSEN),
            None => {}
        }
        match self.tab {
            Tab::Browse => self.browse.update(self.settings.pace, &mut self.services),
            Tab::Place => self.place.update(&mut self.services),
            Tab::Watch => self.watch.update(self.settings.speed, &self.services),
            Tab::Check => self.check.update(),
        }
        if let Some(panic) = job::take_panic(&self.services.ctx) {
            self.services.warn(format!("A task stopped because of a bug in Queens: {panic}"));
        }
    }

    pub(super) fn apply(&mut self, command: Command) {
        let (services, is_place) = (&mut self.services, self.tab == Tab::Place);
        services.notice = None;
        match command {
            Command::Browse(command) => self.browse.apply(command, services),
            Command::Place(command) => self.place.apply(command, services),
            Command::Watch(command) => self.watch.apply(command, &mut self.settings),
            Command::Check(command) => self.check.apply(command, services),
            Command::Show(tab) => self.show_tab(tab),
            Command::SetSize(size) => self.set_size(size),
            Command::Scale(steps) => {
                self.settings.scale = settings::stepped(&SCALES, self.settings.scale, steps)
            }
            Command::TogglePanel => self.settings.side_panel ^= true,
            Command::Help => self.shows_help = true,
            Command::Quit => services.ctx.send_viewport_cmd(ViewportCommand::Close),
            Command::Copy => self.copy(),
            Command::CopyImage => match self.diagram() {
                Some(diagram) => {
                    self.export.copy_image(diagram, self.settings.look(), &self.services)
                }
                None => self.services.warn("There is no board to copy."),
            },
            Command::RequestPaste => services.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Paste(text) if is_place => self.place.paste(text, services),
            Command::Paste(text) if self.tab == Tab::Check => self.check.paste(text, services),
            Command::Paste(_) => {
                services.tell("Paste a puzzle in Place, or a program's output in Check.")
            }
            Command::ChooseFile if is_place => {
                self.open_dialog.open(Tab::Place, "Open a puzzle", None, services)
            }
            Command::ChooseFile => {
                self.open_dialog.open(Tab::Check, "Open a program's output", None, services);
                self.show_tab(Tab::Check);
            }
            Command::Open(path) if is_place => self.place.open(path, services),
            Command::Open(path) => {
                self.check.open(path, services);
                self.show_tab(Tab::Check);
            }
            Command::Save(saving) => self.save(saving),
            Command::CancelSave => self.export.cancel(services),
            Command::EditShown => self.edit_shown(),
            Command::WatchShown => self.watch_shown(),
            Command::BrowsePlaced => self.browse_placed(),
        }
    }

    fn show_tab(&mut self, tab: Tab) {
        if tab != self.tab {
            self.browse.pause();
            self.watch.pause();
            self.tab = tab;
        }
    }

    /// Every tab follows, except that a position in Place is only ever changed from Place.
    fn set_size(&mut self, wanted: i64) {
        let (current, largest) = self.sizes();
        let size = Size::clamped(wanted.clamp(1, largest as i64) as usize);
        if size.get() as i64 != wanted {
            self.services.warn(format!(
                "{} has boards of size 1 to {}.",
                self.tab.name(),
                grouped(largest as u64)
            ));
        }
        if size == current {
            return;
        }
        self.browse.set_size(size);
        if size.get() <= Puzzle::MAX_SIZE {
            self.watch.set_size(size);
            if self.tab == Tab::Place || self.place.puzzle().is_empty() {
                self.place.set_size(size);
            }
        }
    }

    fn copy(&mut self) {
        let Some(diagram) =
            self.diagram().filter(|diagram| self.tab == Tab::Place || !diagram.queens.is_empty())
        else {
            return self.services.warn("There are no queens to copy.");
        };
        let columns: Vec<_> =
            diagram.queens.iter().map(|queen| (queen.column + 1).to_string()).collect();
        let (text, what) = match self.tab {
            Tab::Place => (puzzle_file::write(self.place.puzzle()), "the puzzle as a grid".into()),
            _ => (columns.join(" "), excerpt(&columns.join(" "))),
        };
        self.services.ctx.copy_text(text);
        self.services.tell(format!("Copied {what}"));
    }

    fn save(&mut self, saving: Saving) {
        let solutions = self.browse.shown().map(|shown| {
            let scope = self.browse.scope().cloned();
            let counted = self.browse.counted();
            Subject::Solutions(Box::new(Solutions {
                shown: shown.clone(),
                index: self.browse.index(),
                scope,
                counted,
            }))
        });
        let (subject, format) = match saving {
            Saving::Solutions | Saving::Shown => (solutions, Format::Columns),
            Saving::Picture if self.tab == Tab::Browse && solutions.is_some() => {
                (solutions, Format::Png)
            }
            Saving::Picture => {
                (self.diagram().map(|diagram| Subject::Picture(diagram.into())), Format::Png)
            }
            Saving::Puzzle => {
                (Some(Subject::Puzzle(self.place.puzzle().clone().into())), Format::Grid)
            }
        };
        self.browse.pause();
        self.watch.pause();
        match subject {
            Some(subject) => self.export.begin(
                subject,
                saving == Saving::Solutions,
                format,
                self.settings.look(),
                &mut self.services,
            ),
            None => self.services.warn("There is no board to save."),
        }
    }

    fn shown_unless(&mut self, objection: Option<&str>) -> Option<Placement> {
        objection.inspect(|objection| self.services.warn(*objection));
        self.browse.shown().filter(|_| objection.is_none()).cloned()
    }

    fn edit_shown(&mut self) {
        let Some(shown) = self.shown_unless(self.browse.why_not_editable()) else { return };
        let Ok(mut puzzle) = Puzzle::of_queens(&shown) else { return };
        for square in self.browse.diagram().blocked {
            puzzle.block(square).ok();
        }
        self.place.edit(puzzle);
        self.show_tab(Tab::Place);
    }

    fn watch_shown(&mut self) {
        if let Some(shown) = self.shown_unless(self.browse.why_not_watchable()) {
            self.show_tab(Tab::Watch);
            self.watch.find(&shown);
        }
    }

    fn browse_placed(&mut self) {
        let puzzle = self.place.puzzle().clone();
        match place::solution(&puzzle) {
            Some(solution) => {
                self.browse.open_scope(Scope::empty(puzzle.size()), Some((solution, None)))
            }
            None => self.browse.open_scope(Scope::All(puzzle), None),
        }
        self.show_tab(Tab::Browse);
    }
}
