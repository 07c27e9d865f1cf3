//! The array of a backtracking search, printed whole while its later rows hold zeros or old columns.
//!
//! Each list then looks like a wrong board or a row of a grid. Only their order shows that they
//! are steps.

use super::steps::{LEAST_WRITES, form};
use crate::formats::read::{
    board::{Board, MAX_DEPTH, Method, are_safe},
    numbers::HOLE,
    output::Output,
};
use std::collections::BTreeMap;

/// A log has few forms, and each takes memory outside the budget.
const MAX_SERIES: usize = 1_000;

/// How the lists that are written alike follow each other.
#[derive(Default)]
struct Series<'a> {
    last: &'a [u32],
    /// Its first list has no more than an unused element and one queen.
    begins_empty: bool,
    /// The first row that changed last time.
    level: usize,
    /// Changes of a single row, by which two solutions never differ.
    writes: usize,
    /// A bit for each row that was written. A running number changes only the first, and wrong
    /// results in order change only the last.
    rows: u64,
    /// Changes that backtracking cannot make. A new run begins with one.
    breaks: usize,
}

impl<'a> Series<'a> {
    /// Returns whether a search could print `new` next.
    fn add(&mut self, new: &'a [u32]) -> bool {
        let old = std::mem::replace(&mut self.last, new);
        // A local search begins with a full board, and so does a list of results.
        self.begins_empty |= old.is_empty() && are_unset(new.get(2..).unwrap_or_default());
        let mut changed = old.iter().zip(new).enumerate().filter(|(_, (old, new))| old != new);
        let Some((row, (&from, &to))) = changed.next() else { return true };
        // A search that comes back to a row tries a later column, or clears it.
        let is_in_order = row > self.level || to > from || from == HOLE || are_unset(&new[row..]);
        // The first number may be an unused element.
        let is_step = is_in_order && are_safe(new.get(1..row).unwrap_or_default());
        if is_step && changed.next().is_none() {
            (self.writes, self.rows) = (self.writes + 1, self.rows | 1 << row);
        }
        (self.level, self.breaks) = (row, self.breaks + usize::from(!is_step));
        is_step
    }

    fn is_search(&self) -> bool {
        self.begins_empty
            && self.writes >= LEAST_WRITES.max(10 * self.breaks)
            && self.rows.count_ones() > 2
    }
}

/// Sets [`Board::is_step`], while each notation's readings are still in the order of the text.
pub fn mark(output: &mut Output) {
    let is_list = |board: &Board| board.method == Method::List && board.size <= MAX_DEPTH;
    let has_columns = |board: &Board| board.values.iter().any(|it| (2..HOLE).contains(it));
    let lists = || output.boards.iter().filter(|it| is_list(it));
    if !lists().any(|it| has_columns(it) && !it.is_sound()) {
        return;
    }
    let (mut all, key) = (BTreeMap::<_, Series>::new(), |it: &Board| (form(output, it), it.size));
    let mut marks = Vec::new();
    for board in lists() {
        marks.push(all.entry(key(board)).or_default().add(&board.values));
        if all.len() > MAX_SERIES {
            return;
        }
    }
    all.retain(|_, series| series.is_search());
    if !all.is_empty() {
        lists().zip(&mut marks).for_each(|(it, mark)| *mark &= all.contains_key(&key(it)));
        let lists = output.boards.iter_mut().filter(|it| is_list(it));
        lists.zip(marks).for_each(|(board, mark)| board.is_step = mark);
    }
}

fn are_unset(columns: &[u32]) -> bool {
    columns.iter().all(|&it| it == 0 || it == HOLE)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_search(lists: &str) -> bool {
        let columns = |list: &str| list.chars().flat_map(|it| it.to_digit(10)).collect();
        let lists: Vec<Vec<_>> = lists.split(' ').map(columns).collect();
        let mut series = Series::default();
        lists.iter().for_each(|list| _ = series.add(list));
        series.is_search()
    }

    #[test]
    fn only_the_order_of_a_search_makes_steps() {
        assert!(is_search("0000 0200 0300 0310 1310 1300 1302"));
        assert!(is_search("0000 0200 0300 0310 0300 1000 1300 1302"), "rows are cleared");
        assert!(!is_search("0000 1000 1300 1320 0320 0321 2321 2021 2031"), "a local search");
        assert!(!is_search("0211 0311 1311 1301 1302"), "it begins full");
        assert!(!is_search("1300 1301 1302 1303 2030 2031 2032"), "no test of the last queen");
        assert!(!is_search("1000 2000 3000 4000 5000 6000"), "labelled rows");
        assert!(!is_search("0000 0200 0300 0310"), "too few");
    }
}
