//! Numbers that measure a search. A row may look like a board or a total, so a table is judged whole.

use crate::formats::read::{
    board::{Board, Fit, Method, is_garbage, likely_base},
    error::MAX_TOTALS,
    numbers::{HOLE, head, numbers, span, union},
    output::Output,
    prose::table::{MAX_COLUMNS, WIDE_GAP, split},
    vocabulary::*,
};
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

/// So many rows show what their columns hold.
const LEAST_ROWS: usize = 5;
/// This many rows decide for their table.
const SAMPLE: usize = 200;

/// The rows below a header that mostly names measurements.
#[derive(PartialEq)]
pub struct Table {
    rows: Range<usize>,
    /// Only single spaces part its names, as they do the words of a caption.
    may_be_caption: bool,
    /// A column counts solutions, or its name is unknown.
    may_have_totals: bool,
}

pub fn tables(text: &str) -> Vec<Table> {
    // A header has no number, and its first row has no word.
    let headers = regex!(r"(?m)^[^\d\n:]*({WORD})[^\d\n:]*\n([^\w\n]*\n)?[^\w\n]*\d[^\pL\n]*$");
    headers.find_iter(text).filter_map(|it| table(text, it.start())).take(MAX_TOTALS).collect()
}

fn table(text: &str, start: usize) -> Option<Table> {
    let mut lines = text[start..].split('\n');
    let header = lowercase(lines.next()?);
    let lines = lines.skip_while(|it| !it.contains(char::is_alphanumeric));
    let width = |line| numbers(line).take(MAX_COLUMNS).count();
    let columns = width(lines.clone().next()?);
    let names = [regex!("{WIDE_GAP}"), regex!(r"[\s,;|│]")].map(|gap| split(gap, &header));
    let names = names.iter().find(|it| it.len() == columns && columns > 1)?;
    let is_known = |it: &&&str| has!(it, "{STATISTICS}|{WORKERS}|{SUMMARIES}");
    let known = Some(names.iter().filter(is_known).count()).filter(|it| 2 * it > columns)?;
    let is_rule = |line| has!(line, r"^\W*[-=─]{{3}}\W*$");
    let rows = lines.filter(|it| !is_rule(it));
    let rows = rows.take_while(|it| width(it) == columns && !has!(it, r"\pL"));
    let rows = rows.map(|it| span(text, it)).reduce(union)?;
    let may_have_totals = known < columns || has!(&header, "{SOLUTIONS}");
    let may_be_caption = !has!(header.trim(), "{WIDE_GAP}");
    // Above one row stands also a caption such as `Min conflicts with restarts`.
    (known == columns || text[rows.clone()].contains('\n')).then_some(Table {
        rows,
        may_be_caption,
        may_have_totals,
    })
}

fn table_at(tables: &[Table], offset: usize) -> Option<&Table> {
    let next = tables.get(tables.partition_point(|it| it.rows.end <= offset));
    next.filter(|it| it.rows.start <= offset)
}

pub fn skip_totals(output: &mut Output, tables: &[Table]) {
    output
        .statements
        .retain(|it| table_at(tables, it.span.start).is_none_or(|it| it.may_have_totals));
}

pub fn skip_boards(output: &mut Output, tables: &[Table]) {
    let table = |board: &Board| table_at(tables, board.span().start);
    let is_list = |it: &Board| it.method == Method::List && it.size > 3 && it.fit() >= Fit::OnBoard;
    let mut kept = Vec::new();
    for rows in output.boards.chunk_by(|a, b| table(a) == table(b)) {
        let are_boards = table(&rows[0]).is_none_or(|it| {
            rows.iter().any(Board::is_sound) || it.may_be_caption && rows.iter().all(is_list)
        });
        kept.extend(rows.iter().map(|_| are_boards));
    }
    output.retain_boards(kept);
    skip_without_header(output);
    skip_tallies(output);
    skip_counts(output);
}

/// Of many counts, some are a board's digits by chance. The other numbers behind their label show it.
fn skip_counts(output: &mut Output) {
    let mut labels = BTreeMap::new();
    let mut is_count = |board: &Board| {
        let label = output.around(board)[0].rsplit(char::is_numeric).next().unwrap_or("");
        let label = label.trim_start_matches(|sign: char| !sign.is_alphabetic());
        (labels.len() < SAMPLE || labels.contains_key(label))
            && *labels.entry(label).or_insert_with(|| labels_counts(head(output.text), label))
    };
    let kept = output.boards.iter().map(|it| it.method != Method::Digits || !is_count(it));
    output.retain_boards(kept.collect());
}

/// Whether under a quarter of the numbers behind `label` fit a board with their digits.
fn labels_counts(text: &str, label: &str) -> bool {
    let columns = |rest: &str| rest.chars().map_while(|it| it.to_digit(10)).collect::<Vec<_>>();
    let all = text.split(label).skip(1).map(columns).filter(|it| !it.is_empty());
    is_other_label(label) && {
        let fitting: Vec<_> = all.take(SAMPLE).map(|it| fits(&it)).collect();
        fitting.len() >= LEAST_ROWS && 4 * fitting.iter().filter(|&&it| it).count() < fitting.len()
    }
}

fn fits(columns: &[u32]) -> bool {
    columns.len() > 3 && Fit::of(columns, likely_base(columns)) >= Fit::OnBoard
}

/// Numbered lines such as `Run 3: 2 ms` look like squares. They are, if such lines solve a board too.
fn skip_tallies(output: &mut Output) {
    let is_numbered = |it: &Board| matches!(it.method, Method::Pairs | Method::Triples);
    // Most files have none, and finding the solutions tests every board.
    if !output.boards.iter().any(is_numbered) {
        return;
    }
    let solutions = output.boards.iter().filter(|it| it.is_nontrivial_solution());
    let (styles, sizes): (BTreeSet<_>, BTreeSet<_>) =
        solutions.map(|it| ((it.method, it.style), it.size)).unzip();
    let is_unsolved = |it: &Board| is_numbered(it) && !styles.contains(&(it.method, it.style));
    let is_tally = |board: &Board| {
        // The first line may have a caption before it.
        let line = &lowercase(output.lines_of(board).lines().nth(1).unwrap_or(""));
        // A rank is also a row, and a worker may print a whole square behind its own number.
        let is_worker = board.method == Method::Pairs
            && has!(line, r"({WORKERS}) ?#?\d")
            && !line.contains("rank");
        // Unknown words may be those for squares, unless no solution has that size.
        let is_foreign = !sizes.is_empty() && !sizes.contains(&board.size);
        is_measured(line)
            || is_worker
            || is_one_sentence(output.lines_of(board))
            || is_foreign && has!(line, "{WORD}") && !has!(line, "{PLACES}")
    };
    let kept = output.boards.iter().map(|it| !(is_unsolved(it) && is_tally(it)));
    output.retain_boards(kept.collect());
}

/// Whether the `lines` with numbers are all the same words, as a request that comes again is.
fn is_one_sentence(lines: &str) -> bool {
    let mut numbered = lines.lines().filter(|it| it.contains(char::is_numeric)).map(str::trim);
    let (Some(first), Some(second)) = (numbered.next(), numbered.next()) else { return false };
    first == second
        && numbered.all(|it| it == first)
        && has!(first, "{WORD}")
        && !has!(&lowercase(first), "{PLACES}")
}

/// Whether `line` ends in a time, a fraction or a count of things.
fn is_measured(line: &str) -> bool {
    let counted = regex!(r"\d( [a-z]+)? (?<noun>[a-z]{{2,}}[a-rt-z]s)( left)?\W*$").captures(line);
    has!(line, r"\d( ?({UNITS})|\.\d*[1-9]\d*)\W*$") && !has!(line, r"\d(st|nd|rd|th)")
        || counted.is_some_and(|it| &it["noun"] == "queens" || !has!(&it["noun"], "{PLACES}"))
}

fn skip_without_header(output: &mut Output) {
    let text = output.text;
    let is_next_row = |a: &Board, b: &Board| {
        let gap = text.get(a.span().end..b.span().start).unwrap_or_default();
        (a.method, a.size) == (b.method, b.size)
            && gap.bytes().filter(|&it| it == b'\n').count() == 1
            && !gap.contains(char::is_alphabetic)
    };
    let solved = output.boards.iter().rfind(|it| it.is_nontrivial_solution()).map(|it| it.size);
    let mut kept = Vec::new();
    for rows in output.boards.chunk_by(is_next_row) {
        let is_table = is_measured_table(output, &rows[..rows.len().min(SAMPLE)], solved);
        kept.extend(rows.iter().map(|row| !is_table && !is_series(output, row)));
    }
    output.retain_boards(kept);
}

/// Whether at least half of `rows` fit a board, with or without a running number.
fn are_on_board(rows: &[Board]) -> bool {
    let is_board = |it: &&Board| fits(&it.values) || it.values.get(1..).is_some_and(fits);
    2 * rows.iter().filter(is_board).count() >= rows.len()
}

/// Whether its label names measurements.
fn is_series(output: &Output, list: &Board) -> bool {
    let label = output.around(list)[0];
    list.method == Method::List
        && label.contains(char::is_alphabetic)
        && list.fit() < Fit::Permutation
        && has!(&lowercase(label), r"^\W*({SERIES})\W*$")
}

/// Whether `rows` have numbers that no board has. Beside boards of a `solved` size, they are too short
/// for it and begin with a counter.
fn is_measured_table(output: &Output, rows: &[Board], solved: Option<usize>) -> bool {
    let len = rows[0].size;
    if rows.len() < LEAST_ROWS || rows[0].method != Method::List || len < 2 || are_on_board(rows) {
        return false;
    }
    let first = |row| numbers(output.lines_of(row)).next()?.value;
    let firsts: Vec<_> = rows.iter().map(first).collect();
    let step = |pair: &[Option<u64>]| pair[1]?.checked_sub(pair[0]?);
    let is_counted =
        step(&firsts) > Some(0) && firsts.windows(2).all(|it| step(it) == step(&firsts));
    let limit = solved.map_or(2 * len, |n| n + 1);
    let is_large = |it: &&u32| {
        **it as usize > limit && if is_counted { **it != HOLE } else { !is_garbage(**it) }
    };
    let large = rows.iter().map(|row| row.values[1..].iter().filter(is_large));
    let rows_above = large.clone().filter(|it| it.clone().next().is_some()).count();
    match solved {
        Some(n) => is_counted && len + 1 < n && rows_above > 0,
        // Off its edge, a wrong board has garbage, or a few values again and again.
        None => 2 * rows_above > rows.len() && BTreeSet::from_iter(large.flatten()).len() > 3,
    }
}

#[cfg(test)]
mod tests {
    use crate::{formats::read::read, solver::Progress};

    #[test]
    fn only_measurements_are_skipped() {
        for (above, boards) in [
            ("0 5 9 14\n1 4 8 12\n2 4 7 12\n3 3 6 10\n4 2 5 9", 1),
            ("0 5 9 14\n1 4 8 12\n7 4 7 12\n3 3 6 10\n4 2 5 9", 6),
            ("1 1 1 1 2\n2 1 1 1 3\n3 1 1 1 4\n4 1 1 2 1\n5 1 1 2 2", 6),
            ("Trial,Steps,Restarts,Success\n1,3,1,1\n2,4,2,1", 1),
            ("Step,a,b,c\n1,3,1,1\n2,4,2,1", 3),
            ("Conflicts: [0, 0, 0, 0, 0, 0, 0, 0]", 1),
            ("Min conflicts: [0, 0, 0, 0, 0, 0, 0, 0]", 2),
            ("Conflicts: 3 [0, 0, 0, 0, 0, 0, 0, 0]", 2),
        ] {
            let text = format!("{above}\n1 5 8 6 3 7 2 4");
            let reading = read(text.into(), Default::default(), &Progress::new()).expect(above);
            assert_eq!(reading.boards.len(), boards, "{above}");
        }
    }
}
