//! Words that the vocabulary lacks, learnt from the lines in which their numbers are right.
//!
//! A program words all its sizes alike, and all its totals, so the right ones show up the wrong ones.

use super::numbers::{skeleton, tail};
use super::statement::{Certainty, Statement, candidates};
use super::{Output, table::is_right};
use std::collections::BTreeMap;

/// A size stands at most so many lines above its total.
const REACH: usize = 4;

pub fn learn(output: &mut Output) {
    let has_size = output.size.is_some() || output.statements.iter().any(|it| it.size.is_some());
    if !has_size && output.boards.is_empty() {
        learn_sizes(output);
    }
    learn_totals(output);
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
        Some((skeleton(line), found.0.try_into().ok().filter(|n| (1..=1000).contains(n))?))
    };
    lines.filter_map(number).collect()
}

/// `Ergebnis: 11` is a total if at least half the lines like it have the total of their size.
fn learn_totals(output: &mut Output) {
    let mut wordings = BTreeMap::<u64, Vec<(usize, usize, u64)>>::new();
    for (at, line) in output.statements.iter().enumerate() {
        if let Some((value, Certainty::Possible)) = line.total
            && let Some(n) = output.size_above(line).filter(|&n| n > 3)
            && !may_number_boards(output, line, n)
        {
            wordings.entry(line.shape).or_default().push((at, n, value));
        }
    }
    let has_known = output.totals().next().is_some();
    for lines in wordings.values().filter(|it| it.len() > 1) {
        let right: Vec<_> = lines.iter().filter(|it| is_right(it.1, it.2)).collect();
        // Other counts are 2 or 4 by chance, as those of the symmetric solutions are.
        let is_telling = right.iter().any(|it| it.2 >= 10) || right.len() > 1 && !has_known;
        let has_sizes = lines.iter().any(|it| it.1 != lines[0].1);
        if is_telling && has_sizes && 2 * right.len() >= lines.len() {
            for &(at, _, value) in lines {
                output.statements[at].total = Some((value, Certainty::Stated));
            }
        }
    }
}

/// Whether a board of size `n` follows `line`, or a count runs up to it.
fn may_number_boards(output: &Output, line: &Statement, n: usize) -> bool {
    let next = output.boards.get(output.boards_before(line.span.start));
    line.counts_up || next.is_some_and(|it| it.size == n)
}
