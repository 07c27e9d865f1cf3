//! The second pass over a file, which reads every board the way that the survey decided.

use super::{
    board::{Board, Body, Damage},
    cells,
    empty_rows::EmptyRows,
    grid::{Grids, Row},
    known_rows::KnownRows,
    layout::Layout,
    pieces::{self, Piece, Setting, Text, offset},
    squares::{SquareLines, Squares},
    survey::{Shape, is_rule},
    tokens::{Token, tokenise},
    unread::UnreadRows,
};
use crate::solver::{Cancelled, Progress};

#[derive(Default)]
pub struct Gathered {
    pub boards: Vec<Board>,
    /// Where in the text the last board ends.
    pub end: usize,
    /// The ways in which the latest board was written: as a grid, a square to a line, or otherwise.
    latest_shapes: Vec<Shape>,
}

impl Gathered {
    /// Programs often print a board as numbers and then draw it. That is one board, not a repeat.
    fn add(&mut self, board: Board, shape: Shape) {
        if !self.latest_shapes.contains(&shape)
            && let Some(latest) = self.boards.last_mut()
            && let (Some(first), Some(second)) = (latest.body.placement(), board.body.placement())
            && (first == second || first.forms().contains(second))
        {
            latest.lines.end = board.lines.end;
        } else {
            self.boards.push(board);
            self.latest_shapes.clear();
        }
        self.latest_shapes.push(shape);
    }

    pub fn ends_with_grid(&self) -> bool {
        self.latest_shapes.contains(&Shape::Grid)
    }
}

/// The boards that are finished, and those that further lines may add to.
struct Gatherer<'a> {
    layout: &'a Layout<'a>,
    text: &'a str,
    found: Gathered,
    grids: Grids,
    lines: SquareLines<'a>,
    unread: UnreadRows<'a>,
    empty: EmptyRows<'a>,
}

impl<'a> Gatherer<'a> {
    fn reach(&mut self, piece: Text) {
        self.empty.forget();
        self.found.end = offset(self.text, piece.text) + piece.text.len();
    }

    fn add(&mut self, body: Body, [first, last]: [Text; 2], shape: Shape) {
        self.found.add(Board { lines: first.line..last.last_line + 1, body }, shape);
        self.reach(last);
    }

    fn add_lines(&mut self, board: Option<(Squares, [Text; 2])>) {
        let Layout { n, base, shape, .. } = *self.layout;
        let Some((squares, span)) = board.filter(|(squares, _)| squares.pairs.len() >= 2) else {
            return;
        };
        if shape == Shape::SquareLines || n >= 4 && squares.fills_board(n) {
            self.add(squares.read(n, base), span, Shape::SquareLines);
        }
    }

    fn end_lines(&mut self) {
        let board = self.lines.finish();
        self.add_lines(board);
    }

    fn end_grid(&mut self) {
        self.grids.end(&mut |board| self.found.add(board, Shape::Grid));
    }

    fn end_unread(&mut self) {
        if let Some(span) = self.unread.finish() {
            self.add(
                Body::new(self.layout.n, Vec::new(), Some(Damage::Foreign)),
                span,
                Shape::Grid,
            );
        }
    }

    fn end_all(&mut self) {
        self.end_grid();
        self.end_lines();
        self.end_unread();
    }

    fn row(&mut self, row: Row, piece: Text) {
        self.end_lines();
        self.end_unread();
        self.grids.row(row.at(piece), &mut |board| self.found.add(board, Shape::Grid));
        self.reach(piece);
    }

    /// A piece that is no row of the file's grids.
    fn other(&mut self, piece: Text<'a>, cells: &[&str], tokens: &[Token], is_last: bool) {
        let square = SquareLines::square(tokens);
        let mut bodies = self.layout.boards_in(piece, tokens, is_last);
        if square.is_some() && self.layout.shape == Shape::SquareLines {
            // Here two numbers are a square, unless the line holds a whole board beside them.
            bodies.retain(|body| self.layout.n >= 4 && body.placement().is_some());
        }
        if !bodies.is_empty() {
            self.end_all();
            return bodies.into_iter().for_each(|body| self.add(body, [piece; 2], Shape::Sequence));
        }
        if let Some(span) = self.empty.add(piece, cells) {
            self.end_all();
            return self.add(Body::new(self.layout.n, Vec::new(), None), span, Shape::Grid);
        }
        let is_drawn = self.unread.add(piece, cells);
        let square = square.filter(|_| !is_drawn);
        if square.is_none() {
            self.end_lines();
        }
        if is_rule(piece.text) && !is_drawn {
            self.grids.gap();
        } else if piece.setting != Setting::Beside || is_drawn {
            self.end_grid();
            if !is_drawn || self.unread.is_whole() {
                self.end_unread();
            }
        }
        if let Some(square) = square {
            let board = self.lines.add(piece, square);
            self.add_lines(board);
        }
    }
}

pub fn gather(layout: &Layout, text: &str, progress: &Progress) -> Result<Gathered, Cancelled> {
    let mut gatherer = Gatherer {
        layout,
        text,
        found: Gathered::default(),
        grids: Grids::new(layout.n, &layout.grid),
        lines: SquareLines::default(),
        unread: UnreadRows::new(layout.n),
        empty: EmptyRows::new(layout),
    };
    let (mut cells, mut tokens, mut known) = (Vec::new(), Vec::new(), KnownRows::new());
    let last_line = text.trim_end().rsplit(['\n', '\r']).next().unwrap_or_default();
    pieces::for_each(text, progress, |piece| match piece {
        Piece::Blank => {
            gatherer.end_lines();
            gatherer.grids.gap();
        }
        Piece::End => gatherer.end_all(),
        Piece::Text(piece) => {
            let row = known.get(piece.text, || {
                cells::split(piece.text, &mut cells);
                layout.grid.row(&cells, layout.n)
            });
            if let Some(row) = row {
                return gatherer.row(row, piece);
            }
            tokenise(piece.text, &mut tokens);
            let is_last = offset(text, piece.text) >= offset(text, last_line);
            gatherer.other(piece, &cells, &tokens, is_last);
        }
    })?;
    gatherer.end_all();
    Ok(gatherer.found)
}
