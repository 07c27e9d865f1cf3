//! Cutting text into pieces that each hold at most one sequence, one list of squares or one row.
//!
//! A piece is usually a line. Brackets, quotes and wide gaps can put many on a line, and brackets
//! one on many lines.

use super::{super::file::lines, abreast, tokens::is_digits};
use crate::solver::{Cancelled, Progress};
use std::borrow::Cow;

pub enum Piece<'a> {
    Text(Text<'a>),
    /// An empty line.
    Blank,
    /// The bracket that closes a list of lists, or of rows.
    End,
}

#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub text: &'a str,
    pub setting: Setting,
    pub line: u32,
    pub last_line: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Line,
    Bracketed,
    /// What shares a line with something bracketed.
    Beside,
}

const LINES_PER_REPORT: u32 = 1024;
const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];
const QUOTES: [char; 2] = ['"', '\''];

/// `text` without the escape sequences that colour it in a terminal.
pub fn uncoloured(text: &str) -> Cow<'_, str> {
    if !text.contains('\u{1b}') {
        return text.into();
    }
    let strip = |part: &'_ str| -> usize {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        part.len() - rest.len() + usize::from(rest.starts_with(|c: char| c.is_ascii_alphabetic()))
    };
    let parts = text.split("\u{1b}[").enumerate();
    parts.map(|(index, part)| if index == 0 { part } else { &part[strip(part)..] }).collect()
}

/// Where `part`, a slice of `text`, begins in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}

/// Advances `progress` by the bytes that it has been through.
pub fn for_each<'a>(
    text: &'a str,
    progress: &Progress,
    mut visit: impl FnMut(Piece<'a>),
) -> Result<(), Cancelled> {
    let (mut done, mut reported) = (0, 0);
    let mut rest = lines(text).zip(1..);
    while let Some((whole, line)) = rest.next() {
        let start = offset(text, whole);
        let end = start + whole.len();
        if line % LINES_PER_REPORT == 0 {
            progress.check()?;
            progress.advance((start - std::mem::replace(&mut reported, start)) as u64);
        }
        if start < done {
            if done < end {
                cut_line(&text[done..end], line, Setting::Beside, &mut visit);
            }
        } else if whole.trim().is_empty() {
            visit(Piece::Blank);
        } else if !whole
            .bytes()
            .any(|byte| matches!(byte, b'[' | b']' | b'(' | b')' | b'{' | b'}' | b'"' | b'\''))
        {
            let piece = |text, line| {
                Piece::Text(Text { text, setting: Setting::Line, line, last_line: line })
            };
            let Some(boards) = abreast::boards((whole, line), &rest) else {
                visit(piece(whole, line));
                continue;
            };
            for rows in boards {
                let mut above = rows[0].1;
                for (row, line) in rows {
                    if line > std::mem::replace(&mut above, line) + 1 {
                        visit(Piece::Blank);
                    }
                    visit(piece(row, line));
                    done = offset(text, row) + row.len();
                }
                visit(Piece::End);
            }
        } else if let Some(open) = whole.rfind(['[', ']'])
            && whole[open..].starts_with('[')
            && let Some(list) = wrapped_list(&text[start + open + 1..])
        {
            cut_line(&whole[..open], line, Setting::Beside, &mut visit);
            let last_line = line + list.matches('\n').count() as u32;
            visit(Piece::Text(Text { text: list, setting: Setting::Bracketed, line, last_line }));
            done = offset(text, list) + list.len() + 1;
        } else {
            cut_line(whole, line, Setting::Line, &mut visit);
        }
    }
    Ok(())
}

/// The inside of one list that a pretty-printer spread over lines, given what follows its `[`.
fn wrapped_list(rest: &str) -> Option<&str> {
    let end = rest.find(['[', ']'])?;
    let list = Some(&rest[..end]).filter(|_| rest[end..].starts_with(']'))?;
    let items =
        || list.split(|c: char| c == ',' || c.is_whitespace()).filter(|item| !item.is_empty());
    if items()
        .all(|item| item.trim_matches(QUOTES).chars().count() == 1 && item.starts_with(QUOTES))
    {
        return Some(list);
    }
    // Several boards, or the rows of a matrix, hold more numbers than their largest allows.
    let largest =
        items().try_fold(0, |largest, item| Some(item.parse::<i64>().ok()?.max(largest)))?;
    let count = items().count();
    let one_a_line = lines(list).filter(|line| !line.trim().is_empty()).count() == count;
    (one_a_line || count as i64 - 2 <= largest).then_some(list)
}

/// Cuts at each innermost pair of brackets that holds more than a square or a cell.
fn cut_line<'a>(
    whole: &'a str,
    line: u32,
    mut setting: Setting,
    visit: &mut impl FnMut(Piece<'a>),
) {
    let has_boxes = whole.contains("][") || whole.contains("] [");
    let (mut rest, mut open) = (0, None);
    for (at, bracket) in whole.match_indices(|c| OPENERS.contains(&c) || CLOSERS.contains(&c)) {
        if bracket.starts_with(OPENERS) {
            open = Some(at);
        } else if let Some(open) = open.take() {
            let inside = &whole[open + 1..at];
            if is_list(inside) || inside.is_empty() && bracket == "]" && !has_boxes {
                setting = Setting::Beside;
                emit(&whole[rest..open], line, setting, visit);
                emit(inside, line, Setting::Bracketed, visit);
                rest = at + 1;
            }
        } else if !is_digits(whole[rest..at].trim()) {
            // A bracket after a bare number only numbers the line.
            emit(&whole[rest..at], line, setting, visit);
            visit(Piece::End);
            (rest, setting) = (at + 1, Setting::Beside);
        }
    }
    emit(&whole[rest..], line, setting, visit);
}

fn is_list(inside: &str) -> bool {
    let mut items = inside
        .split(|c: char| c.is_whitespace() || c == ',' || c == ';')
        .filter(|item| !item.is_empty());
    let numbers =
        inside.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).take(3).count();
    let is_square = numbers == 2 && inside.contains([':', '=']);
    numbers > 2 || !is_square && (items.nth(2).is_some() || rows_within(inside).is_some())
}

fn emit<'a>(text: &'a str, line: u32, setting: Setting, visit: &mut impl FnMut(Piece<'a>)) {
    let piece = |text, setting| Piece::Text(Text { text, setting, line, last_line: line });
    let is_punctuation =
        |c: char| c.is_whitespace() || OPENERS.contains(&c) || c == ',' || c == ';';
    if let Some(rows) = rows_within(text) {
        let several = rows.len() > 1;
        rows.into_iter().for_each(|row| visit(piece(row, setting)));
        if several {
            visit(Piece::End);
        }
    } else if setting == Setting::Bracketed || !text.chars().all(is_punctuation) {
        visit(piece(text, setting));
    } else if setting == Setting::Line && !text.is_empty() {
        visit(Piece::Blank);
    }
}

/// The rows of a board that are listed side by side, such as `".Q..", "...Q"` or `.Q.., ...Q`.
fn rows_within(text: &str) -> Option<Vec<&str>> {
    let is_row = |row: &&str| {
        let is_plain_letter = |c: char| c.is_alphabetic() && !"QqXxOo".contains(c);
        row.chars().nth(3).is_some() && row.chars().filter(|&c| is_plain_letter(c)).nth(1).is_none()
    };
    let rows: Vec<&str> = match text.chars().find(|c| QUOTES.contains(c)) {
        Some(quote) => {
            let mut outside = text.split(quote).step_by(2);
            outside.all(|gap| !gap.contains(char::is_numeric)).then_some(())?;
            text.split(quote).skip(1).step_by(2).collect()
        }
        None if text.contains(',') && !text.contains(char::is_numeric) => {
            text.split(',').map(str::trim).collect()
        }
        None => return None,
    };
    // One row that is too short is a damaged row, not a reason to read the rest differently.
    (2 * rows.iter().copied().filter(is_row).count() > rows.len()).then_some(rows)
}
