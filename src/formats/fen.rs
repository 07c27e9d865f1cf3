//! Positions in Forsyth-Edwards Notation, for puzzle files and for programs' output.

use regex::{Regex, regex};
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// So many empty squares.
    Empty(usize),
    Queen,
    Other(char),
}

impl Item {
    /// How many squares it takes.
    pub fn width(self) -> usize {
        if let Self::Empty(run) = self { run } else { 1 }
    }
}

/// A link to a board editor may escape the slashes of its FEN.
pub fn escaped_slash() -> &'static Regex {
    regex!("%2[Ff]")
}

pub fn unescape(text: &str) -> Cow<'_, str> {
    escaped_slash().replace_all(text, "/")
}

/// The positions in a line, also inside a PGN tag or a board editor's link.
pub fn positions(line: &str) -> impl Iterator<Item = &str> {
    let words = line
        .split(|sign: char| sign.is_whitespace() || "\"'`[]()<>,;:=_&|%+。\u{feff}".contains(sign));
    words.filter(|word| word.contains('/')).filter_map(|mut word| {
        // A link's host and path have letters that name no piece.
        let is_name = |part: &str| {
            part.is_empty()
                || part
                    .chars()
                    .filter(|&c| c.is_alphabetic() && !"kqrbnpKQRBNP".contains(c))
                    .count()
                    >= 2
        };
        while let Some((_, rest)) = word.split_once('/').filter(|(part, _)| is_name(part)) {
            word = rest;
        }
        // A query, the number of a move or a full stop may follow. Within a row, they are slips.
        let end = regex!(r"(\?\pL{3,}|#[0-9]+|\.)$").find(word);
        let word = end.map_or(word, |end| &word[..end.start()]);
        let rows = word.split('/').filter(|row| !row.is_empty()).count();
        // A date has no queen, and `2/4/1/3` is a list of columns.
        let has_queen = word.contains(['Q', 'q']) && word.contains(|c: char| c.is_ascii_digit());
        let is_plain =
            word.chars().filter(|&c| c != '/' && !c.is_ascii_alphanumeric()).count() <= 1;
        let has_piece = rows >= 4
            && word.contains(|c: char| c.is_ascii_digit())
            && word.contains(char::is_alphabetic);
        let is_empty_board = word.split('/').all(|row| row.parse() == Ok(rows));
        (rows >= 2 && is_plain && (has_queen || has_piece || is_empty_board)).then_some(word)
    })
}

/// The items of each row, each with the slice of `position` that it was read from.
pub fn rows(position: &str) -> impl Iterator<Item = impl Iterator<Item = (&str, Item)>> {
    position.split('/').map(|mut rest| {
        std::iter::from_fn(move || {
            let sign = rest.chars().next()?;
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            let (text, tail) = rest.split_at(digits.max(sign.len_utf8()));
            rest = tail;
            let item = match sign {
                '1'..='9' => Item::Empty(text.parse().unwrap_or(usize::MAX)),
                'Q' | 'q' => Item::Queen,
                other => Item::Other(other),
            };
            Some((text, item))
        })
    })
}

/// The squares of one of the [`rows`].
pub fn width<'a>(row: impl Iterator<Item = (&'a str, Item)>) -> usize {
    row.map(|(_, item)| item.width()).fold(0, usize::saturating_add)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_is_found_in_tags_and_links_but_not_in_dates() {
        for line in [
            "[FEN \"1Q2/4/4/4 w - - 0 1\"]",
            "https://example.org/editor/1Q2/4/4/4_w_-_-_0_1?color=white",
            "https://example.org/editor/1Q2/4/4/4?color=white",
            "https://example.org/analysis?fen=1Q2/4/4/4%20w%20-",
        ] {
            assert_eq!(positions(line).collect::<Vec<_>>(), ["1Q2/4/4/4"], "{line}");
        }
        assert_eq!(
            positions("2026/03/14 2/4/1/3 and/or /home/quinn/hw3/out ///No.1///").next(),
            None
        );
    }
}
