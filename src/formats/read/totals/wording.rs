//! Words that the vocabulary lacks, learnt from the lines in which their numbers are right.
//!
//! A program words all its sizes alike, and all its totals, so the right ones show up the wrong ones.

use crate::formats::read::{
    numbers::{skeleton, tail},
    output::Output,
    prose::{
        sentence::{candidates, without_ornaments},
        table::as_size,
    },
    statement::{Certainty, Statement, is_right},
    vocabulary::*,
};
use std::collections::BTreeMap;

/// A size stands at most so many lines above its total.
const REACH: usize = 4;
/// So many boards are counted back to find a running number.
const MAX_NUMBERED: usize = 20_000;
/// More answers to one size are a series of measurements.
const MAX_ANSWERS: usize = 4;

pub fn learn(output: &mut Output) {
    let has_size = output.size.is_some() || output.statements.iter().any(|it| it.size.is_some());
    if output.boards.is_empty() && !has_size {
        learn_sizes(output);
        return;
    }
    learn_totals(output);
    if output.boards.is_empty() {
        take_answers(output);
    }
}

/// Whether `line` is a result with no name: `output: 92`, `=> 92`, `92 (3 ms)`, `92 0.003`.
/// Beside a line like it, it is a row of a table, which may as well hold sizes and times.
pub fn is_answer(output: &Output, line: &Statement) -> bool {
    let own = &output.text[line.span.clone()];
    let is_in_table = || {
        let above = output.text[..line.span.start].lines().next_back();
        let below = output.text[line.span.end..].lines().nth(1);
        [above, below].into_iter().flatten().any(|it| skeleton(it) == skeleton(own))
    };
    has!(
        &lowercase(without_ornaments(own)),
        r"^ *((output|输出) ?:|=>?|->)? *\d+([\s(,]+([\d.]+ ?({UNITS})|\d+\.\d+)\)?)?\s*$"
    ) && !is_in_table()
}

/// Where a size has no total, its answer is as good as bare. So are those of further searches, which
/// have the shape of the right answer, or else of the first.
fn take_answers(output: &mut Output) {
    let mut lines = std::mem::take(&mut output.statements);
    for block in lines.chunk_by_mut(|_, line| line.size.is_none() && !line.is_prompt) {
        let Some(n) = block[0].size.filter(|_| !block.iter().any(Statement::has_total)) else {
            continue;
        };
        // C prints `true` as 1.
        let value = |line: &Statement| {
            let (value, _) = line.total?;
            (![1, n as i128].contains(&value) && is_answer(output, line)).then_some(value)
        };
        let answers = block.iter().filter_map(|line| Some((value(line)?, line.shape)));
        let are_few = answers.clone().nth(MAX_ANSWERS).is_none();
        let shape = answers.min_by_key(|it| !is_right(n, it.0)).filter(|_| are_few).map(|it| it.1);
        for line in block.iter_mut().filter(|it| Some(it.shape) == shape) {
            line.total = value(line).map(|it| (it, Certainty::Alone)).or(line.total);
        }
    }
    output.statements = lines;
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
            && !numbers_board(output, line, value)
        {
            wordings.entry(line.shape).or_default().push(Count { at, size, value });
        }
    }
    let is_all = output.boards.is_empty() && output.totals().all(|it| it == 0);
    let learnt = wordings.into_values().filter(|it| are_totals(output, it, is_all));
    for Count { at, value, .. } in learnt.flatten().collect::<Vec<_>>() {
        output.statements[at].total = Some((value, Certainty::Stated));
    }
}

/// Whether `value` may be the running number of a board beside `line`. The last one of a whole list is right.
fn numbers_board(output: &Output, line: &Statement, value: i128) -> bool {
    let at = output.boards_before(line.span.start);
    let (above, below) = output.boards.split_at(at);
    let Some(n) = above.last().map(|it| it.size) else { return false };
    let before = || above.iter().rev().take(MAX_NUMBERED).take_while(|it| it.size == n).count();
    below.first().is_some_and(|it| it.size == n) || value == before() as i128
}

/// A number in unknown words, with the index of its statement.
struct Count {
    at: usize,
    size: usize,
    value: i128,
}

/// Named numbers are often right by chance, unless they are all that the text has: `is_all`.
fn are_totals(output: &Output, counts: &[Count], is_all: bool) -> bool {
    let right: Vec<_> = counts.iter().filter(|it| is_right(it.size, it.value)).collect();
    // One count is 2 or 4 by chance.
    let [are_several, is_large] = [right.len() > 1, right.iter().any(|it| it.value >= 10)];
    let has_sizes = counts.iter().any(|it| it.size != counts[0].size);
    let is_likely = is_all || is_answer(output, &output.statements[counts[0].at]);
    let is_telling = if is_likely { are_several || is_large } else { are_several && is_large };
    is_telling && has_sizes && 2 * right.len() >= counts.len()
}
