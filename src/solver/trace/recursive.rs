use super::Event;
use crate::board::{Line, Puzzle, Square};

const MAX: usize = Puzzle::MAX_SIZE;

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
}

impl Recursive {
    pub(super) const LISTING: &[&str] = &[
        "solve(row):",
        "  for col in 1..=n:",
        "    if column and diagonals are free:",
        "      place a queen, mark them taken",
        "      if row == n: record a solution",
        "      else: solve(row + 1)",
        "      lift the queen, mark them free",
        "  return",
    ];

    pub(super) fn line(event: Event) -> usize {
        match event {
            Event::Start => 0,
            Event::Refused(_) | Event::Accepted(_) => 2,
            Event::Placed(_) => 3,
            Event::Solution => 4,
            Event::Lifted(_) => 6,
            Event::Exhausted(_) => 7,
        }
    }

    /// The machine just after `event`, with `queens` (columns from 0) on the board.
    pub(super) fn after(n: usize, event: Event, queens: &[u8]) -> Self {
        let mut machine = Self {
            n,
            stack: [0; MAX],
            calls: queens.len(),
            columns: [false; MAX],
            rising: [false; 2 * MAX],
            falling: [false; 2 * MAX],
        };
        for (row, &column) in queens.iter().enumerate() {
            machine.stack[row] = column + 1;
            machine.mark(Square::new(row, column.into()), true);
        }
        if let Event::Refused(square) | Event::Accepted(square) | Event::Lifted(square) = event {
            machine.stack[square.row] = square.column as u8 + 1;
            machine.calls += 1;
        }
        machine
    }

    /// Runs on from `last` to the next event.
    #[inline]
    pub(super) fn step(&mut self, last: Event) -> Event {
        match last {
            Event::Accepted(square) => {
                self.mark(square, true);
                Event::Placed(square)
            }
            Event::Placed(square) if square.row + 1 == self.n => Event::Solution,
            Event::Start | Event::Placed(_) => {
                self.calls += 1;
                self.next_column()
            }
            Event::Solution | Event::Exhausted(_) => {
                let square = self.square();
                self.mark(square, false);
                Event::Lifted(square)
            }
            Event::Refused(_) | Event::Lifted(_) => self.next_column(),
        }
    }

    fn next_column(&mut self) -> Event {
        let row = self.calls - 1;
        if usize::from(self.stack[row]) == self.n {
            self.stack[row] = 0;
            self.calls -= 1;
            return Event::Exhausted(row);
        }
        self.stack[row] += 1;
        let square = self.square();
        let taken = self.columns[square.column]
            | self.rising[Line::Rising.through(square, self.n)]
            | self.falling[Line::Falling.through(square, self.n)];
        if taken { Event::Refused(square) } else { Event::Accepted(square) }
    }

    fn square(&self) -> Square {
        Square::new(self.calls - 1, usize::from(self.stack[self.calls - 1]) - 1)
    }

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
