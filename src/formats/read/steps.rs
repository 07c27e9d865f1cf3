//! Boards and moves that a program prints on its way, and does not claim to be solutions.

use super::board::{Board, Damage, HOLE, Method, Notation};
use super::{Unreadable, line_at, numbers::span, vocabulary::*};
use std::{cmp::Reverse, ops::Range};

/// Blanks the steps of a backtracking search, and empty grids that are captioned so.
/// Returns how many there were.
pub fn erase(text: &mut String, boards: &mut [Board]) -> Result<usize, Unreadable> {
    boards.sort_unstable_by_key(|board| (board.bytes.start, Reverse(board.bytes.end)));
    let is_start = |board: &&Board| {
        let is_empty =
            board.values.len() == board.size && board.values.iter().all(|&it| it == HOLE);
        let caption =
            || text[..board.span().start].lines().rev().take(4).find(|it| has!(it, r"\pL"));
        is_empty
            && caption().is_some_and(|it| has!(it, "(?i)initial|empty|blank|start|before|初始|空"))
    };
    let mut steps: Vec<_> =
        series(boards, Notation::Grid).filter(is_start).map(Board::span).collect();
    if !boards.iter().any(|board| board.size > 3 && board.is_sound()) {
        steps.clear();
    }
    let log =
        [Notation::Grid, Notation::Columns].into_iter().find(|&it| is_log(series(boards, it)));
    if let Some(notation) = log {
        steps = steps_of_log(text, boards, notation)?;
    }
    // Where no queen is taken back, the lines that place them are the result.
    if log.is_some() || has!(text, "(?i)({RETREATS}).*({POSITION})") {
        let is_move = |line: &&str| {
            has!(
                line,
                "(?i)({RETREATS}|plac|put|safe|放).*({POSITION})|({POSITION}).*({RETREATS}|safe|放)"
            ) && !has!(line, "(?i)solution|解")
        };
        steps.extend(text.lines().filter(is_move).map(|line| span(text, line)));
    }
    for span in &steps {
        let blank = text[span.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' });
        text.replace_range(span.clone(), &blank.collect::<String>());
    }
    Ok(steps.len())
}

/// The plain grids or the lists, without those that are part of another.
fn series(boards: &[Board], notation: Notation) -> impl Iterator<Item = &Board> + Clone {
    let mut end = 0;
    boards.iter().filter(move |board| {
        let is_plain = matches!(board.method, Method::Grid | Method::List | Method::ListWithWords);
        let is_next = is_plain && board.notation == notation && board.bytes.start >= end;
        end = if is_next { board.bytes.end } else { end };
        is_next
    })
}

/// Many boards of a log are the one before with a queen more or less. Two solutions, even
/// damaged ones, are not.
fn is_log<'a>(mut series: impl Iterator<Item = &'a Board> + Clone) -> bool {
    let pairs = series.clone().zip(series.clone().skip(1));
    let steps = pairs.filter(|(old, new)| adds_a_queen(old, new) || adds_a_queen(new, old)).count();
    steps >= 2 && 10 * steps >= series.clone().count() && series.any(Board::is_sound)
}

fn steps_of_log(
    text: &str,
    boards: &[Board],
    notation: Notation,
) -> Result<Vec<Range<usize>>, Unreadable> {
    let log = series(boards, notation);
    let n = log.clone().filter(|it| it.is_sound()).map(|it| it.size).max().unwrap_or(0);
    let has_results =
        boards.iter().any(|it| it.notation != notation && it.size == n && it.is_sound());
    let is_from_one = log.clone().any(|it| it.is_sound() && it.values.contains(&(n as u32)));
    let (mut steps, mut last) = (Vec::new(), None::<&Board>);
    for board in log {
        // A first queen is a number alone, and would be taken for a total.
        let (from, to) = (last.map_or(0, |last| last.span().end), board.span().start);
        let firsts =
            regex!(r"(?m)^ *\d\d? *$").find_iter(&text[from..to]).filter(|_| !board.is_drawn());
        steps.extend(firsts.map(|first| from + first.start()..from + first.end()));
        let is_full =
            (0..n).all(|row| !is_unset(board, row)) && !(is_from_one && board.values.contains(&0));
        if is_full && !board.is_sound() && !has_results {
            return Err(Unreadable::SearchLog(line_at(text, to)));
        }
        // A solution is printed as the last step, and again as a result.
        let is_copy = last.replace(board).is_some_and(|last| last.values == board.values);
        steps.extend((is_copy || !is_full || !board.is_sound()).then(|| board.span()));
    }
    Ok(steps)
}

fn adds_a_queen(old: &Board, new: &Board) -> bool {
    let rows = 0..old.values.len().max(new.values.len());
    let mut changed = rows.filter(|&row| old.values.get(row) != new.values.get(row));
    // Lists fill from the left, unlike the rows of a grid of 0 and 1.
    let is_next = |row| old.is_drawn() || row > 0 && !is_unset(old, row - 1);
    // A local search moves a queen into another's row.
    let is_crowded = |it: &Board| matches!(it.damage.as_deref(), Some(Damage::SharedRow { .. }));
    let is_added = |row| is_unset(old, row) && is_next(row) && !is_crowded(old) && !is_crowded(new);
    changed.next().is_some_and(is_added) && changed.next().is_none()
}

/// An array that counts columns from 1 has zeros in the rows that are still to come.
fn is_unset(board: &Board, row: usize) -> bool {
    let (before, rest) = board.values.split_at(row.min(board.values.len()));
    let is_padding = || rest.iter().all(|&it| it == 0) && !before.contains(&0) && !board.is_sound();
    rest.first().is_none_or(|&value| value == HOLE || is_padding())
}

#[cfg(test)]
mod tests {
    use super::super::{Unreadable, read};
    use crate::solver::Progress;

    #[test]
    fn steps_go_only_where_many_boards_grow_by_a_queen() {
        for (text, expected) in [
            ("2 0 0 0\n2 4 0 0\n2 4 1 0\n2 4 1 3\nFound:\n2 4 1 3\n3 0 0 0", Ok(1)),
            ("[1, -1, -1, -1]\n[1, 3, -1, -1]\n[1, 3, 0, -1]\n[1, 3, 0, 2]", Ok(1)),
            ("2 0 0 0\n2 4 0 0\n2 4 1 0\n2 4 1 1\n2 4 1 3", Err(4)),
            ("2 0 0 0\n2 4 0 0\n2 4 1 0\n2 4 1 1", Ok(4)),
            ("2 4 1 0\n2 4 1 3\n3 1 4 2", Ok(3)),
            ("put (0, 0)\nput (1, 2)\nremove (1, 2)\nput (1, 3)\nput (2, 1)\n2 4 1 3", Ok(1)),
            ("put (0, 0)\nput (1, 2)\nput (2, 3)\nput (3, 1)\n\n2 4 1 3", Ok(2)),
            ("Initial board\n....\n....\n....\n....\n\n2 4 1 3", Ok(1)),
            ("Solution 1\n....\n....\n....\n....\n\n2 4 1 3", Ok(2)),
        ] {
            let found = match read(text.into(), Default::default(), &Progress::new()) {
                Err(Unreadable::SearchLog(line)) => Err(line),
                reading => Ok(reading.expect(text).boards.len()),
            };
            assert_eq!(found, expected, "{text}");
        }
    }
}
