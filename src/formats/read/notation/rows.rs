//! Cutting a line into the rows of a grid.

use crate::formats::read::normalise::offset;
use std::ops::Range;

/// No row of spaced cells is wider.
const MAX_CELLS: usize = 20_000;
const BARS: [char; 5] = ['|', '│', '║', '┃', '¦'];
const CELL_WORDS: [&str; 6] = ["true", "false", "queen", "empty", "none", "null"];

/// A sign, how often a row has it, and the first two columns that do, from 1.
#[derive(Clone, Copy, Default)]
pub struct Tally<'a> {
    pub sign: &'a str,
    pub count: u32,
    pub columns: [u32; 2],
}

#[derive(Clone)]
pub struct GridRow<'a> {
    pub span: Range<usize>,
    pub width: usize,
    /// Its cells are single characters with nothing between them.
    pub is_joined: bool,
    /// The most frequent first. Unused ones have a count of 0.
    pub signs: [Tally<'a>; 4],
}

/// Cells in a run, which are one row or several.
pub struct Cells<'a, 'b> {
    pub cells: &'b [&'a str],
    pub span: Range<usize>,
    pub is_joined: bool,
}

pub fn is_queen(sign: char) -> bool {
    matches!(sign, 'Q' | 'q' | '♛' | '♕' | '👑' | '👸' | '后' | '皇' | '♚' | '♔')
}

/// Makes all queens `Q`, and all numbers `0` or `1`, since some programs number their queens.
fn fold(cell: &str) -> &str {
    match cell.as_bytes() {
        [b'Q' | b'q'] => "Q",
        [b'2'..=b'9'] => "1",
        [_] | [] => cell,
        [b'1'..=b'9', b'0'..=b'9'] => "1",
        [b'0'..=b'9', ..] => cell.parse::<f64>().map_or(cell, |n| if n == 0.0 { "0" } else { "1" }),
        _ if cell.eq_ignore_ascii_case("queen") => "Q",
        _ if cell.contains(is_queen)
            && cell.chars().filter(|c| c.is_ascii_alphabetic()).count() <= 1 =>
        {
            "Q"
        }
        _ => cell,
    }
}

impl<'a> GridRow<'a> {
    /// `None` if the cells are too varied for a row.
    pub fn new(cells: &[&'a str], span: Range<usize>, is_joined: bool) -> Option<Self> {
        let mut signs = [Tally::default(); 4];
        let mut first_number = None;
        for (&cell, column) in cells.iter().zip(1..) {
            let sign = fold(cell);
            if sign == "1" && *first_number.get_or_insert(cell) != cell {
                return None;
            }
            let tally = signs.iter_mut().find(|tally| tally.count == 0 || tally.sign == sign)?;
            if let Some(slot) = tally.columns.get_mut(tally.count as usize) {
                *slot = column;
            }
            (tally.sign, tally.count) = (sign, tally.count + 1);
        }
        signs.sort_by_key(|tally| std::cmp::Reverse(tally.count));
        let (width, [most, next, ..]) = (cells.len(), signs.map(|tally| tally.count as usize));
        let has_queen = signs.iter().any(|tally| tally.sign == "Q");
        let is_word = is_joined
            && signs[2 + usize::from(has_queen)].count > 0
            && signs[0].sign.starts_with(char::is_alphabetic);
        let is_list = signs[0].sign == "1" && first_number != Some("1");
        let is_prose = signs[..3].iter().all(|tally| {
            tally.sign.len() > 1 && tally.sign.bytes().all(|byte| byte.is_ascii_alphabetic())
        });
        let is_text = is_prose || cells.iter().any(|cell| cell.contains('\u{fffd}'));
        let is_regular = most >= 2
            && (most + 2 >= width || next > 1 && most + next + 2 >= width || has_queen)
            && (signs[3].count == 0 || width > 4);
        let is_ornament = width == 3 && !has_queen && signs[0].sign.chars().count() > 1;
        (width >= 3 && is_regular && !is_ornament && !is_word && !is_list && !is_text)
            .then_some(Self { span, width, is_joined, signs })
    }

    pub fn is_uniform(&self) -> bool {
        self.signs[1].count == 0
    }

    /// Whether it may be a rule or an ornament, beside boards of this `width`.
    pub fn may_be_rule(&self, width: usize) -> bool {
        let is_line = |sign: char| "-=_*#+~.".contains(sign) || ('─'..='╿').contains(&sign);
        let mut signs = self.signs.iter().filter(|tally| tally.count > 0).map(|tally| tally.sign);
        let has_one_queen = self.signs[1].count == 1 && self.signs[2].count == 0;
        let is_drawn_through =
            self.is_joined || signs.clone().any(|sign| sign == "+" || sign.chars().count() > 1);
        self.is_uniform() && (self.is_joined || self.width != width)
            || is_drawn_through
                && !has_one_queen
                && signs.all(|sign| !sign.is_empty() && sign.chars().all(is_line))
    }
}

impl<'a> Cells<'a, '_> {
    /// The row, without the words, labels and walls at its ends.
    pub fn row(&self) -> Option<GridRow<'a>> {
        let mut cells = self.cells;
        let is_spare = |cell: &str, others: &[&str]| {
            let is_word =
                cell.len() > 2 && cell.starts_with(char::is_alphabetic) && cell.chars().count() > 1;
            let is_label = cell.starts_with(char::is_alphanumeric) && {
                let mut inner =
                    others.iter().filter(|other| **other != cell).map(|other| fold(other));
                let first = inner.next();
                inner.clone().any(|sign| Some(sign) != first)
                    && first
                        .into_iter()
                        .chain(inner)
                        .any(|sign| sign == "Q" || !sign.starts_with(char::is_alphanumeric))
            };
            let is_known =
                fold(cell) == "Q" || CELL_WORDS.iter().any(|word| cell.eq_ignore_ascii_case(word));
            !self.is_joined
                && (is_word || is_label)
                && !is_known
                && !others[..others.len() - 1].contains(&cell)
        };
        for _ in 0..16 {
            cells = match cells {
                [] | [_] | [_, _] | [_, _, _] => break,
                [first, rest @ ..]
                    if is_spare(first, rest) && (first.len() <= 2 || !rest.contains(first)) =>
                {
                    rest
                }
                [rest @ .., last] if rest[rest.len() - 1] != *last && is_spare(last, rest) => rest,
                [first, inner @ .., last]
                    if first == last
                        && inner.len() >= 4
                        && !inner.contains(first)
                        && inner.iter().any(|cell| fold(cell) == "Q") =>
                {
                    inner
                }
                _ => break,
            };
        }
        GridRow::new(cells, self.span.clone(), self.is_joined)
    }

    /// Cuts cells that hold several queens into a row for each, with or without a cell between.
    pub fn chunks(&self, row: &GridRow) -> Option<Vec<GridRow<'a>>> {
        let (len, queens) = (self.cells.len(), row.signs[1].count as usize);
        let side = len.isqrt();
        let (width, stride) = match queens {
            ..2 => return None,
            _ if side * side == len && queens.abs_diff(side) <= 1 => (side, side),
            _ if len.is_multiple_of(queens) => (len / queens, len / queens),
            _ if (len + 1).is_multiple_of(queens) => (len / queens, len / queens + 1),
            _ => return None,
        };
        let chunk = |(index, cells): (usize, &[&'a str])| {
            GridRow::new(&cells[..width], self.span.start + index..self.span.end, self.is_joined)
        };
        (width >= 4).then(|| self.cells.chunks(stride).enumerate().map(chunk).collect())?
    }
}

/// Calls `found` with each run of cells in `line`, a slice of `text`. `buffer` saves allocations.
pub fn cut<'a>(
    text: &'a str,
    line: &'a str,
    buffer: &mut [Vec<&'a str>; 2],
    found: &mut dyn FnMut(Cells<'a, '_>),
) {
    let [cells, signs] = buffer;
    let span = |first: &str, last: &str| offset(text, first)..offset(text, last) + last.len();
    cells.clear();
    if between_bars(line, cells) {
        return found(Cells { cells, span: span(line, line), is_joined: false });
    }
    cells.clear();
    let mut finish = |cells: &[&'a str], is_joined| {
        if let [first, _, .., last] = cells {
            found(Cells { cells, span: span(first, last), is_joined });
        }
    };
    let (mut level, mut end) = (None, 0);
    for word in line.split(|sign| separator_level(sign) > 0).filter(|word| !word.is_empty()) {
        let gap = line[end..offset(line, word)].chars().map(separator_level).max();
        end = offset(line, word) + word.len();
        if word.len() >= 4 || word.len() == 3 && word == line.trim() {
            signs.clear();
            signs.extend(word.matches(|sign| sign != '\u{fe0f}').take(MAX_CELLS));
            let is_decimal = word.contains(['.', '+'])
                && word.starts_with(|c: char| c.is_ascii_digit())
                && word.parse::<f64>().is_ok();
            if !is_decimal
                && (signs.len() >= 4 || word == line.trim())
                && GridRow::new(signs, 0..0, true).is_some()
            {
                finish(cells, false);
                finish(signs, true);
                cells.clear();
                continue;
            }
        }
        if cells.len() >= 2 && gap != level || cells.len() == MAX_CELLS {
            finish(cells, false);
            // The second of two words may begin the row, as after `Row 1:`.
            cells.drain(..if cells.len() == 2 && gap < level { 1 } else { cells.len() });
        }
        level = gap;
        cells.push(word);
    }
    finish(cells, false);
}

/// 0 for a character that can be part of a cell.
fn separator_level(sign: char) -> u8 {
    match sign {
        ' ' | '"' | '\'' => 1,
        ',' | ';' | '/' | '|' | '│' | '║' | '┃' | '¦' => 2,
        '[' | ']' | '(' | ')' | '{' | '}' => 3,
        ':' | '=' => 4,
        _ => u8::from(sign.is_whitespace()),
    }
}

/// Collects the cells of a line such as `|   | Q |###|` or `[ ][Q][ ]`, in which a cell may be blank or wide.
fn between_bars<'a>(line: &'a str, cells: &mut Vec<&'a str>) -> bool {
    if line.contains("[ ]") {
        cells.extend(
            line.split('[').skip(1).take(MAX_CELLS).map(|cell| cell.trim_matches([']', ' '])),
        );
        return cells.len() >= 3 && cells.iter().all(|cell| cell.chars().count() <= 1);
    }
    let Some((before, rest)) = line.split_once(BARS) else { return false };
    let Some((inner, after)) = rest.rsplit_once(BARS) else { return false };
    let is_outside = |part: &str| {
        part.trim().is_empty() || part.contains(|c: char| c.is_alphanumeric() && !is_queen(c))
    };
    cells.extend(inner.split(BARS).take(MAX_CELLS).map(str::trim));
    let is_cell = |cell: &&str| cell.chars().count() <= 3 && !cell.contains(' ');
    // `||||` is an empty row of a spreadsheet.
    cells.len() >= 3
        && is_outside(before)
        && is_outside(after)
        && !inner.chars().all(|sign| BARS.contains(&sign))
        && cells.iter().all(is_cell)
        && cells.iter().any(|cell| cell.chars().count() != 1)
}
