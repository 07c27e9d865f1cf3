//! Tables of sizes and totals.

use super::sentence::{parse, size_range};
use crate::formats::read::{
    board::is_garbage,
    numbers::{HOLE, numbers, skeleton},
    statement::is_right,
    vocabulary::*,
};
use crate::words::parse_number;
use regex::{Match, Regex};

pub const MAX_COLUMNS: usize = 30;
/// What parts cells that may hold a space.
pub const WIDE_GAP: &str = "[\t,;|│]|  ";

/// The name of a column that holds what a program's own test expects.
const REFERENCE: &str = "expected|known|reference|oeis|期望|预期";

/// The whole numbers of a row, with `None` for any other number. -1 often stands for a timeout.
type Cells = Vec<Option<i128>>;

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub row: usize,
    /// `None` where the rows are for algorithms or threads, and a heading names the size.
    pub size: Option<usize>,
    pub total: i128,
}

/// What lines that begin alike hold.
pub struct Rows {
    pub entries: Vec<Entry>,
    /// They have a name of their own, so the header also holds for the lines below them.
    pub is_labelled: bool,
}

/// What a header says of the numbers in a row.
struct Columns {
    /// Those that may be the size.
    sizes: Vec<usize>,
    total: usize,
    /// The row has a cell of text too, such as the name of an algorithm.
    is_labelled: bool,
}

/// Where a table broke off, since times or notes may stand between its rows.
#[derive(Default)]
pub struct End<'a> {
    header: &'a str,
    /// Its last right row, which shows the columns.
    sample: &'a str,
    last_size: Option<usize>,
}

impl<'a> End<'a> {
    /// The [`entries`] of `rows`, which may go on with the next size of this table.
    pub fn read_on(&mut self, header: &'a str, rows: &[&'a str], needs_words: bool) -> Rows {
        let named = named_columns(header, rows[0]);
        let mut found = entries(named.as_ref(), rows, needs_words);
        let size = || numbers(rows[0]).next()?.value;
        let goes_on = |last: usize| {
            size() == Some(last as u64 + 1) && skeleton(rows[0]) == skeleton(self.sample)
        };
        if !found.is_empty() {
            self.header = header;
        } else if !needs_words && self.last_size.is_some_and(goes_on) {
            // Half of a table must be right.
            let all = [&vec![self.sample; rows.len()], rows].concat();
            let own = |it: Entry| Some(Entry { row: it.row.checked_sub(rows.len())?, ..it });
            let named = named_columns(self.header, self.sample);
            found = entries(named.as_ref(), &all, false).into_iter().filter_map(own).collect();
        }
        if let Some(right) = found.iter().rfind(|it| it.size.is_some_and(|n| is_right(n, it.total)))
        {
            self.sample = rows[right.row];
        }
        self.last_size = found.last().map_or(self.last_size, |it| it.size);
        Rows { entries: found, is_labelled: named.is_some_and(|it| it.is_labelled) }
    }
}

/// The entries of `rows`, which all begin alike: none unless they are a table. The columns are
/// those that the header names, or else, unless it `needs_words`, those in which most pairs are right.
fn entries(named: Option<&Columns>, rows: &[&str], needs_words: bool) -> Vec<Entry> {
    // The numbers of a label such as `n = 1 to 8:` are no cells.
    let list = match rows {
        [row] => size_range().find(row).map(|range| &row[range.end()..]),
        _ => None,
    };
    let rows = if list.is_some() { list.as_slice() } else { rows };
    let first = lowercase(rows[0]);
    // Sentences speak for themselves, unless they hold a list.
    let is_sentence = || parse(&first, 0..0, true).size.is_some() && has!(&first, r"({SUMS})\W*\d");
    let is_prose = has!(&first, "[a-z]{{4}}")
        && (rows.len() < 3 || has!(&first, "{SOLUTIONS}") || is_sentence())
        || has!(&first, "{WORD}") && has!(&first, "{POSITION}|{EXPECTED}");
    let is_prose = is_prose && !named.is_some_and(|it| it.is_labelled);
    if is_prose && numbers(&first).nth(3).is_none() || has!(&first, r"^[^0-9]*([a-z]\d|$)") {
        return Vec::new();
    }
    let width = numbers(rows[0]).take(MAX_COLUMNS).count();
    // A lone row of single digits is as likely a board that was cut short, with 4 and 2 by chance.
    let is_scrap = rows.len() == 1 && width > 2 && !has!(&first, r"\pL|\d\.?\d");
    if (needs_words || is_scrap) && named.is_none() {
        return Vec::new();
    }
    let plain = |line: &&str| {
        numbers(line)
            .take(MAX_COLUMNS)
            .map(|it| {
                let negative = || line[it.start..it.end].parse::<i64>().ok().filter(|&it| it < -1);
                let value = it.value.map(i128::from).or_else(|| negative().map(i128::from));
                value.filter(|_| !has_unit(line, it.end))
            })
            .collect()
    };
    let grouped = |number: &Regex| {
        let cells = |line: &&str| {
            let is_count =
                |it: &Match| !has_unit(line, it.end()) && !has!(&line[..it.start()], r"[\s,;=]-$");
            let value = |it| parse_number(Some(it).filter(is_count)?.as_str()).map(i128::from);
            number.find_iter(line).take(MAX_COLUMNS).map(value).collect()
        };
        rows.iter().map(cells).collect()
    };
    // Commas and spaces may part the columns, or the thousands.
    let marks = [regex!(r"\d([\d,.'_]*\d)?"), regex!(r"{GROUPED}|\d+(\.\d+)?")];
    let tables: [Vec<Cells>; 3] =
        [rows.iter().map(plain).collect(), grouped(marks[0]), grouped(marks[1])];
    if let Some(&Columns { total, .. }) = named.filter(|it| it.sizes.is_empty() && !is_prose) {
        let entry =
            |(row, it): (usize, &Cells)| Some(Entry { row, size: None, total: (*it.get(total)?)? });
        return tables[0].iter().enumerate().filter_map(entry).collect();
    }
    let (top, mut best) = (&tables[0][0], ((false, 0), Vec::new()));
    // Unless the header names it, a reading needs at least so many right entries.
    let mut consider = |is_named: bool, least: usize, entries: Vec<Entry>| {
        let right =
            entries.iter().filter(|entry| entry.size.is_some_and(|n| is_right(n, entry.total)));
        // One pair is weak evidence against a long list.
        let slips = usize::from(entries.len() == 1 && width > 5);
        let is_telling =
            right.clone().any(|it| it.size >= Some(4) && !is_list(&tables[0][it.row], slips));
        let right = right.count();
        if (is_named || is_telling && right >= least && !needs_words) && (is_named, right) > best.0
        {
            best = ((is_named, right), entries);
        }
    };
    // A table on one line: `{4: 2, 5: 10, 6: 4}`. Squares come in pairs too, but in any order.
    let pairs: Vec<_> = top.chunks(2).map_while(|pair| entry(0, pair[0], *pair.get(1)?)).collect();
    let is_clear = rows.len() == 1
        && has!(&first, r"\d\), ?\(\d|\d\W?: ?\d+, \W?\d+\W?:")
        && !is_other_label(&first)
        && pairs.is_sorted_by(|a, b| a.size < b.size);
    consider(false, if is_clear { pairs.len().div_ceil(2) } else { (width / 4).max(3) }, pairs);
    let columns = (0..width.min(3)).flat_map(|size| (0..width.min(8)).map(move |it| (size, it)));
    let columns = columns.filter(|&(size, total)| {
        named.is_some() || !is_measurement(rows[0], size) && !is_measurement(rows[0], total)
    });
    for (size, total) in columns.filter(|(size, total)| size != total && !is_prose && width < 16) {
        let entry = |(row, it): (usize, &Cells)| entry(row, *it.get(size)?, *it.get(total)?);
        // Among many numbers, one pair is right by chance.
        let needs = if total < size { 3 } else { 1 + usize::from(size > 0 && width > 4) };
        let least = rows.len().div_ceil(2).max(needs);
        for rows in tables.iter().map(|table| table.iter().enumerate()) {
            let is_named = named.is_some_and(|it| it.total == total && it.sizes.contains(&size));
            consider(is_named, least, rows.filter_map(entry).collect());
        }
    }
    // The totals of consecutive sizes, along a line or down the lines: `1 0 0 2 10 4 40 92`.
    let down = tables[0].iter().map(|cells| cells.first().copied().flatten());
    let (totals, step) = if width == 1 { (down.collect(), 1) } else { (top.clone(), 0) };
    for first in (1..=12).filter(|_| totals.len() >= 4 && totals.iter().any(|it| *it > Some(9))) {
        let all =
            (0..totals.len()).flat_map(|at| entry(at * step, Some(first + at as i128), totals[at]));
        consider(false, (3 * totals.len()).div_ceil(4), all.collect());
    }
    // A size and its total never have the same label.
    if width == 1 && !has!(&first, r"\pL") {
        // With no 0 to end them, one right pair may be a size and its total above other counts.
        let least = if totals.len() % 2 == 1 { 1 } else { 2 };
        for entries in queries(&totals) {
            consider(false, entries.len().div_ceil(2).max(least), entries);
        }
    }
    let mut found = best.1;
    found.extend(disagreements(&found, &tables[0]));
    found
}

/// Whether the words beside a row's number say that it is no size and no total, as in `Step 4: 2 conflicts`.
fn is_measurement(row: &str, column: usize) -> bool {
    numbers(row).nth(column).is_some_and(|number| {
        has!(&lowercase(&row[..number.start]), r"({STATISTICS}|{WORKERS})\w*[ :=#]*$|第 ?$")
            || has!(&lowercase(&row[number.end..]), r"^ ?({STATISTICS})\w*\W*$")
    })
}

/// A judge's program reads sizes until 0, or their count first. Typed ones stand each above its
/// total, and pasted ones above all.
fn queries(lines: &[Option<i128>]) -> Vec<Vec<Entry>> {
    let count = lines.len() / 2;
    let has = |at: usize, value: usize| lines.len() % 2 == 1 && lines[at] == Some(value as i128);
    // Small numbers may be a list of columns, one to a line.
    let is_counted = has(0, count) && lines.iter().any(|&it| it >= Some(10));
    // Whether it fits, the lines of the first size and the first total, and the step to the next.
    let layouts = [
        (lines.len() == 2 * count || has(2 * count, 0), 0, 1, 2),
        (has(count, 0), 0, count + 1, 1),
        (is_counted, 1, 2, 2),
        (is_counted, 1, count + 1, 1),
    ];
    let read = |(fits, size, total, step): (bool, usize, usize, usize)| {
        let pair = |at| entry(total + at, lines[size + at], lines[total + at]);
        fits.then(|| (0..count).map(|query| pair(query * step)).collect())?
    };
    layouts.into_iter().filter_map(read).collect()
}

/// Another column holds totals too if it mostly has the same numbers, as that of a second algorithm does.
fn disagreements(entries: &[Entry], rows: &[Cells]) -> Vec<Entry> {
    if entries.windows(2).any(|pair| pair[0].row == pair[1].row) {
        return Vec::new();
    }
    let differing = |column: usize| {
        // A separator of thousands shifts the cells behind it.
        let cell = move |it: &Entry| {
            Some(&rows[it.row])
                .filter(|row| row.len() == rows[0].len() && row.contains(&Some(it.total)))?[column]
        };
        let (same, other): (Vec<&Entry>, _) =
            entries.iter().partition(|it| cell(it) == Some(it.total));
        // Small numbers agree by chance.
        let is_total = same.len() >= other.len() && same.iter().any(|it| it.total >= 10);
        other
            .into_iter()
            .filter(move |_| is_total)
            .filter_map(move |it| Some(Entry { total: cell(it)?, ..*it }))
    };
    (0..rows[0].len()).flat_map(differing).collect()
}

/// Many numbers, one to a line, that are no table: a program prints them as it searches.
pub fn is_trace(rows: &[&str]) -> bool {
    let is_number = |row: &&str| parse_number(row.trim()).is_some();
    rows.len() > 4 && rows.iter().all(is_number) && entries(None, rows, false).is_empty()
}

fn entry(row: usize, size: Option<i128>, total: Option<i128>) -> Option<Entry> {
    Some(Entry { row, size: Some(as_size(size?)?), total: total? })
}

/// A number that no word calls a size may be one only in this range.
pub fn as_size(number: i128) -> Option<usize> {
    (1..=1000).contains(&number).then_some(number as usize)
}

/// A list of columns can hold a size and its total by chance, such as 4 and 2. So many `slips` may
/// be off the board.
fn is_list(cells: &Cells, slips: usize) -> bool {
    let values = cells.iter().map(|it| it.and_then(|it| it.try_into().ok()).unwrap_or(HOLE));
    let set: Vec<_> = values.filter(|&it| !is_garbage(it)).collect();
    set.len() >= 4
        && set.len() + 2 >= cells.len()
        && set.iter().filter(|&&it| it as usize > cells.len() + 1).count() <= slips
}

/// The cells of `line` that are not blank.
pub fn split<'a>(separator: &Regex, line: &'a str) -> Vec<&'a str> {
    separator.split(line).filter(|it| !it.trim().is_empty()).collect()
}

/// The columns that a header's `line` names, if it has a name for each number or each cell of `row`.
fn named_columns(line: &str, row: &str) -> Option<Columns> {
    let header = Some(lowercase(line)).filter(|it| !has!(it, "{NO_SOLUTION}"))?;
    let (width, wide) = (numbers(row).take(MAX_COLUMNS).count(), regex!("{WIDE_GAP}"));
    // The names are parted first, since `lowercase` closes the gaps beside a number.
    let titles: Vec<_> = split(wide, searched(line)).into_iter().map(lowercase).collect();
    // A number is no name, so `-- Solution 1 --` and `The 1st solution` head no table.
    let fits = |names: &[&str]| {
        names.len() == width && !names.iter().any(|it| has!(it, r"^ *\d+(st|nd|rd|th)? *$"))
    };
    let is_text = |cell: &str| !cell.contains(|sign: char| sign.is_ascii_digit());
    let (names, cells) = (Vec::from_iter(titles.iter().map(String::as_str)), split(wide, row));
    let is_aligned = names.len() == cells.len()
        && names.len() > 1 + usize::from(header.contains(','))
        && is_text(&header);
    let has_text = is_aligned && cells.iter().any(|it| is_text(it));
    let numeric = names.iter().zip(&cells).filter(|it| !is_text(it.1)).map(|it| *it.0).collect();
    let is_labelled = has_text && cells.iter().all(|it| is_text(it) || has!(it, r"^ *\d"));
    let choices = [if is_labelled { numeric } else { names }, split(regex!("[\t ]"), &header)];
    choices.iter().filter(|names| fits(names)).find_map(|names| {
        let own = (usize::from(!is_labelled)..width).filter(|&at| {
            !has!(names[at], r"{STATISTICS}|{EFFORT}|{OTHERS}|{REFERENCE}|{DISTINCT}|\b\d+\b")
        });
        let counts = own.filter(|&at| has!(names[at], "{SOLUTIONS}|{SUMS}"));
        let total = counts.min_by_key(|&at| !has!(names[at], "{SOLUTIONS}"))?;
        let is_other = |at: usize| {
            has!(names[at], r"{WORKERS}|{STATISTICS}|\bcol|列") && !has!(names[at], "size|\\bn\\b")
        };
        let sizes = (0..width).filter(|&at| at != total && !is_other(at));
        let sizes: Vec<_> =
            sizes.filter(|&at| at < total || has!(names[at], "{SIZE_WORDS}")).collect();
        // Algorithms are also compared by their successes, and by whether they found a solution.
        let is_clear = has!(names[total], "{SOLUTIONS}") && !has!(names[total], "{SINGULAR}")
            || has!(&header, "{REFERENCE}");
        (is_clear || !is_labelled && !sizes.is_empty()).then_some(Columns {
            sizes,
            total,
            is_labelled,
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_are_found_by_their_values_or_their_names() {
        for (header, text, expected) in [
            ("", "8 12 92 0.1\n9 46 350 0.2\n10 92 724 1", &[(8, 92), (9, 350), (10, 724)][..]),
            ("", "| 11 | 2,680 |\n| 12 | 14,200 |", &[(11, 2680), (12, 14_200)]),
            ("", "8,92\n9,352", &[(8, 92), (9, 352)]),
            ("", "4 6\n40 7\n92 8", &[(6, 4), (7, 40), (8, 92)]),
            ("n  time (ms)  solutions", "5 1 5\n6 2 2", &[(5, 5), (6, 2)]),
            ("", "[2, 10, 4, 41]", &[(4, 2), (5, 10), (6, 4), (7, 41)]),
            ("", "{4: 2, 5: 10, 6: 4}", &[(4, 2), (5, 10), (6, 4)]),
            ("Method | N | Solutions", "Backtracking | 8 | 90", &[(8, 90)]),
            ("threads,n,solutions", "4,8,2", &[(8, 2)]),
            ("Threads  Solutions  Time", "1  92  0.3\n2  90  0.2", &[(0, 92), (0, 90)]),
            ("", "n=8 12ms\nn=8 92\nn=9 352", &[(8, 92), (9, 352)]),
            ("Method | N | Success count", "Annealing | 8 | 90", &[]),
            ("", "8 92 90 12\n9 352 352 46", &[(8, 92), (9, 352), (8, 90)]),
            ("", "8 92\n9 352\n11 2,680", &[(8, 92), (9, 352), (11, 2680)]),
            ("", "4 2 2\n5 10 7", &[(4, 2), (5, 10)]),
            ("Method  Solutions", "Bitmask  90", &[(0, 90)]),
            ("-- Solution 1 --", "3 0 1 2", &[]),
            ("n ms", "8 12\n9 40", &[]),
            ("", "0 4 7 5 2 6 1", &[]),
            ("", "0 : [0, 5, 10, 15]", &[]),
        ] {
            let rows: Vec<_> = text.lines().collect();
            let found = End::default().read_on(header, &rows, false).entries;
            let pairs: Vec<_> =
                found.iter().map(|entry| (entry.size.unwrap_or(0), entry.total)).collect();
            assert_eq!(pairs, expected, "{text}");
        }
    }
}
