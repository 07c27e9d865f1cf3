//! What the Browse tab shows, and how commands change it.

use super::{
    cursor::{Cursor, Number},
    forms::Forms,
    glide::Glide,
    samples::Samples,
};
use crate::{
    app::{
        catalogs::{Counted, MAX_FUNDAMENTAL_SIZE, Scope},
        command::{BrowseCommand, Command},
        export::{Solutions, Subject},
        page::Page,
        saved::SavedBrowse,
        services::Services,
        settings::Settings,
        widgets::{LongList, Picker, ViewTransform},
    },
    board::{Placement, Puzzle, Size},
    formats::{picture::Diagram, puzzle_file},
    opening::MAX_VIEW_SIZE,
};
use egui::Ui;
use std::sync::Arc;

const MAX_WATCHED_ROWS: usize = 12;

pub(super) enum Source {
    Ordered(Box<Cursor>),
    Samples(Samples),
}

pub struct Browse {
    pub(super) source: Source,
    pub(super) forms: Forms,
    /// When Play takes its next step.
    pub(super) playing: Option<f64>,
    pub(super) wants_gallery: bool,
    pub(super) gallery: LongList,
    /// The row of the gallery that was last brought into view.
    pub(super) gallery_row: Option<u64>,
    pub(super) picker: Picker,
    pub(super) transform: ViewTransform,
    pub(super) glide: Glide,
}

impl Source {
    fn of_size(size: Size, fundamental: bool) -> Self {
        match size.get() {
            ..=MAX_FUNDAMENTAL_SIZE if fundamental => Self::of(Scope::Fundamental(size)),
            ..=Puzzle::MAX_SIZE => Self::of(Scope::empty(size)),
            _ => Self::Samples(Samples::new(size, 0)),
        }
    }

    fn of(scope: Scope) -> Self {
        Self::Ordered(Box::new(Cursor::new(scope)))
    }

    fn restore(saved: &SavedBrowse) -> Self {
        if !(1..=MAX_VIEW_SIZE).contains(&saved.size) {
            return Self::of(Scope::empty(Size::EIGHT));
        }
        let mut source = match saved.puzzle.as_deref().map(puzzle_file::parse) {
            Some(Ok(puzzle)) => Self::of(Scope::All(puzzle)),
            _ => Self::of_size(Size::clamped(saved.size), saved.fundamental),
        };
        let number = saved.number.and_then(|number| match number {
            0 => None,
            1.. => Some(Number::FromStart(number as u64 - 1)),
            _ => Some(Number::FromEnd(number.unsigned_abs() - 1)),
        });
        let solution = saved.solution.as_ref().and_then(|text| text.parse::<Placement>().ok());
        match (&mut source, solution, number) {
            (Self::Samples(samples), _, Some(Number::FromStart(index))) => samples.jump(index),
            (Self::Ordered(cursor), Some(solution), _)
                if cursor.scope.puzzle().is_solved_by(&solution) =>
            {
                cursor.put(solution, number);
            }
            _ => {}
        }
        source
    }
}

impl Browse {
    pub fn restore(saved: &SavedBrowse) -> Self {
        Self {
            source: Source::restore(saved),
            forms: Forms::default(),
            playing: None,
            wants_gallery: saved.gallery,
            gallery: LongList::default(),
            gallery_row: None,
            picker: Picker::default(),
            transform: ViewTransform::default(),
            glide: Glide::default(),
        }
    }

    pub fn save(&self) -> SavedBrowse {
        SavedBrowse {
            size: self.size().get(),
            puzzle: self.marks().map(Puzzle::to_string),
            fundamental: self.is_fundamental(),
            number: self.number().map(|number| match number {
                Number::FromStart(index) => (index as i64).saturating_add(1),
                Number::FromEnd(back) => (-1_i64).saturating_sub(back as i64),
            }),
            solution: self.cursor().and(self.shown()).map(Placement::to_string),
            gallery: self.wants_gallery,
        }
    }

    pub(super) fn cursor(&self) -> Option<&Cursor> {
        match &self.source {
            Source::Ordered(cursor) => Some(cursor),
            Source::Samples(_) => None,
        }
    }

    pub fn size(&self) -> Size {
        match &self.source {
            Source::Ordered(cursor) => cursor.scope.size(),
            Source::Samples(samples) => samples.size,
        }
    }

    pub fn shown(&self) -> Option<&Placement> {
        match &self.source {
            Source::Ordered(cursor) => cursor.shown.as_ref(),
            Source::Samples(samples) => samples.shown.as_ref(),
        }
    }

    pub(super) fn number(&self) -> Option<Number> {
        match &self.source {
            Source::Ordered(cursor) => cursor.number,
            Source::Samples(samples) => Some(Number::FromStart(samples.index)),
        }
    }

    pub fn index(&self) -> Option<u64> {
        self.cursor()?.index()
    }

    pub fn scope(&self) -> Option<&Scope> {
        Some(&self.cursor()?.scope)
    }

    pub fn counted(&self) -> Option<Arc<Counted>> {
        Some(self.cursor()?.pages.as_ref()?.counted.clone())
    }

    pub(super) fn marks(&self) -> Option<&Puzzle> {
        self.scope()?.marks()
    }

    pub(super) fn total(&self) -> Option<u64> {
        self.cursor()?.total()
    }

    pub(super) fn can_jump(&self) -> bool {
        self.total().is_some_and(|total| total > 0)
    }

    pub(super) fn is_fundamental(&self) -> bool {
        matches!(self.scope(), Some(Scope::Fundamental(_)))
    }

    pub(super) fn board(&self) -> Diagram {
        let n = self.size().get();
        match (self.shown(), self.marks()) {
            (Some(solution), marks) => Diagram::of_solution(solution, marks),
            (None, Some(puzzle)) => Diagram::of_puzzle(puzzle),
            (None, None) => Diagram::of_queens(n, []),
        }
    }

    /// Turning a puzzle would move its marks, so only empty boards have fundamental solutions.
    pub(super) fn has_fundamental(&self) -> bool {
        self.marks().is_none()
            && self.size().get() <= MAX_FUNDAMENTAL_SIZE
            && self.total() != Some(0)
    }

    /// The solution on show as a position for Place: all its marks, and the puzzle's own.
    pub fn as_position(&self) -> Option<(Puzzle, Puzzle)> {
        let (given, queens): (_, Vec<_>) =
            (self.scope()?.puzzle(), self.shown()?.queens().collect());
        Some((
            Puzzle::with_marks(queens.len(), &queens, &given.blocked().collect::<Vec<_>>()),
            given,
        ))
    }

    /// The puzzle, if a textbook search gets through it in a moment.
    pub fn watchable(&self) -> Option<Puzzle> {
        let puzzle = self.scope()?.puzzle();
        (self.size().get().saturating_sub(puzzle.queens().count()) <= MAX_WATCHED_ROWS)
            .then_some(puzzle)
    }

    pub fn set_size(&mut self, size: Size) {
        if size != self.size() {
            self.open(Source::of_size(size, self.is_fundamental()));
        }
    }

    /// Shows `scope` from its start, or at a solution whose index may be known.
    pub fn open_scope(&mut self, scope: Scope, at: Option<(Placement, Option<u64>)>) {
        if self.scope() != Some(&scope) {
            self.open(Source::of(scope));
        }
        match (&mut self.source, at) {
            (Source::Ordered(cursor), Some((solution, index))) => {
                cursor.put(solution, index.map(Number::FromStart))
            }
            (Source::Ordered(cursor), None) => cursor.jump(Number::FromStart(0)),
            (Source::Samples(_), _) => {}
        }
    }

    fn open(&mut self, source: Source) {
        (self.source, self.transform, self.gallery_row) = (source, ViewTransform::default(), None);
        self.forms = Forms::default();
    }

    pub fn apply(&mut self, command: BrowseCommand) {
        let (size, shown) = (self.size(), self.shown().cloned());
        match command {
            BrowseCommand::TogglePlay => self.playing = self.playing.xor(Some(0.0)),
            BrowseCommand::Zoom(command) => self.transform.apply(command),
            BrowseCommand::OpenPicker if self.can_jump() => self.picker.open(),
            BrowseCommand::ToggleGallery if self.can_jump() => {
                (self.wants_gallery, self.gallery_row) = (!self.wants_gallery, None);
            }
            BrowseCommand::ShowForm(form, index) => {
                self.open_scope(Scope::empty(size), Some((form, index)))
            }
            BrowseCommand::ToggleFundamental if !self.is_fundamental() => {
                if self.has_fundamental() {
                    let first_form = shown.and_then(|shown| shown.forms().into_iter().next());
                    self.open_scope(Scope::Fundamental(size), first_form.map(|form| (form, None)));
                }
            }
            BrowseCommand::ToggleFundamental | BrowseCommand::ShowAll => {
                if self.is_fundamental() || self.marks().is_some() {
                    self.open_scope(Scope::empty(size), shown.map(|shown| (shown, None)));
                }
            }
            command => {
                if matches!(command, BrowseCommand::Pick(_)) {
                    self.wants_gallery = false;
                }
                self.move_source(&command);
            }
        }
    }

    fn move_source(&mut self, command: &BrowseCommand) {
        match (&mut self.source, command) {
            (Source::Ordered(cursor), &BrowseCommand::Step(steps)) => cursor.step(steps),
            (Source::Ordered(cursor), BrowseCommand::First) => cursor.jump(Number::FromStart(0)),
            (Source::Ordered(cursor), BrowseCommand::Last) => cursor.jump(Number::FromEnd(0)),
            (Source::Ordered(cursor), &BrowseCommand::Pick(index)) => {
                cursor.jump(Number::FromStart(index))
            }
            (Source::Ordered(cursor), BrowseCommand::Count) => cursor.count(),
            (Source::Ordered(cursor), BrowseCommand::Cancel) => {
                cursor.cancel();
                self.playing = None;
            }
            (Source::Samples(samples), &BrowseCommand::Step(steps)) => {
                samples.jump(samples.index.saturating_add_signed(steps));
            }
            (Source::Samples(samples), BrowseCommand::First) => samples.jump(0),
            _ => {}
        }
    }
}

impl Page for Browse {
    fn update(&mut self, settings: &Settings, services: &mut Services) {
        let (now, pace) = (services.now(), settings.pace);
        if self.total() == Some(0) {
            self.pause();
        }
        if let Some(due) = self.playing.filter(|_| !self.cursor().is_some_and(Cursor::is_moving)) {
            let mut wait = (due - now).min(1.0 / pace);
            if wait <= 0.0 {
                wait = 1.0 / pace;
                services.status = None;
                self.move_source(&BrowseCommand::Step(1));
            }
            self.playing = Some(now + wait);
            services.ctx.request_repaint_after_secs(wait as f32);
        } else if self.playing.is_some() {
            services.ctx.request_repaint_after_secs(0.03);
        }
        match &mut self.source {
            Source::Ordered(cursor) => {
                cursor.update(services);
                self.forms.update(cursor.shown.as_ref(), cursor.counting().is_some(), services);
            }
            Source::Samples(samples) => samples.update(services),
        }
    }

    fn show(&mut self, ui: &mut Ui, settings: &mut Settings, commands: &mut Vec<Command>) {
        self.show_board(ui, settings, commands);
    }

    fn side(&mut self, ui: &mut Ui, settings: &mut Settings, commands: &mut Vec<Command>) {
        self.show_side(ui, settings, commands);
    }

    fn status(&self, _: &egui::Context, _: &Settings) -> String {
        self.status_line()
    }

    fn diagram(&self, _: &Settings) -> Option<Diagram> {
        Some(self.board())
    }

    fn sizes(&self) -> (Size, usize) {
        (self.size(), MAX_VIEW_SIZE)
    }

    fn export_subject(&self, _: &Settings) -> Option<Subject> {
        let Some(shown) = self.shown().cloned() else {
            return Some(Subject::Picture(self.board().into()));
        };
        let (scope, counted) = (self.scope().cloned(), self.counted());
        Some(Subject::Solutions(Solutions { shown, index: self.index(), scope, counted }.into()))
    }

    fn pause(&mut self) {
        self.playing = None;
    }
}
