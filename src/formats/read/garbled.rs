//! Boards that are too damaged for their notation to read. The caption of the others shows where they stand.

use super::board::{Board, Damage, HOLE, Method};
use super::numbers::{line_start, numbers, span};
use super::{Output, abridged::is_at_cut, vocabulary::*};
use crate::words::excerpt;
use regex::{Regex, escape};
use std::ops::Range;

/// They take memory outside the budget, and this many are verdict enough.
const MAX_BOARDS: usize = 1_000;

/// How a solution is printed.
struct Form {
    /// Its caption with any numbers in it, up to where the board begins.
    caption: Regex,
    /// The signs of its own text, such as brackets and separators.
    signs: String,
    /// How many digits it has, if its columns have nothing between them.
    digits: Option<usize>,
}

/// Adds a damaged board for each line that has the caption and the signs of a solution, and was not read.
pub fn add(output: &mut Output) {
    let first = output.boards.iter().find(|it| it.is_nontrivial_solution());
    // A log has steps below its captions, and most text with a grid's signs is a rule.
    let Some(model) = first.filter(|it| output.log.is_none() && !it.is_drawn()) else { return };
    let Some(form) = Form::of(output, model) else { return };
    let lines = (0..=output.boards.len()).flat_map(|index| form.unread(output, index));
    let board = |at: Range<usize>| {
        let line = &output.text[line_start(output.text, at.start)..at.end];
        let damage = Damage::Garbled { text: excerpt(line.trim()) };
        Board { size: model.size, ..Board::new(model.method, at, &[HOLE], Some(damage)) }
    };
    let found: Vec<_> = lines.take(MAX_BOARDS).map(board).collect();
    if !found.is_empty() {
        output.boards.extend(found);
        output.boards.sort_unstable_by_key(|it| it.bytes.start);
    }
}

impl Form {
    /// `None` if no caption numbers `board` or speaks of solutions.
    fn of(output: &Output, board: &Board) -> Option<Self> {
        let is_caption = |text: &str| {
            has!(text, r"^\D*\d+\D*$") && has!(text, r"[^0-9\s]")
                || has!(&lowercase(text), "{SOLUTIONS}")
        };
        let [label, after] = output.around(board);
        let (caption, end, opening) = if is_caption(label) {
            (label, "", "")
        } else {
            let gap = output.gap(output.boards_before(board.span().start));
            (gap.strip_suffix(label)?.trim_end().lines().next_back()?, r" *\n\s*", label)
        };
        if !is_caption(caption) || has_size_or_total(output, span(output.text, caption)) {
            return None;
        }
        let words: Vec<_> = regex!(r" *\d+").split(searched(caption).trim()).map(escape).collect();
        let caption = Regex::new(&format!(r"(?m)^[ \t]*{}{end}", words.join(" *[0-9]+"))).ok()?;
        let signs = [opening, searched(&output.text[board.span()]), after, " -0123456789"].concat();
        Some(Self {
            caption,
            signs,
            digits: (board.method == Method::Digits).then_some(board.size),
        })
    }

    /// The lines that stand for a board in the gap before the one at `index`.
    fn unread(&self, output: &Output, index: usize) -> impl Iterator<Item = Range<usize>> {
        let gap = output.gap(index);
        let mut captions = self.caption.find_iter(gap).peekable();
        // The last caption is that of the next board.
        let is_end = index == output.boards.len();
        let own = std::iter::from_fn(move || {
            captions.next().filter(|_| is_end || captions.peek().is_some())
        });
        own.filter_map(move |caption| {
            let line = searched(&gap[caption.end()..]).lines().next()?;
            let at = span(output.text, line);
            // An array of 0 or -1 says that there is no solution, unless it is a whole string of digits.
            let has_columns =
                has!(line, "(^|[^-0-9])[1-9]") || self.digits == Some(line.matches('0').count());
            // One number alone measures a list.
            let least_numbers = if self.digits.is_some() { 1 } else { 2 };
            let is_board = has_columns
                && numbers(line).count() >= least_numbers
                && line.chars().all(|sign| self.signs.contains(sign))
                && !has_size_or_total(output, line_start(output.text, at.start)..at.end)
                && !is_at_cut(output.text, at.clone())
                && output.is_about_queens(at.start);
            is_board.then_some(at)
        })
    }
}

fn has_size_or_total(output: &Output, at: Range<usize>) -> bool {
    output.statements_in(at).iter().any(|it| it.size.is_some() || it.has_total())
}
