//! Numbers and users' text as they appear in sentences.

use std::path::Path;

/// `14,200`
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

/// A whole number as people type it, with or without thousands separators.
pub fn parse_number(text: &str) -> Option<u64> {
    let mut groups = text.trim().split([',', '_', ' ', '\'', '.', '\u{a0}', '\u{202f}']);
    let first = groups.next()?;
    let digits = groups.try_fold(first.to_owned(), |digits, group| {
        (group.len() == 3 && (1..=3).contains(&first.len())).then(|| digits + group)
    });
    digits?.parse().ok()
}

/// `text` with every character escaped that a terminal or a layout would act on.
pub fn escaped(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        let reorders = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || reorders {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

pub fn escaped_path(path: &Path) -> String {
    escaped(&path.to_string_lossy())
}

/// The start of `text`, escaped. A tab is a space, since users know it as one and not as `\t`.
pub fn excerpt(text: &str) -> String {
    let end = text.char_indices().nth(60).map(|(end, _)| end);
    escaped(&text[..end.unwrap_or(text.len())].replace('\t', " ")) + end.map_or("", |_| "…")
}
