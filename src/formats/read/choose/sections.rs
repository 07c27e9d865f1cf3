//! Putting boards into sections of one size.

use super::{dialect, runs};
use crate::board::Size;
use crate::formats::read::{
    board::{Board, Method, likely_base},
    error::{MAX_SECTIONS, Unreadable},
    input::start::Start,
    output::Output,
    section::Section,
    statement::{Certainty, Statement, is_right},
    vocabulary::has,
};
use std::{collections::BTreeMap, ops::Range};

/// How many sections of one size may lack a solution.
const MAX_UNSOLVED: usize = 3;

/// With `is_local`, the program is a local search.
pub fn group(
    output: &mut Output,
    starts: &[Start],
    is_local: bool,
) -> Result<Vec<Section>, Unreadable> {
    let (mut sizes, mut sections) = (Vec::<(usize, Range<usize>)>::new(), Vec::new());
    for index in 0..output.boards.len() {
        let n = output.size.unwrap_or_else(|| size_of(output, index, sizes.last().map(|it| it.0)));
        let start = sizes.pop_if(|last| last.0 == n).map_or(index, |last| last.1.start);
        sizes.push((n, start..index + 1));
    }
    let mut unsolved = BTreeMap::<usize, Vec<usize>>::new();
    let requested = runs::requested(output, starts);
    let counts = |it: &Statement| it.total.is_some_and(|it| it.0 > 0 && it.1.is_in_words());
    let is_uncounted = is_local && !output.statements.iter().any(counts);
    for (n, range) in sizes {
        // Runs only tell repeats and totals apart, and the log of a local search has neither. It
        // comes back to earlier boards all the time, which would make countless sections.
        let may_repeat = is_uncounted && !output.boards[range.clone()].iter().all(Board::is_sound);
        let runs =
            if may_repeat { Vec::from([range]) } else { runs::split(output, range, &requested) };
        for boards in runs {
            // Scraps of one size that keep coming back were not understood.
            let own = &output.boards[boards.clone()];
            if !own.iter().any(Board::is_sound) {
                let offsets = unsolved.entry(n).or_default();
                offsets.push(own[0].span().start);
                if offsets.len() > MAX_UNSOLVED {
                    return Err(Unreadable::DebugLog(output.line_at(offsets[0])));
                }
            }
            let is_named = output.size.or(output.heading(0..own[0].span().start)) == Some(n);
            let base = dialect::settle(&mut output.boards[boards.clone()], n);
            sections.push(Section {
                base,
                is_named,
                may_repeat,
                ..Section::new(Size::clamped(n), boards)
            });
            if sections.len() > MAX_SECTIONS {
                return Err(Unreadable::TooManySections);
            }
        }
    }
    Ok(sections)
}

/// The size of the section for a board. One that is cut short can happen to solve a smaller size,
/// so a new size needs evidence.
fn size_of(output: &Output, index: usize, current: Option<usize>) -> usize {
    let (board, own) = (&output.boards[index], output.boards[index].size);
    let (named, mut following) = (named_size(output, index, current), following(output, index));
    // A total closes the boards before it.
    let is_closed = || {
        let above = output.statements_in(output.end_before(index)..board.span().start);
        above.iter().any(|line| line.is(Certainty::Stated))
    };
    if !board.is_certain {
        let next = following.next().map(|next| next.size);
        return named.or(next.filter(|_| is_closed())).or(current).or(next).unwrap_or(own);
    }
    // Where one board is short of the heading, so are those like it.
    let goes_on = |n| {
        (n == own + 1 || n > own && !board.is_sound() || n == board.values.len())
            && !is_closed()
            && output.boards[index - 1].size == own
    };
    if let Some(size) = named.or(current.filter(|&n| n == own || goes_on(n))) {
        return size;
    }
    let (next, third) = (following.next(), following.next());
    // Boards with a column too many look like larger ones that lack a row, but not by their total.
    let rows = board.values.len();
    if index == 0
        && rows + 1 == own
        && next.is_none_or(|it| it.values.len() == rows)
        && output.totals().next().is_some_and(|it| rows > 3 && is_right(rows, it))
    {
        return rows;
    }
    let is_named = || output.statements.iter().any(|it| it.size == Some(own) && it.total.is_some());
    let has_more = next.is_some_and(|next| next.size == own);
    let is_padded = index > 0 && has_extra_zero(board, &output.boards[index - 1]);
    // Piped input leaves only the prompt for a new size.
    let is_asked = || output.size_prompt(index).is_some_and(|it| it.is_open_prompt());
    let has_evidence = |n| {
        has_more
            || is_whole(board)
            || board.is_sound() && (own > n && !is_padded || is_named() || is_asked())
    };
    // The first board of a section may itself be the damaged one.
    let belongs_to = |next: &&Board| {
        let is_short = next.size == own + 1 && third.is_some_and(|third| third.size == own + 1);
        let between = output.statements_in(board.span().end..next.span().start);
        let leads = next.is_sound() && between.iter().all(|line| line.is(Certainty::Possible));
        leads && !is_whole(board) && (!board.is_sound() || is_short || has_extra_zero(board, next))
    };
    let new = next.filter(belongs_to).map_or(own, |next| next.size);
    current.filter(|&n| !has_evidence(n)).unwrap_or(new)
}

/// With a 0 too many, a list that counts from 1 may solve the next size. Its `neighbour` shows the base.
fn has_extra_zero(board: &Board, neighbour: &Board) -> bool {
    (board.method, board.style, board.size)
        == (neighbour.method, neighbour.style, neighbour.size + 1)
        && neighbour.is_nontrivial_solution()
        && likely_base(&board.values) < likely_base(&neighbour.values)
}

/// The size in the heading above a board, if the board has it, has as many rows or is short of it.
fn named_size(output: &Output, index: usize, current: Option<usize>) -> Option<usize> {
    let (board, own) = (&output.boards[index], output.boards[index].size);
    let heading = output.heading_line(output.end_before(index)..board.span().end)?;
    let n = heading.size?;
    // The puzzle's name stands above any size.
    let is_title =
        || n == 8 && !heading.is_prompt && !has!(&output.text[heading.span.clone()], "[=:] *8");
    if !board.is_certain || n <= own {
        let has_rows = n == board.values.len() && n + 1 == own && !is_title();
        return (!board.is_certain || n == own || has_rows).then_some(n);
    }
    // The heading may be about the boards before these, or those that a program works up to.
    let later = following(output, index).find(|it| (own + 1..=n).contains(&it.size));
    let is_own = |it: &Board| output.heading_between(board, it) <= Some(it.size);
    let is_answered = current == Some(n) || later.is_some_and(is_own);
    let next = following(output, index).next().filter(|it| is_own(it));
    let is_series = board.is_sound() && next.is_some_and(|it| it.size == own && it.is_sound());
    let is_overruled = if n == own + 1 {
        is_whole(board) && (is_title() || is_answered) || is_series && is_answered
    } else {
        // A search that never goes back gets stuck after any row, but only once.
        let is_clear = !(is_title() || heading.is_vague || heading.has_total());
        // Nor does it leave attacks, as the next step of a local search has them.
        let is_step = current == Some(own) && !board.is_sound() && !heading.is_prompt;
        let has_own = is_whole(board) || is_series || is_step;
        has_own || is_answered || !is_clear || is_right(own, n as u64)
    };
    (!is_overruled).then_some(n)
}

/// The next few boards that are certain.
fn following<'a>(output: &'a Output, index: usize) -> impl Iterator<Item = &'a Board> {
    output.boards[index + 1..].iter().take(100).filter(|it| it.is_certain)
}

/// A grid shows its width, so a missing row cannot go unseen.
fn is_whole(board: &Board) -> bool {
    let is_square = board.damage.is_none() && board.values.len() == board.size;
    board.is_drawn() && board.method != Method::Sparse && is_square
}

#[cfg(test)]
mod tests {
    use crate::{formats::read::read, solver::Progress};

    #[test]
    fn a_new_size_needs_evidence() {
        for (text, expected) in [
            ("2 4 1 3\n1 3 5 2 4", &[4, 5][..]),
            ("1 3 5 2 4\n2 4 1 3", &[5]),
            ("Enter n: 1 3 5 2 4\nEnter n: 2 4 1 3", &[5, 4]),
            ("1 3 5 2 4\nn = 4\n2 4 1 3", &[5, 4]),
            ("1 3 5 2 4\n2 4 1 3\n3 1 4 2", &[5, 4]),
            ("2 4 1 3\n1 3 5 2 4\n1 4 2 5 3", &[5]),
            (".Q.\nQ..\n..Q\n\n.Q..\n...Q\nQ...\n..Q.", &[3, 4]),
        ] {
            let reading = read(text.into(), Default::default(), &Progress::new()).expect(text);
            let sizes: Vec<_> = reading.sections.iter().map(|section| section.size.get()).collect();
            assert_eq!(sizes, expected, "{text}");
        }
    }
}
