//! Choosing among readings of the same text.

use crate::formats::read::{
    board::{Board, Fit, Method, Notation, likely_base},
    numbers::HOLE,
    output::Output,
};
use std::collections::BTreeMap;

/// Where readings overlap, the method that explains most wins, and the others keep what it leaves.
pub fn keep_best(output: &mut Output) {
    output.boards.sort_unstable_by_key(|board| (board.bytes.start, board.method));
    let (mut kept, mut end) = (Vec::new(), 0);
    let overlap = |before: &Board, board: &Board| {
        end = before.bytes.end.max(end);
        board.bytes.start < end
    };
    for rivals in output.boards.chunk_by(overlap) {
        if rivals.len() == 1 { kept.push(true) } else { kept.extend(choose(rivals)) }
    }
    output.retain_boards(kept);
}

fn choose(rivals: &[Board]) -> Vec<bool> {
    let mut scores = BTreeMap::<Method, usize>::new();
    rivals.iter().for_each(|board| *scores.entry(board.method).or_default() += score(board));
    let mut ranking: Vec<_> = scores.into_iter().collect();
    ranking.sort_by_key(|&(_, score)| std::cmp::Reverse(score));
    // The end of each span that is taken, by its start.
    let (mut kept, mut taken) = (vec![false; rivals.len()], BTreeMap::new());
    for (method, _) in ranking {
        let mut won = Vec::new();
        for (board, kept) in rivals.iter().zip(&mut kept).filter(|it| it.0.method == method) {
            let std::ops::Range { start, end } = board.bytes;
            *kept = taken.range(..end).next_back().is_none_or(|(_, &before)| before <= start);
            won.extend(kept.then_some((start, end)));
        }
        taken.extend(won);
    }
    kept
}

/// The cells or numbers that a reading explains, weighted by how much it looks like a board.
fn score(board: &Board) -> usize {
    let count = |value| board.values.iter().filter(|&&it| it == value).count();
    let rows = board.values.len();
    let (queens, cells) = (rows - count(HOLE), rows.min(board.size).pow(2));
    // A square whose column is no number is explained too.
    let squares = if queens == 0 && board.damage.is_none() { rows } else { queens };
    let is_scrap = !board.is_certain && (rows < board.size.max(4) || board.damage.is_some());
    // A list with many zeros or ones is more likely a row of a grid, and a short one of a table.
    let is_row = 2 * count(0) >= rows || count(1) + 1 >= rows || rows < 4;
    let past = |last| board.values.iter().filter(|&&it| it != HOLE && it as usize > last).count();
    let is_long = |&it: &u32| it != HOLE && it as usize > rows + 100;
    let ends_in_count = || {
        let [columns @ .., last] = &board.values[..] else { return false };
        // A running number may lead it.
        let solves = |it: &[u32]| it.len() > 3 && Fit::of(it, likely_base(it)) == Fit::Solution;
        is_long(last) && (solves(columns) || columns.get(1..).is_some_and(solves))
    };
    // One that uses only half its columns is more likely a list of squares.
    let is_narrow = board.values.iter().all(|&it| 2 * it as usize <= rows);
    match board.notation {
        // Many long numbers fit a board, so it is more likely an entry of the list that it is in.
        _ if board.method == Method::Digits && board.fit() < Fit::Permutation => 11,
        // They are offered only on strong evidence, so a wrong one is no less likely.
        _ if matches!(board.method, Method::Entries | Method::Flat) && rows > 2 => 50 * rows,
        // Such columns are more likely strings of digits behind their running numbers.
        Notation::Squares if board.values.iter().all(is_long) => 10 * queens,
        // One column in five may be a slip.
        Notation::Squares if 5 * past(rows + 1) > rows => 12 * queens,
        Notation::Squares => squares * if board.is_nontrivial_solution() { 80 } else { 30 },
        _ if board.method == Method::ListWithWords && !is_row && past(rows + 1) == 0 => 11 * queens,
        Notation::Columns if board.is_sound() => 40 * queens,
        // The count behind a solution may be a smaller one by chance, as `31452` is.
        Notation::Columns if ends_in_count() => 40 * (rows - 1),
        // Steps outweigh the wrong grid that they may look like.
        Notation::Columns if board.is_step => 30 * rows,
        Notation::Columns if is_row || past(rows) > 0 || is_narrow => 5 * queens,
        // A row that is still to come is explained too.
        Notation::Columns => 15 * rows,
        _ if is_scrap => cells,
        // Signs one below the other show no squares beside them.
        _ if board.method == Method::Sparse && count(1) == rows => rows,
        // It yields to any grid that is nearly whole, so that it cannot hide a damaged cell.
        _ if board.method == Method::Sparse && board.is_sound() => 16 * cells,
        // A tall one may be several boards, so a row counts less than one of a solution of size 5.
        _ if board.method == Method::Sparse => {
            cells.min(12 * rows) * if is_narrow { 10 } else { 15 }
        }
        // With marks, only all rows together show which sign is the queen.
        _ if board.method == Method::Marked => cells * if queens > 0 { 40 } else { 19 },
        _ if board.is_sound() => 40 * cells,
        _ if queens == 0 => 6 * cells,
        _ if rows + 1 < board.size => 10 * cells,
        _ => cells * if board.damage.is_some() { 18 } else { 20 },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_beats_its_rows_and_leaves_the_text_after_it() {
        let row = |start| Board::new(Method::List, start..start + 7, &[0, 1, 0, 0], None);
        let mut boards = Vec::from([0, 8, 16, 24, 32].map(row));
        boards.push(Board::new(Method::Grid, 0..31, &[2, 2, 2, 2], None));
        let mut output = Output { boards, ..Output::default() };
        keep_best(&mut output);
        let kept: Vec<_> = output.boards.iter().map(|it| (it.method, it.bytes.start)).collect();
        assert_eq!(kept, [(Method::Grid, 0), (Method::List, 32)]);
    }
}
