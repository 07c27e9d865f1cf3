//! One module for each way to write a board. Each offers its readings, and decides nothing.

mod bars;
mod cells;
mod columns;
mod digits;
mod entries;
mod fen;
mod flat;
mod grid;
mod labels;
mod letters;
mod marked;
mod matrix;
mod row;
mod sparse;
mod squares;
mod stacked;

use crate::formats::read::{
    board::{Board, Damage, Method, Notation},
    error::Unreadable,
    numbers::{HOLE, *},
    options::Options,
    vocabulary::*,
};
use crate::{board::Size, solver::Progress};
use std::{collections::BTreeMap, ops::Range};

/// Offers everything in a text that could be a board, whole or damaged.
type Recogniser = fn(&str, Offer) -> Scanned;
type Offer<'a> = &'a mut dyn FnMut(Board) -> Scanned;
type Scanned = Result<(), Unreadable>;

/// A solution above size 5 is no accident, so each sees only what those before it did not solve.
const RECOGNISERS: [(Notation, Recogniser); 10] = [
    (Notation::Columns, columns::lists),
    (Notation::Fen, fen::positions),
    (Notation::Grid, marked::grids),
    (Notation::Grid, grid::grids),
    (Notation::Grid, sparse::grids),
    (Notation::Squares, squares::tuples),
    (Notation::Squares, flat::squares),
    (Notation::Squares, letters::algebraic),
    (Notation::Columns, digits::words),
    (Notation::Columns, columns::lists_with_words),
];
/// The moves and arrays of a log look like these, so each is tried only while no solution has been found.
const LAST_RESORTS: [(Notation, Recogniser); 4] = [
    (Notation::Grid, matrix::grids),
    (Notation::Grid, stacked::grids),
    (Notation::Squares, letters::loose),
    (Notation::Columns, entries::lists),
];
/// Longer lists are cut here and refused. One number may be spare.
const MAX_LEN: usize = Size::MAX.get() + 2;
/// Lists that [`where_most`] only tries are cut here, since they take memory outside the budget.
const MAX_TRIAL_LEN: usize = 100_000;

/// Looks in `parts`, which are slices of `text`. The boards may take `budget` bytes of memory.
pub fn recognise<'a>(
    text: &'a str,
    mut parts: Vec<&'a str>,
    budget: &mut usize,
    options: Options,
    work: &Progress,
) -> Result<Vec<Board>, Unreadable> {
    let mut boards = Vec::from_iter(digits::single_square(text));
    let mut larger = digits::Larger::default();
    work.begin((RECOGNISERS.len() + LAST_RESORTS.len()) as u64 + 1);
    let all = RECOGNISERS.iter().chain(&LAST_RESORTS).enumerate();
    for (index, &(notation, scan)) in all {
        let has_solution = || boards.iter().any(Board::is_nontrivial_solution);
        if index >= RECOGNISERS.len() && has_solution() {
            break;
        }
        // Beside right lists, the rows of a matrix are no wrong ones. `stages` drops the grid.
        let is_drawing = || notation == Notation::Grid && has_solution();
        if options.notation.is_some_and(|named| named != notation && !is_drawing()) {
            continue;
        }
        for part in std::mem::take(&mut parts) {
            let Range { start: origin, end } = span(text, part);
            let mut from = origin;
            scan(part, &mut |mut board| {
                if larger.explains(&board) {
                    return Ok(());
                }
                larger.add(&board);
                board.bytes = board.bytes.start + origin as u32..board.bytes.end + origin as u32;
                let (len, is_sound) = (board.values.len(), board.is_sound());
                // It needs room for its verdict too, and for the damage that may be found.
                let rest = if is_sound { 16 } else { 96 } + if len > 16 { 4 * len } else { 0 };
                let extra =
                    board.damage.as_ref().map_or(0, |it| 16 + 8 * it.extra_queens.capacity());
                let left = budget.checked_sub(size_of::<Board>() + rest + extra);
                *budget = left.ok_or(Unreadable::TooManyBoards)?;
                if is_sound && len > 5 {
                    parts.extend(text.get(from..board.span().start).filter(|gap| gap.len() > 2));
                    from = from.max(board.span().end);
                }
                boards.push(board);
                if len < MAX_LEN { Ok(work.check()?) } else { Err(Unreadable::BoardTooLarge) }
            })?;
            parts.push(&text[from..end]);
        }
        work.advance(1);
    }
    Ok(boards)
}

/// For forms that other text has by chance: keeps the styles in which half the boards are `good`.
fn where_most(good: fn(&Board) -> bool, scan: Recogniser, text: &str, offer: Offer) -> Scanned {
    let mut balances = BTreeMap::<u8, isize>::new();
    scan(text, &mut |board| {
        if board.size >= 4 {
            *balances.entry(board.style).or_default() += if good(&board) { 1 } else { -1 };
        }
        Ok(())
    })?;
    balances.retain(|_, balance| *balance >= 0);
    if balances.is_empty() {
        return Ok(());
    }
    scan(text, &mut |it| if balances.contains_key(&it.style) { offer(it) } else { Ok(()) })
}

#[cfg(test)]
mod tests {
    use super::{super::board::Method, *};

    #[test]
    fn each_method_reads_its_own_form() {
        for (method, text) in [
            (Method::List, "No. 1) 2, 4, 1, 3 (0.1 s)"),
            (Method::List, "[1, 7, 8, 14]"),
            (Method::Digits, "first: 2413"),
            (Method::Digits, "bdac"),
            (Method::Pairs, "q(1,2) q(2,4) q(3,1) q(4,3)"),
            (Method::Triples, "Queen 1: 1,2\nQueen 2: 2,4\nQueen 3: 3,1\nQueen 4: 4,3"),
            (Method::Algebraic, "Qb4, Qd3, Qa2, Qc1"),
            (Method::Algebraic, "(b,4) (d,3) (a,2) (c,1)"),
            (Method::Entries, "col 2, col 4, col 1, col 3"),
            (Method::Flat, "1 2 2 4 3 1 4 3"),
            (Method::Fen, "1Q2/3Q/Q3/2Q1 w - - 0 1"),
            (Method::Grid, "- * - -\n- - - *\n* - - -\n- - * -"),
            (Method::SideBySide, ".Q.. Q...\n...Q Q...\nQ... Q...\n..Q. Q..."),
            (Method::Sparse, "0 0 1 0 0\n1 0 0 0 1\n2 1 0 0 0\n3 0 0 1 0"),
            (Method::Sparse, "  Q\n      Q\nQ\n    Q"),
        ] {
            let boards = recognise(
                text,
                vec![text],
                &mut { usize::MAX },
                Options::default(),
                &Progress::new(),
            )
            .expect(text);
            let is_it = |board: &Board| board.method == method && board.values[..] == [2, 4, 1, 3];
            assert!(boards.iter().any(is_it), "{text}: {boards:?}");
        }
    }
}
