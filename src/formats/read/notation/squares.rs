//! A square for each queen: `(1,2) (2,4)`, `x[1]=2`, `Queen 1 at row 1, column 2`, `b4 d3`.

use super::{Offers, Recogniser};
use crate::{
    board::Size,
    formats::read::{
        Unreadable,
        board::{Board, Damage, HOLE, Method, Notation},
        normalise::offset,
        numbers::{Number, numbers, skeleton},
        table::is_right,
        vocabulary::{STATISTICS, mentions},
    },
};
use std::ops::Range;

pub struct Squares;

#[derive(Clone)]
struct Written {
    span: Range<usize>,
    /// The row and the column, as written.
    at: [u32; 2],
}

impl Recogniser for Squares {
    fn notation(&self) -> Notation {
        Notation::Squares
    }

    fn scan(&self, text: &str, offers: &mut Offers) -> Result<(), Unreadable> {
        tuples::<2>(text, Method::Pairs, offers)?;
        tuples::<3>(text, Method::Triples, offers)?;
        let mut squares = algebraic(text).peekable();
        while let Some(first) = squares.next() {
            let (mut end, mut separator) = (first.span.end, None);
            let rest = std::iter::from_fn(|| {
                let gap = skeleton(&text[end..squares.peek()?.span.start]);
                let next = squares.next_if(|_| gap == *separator.get_or_insert(gap))?;
                end = next.span.end;
                Some(next)
            });
            split(text, std::iter::once(first).chain(rest), (Method::Algebraic, 0), offers)?;
        }
        Ok(())
    }
}

/// Finds stretches in which the text between numbers repeats after every `K` of them.
fn tuples<const K: usize>(
    text: &str,
    method: Method,
    offers: &mut Offers,
) -> Result<(), Unreadable> {
    // The latest numbers of the stretch, each with the key of the gap before it.
    let mut recent = [(Number::default(), 0); K];
    let (mut first, mut count, mut taken_to) = (recent[0], 0, 0);
    let end = Number { start: text.len(), end: text.len(), value: None };
    for (index, number) in numbers(text).chain([end]).enumerate() {
        let previous = recent[(index + K - 1) % K].0;
        let key = gap_key(&text[previous.end..number.start]);
        if count > K && key != recent[index % K].1 || number.start == text.len() {
            // Two squares on either side of a larger break only look like a stretch.
            if count >= 2 * K
                && (count >= 3 * K || first.0.start >= taken_to)
                && recent.iter().any(|entry| entry.1 != recent[0].1)
            {
                stretch::<K>(text, first.0.start..previous.end, [first.1, key], method, offers)?;
                taken_to = if count >= 3 * K { previous.end } else { taken_to };
            }
            (first, count) = (recent[index % K], K);
        }
        recent[index % K] = (number, key);
        first = if index == 0 { recent[0] } else { first };
        count += 1;
    }
    Ok(())
}

fn gap_key(gap: &str) -> u64 {
    if gap == " " {
        return 0;
    }
    // `1st` and `2nd` are alike, and a line break counts only where nothing else separates.
    let gap = ["st ", "nd ", "rd ", "th "]
        .iter()
        .find_map(|suffix| gap.strip_prefix(suffix))
        .unwrap_or(gap);
    match skeleton(gap) {
        0 => u64::from(gap.contains('\n')),
        key => key,
    }
}

/// `edges` are the keys of the gaps before and after `span`.
fn stretch<const K: usize>(
    text: &str,
    span: Range<usize>,
    edges: [u64; 2],
    method: Method,
    offers: &mut Offers,
) -> Result<(), Unreadable> {
    let all = numbers(&text[span.clone()]).map(|n| Number {
        start: span.start + n.start,
        end: span.start + n.end,
        ..n
    });
    let head: Vec<_> = all.clone().take(K + 1).collect();
    let gaps: Vec<_> = head.windows(2).map(|pair| &text[pair[0].end..pair[1].start]).collect();
    // The number of a caption may stand in front.
    let on_lines = gaps
        .iter()
        .position(|gap| gap.contains('\n'))
        .filter(|_| gaps.iter().any(|gap| !gap.contains('\n')));
    let skip = on_lines.map_or_else(|| all.clone().count() % K, |gap| (gap + 1) % K);
    let Some(&inner) = gaps.get((skip + K - 2) % K) else { return Ok(()) };
    let is_part_of_list =
        skip == 0 && edges.contains(&gap_key(inner)) && all.clone().nth(3 * K).is_none();
    if is_part_of_list
        || gaps.iter().any(|gap| gap.len() > 200 || mentions(&gap.to_lowercase(), STATISTICS))
    {
        return Ok(());
    }
    let mut rest = all.skip(skip);
    let squares = std::iter::from_fn(|| {
        let tuple = [(); K].map(|()| rest.next());
        let value =
            |number: Number| number.value.map_or(HOLE, |value| value.min(HOLE.into()) as u32);
        let (row, column) = (tuple[K - 2]?, tuple[K - 1]?);
        Some(Written { span: tuple[0]?.start..column.end, at: [value(row), value(column)] })
    });
    split(text, squares, (method, skeleton(inner) as u8), offers)
}

fn algebraic(text: &str) -> impl Iterator<Item = Written> {
    let candidates = numbers(text).filter(|number| {
        number.start > 0 && text.as_bytes()[number.start - 1].is_ascii_alphabetic()
    });
    candidates.filter_map(|number| {
        let before = &text[..number.start];
        let word =
            &before[before.trim_end_matches(|sign: char| sign.is_ascii_alphanumeric()).len()..];
        let ([file] | [b'Q' | b'q', file]) = *word.as_bytes() else { return None };
        let rank = number
            .value
            .filter(|rank| *rank <= 99 && !text[number.end..].starts_with(['=', '/']))?;
        let at = [rank as u32, u32::from(file.to_ascii_lowercase() - b'a') + 1];
        let ends_word = !text[number.end..].starts_with(char::is_alphanumeric);
        ends_word.then(|| Written { span: offset(text, word)..number.end, at })
    })
}

/// Cuts a run of squares into boards: where their order starts again, or at a larger break.
fn split(
    text: &str,
    squares: impl Iterator<Item = Written>,
    kind: (Method, u8),
    offers: &mut Offers,
) -> Result<(), Unreadable> {
    let mut squares = squares.peekable();
    let (mut board, mut span, mut usual_break) = (Vec::<[u32; 2]>::new(), 0..0, usize::MAX);
    while let Some(square) = squares.next() {
        if let Some(last) = board.last() {
            let breaks = text[span.end..square.span.start].matches('\n').count();
            usual_break = breaks.min(usual_break);
            let is_apart = breaks > usual_break;
            let step = |from: &[u32; 2], to: &[u32; 2], axis: usize| {
                to[axis].wrapping_sub(from[axis]) as i32
            };
            let ordered_axis = (0..2).find(|&axis| {
                matches!(&board[..], [a, b, c, ..] if step(a, b, axis).unsigned_abs() == 1 && step(a, b, axis) == step(b, c, axis))
            });
            let goes_on = ordered_axis.is_some_and(|axis| {
                step(last, &square.at, axis) == step(&board[0], &board[1], axis)
            });
            let restarts = ordered_axis.is_some_and(|axis| square.at[axis] == board[0][axis])
                && squares.peek().is_some();
            if !goes_on && (restarts || is_apart) {
                offer(&std::mem::take(&mut board), span.clone(), kind, offers)?;
            }
        }
        if board.len() == Size::MAX.get() {
            return Err(Unreadable::BoardTooLarge);
        }
        span = if board.is_empty() { square.span } else { span.start..square.span.end };
        board.push(square.at);
    }
    offer(&board, span, kind, offers)
}

fn offer(
    squares: &[[u32; 2]],
    span: Range<usize>,
    (method, style): (Method, u8),
    offers: &mut Offers,
) -> Result<(), Unreadable> {
    // `x1 x2 x3` are names.
    if squares.len() < 2
        || method == Method::Algebraic && squares.iter().all(|at| at[1] == squares[0][1])
    {
        return Ok(());
    }
    if squares.len() > 2 && squares.iter().all(|at| is_right(at[0].into(), at[1].into())) {
        return Ok(());
    }
    let base = u32::from(method == Method::Algebraic || squares.iter().all(|at| at[0] != 0));
    let highest = squares.iter().map(|at| at[0].wrapping_sub(base) as usize).max().unwrap_or(0);
    let n = if highest == squares.len() { highest + 1 } else { squares.len() };
    let (mut values, mut damage) = (vec![HOLE; n], None);
    for &[written, column] in squares {
        let row = written.wrapping_sub(base) as usize;
        let row = if method == Method::Algebraic && row < n { n - 1 - row } else { row };
        match values.get_mut(row) {
            Some(slot @ &mut HOLE) => *slot = column,
            Some(&mut first) => {
                _ = damage.get_or_insert(Damage::SharedRow { row, columns: [first, column] })
            }
            None => _ = damage.get_or_insert(Damage::RowOffBoard(written)),
        }
    }
    let mut board = Board::new(method, span, &values);
    (board.style, board.damage) = (style, damage.map(Box::new));
    offers.push(board)
}
