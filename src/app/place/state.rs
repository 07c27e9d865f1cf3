//! The position being edited, and how commands change it.

use super::{analysis::Analysis, history::History};
use crate::{
    app::{
        command::PlaceCommand, job::Job, services::Services, settings::Settings, widgets::PathField,
    },
    board::{Placement, Puzzle, PuzzleError, Size, Square},
    formats::{
        picture::{Diagram, Tone},
        puzzle_file,
    },
    solver::{self, Hint},
    words::escaped,
};
use std::path::PathBuf;

pub struct Place {
    pub(super) history: History,
    /// Of the present position, from the first update after it changed.
    pub(super) analysis: Option<Analysis>,
    pub(super) hint: Option<Hint>,
    pub(super) hinting: Option<Job<Hint>>,
    /// Hidden until a key moves it.
    pub(super) cursor: Option<Square>,
    last_touched: Square,
    /// The queen that the pointer is dragging.
    pub(super) held: Option<Square>,
    pub(super) path: PathField,
    reading: Option<Job<Result<Puzzle, String>>>,
}

impl Place {
    /// From the text of a puzzle file, or else empty at `size`.
    pub fn restore(saved: &str, size: Size) -> Self {
        let puzzle = puzzle_file::parse(saved).or(Puzzle::new(size));
        Self {
            history: History::new(puzzle.unwrap_or(Puzzle::clamped(Size::EIGHT.get()))),
            analysis: None,
            hint: None,
            hinting: None,
            cursor: None,
            last_touched: Square::default(),
            held: None,
            path: PathField::default(),
            reading: None,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.history.present()
    }

    pub fn set_size(&mut self, size: Size) {
        self.history.resize(size.get());
        self.forget_if_changed();
    }

    /// Replaces the position, in a way that can be undone.
    pub fn edit(&mut self, puzzle: Puzzle) {
        self.history.push(puzzle);
        self.forget_if_changed();
    }

    /// Drops what was known about an earlier position, and with it the jobs.
    fn forget_if_changed(&mut self) {
        if self.analysis.as_ref().is_none_or(|analysis| analysis.puzzle != *self.puzzle()) {
            (self.analysis, self.hint, self.hinting, self.held) = (None, None, None, None);
            self.cursor = self.cursor.map(|cursor| self.offset(cursor, 0, 0));
        }
    }

    /// `path` may also be a FEN, typed where a path would be.
    pub fn open(&mut self, path: PathBuf, services: &Services) {
        self.path.set(&path);
        self.reading = Some(services.spawn(move |_, _| {
            let name = path.to_string_lossy();
            let is_fen = puzzle_file::is_fen(&name) && !path.exists();
            let read = if is_fen { puzzle_file::parse(&name) } else { puzzle_file::open(&path) };
            Ok(read.map_err(|error| format!("Cannot read {}: {error}.", escaped(&name))))
        }));
    }

    /// Takes a puzzle file's text, a FEN, or a solution as Browse copies it.
    pub fn paste(&mut self, text: String, services: &Services) {
        self.reading = Some(services.spawn(move |_, _| {
            let board = text.parse::<Placement>().ok().filter(|board| board.rows() > 1);
            let read = match board {
                Some(board) => Puzzle::of_queens(&board).map_err(|error| error.to_string()),
                None => puzzle_file::parse(&text).map_err(|error| error.to_string()),
            };
            Ok(read.map_err(|error| format!("Cannot read the pasted text: {error}.")))
        }));
    }

    pub fn apply(&mut self, command: PlaceCommand, services: &Services) {
        match command {
            PlaceCommand::Undo => self.history.undo(),
            PlaceCommand::Redo => self.history.redo(),
            PlaceCommand::Count => {
                self.analysis.iter_mut().for_each(|analysis| analysis.count(services))
            }
            PlaceCommand::Cancel if self.hinting.is_some() => self.hinting = None,
            PlaceCommand::Cancel => self.analysis.iter_mut().for_each(Analysis::cancel),
            PlaceCommand::Hint => {
                let (puzzle, suspects) =
                    (self.puzzle().clone(), self.history.queens_latest_first());
                self.hinting = Some(
                    services.spawn(move |_, progress| solver::hint(&puzzle, &suspects, progress)),
                );
                return;
            }
            _ => {
                if let Ok(next) = self.after(command) {
                    self.history.push(next);
                }
            }
        }
        self.forget_if_changed();
    }

    /// The position after a move, which may also move the cursor.
    fn after(&mut self, command: PlaceCommand) -> Result<Puzzle, PuzzleError> {
        let mut next = self.puzzle().clone();
        let at = self.cursor.unwrap_or(self.offset(self.last_touched, 0, 0));
        let mut carry = |from, to| {
            let can_move = next.has_queen(from) && !next.has_queen(to) && !next.is_blocked(to);
            can_move && next.clear(from).and(next.fix_queen(to)).is_ok()
        };
        match command {
            PlaceCommand::MoveCursor(across, down) => {
                self.cursor = Some(self.cursor.map_or(at, |_| self.offset(at, across, down)));
            }
            PlaceCommand::Carry(across, down) => {
                let to = self.offset(at, across, down);
                self.cursor = Some(if carry(at, to) { to } else { at });
            }
            PlaceCommand::Move(from, to) => {
                carry(from, to);
                (self.cursor, self.last_touched) = (None, to);
            }
            PlaceCommand::ToggleQueen(clicked) | PlaceCommand::ToggleBlock(clicked) => {
                let square = clicked.unwrap_or(at);
                (self.cursor, self.last_touched) = (clicked.is_none().then_some(at), square);
                match (
                    matches!(command, PlaceCommand::ToggleQueen(_)),
                    next.has_queen(square),
                    next.is_blocked(square),
                ) {
                    (true, false, false) => next.fix_queen(square)?,
                    (false, _, false) => next.block(square)?,
                    _ => next.clear(square)?,
                }
            }
            PlaceCommand::Clear => next = Puzzle::new(next.size())?,
            _ => {}
        }
        Ok(next)
    }

    fn offset(&self, square: Square, across: isize, down: isize) -> Square {
        let moved =
            |from: usize, by| from.saturating_add_signed(by).min(self.puzzle().size().get() - 1);
        Square::new(moved(square.row, down), moved(square.column, across))
    }

    pub fn update(&mut self, services: &mut Services) {
        match Job::finish(&mut self.reading) {
            Some(Ok(puzzle)) => self.edit(puzzle),
            Some(Err(message)) => services.warn(message),
            None => {}
        }
        if let Some(hint) = Job::finish(&mut self.hinting) {
            let mut next = self.puzzle().clone();
            if let Hint::Add(square) = hint
                && next.fix_queen(square).is_ok()
            {
                self.edit(next);
            }
            self.hint = Some(hint);
            services.tell(advice(hint));
        }
        self.analysis
            .get_or_insert_with(|| Analysis::new(self.history.present(), services))
            .update();
    }

    /// The board as it stands, without the cursor.
    pub fn diagram(&self, settings: &Settings) -> Diagram {
        let mut diagram = Diagram::of_puzzle(self.puzzle());
        let (n, puzzle) = (diagram.n, self.puzzle());
        let through = self
            .analysis
            .as_ref()
            .filter(|_| settings.figures)
            .map_or(&[][..], |analysis| &analysis.through);
        for square in (0..n * n).map(|index| Square::new(index / n, index % n)) {
            if puzzle.has_queen(square) || puzzle.is_blocked(square) {
                continue;
            }
            if diagram.queens.iter().any(|queen| queen.line_to(square).is_some()) {
                diagram.shaded.extend(settings.shade_attacked.then_some(square));
            } else if let Some(&solutions) = through.get(square.row * n + square.column) {
                diagram.figures.push((square, solutions));
            }
        }
        diagram.highlight = match self.hint {
            Some(Hint::Add(square)) => Some((square, Tone::Good)),
            Some(Hint::TakeBack(square) | Hint::TakeBackSeveral(square)) => {
                Some((square, Tone::Bad))
            }
            _ => None,
        };
        diagram
    }
}

fn advice(hint: Hint) -> String {
    match hint {
        Hint::Add(square) => format!("With a queen on {square} the board can be finished."),
        Hint::TakeBack(square) => format!("This is a dead end. Take back the queen on {square}."),
        Hint::TakeBackSeveral(square) => {
            format!(
                "This is a dead end, and more than one queen must go. Take back the queen on {square}."
            )
        }
        Hint::Hopeless => "This board has no solution, even with every queen taken back.".into(),
        Hint::Solved => "The board is solved already.".into(),
    }
}
