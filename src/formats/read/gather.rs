//! The second pass over a file, which reads every board the way that the survey decided.

use super::{
    board::{Board, Body, Damage},
    cells,
    grid::{self, GridStyle, Grids},
    known_rows::KnownRows,
    pieces::{self, Piece, Setting, Text, offset},
    sequence,
    squares::{SquareLines, Squares},
    survey::{Shape, is_rule},
    tokens::{Kind, Token, tokenise},
};
use crate::solver::{Cancelled, Progress};

pub struct Layout<'a> {
    pub n: usize,
    pub base: i32,
    pub shape: Shape,
    pub grid: GridStyle<'a>,
    /// Whether `[]` is a board, and not the list of all boards.
    pub has_empty_lists: bool,
}

#[derive(Default)]
pub struct Gathered {
    pub boards: Vec<Board>,
    /// Where in the text the last board ends.
    pub end: usize,
    /// Whether the latest board was a grid, while another may still turn out to be its echo.
    latest_was_grid: Option<bool>,
}

impl Gathered {
    /// Programs often print a board as numbers and then draw it. That is one board, not a repeat.
    fn add(&mut self, board: Board, is_grid: bool) {
        if self.latest_was_grid == Some(!is_grid)
            && let Some(latest) = self.boards.last_mut()
            && let (Some(first), Some(second)) = (latest.body.placement(), board.body.placement())
            && (first == second || first.forms().contains(second))
        {
            latest.lines.end = board.lines.end;
            self.latest_was_grid = None;
        } else {
            self.boards.push(board);
            self.latest_was_grid = Some(is_grid);
        }
    }

    fn add_between(&mut self, body: Body, [first, last]: [Text; 2]) {
        self.add(Board { lines: first.line..last.last_line + 1, body }, false);
    }
}

impl Layout<'_> {
    pub fn gather(&self, text: &str, progress: &Progress) -> Result<Gathered, Cancelled> {
        let mut found = Gathered::default();
        let (mut grids, mut known) = (Grids::new(self.n, &self.grid), KnownRows::new());
        let (mut cells, mut tokens, mut lines) = (Vec::new(), Vec::new(), SquareLines::default());
        let last_line = text.trim_end().rsplit(['\n', '\r']).next().unwrap_or_default();
        let end_of = |piece: Text| offset(text, piece.text) + piece.text.len();
        let add_lines = |board: Option<(Squares, [Text; 2])>, found: &mut Gathered| {
            if let Some((squares, span)) = board.filter(|(squares, _)| squares.pairs.len() >= 2) {
                found.add_between(squares.read(self.n, self.base), span);
                found.end = end_of(span[1]);
            }
        };
        pieces::for_each(text, progress, |piece| {
            let Piece::Text(piece) = piece else {
                add_lines(lines.finish(), &mut found);
                return match piece {
                    Piece::Blank => grids.gap(),
                    _ => grids.end(&mut |board| found.add(board, true)),
                };
            };
            let row = known.get(piece.text, || {
                cells::split(piece.text, &mut cells);
                self.grid.row(&cells, self.n)
            });
            if let Some(row) = row {
                grids.row(row.at(piece), &mut |board| found.add(board, true));
                found.end = end_of(piece);
                return;
            }
            tokenise(piece.text, &mut tokens);
            if self.shape == Shape::SquareLines {
                match SquareLines::square(&tokens) {
                    Some(square) => return add_lines(lines.add(piece, square), &mut found),
                    None => add_lines(lines.finish(), &mut found),
                }
            }
            let is_last = offset(text, piece.text) >= offset(text, last_line);
            let bodies = self.boards_in(piece, &tokens, is_last);
            if bodies.is_empty() && is_rule(piece.text) {
                grids.gap();
            } else if !bodies.is_empty() || piece.setting != Setting::Beside {
                grids.end(&mut |board| found.add(board, true));
            }
            for body in bodies {
                found.add_between(body, [piece; 2]);
                found.end = end_of(piece);
            }
        })?;
        add_lines(lines.finish(), &mut found);
        grids.end(&mut |board| found.add(board, true));
        Ok(found)
    }

    /// The boards, whole or damaged, in a piece that is no row of a grid.
    fn boards_in(&self, piece: Text, tokens: &[Token], is_last: bool) -> Vec<Body> {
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
                n > 1 && (is_usual || is_alone && sequence::numbers(digits).count() == n)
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

    /// The last net for what no reader took: an empty list, or a list with an entry for each row.
    fn looks_like_a_board(&self, piece: Text, tokens: &[Token]) -> bool {
        let is_list = piece.setting == Setting::Bracketed;
        let entries = piece.text.split(',').count();
        match self.shape {
            _ if is_list && tokens.is_empty() => self.has_empty_lists,
            Shape::Sequence => {
                is_list && entries == self.n && entries >= 4 && !piece.text.contains(['"', '\''])
            }
            Shape::Fen => piece.text.matches('/').count() + 2 >= self.n.max(5),
            _ => false,
        }
    }
}
