//! A judge's input among boards: the number of cases, and then a bare size for each.
//!
//! Typed sizes stand each above its answer, and pasted ones above all. `table` reads them beside totals.

use crate::formats::read::{
    board::Board,
    numbers::{head, span},
    output::Output,
    statement::{Certainty, MAX_TYPED_SIZE, Statement},
};
use std::ops::Range;

/// A line that is only a number.
struct Line {
    span: Range<usize>,
    value: usize,
}

/// What the program printed for one case.
struct Answer {
    at: usize,
    /// That of its boards. `None` for "no solution".
    size: Option<usize>,
}

/// Turns the sizes into prompts, if they are as many as announced and the answers are theirs.
pub fn resolve(output: &mut Output) {
    let typed = bare_numbers(output);
    let Some((count, sizes)) = typed.split_first() else { return };
    let is_size = |it: &Line| (1..=MAX_TYPED_SIZE).contains(&it.value);
    if count.value != sizes.len() || !typed.iter().all(is_size) {
        return;
    }
    let Some(cases) = match_up(sizes, answers(output, &typed)) else { return };
    let is_typed = |at: usize| typed.iter().any(|it| it.span.contains(&at));
    output.boards.retain(|it| !is_typed(it.span().start));
    output.statements.retain(|it| !is_typed(it.span.start));
    for (at, size) in cases {
        let prompt =
            Statement { span: at..at, size: Some(size), is_prompt: true, ..Statement::default() };
        let index = output.statements.partition_point(|it| it.span.start < at);
        output.statements.insert(index, prompt);
    }
}

/// The lines outside the boards that are only a number, if the text begins with one. The statements
/// will not do, since they keep a repeated number only once.
fn bare_numbers(output: &Output) -> Vec<Line> {
    let mut boards = output.boards.iter().filter(|it| it.is_certain).map(Board::span).peekable();
    let mut found = Vec::new();
    for line in head(output.text).lines().filter(|it| !it.trim().is_empty()) {
        let at = span(output.text, line);
        while boards.next_if(|it| it.end <= at.start).is_some() {}
        match line.trim().parse() {
            Ok(value) if boards.peek().is_none_or(|it| at.end <= it.start) => {
                found.push(Line { span: at, value })
            }
            _ if found.is_empty() => break,
            _ => {}
        }
    }
    found
}

fn answers(output: &Output, typed: &[Line]) -> Vec<Answer> {
    let is_typed = |board: &Board| typed.iter().any(|it| it.span.contains(&board.span().start));
    let is_empty = |it: &&Statement| it.is(Certainty::Empty) || it.is(Certainty::Denied);
    let empty = output
        .statements
        .iter()
        .filter(is_empty)
        .map(|it| Answer { at: it.span.start, size: None });
    let boards = output.boards.iter().filter(|it| it.is_certain || it.size == 1 && !is_typed(it));
    let boards = boards.take_while(|it| it.span().start < head(output.text).len());
    let boards = boards.map(|it| Answer { at: it.span().start, size: Some(it.size) });
    let mut answers: Vec<_> = boards.chain(empty).collect();
    answers.sort_by_key(|it| it.at);
    let case = |it: &Answer| (it.size, typed.partition_point(|size| size.span.start < it.at));
    answers.dedup_by(|a, b| a.size.is_some() && case(a) == case(b));
    answers
}

/// Where each answer begins, with its size.
fn match_up(sizes: &[Line], answers: Vec<Answer>) -> Option<Vec<(usize, usize)>> {
    let has_boards = answers.iter().any(|it| it.size > Some(1));
    let is_pasted = answers.first()?.at > sizes.last()?.span.start;
    let (mut answers, mut cases) = (answers.into_iter().peekable(), Vec::new());
    for (index, &Line { value: n, ref span }) in sizes.iter().enumerate() {
        let next = sizes.get(index + 1).filter(|_| !is_pasted);
        let below = span.end..next.map_or(usize::MAX, |it| it.span.start);
        match answers.next_if(|it| below.contains(&it.at) && it.size.unwrap_or(n) == n) {
            Some(answer) => cases.push((answer.at, n)),
            // A small size may print nothing, but a last number with no answer may be a wrong total.
            None if n < 4 && (is_pasted || next.is_some()) => {}
            None => return None,
        }
    }
    (has_boards && answers.next().is_none()).then_some(cases)
}
