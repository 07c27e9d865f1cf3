//! Words that the vocabulary lacks, learnt from the lines in which their numbers are right.
//!
//! A program words all its sizes alike, and all its totals, so the right ones show up the wrong ones.

use super::numbers::{skeleton, tail};
use super::statement::{Certainty, candidates};
use super::{Output, table::as_size, table::is_right, vocabulary::*};
use std::collections::BTreeMap;

/// A size stands at most so many lines above its total.
const REACH: usize = 4;

/// Beside boards or known words, other numbers are too often right by chance.
pub fn learn(output: &mut Output) {
    if !output.boards.is_empty() {
        return;
    }
    if output.size.is_none() && output.statements.iter().all(|it| it.size.is_none()) {
        learn_sizes(output);
        return;
    }
    if output.totals().all(|it| it == 0) {
        learn_totals(output);
    }
    take_answers(output);
}

/// Whether `words` are a result with no name: `output: 92`, `=> 92`, `92 (3 ms)`.
pub fn is_answer(words: &str) -> bool {
    has!(words, r"^ *((output|输出) ?:|=>?)? *\d+( ?[(,] ?[\d.]+ ?({UNITS})\)?)? *$")
}

/// A number that is the whole answer to a size is as good as bare.
fn take_answers(output: &mut Output) {
    for at in 1..output.statements.len() {
        let (above, line) = (&output.statements[at - 1], &output.statements[at]);
        let is_only = above.size.is_some()
            && above.total.is_none()
            && output.statements.get(at + 1).is_none_or(|it| it.size.is_some() || it.is_prompt);
        let words = &lowercase(&output.text[line.span.clone()]);
        // C prints `true` as 1.
        if let Some((value @ (0 | 2..), Certainty::Possible)) = line.total
            && is_only
            && is_answer(words)
        {
            output.statements[at].total = Some((value, Certainty::Alone));
        }
    }
}

/// `Damen: 8` names the size if the total below it is that of size 8.
fn learn_sizes(output: &mut Output) {
    let (text, mut from) = (output.text, 0);
    let totals = output.statements.iter_mut().filter(|it| it.has_total());
    let mut totals: Vec<_> = totals
        .map(|line| {
            let gap = text.get(std::mem::replace(&mut from, line.span.end)..line.span.end);
            (line, unknown_numbers(gap.unwrap_or("")))
        })
        .collect();
    let label = totals.iter().find_map(|(line, numbers)| {
        let total = line.total?.0;
        numbers.iter().find(|it| it.1 > 3 && is_right(it.1, total)).map(|it| it.0)
    });
    for (line, numbers) in &mut totals {
        line.size = numbers.iter().find(|it| Some(it.0) == label).map(|it| it.1);
    }
}

/// The first number in unknown words on each of the last lines of `text`, with the line's shape.
fn unknown_numbers(text: &str) -> Vec<(u64, usize)> {
    let lines = tail(text, 1000).lines().rev().filter(|it| !it.trim().is_empty()).take(REACH + 1);
    let number = |line: &str| {
        let found = candidates(line).into_iter().find(|it| it.1 == Certainty::Possible)?;
        Some((skeleton(line), as_size(found.0.into())?))
    };
    lines.filter(|it| !has!(it, "(?i){POSITION}")).filter_map(number).collect()
}

/// `Ergebnis: 11` is a total if at least half the lines like it have the total of their size.
fn learn_totals(output: &mut Output) {
    let mut wordings = BTreeMap::<u64, Vec<Count>>::new();
    for (at, line) in output.statements.iter().enumerate().filter(|it| !it.1.counts_up) {
        if let Some((value, Certainty::Possible)) = line.total
            && let Some(size) = output.size_above(line).filter(|&n| n > 3)
        {
            wordings.entry(line.shape).or_default().push(Count { at, size, value });
        }
    }
    for Count { at, value, .. } in wordings.into_values().filter(|it| are_totals(it)).flatten() {
        output.statements[at].total = Some((value, Certainty::Stated));
    }
}

/// A number in unknown words, with the index of its statement.
struct Count {
    at: usize,
    size: usize,
    value: i128,
}

fn are_totals(counts: &[Count]) -> bool {
    let right: Vec<_> = counts.iter().filter(|it| is_right(it.size, it.value)).collect();
    // One count is 2 or 4 by chance.
    let is_telling = right.len() > 1 || right.iter().any(|it| it.value >= 10);
    let has_sizes = counts.iter().any(|it| it.size != counts[0].size);
    is_telling && has_sizes && 2 * right.len() >= counts.len()
}
