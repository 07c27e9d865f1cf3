//! Reading the output of anyone's program as claims: boards and totals, in sections of one size.
//!
//! [`read`] lists the stages, and docs/checking.md states the rules.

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
use console::BROKEN_OFF;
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
    let text = &normalise::normalise(console::set_apart(normalise::plain(text)?));
    let undecoded = text.find('\u{fffd}').filter(|_| has_errors).map(|at| line_at(text, at));
    let moves = moves::find(text)?;
    let budget = memory.saturating_sub(text.len());
    let boards = notation::recognise(text, moves.rest, budget, options, progress)?;
    let size = options.size.map(Size::get);
    let mut output = Output { text, size, boards, log: moves.extent, ..Output::default() };
    rewrites::mark(&mut output);
    overlap::keep_best(&mut output);
    doubtful::skip_abridged(&mut output);
    let steps = moves.count + if options.last { 0 } else { steps::skip(&mut output)? };
    dialect::apply(&mut output);
    doubtful::skip_cut(&mut output);
    output.statements = captions::read(&output, progress)?;
    let empty_lists = output.boards.iter().filter(|board| board.size == 0).count();
    doubtful::resolve(&mut output);

    runs::merge_drawings(&mut output);
    let lone_numbers = totals::lone_numbers(&output);
    totals::resolve_echoes(&mut output);
    let mut sections = sections::group(&mut output)?;
    scores::skip(&mut output, &sections);
    if let Some(at) = lone_numbers.filter(|_| output.bare_numbers().nth(1).is_some()) {
        return Err(Unreadable::LoneNumbers(line_at(text, at)));
    }
    let unplaced = totals::attach(&output, &mut sections);
    if sections.len() > MAX_SECTIONS {
        return Err(Unreadable::TooManySections);
    }
    if sections.is_empty() {
        return Err(match (undecoded, unplaced, totals::behind_last_prompt(&output)) {
            (Some(line), ..) => Unreadable::Undecoded(line),
            (_, None | Some(1..), _) if empty_lists > 1 => Unreadable::EmptyLists(empty_lists),
            (_, Some(total), _) => Unreadable::TotalWithoutSize(total),
            (.., Some(number)) => Unreadable::SizeOrTotal(number),
            _ => Unreadable::Nothing(Excerpt::at(text, text.len() - text.trim_start().len())),
        });
    }
    let undecoded_total = undecoded.filter(|_| !options.last).and_then(|_| {
        let at = sections.iter().find_map(|section| totals::undecoded(&output, section))?;
        Some(line_at(text, at))
    });
    let boards = output.boards;
    let mut reading =
        Reading { boards, sections, steps, undecoded, undecoded_total, ..Reading::default() };
    reading.number_lines(text);
    if options.last {
        reading.keep_last_board();
    }
    Ok(reading)
}

impl Reading {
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

fn line_at(text: &str, offset: usize) -> u32 {
    let count = |sign: char| text[..offset].matches(sign).count() as u32;
    count('\n') + 1 - count(BROKEN_OFF)
}
