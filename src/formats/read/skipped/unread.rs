//! Text that was not understood, where no board was read.

use crate::formats::read::{
    board::is_garbage,
    numbers::{head, span},
    output::Output,
    section::Section,
    statement::Certainty,
    text::console::{self, STAND_INS},
    vocabulary::*,
};
use std::collections::BTreeSet;

/// A program prints its first board before so many lines of other text.
const MAX_LINES: usize = 1_000;

/// Where the first line begins that is no rule, no message of a tool, no prompt and no size.
pub fn line(output: &Output) -> Option<usize> {
    let is_known = |line: &str| {
        let said = output.statements_in(span(output.text, line));
        // Without an echo, the output runs on from its prompt.
        let is_ended = has!(line, r"(?i)(\d|[:?>]|queens|皇后\pL{{0,2}})[ .]*$");
        has!(line, r"^([-=_^~ ]*|{STAND_INS})$")
            || console::is_message(line)
            || is_ended && said.iter().any(|it| it.is_prompt || it.size.is_some())
    };
    let line = head(output.text).lines().take(MAX_LINES).find(|line| !is_known(line))?;
    Some(span(output.text, line).start)
}

/// Where the first text begins that may be a board. A right total must not pass such a file.
pub fn board(output: &Output, sections: &[Section]) -> Option<usize> {
    let [Section { size, totals, .. }] = sections else { return None };
    let (text, n) = (output.text, size.get());
    let is_in_table = totals.iter().any(|it| it.certainty == Certainty::InTable);
    if n < 4 || is_in_table || !output.boards.is_empty() || output.log.is_some() {
        return None;
    }
    let is_other = |line: &str| {
        console::is_message(line)
            || !output.is_about_queens(span(text, line).start)
            || totals.iter().any(|it| it.offset == span(text, line).start)
            || has!(&lowercase(line), r"\d\.\d|{STATISTICS}|{WORKERS}")
    };
    let lines: Vec<_> =
        head(text).lines().take(MAX_LINES).filter(|it| !it.trim().is_empty()).collect();
    let start = lines.split(|line| is_other(line)).find_map(|part| {
        let list = part.iter().find(|line| is_list(&lowercase(line), n) || announces_board(line));
        // The first row may stand behind a caption.
        list.or_else(|| part.windows(n - 1).find(|it| are_drawn(it) || are_squares(it))?.first())
    })?;
    Some(span(text, start).start)
}

/// Whether `line` has over half of `n` columns or squares in a row, and no label for something else.
fn is_list(line: &str, n: usize) -> bool {
    let is_column = |word: &str| match word.as_bytes() {
        [letter @ b'a'..=b'z'] | [letter @ b'a'..=b'z', b'1'..=b'9'] => {
            usize::from(letter - b'a') < n
        }
        _ => word.parse().is_ok_and(|it| it as usize <= n || is_garbage(it)),
    };
    let words: Vec<_> = regex!(r"\w+").find_iter(line).map(|it| is_column(it.as_str())).collect();
    // The columns may have nothing between them. In brackets or behind the running number 1, they
    // may also lack one.
    let digits =
        regex!(r#"((?<marked>^ *[\p{{Ps}}<"']|(^|\D)1\W+)|^\W*)(?<all>\d+)\W*$"#).captures(line);
    let are_columns = |it: regex::Captures| {
        let least = n - usize::from(it.name("marked").is_some());
        (least..=n).contains(&it["all"].len()) && it["all"].matches(|_| true).all(is_column)
    };
    digits.is_some_and(are_columns)
        || words.windows(4.max(n / 2 + 1)).any(|it| !it.contains(&false)) && !is_other_label(line)
}

/// A list that was emptied on the way back may print as nothing, which leaves only its caption.
fn announces_board(line: &str) -> bool {
    has!(&lowercase(line), r"^\W*(({SINGULAR})[ #]*1|第 ?1 ?[种个组]\pL{{0,3}}) ?:")
}

/// A frame around a title has only two kinds of rows.
fn are_drawn(rows: &[&str]) -> bool {
    let width = |row: &str| row.chars().count();
    let is_row = |row: &&str| !has!(row, r"\pL\p{{Ll}}|\p{{Han}}|\d\d");
    width(rows[0]) > rows.len()
        && rows.iter().all(|row| width(row) == width(rows[0]) && is_row(row))
        && BTreeSet::from_iter(rows).len() > 2
}

fn are_squares(rows: &[&str]) -> bool {
    rows.iter().map(|row| lowercase(row)).all(|row| {
        has!(&row, r"^\W*\d+\W+\d+\W*$")
            || has!(&row, r"\d\D+\d")
                && has!(&row, "{POSITION}")
                && !has!(&row, "{SOLUTIONS}|{SUMS}")
    })
}

#[cfg(test)]
mod tests {
    use crate::{
        formats::read::{Unreadable, read},
        solver::Progress,
    };

    #[test]
    fn only_what_may_be_a_board_is_named() {
        for (between, expected) in [
            ("B D A C", Some(2)),
            ("Searching\nSolution 1: b, d, a, c", Some(3)),
            ("<>$%\n$%<>\n<$>%\n%><$", Some(2)),
            ("0,4199040\n1,1\n2,3\n3,4199040", Some(2)),
            ("Case #1: 2414", Some(2)),
            ("<130>", Some(2)),
            ("Case #1: 2519", None),
            ("Student 2024", None),
            ("Row 0 done\nRow 1 done\nRow 2 done\nRow 3 done", None),
            ("All ways to put 4 queens on a 4 x 4 board", None),
            ("N - Q U E E N S", None),
            ("Nodes by depth: 1 4 4 2 and 0", None),
            ("******\n*    *\n*    *\n******", None),
            ("0.25\n0.31\n0.28\n0.30", None),
            ("B D A C\n2 4 1 3", None),
        ] {
            let text = format!("n = 4\n{between}\nTotal: 2");
            let reading = read(text.into(), Default::default(), &Progress::new()).expect(between);
            let line = reading.doubt.map(|doubt| match doubt {
                Unreadable::UnreadBoard(excerpt) => excerpt.line,
                other => panic!("{other}"),
            });
            assert_eq!(line, expected, "{between}");
        }
    }
}
