//! Reading the output of anyone's program as claims: boards and totals, in sections of one size.
//!
//! `stages` lists the stages, and docs/checking.md states the rules.

mod abridged;
mod blank;
mod board;
mod captions;
mod console;
mod dialect;
mod doubtful;
mod moves;
mod normalise;
mod notation;
mod numbers;
mod output;
mod overlap;
mod prefix;
mod rewrites;
mod runs;
mod scores;
mod sections;
mod stages;
mod statement;
mod steps;
mod table;
mod totals;
mod vocabulary;
mod wrapped;

pub use board::{Board, Damage, Notation};
pub use sections::{Section, Total};
pub use statement::Certainty;

use super::file::{self, ReadError};
use crate::{
    board::Size,
    solver::{Cancelled, Progress},
    words::excerpt,
};
use console::{BROKEN_OFF, line_at};
use encoding_rs::Encoding;
use output::Output;
use std::ops::Range;

pub const MAX_LINES: usize = 20_000_000;
pub const MAX_SECTIONS: usize = 1_000;
pub const MAX_TOTALS: usize = 10_000;

/// What the user says about a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub size: Option<Size>,
    pub notation: Option<Notation>,
    /// `None` is UTF-8. A byte order mark overrides it.
    pub encoding: Option<&'static Encoding>,
    /// Keep only the last board.
    pub last: bool,
}

#[derive(Debug, Default)]
pub struct Reading {
    pub boards: Vec<Board>,
    /// Never empty.
    pub sections: Vec<Section>,
    /// How many lines that are not blank hold no board and no total.
    pub skipped: usize,
    pub first_skipped: Option<Excerpt>,
    /// How many boards and moves were skipped as steps of a search.
    pub steps: usize,
    /// The first line that did not decode.
    pub undecoded: Option<u32>,
    /// A line that did not decode, and may state a wrong total.
    pub undecoded_total: Option<u32>,
}

/// The start of a line, escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub line: u32,
    pub text: String,
}

/// Why a file cannot be judged.
#[derive(Debug)]
pub enum Unreadable {
    File(ReadError),
    /// No board and no total, with the first line.
    Nothing(Excerpt),
    /// No board and no total, and this line did not decode.
    Undecoded(u32),
    /// Nothing else is wrong, but this line did not decode and may state a wrong total.
    UndecodedTotal(u32),
    /// From this line on there is one number to a line.
    LoneNumbers(u32),
    /// A log has a full board on this line that may be an attempt or a wrong result.
    SearchLog(u32),
    /// From this line on, runs of rows that solve nothing keep coming back.
    DebugLog(u32),
    TotalWithoutSize(u64),
    /// The text ends in this number behind a prompt, which may be the echo or the answer.
    SizeOrTotal(usize),
    EmptyLists(usize),
    BoardTooLarge,
    TooManyLines,
    TooManyBoards,
    TooManySections,
    Cancelled,
}

impl Unreadable {
    /// Whether the file may be judged once the user gives its size.
    pub fn lacks_size(&self) -> bool {
        matches!(self, Self::TotalWithoutSize(_) | Self::SizeOrTotal(_) | Self::EmptyLists(_))
    }
}

impl From<ReadError> for Unreadable {
    fn from(error: ReadError) -> Self {
        Self::File(error)
    }
}

impl From<Cancelled> for Unreadable {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// Takes `bytes` by value, to free them before the boards are judged.
pub fn read(bytes: Vec<u8>, options: Options, progress: &Progress) -> Result<Reading, Unreadable> {
    // It keeps any file within four times its size and 100 MB. Decoded text may be the larger.
    let memory = 75_000_000 + bytes.len() / 4 * 15;
    let (text, has_errors) = file::decode(bytes, options.encoding)?;
    let text = console::set_apart(abridged::name_cut(normalise::plain(text)?));
    let text = &normalise::normalise(text);
    let undecoded = text.find('\u{fffd}').filter(|_| has_errors).map(|at| line_at(text, at));
    let runs = console::runs(text);
    // Boards are in memory twice while the runs are joined.
    let mut budget = memory.saturating_sub(text.len()) / runs.len().min(2);
    let (mut reading, mut without_size) = (Reading { undecoded, ..Reading::default() }, Vec::new());
    for run in runs {
        match stages::read(text, run, &mut budget, options, progress) {
            Ok(more) => reading.append(more, numbers::span(text, run).start)?,
            Err(error) if error.lacks_size() => without_size.push(error),
            Err(error) => return Err(error),
        }
    }
    let refusal = without_size.into_iter().find(|error| !reading.explains(error));
    if refusal.is_some() || reading.sections.is_empty() {
        let nothing =
            || Unreadable::Nothing(Excerpt::at(text, text.len() - text.trim_start().len()));
        return Err(undecoded.map(Unreadable::Undecoded).or(refusal).unwrap_or_else(nothing));
    }
    reading.number_lines(text);
    if options.last {
        reading.keep_last_board();
    }
    Ok(reading)
}

impl Reading {
    /// Adds a later run, whose text begins at `origin`.
    fn append(&mut self, mut run: Self, origin: usize) -> Result<(), Unreadable> {
        let (shift, before) = (origin as u32, self.boards.len());
        run.boards
            .iter_mut()
            .for_each(|it| it.bytes = it.bytes.start + shift..it.bytes.end + shift);
        for section in &mut run.sections {
            section.boards = section.boards.start + before..section.boards.end + before;
            section.totals.iter_mut().for_each(|total| total.offset += origin);
        }
        if before == 0 {
            self.boards = run.boards
        } else {
            self.boards.append(&mut run.boards)
        }
        self.sections.append(&mut run.sections);
        self.sections.sort_by_key(|section| section.is_summary);
        self.steps += run.steps;
        self.undecoded_total = self.undecoded_total.or(self.undecoded.and(run.undecoded_total));
        let totals: usize = self.sections.iter().map(|section| section.totals.len()).sum();
        let is_too_much = self.sections.len() > MAX_SECTIONS || totals > MAX_TOTALS;
        if is_too_much { Err(Unreadable::TooManySections) } else { Ok(()) }
    }

    /// Whether the lone number of one run is the size or the total of another.
    fn explains(&self, error: &Unreadable) -> bool {
        self.sections.iter().map(|section| section.size.get()).any(|n| match *error {
            Unreadable::TotalWithoutSize(total) => total == n as u64 || table::is_right(n, total),
            Unreadable::SizeOrTotal(_) => true,
            _ => false,
        })
    }

    /// Gives each board and total its line, and counts the lines that have neither.
    fn number_lines(&mut self, text: &str) {
        let mut totals: Vec<_> = self.sections.iter_mut().flat_map(|s| &mut s.totals).collect();
        totals.sort_by_key(|total| total.offset);
        let mut totals = totals.into_iter().peekable();
        let mut boards = self.boards.iter_mut().peekable();
        let (mut used_to, mut line) = (0, 0);
        for content in text.split('\n') {
            let is_new = !content.starts_with(BROKEN_OFF);
            line += u32::from(is_new);
            let Range { start, end } = numbers::span(text, content);
            while let Some(board) = boards.next_if(|board| board.span().start <= end) {
                (board.line, used_to) = (line, used_to.max(board.span().end));
            }
            while let Some(total) = totals.next_if(|total| total.offset <= end) {
                (total.line, used_to) = (line, used_to.max(end));
            }
            if is_new && used_to <= start && !content.trim().is_empty() {
                self.skipped += 1;
                self.first_skipped.get_or_insert_with(|| Excerpt::at(text, start));
            }
        }
    }

    fn keep_last_board(&mut self) {
        if let Some(section) = self.sections.iter().rfind(|section| !section.boards.is_empty()) {
            self.sections = vec![Section { boards: 0..1, totals: Vec::new(), ..section.clone() }];
            self.boards.drain(..self.boards.len() - 1);
        }
    }
}

impl Excerpt {
    fn at(text: &str, offset: usize) -> Self {
        let content = text[offset..].lines().next().unwrap_or_default();
        Self { line: line_at(text, offset), text: excerpt(content.trim()) }
    }
}
