//! Reading the output of anyone's program as claims: boards and totals, in sections of one size.
//!
//! `stages` lists the stages, and docs/reading-rules.md states the rules.

mod board;
mod choose;
mod error;
mod input;
mod log;
mod notation;
mod numbers;
mod options;
mod output;
mod prose;
mod reading;
mod section;
mod skipped;
mod source;
mod stages;
mod statement;
mod text;
mod totals;
mod traditional;
mod vocabulary;

pub use board::{Board, Damage, Notation, Spare};
pub use error::{MAX_LINES, MAX_SECTIONS, MAX_TOTALS, Unreadable};
pub use options::Options;
pub use reading::Reading;
pub use section::{FirstQueen, Section, Total};
pub use skipped::unchecked::Unchecked;
pub use source::Excerpt;
pub use statement::{Certainty, MAX_TYPED_SIZE};

use super::file;
use crate::solver::Progress;
use choose::abridged;
use source::Source;
use text::{breaks, console, expected, menu_layout, normalise, terminal};

/// So much of a file is kept as it came, to quote from. A copy of it all would pass the memory limit.
const QUOTED_LEN: usize = 1 << 20;

/// Takes `bytes` by value, to free them before the boards are judged.
pub fn read(bytes: Vec<u8>, options: Options, progress: &Progress) -> Result<Reading, Unreadable> {
    // It keeps any file within four times its size and 100 MB. Decoded text may be the larger.
    let memory = 75_000_000 + bytes.len() / 4 * 15;
    let (text, has_errors) = file::decode(bytes, options.encoding)?;
    let text = terminal::plain(text)?;
    let shown = &quotable(&text).to_owned();
    let text = expected::skip(abridged::name_cut(text));
    let text = menu_layout::tidy(console::set_apart(text));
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
        Unreadable::TotalWithoutSize(total, _) => {
            statement::is_right(n, total) || *comes_first && total == n as i128
        }
        Unreadable::SizeOrTotal(_) => true,
        _ => false,
    })
}
