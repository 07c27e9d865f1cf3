//! What a search prints with no line end, as `.....` or `place back place`. Its result runs on from it.

use crate::formats::read::{numbers::tail, vocabulary::*};
use std::{borrow::Cow, collections::HashSet, ops::Range};

/// No sentence goes on for so many bytes without a new word or sign.
const MIN_LEN: usize = 100;
/// The end of a line in which its last sentence is sought. The rarer words of a trace come in it too.
const REACH: usize = 2_000;

/// The words before the trace on `line` and those behind it, as two clauses.
pub fn without_trace(line: &str) -> Cow<'_, str> {
    if line.len() <= MIN_LEN {
        return line.into();
    }
    let line = line.trim();
    let (start, end) = (searched(line), tail(line, REACH));
    let Some(last) = repeats(end).into_iter().rfind(|it| it.end < end.len()) else {
        return line.into();
    };
    let before = repeats(start).first().map_or(start, |first| &start[..first.start]);
    format!("{before}; {}", &end[last.end..]).into()
}

/// The long parts of `text` that have only words and signs which came before. A number is known by
/// the word before it, so the total is new in `k=3 k=1 92 solutions`.
fn repeats(text: &str) -> Vec<Range<usize>> {
    let (mut known, mut before, mut from) = (HashSet::new(), "", 0);
    let mut found = Vec::new();
    for word in regex!(r"\d+|\p{{Lu}}?\p{{Ll}}+|\S").find_iter(text) {
        let letters = word.as_str().trim_start_matches(|sign: char| sign.is_ascii_digit());
        if known.insert((letters, if letters.is_empty() { before } else { "" })) {
            found.push(from..word.start());
            // Digits that touch are a trace of their own.
            from = if word.len() < MIN_LEN { word.end() } else { word.start() };
        }
        before = letters;
    }
    found.push(from..text.len());
    found.retain(|it| it.len() >= MIN_LEN);
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_words_around_a_trace_stay() {
        for (before, step, after, expected) in [
            ("n=12 ", ".", "Total: 92", "n=12 .; Total: 92"),
            ("", "row 3 back ", "No solution", "row 3 back; No solution"),
            ("n=8: ", "k=3 ", "92 solutions", "n=8: k; 92 solutions"),
            ("", "回溯", "共92种", "回溯; 共92种"),
            ("n=8: ", "7", "cnt =1", "n=8: ; cnt =1"),
        ] {
            for count in [150, 5_000] {
                assert_eq!(without_trace(&[before, &step.repeat(count), after].concat()), expected);
            }
        }
    }

    #[test]
    fn other_long_lines_stay_whole() {
        for line in [
            "Each row gets one queen, and the search goes back when no column is left for her. \
             Below are only the first 3 solutions, since the others would fill the page.",
            "Программа ставит по одному ферзю в каждую строку и возвращается назад, когда \
             свободных полей нет. Ниже показаны только первые 3 решения.",
            &format!("Total: 92 {}", "=".repeat(300)),
        ] {
            assert_eq!(without_trace(line), line);
        }
    }
}
