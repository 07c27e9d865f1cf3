//! The state of the whole window, and the commands that reach across its tabs.

use super::{
    browse::Browse,
    catalogs::{Catalogs, Scope},
    check::Check,
    command::{CheckCommand, Command, Input, Tab, WatchCommand},
    export::Export,
    file_chooser::{Choice, FileChooser, Purpose},
    job,
    language::LanguageSwitch,
    page::Page,
    place::{self, Place},
    saved::Saved,
    services::{self, Services},
    settings::{self, SCALES, Settings},
    settings_panel::SizeControl,
    theme,
    watch::Watch,
};
use crate::{
    board::{Puzzle, Size},
    messages::{self, tr},
    opening::Opening,
    solver::engine::{Algorithm, Setup},
    words::excerpt,
};
use egui::ViewportCommand;
use std::sync::Arc;
use winit::window::Window;

pub struct App {
    pub(super) services: Services,
    pub(super) settings: Settings,
    pub(super) tab: Tab,
    pub(super) pages: Pages,
    pub(super) export: Export,
    pub(super) chooser: FileChooser,
    pub(super) language: LanguageSwitch,
    pub(super) size_control: SizeControl,
    pub(super) dialog: Option<Dialog>,
    pub(super) is_presenting: bool,
}

pub(super) struct Pages {
    browse: Browse,
    place: Place,
    watch: Watch,
    check: Check,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialog {
    /// Whether it has yet to be shown.
    Help {
        is_new: bool,
    },
    Preferences,
}

impl Pages {
    pub fn get(&mut self, tab: Tab) -> &mut dyn Page {
        match tab {
            Tab::Browse => &mut self.browse,
            Tab::Place => &mut self.place,
            Tab::Watch => &mut self.watch,
            Tab::Check => &mut self.check,
        }
    }
}

impl App {
    /// `saved` is what [`App::saved`] last returned, or anything else for a first start.
    pub fn new(ctx: &egui::Context, saved: &str, opening: Opening) -> Self {
        theme::install(ctx);
        let saved = Saved::parse(saved);
        let browse = Browse::restore(&saved.browse);
        let place = Place::restore(&saved.place, &saved.challenge, browse.size());
        let mut app = Self {
            services: Services::new(ctx),
            settings: saved.settings,
            tab: saved.tab,
            pages: Pages {
                browse,
                place,
                watch: Watch::restore(&saved.watch),
                check: Check::default(),
            },
            export: Export::default(),
            chooser: FileChooser::default(),
            language: LanguageSwitch::default(),
            size_control: SizeControl::default(),
            dialog: None,
            is_presenting: false,
        };
        app.open(opening);
        app
    }

    pub(super) fn open(&mut self, opening: Opening) {
        self.services.catalogs = Catalogs::new(opening.cache);
        self.language.requested = opening.language;
        let Some(size) = opening.size else { return };
        self.tab = Tab::Browse;
        self.set_size(size.get() as i64);
        if let Ok(puzzle) = opening.puzzle.map_or(Puzzle::new(size), Ok) {
            let at = opening.solution.map(|(index, solution)| (solution, Some(index)));
            self.pages.browse.open_scope(Scope::All(puzzle), at);
        }
    }

    pub(super) fn attach(&mut self, window: Arc<Window>) {
        self.pages.check.hides_dropping = services::is_wayland(&window);
        self.services.window = Some(window);
        self.language.system =
            sys_locale::get_locale().and_then(|tag| messages::Language::from_tag(&tag));
    }

    pub fn saved(&self) -> String {
        let Pages { browse, place, watch, .. } = &self.pages;
        let saved = Saved {
            settings: self.settings.clone(),
            tab: self.tab,
            browse: browse.save(),
            place: place.puzzle().to_string(),
            challenge: place.save(),
            watch: watch.save(),
        };
        saved.text()
    }

    pub(super) fn update(&mut self) {
        if let Some(choice) = self.chooser.take_choice(&self.services) {
            self.use_file(choice);
        }
        self.export.update(&mut self.chooser, &mut self.services);
        self.pages.get(self.tab).update(&self.settings, &mut self.services);
        if let Some(panic) = job::take_panic(&self.services.ctx) {
            self.services.warn(tr!("app-job-panicked", message = panic));
        }
    }

    fn use_file(&mut self, Choice { purpose, path, may_replace }: Choice) {
        match purpose {
            Purpose::Save(request) => self.export.save(*request, path, may_replace, &self.services),
            Purpose::Open(Input::Puzzle) => {
                self.pages.place.open(path, &self.services);
                self.show_tab(Tab::Place);
            }
            Purpose::Open(Input::Output) => {
                self.pages.check.open(path, &self.services);
                self.show_tab(Tab::Check);
            }
        }
    }

    pub(super) fn apply(&mut self, command: Command) {
        let (services, pages) = (&mut self.services, &mut self.pages);
        (services.status, services.warning, self.size_control.error) = (None, None, None);
        let input = Purpose::Open(self.tab.input().unwrap_or(Input::Output));
        match command {
            Command::Browse(command) => pages.browse.apply(command),
            Command::Place(command) => pages.place.apply(command, &self.settings, services),
            // A clicker sends Page Down and Page Up.
            Command::Watch(WatchCommand::Skip(along)) if self.is_presenting => {
                self.apply(if along > 0 { WatchCommand::Step } else { WatchCommand::Back }.into());
            }
            Command::Watch(command) => pages.watch.apply(command, &mut self.settings, services),
            Command::Check(command) => pages.check.apply(command, services),
            Command::Show(tab) => self.show_tab(tab),
            Command::SetSize(size) => self.set_size(size),
            Command::StepSize(step) => {
                let size = pages.get(self.tab).sizes().0;
                self.set_size(size.get() as i64 + step);
            }
            Command::FocusSize => {
                (self.settings.side_panel, self.size_control.wants_focus) = (true, true)
            }
            Command::Scale(steps) => {
                self.settings.scale = settings::stepped(&SCALES, self.settings.scale, steps)
            }
            Command::TogglePanel => self.settings.side_panel ^= true,
            Command::TogglePresentation => {
                self.is_presenting ^= true;
                services.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(self.is_presenting));
            }
            Command::OpenMenu(menu) => super::menu::request(&services.ctx, menu),
            Command::Help => self.dialog = Some(Dialog::Help { is_new: true }),
            Command::Preferences => self.dialog = Some(Dialog::Preferences),
            Command::Dismiss => {}
            Command::Quit => services.ctx.send_viewport_cmd(ViewportCommand::Close),
            Command::Copy => match pages.get(self.tab).copied_text(&self.settings) {
                Some(text) if text.contains('\n') => services.copy(text, tr!("app-copied-text")),
                Some(text) => services.copy(text.clone(), tr!("app-copied", text = excerpt(&text))),
                None => services.warn(tr!("app-nothing-to-copy")),
            },
            Command::CopyImage => match pages.get(self.tab).diagram(&self.settings) {
                Some(diagram) => self.export.copy_image(diagram, self.settings.look(), services),
                None => services.warn(tr!("app-no-board")),
            },
            Command::RequestPaste => services.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Paste(text) => match self.tab.input() {
                Some(Input::Puzzle) => pages.place.paste(text, services),
                Some(Input::Output) => pages.check.paste(text, services),
                None => services.warn(tr!("app-paste-elsewhere")),
            },
            Command::ChooseFile => self.chooser.choose(input, services),
            Command::TypePath => self.chooser.prompt(input, None),
            Command::Open(path) => {
                self.use_file(Choice { purpose: input, path, may_replace: false })
            }
            Command::Export | Command::ExportPicture => {
                let page = pages.get(self.tab);
                page.pause();
                match page.export_subject(&self.settings) {
                    Some(subject) => self.export.begin(
                        subject,
                        command == Command::ExportPicture,
                        self.settings.look(),
                    ),
                    None => services.warn(tr!("app-no-board")),
                }
            }
            Command::SavePuzzle => self.chooser.choose(
                Purpose::Save(Export::puzzle_request(pages.place.puzzle()).into()),
                services,
            ),
            Command::CancelSave => self.export.cancel(services),
            Command::EditShown => {
                if let Some((puzzle, given)) = pages.browse.as_position() {
                    pages.place.edit(puzzle, given);
                    self.show_tab(Tab::Place);
                }
            }
            Command::WatchShown => {
                if let Some(puzzle) = pages.browse.watchable() {
                    let solution = pages.browse.shown().cloned();
                    self.show_tab(Tab::Watch);
                    self.pages.watch.find(puzzle, solution);
                }
            }
            Command::WatchPlaced => {
                pages.watch.start_from(pages.place.puzzle());
                self.show_tab(Tab::Watch);
            }
            Command::WatchMistake(mistake) => {
                pages.watch.open(Setup {
                    mistake: Some(mistake),
                    ..Setup::new(Algorithm::RECURSIVE, Puzzle::clamped(4))
                });
                self.show_tab(Tab::Watch);
            }
            Command::BrowsePlaced => {
                let puzzle = pages.place.puzzle().clone();
                match place::solution(&puzzle) {
                    Some(solution) => {
                        pages.browse.open_scope(Scope::empty(puzzle.size()), Some((solution, None)))
                    }
                    None => pages.browse.open_scope(Scope::All(puzzle), None),
                }
                self.show_tab(Tab::Browse);
            }
        }
    }

    fn show_tab(&mut self, tab: Tab) {
        if tab != self.tab {
            self.pages.get(self.tab).pause();
            self.tab = tab;
        }
    }

    /// The other tabs follow, except that a position in Place is only ever changed from Place.
    fn set_size(&mut self, wanted: i64) {
        let (current, largest) = self.pages.get(self.tab).sizes();
        let size = Size::clamped(wanted.clamp(1, largest as i64) as usize);
        if size.get() as i64 != wanted {
            self.size_control.error = Some(largest);
        }
        let Pages { browse, place, watch, check } = &mut self.pages;
        let moves_place = match self.tab {
            Tab::Check => return check.apply(CheckCommand::Assume(Some(size)), &self.services),
            Tab::Place => true,
            Tab::Browse | Tab::Watch => place.puzzle().is_empty(),
        };
        if size != current {
            browse.set_size(size);
            if size.get() <= Puzzle::MAX_SIZE {
                watch.set_size(size);
                if moves_place {
                    place.set_size(size);
                }
            }
        }
    }
}
