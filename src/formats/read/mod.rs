//! Reading the output of anyone's program as claims: boards and totals, in sections of one size.
//!
//! `stages` lists the stages, and docs/checking.md states the rules.

mod abridged;
mod answers;
mod blank;
mod board;
mod breaks;
mod captions;
mod cases;
mod console;
mod dialect;
mod doubtful;
mod exercises;
mod expected;
mod garbled;
mod given;
mod growing;
mod gutter;
mod headings;
mod items;
mod limits;
mod local;
mod margins;
mod meaning;
mod menu;
mod moves;
mod normalise;
mod notation;
mod numbering;
mod numbers;
mod output;
mod overlap;
mod prefix;
mod progress;
mod prompt;
mod reading;
mod rewrites;
mod runs;
mod scores;
mod searches;
mod sections;
mod stack;
mod stages;
mod start;
mod statement;
mod statistics;
mod steps;
mod subtotals;
mod table;
mod terminal;
mod totals;
mod trace;
mod traditional;
mod tree;
mod unchecked;
mod unread;
mod unsolvable;
mod vocabulary;
mod wording;
mod wrapped;

pub use board::{Board, Damage, Notation, Spare};
pub use reading::{Excerpt, Reading};
pub use sections::{Section, Total};
pub use start::FirstQueen;
pub use statement::Certainty;
pub use unchecked::Unchecked;

use super::file::{self, ReadError};
use crate::{
    board::Size,
    solver::{Cancelled, Progress},
};
use breaks::Source;
use encoding_rs::Encoding;
use output::Output;

pub const MAX_LINES: usize = 20_000_000;
pub const MAX_SECTIONS: usize = 1_000;
pub const MAX_TOTALS: usize = 10_000;
/// So much of a file is kept as it came, to quote from. A copy of it all would pass the memory limit.
const QUOTED_LEN: usize = 1 << 20;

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

/// Why a file cannot be judged.
#[derive(Debug)]
pub enum Unreadable {
    File(ReadError),
    /// No board and no total, with the first line that was not understood.
    Nothing(Excerpt),
    /// No board and no total, and this line did not decode.
    Undecoded(u32),
    /// Nothing else is wrong, but this line did not decode and may state a wrong total.
    UndecodedTotal(u32),
    /// The total is right, but no board was read and this may be one.
    UnreadBoard(Excerpt),
    /// Nothing else is wrong, but the total on this line is for a first queen whose square is not shown.
    HiddenQueen(u32),
    /// Nothing else is wrong, but "no solution" on this line is right only if the first queen's
    /// square is counted from `base`, which the text does not say.
    UnknownBase {
        line: u32,
        base: usize,
    },
    /// From this line on there is one number to a line.
    LoneNumbers(u32),
    /// A log has a full board on this line that may be an attempt or a wrong result.
    SearchLog(u32),
    /// From this line on, runs of rows that solve nothing keep coming back.
    DebugLog(u32),
    TotalWithoutSize(i128),
    /// The text's last number, which may be the echo of the size or the answer.
    SizeOrTotal(usize),
    /// Two bare numbers: a size and its total, or a total and another count.
    TwoNumbers([u64; 2]),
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
        matches!(
            self,
            Self::TotalWithoutSize(_)
                | Self::SizeOrTotal(_)
                | Self::TwoNumbers(_)
                | Self::EmptyLists(_)
        )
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
    let text = terminal::plain(text)?;
    let shown = &quotable(&text).to_owned();
    let text = expected::skip(abridged::name_cut(text));
    let text = items::tidy(console::set_apart(text));
    let (text, broken_off) = breaks::restore(text)?;
    let text = &normalise::normalise(text);
    let source = Source { text, broken_off: &broken_off, shown };
    let undecoded = text.find('\u{fffd}').filter(|_| has_errors).map(|at| source.line_at(at));
    let mut budget = memory.saturating_sub(text.len() + broken_off.len());
    let (mut reading, mut without_size) = (Reading { undecoded, ..Reading::default() }, Vec::new());
    for run in console::runs(text) {
        match stages::read(source, run, undecoded.is_some(), &mut budget, options, progress) {
            Ok(more) => reading.append(more, numbers::span(text, run).start)?,
            Err(error) if error.lacks_size() => {
                without_size.push((error, reading.sections.is_empty()))
            }
            Err(error) => return Err(error),
        }
    }
    let refusal = without_size.into_iter().find(|it| !is_explained(it, &reading)).map(|it| it.0);
    if refusal.is_some() || reading.sections.is_empty() {
        let first = || Excerpt::at(source, text.len() - text.trim_start().len());
        let nothing = || Unreadable::Nothing(reading.unknown.unwrap_or_else(first));
        return Err(undecoded.map(Unreadable::Undecoded).or(refusal).unwrap_or_else(nothing));
    }
    reading.number_lines(source);
    if options.last {
        reading.keep_last_board();
    }
    Ok(reading)
}

/// The whole lines within the first [`QUOTED_LEN`] bytes.
fn quotable(text: &str) -> &str {
    if text.len() <= QUOTED_LEN {
        return text;
    }
    let start = &text[..text.floor_char_boundary(QUOTED_LEN)];
    start.rfind('\n').map_or("", |at| &start[..=at])
}

/// Whether the lone number of one run is the total of another, or the size that was typed into a
/// run that failed before the others.
fn is_explained((error, comes_first): &(Unreadable, bool), reading: &Reading) -> bool {
    reading.sections.iter().map(|section| section.size.get()).any(|n| match *error {
        Unreadable::TotalWithoutSize(total) => {
            table::is_right(n, total) || *comes_first && total == n as i128
        }
        Unreadable::SizeOrTotal(_) => true,
        _ => false,
    })
}
