//! The third shape: a list of squares, as pairs of numbers or in chess notation.

use super::{
    board::{Body, Damage},
    pieces::{Text, offset},
    sequence::is_permutation,
    tokens::{Kind, Token},
};
use crate::board::Square;

pub struct Squares {
    /// Row and column as written, or rank and file from 1.
    pub pairs: Vec<[i32; 2]>,
    pub is_chess: bool,
}

impl Squares {
    /// The squares that `text` lists, if that is what it does.
    pub fn in_line(text: &str, tokens: &[Token]) -> Option<Self> {
        Self::chess(tokens, 3).or_else(|| Self::paired(text, tokens))
    }

    fn chess(tokens: &[Token], at_least: usize) -> Option<Self> {
        let pairs: Vec<_> = tokens.iter().filter_map(chess_square).collect();
        let words = tokens.iter().filter(|token| token.kind != Kind::Boundary).count();
        (pairs.len() >= at_least && 2 * pairs.len() > words)
            .then_some(Self { pairs, is_chess: true })
    }

    /// Numbers are paired when the same text stands inside every pair, and other text between.
    fn paired(text: &str, tokens: &[Token]) -> Option<Self> {
        let numbers = || tokens.iter().filter(|token| token.number().is_some());
        let count = numbers().count();
        let gap = |(a, b): (&Token, &Token)| {
            let between = &text[offset(text, a.text) + a.text.len()..offset(text, b.text)];
            between.chars().filter(|c| !c.is_whitespace())
        };
        // An odd number out is the board's own number, in front.
        let listed = || numbers().skip(count % 2);
        let gaps = || listed().zip(listed().skip(1)).map(gap);
        let inner = gaps().next().filter(|_| count >= 6)?;
        gaps()
            .zip([true, false].into_iter().cycle())
            .all(|(gap, is_inner)| gap.eq(inner.clone()) == is_inner)
            .then(|| {
                let values: Vec<i32> = listed().filter_map(Token::number).collect();
                Self { pairs: values.as_chunks().0.to_vec(), is_chess: false }
            })
    }

    /// `Q1,Q2,Q3,Q4` heads a table.
    pub fn is_heading(&self) -> bool {
        let steps = |pair: &[[i32; 2]]| pair[1] == [pair[0][0] + 1, pair[0][1]];
        self.is_chess && self.pairs.windows(2).all(steps)
    }

    /// Whether there is one square in each row and in each column, as no table of figures has.
    pub fn fills_board(&self, n: usize) -> bool {
        (0..2).all(|i| is_permutation(self.pairs.iter().map(|pair| pair[i]), n))
    }

    pub fn read(&self, n: usize, base: i32) -> Body {
        let index = |number: i64| usize::try_from(number).ok().filter(|&index| index < n);
        let square = |pair: [i32; 2]| {
            let [first, second] = pair.map(i64::from);
            let [row, column] = match self.is_chess {
                true => [n as i64 - first, second - 1],
                false => [first, second].map(|number| number - i64::from(base)),
            };
            Some(Square::new(index(row)?, index(column)?))
        };
        let name = |[first, second]: [i32; 2]| match self.is_chess {
            true => format!("{}{first}", char::from(b'a' + second as u8 - 1)),
            false => format!("the square ({first}, {second})"),
        };
        let damage = match self.pairs.iter().find(|&&pair| square(pair).is_none()) {
            Some(&pair) => Some(Damage::OffBoard(name(pair))),
            None => (self.pairs.len() != n).then_some(Damage::Count(self.pairs.len(), "queen")),
        };
        Body::new(n, self.pairs.iter().copied().filter_map(square).collect(), damage)
    }
}

/// `a8`, `A8` or `Qa8`, as rank and file.
fn chess_square(token: &Token) -> Option<[i32; 2]> {
    let (file, rank) = match token.text.as_bytes() {
        [b'Q' | b'q', file, rank @ ..] | [file, rank @ ..]
            if file.is_ascii_alphabetic() && !rank.is_empty() =>
        {
            (file, rank)
        }
        _ => return None,
    };
    let rank: u8 = str::from_utf8(rank).ok()?.parse().ok()?;
    Some([rank.into(), i32::from(file.to_ascii_lowercase() - b'a') + 1])
}

/// Gathers boards that are written one square to a line, from lines that are worded alike.
#[derive(Default)]
pub struct SquareLines<'a> {
    open: Option<(Squares, [Text<'a>; 2])>,
}

impl<'a> SquareLines<'a> {
    /// The one square that a line names, perhaps after the queen's own number.
    pub fn square(tokens: &[Token]) -> Option<Squares> {
        let numbers: Vec<i32> = tokens.iter().filter_map(Token::number).take(4).collect();
        let chess: Vec<_> = tokens.iter().filter_map(chess_square).take(2).collect();
        let numeric = |pair| Some(Squares { pairs: vec![pair], is_chess: false });
        let mut from_first_number = tokens.iter().map(Token::number).skip_while(Option::is_none);
        match (&numbers[..], &chess[..]) {
            (&[row, column], _) => numeric([row, column]),
            // Her number stands apart; three numbers in a row are a sequence.
            (&[_, row, column], _) if from_first_number.nth(1) == Some(None) => {
                numeric([row, column])
            }
            ([] | [_], [_]) => Some(Squares { pairs: chess, is_chess: true }),
            _ => None,
        }
    }

    /// Adds a line, and returns the board before it if this one begins another.
    pub fn add(&mut self, line: Text<'a>, square: Squares) -> Option<(Squares, [Text<'a>; 2])> {
        let wording = |line: Text<'a>| {
            let kept = move |c: &char| c.is_alphabetic() && !square.is_chess;
            line.text.chars().filter(kept).take(100)
        };
        if let Some((open, [_, last])) = &mut self.open
            && open.is_chess == square.is_chess
            && wording(*last).eq(wording(line))
            && !starts_again(&open.pairs, square.pairs[0])
        {
            open.pairs.push(square.pairs[0]);
            *last = line;
            return None;
        }
        self.open.replace((square, [line; 2]))
    }

    pub fn finish(&mut self) -> Option<(Squares, [Text<'a>; 2])> {
        self.open.take()
    }
}

/// Whether the coordinate that has been counting along the board is back at its first value.
fn starts_again(pairs: &[[i32; 2]], next: [i32; 2]) -> bool {
    let [first, second, third, ..] = pairs else { return false };
    (0..2).any(|i| {
        first[i].abs_diff(second[i]) == 1 && first[i].abs_diff(third[i]) == 2 && next[i] == first[i]
    })
}
