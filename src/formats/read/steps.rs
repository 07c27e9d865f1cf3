//! Boards and moves that a program prints on its way, and does not claim to be solutions.

use super::board::{Board, Damage, HOLE, Notation};
use super::{Output, Unreadable, line_at, vocabulary::*};

/// Drops the steps of a backtracking search. Returns how many there were, and where they end.
pub fn skip(output: &mut Output) -> Result<(usize, usize), Unreadable> {
    let (text, boards) = (output.text, &output.boards);
    let of = |notation| boards.iter().filter(move |board| board.notation == notation);
    let log = [Notation::Grid, Notation::Columns].into_iter().find(|&it| is_log(of(it)));
    // Where no queen is taken back, the lines that place them are the result.
    if log.is_none() && !has!(text, "(?i)({RETREATS}).*({POSITION})") {
        return Ok((0, 0));
    }
    let solutions = || boards.iter().filter(|board| board.is_sound());
    let n = solutions().map(|it| it.size).max().unwrap_or(0);
    let is_result = |it: &Board| Some(it.notation) != log && it.size == n && !is_move(output, it);
    let has_results = solutions().any(is_result);
    let is_from_one = solutions().any(|it| !it.is_drawn() && it.values.contains(&(n as u32)));
    let (mut kept, mut last, mut end) = (Vec::new(), None::<&Board>, 0);
    for board in boards {
        let is_padded = is_from_one && board.values.contains(&0);
        let is_full = !is_padded && (0..n).all(|row| !is_unset(board, row));
        let is_claim = match log.map(|log| log == board.notation) {
            Some(true) if is_full && !board.is_sound() && !has_results => {
                return Err(Unreadable::SearchLog(line_at(text, board.span().start)));
            }
            // A solution is printed as the last step, and again as a result.
            Some(true) => {
                last.replace(board).is_none_or(|it| it.values != board.values)
                    && is_full
                    && board.is_sound()
            }
            Some(false) => is_result(board) && board.damage.is_none(),
            None => !is_move(output, board),
        };
        end = if is_claim { end } else { board.span().end };
        kept.push(is_claim);
    }
    let steps = kept.iter().filter(|is_claim| !**is_claim).count();
    output.retain_boards(kept.into_iter());
    Ok((steps, end))
}

fn is_move(output: &Output, board: &Board) -> bool {
    let [before, after] = output.around(board);
    let written = &output.text[board.span().start - before.len()..board.span().end + after.len()];
    let narrates = has!(
        written,
        "(?i)({RETREATS}|plac|put|safe|放).*({POSITION})|({POSITION}).*({RETREATS}|safe|放)"
    );
    !board.is_drawn() && narrates && !has!(before, "(?i)solution|解")
}

/// Many boards of a log are the one before with a queen more or less. Two solutions, even
/// damaged ones, are not.
fn is_log<'a>(mut series: impl Iterator<Item = &'a Board> + Clone) -> bool {
    let pairs = series.clone().zip(series.clone().skip(1));
    let steps = pairs.filter(|(old, new)| adds_a_queen(old, new) || adds_a_queen(new, old)).count();
    steps >= 2 && 10 * steps >= series.clone().count() && series.any(Board::is_sound)
}

fn adds_a_queen(old: &Board, new: &Board) -> bool {
    let rows = 0..old.values.len().max(new.values.len());
    let mut changed = rows.filter(|&row| old.values.get(row) != new.values.get(row));
    // Lists fill from the left, unlike the rows of a grid of 0 and 1.
    let is_next = |row| old.is_drawn() || row > 0 && !is_unset(old, row - 1);
    // A local search moves a queen into another's row.
    let is_crowded = |it: &Board| matches!(it.damage.as_deref(), Some(Damage::SharedRow { .. }));
    let is_added = |row| is_unset(old, row) && is_next(row) && !is_crowded(old) && !is_crowded(new);
    changed.next().is_some_and(is_added) && changed.next().is_none() && !old.is_sound()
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
