//! Reading the boards in the output of anyone's program. docs/checking.md states the rules.

mod abreast;
mod board;
mod cells;
mod empty_rows;
mod gather;
mod grid;
mod known_rows;
mod layout;
mod pieces;
mod sequence;
mod squares;
mod survey;
mod tokens;
mod total;
mod unread;
mod votes;

pub use board::{Board, Body, Damage};
pub use survey::Shape;

use super::file::{lines, narrowed};
use crate::{
    board::{Placement, Size},
    solver::{Cancelled, Progress},
    words::excerpt,
};
use gather::{Gathered, gather};
use layout::Layout;
use survey::Survey;

/// What a file holds, and what was assumed in reading it.
#[derive(Debug)]
pub struct Reading {
    pub size: Size,
    pub shape: Shape,
    /// The number of the first column, where boards are written in numbers.
    pub base: Option<u8>,
    pub boards: Vec<Board>,
    pub stated_total: Option<u64>,
    /// How many lines that are not blank belong to no board, and the first of them.
    pub passed_over: usize,
    pub first_passed_over: Option<(u32, String)>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error(
        "it holds no board in a known form and no total; the program that wrote it may have found nothing"
    )]
    Nothing,
    #[error(
        "from line {0} it has one number to a line, which may be columns or totals; print each board on one line"
    )]
    LoneNumbers(u32),
    #[error(
        "it states a total of {0} but holds no board to tell the size from; name the size with --size"
    )]
    OnlyTotal(u64),
    #[error(
        "its {0} boards are all empty, as when a shared array is stored and not a copy; name the size with --size"
    )]
    OnlyEmptyLists(u64),
    #[error("it holds as many boards of size {0} as of size {1}; name the size with --size")]
    TwoSizes(usize, usize),
    #[error("its boards are larger than the limit of 10,000,000")]
    TooLarge,
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

pub fn read(text: &str, size: Option<Size>, progress: &Progress) -> Result<Reading, Unreadable> {
    let text = &*narrowed(pieces::uncoloured(text));
    progress.begin(2 * text.len() as u64);
    let survey = Survey::of(text, progress)?;
    let (grid, empty_lists) = (survey.grid_style(), survey.empty_lists);
    let decided = survey.decide();
    if decided.is_none()
        && size.is_none_or(|size| size.get() == 1)
        && let Some(gathered) = single_squares(text)
    {
        return Ok(finish(text, Size::clamped(1), Shape::Grid, None, gathered));
    }
    if decided.is_none()
        && let Some(line) = lone_numbers(text)
    {
        return Err(Unreadable::LoneNumbers(line));
    }
    let size = match (size, &decided) {
        (Some(size), _) => size,
        (None, Some((_, votes, _))) => {
            let n = votes.size().unwrap_or(1);
            if let Some(rival) = votes.rival() {
                return Err(Unreadable::TwoSizes(rival, n));
            }
            Size::new(n).map_err(|_| Unreadable::TooLarge)?
        }
        (None, None) if empty_lists >= 2 => return Err(Unreadable::OnlyEmptyLists(empty_lists)),
        (None, None) => {
            let total = total::stated(&format!("\n{text}"), None);
            return Err(
                total.map_or(Unreadable::Nothing, |total| Unreadable::OnlyTotal(total.number))
            );
        }
    };
    let n = size.get();
    let is_decided = decided.is_some();
    let has_empty_lists = is_decided || empty_lists >= 2;
    let (shape, base) = decided.map_or((Shape::Sequence, 1), |(shape, votes, numeric)| {
        (shape, numeric.unwrap_or(votes).base(n))
    });
    let gathered = gather(&Layout { n, base, shape, grid, has_empty_lists }, text, progress)?;
    let shape = if !is_decided && gathered.ends_with_grid() { Shape::Grid } else { shape };
    let is_numeric = !matches!(shape, Shape::Grid | Shape::Fen) && !gathered.boards.is_empty();
    let reading = finish(text, size, shape, is_numeric.then_some(base as u8), gathered);
    if reading.boards.is_empty() && reading.stated_total.is_none() {
        return Err(Unreadable::Nothing);
    }
    Ok(reading)
}

/// The boards of size 1, which have no shape to survey: a queen, a column or a square, alone.
fn single_squares(text: &str) -> Option<Gathered> {
    let mut gathered = Gathered::default();
    let (mut drawn, mut others) = (false, 0);
    for (whole, line) in lines(text).zip(1..) {
        let sign = whole.trim_matches(|c: char| tokens::is_soft_separator(c) || "[]()".contains(c));
        let is_column = sign == "1" && !drawn || sign == "0" && whole.contains('[');
        let is_one_cell = whole.matches(['|', '│', ',', ';']).count() <= 2;
        if is_one_cell && (is_column || ["Q", "q", "*", "♛", "a1", "1,1"].contains(&sign)) {
            drawn = !is_column;
            gathered.boards.push(Board {
                lines: line..line + 1,
                body: Body::Whole(Placement::from_fn(1, |_| 0)),
            });
            gathered.end = pieces::offset(text, whole) + whole.len();
        } else {
            others += usize::from(!sign.is_empty());
        }
    }
    (!gathered.boards.is_empty() && others <= 2).then_some(gathered)
}

/// The first line that holds only a number, if enough do to make a board. The last of them would
/// otherwise be taken for the total.
fn lone_numbers(text: &str) -> Option<u32> {
    let is_lone = |line: &str| tokens::is_digits(line.trim_matches(tokens::is_soft_separator));
    let mut found = lines(text).zip(1..).filter(|(text, _)| is_lone(text));
    let (_, first) = found.next()?;
    found.nth(2).map(|_| first)
}

fn finish(text: &str, size: Size, shape: Shape, base: Option<u8>, gathered: Gathered) -> Reading {
    let Gathered { boards, end, .. } = gathered;
    let total = match end {
        0 => total::stated(&format!("\n{text}"), Some(size.get())),
        _ => total::stated(&text[end..], Some(size.get())),
    };
    let lines_before = if end == 0 { 0 } else { lines(&text[..end]).count() };
    let total_line = total.as_ref().map(|total| (lines_before + total.line) as u32);
    let mut ahead = boards.iter().map(|board| &board.lines).peekable();
    let mut passed_over = lines(text).zip(1..).filter(|&(text, line)| {
        while ahead.next_if(|lines| lines.end <= line).is_some() {}
        let in_board = ahead.peek().is_some_and(|lines| lines.contains(&line));
        !in_board && Some(line) != total_line && !text.trim().is_empty()
    });
    let first_passed_over = passed_over.next().map(|(text, line)| (line, excerpt(text.trim())));
    let passed_over = passed_over.count() + usize::from(first_passed_over.is_some());
    Reading {
        size,
        shape,
        base,
        boards,
        stated_total: total.map(|total| total.number),
        passed_over,
        first_passed_over,
    }
}
