//! A judgement, with what the window needs of it worked out beforehand.

use crate::{
    app::{command::Filter, widgets::columns_text},
    board::{Placement, Size},
    check::{self, CheckError, Judgement, Verdict},
    cli::MAX_VIEW_SIZE,
    formats::{
        file::{self, MAX_INPUT_MIB},
        picture::{Diagram, Tone},
    },
    solver::Progress,
    words::{escaped_path, grouped},
};
use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

#[derive(Clone)]
pub enum Source {
    File(PathBuf),
    /// What to call it, and the text.
    Text(&'static str, Arc<String>),
}

pub struct Report {
    pub source: Source,
    pub judgement: Judgement,
    faulty: Vec<usize>,
    /// Without and with the demand for every solution.
    conclusions: [String; 2],
    /// Of boards so large that finding the reason would outlast a frame.
    reasons: HashMap<usize, String>,
}

/// One line of the list.
pub struct Row {
    pub number: String,
    pub text: String,
    pub tone: Tone,
}

impl Source {
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => escaped_path(path.file_name().map_or(path, Path::new)),
            Self::Text(name, _) => (*name).into(),
        }
    }
}

impl Report {
    pub fn new(
        source: Source,
        size: Option<Size>,
        progress: &Progress,
    ) -> Result<Self, CheckError> {
        let bytes = match &source {
            Source::File(path) => file::read(path, MAX_INPUT_MIB),
            Source::Text(_, text) => file::read_from(text.as_bytes(), MAX_INPUT_MIB),
        };
        let judgement = check::check(&bytes?, size, progress)?;
        let faulty: Vec<usize> = judgement.faulty().collect();
        let slow = faulty.iter().filter(|_| judgement.reading.size.get() > MAX_VIEW_SIZE);
        let reasons = slow.filter_map(|&index| Some((index, judgement.reason(index)?))).collect();
        let conclusions = [false, true].map(|all| judgement.conclusion(all));
        Ok(Self { source, judgement, faulty, conclusions, reasons })
    }

    pub fn conclusion(&self, all: bool) -> (Tone, &str) {
        let tone = if self.judgement.has_fault(all) { Tone::Bad } else { Tone::Good };
        (tone, &self.conclusions[usize::from(all)])
    }

    pub fn len(&self, filter: Filter) -> u64 {
        match filter {
            Filter::All => self.judgement.verdicts.len() as u64,
            Filter::Faulty => self.faulty.len() as u64,
            Filter::Missing => self.judgement.first_missing.len() as u64,
        }
    }

    /// The index in the file of the board in this row, unless the row is a missing solution.
    fn board(&self, filter: Filter, row: u64) -> Option<usize> {
        match filter {
            Filter::All => Some(row as usize),
            Filter::Faulty => Some(self.faulty[row as usize]),
            Filter::Missing => None,
        }
    }

    fn reason(&self, index: usize) -> Option<String> {
        self.reasons.get(&index).cloned().or_else(|| self.judgement.reason(index))
    }

    pub fn row(&self, filter: Filter, row: u64) -> Row {
        let Some(index) = self.board(filter, row) else {
            let (index, solution) = &self.judgement.first_missing[row as usize];
            return Row { number: grouped(index + 1), text: spaced(solution), tone: Tone::Neutral };
        };
        let board = self.judgement.reading.boards[index].body.placement();
        let (text, tone) = match self.judgement.verdicts[index] {
            Verdict::Correct => {
                (format!("correct: {}", board.map(spaced).unwrap_or_default()), Tone::Good)
            }
            Verdict::Repeat(first) => {
                (format!("repeats board {}", grouped(u64::from(first) + 1)), Tone::Bad)
            }
            Verdict::Invalid => {
                (format!("invalid: {}", self.reason(index).unwrap_or_default()), Tone::Bad)
            }
        };
        Row { number: grouped(index as u64 + 1), text, tone }
    }

    /// A sentence on the board in this row.
    pub fn caption(&self, filter: Filter, row: u64) -> (Tone, String) {
        let Row { number, tone, .. } = self.row(filter, row);
        let Some(index) = self.board(filter, row) else {
            return (tone, format!("Solution {number} is missing."));
        };
        let line = grouped(self.judgement.reading.boards[index].lines.start.into());
        (
            tone,
            format!(
                "Board {number}, line {line}: {}.",
                self.reason(index).unwrap_or("correct".into())
            ),
        )
    }

    /// `None` if the board is too large to draw.
    pub fn diagram(&self, filter: Filter, row: u64) -> Option<Diagram> {
        let n = Some(self.judgement.reading.size.get()).filter(|&n| n <= MAX_VIEW_SIZE)?;
        let mut queens = match self.board(filter, row) {
            Some(index) => self.judgement.reading.boards[index].body.queens(),
            None => self.judgement.first_missing[row as usize].1.queens().collect(),
        };
        // A damaged grid can hold a queen on each of a million squares.
        queens.truncate(4 * MAX_VIEW_SIZE);
        Some(Diagram::of_queens(n, queens).with_conflicts())
    }
}

/// The list's font has narrow spaces, which would run the columns together.
fn spaced(board: &Placement) -> String {
    columns_text(board).replace(' ', "  ")
}
