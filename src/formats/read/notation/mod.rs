//! One module for each way to write a board. Each offers its readings, and decides nothing.

mod columns;
mod digits;
mod fen;
mod grid;
mod rows;
mod sparse;
mod squares;

use super::{
    Unreadable,
    board::{Board, Notation, Values},
};
use crate::solver::Progress;
use rayon::prelude::*;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const RECOGNISERS: [&dyn Recogniser; 6] = [
    &columns::Columns,
    &digits::Digits,
    &squares::Squares,
    &fen::Fen,
    &grid::Grid,
    &sparse::Sparse,
];

trait Recogniser: Sync {
    fn notation(&self) -> Notation;

    /// Offers everything in `text` that could be a board, whole or damaged.
    fn scan(&self, text: &str, offers: &mut Offers) -> Result<(), Unreadable>;
}

struct Offers<'a> {
    boards: Vec<Board>,
    /// The bytes of memory left, which keeps any file within four times its size and 100 MB.
    budget: &'a AtomicUsize,
    progress: &'a Progress,
}

impl Offers<'_> {
    fn push(&mut self, board: Board) -> Result<(), Unreadable> {
        /// The board, its damage and its verdict.
        const BOARD_BYTES: usize = 112;
        let heap = if let Values::Boxed(values) = &board.values { 4 * values.len() } else { 0 };
        let spend = |left: usize| left.checked_sub(BOARD_BYTES + heap);
        self.budget.fetch_update(Relaxed, Relaxed, spend).or(Err(Unreadable::TooManyBoards))?;
        self.boards.push(board);
        Ok(self.progress.check()?)
    }
}

pub fn recognise(
    text: &str,
    only: Option<Notation>,
    progress: &Progress,
) -> Result<Vec<Board>, Unreadable> {
    let budget = &AtomicUsize::new(64_000_000 + text.len() / 2 * 5);
    progress.begin(RECOGNISERS.len() as u64 + 1);
    let scan = |recogniser: &dyn Recogniser| {
        progress.check()?;
        let mut offers = Offers { boards: Vec::new(), budget, progress };
        if only.is_none_or(|only| only == recogniser.notation()) {
            recogniser.scan(text, &mut offers)?;
        }
        progress.advance(1);
        Ok(offers.boards)
    };
    let scans: Vec<Result<_, Unreadable>> =
        RECOGNISERS.into_par_iter().with_max_len(1).map(scan).collect();
    let mut lists = scans.into_iter().collect::<Result<Vec<_>, _>>()?;
    // The longest takes in the others, so that it is never held twice.
    lists.sort_by_key(Vec::len);
    let mut boards = lists.pop().unwrap_or_default();
    boards.extend(lists.into_iter().flatten());
    Ok(boards)
}

#[cfg(test)]
mod tests {
    use super::{super::board::Method, *};

    #[test]
    fn each_method_reads_its_own_form() {
        for (method, text) in [
            (Method::List, "No. 1) 2, 4, 1, 3 (0.1 s)"),
            (Method::Digits, "first: 2413"),
            (Method::Pairs, "q(1,2) q(2,4) q(3,1) q(4,3)"),
            (Method::Triples, "Queen 1: 1,2\nQueen 2: 2,4\nQueen 3: 3,1\nQueen 4: 4,3"),
            (Method::Algebraic, "Qb4, Qd3, Qa2, Qc1"),
            (Method::Fen, "1Q2/3Q/Q3/2Q1 w - - 0 1"),
            (Method::Grid, "- * - -\n- - - *\n* - - -\n- - * -"),
            (Method::LabelledGrid, "0 0 1 0 0\n1 0 0 0 1\n2 1 0 0 0\n3 0 0 1 0"),
            (Method::SideBySide, ".Q.. Q...\n...Q Q...\nQ... Q...\n..Q. Q..."),
            (Method::Sparse, "  Q\n      Q\nQ\n    Q"),
        ] {
            let boards = recognise(text, None, &Progress::new()).expect(text);
            let is_it = |board: &Board| {
                board.method == method && board.values == Values::new(&[2, 4, 1, 3])
            };
            assert!(boards.iter().any(is_it), "{text}: {boards:?}");
        }
    }
}
