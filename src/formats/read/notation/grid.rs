//! Rows of cells: one under another, side by side, or all on one line.

use super::{
    Offers, Recogniser,
    rows::{self, Cells, GridRow, Tally},
};
use crate::{
    formats::read::{
        Unreadable,
        board::{Board, Damage, HOLE, Method, Notation},
        numbers::skeleton,
    },
    words::excerpt,
};
use std::collections::VecDeque;

const MAX_SIDE_BY_SIDE: usize = 64;
/// The break at a caption, and at either end of the text.
const FULL_BREAK: usize = usize::MAX;

pub struct Grid;

/// Rows that wait to be cut into boards, each with the strength of the break before it.
struct Stack<'a> {
    method: Method,
    rows: VecDeque<(usize, GridRow<'a>)>,
    end: Option<usize>,
}

impl Recogniser for Grid {
    fn notation(&self) -> Notation {
        Notation::Grid
    }

    fn scan(&self, text: &str, offers: &mut Offers) -> Result<(), Unreadable> {
        let (mut stack, mut lanes) = (Stack::new(Method::Grid), Vec::<Stack>::new());
        let (mut buffer, mut beside, mut labelled) =
            (Default::default(), Vec::<GridRow>::new(), Vec::new());
        for line in text.lines() {
            let mut outcome = Ok(());
            rows::cut(text, line, &mut buffer, &mut |cells| {
                let row = cells.row();
                let chunks = row.as_ref().and_then(|row| cells.chunks(row));
                let is_flattened = chunks.as_ref().is_some_and(|rows| rows.len() == rows[0].width);
                if beside.len() <= MAX_SIDE_BY_SIDE {
                    beside.extend(
                        chunks
                            .iter()
                            .flatten()
                            .chain(row.iter().filter(|_| chunks.is_none()))
                            .cloned(),
                    );
                }
                let stacked = if is_flattened {
                    chunks.as_deref().unwrap_or_default()
                } else {
                    row.as_slice()
                };
                if outcome.is_ok() {
                    outcome =
                        stacked.iter().try_for_each(|row| stack.push(text, row.clone(), offers));
                }
                if let Some(board) =
                    follow_labels(&mut labelled, &cells).filter(|_| outcome.is_ok())
                {
                    outcome = offers.push(board);
                }
            });
            outcome?;
            let is_caption = beside.is_empty() && line.contains(|c: char| c.is_alphanumeric());
            if is_caption {
                stack.flush(offers)?;
            }
            beside
                .retain(|row| !row.may_be_rule(row.width) || row.is_uniform() && !lanes.is_empty());
            if is_caption || !beside.is_empty() && beside.len() != lanes.len() {
                lanes.drain(..).try_for_each(|mut lane| lane.flush(offers))?;
                if (2..=MAX_SIDE_BY_SIDE).contains(&beside.len()) {
                    lanes.resize_with(beside.len(), || Stack::new(Method::SideBySide));
                }
            }
            lanes
                .iter_mut()
                .zip(beside.drain(..))
                .try_for_each(|(lane, row)| lane.push(text, row, offers))?;
        }
        lanes.iter_mut().chain([&mut stack]).try_for_each(|stack| stack.flush(offers))
    }
}

/// In a grid of numbers, only their order tells labels from cells. Returns a board once it is whole.
fn follow_labels<'a>(rows: &mut Vec<(i64, GridRow<'a>)>, cells: &Cells<'a, '_>) -> Option<Board> {
    let (label, rest) = cells.cells.split_first().filter(|_| !cells.is_joined)?;
    let (label, row) =
        (i64::from(label.parse::<u16>().ok()?), GridRow::new(rest, cells.span.clone(), false)?);
    let follows = match &rows[..] {
        [first] => (label - first.0).abs() == 1,
        [.., a, b] => label - b.0 == b.0 - a.0,
        [] => true,
    };
    if !follows || rows.first().is_some_and(|first| first.1.width != row.width) {
        rows.clear();
    }
    rows.push((label, row));
    let whole = std::mem::take(
        Some(&mut *rows).filter(|rows| rows.len() == rest.len() && rows.len() >= 4)?,
    );
    board(Method::LabelledGrid, &whole.iter().map(|(_, row)| row).collect::<Vec<_>>(), rest.len())
}

impl<'a> Stack<'a> {
    fn new(method: Method) -> Self {
        Self { method, rows: VecDeque::new(), end: None }
    }

    fn push(
        &mut self,
        text: &str,
        row: GridRow<'a>,
        offers: &mut Offers,
    ) -> Result<(), Unreadable> {
        let between = self
            .end
            .replace(row.span.end)
            .map(|end| text.get(end..row.span.start).unwrap_or_default());
        let strength = |gap: &str| {
            let has_word =
                gap.as_bytes().windows(3).any(|signs| signs.iter().all(u8::is_ascii_alphabetic));
            gap.bytes().filter(|byte| b"\n[]{}".contains(byte)).count() + usize::from(has_word)
        };
        self.rows.push_back((between.map_or(FULL_BREAK, strength), row));
        // A ruled board has a rule or two for each row.
        while self.rows.len() > 3 * self.rows[0].1.width.min(20_000) + 8 {
            self.cut(offers)?;
        }
        Ok(())
    }

    fn flush(&mut self, offers: &mut Offers) -> Result<(), Unreadable> {
        self.end = None;
        while !self.rows.is_empty() {
            self.cut(offers)?;
        }
        Ok(())
    }

    /// Takes a board, the fragment of one, or a rule off the top.
    fn cut(&mut self, offers: &mut Offers) -> Result<(), Unreadable> {
        let all = &*self.rows.make_contiguous();
        let (first, mut width) = (&all[0], all[0].1.width);
        let break_before = |index: usize| all.get(index).map_or(FULL_BREAK, |row| row.0);
        let is_square = all.get(..width).is_some_and(|rows| {
            let inner = rows[1..].iter().map(|row| row.0).max().unwrap_or(0);
            let is_empty =
                |row: &GridRow| row.is_uniform() && row.signs[0].sign == first.1.signs[0].sign;
            let underlines = inner == 0
                && rows
                    .iter()
                    .all(|row| row.1.is_joined && is_empty(&row.1) && row.1.signs[0].sign == "-");
            rows.iter().all(|row| row.1.width == width)
                && !underlines
                && (inner < first.0.min(break_before(width))
                    || rows.iter().all(|row| is_empty(&row.1)))
        });
        let mut chosen: Vec<usize> = (0..if is_square { width } else { 0 }).collect();
        if !is_square {
            let solid =
                |width| (0..all.len()).filter(move |&index| !all[index].1.may_be_rule(width));
            let with_queens = all.iter().filter(|row| !row.1.may_be_rule(0));
            let mut widths: Vec<_> = with_queens.take(3).map(|row| row.1.width).collect();
            widths.sort_unstable();
            width = widths.get(widths.len() / 2).copied().unwrap_or(width);
            // The top edge of a board may look like an empty row.
            let is_edge = first.1.is_uniform()
                && all
                    .get(1..=width)
                    .is_some_and(|rows| rows.iter().all(|row| !row.1.is_uniform()))
                && break_before(width + 1) > break_before(width);
            if !first.1.may_be_rule(width) && !is_edge {
                let stands_out = first.1.width.abs_diff(width) > 1;
                chosen = solid(width).take(if stands_out { 1 } else { width + 1 }).collect();
                width = if stands_out { first.1.width } else { width };
                // A board ends at the strongest break, unless a break as strong follows its last row.
                let strength =
                    |pair: &[usize]| (pair[0] + 1..=pair[1]).map(break_before).sum::<usize>();
                let mut breaks: Vec<_> = chosen.windows(2).map(strength).collect();
                let after = if breaks.len() == width { breaks.pop() } else { None };
                let (weakest, strongest) = (breaks.iter().min(), breaks.iter().max());
                let is_whole = breaks.len() + 1 == width
                    && after.is_none_or(|after| Some(&after) >= strongest);
                let at = breaks.iter().position(|strength| Some(strength) == strongest);
                chosen.truncate(
                    at.filter(|_| !is_whole && weakest < strongest).map_or(width, |at| at + 1),
                );
            }
        }
        let rows: Vec<_> = chosen.iter().map(|&index| &all[index].1).collect();
        let found = board(self.method, &rows, width);
        self.rows.drain(..=chosen.last().copied().unwrap_or(0));
        found.map_or(Ok(()), |board| offers.push(board))
    }
}

/// `None` for rows without a queen that do not make a whole board.
fn board(method: Method, rows: &[&GridRow], width: usize) -> Option<Board> {
    let mut tallies: Vec<(&str, usize)> = Vec::new();
    for tally in rows.iter().flat_map(|row| &row.signs).filter(|tally| tally.count > 0) {
        match tallies.iter_mut().take(16).find(|(sign, _)| *sign == tally.sign) {
            Some((_, count)) => *count += tally.count as usize,
            None => tallies.push((tally.sign, tally.count as usize)),
        }
    }
    tallies.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let likeliest = tallies.iter().skip(1).min_by_key(|(_, count)| count.abs_diff(rows.len()));
    let queen = tallies.iter().find(|(sign, _)| *sign == "Q").or(likeliest).map(|(sign, _)| *sign);
    if queen.is_none() && rows.len() != width || rows.is_empty() {
        return None;
    }
    // A chequered board has two signs for empty squares. A rare sign is a slip.
    let is_stray = |tally: &&Tally| {
        let is_rare =
            |&(sign, count): &(&str, usize)| sign == tally.sign && count * 2 <= rows.len();
        tally.count > 0 && Some(tally.sign) != queen && tallies[1..].iter().take(16).any(is_rare)
    };
    let (mut values, mut damage) = (Vec::with_capacity(rows.len()), None);
    for (row, cells) in rows.iter().enumerate() {
        let queens = cells.signs.iter().find(|tally| tally.count > 0 && Some(tally.sign) == queen);
        values.push(queens.map_or(HOLE, |tally| tally.columns[0]));
        damage = damage
            .or_else(|| (cells.width != width).then_some(Damage::Width { row, found: cells.width }))
            .or_else(|| {
                cells
                    .signs
                    .iter()
                    .find(is_stray)
                    .map(|stray| Damage::Unreadable { row, text: excerpt(stray.sign) })
            })
            .or_else(|| {
                queens
                    .filter(|tally| tally.count > 1)
                    .map(|tally| Damage::SharedRow { row, columns: tally.columns })
            });
    }
    let mut board = Board::new(method, rows[0].span.start..rows[rows.len() - 1].span.end, &values);
    (board.size, board.style) = (width as u32, skeleton(tallies[0].0) as u8);
    board.is_certain =
        rows.len() >= 3 && 3 * rows.len() >= width && (width >= 4 || queen == Some("Q"));
    board.damage = damage.map(Box::new);
    Some(board)
}
