//! Boards and moves that a program prints on its way, and does not claim to be solutions.

use super::board::{Board, HOLE, Notation};
use super::{Output, Unreadable, line_at, vocabulary::*};
use std::ops::Range;

/// Drops the steps of a backtracking search. Returns how many there were.
pub fn skip(output: &mut Output) -> Result<usize, Unreadable> {
    let (text, boards) = (output.text, &output.boards);
    let of = |notation| boards.iter().filter(move |board| board.notation == notation);
    let notations = [Notation::Grid, Notation::Columns, Notation::Squares];
    let log = notations.into_iter().find(|&it| is_log(text, of(it)));
    // Where no queen is taken back, the lines that place them are the result.
    let retreats = regex!("(?i)({RETREATS}).*({POSITION})").find_iter(text).map(|it| it.range());
    let mut extent = retreats.reduce(union);
    if log.is_none() && extent.is_none() {
        return Ok(0);
    }
    let solutions = || boards.iter().filter(|board| board.is_sound());
    let n = solutions().map(|it| it.size).max().unwrap_or(0);
    let is_from_one = solutions().any(|it| !it.is_drawn() && it.values.contains(&(n as u32)));
    // Where the results have a notation of their own, an invalid board of the log is an attempt.
    let is_result = |it: &Board| Some(it.notation) != log && it.size == n && !is_move(output, it);
    let has_results = log.is_some() && solutions().any(is_result);
    let (mut kept, mut last) = (Vec::new(), None::<&Board>);
    for board in boards {
        let is_logged = log == Some(board.notation);
        let is_padded = is_from_one && board.values.contains(&0);
        let is_partial = log.is_some() && (is_padded || (0..n).any(|row| is_unset(board, row)));
        let is_move = is_move(output, board);
        // A solution is printed as the last step, and again as a result.
        let is_echo = is_logged
            && !is_move
            && last.replace(board).is_some_and(|it| it.values == board.values);
        let is_attempt = is_logged && has_results && !board.is_sound();
        let is_step = is_partial || is_echo || is_attempt || is_move;
        if is_logged && !is_step && !board.is_sound() {
            return Err(Unreadable::SearchLog(line_at(text, board.span().start)));
        }
        if is_step {
            extent = Some(union(extent.unwrap_or(board.span()), board.span()));
        }
        kept.push(!is_step);
    }
    let steps = kept.iter().filter(|is_kept| !**is_kept).count();
    output.log = extent.unwrap_or_default();
    output.retain_boards(kept);
    Ok(steps)
}

fn union(a: Range<usize>, b: Range<usize>) -> Range<usize> {
    a.start.min(b.start)..a.end.max(b.end)
}

fn is_move(output: &Output, board: &Board) -> bool {
    if board.notation != Notation::Squares {
        return false;
    }
    let [before, after] = output.around(board);
    let written = &output.text[board.span().start - before.len()..board.span().end + after.len()];
    let narrates =
        has!(written, "(?i){RETREATS}|plac|put|safe|放") && has!(written, "(?i){POSITION}");
    narrates && !has!(before, "(?i){SOLUTIONS}")
}

/// Many boards of a log are the one before with a queen more or less. Two solutions, even
/// damaged ones, are not.
fn is_log<'a>(text: &str, mut series: impl Iterator<Item = &'a Board> + Clone) -> bool {
    let pairs = series.clone().zip(series.clone().skip(1));
    let steps = pairs.filter(|(a, b)| adds_a_queen(text, a, b) || adds_a_queen(text, b, a)).count();
    steps >= 2 && 10 * steps >= series.clone().count() && series.any(Board::is_sound)
}

fn adds_a_queen(text: &str, old: &Board, new: &Board) -> bool {
    let grows = if old.notation == Notation::Squares {
        // The rows of a partial list of squares tell nothing, since its size is unknown.
        old.size < new.size && text[new.span()].starts_with(&text[old.span()])
    } else {
        let rows = 0..old.values.len().max(new.values.len());
        let mut changed = rows.filter(|&row| old.values.get(row) != new.values.get(row));
        // A local search moves a queen into another's row.
        let is_added = |row| is_unset(old, row) && !old.is_crowded() && !new.is_crowded();
        changed.next().is_some_and(is_added) && changed.next().is_none()
    };
    grows && !old.is_sound()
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
