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
}

pub fn grids(text: &str, offer: Offer) -> Scanned {
    let sample: Vec<_> = blocks(head(text)).collect();
    let Some(queen) = queen(text, &sample) else { return Ok(()) };
    let has_queen = |block: &Block| block.rows().flatten().any(|it| it == queen);
    blocks(text).filter(has_queen).try_for_each(|block| offer(block.board(text, queen)))
}

/// The sign that stands alone in its rows, if the others are a square and a mark, or counts.
fn queen<'a>(text: &str, sample: &[Block<'a>]) -> Option<&'a str> {
    let (size, mut spreads) = (sample.first()?.size, spreads(sample));
    let merit = |&(&sign, it): &(&&str, &Spread)| {
        (sign == "Q", it.single.saturating_sub(2 * it.crowded), sign == "1")
    };
    let sign = *spreads.iter().max_by_key(merit)?.0;
    let Spread { single, crowded, .. } = spreads.remove(sign)?;
    // A rare sign is a slip, which `grid` reports.
    let is_usual = |it: &Spread| 2 * it.squares > size && 2 * it.boards >= sample.len();
    let are_marks = spreads.len() == 2 && spreads.values().all(is_usual);
    let is_count = |it: &str| it.parse().is_ok_and(|count: usize| count <= size);
    let are_counts = spreads.values().filter(|it| is_usual(it)).count() >= 2
        && spreads.keys().all(|it| is_count(it))
        && !is_count(sign);
    let is_alone = sign == "Q" || 2 * single >= size && 4 * crowded <= single;
    // Lists of columns may have a sign once each too, but they seldom repeat a number.
    let has_repeats = spreads.values().map(|it| it.crowded).sum::<usize>() > single / 2;
    let is_scattered = |block: &Block| {
        let columns = BTreeSet::from_iter(block.board(text, sign).values);
        let least = if sign.parse::<i16>().is_ok() { block.size } else { block.size / 2 + 1 };
        // An outer column without a queen may be a wall.
        let ends = [1, block.size as u32];
        columns.range(..HOLE).count() >= least && ends.iter().all(|it| columns.contains(it))
    };
    let is_grid = (are_marks || are_counts) && has_repeats && sample.iter().any(is_scattered);
    (is_alone && is_grid).then_some(sign)
}

fn spreads<'a>(sample: &[Block<'a>]) -> BTreeMap<&'a str, Spread> {
    let mut spreads = BTreeMap::<&str, Spread>::new();
    for block in sample {
        let mut counts = BTreeMap::<&str, Vec<usize>>::new();
        for (row, cells) in block.rows().enumerate() {
            cells.for_each(|it| counts.entry(it).or_insert_with(|| vec![0; block.size])[row] += 1);
        }
        for (sign, rows) in counts {
            let spread = spreads.entry(sign).or_default();
            spread.boards += 1;
            spread.squares += rows.iter().sum::<usize>();
            spread.single += rows.iter().filter(|&&it| it == 1).count();
            spread.crowded += rows.iter().filter(|&&it| it > 1).count();
        }
    }
    spreads
}

impl<'a> Block<'a> {
    fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = &'a str>> {
        self.lines.iter().map(|line| cells(line).skip(self.has_labels.into()))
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
        let mut lines = text[span].lines().step_by(step);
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
    let rows = text.lines().enumerate().filter_map(|(at, line)| Some((at, line, width(line)?)));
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
