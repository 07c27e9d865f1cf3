//! Lists of numbers that measure a search. A small one may look like a board, so a table is judged whole.

use super::board::{Board, Fit, HOLE, Method, likely_base};
use super::{Output, numbers::numbers, numbers::tail, vocabulary::*};
use regex::Regex;

/// So many rows show that their first column counts them.
const LEAST_ROWS: usize = 5;
/// This many rows decide for their table.
const SAMPLE: usize = 200;

pub fn skip(output: &mut Output) {
    let text = output.text;
    let is_next_row = |a: &Board, b: &Board| {
        let gap = text.get(a.span().end..b.span().start).unwrap_or_default();
        (a.method, a.size) == (b.method, b.size)
            && gap.bytes().filter(|&it| it == b'\n').count() == 1
            && !gap.contains(char::is_alphabetic)
    };
    let solved = output.boards.iter().rfind(|it| it.size > 3 && it.is_sound()).map(|it| it.size);
    let mut kept = Vec::new();
    for rows in output.boards.chunk_by(is_next_row) {
        let sample = &rows[..rows.len().min(SAMPLE)];
        let is_table = rows[0].method == Method::List
            && rows[0].size > 1
            && !most(sample, Fit::Solution)
            && (has_header(text, rows) || is_counted(output, sample, solved));
        kept.extend(rows.iter().map(|row| !is_table && !is_series(output, row)));
    }
    output.retain_boards(kept);
}

/// Whether at least half of `rows` fit so well, with or without a running number.
fn most(rows: &[Board], least: Fit) -> bool {
    let fits = |it: &[u32]| it.len() > 3 && Fit::of(it, likely_base(it)) >= least;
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

/// Whether the line above `rows` names measurements for most of the columns. Above a single row it
/// must for all, since it may be a caption such as `Min conflicts with restarts`.
fn has_header(text: &str, rows: &[Board]) -> bool {
    let mut above = tail(&text[..rows[0].span().start], 500).split('\n').rev().skip(1);
    let header = lowercase(above.find(|it| it.contains(char::is_alphanumeric)).unwrap_or_default());
    let fits = |separator: &Regex| {
        let names: Vec<_> = separator.split(&header).filter(|it| has!(it, r"\pL")).collect();
        let is_known = |it: &&&str| has!(it, r"{STATISTICS}|{WORKERS}|{SUMMARIES}|^ *n *$");
        let least = if rows.len() > 1 { names.len() / 2 + 1 } else { names.len() };
        names.len() == rows[0].size && names.iter().filter(is_known).count() >= least
    };
    !has!(&header, r"[\d:]") && (fits(regex!("[\t,;|│]|  ")) || fits(regex!(r"[\s,;|│]")))
}

/// Whether `rows` begin with a counter, and go on with numbers that no board has: some too large
/// for the `solved` size in rows too short for it, or with no such size, mostly large ones.
fn is_counted(output: &Output, rows: &[Board], solved: Option<usize>) -> bool {
    let len = rows[0].size;
    if rows.len() < LEAST_ROWS || most(rows, Fit::OnBoard) {
        return false;
    }
    let first = |row| numbers(output.lines_of(row)).next()?.value;
    let firsts: Vec<_> = rows.iter().map(first).collect();
    let step = |pair: &[Option<u64>]| pair[1]?.checked_sub(pair[0]?);
    let values = rows.iter().flat_map(|it| &it.values[1..]).filter(|&&it| it != HOLE);
    let above = |limit| values.clone().filter(|&&it| it as usize > limit).count();
    let is_foreign = match solved {
        Some(n) => len + 1 < n && above(n + 1) > 0,
        None => 2 * above(2 * len) > rows.len() * len,
    };
    is_foreign && step(&firsts) > Some(0) && firsts.windows(2).all(|it| step(it) == step(&firsts))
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
