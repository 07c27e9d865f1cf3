//! The numbers in a text, and what stands between them.

use std::hash::Hasher;

#[derive(Clone, Copy, Debug, Default)]
pub struct Number {
    pub start: usize,
    pub end: usize,
    /// `None` unless it is whole and not negative. `2.0` and `2e0` are whole.
    pub value: Option<u64>,
}

pub fn numbers(text: &str) -> impl Iterator<Item = Number> + Clone {
    let (bytes, mut at) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let start = at + bytes[at..].iter().position(u8::is_ascii_digit)?;
        let (mut number, before) = (number_at(text, start), &bytes[at..start]);
        // The dash in `2-4` and in `--4` is no minus.
        if matches!(before, [.., b' ' | b'\t' | b'\n' | b',' | b';' | b'[' | b'(', b'-']) {
            (number.start, number.value) = (start - 1, None);
        }
        at = number.end;
        Some(number)
    })
}

#[inline(always)]
fn number_at(text: &str, start: usize) -> Number {
    let (bytes, mut end, mut value) = (text.as_bytes(), start, Some(0_u64));
    while let Some(digit @ b'0'..=b'9') = bytes.get(end) {
        value = value.and_then(|value| value.checked_mul(10)?.checked_add((digit - b'0').into()));
        end += 1;
    }
    let whole = Number { start, end, value };
    match bytes.get(end) {
        Some(b'.' | b'e' | b'E' | b':' | b'-' | b'/') => extended(text, whole),
        _ => whole,
    }
}

/// The decimal, date or time that begins with `whole`, or else `whole`.
fn extended(text: &str, whole: Number) -> Number {
    let (bytes, Number { start, mut end, .. }) = (text.as_bytes(), whole);
    let digits_end = |at: usize| at + bytes[at..].iter().take_while(|b| b.is_ascii_digit()).count();
    if let len @ 1.. = stamp_len(&text[start..]) {
        return Number { start, end: start + len, value: None };
    }
    let has_fraction = |at: usize| matches!(bytes[at..], [b'.', b'0'..=b'9', ..]);
    if has_fraction(end) {
        end = digits_end(end + 1);
        // `1.5.8.6` is a list.
        if has_fraction(end) || start > 0 && bytes[start - 1] == b'.' {
            return whole;
        }
    }
    if let [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] = bytes[end..] {
        end = digits_end(end + 2);
    }
    let value = text[start..end].parse::<f64>().ok().filter(|value| value.fract() == 0.0);
    if end == whole.end { whole } else { Number { start, end, value: value.map(|v| v as u64) } }
}

/// The length of the date or time that `text` begins with, or 0.
pub fn stamp_len(text: &str) -> usize {
    let bytes = text.as_bytes();
    let fits = |pattern: &&str| {
        let is_like = |(want, &byte): (u8, &u8)| match want {
            b'0' => byte.is_ascii_digit(),
            _ => want == byte || (want, byte) == (b'.', b',') || (want, byte) == (b'-', b'/'),
        };
        bytes.len() >= pattern.len() && pattern.bytes().zip(bytes).all(is_like)
    };
    let dates = ["0000-00-00T00:00:00", "0000-00-00", "00-00-0000"];
    let times = ["00:00:00", "0:00:00", "00:00", "0:00"];
    let Some(pattern) = dates.into_iter().chain(times).find(fits) else { return 0 };
    match bytes[pattern.len()..] {
        [b'.' | b',', ref rest @ ..] if pattern.ends_with("0:00:00") => {
            pattern.len() + 1 + rest.iter().take_while(|byte| byte.is_ascii_digit()).count()
        }
        [b'0'..=b'9' | b',' | b':', ..] => 0,
        _ => pattern.len(),
    }
}

/// A hash of `text` without its digits, spaces and quotes.
pub fn skeleton(text: &str) -> u64 {
    let kept = text.bytes().filter(|byte| !matches!(byte, b'0'..=b'9' | ..=b' ' | b'"' | b'\''));
    kept.fold(0, |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

pub fn hash(values: impl Iterator<Item = u32>) -> u64 {
    let mut hasher = std::hash::DefaultHasher::new();
    values.for_each(|value| hasher.write_u32(value));
    hasher.finish()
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
