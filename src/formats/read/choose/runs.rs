//! Boards that come again and are no repeats: drawn after their numbers, or listed by a second run.

use crate::board::{Square, Symmetry};
use crate::formats::read::{
    board::{Board, Notation},
    input::{
        menu,
        start::{self, Start},
    },
    numbers::{skeleton, span, tail},
    output::Output,
    statement::{Certainty, Statement},
    vocabulary::*,
};
use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
    ops::Range,
};

/// A caption is compared by so many different lines. In a log, it has all the steps to its board.
const MAX_SHAPES: usize = 100;
/// Larger boards are not compared, since that takes memory outside the budget.
const MAX_DRAWN_SIZE: usize = 500_000;

/// Programs differ in which way rows run, so any rotation or reflection is the same board.
fn show_the_same(a: &Board, b: &Board) -> bool {
    // Columns may still count from 1.
    let n = a.size + 1;
    let is_whole = |it: &Board| it.size == a.size && (it.damage.is_none() || it.is_crowded());
    if !is_whole(a) || !is_whole(b) || a.is_sound() != b.is_sound() || a.size > MAX_DRAWN_SIZE {
        return false;
    }
    let [first, second] = [a, b].map(|board| board.queens(n));
    let turned = |turn: Symmetry| in_corner(first.iter().map(|&it| turn.move_square(it, n)));
    let second = in_corner(second.into_iter());
    second.len() == a.size && Symmetry::ALL.into_iter().any(|turn| turned(turn) == second)
}

/// `queens` in order, moved as far up and left as they go, which hides the base.
fn in_corner(queens: impl Iterator<Item = Square>) -> Vec<Square> {
    let mut queens: Vec<_> = queens.collect();
    let top = queens.iter().map(|it| it.row).min().unwrap_or(0);
    let left = queens.iter().map(|it| it.column).min().unwrap_or(0);
    queens.iter_mut().for_each(|it| *it = Square::new(it.row - top, it.column - left));
    queens.sort_unstable();
    queens
}

/// How a board is written. All lists of columns have one form.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    Columns,
    Other { notation: Notation, style: u8, is_multiline: bool, has_quoted_cells: bool },
}

pub fn form(output: &Output, at: usize) -> Option<Form> {
    let board = output.boards.get(at)?;
    Some(match board.notation {
        Notation::Columns => Form::Columns,
        notation => Form::Other {
            notation,
            style: board.style,
            is_multiline: board.is_multiline(output.text),
            // Quoted rows have only two marks each.
            has_quoted_cells: output.text[board.span()].matches('\'').count() > 2 * board.size,
        },
    })
}

/// Drops each board that shows the one before it in another [`Form`].
pub fn merge_drawings(output: &mut Output) {
    let (boards, mut shown) = (&output.boards, Vec::new());
    let form = |at| form(output, at);
    let is_new = |at: usize| {
        // A list in one notation may be followed by the whole list in another.
        // A search's start beside its result is no such list.
        let is_pair = |at: usize| boards[at].is_sound() != boards[at + 1].is_sound();
        let begins_list = at >= 2
            && (form(at) == form(at + 1) && form(at - 2) == form(at - 1))
            && !(is_pair(at - 2) && is_pair(at));
        let may_be_copy = at > 0 && !begins_list && !shown.contains(&form(at));
        let is_copy = may_be_copy && show_the_same(&boards[at - 1], &boards[at]);
        shown.retain(|_| is_copy);
        shown.push(form(at));
        !is_copy
    };
    let are_new = (0..boards.len()).map(is_new).skip(1).collect();
    output.merge_boards(are_new);
}

/// The last words before a board.
pub fn label(output: &Output, at: usize) -> Option<String> {
    words(caption(output, at).lines().rfind(|it| has!(it, r"\pL"))?).pop()
}

/// The indexes of the boards that follow a typed first queen or a choice at a menu, in order.
pub fn requested(output: &Output, starts: &[Start]) -> Vec<usize> {
    let typed = starts.iter().filter(|it| it.form == start::Form::Typed).map(|it| it.span.end);
    let mut boards: Vec<_> =
        typed.chain(menu::choices(output.text)).map(|it| output.boards_before(it)).collect();
    boards.sort_unstable();
    boards
}

/// Cuts `range` wherever a heading is followed by the same list over again. Where the list was
/// [`requested`], one repeat is enough, since two answers may share a solution.
pub fn split(output: &Output, range: Range<usize>, requested: &[usize]) -> Vec<Range<usize>> {
    let (boards, hasher) = (&output.boards, RandomState::new());
    // Once its size is typed again, a program begins anew.
    let is_asked = |at: usize| output.size_prompt(at).is_some_and(|it| it.size.is_some());
    let is_requested = |at: usize| requested.binary_search(&at).is_ok();
    // The caption that every board has is no heading.
    let has_heading = |&at: &usize| {
        let [old, new] = [at - 1, at].map(|at| caption(output, at));
        let is_new = || {
            let mut old = words(old);
            // A line that follows each board of a list is missing above the first.
            if at == range.start + 1 && is_list(output, &range) {
                old.extend(words(output.gap(range.end)));
            }
            words(new).iter().any(|new| !old.iter().any(|old| old.ends_with(new)))
        };
        is_asked(at)
            || is_requested(at)
            || form(output, at) != form(output, at - 1)
            || at == range.start + 1 && begins_numbering(output, &range)
            || skeleton(old) != skeleton(new) && is_new()
    };
    // A local search comes back to its wrong boards under any caption.
    let has_all_rows =
        |it: &Board| it.damage.is_none() || it.is_drawn() && it.values.len() >= it.size;
    let is_attempt = |at: usize| has_all_rows(&boards[at]) && !boards[at].is_sound();
    let is_picture = |at: usize| boards[at].is_multiline(output.text);
    let (mut runs, mut seen) = (Vec::<Range<usize>>::new(), HashSet::new());
    let mut from = range.start;
    for to in range.clone().skip(1).filter(has_heading).chain([range.end]) {
        let list = boards[from..to].iter().filter(|_| (from..to) != range);
        let list: Vec<_> = list.map(|board| hasher.hash_one(board.shifted())).collect();
        let repeats = || list.iter().zip(from..).filter(|it| seen.contains(it.0));
        let again = if repeats().all(|it| is_attempt(it.1)) { 0 } else { repeats().count() };
        // One board is a run of its own if its heading announces it, or it is drawn after a list.
        let heading = caption(output, from);
        let is_single = is_asked(from)
            || seen.len() == 1 && has!(heading, r"\pL")
            || from > range.start && is_picture(from) && !is_picture(from - 1)
            || has!(heading, r"(?i)first|(one|single) solution\b|第一|\pL *:-?[\s(\[{{]*$");
        // A total announces nothing, so most of the list must follow it.
        let above = output.statements_in(output.end_before(from)..boards[from].span().start);
        let is_total = words(heading).len() <= 1 && above.iter().any(|it| it.is(Certainty::Stated));
        let least = if is_total && !is_single { seen.len() } else { list.len().min(seen.len()) };
        let is_rerun =
            (again >= 2 || is_single) && 2 * again > least || again > 0 && is_requested(from);
        let start = runs.pop_if(|_| !is_rerun).map_or(from, |run| run.start);
        runs.push(start..to);
        seen = if is_rerun { HashSet::new() } else { seen };
        seen.extend(list);
        from = to;
    }
    runs
}

/// Whether the second board is `Solution 1`, so that the first is no part of its list.
fn begins_numbering(output: &Output, boards: &Range<usize>) -> bool {
    let number = |at| regex!(r"^\D*(\d+)\D*$").captures(caption(output, at))?[1].parse().ok();
    let second = boards.start + 1;
    // Where captions stand below their boards, the last board has one too.
    let last = || caption(output, second).trim().replace('1', &boards.len().to_string());
    boards.len() > 2
        && [second, second + 1].map(number) == [Some(1), Some(2)]
        && !has!(caption(output, boards.start), r"\d\W*$")
        && !output.gap(boards.end).contains(&last())
}

/// Two boards may be those of two searches, unless a total below both counts them.
fn is_list(output: &Output, boards: &Range<usize>) -> bool {
    let counts_two = |gap| {
        let lines = output.statements_in(span(output.text, output.gap(gap)));
        lines.iter().any(|it| it.has_total() && matches!(it.total, Some((2, _))))
    };
    boards.len() > 2 || counts_two(boards.end) && !counts_two(boards.end - 1)
}

/// The text before a board, without the rest of the previous board's line or what is said of other sizes.
fn caption<'a>(output: &Output<'a>, at: usize) -> &'a str {
    let (board, from) = (&output.boards[at], output.end_before(at));
    let is_other = |it: &&Statement| !it.is_vague && it.size.is_some_and(|n| n != board.size);
    let above = output.statements_in(from..board.span().start);
    let other = above.iter().rfind(is_other).map(|it| it.span.end);
    // What stands above the heading of a new size closes the size before.
    let is_first = at > 0 && output.boards[at - 1].size != board.size;
    let heading = above.iter().find(|it| is_first && it.size == Some(board.size));
    let from = other.max(heading.map(|it| it.span.start.saturating_sub(1))).unwrap_or(from);
    let gap = output.text.get(from..board.span().start).unwrap_or("");
    gap.split_once('\n').filter(|_| at > 0).map_or(gap, |(_, lines)| lines)
}

/// The letters of the last different lines that have words, without ordinals.
fn words(caption: &str) -> Vec<String> {
    let mut shapes = HashSet::new();
    let lines = caption.lines().rev().filter(|it| shapes.insert(skeleton(it))).take(MAX_SHAPES);
    let lines = lines.map(|line| regex!(r"(?i){ORDINALS}|\PL").replace_all(tail(line, 1000), ""));
    lines.map(|line| line.to_lowercase()).filter(|line| !line.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use crate::{formats::read::read, solver::Progress};

    #[test]
    fn only_a_heading_and_the_same_list_make_a_second_section() {
        for (text, expected) in [
            ("Recursion\n2 4 1 3\n3 1 4 2\nIteration\n2 0 3 1\n1 3 0 2", &[2, 2][..]),
            ("Recursion\n2 4 1 3\nIteration\n2 4 1 3", &[1, 1]),
            ("Solution 1\n2 4 1 3\nSolution 2\n2 4 1 3", &[2]),
            ("2 4 1 3\n3 1 4 2\nOne more\n2 4 1 3", &[3]),
            ("2 4 1 3\n3 1 4 2\n\n2 4 1 3\n3 1 4 2", &[4]),
            ("2 4 1 3\n.Q..\n...Q\nQ...\n..Q.\n1 3 5 2 4", &[1, 1]),
            ("['.Q..', '...Q', 'Q...', '..Q.']\n\n.Q..\n...Q\nQ...\n..Q.", &[1]),
        ] {
            let reading = read(text.into(), Default::default(), &Progress::new()).expect(text);
            let lengths: Vec<_> =
                reading.sections.iter().map(|section| section.boards.len()).collect();
            assert_eq!(lengths, expected, "{text}");
        }
    }
}
