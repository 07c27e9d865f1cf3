//! Cutting a line into cells, and those into the rows of a grid.

use super::*;
use std::cell::LazyCell;

/// No row is wider.
pub const MAX_CELLS: usize = 20_000;
const BARS: [char; 5] = ['|', '│', '║', '┃', '¦'];

/// A sign, how often a row has it, and the first two columns that do, from 1.
#[derive(Clone, Copy, Default)]
pub struct Tally<'a> {
    pub sign: &'a str,
    pub count: usize,
    pub columns: [u32; 2],
}

#[derive(Clone)]
pub struct Row<'a> {
    pub span: Range<usize>,
    pub width: usize,
    /// Its cells are single characters with nothing between them.
    pub is_joined: bool,
    /// The most frequent first. Unused ones have a count of 0.
    pub signs: [Tally<'a>; 4],
    /// How much parts it from the row before: line ends, brackets and words.
    pub break_before: usize,
}

/// Makes all queens `Q`, and all numbers `0` or `1`, since some programs number their queens.
pub fn fold(cell: &str) -> &str {
    match cell.as_bytes() {
        [b'Q' | b'q'] => "Q",
        [b'2'..=b'9'] | [b'1'..=b'9', b'0'..=b'9'] => "1",
        [_] | [] => cell,
        [b'0'..=b'9', ..] => cell.parse::<f64>().map_or(cell, |n| if n == 0.0 { "0" } else { "1" }),
        _ if has!(cell, "^((?i)queen|[^a-zA-Z]*[{QUEENS}]+[^a-zA-Z]*)$") => "Q",
        _ => cell,
    }
}

impl<'a> Row<'a> {
    /// `None` if the cells are too varied for a row.
    fn new(cells: &[&'a str], span: Range<usize>, is_joined: bool) -> Option<Self> {
        let (mut signs, mut number, width) = ([Tally::default(); 4], None, cells.len());
        for (&cell, column) in cells.iter().zip(1..) {
            let sign =
                Some(fold(cell)).filter(|&it| it != "1" || *number.get_or_insert(cell) == cell)?;
            let tally = signs.iter_mut().find(|tally| tally.count == 0 || tally.sign == sign)?;
            tally.columns.iter_mut().skip(tally.count).for_each(|slot| *slot = column);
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
        let row = Self { span, width, is_joined, signs, break_before: 0 };
        (most >= 2 && width >= least && !is_text).then_some(row)
    }

    pub fn tallies(&self) -> impl Iterator<Item = &Tally<'a>> {
        self.signs.iter().filter(|tally| tally.count > 0)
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
    fn parts(&self, text: &str, cells: &[&'a str]) -> Option<Vec<Self>> {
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

/// Takes a row, and the parts that it may consist of.
type Found<'a, 'b> = &'b mut dyn FnMut(Row<'a>, &[Row<'a>]) -> Scanned;
/// Words and their characters, kept to save allocations.
type Buffers<'a> = [Vec<&'a str>; 2];

/// Finds the runs of cells with the same kind of separator in `line`, a slice of `text`.
pub fn cut_line<'a>(
    text: &str,
    line: &'a str,
    buffers: &mut Buffers<'a>,
    found: Found<'a, '_>,
) -> Scanned {
    let mut finish = |all: &[&'a str], is_joined| {
        let ([first, _, .., last], cells) = (all, trim(all, is_joined)) else { return Ok(()) };
        let row = Row::new(cells, span(text, first).start..span(text, last).end, is_joined);
        row.map_or(Ok(()), |row| found(row.clone(), &row.parts(text, cells).unwrap_or_default()))
    };
    if let Some(cells) = between_bars(line) {
        return finish(&cells, false);
    }
    let ([cells, signs], mut level, mut end) = (buffers, None, 0);
    let square = separator_as_square(line);
    let level_of = |sign| if Some(sign) == square { 0 } else { separator_level(sign) };
    // Found once, since it may take the whole line.
    let spaced = LazyCell::new(|| line.split(' ').take(8).collect::<Vec<_>>());
    cells.clear();
    for word in line.split(|sign| level_of(sign) > 0).filter(|word| !word.is_empty()) {
        let gap = line[end..span(line, word).start].chars().map(level_of).max();
        let is_decimal = || {
            word.contains(['.', '+', '%'])
                && word.trim_end_matches(['m', 's', '%']).parse::<f64>().is_ok()
        };

        let is_long = word.chars().nth(3).is_some();
        let may_be_row = (is_long || word == line.trim()) && !is_decimal();
        signs.clear();
        signs.extend(word.matches(|_| true).take(MAX_CELLS * usize::from(may_be_row)));
        // Beside the word `Queen`, `-----` is one square.
        let is_square =
            || line.len() < 400 && line.contains("Queen") && line.matches(word).count() > 2;
        let is_row = may_be_row
            && Row::new(signs, 0..0, true).is_some_and(|row| !(row.is_uniform() && is_square()));
        if is_row || cells.len() >= 2 && gap != level || cells.len() >= MAX_CELLS {
            finish(cells, false)?;
            // The second of two words may begin the row, as after `Row 1:`.
            cells.drain(..cells.len() - usize::from(cells.len() == 2 && !is_row));
        }
        (level, end) = (gap, span(line, word).end);
        if is_row {
            finish(signs, true)?
        } else if let Some((left, right)) = queen_and_square(word, |it| spaced.contains(&it)) {
            cells.extend([left, right]);
            level = Some(level_of(' '));
        } else {
            cells.push(word)
        }
    }
    finish(cells, false)
}

/// In `_ Q_ _`, the queen is printed without the space that the squares have.
fn queen_and_square<'a>(
    word: &'a str,
    is_square: impl Fn(&'a str) -> bool,
) -> Option<(&'a str, &'a str)> {
    let square = word.strip_prefix('Q').or(word.strip_suffix('Q')).filter(|it| it.len() == 1)?;
    is_square(square).then(|| word.split_at(1))
}

/// Without the words, labels and walls at the ends.
fn trim<'a, 'b>(mut cells: &'b [&'a str], is_joined: bool) -> &'b [&'a str] {
    let has_queen = |cells: &[&str]| cells.iter().any(|cell| fold(cell) == "Q");
    // Among numbers, a label cannot be told from a cell.
    let is_spare = |cell: &str, rest: &[&str]| {
        let is_drawn = || {
            let has_sign = || rest.iter().any(|it| !has!(it, r"^[\pL\pN]"));
            has_queen(rest)
                || if has!(cell, r"^\d") {
                    !rest.contains(&"1") && rest.iter().any(|it| !has!(it, r"^\pN"))
                } else {
                    has_sign()
                }
        };
        let is_varied = || rest.iter().any(|it| *it != cell && *it != rest[1]);
        let is_label = || is_drawn() && is_varied() && !has!(cell, "^[m-zM-Z]");
        let is_foreign =
            cell.starts_with(char::is_alphanumeric) && !rest[..rest.len() - 1].contains(&cell);
        let is_cell = || fold(cell) == "Q" || has!(cell, "(?i)^(true|empty|{UNSET})$");
        !is_joined && is_foreign && !is_cell() && (has!(cell, r"^\pL.") || is_label())
    };
    for _ in 0..16 {
        let [first, inner @ .., last] = cells else { break };
        let are_walls = first == last && inner.len() >= 4 && !inner.contains(first);
        cells = match cells.len() {
            4.. if is_spare(first, &cells[1..]) => &cells[1..],
            4.. if !inner.contains(last) && is_spare(last, &cells[..=inner.len()]) => {
                &cells[..=inner.len()]
            }
            _ if are_walls && inner.iter().any(|it| *it != inner[0]) => inner,
            _ => break,
        };
    }
    cells
}

/// A separator is a square where it has nothing to separate, as in `= = Q =`.
fn separator_as_square(line: &str) -> Option<char> {
    let mut signs =
        line.chars().filter(|&sign| sign == '/' || !matches!(separator_level(sign), 1..=3));
    let mut last = None;
    signs.find(|&sign| last.replace(sign) == Some(sign) && separator_level(sign) > 0)
}

/// 0 for a character that can be part of a cell.
fn separator_level(sign: char) -> u8 {
    match sign {
        ',' | ';' | '/' | '|' | '│' | '║' | '┃' | '¦' => 2,
        '[' | ']' | '(' | ')' | '{' | '}' => 3,
        ':' | '=' => 4,
        _ => u8::from(sign.is_whitespace() || sign == '"' || sign == '\''),
    }
}

/// The cells of a line such as `|   | Q |###|` or `[ ][Q][ ]`, in which a cell may be blank or wide.
fn between_bars(line: &str) -> Option<Vec<&str>> {
    let cells: Vec<_> = if has!(line, r"\[ +\]") {
        line.split('[').skip(1).take(MAX_CELLS).map(|cell| cell.trim_matches([']', ' '])).collect()
    } else {
        let (before, rest) = line.split_once(BARS)?;
        let (inner, after) = rest.rsplit_once(BARS)?;
        // A row may have a bar at one end only, and a cell at the other.
        let is_cell =
            |part: &str| has!(part, r"\d\.\d") || inner.split(BARS).any(|it| it.trim() == part);
        let is_label = |part: &str| {
            part.trim().is_empty() || has!(part, r"[\pL\pN--[{QUEENS}]]") && !is_cell(part.trim())
        };
        // `||||` is an empty row of a spreadsheet.
        let is_framed = is_label(before) && is_label(after) && !inner.trim_matches(BARS).is_empty();
        is_framed.then(|| inner.split(BARS).take(MAX_CELLS).map(str::trim).collect())?
    };
    let are_cells = cells.iter().all(|cell| cell.chars().count() <= 3 && !cell.contains(' '));
    let are_plain = cells.iter().all(|cell| cell.chars().count() == 1);
    (cells.len() >= 3 && are_cells && !are_plain).then_some(cells)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_line_is_cut_into_rows_of_limited_width() {
        let (line, mut widest) = ("Q_ _ ".repeat(MAX_CELLS), 0);
        let mut found = |row: Row, _: &[Row]| {
            widest = widest.max(row.width);
            Ok(())
        };
        cut_line(&line, &line, &mut Buffers::default(), &mut found).expect("no limit is passed");
        assert!(widest.abs_diff(MAX_CELLS) <= 1, "{widest}");
    }
}
