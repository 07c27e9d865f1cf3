use crate::board::Square;

/// What one step of a search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Nothing has happened yet.
    Start,
    /// The square was tested and is attacked.
    Refused(Square),
    /// The square was tested and is safe.
    Accepted(Square),
    /// A queen was placed on the square.
    Placed(Square),
    /// Every row has a queen, and the solution was recorded.
    Solution,
    /// The queen was lifted from the square.
    Lifted(Square),
    /// This row has no column left to try.
    Exhausted(usize),
}

/// What a search has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counters {
    /// Events of any kind.
    pub steps: u64,
    /// Squares tested.
    pub tested: u64,
    /// Queens placed.
    pub placed: u64,
    /// Times that a row ran out of columns and the search went back to the row above.
    pub backtracks: u64,
    /// Solutions recorded.
    pub solutions: u64,
    /// Earlier queens compared with a tested square. The recursive search makes no comparison.
    pub comparisons: u64,
    /// Accepted changes of a local search, or generations.
    pub(crate) moves: u64,
}

impl Counters {
    /// The counter, besides `steps`, that `event` raises in a search that begins in `first_row`.
    #[inline]
    pub(super) fn raised_by(&mut self, event: Event, first_row: usize) -> Option<&mut u64> {
        match event {
            Event::Refused(_) | Event::Accepted(_) => Some(&mut self.tested),
            Event::Placed(_) => Some(&mut self.placed),
            Event::Solution => Some(&mut self.solutions),
            Event::Exhausted(row) if row > first_row => Some(&mut self.backtracks),
            Event::Start | Event::Lifted(_) | Event::Exhausted(_) => None,
        }
    }

    /// For a search that tests only the squares on which it places a queen.
    pub(crate) fn count_queen(&mut self) {
        self.tested += 1;
        self.placed += 1;
    }
}
