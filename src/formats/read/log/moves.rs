//! Lines that each name a square as backtracking visits it, such as `i=2 j=1`.
//!
//! Their order shows what they are, in any words. They are found before the boards, since a few of
//! them in a row look like one.

use crate::formats::read::{
    board::Board,
    error::Unreadable,
    numbers::{numbers, skeleton, span, union},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

/// No search that prints its moves is deeper.
const MAX_LEVELS: usize = u64::BITS as usize;
const MAX_FORMS: usize = 100;
const MAX_PARTS: usize = 1_000_000;

/// The [`skeleton`]s of the lines that are moves.
pub struct Forms {
    pub certain: BTreeSet<u64>,
    /// With those whose order tells less, as in a log that leaves out some moves or is short.
    pub likely: BTreeSet<u64>,
}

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
    visits: usize,
    /// How often it came back to a level below the first, which a list of boards never does.
    returns: usize,
    has_climbed: bool,
    /// A bit for each square that a lower one followed. Boards that are listed in order have one.
    falls: u64,
    /// How often it left out a level on its way down.
    leaps_down: usize,
    leaps_up: usize,
    /// It went back to a square that a search would have left behind.
    is_unordered: bool,
    /// Lines of another form stand among its own, as none do within a board.
    is_interrupted: bool,
}

impl Walk {
    fn visit(&mut self, level: usize, square: usize) {
        self.visits += 1;
        let depth = self.path.len();
        let is_later = self.path.get(level).is_none_or(|&held| square > held);
        let starts_again = level == self.first_level && self.is_search();
        self.leaps_down += usize::from(depth > 0 && level > depth);
        self.leaps_up += usize::from(level + 2 < depth);
        self.is_unordered |= !is_later && !starts_again;
        self.first_level = if depth == 0 { level } else { level.min(self.first_level) };
        self.returns += usize::from(self.first_level < level && level < depth);
        self.has_climbed |= self.first_level < level && level + 1 < depth;
        self.falls |= self.path.last().filter(|&&last| square < last).map_or(0, |last| 1 << last);
        self.path.resize(level, 0);
        self.path.push(square);
    }

    /// One wrong row number is no evidence, nor are several queens in a row.
    fn is_search(&self) -> bool {
        let goes_back = self.has_climbed && self.returns > 1 && self.falls.count_ones() > 1;
        goes_back && self.leaps_down == 0 && !self.is_unordered
    }

    /// A log may show only the way down or only the way up, and other lines cause a leap now and
    /// then. Squares in no order leap both ways about as often as they return.
    fn may_be_search(&self) -> bool {
        // Among many boards, a wrong row number is a rare return.
        self.returns > 4 * self.leaps_down.min(self.leaps_up) && 12 * self.returns > self.visits
    }
}

pub fn forms(text: &str) -> Forms {
    // Squares that are taken and squares that are refused may each have a form of their own.
    let (mut walks, mut together) = (BTreeMap::<u64, [Walk; 2]>::new(), <[Walk; 2]>::default());
    let mut last = None;
    for (form, square) in text.lines().filter_map(|it| square(it).map(|at| (skeleton(it), at))) {
        let follows_other = last.replace(form) != Some(form);
        let both = walks.entry(form).or_default().iter_mut().zip(&mut together);
        for (axis, (own, all)) in both.enumerate() {
            own.visit(square[axis], square[1 - axis]);
            all.visit(square[axis], square[1 - axis]);
            own.is_interrupted |= follows_other && square[axis] > all.first_level;
        }
        if walks.len() > MAX_FORMS {
            break;
        }
    }
    let those = |test: &dyn Fn((&Walk, &Walk)) -> bool| -> BTreeSet<_> {
        walks.iter().filter(|it| it.1.iter().zip(&together).any(test)).map(|it| *it.0).collect()
    };
    let certain = those(&|(own, all)| own.is_search() || own.returns > 1 && all.is_search());
    // Wrong boards may have any columns, but their rows are in order.
    let are_boards = together.iter().any(|it| it.returns == 0);
    let likely = those(&|(own, all)| {
        (own.returns > 0 && !are_boards || own.is_interrupted) && all.may_be_search()
    });
    Forms { likely: &likely | &certain, certain }
}

/// Takes the lines in these `forms` out of `text`.
pub fn set_aside<'a>(text: &'a str, forms: &BTreeSet<u64>) -> Result<Moves<'a>, Unreadable> {
    let (mut moves, mut from) = (Moves::default(), 0);
    let lines = text.split_inclusive('\n').take_while(|_| !forms.is_empty());
    for line in lines.filter(|it| square(it).is_some() && forms.contains(&skeleton(it))) {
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

/// Whether `count` likely moves are a log: the `boards` around them are results, and a second print
/// of those would take fewer lines, even with a fault that adds one.
pub fn are_log(count: usize, boards: &[Board]) -> bool {
    let results = boards.iter().filter(|it| it.is_certain || it.is_nontrivial_solution());
    (1..count.saturating_sub(1)).contains(&results.map(|it| it.size).sum())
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

    fn log(squares: &str) -> String {
        squares.split(' ').map(|it| format!("i={} j={}\n", &it[..1], &it[1..])).collect()
    }

    #[test]
    fn a_part_of_that_order_makes_them_likely() {
        let are_likely = |squares| !forms(&log(squares)).likely.is_empty();
        assert!(are_likely("00 12 13 21 01 13 20 32"), "a short log");
        assert!(are_likely("12 21 13 00 32 20 13 01"), "only the way up");
        assert!(!are_likely("00 11 21 32 00 11 22 32"), "wrong boards");
        assert!(!are_likely("20 32 01 13 31 23 10 02"), "squares in no order");
        assert!(
            !are_likely("00 12 24 31 43 00 13 21 34 42 01 14 22 30 33"),
            "one wrong row number"
        );
    }

    fn count(squares: &str) -> usize {
        let text = log(squares);
        set_aside(&text, &forms(&text).certain).expect("few parts").count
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
