//! Grids whose empty squares differ: some are marked as attacked or tried, or all count attacks.
//!
//! One such row cannot tell its queen from a mark, a label or a wall. All rows together can.

use super::{row::*, *};
use std::collections::BTreeSet;

/// No such grid is printed larger.
const MAX_SIZE: usize = 100;

/// Evenly spaced lines with as many cells as each other.
struct Run {
    span: Range<usize>,
    width: usize,
    rows: usize,
    /// From one of its lines to the next.
    step: usize,
}

/// The lines of one board, or of one that lacks a row.
struct Block<'a> {
    lines: Vec<&'a str>,
    size: usize,
    has_labels: bool,
}

/// How a sign is spread over the boards.
#[derive(Default)]
struct Spread {
    squares: usize,
    boards: usize,
    /// Rows that have it once.
    single: usize,
    /// Rows that have it more often.
    crowded: usize,
    /// It stands within a row that has other signs too, as no wall does.
    is_inner: bool,
}

pub fn grids(text: &str, offer: Offer) -> Scanned {
    let sample: Vec<_> = blocks(head(text)).collect();
    let Some(queen) = queen(text, &sample) else { return Ok(()) };
    // A search may mark the squares before it places a queen.
    let is_grid = |block: &Block| {
        let signs = block.signs();
        signs.contains(queen) || signs.len() == 2
    };
    blocks(text).filter(is_grid).try_for_each(|block| offer(block.board(text, queen)))
}

/// The sign that stands alone in its rows, if the others are a square and a mark, or counts.
fn queen<'a>(text: &str, sample: &[Block<'a>]) -> Option<&'a str> {
    let (size, mut spreads) = (sample.first()?.size, spreads(sample));
    let merit = |&(&sign, it): &(&&str, &Spread)| {
        (sign == "Q", it.single.saturating_sub(2 * it.crowded), sign == "1")
    };
    let sign = *spreads.iter().max_by_key(merit)?.0;
    let Spread { single, crowded, .. } = spreads.remove(sign)?;
    let squares = spreads.values().filter(|it| it.is_square(sample)).count();

    // `grid` takes all numbers above 0 for one sign.
    let has_other_sign = spreads.keys().any(|it| fold(it) != fold(sign));
    let are_marks = squares == spreads.len() && squares == 1 + usize::from(has_other_sign);
    // Counts may run up or down. A queen among them could be a column in the steps of a search.
    let (number, counts) = (sign.parse::<i16>().ok(), spreads.keys().map(|it| it.parse::<i16>()));
    let sides: Result<BTreeSet<_>, _> = counts.map(|it| it.map(|it| Some(it) < number)).collect();
    let are_counts = squares >= 2 && sides.is_ok_and(|it| it.len() == 1);

    // Lists of columns may have a sign once each too, but seldom repeat a number or move that sign.
    let has_repeats = spreads.values().map(|it| it.crowded).sum::<usize>() > single / 2;
    let least = if !are_marks && number.is_some() { size } else { size / 2 + 1 };
    let is_scattered = |block: &Block| {
        BTreeSet::from_iter(block.board(text, sign).values).range(..HOLE).count() >= least
    };
    let is_alone = sign == "Q" || 2 * single >= size && 4 * crowded <= single;
    let is_grid = (are_marks || are_counts) && has_repeats && sample.iter().any(is_scattered);
    (is_alone && is_grid).then_some(sign)
}

fn spreads<'a>(sample: &[Block<'a>]) -> BTreeMap<&'a str, Spread> {
    let mut spreads = BTreeMap::<&str, Spread>::new();
    for block in sample {
        for row in block.rows().map(Vec::from_iter) {
            for sign in BTreeSet::from_iter(&row) {
                let spread = spreads.entry(sign).or_default();
                let count = row.iter().filter(|&it| it == sign).count();
                spread.squares += count;
                spread.single += usize::from(count == 1);
                spread.crowded += usize::from(count > 1);
                spread.is_inner |= count < row.len() && row[1..row.len() - 1].contains(sign);
            }
        }
        for sign in block.signs() {
            spreads.entry(sign).or_default().boards += 1;
        }
    }
    spreads
}

impl Spread {
    /// Whether it is neither a wall nor a slip, which `grid` reports.
    fn is_square(&self, sample: &[Block]) -> bool {
        let rows: usize = sample.iter().map(|it| it.lines.len()).sum();
        let is_wall = !self.is_inner && self.squares >= rows;
        let is_rare = 2 * self.squares <= sample[0].size || 2 * self.boards < sample.len();
        !is_wall && !is_rare
    }
}

impl<'a> Block<'a> {
    fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = &'a str>> {
        self.lines.iter().map(|line| cells(line).skip(self.has_labels.into()))
    }

    fn signs(&self) -> BTreeSet<&'a str> {
        self.rows().flatten().collect()
    }

    fn board(&self, text: &str, queen: &str) -> Board {
        let rows = self.lines.len();
        let at = union(span(text, self.lines[0]), span(text, self.lines[rows - 1]));
        let mut board = Board::new(Method::Marked, at, &vec![HOLE; rows], None);
        for (row, cells) in self.rows().enumerate() {
            let queens = cells.zip(1..).filter(|it| it.0 == queen);
            queens.for_each(|(_, column)| board.place(row, column));
        }
        Board { size: self.size, is_certain: true, ..board.styled(fold(queen)) }
    }
}

fn blocks(text: &str) -> impl Iterator<Item = Block<'_>> {
    runs(text).flat_map(|Run { span, width, rows, step }| {
        let mut lines = lines(&text[span]).step_by(step);
        let labels = lines.clone().take(4).filter_map(|it| it.trim_start().bytes().next());
        let labels: Vec<_> = labels.collect();
        let has_labels = labels.is_sorted_by(|a, b| a.abs_diff(*b) == 1)
            && (labels.is_sorted() || labels.iter().rev().is_sorted());
        let size = width - usize::from(has_labels);
        let fits = size >= 4 && (rows.is_multiple_of(size) || rows + 1 == size);
        let count = if fits { rows.div_ceil(size) } else { 0 };
        (0..count).map(move |_| Block {
            lines: lines.by_ref().take(size).collect(),
            size,
            has_labels,
        })
    })
}

/// Where the spacing changes, a row ends one run and begins the next.
fn runs(text: &str) -> impl Iterator<Item = Run> {
    let rows = lines(text).enumerate().filter_map(|(at, line)| Some((at, line, width(line)?)));
    let pairs = rows.scan(None, |last, row| Some(last.replace(row).zip(Some(row)))).flatten();
    let mut pairs = pairs
        .map(|((from, above, width), (to, below, next_width))| {
            let span = union(span(text, above), span(text, below));
            (width == next_width).then_some(Run { span, width, rows: 2, step: to - from })
        })
        .peekable();
    std::iter::from_fn(move || {
        let mut run = pairs.find_map(|it| it)?;
        let step = run.step;
        let goes_on = |it: &Option<Run>| it.as_ref().is_some_and(|it| it.step == step);
        while let Some(next) = pairs.next_if(goes_on).flatten() {
            (run.span.end, run.rows) = (next.span.end, run.rows + 1);
        }
        Some(run)
    })
}

/// Without their captions. Each row of a nested list is a line.
fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let lines = text.lines().map(|line| {
        line.rsplit_once(':').filter(|it| has!(it.0, "{WORD}")).map_or(line, |it| it.1)
    });
    lines.flat_map(|line| line.split("],"))
}

/// `None` if `line` is no row.
fn width(line: &str) -> Option<usize> {
    let is_rule = || has!(line, r"^\s*([-+=─-╿]+|_+|\*+|#+|~+)\s*$");
    let has_words = || has!(line, r"[\pL--[xXoO{QUEENS}]]{{2}}");
    if !(4..=8 * MAX_SIZE).contains(&line.len()) || is_rule() || has_words() {
        return None;
    }
    let width = cells(line).try_fold(0, |len, it| (it.chars().count() <= 3).then_some(len + 1));
    width.filter(|it| (4..=MAX_SIZE).contains(it))
}

/// The words of `line`, or the characters of its only word.
fn cells(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |sign| separator_level(sign) > 0;
    let inner = line.trim_matches(is_separator);
    let is_joined = !inner.contains(is_separator);
    let words = inner.split_inclusive(move |sign| is_joined || is_separator(sign));
    let words = words.map(move |it| it.trim_end_matches(is_separator)).filter(|it| !it.is_empty());
    // Here, one number is not like another.
    words.map(|it| if it.starts_with(char::is_numeric) { it } else { fold(it) })
}
