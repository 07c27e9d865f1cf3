//! How one file writes its boards, and what a piece of text means there.

use super::{
    board::{Body, Damage},
    grid::{self, GridStyle},
    pieces::{Setting, Text},
    sequence,
    squares::Squares,
    survey::Shape,
    tokens::{Kind, Token},
};

pub struct Layout<'a> {
    pub n: usize,
    pub base: i32,
    pub shape: Shape,
    pub grid: GridStyle<'a>,
    /// Whether `[]` is a board, and not the list of all boards.
    pub has_empty_lists: bool,
}

impl Layout<'_> {
    /// The boards, whole or damaged, in a piece that is no row of a grid.
    pub fn boards_in(&self, piece: Text, tokens: &[Token], is_last: bool) -> Vec<Body> {
        let (n, base) = (self.n, self.base);
        if let Some(fen) = grid::find_fen(piece.text) {
            return vec![grid::read_fen(fen, n)];
        }
        if let Some(squares) = Squares::in_line(piece.text, tokens) {
            let is_heading = squares.is_heading() && self.shape != Shape::Squares;
            return Vec::from_iter((!is_heading).then(|| squares.read(n, base)));
        }
        let strings = self.digit_strings(piece, tokens, is_last);
        if !strings.is_empty() {
            return strings;
        }
        let has_words = tokens.iter().any(|token| token.kind == Kind::Word);
        let mut bodies = Vec::new();
        for mut candidate in sequence::candidates(tokens) {
            let count = sequence::numbers(candidate).count();
            let plausible = sequence::numbers(candidate)
                .filter(|&number| i64::from(number) <= n as i64 + 1)
                .count();
            let is_labels = sequence::is_labels(candidate)
                && match self.shape {
                    Shape::Grid => true,
                    Shape::NumberedSequence => count == n,
                    _ => false,
                };
            if is_labels
                || has_words
                    && (2 * count < n
                        || 2 * plausible <= count
                        || count < 3 && self.shape == Shape::Grid)
            {
                continue;
            }
            if self.shape == Shape::NumberedSequence {
                candidate = &candidate[1..];
            }
            bodies.push(sequence::read(candidate, n, base));
        }
        if bodies.is_empty() && self.looks_like_a_board(piece, tokens) {
            let damage =
                (!piece.text.trim().is_empty()).then(|| Damage::unreadable(0, piece.text.trim()));
            bodies.push(Body::new(n, Vec::new(), damage));
        }
        bodies
    }

    fn digit_strings(&self, piece: Text, tokens: &[Token], is_last: bool) -> Vec<Body> {
        let n = self.n;
        let is_usual = self.shape == Shape::Digits;
        let is_alone = !piece.text.trim().contains(char::is_whitespace);
        let is_board = |digits: &Vec<Token>| match digits.len() {
            len if len == n => {
                let numbers = || sequence::numbers(digits);
                // Among words, a shorter string could well be a year or a time.
                n > 1 && (is_usual || is_alone && numbers().count() == n)
                    || n >= 6 && sequence::is_permutation(numbers(), n)
            }
            // No total is nearly as long as a board, and a running number is short.
            len => is_usual && is_alone && (len + 1 >= n || len >= 4 && !is_last),
        };
        let whole = piece.text.trim_matches(super::tokens::is_soft_separator);
        if let Some(digits) = sequence::digits(whole).filter(|digits| {
            tokens.len() > 1
                && is_usual
                && digits.len() == n
                && sequence::numbers(digits).count() + 1 == n
        }) {
            return vec![sequence::read(&digits, n, self.base)];
        }
        let strings =
            tokens.iter().filter_map(|token| sequence::digits(token.text)).filter(is_board);
        strings.map(|digits| sequence::read(&digits, n, self.base)).collect()
    }

    /// The last net for what no reader took: an empty list, a list with an entry for each row, or
    /// as many digits of another script.
    fn looks_like_a_board(&self, piece: Text, tokens: &[Token]) -> bool {
        let is_list = piece.setting == Setting::Bracketed;
        let entries = piece.text.split(',').count();
        let foreign_digits = piece.text.chars().filter(|c| !c.is_ascii() && c.is_numeric());
        match self.shape {
            _ if is_list && tokens.is_empty() => self.has_empty_lists,
            _ if self.shape != Shape::Grid && foreign_digits.count() >= self.n.max(4) => true,
            Shape::Sequence => {
                is_list && entries == self.n && entries >= 4 && !piece.text.contains(['"', '\''])
            }
            Shape::Fen => piece.text.matches('/').count() + 2 >= self.n.max(5),
            _ => false,
        }
    }
}
