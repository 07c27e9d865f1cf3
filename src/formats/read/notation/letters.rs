//! Squares with a letter for the column: `b4 d3`, `(b,4) (d,3)`, `4B 3D`.

use super::{squares::split, *};
use regex::Regex;
use std::cell::LazyCell;

pub fn algebraic(text: &str, offer: Offer) -> Scanned {
    // The size `8x8` and the time `0m0.4s` are taken whole, so that they do not parse.
    runs(text, regex!(r"\d+m\d+\.\d|\d+x\d+|[a-zA-Z]+\d+[=/]?"), offer)
}

/// A sign stands between the letter and the number, or the number comes first. The letters end
/// before `n`, which names the size.
pub fn loose(text: &str, offer: Offer) -> Scanned {
    // No other text has these by chance, so a wrong board is read too.
    let bracketed = regex!(r#"\(['"]?[a-mA-M]['"]?, ?\d\d?\)|\(\d\d?, ?['"]?[a-mA-M]['"]?\)"#);
    if bracketed.find_iter(text).nth(3).is_some() {
        return runs(text, bracketed, offer);
    }
    let scan: Recogniser = |text, offer| {
        let square = regex!(r#"\b([a-mA-M]['"]?[-,: ] ?\d\d?|\d\d?([-,] ?)?['"]?[a-mA-M])\b"#);
        runs(text, square, offer)
    };
    where_most(Board::is_sound, scan, text, offer)
}

fn runs(text: &str, square: &Regex, offer: Offer) -> Scanned {
    // `Q1` names a queen, unless the board has a column P before it.
    let is_wide = LazyCell::new(|| has!(text, r"(?i)\bq?p\d"));
    let squares = square.find_iter(text).filter_map(|found| {
        // `x1=` names a variable, and `s1/` a folder.
        let word = Some(found.as_str()).filter(|it| !it.ends_with(['=', '/']))?;
        let letters = word.trim_matches(|sign: char| !sign.is_alphabetic());
        let ([file] | [b'Q' | b'q', file]) = *letters.as_bytes() else { return None };
        let rank = word.trim_matches(|sign: char| !sign.is_numeric()).parse::<u8>().ok()?;
        let is_name = file.eq_ignore_ascii_case(&b'q') && !*is_wide;
        (!is_name).then(|| (found.range(), [rank, file % 32].map(u32::from)))
    });
    let mut squares = squares.peekable();
    while let Some(first) = squares.next() {
        let mut separator = None;
        let mut run = std::iter::successors(Some(first), |(last, _)| {
            // A short gap may hold a damaged square.
            let gap = &text[last.end..squares.peek()?.0.start];
            let mut is_usual = || skeleton(gap) == *separator.get_or_insert(skeleton(gap));
            squares.next_if(|_| gap.len() < 8 || gap.lines().count() <= 3 && is_usual())
        });
        split(text, &mut run, Method::Algebraic, "a1", offer)?;
    }
    Ok(())
}
