//! Boards and moves that a program prints on its way, and does not claim to be solutions.

use super::local;
use crate::formats::read::{
    board::{Board, Fit, MAX_DEPTH, Notation, are_safe},
    error::Unreadable,
    numbers::{HOLE, skeleton, span, union},
    output::Output,
    vocabulary::*,
};
use std::{collections::BTreeMap, ops::Range};

/// A local search may keep the order of backtracking for a few moves by chance.
pub const LEAST_WRITES: usize = 4;

/// Counts of the boards that are written alike.
#[derive(Default)]
struct Series<'a> {
    boards: usize,
    solutions: usize,
    /// Those that are the one before with a queen more or less, or its next step. Two results never are.
    changes: usize,
    /// Its first board has an attack that backtracking would have undone, as a random start has.
    begins_wrong: bool,
    /// The order of the text has shown one of them to be a step.
    has_step: bool,
    /// Drawings with over half of their queens. A search begins with fewer, unlike results with gaps.
    well_filled: usize,
    /// Those that lack a queen, or are moves.
    unfinished: usize,
    /// Runs of one square to a line that make no whole board, as moves do.
    scraps: usize,
    /// Wrong boards whose label says that they are only tried.
    tries: usize,
    /// A wrong board is called a solution.
    has_claim: bool,
    /// Its solutions count from 1, so a 0 is no queen.
    is_from_one: bool,
    last: Option<&'a Board>,
}

impl<'a> Series<'a> {
    /// `n` is the size of the search.
    fn add(&mut self, output: &Output, board: &'a Board, n: usize, is_move: bool) {
        let (text, is_sound) = (output.text, board.is_nontrivial_solution());
        let is_change = |last| adds_a_queen(text, last, board) || adds_a_queen(text, board, last);
        let label = &lowercase(if is_sound { "" } else { output.around(board)[0] });
        let is_claim = is_claim(label);
        self.tries += usize::from(has!(label, "{TRYING}") && !has!(label, "{SOLUTIONS}"));
        self.begins_wrong |= self.boards == 0 && is_past_an_attack(board);
        self.boards += 1;
        self.has_claim |= is_claim && board.size == n;
        self.solutions += usize::from(is_sound && board.size == n);
        self.changes +=
            usize::from(self.last.replace(board).is_some_and(is_change) || board.is_step);
        self.has_step |= board.is_step;
        let queens = board.values.iter().filter(|&&it| it != HOLE).count();
        self.well_filled += usize::from(board.is_drawn() && 2 * queens > board.size);
        self.unfinished += usize::from(!is_sound && !is_claim && is_partial(board, n) || is_move);
        self.is_from_one |= is_sound && board.values.contains(&(n as u32));
        let is_scrap = !is_sound && (board.damage.is_some() || board.size != n);
        self.scraps += usize::from(is_scrap && is_narrated(text, board));
    }

    fn grows(&self) -> bool {
        // Lists of one or two squares are not read, so their changes go unseen.
        let is_squares = self.last.is_some_and(|it| it.notation == Notation::Squares);
        let least = if self.begins_wrong {
            LEAST_WRITES
        } else if is_squares && self.unfinished > 1 {
            1
        } else {
            2
        };
        (self.has_step || self.changes >= least)
            && 10 * self.changes >= self.boards
            && self.well_filled < self.boards
    }

    fn narrates(&self) -> bool {
        self.scraps.max(self.tries) > self.solutions.max(1)
    }

    /// Asked only in the output of a search that shows its steps.
    fn is_log(&self) -> bool {
        self.grows() || self.narrates() || 2 * self.unfinished > self.boards
    }
}

/// Drops the steps of a backtracking search. Returns how many there were.
pub fn skip(output: &mut Output) -> Result<usize, Unreadable> {
    let (text, boards) = (output.text, &output.boards);
    // Where no queen is taken back, the lines that place them are the result.
    let retreats = regex!("(?i)({RETREATS}).*").find_iter(text);
    let retreats = retreats.filter(|it| has!(it.as_str(), "(?i){POSITION}")).map(|it| it.range());
    let extent = retreats.reduce(union);
    if extent.is_none() && (boards.iter().all(Board::is_sound) || are_states(output)) {
        return Ok(0);
    }
    // Behind `Backtracking:` stands a result, unless short lists show that queens are taken back.
    let is_named = |board| !is_narrated(text, board) && names_search(output.around(board)[0]);
    let names_results = extent.is_some() && !boards.iter().any(|it| it.size < 4 && is_named(it));
    let is_move = |board| {
        extent.is_some() && has_move_words(output, board) && !(names_results && is_named(board))
    };
    let n = boards
        .iter()
        .filter(|it| it.is_sound() && !is_move(it))
        .map(|it| it.size)
        .max()
        .unwrap_or(0);
    // A search of size 3 finds no solution that would show its size.
    let widest = boards.iter().filter(|it| !is_narrated(text, it)).map(|it| it.size).max();
    let n = if widest == Some(3) { n.max(3) } else { n };
    let mut all = BTreeMap::<_, Series>::new();
    for board in boards {
        all.entry(form(output, board)).or_default().add(output, board, n, is_move(board));
    }
    // Where the results have a form of their own, a full board of the log is an attempt.
    let has_results = all.values().any(|it| !it.is_log() && (it.solutions > 0 || it.has_claim));
    let shows_steps = |series: &Series| series.grows() || has_results && series.narrates();
    let has_steps = n > 0 && all.values().any(shows_steps);
    if extent.is_none() && !has_steps {
        return Ok(0);
    }
    // Where words alone tell of a search, other numbers may be totals.
    let is_log = |series: &Series| series.is_log() && (has_steps || series.scraps > 0);
    let (mut kept, mut last) = (Vec::<bool>::new(), None::<usize>);
    for (index, board) in boards.iter().enumerate() {
        let series = &all[&form(output, board)];
        let is_padded = series.is_from_one && board.values.contains(&0);
        let is_step = is_move(board)
            || is_log(series)
                && match last.replace(index).filter(|&at| boards[at].values == board.values) {
                    // A solution is printed as the last step, and again as a result below its caption.
                    Some(step) => !std::mem::take(&mut kept[step]),
                    None => has_results || is_partial(board, n) || is_padded,
                };
        if series.grows() && !is_step && !board.is_sound() {
            return Err(Unreadable::SearchLog(output.line_at(board.span().start)));
        }
        kept.push(!is_step);
    }
    let steps = boards.iter().zip(&kept).filter(|it| !it.1).map(|it| it.0.span());
    let first = steps.clone().next().and_then(|step| single_column_above(text, step));
    output.log = steps.clone().chain(first).chain(extent).chain(output.log.take()).reduce(union);
    let steps = steps.count();
    output.retain_boards(kept);
    Ok(steps)
}

/// Whether the text names only a local search, and its zeros are columns and not rows still to come.
fn are_states(output: &Output) -> bool {
    let mut solutions = output.boards.iter().filter(|it| it.is_nontrivial_solution());
    let is_full = |it: &Board, n| it.size == n && !it.values.contains(&HOLE);
    solutions.next().is_some_and(|first| {
        first.values.contains(&0) && output.boards.iter().all(|it| is_full(it, first.size))
    }) && local::is_named(output.text)
}

/// A list that grows begins as one number, which is not read as a board.
fn single_column_above(text: &str, step: Range<usize>) -> Option<Range<usize>> {
    let line = text[..step.start].lines().next_back()?.trim();
    (text[step].split(' ').next() == Some(line)).then(|| span(text, line))
}

/// A board's notation, with a hash of the text before it and of a list's separator.
pub fn form(output: &Output, board: &Board) -> (Notation, u16) {
    let separator = if board.is_drawn() { 0 } else { board.style };
    // A prompt before the first of many wrong results must not make them a log.
    let label =
        if is_narrated(output.text, board) { "a line each" } else { output.around(board)[0] };
    (board.notation, u16::from(separator) ^ skeleton(label) as u16)
}

/// Whether `label` calls its board a solution, and not a partial one or a dead end.
pub fn is_claim(label: &str) -> bool {
    has!(label, "{SOLUTIONS}")
        && !has!(
            label,
            r"{EFFORT}|{OTHERS}|{NO_SOLUTION}|{RETREATS}|{DEAD_END}|{START}|\bnot\b|current"
        )
}

/// Whether it has a line for each square.
pub fn is_narrated(text: &str, board: &Board) -> bool {
    board.notation == Notation::Squares && board.is_multiline(text)
}

fn names_search(label: &str) -> bool {
    has!(
        &lowercase(label),
        r"({EXHAUSTIVE})( (search|algorithm|method|result|answer|output)|的?结果)? ?[:=][ \[({{]*$"
    )
}

fn has_move_words(output: &Output, board: &Board) -> bool {
    if board.notation != Notation::Squares {
        return false;
    }
    let (before, written) = (output.around(board)[0], output.lines_of(board));
    let narrates =
        has!(written, r"(?i){RETREATS}|plac|\bput|safe|放") && has!(written, "(?i){POSITION}");
    narrates && !has!(&lowercase(before), "{SOLUTIONS}")
}

fn adds_a_queen(text: &str, old: &Board, new: &Board) -> bool {
    let grows = if old.notation == Notation::Squares && old.size != new.size {
        // The rows of a list of squares that is cut short tell nothing, since its size is unknown.
        old.size < new.size && text[new.span()].starts_with(&text[old.span()])
    } else {
        let rows = 0..old.values.len().max(new.values.len());
        let queen = |board: &Board, row: usize| board.values.get(row).copied().unwrap_or(HOLE);
        let mut changed = rows.filter(|&row| queen(old, row) != queen(new, row));
        // A local search moves a queen into another's row.
        let is_added = |row| is_unset(old, row) && !old.is_crowded() && !new.is_crowded();
        changed.next().is_some_and(is_added) && changed.next().is_none()
    };
    grows && !old.is_sound()
}

/// Whether a list goes on below two queens that attack. A zero at either end may be no queen.
fn is_past_an_attack(board: &Board) -> bool {
    let is_set = |it: &u32| (1..HOLE).contains(it);
    let ends = board.values.iter().position(is_set).zip(board.values.iter().rposition(is_set));
    let above = ends.map_or(&[][..], |(first, last)| &board.values[first..last]);
    board.notation == Notation::Columns && board.size <= MAX_DEPTH && !are_safe(above)
}

/// Backtracking puts no two queens in a row, as a local search may.
fn is_partial(board: &Board, n: usize) -> bool {
    !(board.is_drawn() && board.is_crowded()) && (0..n).any(|row| is_unset(board, row))
}

/// An array that counts columns from 1 has zeros in the rows that are still to come.
fn is_unset(board: &Board, row: usize) -> bool {
    let (before, rest) = board.values.split_at(row.min(board.values.len()));
    // With each column once and an attack above its last queen, it is a whole board that counts from 0.
    let is_whole = || {
        board.is_sound()
            || board.size <= MAX_DEPTH
                && board.fit() == Fit::Permutation
                && !are_safe(&before[..row.saturating_sub(1)])
    };
    let is_padding = || rest.iter().all(|&it| it == 0) && !before.contains(&0) && !is_whole();
    rest.first().is_none_or(|&value| value == HOLE || is_padding())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::read::{board::Method, read};
    use crate::solver::Progress;

    #[test]
    fn steps_go_only_where_many_boards_grow_by_a_queen() {
        for (text, expected) in [
            ("2 0 0 0\n2 4 0 0\n2 4 1 0\n2 4 1 3\nFound:\n2 4 1 3\n3 0 0 0", Ok(1)),
            ("[1, -1, -1, -1]\n[1, 3, -1, -1]\n[1, 3, 0, -1]\n[1, 3, 0, 2]", Ok(1)),
            ("2 0 0 0\n2 4 0 0\n2 4 1 0\n2 4 1 1\n2 4 1 3", Err(4)),
            ("2 0 0 0\n2 4 0 0\n2 4 1 0\n2 4 1 1", Ok(4)),
            ("2 4 1 0\n2 4 1 3\n3 1 4 2", Ok(3)),
            ("2 2 6 5 0 0 0\n2 2 6 5 3 0 0\n2 2 6 1 3 0 0\n2 2 6 1 3 5 0\n2 4 6 1 3 5 0", Ok(5)),
            ("2 5 5 4 2 2\n2 5 5 4 2 0\n2 5 1 4 2 0\n2 5 1 4 0 0\n2 5 1 4 0 3", Ok(5)),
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

    #[test]
    fn an_empty_row_more_is_no_queen_more() {
        let grid = |values| Board::new(Method::Grid, 0..0, values, None);
        assert!(adds_a_queen("", &grid(&[3]), &grid(&[3, 1])));
        assert!(!adds_a_queen("", &grid(&[3]), &grid(&[3, HOLE])));
    }
}
