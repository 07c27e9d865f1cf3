//! Cutting a row of a grid into its cells, and telling a queen from an empty square.

use super::tokens::{is_digits, is_soft_separator};

/// More than any grid that fits the limit on input.
const MAX_CELLS: usize = 20_000;
/// Signs that mean a queen wherever they stand.
const SURE_QUEENS: [&str; 5] = ["Q", "q", "♛", "♕", "👑"];
/// What is assumed in a file where no row has exactly one queen to learn from.
const USUAL_QUEENS: [&str; 4] = ["*", "1", "X", "x"];
const USUAL_EMPTIES: [&str; 10] = [".", "-", "_", "·", "0", "", "□", "■", "○", "o"];

/// How many cells at the start and at the end of each row are labels.
pub type Margins = (usize, usize);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RowKind<'a> {
    pub width: usize,
    pub queen: &'a str,
    pub margins: Margins,
}

pub fn split<'a>(text: &'a str, cells: &mut Vec<&'a str>) {
    cells.clear();
    // An empty row of a table, as a spreadsheet saves it.
    if text.bytes().all(|byte| byte == b'|') {
        return;
    }
    let text = match text.split_once(':') {
        Some((_, row)) if !row.contains(':') => row,
        _ => text,
    };
    let clean =
        |cell: &'a str| cell.trim_matches(|c: char| is_soft_separator(c) || c == '\u{fe0f}');
    let frames = text.matches(is_frame).count();
    if frames >= 4 || frames == 3 && !text.trim_start().starts_with(is_frame) {
        let boxed = text.contains('[');
        let between = text.split(is_frame).map(clean).enumerate();
        let inside = between.filter(|&(index, cell)| match boxed {
            true => index % 2 == 1 || !cell.is_empty(),
            false => index % frames != 0 || !cell.is_empty(),
        });
        cells.extend(inside.map(|(_, cell)| cell).take(MAX_CELLS));
        if !boxed || cells.len() > 2 {
            return;
        }
        cells.clear();
    }
    let words = text.split(|c| is_soft_separator(c) || is_frame(c)).map(clean);
    cells.extend(words.filter(|word| !word.is_empty()).take(MAX_CELLS));
    let fields = || text.split([',', ';', '\t']).map(clean);
    let is_row = |word: &&str| word.chars().nth(3).is_some() && !is_label(word);
    match cells[..] {
        // A spreadsheet leaves empty squares blank.
        [only] if only.chars().count() <= 2 && fields().nth(3).is_some() => {
            cells.clear();
            cells.extend(fields().take(MAX_CELLS));
        }
        [row] => split_characters(row, cells),
        [label, row] | [row, label] if is_label(label) && is_row(&row) => {
            split_characters(row, cells)
        }
        [left, row, right] if is_label(left) && left == right && is_row(&row) => {
            split_characters(row, cells)
        }
        _ => {}
    }
}

fn is_frame(character: char) -> bool {
    matches!(character, '|' | '│' | '║' | '┃' | '[' | ']' | '{' | '}' | '(' | ')')
}

fn split_characters<'a>(row: &'a str, cells: &mut Vec<&'a str>) {
    cells.clear();
    cells.extend(row.matches(|c| c != '\u{fe0f}').take(MAX_CELLS));
}

pub fn may_be_queen(character: char) -> bool {
    let is_it = |sign: &str| sign.chars().eq([character]);
    SURE_QUEENS.into_iter().any(is_it) || USUAL_QUEENS.into_iter().any(is_it)
}

pub fn is_label(cell: &str) -> bool {
    let number = cell.trim_end_matches('.');
    number.len() <= 3 && is_digits(number)
        || cell.len() == 1 && cell.starts_with(|c: char| c.is_ascii_alphabetic())
}

/// `cells` without its labels, if it has labels there.
pub fn within<'c, 'a>(cells: &'c [&'a str], (before, after): Margins) -> Option<&'c [&'a str]> {
    let end = cells.len().checked_sub(after).filter(|&end| end > before)?;
    cells[..before]
        .iter()
        .chain(&cells[end..])
        .all(|cell| is_label(cell))
        .then(|| &cells[before..end])
}

/// The kind of a row that may have labels, and its signs for empty squares.
pub fn row_with_sole_queen<'a>(cells: &[&'a str]) -> Option<(RowKind<'a>, [&'a str; 2])> {
    [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().find_map(|margins| {
        let row = within(cells, margins)?;
        let (queen, empties) = sole_queen(row)?;
        Some((RowKind { width: row.len(), queen, margins }, empties))
    })
}

/// The queen and the empty squares' signs, if the row shows one queen beyond doubt.
fn sole_queen<'a>(cells: &[&'a str]) -> Option<(&'a str, [&'a str; 2])> {
    let mut kinds: [(&str, usize); 3] = [("", 0); 3];
    for &cell in cells {
        let kind = kinds.iter_mut().find(|kind| kind.1 == 0 || kind.0 == cell)?;
        *kind = (cell, kind.1 + 1);
    }
    kinds.sort_by_key(|&(cell, count)| (count != 1, !SURE_QUEENS.contains(&cell), count == 0));
    let [(queen, 1), (first, _), (second, others)] = kinds else { return None };
    let is_number = |cell: &str| cell.starts_with(|c: char| c.is_ascii_digit());
    // Two signs for empty squares make a chequered board, and neither is then a label.
    let chequered = SURE_QUEENS.contains(&queen)
        && !is_number(first)
        && !is_number(second)
        && (!is_label(cells[0]) || cells[0] == queen || cells[1..].contains(&cells[0]));
    let numbers_fit = match is_number(queen) {
        true => {
            queen.starts_with('1') && (first.starts_with('0') || queen != cells[0] && first == ".")
        }
        false => !is_number(first) || first == "0",
    };
    let plausible =
        cells.len() >= 4 && !queen.is_empty() && numbers_fit && (others == 0 || chequered);
    plausible.then_some((queen, [first, if others == 0 { first } else { second }]))
}

#[derive(Clone, Debug)]
pub struct Signs<'a> {
    pub queens: Vec<&'a str>,
    pub empties: Vec<&'a str>,
}

impl Signs<'_> {
    /// The customary signs; with `digits`, 0 and 1 among them.
    pub fn usual(digits: bool) -> Self {
        let wanted = |sign: &&str| digits || !matches!(*sign, "0" | "1");
        Self {
            queens: SURE_QUEENS.into_iter().chain(USUAL_QUEENS).filter(wanted).collect(),
            empties: USUAL_EMPTIES.into_iter().filter(wanted).collect(),
        }
    }

    pub fn is_queen(&self, cell: &str) -> bool {
        self.queens.iter().any(|sign| sign.eq_ignore_ascii_case(cell))
    }

    pub fn is_known(&self, cell: &str) -> bool {
        self.empties.iter().any(|sign| sign.eq_ignore_ascii_case(cell)) || self.is_queen(cell)
    }
}
