//! A row of a grid, as the signs that it has and where they stand.

use super::*;

/// No row is wider.
pub const MAX_CELLS: usize = 20_000;

/// A sign, how often a row has it, and the first columns that do, from 1.
#[derive(Clone, Copy, Default)]
pub struct Tally<'a> {
    pub sign: &'a str,
    pub count: usize,
    pub columns: [u16; 12],
}

#[derive(Clone)]
pub struct Row<'a> {
    pub span: Range<usize>,
    pub width: usize,
    /// Its cells are single characters with nothing between them.
    pub is_joined: bool,
    /// A label before its cells was left out.
    pub has_label: bool,
    /// The most frequent first. Unused ones have a count of 0.
    pub signs: [Tally<'a>; 4],
    /// How much parts it from the row before: line ends, brackets and words.
    pub break_before: usize,
    /// Several words or numbers part it from the row before, or both are values of a counter.
    pub is_in_text: bool,
}

/// 0 for a character that can be part of a cell.
#[inline]
pub fn separator_level(sign: char) -> u8 {
    // It is asked several times for each character of a grid.
    const ASCII: [u8; 128] = {
        let (mut levels, mut code) = ([0; 128], 0);
        while code < 128 {
            levels[code as usize] = level(code as u8 as char);
            code += 1;
        }
        levels
    };
    ASCII.get(sign as usize).copied().unwrap_or_else(|| level(sign))
}

const fn level(sign: char) -> u8 {
    match sign {
        ',' | ';' | '/' | '|' | '│' | '║' | '┃' | '¦' => 2,
        '[' | ']' | '(' | ')' | '{' | '}' | '⎡'..='⎦' => 3,
        ':' | '=' => 4,
        _ => (sign.is_whitespace() || sign == '"' || sign == '\'') as u8,
    }
}

/// The [`separator_level`]s in `line`. A separator is a square where it has nothing to separate, as
/// in `= = Q =`.
pub fn levels_in(line: &str) -> impl Fn(char) -> u8 + Copy {
    let mut signs =
        line.chars().filter(|&sign| sign == '/' || !matches!(separator_level(sign), 1..=3));
    let mut last = None;
    let square = signs.find(|&sign| last.replace(sign) == Some(sign) && separator_level(sign) > 0);
    move |sign| if Some(sign) == square { 0 } else { separator_level(sign) }
}

/// Makes all queens `Q`, and all numbers `0` or `1`, since some programs number their queens.
pub fn fold(cell: &str) -> &str {
    match cell.as_bytes() {
        [b'Q' | b'q'] => "Q",
        [b'2'..=b'9'] | [b'1'..=b'9', b'0'..=b'9'] => "1",
        [_] | [] => cell,
        [b'[', .., b']'] => fold(unbracketed(cell)),
        [b'0'..=b'9', ..] => cell.parse::<f64>().map_or(cell, |n| if n == 0.0 { "0" } else { "1" }),
        _ if has!(cell, "^((?i)queen|[^a-zA-Z]*[{QUEENS}]+[^a-zA-Z]*)$") => "Q",
        _ => cell,
    }
}

pub fn unbracketed(cell: &str) -> &str {
    cell.trim_matches(['[', ']', ' '])
}

impl<'a> Row<'a> {
    /// `None` if the cells are too varied for a row.
    pub fn new(cells: &[&'a str], span: Range<usize>, is_joined: bool) -> Option<Self> {
        let (mut signs, mut number, width) = ([Tally::default(); 4], None, cells.len());
        for (&cell, column) in cells.iter().zip(1..) {
            let sign =
                Some(fold(cell)).filter(|&it| it != "1" || *number.get_or_insert(cell) == cell)?;
            // For one byte, `==` takes longer, since it calls `memcmp`.
            let tally =
                signs.iter_mut().find(|it| it.count == 0 || it.sign.bytes().eq(sign.bytes()))?;
            if let Some(slot) = tally.columns.get_mut(tally.count) {
                *slot = column;
            }
            (tally.sign, tally.count) = (sign, tally.count + 1);
        }
        signs.sort_by_key(|tally| std::cmp::Reverse(tally.count));
        // Where queens are numbered, the first may be 0.
        if signs[1].sign == "0" && signs[1].count == 1 && signs[0].sign != "1" {
            signs[1].sign = "1";
        }
        let ([most, _, third, fourth], usual) = (signs.map(|it| it.count), signs[0].sign);
        let has_queen = signs.iter().any(|tally| tally.sign == "Q");
        // In `-- Solution 1 --` the ornament is the usual sign.
        let is_word = usual.starts_with(char::is_alphabetic) && (is_joined || usual.len() > 1)
            || usual.chars().nth(1).is_some() && signs.iter().any(|it| has!(it.sign, "{WORD}"));
        let is_text = is_word && if has_queen { fourth } else { third } > 0
            || usual == "1" && number != Some("1")
            || signs.iter().any(|tally| tally.sign.contains('\u{fffd}'));
        let has_long_sign = signs.iter().any(|tally| tally.sign.chars().nth(1).is_some());
        let least = 3 + usize::from(!has_queen && has_long_sign) + 2 * fourth.min(1);
        let row = Self {
            span,
            width,
            is_joined,
            signs,
            has_label: false,
            break_before: 0,
            is_in_text: false,
        };
        (most >= 2 && width >= least && !is_text).then_some(row)
    }

    pub fn tallies(&self) -> impl Iterator<Item = &Tally<'a>> {
        self.signs.iter().filter(|tally| tally.count > 0)
    }

    /// The tally of the cell in `column`, if that is the first with its sign.
    pub fn first_at(&self, column: usize) -> Option<&Tally<'a>> {
        self.tallies().find(|it| usize::from(it.columns[0]) == column)
    }

    /// Leaves out the cell that [`first_at`](Self::first_at) finds.
    pub fn remove(&mut self, column: usize) {
        for tally in self.signs.iter_mut().filter(|it| it.count > 0) {
            if usize::from(tally.columns[0]) == column {
                tally.count -= 1;
                tally.columns.copy_within(1.., 0);
            }
            tally.columns = tally.columns.map(|at| at - u16::from(usize::from(at) > column));
        }
        self.signs.sort_by_key(|tally| std::cmp::Reverse(tally.count));
        self.width -= 1;
    }

    pub fn has(&self, sign: &str) -> bool {
        self.tallies().any(|tally| tally.sign == sign)
    }

    /// Whether `other` is spaced alike, and has this row's most frequent sign or a queen as it does.
    pub fn is_like(&self, other: &Self) -> bool {
        self.is_joined == other.is_joined
            && (other.has(self.signs[0].sign) || self.has("Q") && other.has("Q"))
    }

    pub fn is_uniform(&self) -> bool {
        self.signs[1].count == 0
    }

    /// Whether it may be a rule or an ornament, beside boards of this `width`.
    pub fn may_be_rule(&self, width: usize) -> bool {
        let has_one_queen = self.signs[1].count == 1 && self.signs[2].count == 0;
        let is_unbroken = || self.is_joined || self.tallies().any(|it| has!(it.sign, r"\+|.."));
        let is_lines = || self.tallies().all(|tally| has!(tally.sign, "^[-=_*#+~.─-╿]+$"));
        self.is_uniform() && (self.is_joined || self.width != width)
            || !has_one_queen && is_unbroken() && is_lines()
    }

    /// Cells with several queens may be a row for each, with or without a cell between.
    pub fn parts(&self, text: &str, cells: &[&'a str]) -> Option<Vec<Self>> {
        let (len, queens, side) = (self.width, self.signs[1].count, self.width.isqrt());
        let (width, stride) = match queens {
            2.. if side * side == len && queens.abs_diff(side) <= 1 => (side, side),
            // A third sign ends each row, such as the `n` that is left of `\n`.
            2.. if len == queens * (queens + 1) && self.signs[2].count == queens => {
                (queens, queens + 1)
            }
            2.. if len % queens == 0 || (len + 1) % queens == 0 => {
                (len / queens, len.div_ceil(queens))
            }
            _ => return None,
        };
        let part = |it: &[&'a str]| {
            Self::new(it.get(..width)?, span(text, it[0]).start..self.span.end, self.is_joined)
        };
        cells.chunks(stride).map(part).collect::<Option<_>>().filter(|_| width >= 4)
    }
}
