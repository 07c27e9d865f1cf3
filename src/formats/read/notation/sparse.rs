//! Grids whose empty squares are blank, shaded or boxed, so that only a queen's place in her line
//! tells her column.

use super::{Offers, Recogniser, rows::is_queen};
use crate::formats::read::{
    Unreadable,
    board::{Board, Damage, Method, Notation},
    normalise::{lines, offset},
};
use std::ops::Range;

/// Lines are cut into boards once there are this many and a break comes.
const BATCH: usize = 4096;

pub struct Sparse;

/// Places count characters from the start of the line.
struct QueenLine {
    span: Range<usize>,
    number: usize,
    label_end: usize,
    queen: usize,
    second_queen: Option<usize>,
    /// The first and last place of a sign that may be a square.
    extent: [usize; 2],
    is_solid: bool,
}

impl Recogniser for Sparse {
    fn notation(&self) -> Notation {
        Notation::Grid
    }

    fn scan(&self, text: &str, offers: &mut Offers) -> Result<(), Unreadable> {
        let (mut rows, mut had_caption) = (Vec::new(), false);
        for (number, (_, line)) in
            lines(text).enumerate().filter(|(_, (_, line))| line.len() < 2000)
        {
            let captioned = line
                .rsplit_once(": ")
                .filter(|(caption, _)| caption.len() > 8)
                .map(|(_, rest)| rest);
            let starts_board =
                !std::mem::replace(&mut had_caption, captioned.is_some()) && had_caption;
            let row = queen_line(text, captioned.unwrap_or(line), number);
            if starts_board
                || row.is_none()
                    && (rows.len() >= BATCH
                        || line.contains(char::is_alphanumeric) && line.trim().len() > 2)
                || rows.len() >= 16 * BATCH
            {
                offer_all(&mut std::mem::take(&mut rows), offers)?;
            }
            rows.extend(row);
        }
        offer_all(&mut rows, offers)
    }
}

fn is_frame(sign: char) -> bool {
    matches!(sign, ' ' | '\t' | '|' | ',' | ';' | '"' | '[' | ']' | '(' | ')' | '─'..='╿')
        || sign.is_whitespace()
}

fn queen_line(text: &str, line: &str, number: usize) -> Option<QueenLine> {
    let is_label = |word: &&str| {
        word.len() <= 2
            && word.chars().all(|c| c.is_ascii_digit() || "abcdefghABCDEFGH".contains(c))
    };
    let mut words = line.split(is_frame).filter(|word| !word.is_empty());
    let from = words.next().filter(is_label).map_or(0, |word| offset(line, word) + word.len());
    let to = words.next_back().filter(is_label).map_or(line.len(), |word| offset(line, word));
    let (mut queens, mut signs, mut extent, mut last) = (Vec::new(), 0, [usize::MAX, 0], ' ');
    for (place, (at, sign)) in line.char_indices().enumerate() {
        if (from..to).contains(&at) && !is_frame(sign) {
            if is_queen(sign) {
                queens.push(place);
            } else if sign.is_alphanumeric() && !"xXoO".contains(sign) || sign == '\u{fffd}' {
                return None;
            }
            (signs, extent, last) = (signs + 1, [extent[0].min(place), place], sign);
        }
    }
    let queen = queens
        .first()
        .copied()
        .or((signs == 1 && "#*@xXoO●★■".contains(last) && !(last == 'x' && to < line.len()))
            .then_some(extent[0]))?;
    let span = offset(text, line)..offset(text, line) + line.len();
    let is_solid = signs > 2 && line[from..to].chars().filter(|&sign| sign == ' ').count() == 0;
    Some(QueenLine {
        span,
        number,
        label_end: line[..from].chars().count(),
        queen,
        second_queen: queens.get(1).copied(),
        extent,
        is_solid,
    })
}

fn offer_all(rows: &mut [QueenLine], offers: &mut Offers) -> Result<(), Unreadable> {
    let closest = rows.windows(2).map(|pair| pair[1].number - pair[0].number).min();
    for block in rows.chunk_by_mut(|a, b| Some(b.number - a.number) == closest) {
        // Where labels are not padded, a wider one pushes its row to the right.
        if pitch(block, |row| row.queen - row.label_end) > pitch(block, |row| row.queen) {
            for row in &mut *block {
                let places = row.extent.iter_mut().chain(&mut row.second_queen);
                places.chain([&mut row.queen]).for_each(|place| *place -= row.label_end);
            }
        }
        let left = block.iter().map(|row| row.queen).min().unwrap_or(0);
        let pitch = pitch(block, |row| row.queen);
        let width = block.iter().map(|row| (row.queen - left) / pitch + 1).max().unwrap_or(0);
        let n = if width >= 4 && block.len().is_multiple_of(width) { width } else { block.len() };
        // Squares beyond the outermost queens belong to a larger board, which lacks rows.
        let reach = (left + 1).saturating_sub(pitch)..left + width * pitch;
        let is_inside =
            block.iter().all(|row| row.extent.iter().all(|place| reach.contains(place)));
        if n < 2 || n > (2 * width).clamp(12, 1000) || block.iter().all(|row| row.is_solid) {
            continue;
        }
        for rows in block.chunks(n) {
            let column = |place: usize| ((place - left) / pitch + 1) as u32;
            let values: Vec<_> = rows.iter().map(|row| column(row.queen)).collect();
            let mut board =
                Board::new(Method::Sparse, rows[0].span.start..rows[n - 1].span.end, &values);
            let shared = rows.iter().enumerate().find_map(|(row, line)| {
                Some(Damage::SharedRow { row, columns: [values[row], column(line.second_queen?)] })
            });
            board.damage = shared.map(Box::new);
            board.size = (n + usize::from(!is_inside && board.is_sound())) as u32;
            board.is_certain = n >= 4 && width > 1;
            offers.push(board)?;
        }
    }
    Ok(())
}

/// The widest square that the queens' places allow.
fn pitch(rows: &[QueenLine], place: fn(&QueenLine) -> usize) -> usize {
    rows.windows(2)
        .fold(0, |pitch, pair| gcd(pitch, place(&pair[0]).abs_diff(place(&pair[1]))))
        .max(1)
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
