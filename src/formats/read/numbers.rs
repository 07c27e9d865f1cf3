//! The numbers in a text, and what stands between them.

use super::vocabulary::regex;
use regex::{Regex, Replacer};
use std::ops::Range;

/// The column of a row without a queen, or without a number.
pub const HOLE: u32 = u32::MAX;

/// A date, or a time of day.
pub const STAMP: &str = r"\d{4}[-/]\d\d[-/]\d\d(T[0-9:]{8}(\.\d+)?Z?)?|\d\d[-/]\d\d[-/]\d{4}|\d\d?:\d\d(:\d\d([.,]\d+)?)?\b";

#[derive(Clone, Copy, Debug, Default)]
pub struct Number {
    pub start: usize,
    pub end: usize,
    /// `None` unless it is whole and not negative. `2.0` and `2e0` are whole.
    pub value: Option<u64>,
}

impl Number {
    pub fn column(self) -> u32 {
        self.value.map_or(HOLE, |value| value.min(u64::from(HOLE - 1)) as u32)
    }
}

pub fn numbers(text: &str) -> impl Iterator<Item = Number> + Clone {
    let (bytes, mut end) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let mut start = end + bytes[end..].iter().position(u8::is_ascii_digit)?;
        // The dash in `2-4` and in `--4` is no minus.
        let is_negative = matches!(
            bytes[..start],
            [b'-'] | [.., b'\t'..=b' ' | b',' | b';' | b'[' | b'(' | b'{' | b'=', b'-']
        ) || text[..start].ends_with("第-");
        let mut value = Some(0_u64);
        end = start;
        while let Some(digit @ b'0'..=b'9') = bytes.get(end) {
            value =
                value.and_then(|value| value.checked_mul(10)?.checked_add((digit - b'0').into()));
            end += 1;
        }
        if matches!(bytes.get(end), Some(b'.' | b'e' | b'E' | b':' | b'-' | b'/'))
            && let Some(found) = regex!(r"^({STAMP}|\d+(\.\d+)?[eE][-+]\d+|\d+\.\d+)").find(&text[start..])
            // `1.5.8.6` is a list.
            && !text[..start].ends_with('.')
            && !matches!(bytes[start + found.end()..], [b'.', b'0'..=b'9', ..])
        {
            let whole = found.as_str().parse::<f64>().ok().filter(|value| value.fract() == 0.0);
            (end, value) = (start + found.end(), whole.map(|value| value as u64));
        }
        start -= usize::from(is_negative);
        Some(Number { start, end, value: value.filter(|_| !is_negative) })
    })
}

/// A hash of `text` without its digits, spaces and quotes.
pub fn skeleton(text: &str) -> u64 {
    let kept = text.bytes().filter(|byte| !matches!(byte, b'0'..=b'9' | ..=b' ' | b'"' | b'\''));
    kept.fold(0, |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// The [`skeleton`] of what stands before the first number of `line`.
pub fn label_skeleton(line: &str) -> u64 {
    skeleton(&line[..line.find(char::is_numeric).unwrap_or(line.len())])
}

/// The start of `text`. A program's style shows there, so a large file need not be searched whole.
pub fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(100_000)]
}

/// A large text is searched to its end only if its [`head`] has the `noise`.
pub fn rewrite(text: String, noise: &Regex, clean: impl Replacer) -> String {
    if noise.is_match(head(&text)) { noise.replace_all(&text, clean).into_owned() } else { text }
}

/// The end of `text`, in at most `len` bytes.
pub fn tail(text: &str, len: usize) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(len))..]
}

/// Where the line begins that holds `offset`.
pub fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |at| at + 1)
}

/// Where `part`, a slice of `text`, lies in it.
pub fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// The least span that holds both.
pub fn union(a: Range<usize>, b: Range<usize>) -> Range<usize> {
    a.start.min(b.start)..a.end.max(b.end)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_numbers_have_a_value() {
        let values = |text| numbers(text).map(|number| number.value).collect::<Vec<_>>();
        assert_eq!(values("2.0 4e+00 1-3 1.5.8"), [2, 4, 1, 3, 1, 5, 8].map(Some));
        assert_eq!(values("4.5 -1 2026-03-14 12:30:01.5 99999999999999999999"), [None; 5]);
    }
}
