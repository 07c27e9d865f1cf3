//! The list that a recursive search passes down, printed on the way: `[1] 3`, `[1, 3] 0`, `[1, 3, 0] 2`.
//!
//! Its shortest prints are not read as boards, so only the text shows that the others grew from them.

use super::steps::is_claim;
use crate::formats::read::{
    board::{Method, are_safe},
    numbers::{head, numbers},
    output::Output,
    vocabulary::*,
};

/// A running number and a square may follow each other as `(1)` and `(1, 3)` do.
const LEAST_DEPTH: usize = 3;

/// Sets [`is_step`](crate::formats::read::Board::is_step) for the prints that are shorter than a solution.
pub fn mark(output: &mut Output) {
    let starts = prints(head(output.text));
    if starts.is_empty() {
        return;
    }
    let n = output.boards.iter().filter(|it| it.is_sound()).map(|it| it.size).max();
    for at in 0..output.boards.len() {
        let board = &output.boards[at];
        output.boards[at].is_step |= board.method == Method::List
            && Some(board.size) < n
            && starts.binary_search(&board.span().start).is_ok()
            && !is_claim(&lowercase(output.around(board)[0]));
    }
}

/// Where the numbers of each list begin that has at most one queen more than the search holds.
fn prints(text: &str) -> Vec<usize> {
    let (mut held, mut starts, mut depth) = (Vec::new(), Vec::new(), 0);
    for list in regex!(r"[\[(]\d\d?(, ?\d\d?)*,?[\])]").find_iter(text) {
        let columns: Vec<_> = numbers(list.as_str()).map(|it| it.column()).collect();
        let above = &columns[..columns.len() - 1];
        if held.starts_with(above) && are_safe(above) {
            starts.push(list.start() + 1);
            depth = depth.max(columns.len());
            if !held.starts_with(&columns) {
                held = columns;
            }
        }
    }
    if depth < LEAST_DEPTH { Vec::new() } else { starts }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_print_grows_from_safe_queens_above_it() {
        for (text, expected) in [
            ("(1,) (1, 3) (1, 3, 0)", &[1, 6, 13][..]),
            ("[0] [0,2] [0,2,1] [3,1,4] [0,3]", &[1, 5, 11, 27]),
            ("[1, 3] [1, 3, 0] [1, 3, 0, 2]", &[]),
            ("[0] [0, 1] [0, 1, 2]", &[]),
            ("(1) (1,2) (2,4) (3,1) (4,3)", &[]),
        ] {
            assert_eq!(prints(text), expected, "{text}");
        }
    }
}
