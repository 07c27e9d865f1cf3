//! Lines that hold several rows of grids: those of boards side by side, or all of one board's.

use super::cells;
use std::{collections::HashSet, iter::once};

/// The text of one row, or of a whole line, and its line's number.
pub type Row<'a> = (&'a str, u32);

/// The boards on the line `first` and a few of the `rest`, if that line holds several rows.
pub fn boards<'a>(
    first: Row<'a>,
    rest: &(impl Iterator<Item = Row<'a>> + Clone),
) -> Option<Vec<Vec<Row<'a>>>> {
    // A line with fewer than two queens is not worth cutting.
    first.0.matches(cells::may_be_queen).nth(1)?;
    let (count, width) = measure(first.0)?;
    let is_spacing = |(text, line): &Row| (line - first.1) % 2 == 1 && text.trim().is_empty();
    let is_double_spaced = rest.clone().next().as_ref().is_some_and(is_spacing);
    let across: Vec<Vec<Row>> = once(first)
        .chain(rest.clone().filter(|line| !(is_double_spaced && is_spacing(line))))
        .take(width)
        .map(|(text, line)| cut(text).map(|row| (row, line)).collect::<Vec<_>>())
        .take_while(|rows| rows.len() == count && rows.iter().any(|row| width_of(row.0).is_some()))
        .collect();
    let down: Vec<Vec<Row>> =
        (0..count).map(|board| across.iter().map(|rows| rows[board]).collect()).collect();
    // As many rows to a line as a board has can be read either way. A solution repeats no row.
    let is_one_to_a_line =
        count == width && (across.len() < width || varied(&across) >= varied(&down));
    Some(if is_one_to_a_line { across } else { down })
}

/// How many rows `line` holds, and their width.
fn measure(line: &str) -> Option<(usize, usize)> {
    let length = cut(line).next()?.chars().count();
    let (mut count, mut widths) = (0, Vec::new());
    for row in cut(line) {
        (length >= 4 && row.chars().count() == length).then_some(())?;
        widths.extend(width_of(row));
        count += 1;
    }
    (count >= 2 && 2 * widths.len() > count).then(|| (count, widths[0]))
}

fn width_of(row: &str) -> Option<usize> {
    let mut cells = Vec::new();
    cells::split(row, &mut cells);
    cells::row_with_sole_queen(&cells).map(|(kind, _)| kind.width)
}

/// The parts of `line` between its widest gaps.
fn cut(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || c == '|';
    let room = |gap: &str| gap.len() + 7 * gap.matches('\t').count();
    let line = line.trim_matches(is_gap);
    let widest = line.split(|c| !is_gap(c)).max_by_key(|gap| room(gap));
    line.split(widest.filter(|gap| !gap.is_empty()).unwrap_or("\n"))
}

/// How many of `boards` have rows that all differ.
fn varied(boards: &[Vec<Row>]) -> usize {
    let distinct = |rows: &[Row]| rows.iter().map(|row| row.0).collect::<HashSet<_>>().len();
    boards.iter().filter(|rows| distinct(rows) == rows.len()).count()
}
