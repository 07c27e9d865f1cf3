//! A first queen that the program was given. Its totals then count the solutions that have her.

use super::start::{Form, Start, in_words, unprompted};
use crate::formats::read::{
    board::Board,
    numbers::{HOLE, tail},
    output::Output,
    section::{FirstQueen, Section},
    statement::{Certainty, Statement},
    vocabulary::*,
};
use crate::{board::Square, solver::published_total};

/// Above this size, the solutions with one queen would take too long to count for each total.
const MAX_SIZE: usize = 14;
/// So many boards are looked at for one that shows the start.
const SAMPLE: usize = 1000;

/// Finds the starts in the order of the text, and drops what only gives them.
pub fn take(output: &mut Output) -> Vec<Start> {
    let is_drawn = output.boards.iter().take(SAMPLE).any(|it| it.size > 3 && queens(it).len() == 1);
    let mut starts = in_words(output, is_drawn);
    if starts.is_empty() {
        starts = unprompted(output);
    }
    state_denials(output, &starts);
    let is_typed = |at: usize| {
        let start = starts.get(starts.partition_point(|it| it.span.end <= at));
        start.is_some_and(|it| !it.readings.is_empty() && it.span.contains(&at))
    };
    output.boards.retain(|it| it.values.len() > 2 || !is_typed(it.span().start));
    output.statements.retain(|it| {
        let is_claim = it.has_total() && !it.is(Certainty::Alone) && !it.is(Certainty::InTable);
        is_claim
            || it.size.is_some() && !it.has_total() && !it.is_prompt
            || !is_typed(it.span.start)
    });
    let drawn = take_boards(output, &starts);
    starts.extend(drawn);
    starts.sort_by_key(|it| it.span.start);
    // A later line may speak of the same square, and say less of it.
    for at in 1..starts.len() {
        let (known, own) = (&starts[at - 1].readings, &starts[at]);
        let is_same = |it: &FirstQueen| {
            own.form == Form::Denial && own.readings.is_empty()
                || own.readings.iter().any(|own| own.square == it.square)
        };
        let same: Vec<_> = known.iter().copied().filter(is_same).collect();
        if !same.is_empty() {
            starts[at].readings = same;
        }
    }
    starts
}

/// A denial is a total of 0, though with its square it reads like a dead end of a search.
fn state_denials(output: &mut Output, starts: &[Start]) {
    let denial = |start: &Start| Statement {
        span: start.span.clone(),
        size: output.heading(start.span.clone()),
        total: Some((0, Certainty::Denied)),
        ..Statement::default()
    };
    let denials: Vec<_> = starts.iter().filter(|it| it.form == Form::Denial).map(denial).collect();
    output.statements.retain(|it| denials.iter().all(|denial| denial.span != it.span));
    output.add_statements(denials);
}

/// Drops the boards that show a start.
fn take_boards(output: &mut Output, starts: &[Start]) -> Vec<Start> {
    let large = output.boards.iter().filter(|it| it.size > 3 && !it.is_ruler()).take(SAMPLE);
    // The empty board may be shown before she is placed.
    let boards: Vec<_> = large.skip_while(|it| it.is_blank()).collect();
    let start = |at: usize| {
        let from = at.checked_sub(1).map_or(0, |at| boards[at].span().end);
        on_board(output, from, boards[at], boards.get(at + 1).copied(), starts)
    };
    let drawn: Vec<_> = (0..boards.len()).filter_map(start).collect();
    let Some(first) = drawn.first().map(|it| it.span.clone()) else { return drawn };
    let size = Some(output.boards[output.boards_before(first.start)].size);
    let is_start = |board: &Board| drawn.iter().any(|it| it.span == board.span());
    let is_leading = boards[0].span() == first;
    output.boards.retain(|it| {
        !(is_start(it) || is_leading && it.is_blank() && it.span().start < first.start)
    });
    // With no solution, nothing else may show the size.
    if output.boards.is_empty() && output.heading(0..first.start).is_none() {
        output.add_statements([Statement { span: first, size, ..Statement::default() }]);
    }
    drawn
}

/// Tells each total of the queen above it. Returns the line of one that depends on a hidden square.
pub fn attach(output: &Output, starts: &[Start], sections: &mut [Section]) -> Option<u32> {
    let mut hidden = None;
    for (index, start) in starts.iter().enumerate() {
        let next = starts.get(index + 1).map_or(output.text.len(), |it| it.span.start);
        let reach =
            start.span.start..if start.form == Form::Denial { start.span.end } else { next };
        let totals =
            sections.iter().flat_map(|it| it.totals.iter().map(|own| (own.offset, it.size)));
        let Some((_, size)) = totals.filter(|it| reach.contains(&it.0)).min() else { continue };
        let solutions = output.boards_in(reach.clone()).iter().filter(|it| it.is_sound());
        let (n, mut readings) = (size.get(), start.readings.clone());
        // A program may ask for a square and then ignore it.
        readings.retain(|it| {
            it.square.row.max(it.square.column) < n && it.is_in_all(solutions.clone())
        });
        let some = 0..published_total(n).filter(|_| n <= MAX_SIZE).map_or(0, i128::from);
        for section in sections.iter_mut().filter(|it| it.size == size) {
            section.totals.retain_mut(|total| {
                let is_hers = reach.contains(&total.offset) && some.contains(&total.value);
                let is_hidden = is_hers && start.readings.is_empty();
                hidden = hidden.or(is_hidden.then_some(total.offset));
                total.first_queen.extend(readings.iter().filter(|_| is_hers));
                !is_hidden
            });
        }
    }
    hidden.map(|at| output.line_at(at))
}

/// `board`, if it has one queen, is announced as the start, and has a result. Its own text
/// begins at `from`.
fn on_board(
    output: &Output,
    from: usize,
    board: &Board,
    next: Option<&Board>,
    starts: &[Start],
) -> Option<Start> {
    let [(row, column)] = queens(board)[..] else { return None };
    let above = from..board.span().start;
    let mut lines = tail(output.text.get(above.clone())?, 1000).lines();
    let caption = &lowercase(lines.rfind(|it| has!(it, "{WORD}")).unwrap_or(""));
    let is_start = has!(caption, "{START}");
    let is_result = has!(caption, "{SOLUTIONS}|final|result") && !has!(caption, "{NO_SOLUTION}");
    let is_named =
        has!(caption, "{FIRST_QUEEN}") || starts.iter().any(|it| above.contains(&it.span.start));
    let is_given = is_named && !is_result;
    // A program that prints its board after the search has cleared it shows her alone each time.
    let is_next = |it: &Board| it.size == board.size && (is_start || queens(it).len() > 1);
    let around = output.statements_in(from..next.map_or(usize::MAX, |it| it.span().start));
    let has_none = around.iter().any(|it| it.has_total() && matches!(it.total, Some((0, _))));
    // A list that has -1 or `None` for its open rows counts from 0.
    let base = usize::from(board.is_drawn());
    let readings = vec![FirstQueen { square: Square::new(row, column.checked_sub(base)?), base }];
    let is_whole = board.values.len() == board.size && !board.is_crowded();
    let start = Start { span: board.span(), readings, form: Form::Board };
    (is_whole && (is_start || is_given) && (has_none || next.is_some_and(is_next))).then_some(start)
}

/// The rows and the written columns of its first two queens.
fn queens(board: &Board) -> Vec<(usize, usize)> {
    let queens = board.values.iter().enumerate().filter(|it| *it.1 != HOLE);
    queens.map(|(row, &column)| (row, column as usize)).take(2).collect()
}
