//! Numbers that measure a search, as its conflicts or its steps do, and so are no totals.

use super::wording::is_answer;
use crate::formats::read::{
    input::menu::line_above,
    numbers::span,
    output::Output,
    section::Section,
    statement::{Certainty, Statement, is_right},
    vocabulary::*,
};
use crate::solver::published_total;
use std::ops::Range;

/// So many bare numbers above the first board show the progress of its search.
const LEAST_SERIES: usize = 3;

/// A total stands before or after its boards. Bare numbers that come again between them belong to
/// the boards, and so does the one that is left over above the first or below the last.
pub fn skip(output: &mut Output, sections: &[Section]) {
    let mut scores = Vec::new();
    for section in sections {
        let Range { start, end } = section.boards;
        let (mut above, below) = (bare(output, start..start + 1), bare(output, end..end + 1));
        // A series has no size among its numbers, unlike the totals of sizes with no boards.
        let lines = &output.statements[..above.last().copied().unwrap_or(0)];
        let heading = lines.iter().rposition(|it| it.size.is_some());
        above.retain(|&at| heading < Some(at));
        let mut series = bare(output, start + 1..end);
        if start == 0 && (above.len() >= LEAST_SERIES || are_queries(output, section)) {
            series.extend(above);
        } else if start == 0 && !series.is_empty() {
            // Above a later section stands the total of the one before, so the place is uncertain.
            let left_over = above.last().or(below.first());
            series.extend(left_over.filter(|&&at| !exceeds_list(&output.statements[at], section)));
        }
        if series.len() > 1 {
            scores.extend(series);
        }
        scores.extend(above_total(output, section));
    }
    scores.extend(beside_one_board(output));
    for at in 1..output.statements.len() {
        if let Some(value) = below_total(output, at) {
            output.statements[at].total = Some((value.into(), Certainty::Possible));
        }
    }
    scores.into_iter().for_each(|index| output.statements[index].total = None);
}

/// Whether `line` is the right total of a list that lacks boards. One number within that list may
/// be such a board, cut short, and so makes no series with the total.
fn exceeds_list(line: &Statement, section: &Section) -> bool {
    let found = section.boards.len() as u64;
    found > 2 && line.bare_number().is_some_and(|it| it > found && is_right(section.size.get(), it))
}

/// The bare numbers of a section that lists all its solutions and then counts them in words. Such a
/// program has no second, wrong count.
fn above_total(output: &Output, section: &Section) -> Vec<usize> {
    let (Range { start, end }, n) = (section.boards.clone(), section.size.get());
    let count = (end - start) as i128;
    let below = output.statements_in(span(output.text, output.gap(end)));
    let total = below.iter().find(|it| it.total == Some((count, Certainty::Stated)));
    let Some(total) = total.filter(|_| is_right(n, count)) else { return Vec::new() };
    // Above a later section stands the total of the one before.
    let mut found = bare(output, start + usize::from(start > 0)..end + 1);
    found.retain(|&at| {
        let line = &output.statements[at];
        line.span.start < total.span.start && output.size_above(line).is_none_or(|it| it == n)
    });
    found
}

/// A judge's input is the number of queries, and then the number of a solution above each answer.
fn are_queries(output: &Output, section: &Section) -> bool {
    let (count, total) = (section.boards.len(), published_total(section.size.get()));
    let typed = bare(output, section.boards.clone());
    let mut typed = typed.iter().map(|&at| output.statements[at].bare_number());
    count > 1
        && typed.len() == count + 1
        && typed.next() == Some(Some(count as u64))
        && typed.all(|query| query <= total)
}

/// Beside its one board, a local search prints the pairs of queens that attack, or that do not.
/// Above it, a row or a column below a question in unknown words was typed. `8 found` counts its queens.
fn beside_one_board(output: &Output) -> Vec<usize> {
    let [board] = &output.boards[..] else { return Vec::new() };
    let (n, lines) = (board.size, &output.statements);
    let is_own = lines.iter().all(|line| line.size.is_none_or(|size| size == n));
    let attacks = if board.is_sound() { Some(0) } else { board.attacks() };
    let Some(attacks) = attacks.filter(|_| is_own) else { return Vec::new() };
    // Beside an untouched array, in which all pairs attack, 0 is the total.
    let scores = [attacks, (n * n.saturating_sub(1) / 2) as u64 - attacks];
    let is_score = |value| scores.contains(&value) && scores[1] > 0 && !is_right(n, value);
    let is_typed = |line: &Statement, value| {
        line.gap == 0 && value <= n as u64 && !is_right(n, value) && is_below_question(output, line)
    };
    let counts_queens = |line: &Statement| {
        line.total == Some((n as i128, Certainty::Stated))
            && has!(
                &lowercase(&output.text[line.span.clone()]),
                r"^\W*(\d+ found|(found|count|cnt)\W+\d+)\W*$"
            )
    };
    let is_other = |line: &Statement| {
        line.bare_number().is_some_and(|it| is_score(it) || is_typed(line, it))
            || n > 1 && counts_queens(line)
    };
    (0..lines.len()).filter(|&at| is_other(&lines[at])).collect()
}

/// Whether the line above `line` asks for something in unknown words.
fn is_below_question(output: &Output, line: &Statement) -> bool {
    let above = &lowercase(line_above(&output.text[..line.span.start]).unwrap_or(""));
    has!(above, r"\pL.*[:?] *$") && !has!(above, "{SOLUTIONS}|{SUMS}|{PROMPTS}|{SIZE_WORDS}")
}

/// The bare number at `index`, if it is likely a time or a count of nodes below the right total:
/// the program has words for its total, or the number is too large for one.
fn below_total(output: &Output, index: usize) -> Option<u64> {
    let [above, line] = [index - 1, index].map(|at| &output.statements[at]);
    let ((total, certainty), value) = above.total.zip(line.bare_number())?;
    let at = output.boards_before(above.span.start);
    // Otherwise it may be the total of the boards that follow.
    let is_closed = at == output.boards.len() || output.has_heading_below(line);
    let n = output.size_above(above).filter(|&n| is_closed && n > 3 && is_right(n, total))?;
    let is_large = certainty == Certainty::Alone && value >= least_tried(n);
    (certainty == Certainty::Stated || is_large).then_some(value)
}

/// Whether `line` counts what a search of size `n` tried, as `Count: 15720` does beside `92 solutions`.
/// With no right total, or in its words, it may be that of a search that misses attacks.
/// `sizes` has the size above each statement.
pub fn counts_tries(output: &Output, sizes: &[Option<usize>], line: &Statement, n: usize) -> bool {
    let Some((value, certainty)) = line.total else { return false };
    let is_total = |it: &(&Statement, _)| it.0.total.is_some_and(|it| is_right(n, it.0));
    let mut right = output.statements.iter().zip(sizes).filter(is_total);
    let has_other_words = || {
        let mut own = right.clone().filter(|it| it.1.is_none_or(|size| size == n)).map(|it| it.0);
        own.clone().all(|it| it.shape != line.shape)
            && own.any(|it| it.has_total() || is_answer(output, it))
    };
    let is_large = certainty == Certainty::Stated && value > least_tried(n).max(1).into();
    !has!(&output.text[line.span.clone()], "(?i)solu|解")
        && (is_large && has_other_words() || is_search_space(n, value) && right.next().is_some())
}

/// Whether `value` counts the boards of size `n` that brute force tries: n!, nⁿ, or n squares of n².
fn is_search_space(n: usize, value: i128) -> bool {
    let n = n as u64;
    let factorial = (1..=n).try_fold(1, u64::checked_mul);
    let choices =
        (0..n).try_fold(1, |ways: u64, at| Some(ways.checked_mul(n * n - at)? / (at + 1)));
    n > 3
        && [factorial, n.checked_pow(n as u32), choices]
            .map(|it| it.map(i128::from))
            .contains(&Some(value))
}

/// A search of size `n` tries at least so many boards.
pub fn least_tried(n: usize) -> u64 {
    published_total(n).unwrap_or(0).saturating_mul(n as u64)
}

/// The indexes of the bare numbers that have a count of boards in `gaps` before them.
fn bare(output: &Output, gaps: Range<usize>) -> Vec<usize> {
    let lines = &output.statements;
    let at = |gap| lines.partition_point(|line| output.boards_before(line.span.start) < gap);
    (at(gaps.start)..at(gaps.end)).filter(|&index| lines[index].is(Certainty::Alone)).collect()
}

#[cfg(test)]
mod tests {
    use crate::{formats::read::read, solver::Progress};

    #[test]
    fn only_the_numbers_that_come_with_the_search_go() {
        for (text, expected) in [
            ("1 1 2 4\n3\n2 4 1 3\n0", &[][..]),
            ("2 4 1 3\n26\n3 1 4 2\n34\n7", &[7]),
            ("26\n2 4 1 3\n34\n3 1 4 2\n7", &[7]),
            ("6\nmoved\n3\nmoved\n2\nmoved\n2 4 1 3", &[]),
            ("7\n60\n2 4 1 3\n3 1 4 2", &[7, 60]),
            ("2 4 1 3\n3 1 4 2\n7\n60\n15", &[7, 60, 15]),
        ] {
            let reading = read(text.into(), Default::default(), &Progress::new()).expect(text);
            let totals: Vec<_> = reading.sections[0].totals.iter().map(|it| it.value).collect();
            assert_eq!(totals, expected, "{text}");
        }
    }
}
