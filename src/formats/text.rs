//! Boards as text, written as they come.

use super::Format;
use crate::board::{Placement, Puzzle, Square};
use std::io::{self, Write};

const FLUSH_AT: usize = 64 * 1024;

pub struct TextWriter<W> {
    out: W,
    buffer: Vec<u8>,
    syntax: Syntax,
    written: u64,
    /// The text for a queen on each square, on boards small enough to be listed by the million.
    rows: Vec<Vec<u8>>,
}

#[derive(Clone, Copy)]
struct Syntax {
    frame: Frame,
    row: RowStyle,
    /// What stands between boards, before a board, between its rows, and after it.
    between: &'static str,
    open: &'static str,
    separator: &'static str,
    close: &'static str,
}

/// What surrounds all the boards.
#[derive(Clone, Copy)]
enum Frame {
    None,
    Array,
    Header,
    Total,
}

#[derive(Clone, Copy)]
enum RowStyle {
    Column,
    Stars,
    Grid,
    Square,
    Fen,
}

impl Syntax {
    fn of(format: Format, n: usize) -> Self {
        let end_of_fen = if n == 8 { " w - - 0 1\n" } else { "\n" };
        let (frame, row, [between, open, separator, close]) = match format {
            // A picture's text is its columns.
            Format::Columns | Format::Svg | Format::Png => {
                (Frame::None, RowStyle::Column, ["", "", " ", "\n"])
            }
            Format::Stars => (Frame::Total, RowStyle::Stars, ["", "", "\n", "\n\n"]),
            Format::Grid => (Frame::None, RowStyle::Grid, ["\n", "", "\n", "\n"]),
            Format::Csv => (Frame::Header, RowStyle::Column, ["", "", ",", "\n"]),
            Format::Json => (Frame::Array, RowStyle::Column, [",", "[", ",", "]"]),
            Format::Leetcode => (Frame::Array, RowStyle::Grid, [",", "[\"", "\",\"", "\"]"]),
            Format::Algebraic => (Frame::None, RowStyle::Square, ["", "", " ", "\n"]),
            Format::Fen => (Frame::None, RowStyle::Fen, ["", "", "/", end_of_fen]),
        };
        Self { frame, row, between, open, separator, close }
    }
}

impl<W: Write> TextWriter<W> {
    /// `format` is a text format that serves boards of size `n`.
    pub fn new(out: W, format: Format, n: usize) -> io::Result<Self> {
        let syntax = Syntax::of(format, n);
        let mut writer = Self { out, buffer: Vec::new(), syntax, written: 0, rows: Vec::new() };
        let squares = if n <= Puzzle::MAX_SIZE { n * n } else { 0 };
        for square in 0..squares {
            writer.row(Square::new(square / n, square % n), n);
            writer.rows.push(std::mem::take(&mut writer.buffer));
        }
        match syntax.frame {
            Frame::Array => writer.buffer.push(b'['),
            Frame::Header => {
                for row in 0..n {
                    writer.buffer.extend(if row == 0 { &b"row"[..] } else { b",row" });
                    writer.number(row + 1);
                    writer.flush_if_full()?;
                }
                writer.buffer.push(b'\n');
            }
            Frame::Total | Frame::None => {}
        }
        Ok(writer)
    }

    pub fn board(&mut self, board: &Placement) -> io::Result<()> {
        let n = board.rows();
        let Syntax { between, close, .. } = self.syntax;
        if self.written > 0 {
            self.buffer.extend(between.as_bytes());
        }
        if self.rows.is_empty() {
            for queen in board.queens() {
                self.row(queen, n);
                self.flush_if_full()?;
            }
        } else {
            for (texts, column) in self.rows.chunks_exact(n).zip(board.columns()) {
                self.buffer.extend_from_slice(&texts[column]);
            }
        }
        self.buffer.extend(close.as_bytes());
        self.written += 1;
        self.flush_if_full()
    }

    fn row(&mut self, Square { row, column }: Square, n: usize) {
        let Syntax { open, separator, .. } = self.syntax;
        self.buffer.extend(if row == 0 { open } else { separator }.bytes());
        let start = self.buffer.len();
        match self.syntax.row {
            RowStyle::Stars => {
                self.buffer.extend((0..2 * n - 1).map(|i| b"- "[i % 2]));
                self.buffer[start + 2 * column] = b'*';
            }
            RowStyle::Grid => {
                self.buffer.resize(start + n, b'.');
                self.buffer[start + column] = b'Q';
            }
            RowStyle::Square => {
                self.buffer.push(b'a' + column as u8);
                self.number(n - row);
            }
            RowStyle::Fen => {
                if column > 0 {
                    self.number(column);
                }
                self.buffer.push(b'Q');
                if column + 1 < n {
                    self.number(n - 1 - column);
                }
            }
            RowStyle::Column => self.number(column + 1),
        }
    }

    fn number(&mut self, number: usize) {
        if number >= 10 {
            self.number(number / 10);
        }
        self.buffer.push(b'0' + (number % 10) as u8);
    }

    fn flush_if_full(&mut self) -> io::Result<()> {
        if self.buffer.len() >= FLUSH_AT {
            self.flush()?;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&self.buffer)?;
        self.buffer.clear();
        self.out.flush()
    }

    /// `whole` says that the boards were all the solutions of an empty board.
    pub fn finish(mut self, whole: bool) -> io::Result<()> {
        match self.syntax.frame {
            Frame::Array => self.buffer.extend(b"]\n"),
            Frame::Total if whole => writeln!(self.buffer, "{}", self.written)?,
            Frame::Total | Frame::Header | Frame::None => {}
        }
        self.flush()
    }
}
