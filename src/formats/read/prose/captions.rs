//! What the text between the boards states.

use super::{numbering::Numbering, sentence, table};
use crate::formats::read::{
    board::{Board, Fit, Method},
    error::{MAX_TOTALS, Unreadable},
    numbers::{line_start, skeleton, span},
    output::Output,
    statement::{Certainty, Statement},
    text::console,
    vocabulary::*,
};
use crate::solver::Progress;
use std::ops::Range;

const MAX_TABLE_ROWS: usize = 200;
/// So many runs of one size may each print one board and the same total.
const MAX_RUNS: usize = 4;

/// Finds the statements outside the certain boards.
pub fn read(output: &Output, progress: &Progress) -> Result<Vec<Statement>, Unreadable> {
    let (text, mut found, mut from) = (output.text, Vec::new(), 0);
    let certain = output.boards.iter().filter(|it| it.is_certain).map(|it| (it.span(), it.size));
    let has_content =
        |line: &&str| line.contains(char::is_alphanumeric) || has!(line, r"\[ ?\]|\{{\}}|\(\)");
    let is_log = |at: Range<usize>| {
        output.log.as_ref().is_some_and(|log| at.start < log.end && log.start < at.end)
    };
    let is_argument = |line| console::is_message(line) && console::size_argument(line).is_some();
    let kind = |line: &str| {
        (line.find(char::is_numeric).map(|at| skeleton(&line[..at])), is_log(span(text, line)))
    };
    let mut numbering = Numbering::default();
    // The size of the last board, and how many in a row had it.
    let (mut last_size, mut in_a_row) = (0, 0);
    for (gap, (board, size)) in certain.chain([(text.len()..text.len(), 0)]).enumerate() {
        let lines = text[from.min(board.start)..board.start].split('\n');
        let lines = lines.filter(|it| output.is_about_queens(span(text, it).start));
        let (mut lines, mut header) = (lines.filter(has_content).peekable(), "");
        let mut end = table::End::default();
        while let Some(first) = lines.next() {
            progress.check()?;
            let alike = std::iter::from_fn(|| lines.next_if(|line| kind(line) == kind(first)));
            let rows: Vec<_> = std::iter::once(first).chain(alike.take(MAX_TABLE_ROWS)).collect();

            // A string of digits is not yet certain, but its caption may begin the numbering too.
            if !has!(first, r"\pL") && output.boards_in(span(text, first)).iter().any(are_columns) {
                numbering.begin(text, &mut found);
            }
            let has_boards = gap > 0 || !board.is_empty();
            let needs_words = is_log(span(text, first))
                || is_measurement(header, first)
                || has_boards && table::is_trace(&rows);
            let table::Rows { entries, is_labelled } =
                end.read_on(header, &rows, needs_words || console::is_message(first));
            for new in statements(output, &rows, &entries, needs_words, gap as i128 + 1) {
                let mut new = Statement { gap, ..new };
                numbering.go_on(text, &mut new);
                // Beside boards, a command's number may as well say how many to print.
                if !(new.is_empty() || has_boards && is_argument(&text[new.span.clone()])) {
                    add(&mut found, new, !board.is_empty(), in_a_row > MAX_RUNS);
                }
            }
            if found.len() > MAX_TOTALS {
                return Err(Unreadable::TooManySections);
            }
            if !is_labelled {
                header = rows[rows.len() - 1];
            }
        }
        if size > 3 && found.last().is_some_and(|it| it.gap == gap) {
            numbering.begin(text, &mut found);
        }
        from = from.max(board.end);
        (last_size, in_a_row) = (size, if size == last_size { in_a_row + 1 } else { 1 });
    }
    Ok(found)
}

/// Whether `board` is digits that are seldom a count: each column once, or with a leading zero.
fn are_columns(board: &Board) -> bool {
    board.method == Method::Digits
        && board.size > 3
        && (board.fit() >= Fit::Permutation || board.values[0] == 0)
}

/// A number may stand on the line below its label, as in `Nodes visited:`.
fn is_measurement(label: &str, line: &str) -> bool {
    has!(line, r"^ *-?\d+ *$") && {
        let label = &lowercase(label);
        has!(label, r"({AMOUNTS})[^\d]*([:=]|\bis|\bare)\W*$")
            && !has!(label, "{SOLUTIONS}|{PROMPTS}")
    }
}

/// In a log, and beside a board on its line, only words make a number a total. `next` is the
/// running number of the next board.
fn statements(
    output: &Output,
    rows: &[&str],
    entries: &[table::Entry],
    is_log: bool,
    next: i128,
) -> Vec<Statement> {
    let (text, mut found) = (output.text, Vec::new());
    for (row, line) in rows.iter().enumerate() {
        let (span, before) = (span(text, line), found.len());
        for entry in entries.iter().filter(|entry| entry.row == row) {
            let certainty = entry.size.map_or(Certainty::Stated, |_| Certainty::InTable);
            let (size, total) = (entry.size, Some((entry.total, certainty)));
            found.push(Statement { span: span.clone(), size, total, ..Statement::default() });
        }
        let edges = [text[..span.start].chars().next_back(), text[span.end..].chars().next()];
        let [follows, leads] = edges.map(|sign| sign.is_some_and(|sign| sign != '\n'));
        // In a table, a number alone is the size of another row.
        if found.len() == before && (entries.is_empty() || !has!(line, r"^\s*\d+\s*$")) {
            let count = (follows != leads && !is_log).then(|| beside_list(output, line)).flatten();
            let mut new = sentence::parse(
                count.unwrap_or(line),
                span,
                count.is_none() && (is_log || follows || leads),
            );
            // It numbers the board on its line. Behind a later board, it may be the total.
            let is_running = |it: &&mut (i128, _)| leads && it.0 == next || follows && it.0 == 1;
            if let Some(total) = new.total.as_mut().filter(is_running) {
                total.1 = Certainty::Possible;
            }
            found.extend(several(text, &new).unwrap_or_else(|| vec![new]));
        }
    }
    found.retain(|line| !line.is_empty());
    found
}

/// The number in `part`, if it is all that stands beside a nested list of boards: `[[…], […]] 92`.
fn beside_list<'a>(output: &Output, part: &'a str) -> Option<&'a str> {
    let found =
        regex!(r#"^['"]?[\])]+\],? (\d+)\)?$|^\(?(\d+),? \[[\[(]+['"]?$"#).captures(part.trim())?;
    let (text, Range { start, end }) = (output.text, span(output.text, part));
    let start = line_start(text, start);
    let end = text[end..].find('\n').map_or(text.len(), |at| end + at);
    let boards = output.boards_in(start..end);
    // Before the list, the number may be the size.
    let before =
        found.get(2).filter(|it| boards.iter().all(|board| it.as_str() != board.size.to_string()));
    Some(found.get(1).or(before)?.as_str()).filter(|_| boards.len() > 1)
}

/// The parts of a line, if each states the total of a size: `n=4: 2 solutions; n=5: 10 solutions`.
fn several(text: &str, line: &Statement) -> Option<Vec<Statement>> {
    let is_whole = |it: &Statement| it.size.is_some() && it.is(Certainty::Stated);
    let words = is_whole(line).then(|| &text[line.span.clone()])?;
    [";", "},", "),", ", "].into_iter().filter(|&it| words.contains(it)).find_map(|separator| {
        let parts = words.split(separator).filter(|it| it.contains(char::is_numeric));
        let parse = |part| Some(sentence::parse(part, span(text, part), true)).filter(is_whole);
        parts.take(MAX_TABLE_ROWS).map(parse).collect::<Option<Vec<_>>>().filter(|it| it.len() > 1)
    })
}

/// A line that comes with every board is kept once, and is only possibly a total: it may number
/// the boards, or say something about each.
fn add(found: &mut Vec<Statement>, mut new: Statement, has_boards: bool, is_in_list: bool) {
    let is_about_the_same = |&at: &usize| {
        let before = found[..at].iter().rev().take(4).find_map(|line| line.size);
        [None, new.size, before].contains(&found[at].size)
    };
    let mut recent = (0..found.len()).rev().take(4).take_while(is_about_the_same);
    if let Some(at) = recent.find(|&at| found[at].shape == new.shape) {
        let (old, is_possible) = (&found[at], found[at].is(Certainty::Possible));
        let [from, to] = [old.total, new.total].map(|total| total.map(|it| it.0));
        let (is_same, between) = ((old.size, from) == (new.size, to), new.gap - old.gap);
        let counter = from.filter(|&it| {
            matches!(it, 0 | 1) || it == old.gap as i128 + 1 || is_possible || old.counts_up
        });
        let counts_up = old.size == new.size && counter.is_some_and(|it| Some(it + 1) == to);
        // With no boards, a running count ends in the total.
        new.counts_up = counts_up && new.gap == 0 && !has_boards;
        // A list's total may come again behind one more board, so the earlier boards need the line too.
        let is_with_each = || {
            let lines = found.iter().rev().take_while(|it| it.gap + MAX_RUNS >= new.gap);
            is_possible || lines.filter(|it| it.shape == new.shape).count() + 1 >= MAX_RUNS
        };
        let is_running = match between {
            // Before the first board, a counter shows progress and may stand still.
            0 if new.gap == 0 => has_boards && (counts_up || is_possible),
            // The board between them is doubtful.
            0 => counts_up && is_possible,
            // Below the last board, the next running number has nothing to number.
            1 if !has_boards && to == Some(new.gap as i128 + 1) => false,
            1 => counts_up || is_same && is_in_list && is_with_each(),
            _ => counts_up && between < 4,
        };
        new.total = new.total.map(|it| if is_running { (it.0, Certainty::Possible) } else { it });
        // A log has countless such lines, and the latest will do.
        let is_in_log = at > 100 && (is_possible || is_same || old.is(Certainty::AtLeast));
        if is_in_log || new.counts_up || to.is_some() && is_running {
            found.remove(at);
        }
        // Until now, the lines above it may have been the totals of a few runs.
        if is_running && is_same && !is_possible {
            found.retain(|it| it.shape != new.shape || it.gap + MAX_RUNS < new.gap);
        }
    }
    found.push(new);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_running_number_is_only_possibly_a_total() {
        let text = "Count = 1\n*\nCount = 2\n*\nCount = 3\n*\nTotal: 7";
        let board =
            |(at, _)| Board { is_certain: true, ..Board::new(Method::List, at..at + 1, &[], None) };
        let boards = text.match_indices('*').map(board).collect();
        let output = Output { text, boards, ..Output::default() };
        let found = read(&output, &Progress::new()).expect(text);
        let totals: Vec<_> = found.iter().filter_map(|statement| statement.total).collect();
        assert_eq!(totals, [(3, Certainty::Possible), (7, Certainty::Stated)]);
    }
}
