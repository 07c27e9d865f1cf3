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
}

impl Counters {
    /// The counter, besides `steps`, that `event` raises.
    #[inline]
    pub(super) fn raised_by(&mut self, event: Event) -> Option<&mut u64> {
        match event {
            Event::Refused(_) | Event::Accepted(_) => Some(&mut self.tested),
            Event::Placed(_) => Some(&mut self.placed),
            Event::Solution => Some(&mut self.solutions),
            Event::Exhausted(1..) => Some(&mut self.backtracks),
            Event::Start | Event::Lifted(_) | Event::Exhausted(0) => None,
        }
    }
}
