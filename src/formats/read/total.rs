//! The number of solutions that the lines after the last board state.

use super::super::file::lines;
use crate::words::parse_number;

/// Stems of words that say a number counts solutions. A line in a language not listed here still
/// counts if it has just one number.
const SOLUTIONS: &[&str] = &[
    "total",
    "solu",
    "soluz",
    "count",
    "found",
    "ans",
    "ways",
    "result",
    "lösung",
    "anzahl",
    "oploss",
    "rozwi",
    "решен",
    "всего",
    "çözüm",
    "解",
    "方案",
    "种",
    "種",
    "共",
    "通り",
    "총",
    "nghiệm",
];
/// Stems that say it counts something else.
const OTHERS: &[&str] = &[
    "time",
    "elaps",
    "took",
    "exit",
    "return",
    "code",
    "step",
    "node",
    "call",
    "backtrack",
    "iterat",
    "tested",
    "tried",
    "placed",
    "placement",
    "compar",
    "memory",
    "thread",
    "uniq",
    "fundamental",
    "zeit",
    "temps",
    "tiempo",
    "время",
    "时",
    "次",
];
/// What follows a number that is a time or the board's size.
const UNITS: &[&str] = &[
    "s",
    "ms",
    "us",
    "µs",
    "ns",
    "sec",
    "secs",
    "second",
    "seconds",
    "milliseconds",
    "microseconds",
    "min",
    "minutes",
    "x",
    "queen",
    "queens",
    "damen",
    "reines",
    "reinas",
    "kb",
    "mb",
];

pub struct Total {
    pub number: u64,
    /// How many lines after the last board's it stands.
    pub line: usize,
}

/// `tail` begins right behind the last board, on that board's line.
pub fn stated(tail: &str, n: Option<usize>) -> Option<Total> {
    let candidate = |(line, text): (usize, &str)| {
        let text = text.get(..text.floor_char_boundary(300))?.to_lowercase();
        let (number, is_plain) = number_in(&text, n)?;
        let names = |stems: &[&str]| stems.iter().any(|stem| text.contains(stem));
        let rank = match (names(SOLUTIONS), names(OTHERS)) {
            (true, false) => 3,
            (true, true) if names(&["solu", "解"]) && !names(&["uniq", "fundamental"]) => 2,
            (false, false) if line > 0 && is_plain => 1,
            _ => return None,
        };
        Some(((rank, line), Total { number, line }))
    };
    let candidates = lines(tail).enumerate().filter_map(candidate);
    candidates.max_by_key(|(order, _)| *order).map(|(_, total)| total)
}

/// The number of a line that is most likely a count, and whether it had no rival.
fn number_in(text: &str, n: Option<usize>) -> Option<(u64, bool)> {
    let mut found: Vec<(u64, usize)> = Vec::new();
    let mut at = 0;
    while let Some(start) = text[at..].find(|c: char| c.is_ascii_digit()).map(|start| at + start) {
        at = start + number_len(&text[start..]);
        let (before, after) = (&text[..start], &text[at..]);
        // "Solution 93:" heads a board that never came.
        let is_heading = after.trim() == ":";
        if let Some(number) = parse_number(&text[start..at])
            && !is_heading
            && !is_size_or_time(before, after)
        {
            found.push((number, distance_to_keyword(before, after)));
        }
    }
    let is_plain = found.len() == 1;
    let best =
        found.into_iter().min_by_key(|&(number, distance)| (distance, Some(number as usize) == n));
    best.map(|(number, _)| (number, is_plain))
}

/// Digits, with the signs inside a decimal, a date or a number in groups of three.
fn number_len(text: &str) -> usize {
    let digits_at = |at: usize| text[at..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits_at(0);
    while let Some(sign) = text[end..].chars().next() {
        let digits = digits_at(end + sign.len_utf8());
        let joins = ".,:-/".contains(sign) && digits > 0
            || " '_\u{a0}\u{202f}".contains(sign) && digits == 3;
        if !joins {
            break;
        }
        end += sign.len_utf8() + digits;
    }
    end
}

fn is_size_or_time(before: &str, after: &str) -> bool {
    let after = after.trim_start_matches([' ', '-']);
    let next_word = after.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let before = before.trim_end_matches([' ', '=']);
    let last_word = before.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    UNITS.contains(&next_word)
        || ["×", "%", "皇后", "秒", "毫秒"].iter().any(|unit| after.starts_with(unit))
        || ["n", "x", "size", "row"].contains(&last_word)
        || before.ends_with('×')
}

fn distance_to_keyword(before: &str, after: &str) -> usize {
    let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).count();
    let distances = SOLUTIONS.iter().flat_map(|stem| {
        let behind = before
            .rsplit_once(stem)
            .map(|(_, between)| letters(between.trim_start_matches(char::is_alphabetic)));
        [behind, after.split_once(stem).map(|(between, _)| letters(between))]
    });
    distances.flatten().min().unwrap_or(usize::MAX)
}
