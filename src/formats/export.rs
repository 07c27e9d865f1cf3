//! Writing a run of solutions in any format, for the command line and the window alike.

use super::{
    Format, TextWriter,
    picture::{self, Diagram, Look, Picture, PictureError},
};
use crate::{
    board::{Placement, Puzzle, Size},
    solver::{Cancelled, Progress, Sequence, TallyStore},
};
use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

/// Slowly found solutions still reach their reader this soon.
const FLUSH_EVERY: Duration = Duration::from_millis(100);
const PROGRESS_STEPS: u64 = 1 << 40;

#[derive(Debug)]
pub enum ExportError {
    BoardTooLarge(Format),
    SheetTooLarge,
    RunTooLarge(super::run::TooLarge),
    /// A local search has no search tree.
    NoTree,
    Picture(PictureError),
    Cancelled,
    Io(io::Error),
}

impl From<Cancelled> for ExportError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<io::Error> for ExportError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<PictureError> for ExportError {
    fn from(error: PictureError) -> Self {
        match error {
            PictureError::Io(error) => Self::Io(error),
            PictureError::Cancelled => Self::Cancelled,
            other => Self::Picture(other),
        }
    }
}

/// How boards are written.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    pub format: Format,
    pub look: Look,
    /// The width of a picture in pixels, if not the usual one.
    pub width: Option<u32>,
}

/// Which solutions of a puzzle to write.
#[derive(Clone, Debug)]
pub struct Selection {
    pub puzzle: Puzzle,
    pub fundamental: bool,
    /// How many solutions to leave out first.
    pub skip: u64,
    pub limit: Option<u64>,
}

impl Selection {
    /// The solutions from the first one selected.
    pub fn sequence(
        &self,
        store: Option<&dyn TallyStore>,
        progress: &Progress,
    ) -> Result<Sequence, Cancelled> {
        match self.fundamental {
            true => Sequence::fundamental(self.puzzle.size(), self.skip, progress),
            false => Sequence::with_store(&self.puzzle, self.skip, store, progress),
        }
    }
}

impl Style {
    /// Refuses at once what cannot be written.
    pub fn check(&self, size: Size) -> Result<(), ExportError> {
        if size.get() > self.format.max_size() {
            return Err(ExportError::BoardTooLarge(self.format));
        }
        Ok(())
    }

    /// Writes one board, with the marks of the puzzle that it solves if it is drawn.
    pub fn write_one(
        &self,
        out: &mut dyn Write,
        board: &Placement,
        puzzle: Option<&Puzzle>,
        progress: &Progress,
    ) -> Result<(), ExportError> {
        self.check(board.size())?;
        if self.format.is_picture() {
            return self.write_diagram(out, &Diagram::of_solution(board, puzzle), progress);
        }
        let mut writer = TextWriter::new(out, self.format, board.rows())?;
        writer.board(board)?;
        Ok(writer.finish(false)?)
    }

    /// For the picture formats.
    pub fn write_diagram(
        &self,
        out: &mut dyn Write,
        diagram: &Diagram,
        progress: &Progress,
    ) -> Result<(), ExportError> {
        self.write_picture(out, &Picture::board(diagram, self.look, self.width), progress)
    }

    pub fn write_picture(
        &self,
        out: &mut dyn Write,
        picture: &Picture,
        progress: &Progress,
    ) -> Result<(), ExportError> {
        if self.format == Format::Png {
            return Ok(picture.write_png(out, progress)?);
        }
        Ok(out.write_all(picture.svg.as_bytes()).and_then(|()| out.flush())?)
    }

    /// Writes `selection`, whose solutions `sequence` yields from the first one selected.
    pub fn write_list(
        &self,
        out: &mut dyn Write,
        selection: &Selection,
        mut sequence: Sequence,
        progress: &Progress,
    ) -> Result<(), ExportError> {
        let Selection { puzzle, fundamental, skip, limit } = selection;
        self.check(puzzle.size())?;
        let limit = limit.unwrap_or(u64::MAX);
        if self.format.is_picture() {
            let solutions = std::iter::from_fn(|| sequence.next(progress).transpose());
            let solutions = solutions.take(limit.min(picture::MAX_SHEET + 1) as usize);
            let solutions: Vec<_> = solutions.collect::<Result<_, _>>()?;
            if solutions.len() as u64 > picture::MAX_SHEET {
                return Err(ExportError::SheetTooLarge);
            }
            let diagrams: Vec<_> =
                solutions.iter().map(|s| Diagram::of_solution(s, Some(puzzle))).collect();
            let sheet = Picture::sheet(&diagrams, skip + 1, self.look, self.width);
            return self.write_picture(out, &sheet, progress);
        }
        let mut writer = TextWriter::new(out, self.format, puzzle.size().get())?;
        let (mut written, mut start, mut flushed) = (0, None, Instant::now());
        progress.begin(PROGRESS_STEPS);
        while written < limit
            && let Some(solution) = sequence.next(progress)?
        {
            writer.board(&solution)?;
            written += 1;
            if written < 1024 || written.is_multiple_of(256) {
                let start = *start.get_or_insert_with(|| position(&solution));
                let share = (position(&solution) - start) / (1.0 - start);
                let share = share.max(written as f64 / limit as f64);
                progress.set((share * PROGRESS_STEPS as f64) as u64);
                if written == 1 || flushed.elapsed() > FLUSH_EVERY {
                    writer.flush()?;
                    flushed = Instant::now();
                }
            }
        }
        let whole = self.format == Format::Stars
            && puzzle.is_empty()
            && !fundamental
            && *skip == 0
            && sequence.next(progress)?.is_none();
        Ok(writer.finish(whole)?)
    }

    /// The size of a text file of `boards` solutions like `example`, which all take the same room.
    pub fn text_bytes(&self, example: &Placement, boards: u64) -> u64 {
        let bytes = |boards| -> io::Result<u64> {
            let mut text = Vec::new();
            let mut writer = TextWriter::new(&mut text, self.format, example.rows())?;
            (0..boards).try_for_each(|_| writer.board(example))?;
            writer.finish(false)?;
            Ok(text.len() as u64)
        };
        let (one, two) = (bytes(1).unwrap_or(0), bytes(2).unwrap_or(0));
        one.saturating_add((two - one).saturating_mul(boards.saturating_sub(1)))
    }
}

/// Roughly how far through the ordered list a solution stands, from 0 to below 1.
fn position(solution: &Placement) -> f64 {
    let n = solution.rows() as f64;
    let digits = solution.columns().take(8).zip(1..);
    digits.map(|(column, place)| column as f64 / n.powi(place)).sum()
}
