//! A column for each row: `2 4 1 3`, `[1, 3, 0, 2]`.

use super::{Offers, Recogniser};
use crate::{
    board::Size,
    formats::read::{
        Unreadable,
        board::{Board, Damage, HOLE, Method, Notation},
        normalise::{lines, offset},
        numbers::{Number, numbers, skeleton, stamp_len},
    },
    words::excerpt,
};

pub struct Columns;

/// Numbers with the same separator between them.
struct List<'a> {
    text: &'a str,
    method: Method,
    values: Vec<u32>,
    start: usize,
    last: Number,
    /// The text between its first two numbers, and the separator's skeleton.
    separator: Option<(&'a str, u64)>,
    /// The first entry that is no column: its row and its text.
    first_hole: Option<(usize, &'a str)>,
    words: usize,
}

impl Recogniser for Columns {
    fn notation(&self) -> Notation {
        Notation::Columns
    }

    fn scan(&self, text: &str, offers: &mut Offers) -> Result<(), Unreadable> {
        for method in [Method::List, Method::ListWithHoles] {
            let (values, last) = (Vec::new(), Number::default());
            let mut list = List {
                text,
                method,
                values,
                start: 0,
                last,
                separator: None,
                first_hole: None,
                words: 0,
            };
            for number in numbers(text) {
                list.add(number, offers)?;
            }
            list.offer(offers)?;
        }
        lists_without_numbers(text, offers)
    }
}

impl<'a> List<'a> {
    fn add(&mut self, number: Number, offers: &mut Offers) -> Result<(), Unreadable> {
        let gap = &self.text[self.last.end..number.start];
        if !self.join(gap, number) {
            // In `1) 2 4 1 3` the 2 belongs to the list that follows.
            let shares_last = self.values.len() == 2 && self.words == 0 && !gap.contains('\n');
            if !(shares_last && self.restart(self.last).join(gap, number)) {
                self.offer(offers)?;
                self.restart(number);
            }
        }
        if self.values.len() > Size::MAX.get() + 1 {
            Err(Unreadable::BoardTooLarge)
        } else {
            Ok(())
        }
    }

    fn restart(&mut self, first: Number) -> &mut Self {
        self.values.clear();
        (self.start, self.separator, self.first_hole, self.words) = (first.start, None, None, 0);
        self.push(first);
        self
    }

    fn push(&mut self, number: Number) {
        match number.value {
            Some(value) => self.values.push(value.min(u64::from(HOLE - 1)) as u32),
            None => self.push_hole(&self.text[number.start..number.end]),
        }
        self.last = number;
    }

    fn push_hole(&mut self, text: &'a str) {
        self.first_hole.get_or_insert((self.values.len(), text));
        self.values.push(HOLE);
    }

    /// Adds `number` if `gap` is this list's separator.
    fn join(&mut self, gap: &'a str, number: Number) -> bool {
        if self.separator.is_none_or(|(first, _)| first != gap || gap.contains('\n')) {
            let (separator, holes) = self.split_holes(gap);
            let is_wrapped =
                || self.is_bracketed() && !gap.contains(['[', ']', '(', ')', '{', '}']);
            let signs =
                separator.chars().filter(|sign| !sign.is_whitespace() && !"\"'".contains(*sign));
            // Two lists on a line stand further apart than their numbers.
            let is_wide = |gap: &str| {
                gap.trim_matches([' ', '\t']).is_empty() && (gap.len() > 2 || gap.contains('\t'))
            };
            let (first, key) = self.separator.unwrap_or((separator, skeleton(separator)));
            let is_apart = number.value < Some(100)
                && self.values.iter().take(32).all(|&value| value < 100)
                && (first == " " && is_wide(separator) || separator == " " && is_wide(first));
            if self.values.is_empty()
                || is_apart
                || [self.last, number].iter().any(|number| {
                    number.value.is_none() && stamp_len(&self.text[number.start..]) > 0
                })
                || key != skeleton(separator)
                || signs.clone().nth(2).is_some()
                || signs.clone().any(|sign| sign.is_alphabetic() || sign == '\u{fffd}')
                || gap.contains('\n') && !is_wrapped()
                || holes.is_some() && key == 0 && self.words > 0
            {
                return false;
            }
            self.separator = Some((first, key));
            for hole in holes.iter().flat_map(|holes| holes.split([',', ';', '|'])) {
                self.words += 1;
                self.push_hole(hole.trim());
            }
        }
        self.push(number);
        true
    }

    /// `, None, ` is a separator and an entry that is no number.
    fn split_holes(&self, gap: &'a str) -> (&'a str, Option<&'a str>) {
        let inner = gap.trim();
        if self.method == Method::List
            || inner.is_empty()
            || gap.len() > 100
            || gap.contains(['\n', '[', '(', ':', '\u{fffd}'])
        {
            return (gap, None);
        }
        let between = |sign| Some((&inner[..1], inner.strip_prefix(sign)?.strip_suffix(sign)?));
        let is_word = gap.starts_with([' ', '\t'])
            && gap.ends_with([' ', '\t'])
            && !inner.contains([' ', ',', ';', '|', '/', '=']);
        match [',', ';', '|']
            .into_iter()
            .find_map(|sign| inner.starts_with(sign).then(|| between(sign))?)
        {
            Some((separator, holes)) => (separator, Some(holes)),
            None if is_word => (&gap[..offset(gap, inner)], Some(inner)),
            None => (gap, None),
        }
    }

    fn is_bracketed(&self) -> bool {
        self.text[..self.start].trim_end().ends_with(['[', '(', '{'])
    }

    fn offer(&self, offers: &mut Offers) -> Result<(), Unreadable> {
        let mut values = &self.values[..];
        if self.method == Method::ListWithHoles && (self.words == 0 || values.len() < 4)
            || values.len() < 2
        {
            return Ok(());
        }
        // A time at the end is no entry.
        if self.last.value.is_none() && !self.text[self.last.start..].starts_with('-') {
            values = &values[..values.len() - 1];
        }
        let is_last_on_line = self.text[self.last.end..]
            .chars()
            .find(|sign| !" \t,;])".contains(*sign))
            .is_none_or(|sign| sign == '\n');
        let is_matrix_row =
            values.len() >= 10 && values.iter().map(|&value| u64::from(value)).sum::<u64>() == 1;
        if values.len() < if is_last_on_line { 2 } else { 3 } || is_matrix_row {
            return Ok(());
        }
        let mut board = Board::new(self.method, self.start..self.last.end, values);
        board.style = self.separator.map_or(0, |(_, key)| key as u8);
        let hole = self.first_hole.filter(|&(row, text)| row < values.len() && text != "-1");
        board.damage =
            hole.map(|(row, text)| Damage::Unreadable { row, text: excerpt(text) }.into());
        offers.push(board)
    }
}

/// `[]`, `[None, None]`, and lines of digits from another script.
fn lists_without_numbers(text: &str, offers: &mut Offers) -> Result<(), Unreadable> {
    for (start, _) in text.match_indices('[') {
        let rest = &text[start + 1..];
        let inner = &rest[..rest
            .find(|sign: char| !(sign.is_ascii_alphabetic() || ", ".contains(sign)))
            .unwrap_or(0)];
        let is_unset = |entry: &str| {
            ["none", "null", "nil"].iter().any(|word| entry.trim().eq_ignore_ascii_case(word))
        };
        let follows_name = text[..start].ends_with(char::is_alphanumeric);
        if rest[inner.len()..].starts_with(']')
            && !follows_name
            && (inner.is_empty() || inner.split(',').all(is_unset))
        {
            offers.push(Board::new(Method::List, start..start + inner.len() + 2, &[]))?;
        }
    }
    for (start, line) in lines(text).filter(|(_, line)| !line.is_ascii() && line.len() < 1000) {
        let is_foreign =
            |word: &str| word.chars().all(|sign| sign.is_numeric() && !sign.is_ascii());
        if line.split_whitespace().all(is_foreign) {
            let values = vec![HOLE; line.split_whitespace().count()];
            let mut board = Board::new(Method::List, start..start + line.len(), &values);
            board.damage = Some(Damage::Unreadable { row: 0, text: excerpt(line.trim()) }.into());
            offers.push(board)?;
        }
    }
    Ok(())
}
