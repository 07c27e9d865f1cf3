//! Rows whose cells stand between bars or in brackets, so that a cell may be blank or wide.

use super::{row::*, *};
use std::collections::BTreeSet;

const BARS: [char; 5] = ['|', '│', '║', '┃', '¦'];
/// A sign that is no label, and ends none.
const QUEEN: &str = r"[^\w\s|│║┃¦:.,)\]>#+/=-]|[QqXx后]";

/// The rows that have no wall on their left or right, by their number of bars. A blank square there
/// leaves no trace, so only the row with a queen outside its bars shows it.
pub struct Walls {
    open: [BTreeSet<usize>; 2],
}

impl Walls {
    pub fn new(text: &str) -> Self {
        const BLANKS: &str = r"(?: *[|│║┃¦]){3,} *";
        let sides = [
            regex!(r"(?m)^([^\n|│║┃¦]* )?({QUEEN}){BLANKS}$"),
            regex!("(?m)^{BLANKS}({QUEEN}) *$"),
        ];
        let mut open: [BTreeSet<_>; 2] = sides.map(|side| {
            let rows = side.find_iter(if side.is_match(head(text)) { text } else { "" });
            rows.map(|row| row.as_str().matches(BARS).count()).collect()
        });
        // A wrong board may have no queen at its other side. Then its rows are one more than its bars.
        let one_sided: Vec<_> = open[0].symmetric_difference(&open[1]).copied().take(10).collect();
        for bars in one_sided {
            let is_row = |it: &&str| it.matches(BARS).count() == bars && has!(it, "^[^-=_─]*$");
            let rows = text.lines().filter(is_row).count();
            if rows.is_multiple_of(bars + 1) && !rows.is_multiple_of(bars) {
                open.iter_mut().for_each(|side| _ = side.insert(bars));
            }
        }
        Self { open }
    }

    /// The cells of a line such as `|   | Q |###|`, ` Q |   |   |`, `[ ][Q][ ]` or `[]Q[]`.
    pub fn cells<'a>(&self, line: &'a str) -> Option<Vec<&'a str>> {
        const FILLED: &str = r"\[[^\d\[\]]\]";
        // Apart and with no queen beside them, empty brackets are empty lists.
        let has_blanks = has!(line, r"\[ +\]|\]\[\]|\[\]\[|\[\][\s,]+{FILLED}|{FILLED}[\s,]+\[\]");
        let cells = if has_blanks {
            let cells = regex!(r"\[[^\[\]]*\]|[Q♛♕]|q\d\d?").find_iter(line);
            cells.take(MAX_CELLS).map(|it| it.as_str()).collect()
        } else {
            self.between_bars(line)?
        };
        // Beside blank squares, a shaded one may have any width.
        let is_shaded = |cell| has!(cell, "^[{SHADES}]+([{QUEENS}][{SHADES}]+)?$");
        let signs = || cells.iter().map(|cell| unbracketed(cell));
        let has_blank = signs().any(str::is_empty);
        let is_short = |cell: &str| cell.chars().count() <= 3 && !cell.contains(' ');
        let are_cells = signs().all(|cell| is_short(cell) || has_blank && is_shaded(cell));
        let are_plain = signs().all(|cell| cell.chars().count() == 1);
        (cells.len() >= 3 && are_cells && !are_plain).then_some(cells)
    }

    fn between_bars<'a>(&self, line: &'a str) -> Option<Vec<&'a str>> {
        let (before, rest) = line.split_once(BARS)?;
        let (inner, after) = rest.rsplit_once(BARS)?;
        let bars = line.matches(BARS).count();
        // A caption may stand before the first square.
        let [word, blank] =
            [before.split_whitespace().last().unwrap_or(""), &before[before.len()..]];
        let first = if has!(word, "^({QUEEN})$") { word } else { blank };
        let first = Some(first).filter(|_| self.open[0].contains(&bars));
        let last = Some(after.trim()).filter(|it| has!(it, "^({QUEEN})?$"));
        let last = last.filter(|_| self.open[1].contains(&bars));
        // A row may have a bar at one end only, and a cell at the other.
        let is_cell =
            |part: &str| has!(part, r"\d\.\d") || inner.split(BARS).any(|it| it.trim() == part);
        let is_label = |part: &str| {
            part.trim().is_empty() || has!(part, r"[\pL\pN--[{QUEENS}]]") && !is_cell(part.trim())
        };
        // `||||` is an empty row of a spreadsheet.
        let is_framed = (first.is_some() || is_label(word))
            && (last.is_some() || is_label(after))
            && !inner.trim_matches(BARS).is_empty();
        let inner = inner.split(BARS).take(MAX_CELLS).map(str::trim);
        is_framed.then(|| first.into_iter().chain(inner).chain(last).collect())
    }
}
