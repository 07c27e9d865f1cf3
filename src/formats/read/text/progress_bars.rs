//! How far a search has come. A bar looks like a row, and `1/8 2/8 3/8` like queens in one column.

use crate::formats::read::{numbers::rewrite, vocabulary::*};
use crate::words::parse_number;
use regex::Captures;
use std::collections::BTreeMap;

const BAR: &str = r"[\[|][-#=>*. ▀-▟■□]{4,}[\]|]";
const PERCENT: &str = r"(100|[1-9]?\d)(\.\d+)?%";
const SHARE: &str = r"\b\d+(?:(?:\.\d+)? ?%|(?: ?/ ?| (?:out )?of )\d+\b)";

/// Lines keep their numbers, and the output may run on from what goes.
pub fn strip(text: String) -> String {
    let bar = regex!(r"{PERCENT} *{BAR}( *\d+/\d+ \[[^\]\n]*\])?|{BAR} *{PERCENT}");
    // With more slashes or percent signs between them, they are a list, a FEN or a grid.
    let series = regex!(r"[\[(]?{SHARE}(?:[^\d\n/%]*(?:\n+[^\d\n/%]*)?{SHARE}){{2,}}[\])]?");
    rewrite(rewrite(text, bar, " "), series, |series: &Captures| {
        let share = regex!(r"(?:\[ *{SHARE}\]|\( *{SHARE}\)|{SHARE})(?:,|\.+)?");
        let series = &series[0];
        // There the whole is a total, or a board is missing.
        let numbers_solutions = has!(series, r"(?i)({SINGULAR}|解) ?#?\d|\d ?(solutions|[个种]解)");
        if counts_up(series) && !numbers_solutions {
            share.replace_all(series, " ").into_owned()
        } else {
            series.into()
        }
    })
}

/// Whether the shares of each whole grow. Squares such as `1/2 2/4 3/1` have a new whole each.
fn counts_up(series: &str) -> bool {
    let mut wholes = BTreeMap::new();
    for share in regex!("{SHARE}").find_iter(series).take(1_000) {
        let mut numbers =
            regex!(r"\d+").find_iter(share.as_str()).map(|it| parse_number(it.as_str()));
        let done = numbers.next().flatten();
        let all = if share.as_str().ends_with('%') { Some(100) } else { numbers.next().flatten() };
        let (_, most) = wholes.entry(all).or_insert((done, done));
        *most = done.max(*most);
    }
    wholes.keys().filter(|&&all| all != Some(100)).count() <= 1
        && wholes.iter().all(|(all, (first, most))| first < most && most <= all)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_series_goes_and_its_lines_stay() {
        for (raw, clean) in [
            ("[1/4] [2/4] [3/4] 2 4 1 3", "2 4 1 3"),
            ("Run 1 of 3\nRun 2 of 3\n\nRun 3 of 3\n92", "Run  \nRun  \n\nRun  \n92"),
            ("0%...50%...100%Total: 92", "Total: 92"),
            ("1/4 (25%)\n2/4 (50%)\n92", "\n   \n92"),
        ] {
            assert_eq!(strip(raw.into()).trim_start_matches(' '), clean);
        }
    }

    #[test]
    fn boards_and_counts_of_solutions_stay() {
        for board in [
            "1/2 2/4 3/1 4/3",
            "1/1 2/1 3/1 4/1",
            "1/4 2/2 3/4 4/2",
            "1/4/2/4/3/4",
            "8/8/8/8/8/8/8/8",
            "Solution 1 of 4:\nSolution 2 of 4:\nSolution 3 of 4:",
            "1 of 5 solutions\n2 of 5 solutions\n3 of 5 solutions",
            "1 % Q % %\n2 % % % Q\n3 % % Q %",
        ] {
            assert_eq!(strip(board.into()), board);
        }
    }
}
