//! The first shape: a sequence of columns, spaced or as one string of digits.

use super::{
    board::{Body, Damage},
    tokens::{Kind, Token},
};
use crate::board::Square;

/// The stretches of `tokens` that might be sequences, each from a number to a number.
pub fn candidates<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let segments = tokens.split(|token| matches!(token.kind, Kind::Word | Kind::Boundary));
    let long = segments
        .map(trim)
        .filter(|segment| segment.len() >= 3 && 2 * numbers(segment).count() >= segment.len());
    let mut found: Vec<_> = long.collect();
    if found.is_empty() {
        // The separator may be a sign such as an arrow, or each number may have a name like Q1.
        let all = trim(tokens);
        let is_prose =
            |token: &&Token| token.kind == Kind::Word && !token.text.ends_with(char::is_numeric);
        let count = numbers(all).count();
        if count >= 2 && 2 * all.iter().filter(is_prose).count() < count && !is_thousands(all) {
            found.push(all);
        }
    }
    found.retain(|segment| !is_thousands(segment));
    found
}

pub fn numbers<'t>(tokens: &'t [Token]) -> impl Iterator<Item = i32> + Clone + 't {
    tokens.iter().filter_map(Token::number)
}

fn trim<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let is_number = |token: &Token| token.number().is_some();
    let start = tokens.iter().position(is_number).unwrap_or(0);
    &tokens[start..tokens.iter().rposition(is_number).map_or(0, |last| last + 1)]
}

/// `14,200` or `2 279 184`: no board so short has such columns.
fn is_thousands(tokens: &[Token]) -> bool {
    tokens.len() <= 5 && tokens[1..].iter().all(|token| token.is_digits() && token.text.len() == 3)
}

/// Whether the numbers count up or down by one, as the labels along an edge do.
pub fn is_labels(tokens: &[Token]) -> bool {
    let steps =
        || numbers(tokens).zip(numbers(tokens).skip(1)).map(|(a, b)| i64::from(b) - i64::from(a));
    steps().all(|step| step == 1) || steps().all(|step| step == -1)
}

/// Whether these are the `n` numbers from 0 or from 1, in any order.
pub fn is_permutation(numbers: impl Iterator<Item = i32>, n: usize) -> bool {
    let mut numbers: Vec<i32> = numbers.collect();
    numbers.sort_unstable();
    (0..=1).any(|base| numbers.iter().copied().eq((base..).take(n)))
}

/// The digits of a string such as `15863724`, or of one with a slip in it, as tokens.
pub fn digits(text: &str) -> Option<Vec<Token<'_>>> {
    if text.len() > 16 || text.chars().filter(|c| !c.is_ascii_digit()).count() > 1 {
        return None;
    }
    let token = |(at, character): (usize, char)| Token {
        kind: character.to_digit(10).map_or(Kind::Slip, |digit| Kind::Number(digit as i32)),
        text: &text[at..at + character.len_utf8()],
    };
    Some(text.char_indices().map(token).collect())
}

pub fn read(tokens: &[Token], n: usize, base: i32) -> Body {
    let count = numbers(tokens).count();
    // Where the numbers alone fill the board, anything between them is decoration.
    let is_entry =
        |token: &&Token| token.number().is_some() || count != n && token.kind != Kind::Boundary;
    let (mut queens, mut damage, mut rows) = (Vec::with_capacity(count), None, 0);
    for (row, token) in tokens.iter().filter(is_entry).enumerate() {
        rows += 1;
        match token.number().map(|number| usize::try_from(i64::from(number) - i64::from(base))) {
            Some(Ok(column)) if column < n => queens.push(Square::new(row, column)),
            Some(_) if damage.is_none() => {
                let number = crate::words::excerpt(token.text);
                damage = Some(Damage::OffBoard(format!("column {number} in row {}", row + 1)));
            }
            None if damage.is_none() => damage = Some(Damage::unreadable(row, token.text)),
            _ => {}
        }
    }
    let damage = match rows {
        _ if queens.is_empty() => None,
        _ if rows != n => Some(Damage::Count(count, "number")),
        _ => damage,
    };
    Body::new(n, queens, damage)
}
