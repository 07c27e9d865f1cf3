//! Boards that are too damaged for their notation to read.
//!
//! The caption of the others shows where they stand. With none, they must be as many as their list lacks.

use super::abridged::is_at_cut;
use crate::formats::read::{
    board::{Board, Damage, Method},
    numbers::{HOLE, line_start, numbers, span},
    output::Output,
    statement::is_right,
    vocabulary::*,
};
use crate::words::excerpt;
use regex::{Regex, escape};
use std::ops::Range;

/// They take memory outside the budget, and this many are verdict enough.
const MAX_BOARDS: usize = 1_000;
/// Each list has a pattern to compile.
const MAX_LISTS: usize = 20;

/// How a solution is printed.
struct Form {
    /// Its caption with any numbers in it, up to where the board begins. With none, any line start.
    caption: Regex,
    /// With no caption, a line must have this sign, such as a bracket, to be told from other numbers.
    mark: Option<char>,
    /// The signs of its own text, such as brackets and separators.
    signs: String,
    /// How many digits it has, if its columns have nothing between them.
    digits: Option<usize>,
    size: usize,
}

/// Adds a damaged board for each line that has the place and the signs of a solution, and was not read.
pub fn add(output: &mut Output) {
    // A log has steps below its captions.
    if output.log.is_some() {
        return;
    }
    let (mut found, mut start) = (Vec::new(), 0);
    let is_same_list = |a: &Board, b: &Board| a.size == b.size;
    for list in output.boards.chunk_by(is_same_list).take(MAX_LISTS) {
        found.extend(in_list(output, start..start + list.len()).unwrap_or_default());
        start += list.len();
    }
    if !found.is_empty() {
        output.boards.extend(found);
        output.boards.sort_unstable_by_key(|it| it.bytes.start);
    }
}

/// Those among and beside the boards at `list`, which have one size.
fn in_list(output: &Output, list: Range<usize>) -> Option<Vec<Board>> {
    let first = output.boards[list.clone()].iter().find(|it| it.is_nontrivial_solution());
    // Most text with a grid's signs is a rule.
    let model = first.filter(|it| !it.is_drawn())?;
    let form = Form::of(output, model)?;
    let is_whole = |more: usize| is_right(model.size, list.len() + more);
    if form.mark.is_some() && (is_whole(0) || list.len() > MAX_BOARDS) {
        return None;
    }
    let lines = (list.start..=list.end).flat_map(|index| form.unread(output, index, &list));
    let board = |at: Range<usize>| {
        let line = &output.text[line_start(output.text, at.start)..at.end];
        let damage = Damage::Garbled { text: excerpt(line.trim()) };
        Board { size: model.size, ..Board::new(model.method, at, &[HOLE], Some(damage)) }
    };
    let found: Vec<_> = lines.take(MAX_BOARDS).map(board).collect();
    // One solution of size 4 and one other line are two by chance, unless a total says so.
    let is_list = || list.len() > 1 || output.totals().any(|it| is_right(model.size, it));
    (form.mark.is_none() || is_whole(found.len()) && is_list()).then_some(found)
}

impl Form {
    fn of(output: &Output, board: &Board) -> Option<Self> {
        let is_caption = |text: &str| {
            has!(text, r"^\D*\d+\D*$") && has!(text, r"[^0-9\s]")
                || has!(&lowercase(text), "{SOLUTIONS}")
        };
        let [label, after] = output.around(board);
        let gap = output.gap(output.boards_before(board.span().start));
        let above = gap.strip_suffix(label).and_then(|it| it.trim_end().lines().next_back());
        let is_own =
            |it: &&str| is_caption(it) && !has_size_or_total(output, span(output.text, it));
        let (caption, end, opening) = match above.filter(is_own) {
            _ if is_caption(label) => (Some(label).filter(is_own)?, "", ""),
            Some(above) => (above, r" *\n\s*", label),
            None => ("", "", label),
        };
        let mark = searched(output.lines_of(board)).chars().find(char::is_ascii_punctuation);
        let mark = if caption.is_empty() { Some(mark?) } else { None };
        let words: Vec<_> = regex!(r" *\d+").split(searched(caption).trim()).map(escape).collect();
        let caption = Regex::new(&format!(r"(?m)^[ \t]*{}{end}", words.join(" *[0-9]+"))).ok()?;
        let signs = [opening, searched(&output.text[board.span()]), after, " -0123456789"].concat();
        Some(Self {
            caption,
            mark,
            signs,
            size: board.size,
            digits: (board.method == Method::Digits).then_some(board.size),
        })
    }

    /// The lines that stand for a board of `list` in the gap before the one at `index`.
    fn unread(
        &self,
        output: &Output,
        index: usize,
        list: &Range<usize>,
    ) -> impl Iterator<Item = Range<usize>> {
        let gap = output.gap(index);
        let mut captions = self.caption.find_iter(gap).peekable();
        // The last caption is that of the next board.
        let (is_end, start) = (index == output.boards.len(), list.start);
        let own = std::iter::from_fn(move || {
            captions.next().filter(|_| is_end || captions.peek().is_some())
        });
        own.filter_map(move |caption| {
            let line = searched(&gap[caption.end()..]).lines().next()?;
            let at = span(output.text, line);
            // Above the first heading between two lists, it belongs to the earlier one.
            let is_own = match output.heading(span(output.text, gap).start..at.start) {
                Some(n) => n == self.size,
                None => index == 0 || index > start,
            };
            // An array of 0 or -1 says that there is no solution, unless it is a whole string of digits.
            let has_columns =
                has!(line, "(^|[^-0-9])[1-9]") || self.digits == Some(line.matches('0').count());
            // One number alone measures a list.
            let least_numbers = if self.digits.is_some() { 1 } else { 2 };
            let without_unset = regex!("(?i){UNSET}").replace_all(line, "");
            let is_board = is_own
                && has_columns
                && numbers(line).count() >= least_numbers
                && self.mark.is_none_or(|it| line.contains(it))
                && without_unset.chars().all(|it| self.signs.contains(it))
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
