//! Putting boards and totals into sections of one size.

use super::{
    Excerpt, MAX_SECTIONS, MAX_TOTALS, Unreadable,
    board::{Board, HOLE, Method, Notation},
    dialect::{is_mostly_on_board, is_ruler},
    line_at,
    normalise::lines,
    numbers::skeleton,
    statement::{Certainty, Statement},
    table::{self, is_right},
    vocabulary::{EMPTY_ANSWERS, is_one_of},
};
use crate::board::Size;
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Section {
    pub size: Size,
    /// Indexes into the file's boards.
    pub boards: Range<usize>,
    pub totals: Vec<Total>,
    /// The number of the first column, where boards are written in numbers.
    pub base: Option<u8>,
    /// It is only a row of a table, or a line that names a size and its total.
    pub is_summary: bool,
}

#[derive(Clone, Debug)]
pub struct Total {
    pub value: u64,
    pub certainty: Certainty,
    pub line: u32,
    pub(super) offset: usize,
    skeleton: u64,
    /// How many of the file's boards come before it.
    boards_before: usize,
}

struct Builder<'a> {
    text: &'a str,
    given_size: Option<usize>,
    /// The last one takes the boards.
    sections: Vec<Section>,
    summaries: Vec<(usize, Total)>,
    /// The size that a heading has named since the last board.
    heading: Option<usize>,
    /// Totals that belong to the boards still to come.
    waiting: Vec<Total>,
    kept: Vec<bool>,
    count: usize,
    last_certain: Option<usize>,
}

/// Leaves in `boards` those that belong to a section.
pub fn build(
    text: &str,
    boards: &mut Vec<Board>,
    size: Option<Size>,
) -> Result<Vec<Section>, Unreadable> {
    let mut builder = Builder {
        text,
        given_size: size.map(Size::get),
        sections: Vec::new(),
        summaries: Vec::new(),
        heading: None,
        waiting: Vec::new(),
        kept: vec![false; boards.len()],
        count: 0,
        last_certain: None,
    };
    let mut certain = (0..boards.len()).filter(|&index| boards[index].is_certain).peekable();
    let mut from = 0;
    loop {
        let next = certain.next();
        let doubtful =
            builder.last_certain.map_or(0, |index| index + 1)..next.unwrap_or(boards.len());
        let to = next.map_or(text.len(), |index| boards[index].span().start);
        builder.read_gap(from.min(to)..to, boards, doubtful, next.map(|index| &boards[index]))?;
        let Some(index) = next else { break };
        let size = builder.size_for(boards, index, certain.peek().map(|&index| &boards[index]));
        builder.add_board(index, size);
        (builder.last_certain, from) = (Some(index), from.max(boards[index].span().end));
    }
    let empty_lists = boards.iter().filter(|board| board.size == 0).count();
    let mut kept = std::mem::take(&mut builder.kept).into_iter();
    let mut single = single_square(text, size, &builder.sections);
    let sections = builder.finish(empty_lists, single.as_ref())?;
    boards.retain(|_| kept.next() == Some(true));
    boards.splice(..0, single.take());
    Ok(sections)
}

impl<'a> Builder<'a> {
    /// Takes the statements and the doubtful boards before `next`, in their order.
    fn read_gap(
        &mut self,
        gap: Range<usize>,
        boards: &[Board],
        doubtful: Range<usize>,
        next: Option<&Board>,
    ) -> Result<(), Unreadable> {
        let statements = table::statements(self.text, gap)?;
        let alone = |statement: &&Statement| matches!(statement.total, Some((_, Certainty::Alone)));
        if self.count == 0
            && next.is_none()
            && statements.iter().filter(alone).count() > 2
            && statements.iter().all(|s| s.size.is_none())
        {
            let first = statements.iter().find(alone).map_or(0, |statement| statement.span.start);
            return Err(Unreadable::LoneNumbers(line_at(self.text, first)));
        }
        let mut doubtful = doubtful.peekable();
        for (index, statement) in statements.iter().enumerate() {
            let is_table = matches!(statement.total, Some((_, Certainty::InTable)));
            let mut is_board = false;
            while let Some(board) =
                doubtful.next_if(|&board| boards[board].span().start < statement.span.end)
            {
                let overlaps = boards[board].span().end > statement.span.start;
                is_board |= self.try_doubtful(
                    boards,
                    board,
                    next,
                    overlaps && (is_table || boards[board].size == 0 && statement.size.is_some()),
                ) && overlaps;
            }
            if !is_board {
                self.add_statement(statement, statements.get(index + 1), next);
            }
        }
        doubtful.for_each(|board| _ = self.try_doubtful(boards, board, next, false));
        let totals =
            self.sections.last().map_or(0, |section| section.totals.len()) + self.waiting.len();
        if self.sections.len() + self.summaries.len() > MAX_SECTIONS || totals > MAX_TOTALS {
            return Err(Unreadable::TooManySections);
        }
        Ok(())
    }

    fn current_size(&self) -> Option<usize> {
        self.sections.last().map(|section| section.size.get())
    }

    /// The text before `board` on its line.
    fn label(&self, board: &Board) -> &'a str {
        let start = board.span().start;
        let before = &self.text[self.text.ceil_char_boundary(start.saturating_sub(200))..start];
        before.rsplit('\n').next().unwrap_or_default()
    }

    /// Takes a doubtful board if it mostly fits the boards around it, or the size named for it.
    fn try_doubtful(
        &mut self,
        boards: &[Board],
        index: usize,
        next: Option<&Board>,
        is_in_table: bool,
    ) -> bool {
        let (board, last) = (&boards[index], self.last_certain.map(|index| &boards[index]));
        let near = if self.heading.is_some() {
            next.filter(|next| Some(next.size as usize) == self.heading)
        } else {
            last.or(next)
        };
        let Some(n) = self
            .given_size
            .or(self.heading)
            .or(self.current_size())
            .or(near.map(|near| near.size as usize))
        else {
            return false;
        };
        let (len, span) = (board.values.len(), board.span());
        let before = self.label(board);
        let after =
            self.text[span.end..self.text.floor_char_boundary(span.end + 200)].lines().next();
        let is_alike =
            near.is_some_and(|near| (near.notation, near.style) == (board.notation, board.style));
        let is_bare = before
            .split(|c: char| !c.is_alphabetic())
            .all(|word| is_stray_letter(word) || is_one_of(&word.to_lowercase(), EMPTY_ANSWERS))
            || near.is_some_and(|near| skeleton(self.label(near)) == skeleton(before));
        let is_on_board = board
            .values
            .with(|values| values.iter().all(|&value| value as usize <= n || value == HOLE));
        let fits = match board.method {
            _ if before.contains('\u{fffd}')
                || after.is_some_and(|after| after.contains('\u{fffd}')) =>
            {
                false
            }
            _ if is_in_table && !(is_alike && is_on_board && len > 0) => false,
            // `[]` is an empty answer, unless it stands among boards.
            _ if len == 0 => {
                let is_nested = before.trim_end().ends_with(['[', ',']);
                is_nested && n > 3
                    || self.heading.is_none()
                        && last.is_some_and(|last| last.notation == Notation::Columns)
            }
            Method::Digits => {
                is_alike && len.abs_diff(n) <= 1 && is_bare
                    || len == n && is_bare && is_mostly_on_board(board, n) && n > 5
            }
            _ if is_ruler(board)
                && [last, next].iter().flatten().any(|near| near.notation == Notation::Grid) =>
            {
                false
            }
            _ if is_ruler(board)
                && last.is_none()
                && next.is_some()
                && board.span().len() + 2 <= next.map_or(0, |next| next.span().len()) =>
            {
                false
            }
            _ if board.is_drawn() => {
                is_alike && (len > 1 || is_bare && 2 * board.size as usize > n)
                    || board.size as usize == n && len == n
            }
            _ if !is_mostly_on_board(board, n) => is_alike && len == n && is_bare,
            Method::Pairs | Method::Triples | Method::Algebraic => {
                is_alike || len == n && n > 3 && board.damage.is_none()
            }
            // In `NaN,6,2,5,1,4` the word stands where the other boards have their first entry.
            _ if is_alike && len + 1 == n && is_one_entry(before) => {
                near.is_some_and(|near| self.label(near).trim().is_empty()) || is_bare
            }
            _ => len == n && (n > 3 || is_bare && near.is_none()) || is_alike && is_bare,
        };
        if fits {
            self.add_board(index, n);
        }
        fits
    }

    fn add_statement(
        &mut self,
        statement: &Statement,
        following: Option<&Statement>,
        next: Option<&Board>,
    ) {
        let next_size = next.map(|board| board.size as usize);
        let mut claim = (statement.size, statement.total);
        if statement.is_prompt {
            self.heading = None;
        }
        match (claim, self.given_size) {
            // Without the echo, the number behind a prompt is the answer.
            ((Some(size), None), Some(given))
                if statement.is_prompt && size != given && next.is_none() =>
            {
                claim = (None, Some((size as u64, Certainty::Alone)));
            }
            // A number alone may be the echo of the size.
            ((None, Some((value @ 1..=32, Certainty::Alone))), given) => {
                let is_first =
                    self.sections.is_empty() && self.heading.is_none() && self.waiting.is_empty();
                let size = Some(value as usize);
                let heads_boards = next_size == size && self.current_size() != size;
                if heads_boards
                    || is_first
                        && next.is_none()
                        && following.is_some_and(|next| next.total.is_some())
                        && given.is_none_or(|given| Some(given) == size)
                {
                    claim = (size, None);
                }
            }
            _ => {}
        }
        let (size, Some((value, certainty))) = claim else {
            self.heading = claim.0.or(self.heading);
            return;
        };
        let (offset, skeleton, boards_before) =
            (statement.span.start, statement.skeleton, self.count);
        let mut total = Total { value, certainty, line: 0, offset, skeleton, boards_before };
        let current = self.sections.last();
        let states_first = current.is_some_and(|section| {
            section.totals.first().is_some_and(|total| {
                total.boards_before == section.boards.start
                    && total.certainty != Certainty::Possible
            })
        });
        let ends_current = current.is_some_and(|section| {
            section.totals.is_empty() && is_right(section.size.get() as u64, value)
        });
        match (size, self.heading) {
            (Some(size), _) if Some(size) != self.current_size() => {
                self.heading = Some(size).filter(|_| certainty != Certainty::InTable);
                return self.summaries.push((size, total));
            }
            (None, Some(size))
                if Some(size) != self.current_size()
                    && (!ends_current || is_right(size as u64, value)) =>
            {
                // The boards that follow may show that a title named another size.
                if next_size.is_some_and(|next| {
                    next != size && is_right(next as u64, value) && !is_right(size as u64, value)
                }) {
                    return self.waiting.push(total);
                }
                self.open(size);
            }
            (None, None)
                if current.is_none()
                    || (states_first
                        || value == 1 && following.is_none() && self.current_size() != Some(1))
                        && next.is_some()
                        && next_size != self.current_size() =>
            {
                return self.waiting.push(total);
            }
            _ => {}
        }
        let Some(section) = self.sections.last_mut() else { return };
        // `Count = 1`, `Count = 2` with a board each are running numbers.
        let precedes = |last: &Total| {
            (last.skeleton, last.value + 1, last.boards_before + 1)
                == (skeleton, value, boards_before)
        };
        if let Some(index) = section.totals.iter().rposition(precedes) {
            section.totals.remove(index);
            total.certainty = Certainty::Possible;
        }
        let is_redundant = |old: &Total| {
            old.skeleton == skeleton
                && old.certainty == Certainty::Possible
                && !is_right(section.size.get() as u64, old.value)
        };
        section.totals.retain(|old| {
            !is_redundant(old)
                && (old.value, old.skeleton, old.boards_before + 1)
                    != (value, skeleton, boards_before)
        });
        section.totals.push(total);
    }

    /// The size of the section for a certain board. A board that is cut short can happen to solve
    /// a smaller size, so a new size needs evidence.
    fn size_for(&mut self, boards: &[Board], index: usize, following: Option<&Board>) -> usize {
        let (board, own) = (&boards[index], boards[index].size as usize);
        let has_more = following.is_some_and(|following| following.size == board.size);
        let current = self.sections.last().filter(|section| !section.boards.is_empty());
        match (self.given_size, self.heading, current) {
            (Some(given), ..) => given,
            (_, Some(named), _)
                if named == own
                    || named == own + 1 && !(board.shows_width() && board.is_sound()) =>
            {
                named
            }
            (_, _, None) => own,
            (_, _, Some(section)) if section.size.get() == own => own,
            (_, _, Some(section)) => {
                let (n, is_sound) = (section.size.get(), board.is_sound());
                // The only board before may itself be the damaged one.
                let only = self.last_certain.map(|last| &boards[last]).filter(|_| {
                    section.boards.len() == 1 && section.totals.is_empty() && self.heading.is_none()
                });
                let was_damaged = only.is_some_and(|only| {
                    is_sound
                        && (!only.is_sound() || has_more && own == n + 1 && !only.shows_width())
                });
                let is_named = self.summaries.iter().any(|summary| summary.0 == own);
                if let Some(section) = self.sections.last_mut().filter(|_| was_damaged) {
                    section.size = Size::clamped(own);
                }
                if was_damaged
                    || has_more
                    || is_sound && (own > n || board.shows_width() || is_named)
                {
                    own
                } else {
                    n
                }
            }
        }
    }

    fn open(&mut self, size: usize) {
        let (size, boards) = (Size::clamped(size), self.count..self.count);
        self.sections.push(Section {
            size,
            boards,
            totals: Vec::new(),
            base: None,
            is_summary: false,
        });
    }

    fn add_board(&mut self, index: usize, size: usize) {
        if self.current_size() != Some(size) {
            self.open(size);
        }
        (self.kept[index], self.count, self.heading) = (true, self.count + 1, None);
        if let Some(section) = self.sections.last_mut() {
            section.boards.end = self.count;
            section.totals.append(&mut self.waiting);
        }
    }

    fn finish(
        mut self,
        empty_lists: usize,
        single: Option<&Board>,
    ) -> Result<Vec<Section>, Unreadable> {
        if let Some(board) = single {
            self.sections.iter_mut().for_each(|section| {
                section.boards = section.boards.start + 1..section.boards.end + 1
            });
            if self.sections.first().is_none_or(|first| first.size.get() != 1) {
                self.count = 1;
                self.open(1);
                self.sections.rotate_right(1);
            }
            let first = &mut self.sections[0];
            first.boards.start = 0;
            first.totals.append(&mut self.waiting);
            first.totals.retain(|total| total.offset != board.span().start);
        }
        let unplaced = self
            .waiting
            .iter()
            .rfind(|total| total.certainty != Certainty::Possible)
            .map(|total| total.value);
        if let Some(size) = self.given_size.filter(|_| !self.waiting.is_empty()) {
            self.open(size);
            self.sections
                .last_mut()
                .into_iter()
                .for_each(|section| section.totals.append(&mut self.waiting));
        }
        // A title may name another size than the one that was run.
        if let (Some(size), [only]) = (self.given_size, &mut self.sections[..]) {
            only.size = Size::clamped(size);
        }
        for (size, total) in std::mem::take(&mut self.summaries) {
            match self
                .sections
                .iter_mut()
                .find(|section| section.size.get() == size && !section.is_summary)
            {
                Some(section) => section.totals.push(total),
                None => {
                    let (size, boards) = (Size::clamped(size), 0..0);
                    self.sections.push(Section {
                        size,
                        boards,
                        totals: vec![total],
                        base: None,
                        is_summary: true,
                    });
                }
            }
        }
        for Section { size, boards, totals, .. } in &mut self.sections {
            let has_boards = boards.end > boards.start;
            totals.retain(|total| match total.certainty {
                Certainty::Possible => is_right(size.get() as u64, total.value),
                // Prolog ends its answers with `false`, and Python prints the `None` of a function.
                Certainty::Empty => !has_boards,
                // The running number of an only board.
                _ => {
                    !(has_boards
                        && total.value == 1
                        && total.boards_before == boards.start
                        && boards.len() == 1
                        && size.get() > 1)
                }
            });
        }
        self.sections.retain(|section| !section.boards.is_empty() || !section.totals.is_empty());
        let first = self.text.len() - self.text.trim_start().len();
        match unplaced {
            _ if !self.sections.is_empty() => Ok(self.sections),
            _ if empty_lists > 1 && unplaced.is_none_or(|total| total > 0) => {
                Err(Unreadable::EmptyListsWithoutSize(empty_lists))
            }
            Some(total) => Err(Unreadable::TotalWithoutSize(total)),
            None => Err(Unreadable::Nothing(Excerpt::at(self.text, first))),
        }
    }
}

/// The board of size 1, which has no form to recognise. It can only come first.
fn single_square(text: &str, size: Option<Size>, sections: &[Section]) -> Option<Board> {
    let is_named = size.or(sections.first().map(|first| first.size)).map(|size| size.get() == 1);
    let mut filled = lines(text).filter(|(_, line)| !line.trim().is_empty());
    let is_short = filled.clone().nth(3).is_none();
    let (start, line) = filled.by_ref().take(4).find(|(_, line)| {
        let sign =
            line.trim_matches(|sign: char| sign.is_whitespace() || "[]()\"',|".contains(sign));
        let is_column = ["1", "a1", "1,1", "*"].contains(&sign)
            || ["0", "0,0", "0, 0"].contains(&sign) && line.contains(['[', '(']);
        let is_drawn = ["Q", "q", "♛"].contains(&sign) && line.matches([',', '|']).count() <= 2;
        (is_column || is_drawn) && is_named.unwrap_or(is_short)
    })?;
    let method =
        if line.contains(|sign: char| sign.is_ascii_digit()) { Method::List } else { Method::Grid };
    Some(Board::new(method, start..start + line.len(), &[u32::from(!line.contains('0'))]))
}

fn is_one_entry(label: &str) -> bool {
    label.split_whitespace().count() == 1 && !label.contains([':', '='])
}

/// Nothing, or one letter of an alphabet. One Chinese character is a word.
fn is_stray_letter(word: &str) -> bool {
    word.len() <= 2 && word.chars().count() <= 1
}
