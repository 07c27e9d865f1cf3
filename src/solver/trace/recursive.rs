use super::{Event, RowOrder};
use crate::board::{Line, Puzzle, Square};
use serde::{Deserialize, Serialize};

const MAX: usize = Puzzle::MAX_SIZE;

/// A classic bug: the recursive search with one line changed.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
pub enum Mistake {
    /// One loop variable for all calls
    SharedColumn,
    /// The flags stay set when a queen is lifted
    NoUndo,
    /// Only one direction of diagonal is tested
    OneDiagonal,
}

/// The recursive search: a stack of calls, one per row, and three arrays of flags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recursive {
    n: usize,
    /// Each call's loop variable `col`, from 1; 0 before its loop begins.
    stack: [u8; MAX],
    calls: usize,
    columns: [bool; MAX],
    rising: [bool; 2 * MAX],
    falling: [bool; 2 * MAX],
    mistake: Option<Mistake>,
}

impl Recursive {
    pub(super) const LISTING: &[&str] = &[
        "solve(row):",
        "  for col = 1 to n:",
        "    if C[col] and U[row+col]",
        "        and D[row-col] are free:",
        "      place a queen; set C, U, D",
        "      if last row: record a solution",
        "      else: solve(next row)",
        "      lift the queen; free C, U, D",
        "  return",
    ];

    pub(super) fn line(event: Event) -> usize {
        match event {
            Event::Start => 0,
            Event::Refused(_) | Event::Accepted(_) => 2,
            Event::Placed(_) => 4,
            Event::Solution => 5,
            Event::Lifted(_) => 7,
            Event::Exhausted(_) => 8,
        }
    }

    pub(super) fn new(n: usize, order: &RowOrder, mistake: Option<Mistake>) -> Self {
        let mut machine = Self {
            n,
            stack: [0; _],
            calls: 0,
            columns: [false; _],
            rising: [false; _],
            falling: [false; _],
            mistake,
        };
        order.fixed_queens().for_each(|queen| machine.mark(queen, true));
        machine
    }

    /// Takes a new machine of the empty board to just after `event`, with `queens` placed.
    pub(super) fn restore(&mut self, event: Event, queens: &[u8]) {
        self.calls = queens.len();
        for (row, &column) in queens.iter().enumerate() {
            self.stack[row] = column + 1;
            self.mark(Square::new(row, column.into()), true);
        }
        if let Event::Refused(square) | Event::Accepted(square) | Event::Lifted(square) = event {
            self.stack[square.row] = square.column as u8 + 1;
            self.calls += 1;
        }
    }

    /// Runs on from `last` to the next event.
    #[inline]
    pub(super) fn step(&mut self, last: Event, order: &RowOrder) -> Event {
        match last {
            Event::Refused(square) | Event::Lifted(square) => self.next_column(square.row, order),
            Event::Accepted(square) => {
                self.mark(square, true);
                Event::Placed(square)
            }
            Event::Start => self.call(order.first(), order),
            Event::Placed(square) => {
                order.after(square.row).map_or(Event::Solution, |row| self.call(row, order))
            }
            Event::Solution => self.lift(order.nth(self.calls - 1), false),
            Event::Exhausted(row) => self.lift(order.before(row).unwrap_or(0), true),
        }
    }

    #[inline]
    fn call(&mut self, row: usize, order: &RowOrder) -> Event {
        self.calls += 1;
        self.next_column(row, order)
    }

    #[inline]
    fn next_column(&mut self, row: usize, order: &RowOrder) -> Event {
        let slot = &mut self.stack[(self.calls - 1) % MAX];
        let square = Square::new(row, usize::from(*slot));
        if square.column == self.n {
            (*slot, self.calls) = (0, self.calls - 1);
            return Event::Exhausted(row);
        }
        *slot += 1;
        let taken = self.columns[square.column % MAX]
            | self.rising[Line::Rising.through(square, self.n) % (2 * MAX)]
            | self.falling[Line::Falling.through(square, self.n) % (2 * MAX)]
                & (self.mistake != Some(Mistake::OneDiagonal))
            | order.is_blocked(square);
        if taken { Event::Refused(square) } else { Event::Accepted(square) }
    }

    #[inline]
    fn lift(&mut self, row: usize, follows_call: bool) -> Event {
        let queen = Square::new(row, usize::from(self.stack[self.calls - 1]) - 1);
        match self.mistake {
            Some(Mistake::NoUndo) => {}
            // The inner call has left `col` at n.
            Some(Mistake::SharedColumn) if follows_call => {
                self.stack[self.calls - 1] = self.n as u8;
                self.mark(Square::new(row, self.n - 1), false);
            }
            _ => self.mark(queen, false),
        }
        Event::Lifted(queen)
    }

    #[inline]
    fn mark(&mut self, square: Square, taken: bool) {
        self.columns[square.column] = taken;
        self.rising[Line::Rising.through(square, self.n)] = taken;
        self.falling[Line::Falling.through(square, self.n)] = taken;
    }

    /// The value of `col`, from 1, in each call under way, the outermost first.
    pub fn stack(&self) -> &[u8] {
        &self.stack[..self.calls]
    }

    /// Which lines of one kind are taken. Diagonals `/` are in the order of `row + col`, and
    /// diagonals `\` in that of `row - col`. Rows have no flags.
    pub fn taken(&self, line: Line) -> &[bool] {
        match line {
            Line::Row => &[],
            Line::Column => &self.columns[..self.n],
            Line::Rising => &self.rising[..2 * self.n - 1],
            Line::Falling => &self.falling[..2 * self.n - 1],
        }
    }
}
