//! The nodes of a search tree, printed in any order, as a search with a queue or a heap prints them.
//!
//! A node is an earlier board with one queen more. A result never is, since no result lacks queens.

use super::steps::form;
use crate::formats::read::{
    board::{Board, MAX_DEPTH, Method, are_safe},
    numbers::HOLE,
    output::Output,
};
use smallvec::SmallVec;
use std::{
    collections::{BTreeMap, HashSet},
    hash::{BuildHasher, RandomState},
};

/// Later readings are not looked at, since the nodes take memory outside the budget.
const MAX_READINGS: usize = 500_000;
/// One wrong board may be another's parent by chance.
const LEAST_CHILDREN: usize = 2;

/// The place of each queen in her line, in the order in which they were set.
type Path = SmallVec<[u32; 16]>;

/// Counts of the boards that are written alike.
#[derive(Default)]
struct Series {
    boards: usize,
    nodes: usize,
    /// Nodes whose parent was read, and is not empty.
    children: usize,
    is_deep: bool,
}

impl Series {
    fn is_search(&self) -> bool {
        2 * self.nodes > self.boards && self.children >= LEAST_CHILDREN && self.is_deep
    }
}

/// Sets [`Board::is_step`], while each notation's readings are still in the order of the text.
pub fn mark(output: &mut Output) {
    let len = output.boards.len().min(MAX_READINGS);
    if !output.boards[..len].iter().any(|it| is_readable(it) && !it.is_sound()) {
        return;
    }
    for path in [by_rows, by_columns] {
        for index in nodes(output, &output.boards[..len], path) {
            output.boards[index].is_step = true;
        }
    }
}

/// The indexes of the nodes among `boards`, where most that are written alike are nodes.
fn nodes(output: &Output, boards: &[Board], path: fn(&Board) -> Option<Path>) -> Vec<usize> {
    let (mut all, mut found) = (BTreeMap::<_, Series>::new(), Vec::new());
    let (mut parents, hasher) = (HashSet::new(), RandomState::new());
    for (index, board) in boards.iter().enumerate().filter(|it| is_readable(it.1)) {
        let key = (form(output, board).1, board.method);
        let series = all.entry(key).or_default();
        series.boards += 1;
        let Some(path) = path(board) else { continue };
        let above = &path[..path.len().saturating_sub(1)];
        let parent = without_padding(above);
        // A list of one number is not read. Nor are two, as digits or where they were taken for moves.
        let unread = 1 + usize::from(board.method == Method::Digits || output.log.is_some());
        let is_unread = parent.len() <= unread && board.values.len() <= 3;
        let has_parent =
            parent.is_empty() || is_unread || parents.contains(&hasher.hash_one((key, parent)));
        if has_parent && are_safe(above) {
            parents.insert(hasher.hash_one((key, &path[..])));
            series.nodes += 1;
            series.children += usize::from(!parent.is_empty() && !is_unread);
            // Squares with a number have three entries too.
            series.is_deep |= path.len() > 2 && board.size > 3;
            found.push((index, key));
        }
    }
    found.into_iter().filter(|(_, key)| all[key].is_search()).map(|it| it.0).collect()
}

fn is_readable(board: &Board) -> bool {
    matches!(board.method, Method::List | Method::Digits | Method::Grid) && board.size <= MAX_DEPTH
}

fn by_rows(board: &Board) -> Option<Path> {
    let path = without_padding(&board.values);
    (!board.is_crowded() && !path.contains(&HOLE)).then(|| path.into())
}

/// Only a grid can be filled column by column.
fn by_columns(board: &Board) -> Option<Path> {
    let mut queens = Some(board).filter(|it| it.is_drawn())?.queens(board.size + 1);
    queens.sort_unstable_by_key(|it| it.column);
    queens
        .iter()
        .zip(1..)
        .map(|(it, column)| (it.column == column).then_some(it.row as u32 + 1))
        .collect()
}

/// A last queen in column 0 goes too, and her board then stands for its parent.
fn without_padding(values: &[u32]) -> &[u32] {
    &values[..values.iter().rposition(|&it| it != 0 && it != HOLE).map_or(0, |last| last + 1)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_board_whose_parent_was_shown_is_a_node() {
        for (lists, expected) in [
            ("1000 2000 1300 1400 2400 1420 2410 3142", &[0, 1, 2, 3, 4, 5, 6][..]),
            ("2000 2400 2410 2413 2411", &[0, 1, 2, 3, 4]),
            ("2411 2412 2413 2414 3141 3142", &[]),
            ("1000 1100 1110 1111 1112", &[]),
            ("1000 2000 3000 4000", &[]),
            ("0010 1000 1010 0100 0110 0101", &[]),
        ] {
            let columns = |list: &str| Vec::from_iter(list.chars().flat_map(|it| it.to_digit(10)));
            let board = |list| Board::new(Method::List, 0..0, &columns(list), None);
            let boards: Vec<_> = lists.split(' ').map(board).collect();
            assert_eq!(nodes(&Output::default(), &boards, by_rows), expected, "{lists}");
        }
    }
}
