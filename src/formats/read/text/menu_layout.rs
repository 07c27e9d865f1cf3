//! Menus in one layout: `1. Solve`, an item to a line. As `[2] All solutions`, an item reads like a total.

use super::console::BREAK;
use crate::formats::read::{
    numbers::{head, skeleton, tail},
    vocabulary::*,
};
use std::ops::Range;

/// An item's words have at most so many bytes.
const MAX_WORDS: usize = 120;
/// One for each digit.
const MAX_ITEMS: usize = 10;

/// What stands before the words of an item.
struct Marker {
    span: Range<usize>,
    /// Letters count from 1, and `q` or `x` for the way out is 0.
    number: u8,
    /// The [`skeleton`] of the signs behind the number, which is 0 for none.
    style: u64,
}

/// Rewrites each menu, if there is one in the [`head`] of `text`.
pub fn tidy(text: String) -> String {
    if menus(head(&text)).next().is_none() {
        return text;
    }
    let (mut out, mut from) = (String::with_capacity(text.len()), 0);
    for marker in menus(&text).flatten() {
        out += text[from..marker.span.start].trim_end_matches([' ', '\t']);
        let is_first = out.is_empty() || out.ends_with(['\n', '\0']);
        out.extend([if is_first { "" } else { BREAK }, &marker.number.to_string(), ". "]);
        from = marker.span.end;
    }
    out + &text[from..]
}

fn menus(text: &str) -> impl Iterator<Item = Vec<Marker>> {
    let mut markers = markers(text).peekable();
    let runs = std::iter::from_fn(move || {
        let mut run = vec![markers.find(|it| it.number <= 1)?];
        while let Some((last, next)) =
            run.last().zip(markers.peek()).filter(|_| run.len() < MAX_ITEMS)
        {
            let words = &text[last.span.end..next.span.start];
            // A number on the item's line is one of its words, as in `Solve 8 queens`, unless the
            // run began with such a number.
            let is_word =
                || !words.contains('\n') && (last.style != 0 || run.len() > 1 || next.number > 1);
            match (words.len() <= MAX_WORDS).then(|| goes_on(last, words, next)) {
                Some(true) => run.extend(markers.next()),
                Some(false) if is_word() => _ = markers.next(),
                _ => break,
            }
        }
        Some(run)
    });
    runs.filter(|run| is_menu(text, run))
}

/// Whether items that are numbered in order offer a way out, or have a request to choose beside them.
fn is_menu(text: &str, items: &[Marker]) -> bool {
    let [first, .., last] = items else { return false };
    let rest = searched(&text[last.span.end..]);
    let has_content = |line: &&str| line.contains(char::is_alphanumeric);
    let mut below = rest.lines().filter(has_content);
    let whole = text[first.span.start..last.span.end].to_owned() + below.next().unwrap_or("");
    // Items on the line of their request are its hint.
    let above = text[..first.span.start].trim_end_matches([' ', '\t']).strip_suffix('\n');
    let above = above.and_then(|it| tail(it, MAX_WORDS).lines().rfind(has_content));
    // Numbered results may stand above a request too, but have numbers of their own or no sign.
    let digits = |text: &str| text.matches(char::is_numeric).count();
    let own: usize = items.iter().map(|it| digits(&text[it.span.clone()])).sum();
    let is_plain = digits(&whole) == own && first.style != 0;
    items.iter().any(|it| has!(&text[it.span.end..], "(?i)^({EXITS})"))
        || is_plain && [above, below.next()].into_iter().flatten().any(asks_to_choose)
}

pub fn asks_to_choose(line: &str) -> bool {
    has!(&lowercase(line), r"{MENUS}|^\D*(choice|option|选[项择]|输入:)")
}

fn markers(text: &str) -> impl Iterator<Item = Marker> {
    let marker = regex!(
        r"([|*#(\[<【][ \t]*|(?i:press|type|enter|option) |输入|按)?\b(?<key>[0-9a-hA-HqQxX])(?<signs>[ \t]*([.)\]:、|=>】])?[ \t]*([-=]+>|-+)?[ \t]*)({WORD})"
    );
    marker.captures_iter(text).filter_map(|found| {
        let signs = found.name("signs")?;
        let span = found.get_match().start()..signs.end();
        let style = skeleton(signs.as_str());
        let number = match found["key"].as_bytes()[0].to_ascii_lowercase() {
            digit @ b'0'..=b'9' => digit - b'0',
            // With no sign, a letter is a word or begins one.
            _ if style == 0 => return None,
            b'q' | b'x' => 0,
            letter => letter - b'a' + 1,
        };
        Some(Marker { span, number, style })
    })
}

/// The way out may come last with the number 0 or 9.
fn goes_on(last: &Marker, words: &str, next: &Marker) -> bool {
    (next.number == last.number + 1
        || (1..9).contains(&last.number) && matches!(next.number, 0 | 9))
        && next.style == last.style
        && words.lines().skip(1).all(|it| !it.contains(char::is_alphanumeric))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_menu_is_rewritten() {
        for (raw, clean) in [
            ("[1] All  [2] One  [0] Exit\n", "1. All\n\x002. One\n\x000. Exit\n"),
            ("n: 1 --> 求解\n2 --> 计数\n请选择:", "n:\n\x001. 求解\n2. 计数\n请选择:"),
            ("Press 1: All\nPress 2: Quit", "1. All\n2. Quit"),
            ("1: DFS 92\n2: BFS 90\nChoice:", "1: DFS 92\n2: BFS 90\nChoice:"),
            ("1) Solve 8 queens  2) Exit", "1. Solve 8 queens\n\x002. Exit"),
            ("1 solution\n2 solutions\nChoice:", "1 solution\n2 solutions\nChoice:"),
            ("2) All\n3) Exit", "2) All\n3) Exit"),
        ] {
            assert_eq!(tidy(raw.into()), clean);
        }
    }
}
