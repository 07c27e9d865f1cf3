//! Sizes 2 and 3, where a right program has no result to show, whatever else it prints.

use super::steps;
use crate::formats::read::{
    board::{Board, Fit},
    error::MAX_TOTALS,
    numbers::{HOLE, span, tail},
    output::Output,
    statement::{Certainty, Statement},
    vocabulary::*,
};
use crate::solver::published_total;
use std::ops::Range;

pub fn resolve(output: &mut Output) {
    skip_searches(output);
    read_untouched_boards(output);
    let denial = last_words(output);
    output.add_statements(denial);
}

pub fn is_unsolvable(n: usize) -> bool {
    published_total(n) == Some(0)
}

/// Between such a size and its "no solution", all is the log of a search, unless it has a result.
fn skip_searches(output: &mut Output) {
    let (mut size, mut from) = (output.size, 0);
    let (mut kept, mut logs) = (vec![true; output.boards.len()], Vec::new());
    for line in &output.statements {
        if output.size.is_none() && line.size.is_some() && line.size != size {
            (size, from) = (line.size, line.span.start);
        }
        let is_denial = matches!(
            line.total,
            Some((0, Certainty::Stated | Certainty::Denied | Certainty::Empty))
        );
        if let Some(n) = size.filter(|&n| is_denial && is_unsolvable(n)) {
            let log = std::mem::replace(&mut from, line.span.start)..line.span.start;
            let boards = output.boards_before(log.start)..output.boards_before(log.end);
            // Any square looks like a board of size 2.
            let has_squares =
                n == 2 && has!(&output.text[log.clone()], r"(?i){RETREATS}|plac(e|ed|ing)\b|放置");
            let is_result = |it| is_claimed(output, it) || is_full(output, it, n) && !has_squares;
            if !output.boards[boards.clone()].iter().any(is_result) {
                kept[boards].fill(false);
                logs.push(log);
            }
        }
    }
    let is_in_log =
        |at| logs.get(logs.partition_point(|it| it.end <= at)).is_some_and(|it| it.contains(&at));
    output.statements.retain(|it| !(it.is(Certainty::Alone) && is_in_log(it.span.start)));
    output.retain_boards(kept);
}

fn is_claimed(output: &Output, board: &Board) -> bool {
    let mut captions = tail(&output.text[..board.span().start], 200).rsplit('\n').take(2);
    board.is_nontrivial_solution() || captions.any(|line| steps::is_claim(&lowercase(line)))
}

/// Whether it has more queens than any step at size `n`. A list may have 0 for its last rows.
fn is_full(output: &Output, board: &Board, n: usize) -> bool {
    let least = if board.values.last() == Some(&0) { Fit::Permutation } else { Fit::OnBoard };
    let is_full = board.size > 3 || board.size >= n && board.fit() >= least;
    is_full && !steps::is_narrated(output.text, board)
}

/// A program may show its board as it began.
fn read_untouched_boards(output: &mut Output) {
    let kept: Vec<_> = output.boards.iter().map(|it| !is_untouched(output, it)).collect();
    let dropped = output.boards.iter().zip(&kept).filter(|it| !it.1).map(|it| it.0);
    output.statements.extend(dropped.map(|it| empty_answer(it.span())).take(MAX_TOTALS));
    output.retain_boards(kept);
}

fn is_untouched(output: &Output, board: &Board) -> bool {
    if !is_unsolvable(board.size) || board.values.iter().any(|&it| it != 0 && it != HOLE) {
        return false;
    }
    let above = 0..board.span().start;
    let typed = output.statements_in(above.clone()).last().and_then(Statement::bare_number);
    output.size.or(output.heading(above)).or(typed.map(|it| it as usize)) == Some(board.size)
}

/// With no other answer, a last line that denies something of the puzzle is one, in any wording.
/// At other sizes it may be about a part of the search, so it is no fault there.
fn last_words(output: &Output) -> Option<Statement> {
    let n = output.size.or(output.heading(0..output.text.len()))?;
    let line = output.text.trim_end().lines().next_back()?;
    let words = &lowercase(line);
    let denies = has!(
        words,
        r"(\b(no|not|cannot|unable)|n'?t)( \w+){{0,3}} (sol[nuv]|plac|arrang|combin|possib)|solutions? \w+( not|n'?t)\b|[无没不][^同]{{0,6}}(解|方案|放|答案|结果)"
    ) && !has!(words, r"\bno (of|two)|{POSITION}|{STATISTICS}|{PROMPTS}");
    let is_only = output.boards.is_empty() && output.totals().next().is_none();
    (is_unsolvable(n) && denies && is_only).then(|| empty_answer(span(output.text, line)))
}

fn empty_answer(span: Range<usize>) -> Statement {
    Statement { span, total: Some((0, Certainty::Empty)), ..Statement::default() }
}

#[cfg(test)]
mod tests {
    use crate::{formats::read::read, solver::Progress};

    #[test]
    fn only_the_untouched_board_of_a_size_with_no_solution_is_a_total() {
        for (text, boards, totals) in [
            ("n = 3\n0 0 0\n0 0 0\n0 0 0", 0, 1),
            ("n = 3\nQ..\n...\n...", 1, 0),
            ("n = 4\n....\n....\n....\n....", 1, 0),
        ] {
            let reading = read(text.into(), Default::default(), &Progress::new()).expect(text);
            let found = (reading.boards.len(), reading.sections[0].totals.len());
            assert_eq!(found, (boards, totals), "{text}");
        }
    }

    #[test]
    fn a_search_that_ends_in_no_solution_is_skipped_unless_it_shows_a_result() {
        for (log, boards) in [("Q..\n..Q\n...", 0), ("Solution 1:\nQ..\n..Q\n...", 1), ("1 3 2", 1)]
        {
            let text = format!("n = 3\n{log}\nNo solution");
            let reading = read(text.clone().into(), Default::default(), &Progress::new());
            assert_eq!(reading.expect(&text).boards.len(), boards, "{text}");
        }
    }
}
