//! Lines that each name a square as backtracking visits it, such as `i=2 j=1`.
//!
//! Their order shows what they are, in any words. They are found before the boards, since a few of
//! them in a row look like one.

use super::Unreadable;
use super::numbers::{numbers, skeleton, span, union};
use std::{collections::BTreeMap, ops::Range};

/// No search that prints its moves is deeper.
const MAX_LEVELS: usize = u64::BITS as usize;
const MAX_FORMS: usize = 100;
const MAX_PARTS: usize = 1_000_000;

#[derive(Default)]
pub struct Moves<'a> {
    pub count: usize,
    /// From the first move to the last.
    pub extent: Option<Range<usize>>,
    /// The text around them.
    pub rest: Vec<&'a str>,
}

/// A search goes down one level at a time. Where it comes back to a level, it tries a later square.
#[derive(Default)]
struct Walk {
    /// The square that it holds at each level.
    path: Vec<usize>,
    first_level: usize,
    /// How often it came back to a level below the first, which a list of boards never does.
    returns: usize,
    has_climbed: bool,
    /// A bit for each square that a lower one followed. Boards that are listed in order have one.
    falls: u64,
    is_broken: bool,
}

impl Walk {
    fn visit(&mut self, level: usize, square: usize) {
        let depth = self.path.len();
        let is_later = self.path.get(level).is_none_or(|&held| square > held);
        let starts_again = level == self.first_level && self.is_search();
        self.is_broken |= depth > 0 && level > depth || !is_later && !starts_again;
        self.first_level = if depth == 0 { level } else { level.min(self.first_level) };
        self.returns += usize::from(self.first_level < level && level < depth);
        self.has_climbed |= self.first_level < level && level + 1 < depth;
        self.falls |= self.path.last().filter(|&&last| square < last).map_or(0, |last| 1 << last);
        self.path.resize(level, 0);
        self.path.push(square);
    }

    /// One wrong row number is no evidence, nor are several queens in a row.
    fn is_search(&self) -> bool {
        !self.is_broken && self.has_climbed && self.returns > 1 && self.falls.count_ones() > 1
    }
}

pub fn find(text: &str) -> Result<Moves<'_>, Unreadable> {
    let lines = || text.split_inclusive('\n').filter_map(|line| Some((line, square(line)?)));
    // Squares that are taken and squares that are refused may each have a form of their own.
    let (mut walks, mut together) = (BTreeMap::<u64, [Walk; 2]>::new(), <[Walk; 2]>::default());
    for (line, [row, column]) in lines() {
        for [by_row, by_column] in [walks.entry(skeleton(line)).or_default(), &mut together] {
            by_row.visit(row, column);
            by_column.visit(column, row);
        }
        if walks.len() > MAX_FORMS {
            break;
        }
    }
    let are_moves =
        |(own, all): (&Walk, &Walk)| own.is_search() || own.returns > 1 && all.is_search();
    walks.retain(|_, walks| walks.iter().zip(&together).any(are_moves));

    let (mut moves, mut from) = (Moves::default(), 0);
    let lines = (!walks.is_empty()).then(lines).into_iter().flatten();
    for (line, _) in lines.filter(|it| walks.contains_key(&skeleton(it.0))) {
        let at = span(text, line);
        moves.rest.extend(Some(&text[from..at.start]).filter(|it| !it.trim().is_empty()));
        if moves.rest.len() > MAX_PARTS {
            return Err(Unreadable::TooManyBoards);
        }
        (from, moves.count) = (at.end, moves.count + 1);
        moves.extent = moves.extent.into_iter().chain([at]).reduce(union);
    }
    moves.rest.push(&text[from..]);
    Ok(moves)
}

/// The numbers of a line that has two small ones, and no others.
fn square(line: &str) -> Option<[usize; 2]> {
    let mut values = numbers(line).map(|it| it.column() as usize);
    let square = [values.next()?, values.next()?];
    (values.next().is_none() && square.iter().all(|&it| it < MAX_LEVELS)).then_some(square)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count(squares: &str) -> usize {
        let line = |it: &str| format!("i={} j={}\n", &it[..1], &it[1..]);
        find(&squares.split(' ').map(line).collect::<String>()).expect("few parts").count
    }

    #[test]
    fn only_the_order_of_a_search_makes_moves() {
        assert_eq!(count("00 12 24 31 43 47 36 41 43 37"), 10);
        assert_eq!(count("00 21 42 13 34 74 63 14 34 73"), 10, "column by column");
        assert_eq!(count("01 13 20 32 02 10 23 31"), 0, "two boards");
        assert_eq!(count("01 13 20 22 02 10 23 31"), 0, "a wrong row number");
        assert_eq!(count("00 11 22 33 41 52 62 71"), 0, "columns that could be levels");
        assert_eq!(count("01 13 20 21 22 30 32"), 0, "queens that were never taken back");
    }
}
