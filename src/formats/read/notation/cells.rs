//! Cutting a line into cells, and those into the rows of a grid.

use super::{bars::Walls, labels::Labels, row::*, *};
use std::{cell::LazyCell, collections::HashMap};

/// The dashes between the corners of a frame.
const FRAME: &str = "[ +|─-╿]*([-_=]{4,}[ +|]+){3,}[-_=]{4,}[ +|]*| *([─-╿]+|[+]-{4,}[+]) *";
/// Words between ornaments: `* * * Next step * * *`, `^^WAY 2^^`, `. . 第2种 . .`. Without a number,
/// they may be queens between squares, so they need more.
const BANNER: &str = " *([-#*=~+] +){3,}[a-zA-Z]{3,} +[a-zA-Z]{2,}.*( +[-#*=~+]){3,} *|\
    [ ]*([[:punct:]] *){2,}([a-pr-zA-PR-Z][a-zA-Z]+|[\\p{Han}--[皇后]]+)[-_:# .]*\\d+ ?\\p{Han}* *([[:punct:]] *){2,}";

/// A list of boards has as many different lines as columns, or twice that if it is chequered.
const MAX_KNOWN_LINES: usize = 1_000;

/// Takes a row, and the parts that it may consist of.
type Found<'a, 'b> = &'b mut dyn FnMut(Row<'a>, &[Row<'a>]) -> Scanned;

/// Words and their characters, kept to save allocations.
type Buffers<'a> = [Vec<&'a str>; 2];

/// Cuts the lines of one text.
pub struct Cutter<'a> {
    labels: Labels<'a>,
    walls: Walls,
    buffers: Buffers<'a>,
    /// The lines that are one row, since most come again. Spans count from the start of the line.
    known: HashMap<&'a str, Row<'a>>,
}

impl<'a> Cutter<'a> {
    pub fn new(text: &'a str) -> Self {
        let (labels, walls) = (Labels::new(text), Walls::new(text));
        Self { labels, walls, buffers: Buffers::default(), known: HashMap::new() }
    }

    /// Finds the rows in `line`, a slice of the text.
    pub fn cut(&mut self, line: &'a str, found: Found<'a, '_>) -> Scanned {
        let start = span(self.labels.text, line).start;
        if let Some(row) = self.known.get(line) {
            let span = start + row.span.start..start + row.span.end;
            return found(Row { span, ..row.clone() }, &[]);
        }
        if self.known.len() == MAX_KNOWN_LINES {
            return cut_line(&self.labels, &self.walls, line, &mut self.buffers, found);
        }
        let (mut only, mut rows) = (None, 0);
        cut_line(&self.labels, &self.walls, line, &mut self.buffers, &mut |row, parts| {
            let span = row.span.start - start..row.span.end - start;
            rows += 1;
            only = (rows == 1 && parts.is_empty()).then(|| Row { span, ..row.clone() });
            found(row, parts)
        })?;
        self.known.extend(only.map(|row| (line, row)));
        Ok(())
    }
}

/// Finds the runs of cells with the same kind of separator.
fn cut_line<'a>(
    labels: &Labels<'a>,
    walls: &Walls,
    line: &'a str,
    buffers: &mut Buffers<'a>,
    found: Found<'a, '_>,
) -> Scanned {
    let text = labels.text;
    let mut finish = |all: &[&'a str], is_joined| {
        let ([first, _, .., last], cells) = (all, labels.trim(all, is_joined)) else {
            return Ok(());
        };
        let row = Row::new(cells, span(text, first).start..span(text, last).end, is_joined);
        let row = row.map(|row| Row { has_label: cells.as_ptr() != all.as_ptr(), ..row });
        row.map_or(Ok(()), |row| found(row.clone(), &row.parts(text, cells).unwrap_or_default()))
    };
    if has!(line, "^({FRAME}|{BANNER})$") {
        return Ok(());
    }
    if let Some(cells) = walls.cells(line) {
        return finish(&cells, false);
    }
    let ([cells, signs], mut level, mut end) = (buffers, 0, 0);
    let level_of = levels_in(line);
    // Found once, since it may take the whole line.
    let spaced = LazyCell::new(|| line.split(' ').take(8).collect::<Vec<_>>());
    cells.clear();
    for word in line.split(|sign| level_of(sign) > 0).filter(|word| !word.is_empty()) {
        let gap = line[end..span(line, word).start].chars().map(level_of).fold(0, u8::max);
        // Most words of a grid are one sign.
        let is_row = word.len() > 2 && is_joined_row(line, word, signs);
        let ends_grid = word.len() > 2 && ends_grid(text, cells, word);
        if is_row || ends_grid || cells.len() >= 2 && gap != level || cells.len() >= MAX_CELLS {
            finish(cells, false)?;
            // The last word may begin the row: the second of two, or the one behind `Board 1: 0:`.
            let is_first = cells.len() == 2 || cells.len() == 3 && level == separator_level(':');
            cells.drain(..cells.len() - usize::from(is_first && !is_row));
        }
        (level, end) = (gap, span(line, word).end);
        if is_row {
            finish(signs, true)?
        } else if let Some((left, right)) = queen_and_square(word, |it| spaced.contains(&it)) {
            cells.extend([left, right]);
            level = level_of(' ');
        } else {
            cells.push(word)
        }
    }
    finish(cells, false)
}

/// Whether `cells` are a whole grid on one line, from which the caption `word` runs on.
fn ends_grid(text: &str, cells: &[&str], word: &str) -> bool {
    cells.len() >= 16
        && cells.len().isqrt().pow(2) == cells.len()
        && has!(word, r"^(\pL\p{{Ll}}{{2}}|\p{{Han}}.)")
        && Row::new(cells, 0..0, false)
            .is_some_and(|row| !row.has(fold(word)) && row.parts(text, cells).is_some())
}

/// Whether `word` is a row with nothing between its cells, which are then in `signs`.
fn is_joined_row<'a>(line: &str, word: &'a str, signs: &mut Vec<&'a str>) -> bool {
    let is_decimal = word.contains(['.', '+', '%'])
        && word.trim_end_matches(['m', 's', '%']).parse::<f64>().is_ok();
    if is_decimal || is_caption(line, word) || word.chars().nth(3).is_none() && word != line.trim()
    {
        return false;
    }
    signs.clear();
    signs.extend(word.matches(|_| true).take(MAX_CELLS));
    // Beside the word `Queen`, `-----` is one square.
    let is_square = || line.len() < 400 && line.contains("Queen") && line.matches(word).count() > 2;
    Row::new(signs, 0..0, true).is_some_and(|row| !(row.is_uniform() && is_square()))
}

/// Words with so few different signs that they look like a row: `皇后位置`, `Queue`, `1000th`, `1001 steps`, `Done...`, `for n=4...`.
fn is_caption(line: &str, word: &str) -> bool {
    let from_word = || searched(&line[span(line, word).start..]);
    word.contains("皇后")
        || word.contains("ueue")
        || word.starts_with(char::is_numeric)
            && has!(from_word(), r"^\d+(({UNITS})(\s|$)| [a-z]*({STATISTICS})s?\W*$)")
        || word.ends_with("...")
            && (has!(
                word,
                r"^([A-PR-Z][a-z]+|[a-z]*[aeiu][a-z]{{2,}}|[\p{{Han}}--[皇后]]{{2,}})\.+$"
            ) || has!(tail(&line[..span(line, word).end], 40), r"(?i)({SIZE_LABELS})\d+\.+$"))
}

/// In `_ Q_ _`, the queen is printed without the space that the squares have.
fn queen_and_square<'a>(
    word: &'a str,
    is_square: impl Fn(&'a str) -> bool,
) -> Option<(&'a str, &'a str)> {
    let square = word.strip_prefix('Q').or(word.strip_suffix('Q')).filter(|it| it.len() == 1)?;
    is_square(square).then(|| word.split_at(1))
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
        Cutter::new(&line).cut(&line, &mut found).expect("no limit is passed");
        assert!(widest.abs_diff(MAX_CELLS) <= 1, "{widest}");
    }

    #[test]
    fn a_line_that_comes_again_has_all_its_rows_at_their_new_places() {
        let text = "  .Q..\n.Q.. Q...\n  .Q..\n.Q.. Q...";
        let (mut cutter, mut spans) = (Cutter::new(text), Vec::new());
        for line in text.lines() {
            let mut found = |row: Row, _: &[Row]| {
                spans.push(row.span);
                Ok(())
            };
            cutter.cut(line, &mut found).expect("no limit is passed");
        }
        assert_eq!(spans, [2..6, 7..11, 12..16, 19..23, 24..28, 29..33]);
    }
}
