//! The other exercises of a lab on backtracking, which one program may print beside its queens.

use crate::formats::read::{
    board::Board,
    numbers::{head, span},
    output::Output,
    vocabulary::*,
};
use std::ops::Range;

/// Fills in [`Output::other_puzzles`], and drops the boards there.
pub fn skip(output: &mut Output) {
    output.other_puzzles = find(output);
    let kept = output.boards.iter().map(|it| output.is_about_queens(it.span().start)).collect();
    output.retain_boards(kept);
}

/// Each part runs from a line that names another puzzle to the next that names queens. There are
/// none unless the queens have a result of their own.
fn find(output: &Output) -> Vec<Range<usize>> {
    let text = head(output.text);
    if !has!(text, "(?i){OTHER_PUZZLES}") {
        return Vec::new();
    }
    let (mut others, mut topic) = (Vec::new(), None);
    let mut has_result = false;
    for line in text.lines() {
        let (words, at) = (&lowercase(line), span(text, line));
        if has!(words, "queen|皇后") {
            if let Some(Topic::Other { from }) = topic {
                others.push(from..at.start);
            }
            topic = Some(Topic::Queens { is_answered: false });
        }
        match &mut topic {
            // Before the queens' result, it is the next item of a menu.
            None | Some(Topic::Queens { is_answered: true }) if is_heading(words) => {
                topic = Some(Topic::Other { from: at.start });
            }
            Some(Topic::Queens { is_answered }) => {
                *is_answered |= output.boards_in(at).iter().any(|it| it.size > 3)
                    || has!(words, r"({SOLUTIONS}|{SUMS})\D*\d|\d ?({SOLUTIONS})|^ *\d+ *$");
                has_result |= *is_answered;
            }
            _ => {}
        }
    }
    if let Some(Topic::Other { from }) = topic {
        others.push(from..text.len());
    }
    // A solution shows that the queens went on with no heading.
    others.retain(|it| {
        has_result && !output.boards_in(it.clone()).iter().any(Board::is_nontrivial_solution)
    });
    others
}

/// An introduction may only compare the queens with another puzzle, and a folder may have any name.
fn is_heading(words: &str) -> bool {
    has!(words, "{OTHER_PUZZLES}")
        && !has!(words, r"{PATH}|like\b|similar|such as|also|类似|[例比]如|也")
}

enum Topic {
    Queens { is_answered: bool },
    Other { from: usize },
}
