//! A program's output, with what the stages have found in it so far.

use super::{
    board::Board,
    numbers::{span, tail},
    source::Source,
    statement::{Certainty, Statement},
};
use std::ops::Range;

/// Boards and statements are in the order of the text.
#[derive(Default)]
pub struct Output<'a> {
    pub file: Source<'a>,
    /// One run of the program, a slice of the file. Offsets count from its start.
    pub text: &'a str,
    /// The size that the user gave.
    pub size: Option<usize>,
    pub boards: Vec<Board>,
    pub statements: Vec<Statement>,
    /// From the first step of a search to the last.
    pub log: Option<Range<usize>>,
    /// The parts of the text that are about another puzzle, in order.
    pub other_puzzles: Vec<Range<usize>>,
}

impl Output<'_> {
    pub fn offset_in_file(&self, offset: usize) -> usize {
        span(self.file.text, self.text).start + offset
    }

    /// The number of a line in the file.
    pub fn line_at(&self, offset: usize) -> u32 {
        self.file.line_at(self.offset_in_file(offset))
    }

    pub fn is_about_queens(&self, offset: usize) -> bool {
        let next = self.other_puzzles.partition_point(|it| it.end <= offset);
        self.other_puzzles.get(next).is_none_or(|it| offset < it.start)
    }

    /// The text before and after `board` on its line.
    pub fn around(&self, board: &Board) -> [&str; 2] {
        let (before, after) = (&self.text[..board.span().start], &self.text[board.span().end..]);
        let before = tail(before, 200);
        let after = &after[..after.floor_char_boundary(200)];
        [before.rsplit('\n').next(), after.lines().next()].map(Option::unwrap_or_default)
    }

    /// `board` with the text [`around`](Self::around) it.
    pub fn lines_of(&self, board: &Board) -> &str {
        let [before, after] = self.around(board);
        &self.text[board.span().start - before.len()..board.span().end + after.len()]
    }

    pub fn boards_before(&self, offset: usize) -> usize {
        self.boards.partition_point(|board| board.span().start < offset)
    }

    /// Those that begin in `range`.
    pub fn boards_in(&self, range: Range<usize>) -> &[Board] {
        &self.boards[self.boards_before(range.start)..self.boards_before(range.end)]
    }

    /// Where the board before the one at `index` ends.
    pub fn end_before(&self, index: usize) -> usize {
        index.checked_sub(1).map_or(0, |before| self.boards[before].span().end)
    }

    /// The text above the board at `index` and below the one before it. Past the last, the rest.
    pub fn gap(&self, index: usize) -> &str {
        let to = self.boards.get(index).map_or(self.text.len(), |it| it.span().start);
        // Boards may overlap. Even an empty gap must be a slice of the text, or it has no `span`.
        &self.text[self.end_before(index).min(to)..to]
    }

    /// Those that begin in `range`.
    pub fn statements_in(&self, range: Range<usize>) -> &[Statement] {
        let at = |offset| self.statements.partition_point(|line| line.span.start < offset);
        &self.statements[at(range.start.min(range.end))..at(range.end)]
    }

    pub fn bare_numbers(&self) -> impl Iterator<Item = &Statement> {
        self.statements.iter().filter(|line| line.is(Certainty::Alone))
    }

    /// The numbers that are totals by more than chance.
    pub fn totals(&self) -> impl Iterator<Item = i128> {
        self.statements.iter().filter(|line| line.has_total()).flat_map(|line| Some(line.total?.0))
    }

    /// The size that the last heading in `range` names. A prompt outdates the title above it.
    pub fn heading(&self, range: Range<usize>) -> Option<usize> {
        self.heading_line(range)?.size
    }

    /// The size that is named on `line` or above it, or else that of the board before it.
    pub fn size_above(&self, line: &Statement) -> Option<usize> {
        let at = self.boards_before(line.span.start);
        let named = self.heading(self.end_before(at)..line.span.end);
        named.or(self.size).or(self.boards[..at].last().map(|it| it.size))
    }

    pub fn heading_between(&self, above: &Board, below: &Board) -> Option<usize> {
        self.heading(above.span().end..below.span().start)
    }

    pub fn heading_line(&self, range: Range<usize>) -> Option<&Statement> {
        let mut lines = self.statements_in(range).iter().rev();
        lines.find(|it| it.is_prompt || it.size.is_some() && !it.is(Certainty::InTable))
    }

    /// The heading of the board at `index`, if it plainly asks for the size.
    pub fn size_prompt(&self, index: usize) -> Option<&Statement> {
        let above = self.end_before(index)..self.boards[index].span().start + 1;
        self.heading_line(above).filter(|it| it.is_prompt && !it.is_vague)
    }

    /// Each comes behind the statements that begin where it does.
    pub fn add_statements(&mut self, new: impl IntoIterator<Item = Statement>) {
        self.statements.extend(new);
        self.statements.sort_by_key(|it| it.span.start);
    }

    pub fn retain_boards(&mut self, kept: Vec<bool>) {
        let mut kept = kept.into_iter();
        self.boards.retain(|_| kept.next() == Some(true));
    }

    /// `are_new` begins at the second board. A board takes over the lines of its copies, so that
    /// they do not count as skipped.
    pub fn merge_boards(&mut self, are_new: Vec<bool>) {
        let mut are_new = are_new.into_iter();
        self.boards.dedup_by(|copy, board| {
            let is_copy = are_new.next() == Some(false);
            board.bytes.end = board.bytes.end.max(if is_copy { copy.bytes.end } else { 0 });
            is_copy
        });
    }

    /// Whether a heading parts `line` from the next board.
    pub fn has_heading_below(&self, line: &Statement) -> bool {
        let next = self.boards.get(self.boards_before(line.span.end));
        next.is_some_and(|next| self.heading(line.span.end..next.span().start).is_some())
    }
}
