//! Telling a puzzle's rows from the rules, titles and notes around them.

use crate::{board::Puzzle, formats::fen};
use regex::{Captures, regex};
use std::{borrow::Cow, iter::repeat_n};

/// Only so much of a note is searched, since each match may look to its end.
const MAX_NOTE: usize = 400;

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Free,
    Queen,
    Blocked,
}

pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;|│┃║\"'[]\u{1a}".contains(character)
}

pub fn cell(character: char) -> Option<Cell> {
    match character {
        'Q' | 'q' | '♛' | '♕' => Some(Cell::Queen),
        '*' | '#' | 'x' | 'X' => Some(Cell::Blocked),
        '.' | '-' | '_' | '·' => Some(Cell::Free),
        _ => None,
    }
}

/// The [`symbols`], each with the index of its character.
pub fn signs(text: &str) -> impl Iterator<Item = (usize, char)> {
    let signs = text.chars().enumerate().filter(|it| !is_separator(it.1));
    // An input method and a word processor make these of points.
    signs.flat_map(|(at, sign)| match sign {
        '。' => repeat_n((at, '.'), 1),
        '…' => repeat_n((at, '.'), 3),
        _ => repeat_n((at, sign), 1),
    })
}

pub fn symbols(text: &str) -> impl Iterator<Item = char> {
    signs(text).map(|it| it.1)
}

pub fn is_rule(content: &str) -> bool {
    content.len() >= 3 && "-_*#".chars().any(|sign| content.chars().all(|c| c == sign))
}

/// The line below the head of a Markdown table, or between its rows.
pub fn is_table_rule(content: &str) -> bool {
    regex!(r"^-{3,}( *\| *-{3,})+$").is_match(content)
}

/// A rule with corners or crossings, which no row has.
pub fn is_frame(content: &str) -> bool {
    let is_corner = |sign| matches!(sign, '+' | '=' | ':' | '─'..='╿');
    symbols(content).any(is_corner) && symbols(content).all(|sign| sign == '-' || is_corner(sign))
}

/// Titles and notes are mostly other characters; a row with a slip in it is still mostly squares.
pub fn is_grid_row(content: &str) -> bool {
    let has_word = content
        .split(|c: char| !c.is_alphabetic())
        .any(|word| word.chars().filter(|&c| cell(c).is_none()).count() >= 3);
    // Beside other text, `…` and `。` end a sentence.
    let typed = content.chars().filter(|&sign| !is_separator(sign));
    !has_word && 2 * typed.clone().filter_map(cell).count() > typed.count()
}

/// Whether `lines` begin with a whole grid of nothing but squares. Only this tells the row `….` from a note.
pub fn begin_grid<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let width = |line| symbols(line).try_fold(0, |sum, sign| cell(sign).map(|_| sum + 1));
    let mut widths = lines.map(width);
    let n = widths.next().flatten().filter(|n| (4..=Puzzle::MAX_SIZE).contains(n));
    n.is_some_and(|n| widths.take(n).take_while(|&it| it == Some(n)).count() == n - 1)
}

/// `text` with only the number on each line such as `N = 8` or `8 x 8`.
pub fn bare_sizes(text: &str) -> Cow<'_, str> {
    let line = regex!(
        r#"(?imR)^[ \t"]*(?:(?:n|(?:board )?size|(?:棋盘)?大小)[ \t]*[=:,;\t] *)?([0-9]+)(?: ?[x×] ?([0-9]+))?[ \t",;]*$"#
    );
    line.replace_all(text, |found: &Captures| {
        let is_square = found.get(2).is_none_or(|it| it.as_str() == &found[1]);
        found[usize::from(is_square)].to_owned()
    })
}

/// Whether the line is numbers, and not the labels of `n` columns.
pub fn is_numbers(content: &str, n: usize) -> bool {
    let numbers = content
        .split(|sign| is_separator(sign) || "()".contains(sign))
        .filter(|word| !word.is_empty());
    let numbers: Option<Vec<usize>> = numbers.map(|word| word.parse().ok()).collect();
    numbers.is_some_and(|numbers| {
        numbers.len() > 1
            && !(0..2).any(|first| n > 2 && numbers.iter().copied().eq(first..first + n))
    })
}

/// The moves of a PGN game end in `*`, which is no blocked square.
pub fn is_movetext(content: &str) -> bool {
    regex!(r"^(\*$|\{|[0-9]+\.)").is_match(content)
}

/// The first word, if it is a FEN and no title such as `Q1/Q2:` or `2026-Q1/Q2`.
pub fn leading_position(content: &str) -> Option<&str> {
    let word = content.split(is_separator).next()?;
    let is_plain = word.chars().all(|sign| sign == '/' || sign.is_ascii_alphanumeric());
    fen::positions(word).next().filter(|&it| it == word && (is_plain || is_even(word)))
}

/// Whether it has three rows or more and most are equally wide, unlike the title `Lab 2/Q1`.
pub fn is_even(position: &str) -> bool {
    let widths: Vec<_> = fen::rows(position).map(fen::width).take(100).collect();
    let alike = |width: &usize| widths.iter().filter(|it| *it == width).count();
    widths.len() > 2 && widths.iter().any(|width| 2 * alike(width) > widths.len())
}

/// The line of the first of `notes` that may place queens on a board of size `n` in a way that is
/// not read. Skipping it would give the count of the empty board.
pub fn first_unread(notes: &[(&str, usize)], n: usize) -> Option<usize> {
    let width = |at: usize| notes.get(at).map(|note| symbols(note.0).take(MAX_NOTE).count());
    let begins_grid =
        |at| n > 2 && width(at) >= Some(n) && (at..at + n).all(|row| width(row) == width(at));
    let is_row = |word: &str| {
        word.chars().count() == n
            && word.chars().all(|sign| cell(sign).is_some())
            && word.chars().any(|sign| !word.starts_with(sign))
    };
    notes.iter().enumerate().find_map(|(at, &(note, line))| {
        let note = &note[..note.floor_char_boundary(MAX_NOTE)];
        let has_row = note.split(is_separator).any(is_row);
        (begins_grid(at) || has_row || names_square(note, n)).then_some(line)
    })
}

fn names_square(note: &str, n: usize) -> bool {
    // `8 queens` and `8 x 8` repeat the size. `None` is an entry of a list, as -1 is.
    let note = regex!(r"(?i)[0-9]+ ?([x×*] ?[0-9]+|-?queens|皇后)").replace_all(note, "_");
    let note = &*regex!("(?i)none|null").replace_all(&note, "0");
    // Beside words, `2.3` and `A1` number an exercise.
    let square = match regex!(r"\pL{3}|\p{Han}").is_match(note) {
        true => regex!(
            r"([0-9]+)[ ,、\]\[行]+(?i:col\pL*|y)?[ =:第]*([0-9]+)|(?i:queen|block|皇后|禁).*\bQ?([a-z])([0-9]+)\b"
        ),
        false => regex!(r"^[^0-9]*([0-9]+)[^0-9]+([0-9]+)|\bQ?([a-zA-Z])([0-9]+)\b"),
    };
    let from_one = |it: &str| it.parse().unwrap_or_else(|_| usize::from(it.as_bytes()[0] % 32));
    square.captures_iter(note).any(|it| it.extract::<2>().1.iter().all(|it| from_one(it) <= n))
}
