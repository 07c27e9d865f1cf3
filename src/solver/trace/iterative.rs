use super::Event;
use crate::board::{Puzzle, Square};

/// The iterative search: the array `X` of columns and the current row `k`, both from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Iterative {
    n: usize,
    /// `x[0]` is unused, as in the textbooks.
    x: [u8; Puzzle::MAX_SIZE + 2],
    k: usize,
}

impl Iterative {
    pub(super) const LISTING: &[&str] = &[
        "k = 1; X[1] = 0",
        "while k > 0:",
        "  X[k] += 1",
        "  while X[k] <= n and not place(k):",
        "    X[k] += 1",
        "  if X[k] > n: k -= 1",
        "  else if k == n:",
        "    record a solution",
        "  else: k += 1; X[k] = 0",
        "place(k): for i in 1..k:",
        "  false if X[i] == X[k]",
        "    or |X[i] - X[k]| == k - i",
    ];

    pub(super) fn line(event: Event, n: usize) -> usize {
        match event {
            Event::Start => 0,
            Event::Lifted(_) => 2,
            Event::Refused(_) | Event::Accepted(_) => 3,
            Event::Exhausted(_) => 5,
            Event::Placed(square) if square.row + 1 == n => 6,
            Event::Solution => 7,
            Event::Placed(_) => 8,
        }
    }

    /// The machine just after `event`, with `queens` (columns from 0) on the board.
    pub(super) fn after(n: usize, event: Event, queens: &[u8]) -> Self {
        let mut machine = Self { n, x: [0; _], k: (queens.len() + 1).min(n) };
        for (x, column) in machine.x[1..].iter_mut().zip(queens) {
            *x = column + 1;
        }
        match event {
            Event::Refused(square) | Event::Accepted(square) => {
                machine.x[machine.k] = square.column as u8 + 1;
            }
            Event::Lifted(square) => machine.x[machine.k] = square.column as u8 + 2,
            Event::Exhausted(row) => (machine.x[row + 1], machine.k) = (n as u8 + 1, row),
            Event::Start | Event::Placed(_) | Event::Solution => {}
        }
        machine
    }

    /// Runs on from `last` to the next event.
    #[inline]
    pub(super) fn step(&mut self, last: Event, comparisons: &mut u64) -> Event {
        match last {
            Event::Accepted(square) => {
                if self.k < self.n {
                    self.k += 1;
                    self.x[self.k] = 0;
                }
                Event::Placed(square)
            }
            Event::Placed(square) if square.row + 1 == self.n => Event::Solution,
            Event::Solution | Event::Exhausted(_) => {
                let square = self.square();
                self.x[self.k] += 1;
                // Never read again; cleared so that equal positions are equal machines.
                self.x[self.k + 1] = 0;
                Event::Lifted(square)
            }
            Event::Lifted(_) => self.test(comparisons),
            Event::Start | Event::Placed(_) | Event::Refused(_) => {
                self.x[self.k] += 1;
                self.test(comparisons)
            }
        }
    }

    fn test(&mut self, comparisons: &mut u64) -> Event {
        if usize::from(self.x[self.k]) > self.n {
            self.k -= 1;
            return Event::Exhausted(self.k);
        }
        let (safe, compared) = self.place();
        *comparisons += compared;
        if safe { Event::Accepted(self.square()) } else { Event::Refused(self.square()) }
    }

    /// Whether `X[k]` is safe, and how many comparisons it took to tell.
    pub(super) fn place(&self) -> (bool, u64) {
        let (x, k) = (&self.x, self.k);
        let clash = (1..k).find(|&i| x[i] == x[k] || usize::from(x[i].abs_diff(x[k])) == k - i);
        (clash.is_none(), clash.unwrap_or(k - 1) as u64)
    }

    fn square(&self) -> Square {
        Square::new(self.k - 1, usize::from(self.x[self.k]) - 1)
    }

    /// `X[1]` to `X[n]`.
    pub fn x(&self) -> &[u8] {
        &self.x[1..=self.n]
    }

    /// The current row, from 1; 0 once the search is over.
    pub fn k(&self) -> usize {
        self.k
    }
}
