use super::{Event, RowOrder};
use crate::board::{Puzzle, Square};

/// The iterative search: the array `X` of columns and the current row `k`, both from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Iterative {
    n: usize,
    /// `x[0]` is unused, as in the textbooks.
    x: [u8; Puzzle::MAX_SIZE + 2],
    k: usize,
    has_fixed: bool,
}

impl Iterative {
    pub(super) const LISTING: &[&str] = &[
        "k = 1; X[1] = 0",
        "while k > 0:",
        "  X[k] = X[k] + 1",
        "  while X[k] <= n and not place(k):",
        "    X[k] = X[k] + 1",
        "  if X[k] > n: k = k - 1",
        "  else if k = n:",
        "    record a solution",
        "  else: k = k + 1; X[k] = 0",
        "place(k): for i = 1 to k - 1:",
        "  false if X[i] = X[k]",
        "    or |X[i] - X[k]| = k - i",
    ];

    pub(super) fn line(event: Event, order: &RowOrder) -> usize {
        match event {
            Event::Start => 0,
            Event::Lifted(_) => 2,
            Event::Refused(_) | Event::Accepted(_) => 3,
            Event::Exhausted(_) => 5,
            Event::Placed(square) if order.after(square.row).is_none() => 6,
            Event::Solution => 7,
            Event::Placed(_) => 8,
        }
    }

    pub(super) fn new(n: usize, order: &RowOrder) -> Self {
        let mut machine = Self { n, x: [0; _], k: order.first() + 1, has_fixed: false };
        for queen in order.fixed_queens() {
            (machine.x[queen.row + 1], machine.has_fixed) = (queen.column as u8 + 1, true);
        }
        machine
    }

    /// Takes a new machine of the empty board to just after `event`, with `queens` placed.
    pub(super) fn restore(&mut self, event: Event, queens: &[u8]) {
        self.k = (queens.len() + 1).min(self.n);
        for (x, column) in self.x[1..].iter_mut().zip(queens) {
            *x = column + 1;
        }
        match event {
            Event::Refused(square) | Event::Accepted(square) => {
                self.x[self.k] = square.column as u8 + 1
            }
            Event::Lifted(square) => self.x[self.k] = square.column as u8 + 2,
            Event::Exhausted(row) => (self.x[row + 1], self.k) = (self.n as u8 + 1, row),
            Event::Start | Event::Placed(_) | Event::Solution => {}
        }
    }

    /// Runs on from `last` to the next event.
    #[inline]
    pub(super) fn step(&mut self, last: Event, order: &RowOrder, comparisons: &mut u64) -> Event {
        match last {
            Event::Accepted(square) => {
                self.k = order.after(square.row).map_or(self.k, |next| next + 1);
                Event::Placed(square)
            }
            Event::Placed(square) if square.row + 1 == self.k => Event::Solution,
            Event::Solution | Event::Exhausted(_) => {
                let square = self.square();
                self.x[self.k] += 1;
                if let Event::Exhausted(row) = last {
                    self.x[row + 1] = 0;
                }
                Event::Lifted(square)
            }
            Event::Lifted(_) => self.test(order, comparisons),
            Event::Start | Event::Placed(_) | Event::Refused(_) => {
                self.x[self.k] += 1;
                self.test(order, comparisons)
            }
        }
    }

    #[inline(always)]
    fn test(&mut self, order: &RowOrder, comparisons: &mut u64) -> Event {
        let row = self.k - 1;
        if usize::from(self.x[self.k]) > self.n {
            self.k = order.before(row).map_or(0, |above| above + 1);
            return Event::Exhausted(row);
        }
        let (square, (mut is_safe, compared)) = (self.square(), self.place());
        *comparisons += compared;
        if self.has_fixed && is_safe {
            is_safe = Self::is_safe_from_below(square, order, comparisons);
        }
        if is_safe && !order.is_blocked(square) {
            Event::Accepted(square)
        } else {
            Event::Refused(square)
        }
    }

    #[cold]
    fn is_safe_from_below(square: Square, order: &RowOrder, comparisons: &mut u64) -> bool {
        let below = order.fixed_queens().filter(|queen| queen.row > square.row);
        below.inspect(|_| *comparisons += 1).all(|queen| queen.line_to(square).is_none())
    }

    /// Whether `X[k]` is safe from the rows above, and how many comparisons it took to tell.
    #[inline]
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
