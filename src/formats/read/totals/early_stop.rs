//! Searches that are not meant to find every solution, and so count only those that they found.

use crate::formats::read::{
    log::local,
    numbers::{numbers, tail},
    output::Output,
    section::Section,
    vocabulary::*,
};
use std::ops::Range;

/// Words about a stop are looked for in so many bytes before a board or a total.
const NEAR: usize = 2000;

/// Marks the sections whose search is local, found as many solutions as it was asked for, or was stopped.
pub fn mark(output: &Output, sections: &mut [Section]) {
    let has_words = |text: &&str| has!(text, "{WORD}");
    let gap = |at| Some(output.gap(at)).filter(has_words);
    for section in sections.iter_mut().filter(|it| !it.boards.is_empty()) {
        let Range { start, end } = section.boards;
        let found = || output.boards[start..end].iter().filter(|it| it.is_sound()).count() as u64;
        let (above, below) = (gap(start), gap(end));
        // A question below the total is about another run.
        let ending =
            section.totals.last().and_then(|it| output.text.get(output.end_before(end)..it.offset));
        let is_limited = above.is_some_and(local::is_named)
            || [above, below].into_iter().flatten().filter_map(limit).any(|it| it == found())
            || ending.filter(has_words).is_some_and(|it| has!(tail(it, NEAR), "(?im){STOPS}"));
        section.stopped_at = is_limited.then(found);
    }
}

/// The last limit on the solutions that `text` sets: on a line, or on the line below a prompt.
fn limit(text: &str) -> Option<u64> {
    let lines: Vec<_> =
        tail(text, NEAR).lines().filter(|it| !it.trim().is_empty()).map(lowercase).collect();
    lines.iter().enumerate().rev().find_map(|(at, line)| {
        let line = regex!("{HINTS}").replace_all(line, "");
        let rest = &line[regex!("{LIMITS}").find(&line)?.end()..];
        let below = lines.get(at + 1).filter(|it| has!(it, r"^ *\d+ *$"));
        numbers(rest).next().or_else(|| numbers(below?).next())?.value
    })
}
