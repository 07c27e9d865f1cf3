//! The position being edited, and how commands change it.

use super::{
    analysis::{Analysis, solution},
    hint::Advice,
    history::History,
    position::{Mark, Position},
};
use crate::{
    app::{
        command::{Command, PlaceCommand},
        job::Job,
        page::Page,
        saved::SavedChallenge,
        services::Services,
        settings::Settings,
    },
    board::{Placement, Puzzle, Size, Square},
    formats::{
        picture::{Diagram, Tone},
        puzzle_file::{self, Problem, PuzzleFileError},
    },
    solver::challenge,
};
use egui::Ui;
use std::path::PathBuf;

/// The file, unless the text was pasted, and why it could not be read.
pub(super) type ReadFailure = (Option<PathBuf>, PuzzleFileError);

pub struct Place {
    pub(super) history: History,
    /// Of the present position, from the first update after it changed.
    pub(super) analysis: Option<Analysis>,
    pub(super) advice: Option<Advice>,
    pub(super) advising: Option<Job<Advice>>,
    /// Whether the givens are unlocked.
    pub(super) is_editing: bool,
    /// In a challenge these stand in for the settings of the verdict and the figures.
    pub(super) spoilers: [bool; 2],
    /// Hidden until a key moves it.
    pub(super) cursor: Option<Square>,
    last_touched: Square,
    /// The queen that the pointer is dragging.
    pub(super) held: Option<Square>,
    loading: Option<Job<Result<Position, ReadFailure>>>,
    pub(super) failure: Option<ReadFailure>,
}

impl Place {
    /// From the text of a puzzle file, or else empty at `size`.
    pub fn restore(puzzle: &str, saved: &SavedChallenge, size: Size) -> Self {
        let puzzle =
            puzzle.parse().or(Puzzle::new(size)).unwrap_or(Puzzle::clamped(Size::EIGHT.get()));
        Self {
            history: History::new(Position::restore(puzzle, saved)),
            analysis: None,
            advice: None,
            advising: None,
            is_editing: false,
            spoilers: [false; 2],
            cursor: None,
            last_touched: Square::default(),
            held: None,
            loading: None,
            failure: None,
        }
    }

    pub fn save(&self) -> SavedChallenge {
        self.position().save()
    }

    pub(super) fn position(&self) -> &Position {
        self.history.present()
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.position().puzzle
    }

    pub(super) fn is_solved(&self) -> bool {
        solution(self.puzzle()).is_some()
    }

    /// Whether the verdict shows, and whether the figures do.
    pub(super) fn reveals(&self, settings: &Settings) -> [bool; 2] {
        if self.position().challenge.is_some() {
            self.spoilers
        } else {
            [settings.verdict, settings.figures]
        }
    }

    pub fn set_size(&mut self, size: Size) {
        self.change(|history| history.resize(size.get()));
    }

    /// Replaces the position, in a way that can be undone.
    pub fn edit(&mut self, puzzle: Puzzle, given: Puzzle) {
        self.load(Position::new(puzzle, given));
    }

    fn load(&mut self, position: Position) {
        (self.is_editing, self.spoilers) = (false, [false; 2]);
        self.change(|history| history.push(position));
    }

    /// Drops what was known about the position if `change` changes it, and with it the jobs.
    fn change(&mut self, change: impl FnOnce(&mut History)) {
        let before = self.position().clone();
        change(&mut self.history);
        if *self.position() != before {
            self.analysis.take_if(|analysis| analysis.puzzle != self.history.present().puzzle);
            (self.advice, self.advising, self.held, self.failure) = (None, None, None, None);
            self.cursor = self.cursor.map(|cursor| self.offset(cursor, 0, 0));
        }
    }

    /// `path` may also be a FEN or a link, typed where a path would be.
    pub fn open(&mut self, path: PathBuf, services: &Services) {
        self.loading = Some(services.spawn(move |_, _| {
            let name = path.to_string_lossy();
            let is_fen = puzzle_file::is_fen(&name) && !path.exists();
            let read = if is_fen { puzzle_file::parse(&name) } else { puzzle_file::open(&path) };
            Ok(read.map(Position::locked).map_err(|error| (Some(path), error)))
        }));
    }

    /// Takes a puzzle file's text, a FEN, or a solution as Browse copies it.
    pub fn paste(&mut self, text: String, services: &Services) {
        self.loading = Some(services.spawn(move |_, _| {
            let columns: Option<Vec<usize>> =
                text.split_whitespace().map(|word| word.parse().ok()).collect();
            let from_zero = columns
                .filter(|columns| columns.contains(&0))
                .and_then(|columns| Placement::new(&columns).ok());
            let read = match from_zero.or(text.parse().ok()).filter(|board| board.rows() > 1) {
                Some(board) => match Puzzle::of_queens(&board) {
                    Ok(puzzle) => Ok(Position::new(puzzle, Puzzle::clamped(board.rows()))),
                    Err(error) => Err(PuzzleFileError::At {
                        line: 1,
                        column: 1,
                        problem: Problem::Puzzle(error),
                    }),
                },
                None => puzzle_file::parse(&text).map(Position::locked),
            };
            Ok(read.map_err(|error| (None, error)))
        }));
    }

    pub fn apply(&mut self, command: PlaceCommand, settings: &Settings, services: &Services) {
        let (mut next, is_editing) = (self.position().clone(), self.is_editing);
        let at = self.cursor.unwrap_or(self.offset(self.last_touched, 0, 0));
        match command {
            PlaceCommand::Undo => return self.change(History::undo),
            PlaceCommand::Redo => return self.change(History::redo),
            PlaceCommand::Hint => return self.hint(services),
            PlaceCommand::Count => {
                self.analysis.iter_mut().for_each(|analysis| analysis.count(services))
            }
            PlaceCommand::Cancel if self.advising.is_some() => self.advising = None,
            PlaceCommand::Cancel => self.analysis.iter_mut().for_each(Analysis::cancel),
            PlaceCommand::ToggleEditing => self.is_editing = !is_editing && next.has_givens(),
            PlaceCommand::NewChallenge => {
                let (n, difficulty) = (next.n(), settings.difficulty);
                self.loading = Some(services.spawn(move |_, progress| {
                    let puzzle =
                        challenge::generate(n, difficulty, challenge::fresh_seed(), progress)?;
                    Ok(Ok(Position { challenge: Some(difficulty), ..Position::locked(puzzle) }))
                }));
            }
            PlaceCommand::MoveCursor(across, down) => {
                self.cursor = Some(self.cursor.map_or(at, |_| self.offset(at, across, down)))
            }
            PlaceCommand::Carry(across, down) => {
                let to = self.offset(at, across, down);
                self.cursor = Some(if next.move_queen(at, to, is_editing) { to } else { at });
            }
            PlaceCommand::Move(from, to) => {
                next.move_queen(from, to, is_editing);
                (self.cursor, self.last_touched) = (None, to);
            }
            PlaceCommand::ToggleQueen(clicked)
            | PlaceCommand::ToggleBlock(clicked)
            | PlaceCommand::ToggleCross(clicked) => {
                let square = clicked.unwrap_or(at);
                (self.cursor, self.last_touched) = (clicked.is_none().then_some(at), square);
                let mark = match command {
                    PlaceCommand::ToggleQueen(_) => Mark::Queen,
                    PlaceCommand::ToggleBlock(_) if !self.is_locked() => Mark::Block,
                    _ => Mark::Cross,
                };
                next.toggle(square, mark, is_editing);
            }
            PlaceCommand::Restart => next = next.restarted(),
            PlaceCommand::Clear => return self.load(Position::empty(next.n())),
        }
        self.change(|history| history.push(next));
    }

    /// In a locked puzzle the player rules squares out, and does not block them.
    pub(super) fn is_locked(&self) -> bool {
        self.position().has_givens() && !self.is_editing
    }

    fn hint(&mut self, services: &Services) {
        if let Some(next) = self.advice.as_ref().and_then(Advice::next) {
            return self.advise(next);
        }
        let (position, mut suspects) =
            (self.position().clone(), self.history.queens_latest_first());
        suspects.retain(|&queen| !position.is_given(queen));
        self.advising =
            Some(services.spawn(move |_, progress| Advice::find(&position, &suspects, progress)));
    }

    fn advise(&mut self, advice: Advice) {
        if let Some((square, mark)) = advice.mark() {
            let mut next = self.position().clone();
            next.toggle(square, mark, false);
            self.change(|history| history.push(next));
        }
        self.advice = Some(advice);
    }

    fn offset(&self, square: Square, across: isize, down: isize) -> Square {
        let moved = |from: usize, by| from.saturating_add_signed(by).min(self.position().n() - 1);
        Square::new(moved(square.row, down), moved(square.column, across))
    }

    /// The board as it stands, without the cursor.
    pub(super) fn board(&self, settings: &Settings) -> Diagram {
        let (position, n) = (self.position(), self.position().n());
        let mut diagram = Diagram::of_puzzle(&position.puzzle);
        diagram.fixed = position.given.queens().collect();
        diagram.own_blocked =
            position.puzzle.blocked().filter(|&square| !position.is_given(square)).collect();
        if self.is_solved() {
            diagram.highlights = diagram
                .queens
                .iter()
                .filter(|&&queen| !position.is_given(queen))
                .map(|&queen| (queen, Tone::Good))
                .collect();
            return diagram;
        }
        let [shows_verdict, shows_figures] = self.reveals(settings);
        let through = self
            .analysis
            .as_ref()
            .filter(|_| shows_figures)
            .map_or(&[][..], |analysis| &analysis.through);
        for square in (0..n * n).map(|index| Square::new(index / n, index % n)) {
            if position.puzzle.has_queen(square) || position.puzzle.is_blocked(square) {
                continue;
            }
            let is_attacked = position.is_attacked(square);
            // The reasons of a hint cannot be seen without the attacked squares.
            let shades =
                settings.shade_attacked || matches!(self.advice, Some(Advice::Reasoned(..)));
            diagram.shaded.extend((is_attacked && shades).then_some(square));
            if position.crosses.contains(&square) {
                diagram.crosses.push(square);
            } else if let Some(&solutions) =
                through.get(square.row * n + square.column).filter(|_| !is_attacked)
            {
                diagram.figures.push((square, solutions));
            }
        }
        if let Some(found) = self
            .analysis
            .as_ref()
            .and_then(|analysis| analysis.bottleneck.as_ref())
            .filter(|_| shows_verdict)
        {
            let rows = found
                .rows
                .iter()
                .filter(|_| found.rows.len() > found.columns.len())
                .map(|&row| [Square::new(row, 0), Square::new(row, n - 1)]);
            let columns = found
                .columns
                .iter()
                .filter(|_| found.rows.len() < found.columns.len())
                .map(|&column| [Square::new(0, column), Square::new(n - 1, column)]);
            diagram.bands.extend(rows.chain(columns).map(|ends| (ends, Tone::Bad)));
        }
        self.advice.iter().for_each(|advice| advice.draw(&mut diagram));
        diagram
    }
}

impl Page for Place {
    fn update(&mut self, _: &Settings, services: &mut Services) {
        match Job::finish(&mut self.loading) {
            Some(Ok(position)) => self.load(position),
            Some(Err(failure)) => self.failure = Some(failure),
            None => {}
        }
        if let Some(advice) = Job::finish(&mut self.advising) {
            self.advise(advice);
        }
        let puzzle = &self.history.present().puzzle;
        self.analysis.get_or_insert_with(|| Analysis::new(puzzle, services)).update(services);
    }

    fn show(&mut self, ui: &mut Ui, settings: &mut Settings, commands: &mut Vec<Command>) {
        self.show_board(ui, settings, commands);
    }

    fn side(&mut self, ui: &mut Ui, settings: &mut Settings, commands: &mut Vec<Command>) {
        self.show_side(ui, settings, commands);
    }

    fn status(&self, ctx: &egui::Context, settings: &Settings) -> String {
        self.status_line(ctx, settings)
    }

    fn diagram(&self, settings: &Settings) -> Option<Diagram> {
        Some(self.board(settings))
    }

    fn sizes(&self) -> (Size, usize) {
        (self.puzzle().size(), Puzzle::MAX_SIZE)
    }

    fn copied_text(&self, _: &Settings) -> Option<String> {
        Some(self.puzzle().to_string())
    }
}
