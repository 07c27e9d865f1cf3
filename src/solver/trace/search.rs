use super::{Counters, Event, Iterative, Mistake, Recursive, RowOrder};
use crate::board::{Line, Puzzle, PuzzleError, Size, Square};

/// Which textbook search to run. Both take the same steps in the same order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// One call per row, with three arrays of flags.
    #[default]
    Recursive,
    /// One array of columns, with a test against every earlier row.
    Iterative,
}

/// When a search is over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// At the first solution.
    First,
    /// When the first row runs out of columns.
    #[default]
    All,
}

/// The variables of a running search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Machine {
    /// Those of [`Algorithm::Recursive`].
    Recursive(Recursive),
    /// Those of [`Algorithm::Iterative`].
    Iterative(Iterative),
}

/// A search, stopped between two steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    n: usize,
    goal: Goal,
    order: RowOrder,
    machine: Machine,
    event: Event,
    counters: Counters,
}

impl Search {
    /// A search of the empty board, before its first step. Sizes go to [`Puzzle::MAX_SIZE`].
    pub fn new(size: Size, algorithm: Algorithm, goal: Goal) -> Result<Self, PuzzleError> {
        Ok(Self::of_puzzle(&Puzzle::new(size)?, algorithm, goal, None))
    }

    /// `puzzle` must have an open row and no conflict. `back` serves only the plain empty board.
    pub(crate) fn of_puzzle(
        puzzle: &Puzzle,
        algorithm: Algorithm,
        goal: Goal,
        mistake: Option<Mistake>,
    ) -> Self {
        let (n, order) = (puzzle.size().get(), RowOrder::new(puzzle));
        let machine = Machine::new(algorithm, n, &order, mistake);
        Self { n, goal, order, machine, event: Event::Start, counters: Counters::default() }
    }

    pub(crate) fn order(&self) -> &RowOrder {
        &self.order
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        Size::clamped(self.n)
    }

    /// The algorithm that runs.
    pub fn algorithm(&self) -> Algorithm {
        match self.machine {
            Machine::Recursive(_) => Algorithm::Recursive,
            Machine::Iterative(_) => Algorithm::Iterative,
        }
    }

    /// When the search is over.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// What the latest step did.
    pub fn event(&self) -> Event {
        self.event
    }

    /// What all the steps so far did.
    #[inline]
    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// The algorithm's own variables.
    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// The algorithm in pseudocode, and the index of the line that the latest step ran.
    pub fn listing(&self) -> (&'static [&'static str], usize) {
        match self.machine {
            Machine::Recursive(_) => (Recursive::LISTING, Recursive::line(self.event)),
            Machine::Iterative(_) => (Iterative::LISTING, Iterative::line(self.event, &self.order)),
        }
    }

    /// The queens on the board, from the top row down.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Square> + Clone + '_ {
        let placed = match self.event {
            Event::Start => 0,
            Event::Refused(square) | Event::Accepted(square) | Event::Lifted(square) => {
                self.order.depth(square.row)
            }
            Event::Placed(square) => self.order.depth(square.row) + 1,
            Event::Solution => self.order.depth(self.n),
            Event::Exhausted(row) => self.order.depth(row),
        };
        (0..placed).map(|depth| {
            let row = self.order.nth(depth);
            let column = match &self.machine {
                Machine::Recursive(machine) => machine.stack()[depth],
                Machine::Iterative(machine) => machine.x()[row],
            };
            Square::new(row, usize::from(column) - 1)
        })
    }

    /// The topmost queen above `square` that attacks it, and along which line.
    pub fn attacker(&self, square: Square) -> Option<(Square, Line)> {
        let mut above = self.queens().take(square.row);
        above.find_map(|queen| Some((queen, queen.line_to(square)?)))
    }

    /// Whether there is no further step.
    #[inline]
    pub fn is_finished(&self) -> bool {
        match self.event {
            Event::Exhausted(row) => row == self.order.first(),
            Event::Solution => self.goal == Goal::First,
            _ => false,
        }
    }

    /// Takes one step, unless the search is finished.
    #[inline]
    pub fn step(&mut self) -> bool {
        if self.is_finished() {
            return false;
        }
        self.event = match &mut self.machine {
            Machine::Recursive(machine) => machine.step(self.event, &self.order),
            Machine::Iterative(machine) => {
                machine.step(self.event, &self.order, &mut self.counters.comparisons)
            }
        };
        self.counters.steps += 1;
        if let Some(counter) = self.counters.raised_by(self.event, self.order.first()) {
            *counter += 1;
        }
        true
    }

    /// Undoes one step, unless the search is at its start.
    pub fn back(&mut self) -> bool {
        let mut columns = [0; Puzzle::MAX_SIZE];
        self.queens().for_each(|queen| columns[queen.row] = queen.column as u8);
        let queen = |columns: &[u8], row: usize| Square::new(row, columns[row].into());
        // The event that ends the work on the column before `column`, and the rows then filled.
        let before = |row: usize, column: usize| match (row, column) {
            (0, 0) => (Event::Start, 0),
            (_, 0) => (Event::Placed(queen(&columns, row - 1)), row),
            _ => match Square::new(row, column - 1) {
                left if self.attacker(left).is_some() => (Event::Refused(left), row),
                left => (Event::Lifted(left), row),
            },
        };
        let (previous, rows) = match self.event {
            Event::Start => return false,
            Event::Refused(square) | Event::Accepted(square) => before(square.row, square.column),
            Event::Exhausted(row) => before(row, self.n),
            Event::Placed(square) => (Event::Accepted(square), square.row),
            Event::Solution => (Event::Placed(queen(&columns, self.n - 1)), self.n),
            Event::Lifted(Square { row, column }) => {
                columns[row] = column as u8;
                let last = row + 1 == self.n;
                (if last { Event::Solution } else { Event::Exhausted(row + 1) }, row + 1)
            }
        };
        self.counters.steps -= 1;
        if let Some(counter) = self.counters.raised_by(self.event, self.order.first()) {
            *counter -= 1;
        }
        if let (Machine::Iterative(machine), Event::Refused(_) | Event::Accepted(_)) =
            (&self.machine, self.event)
        {
            self.counters.comparisons -= machine.place().1;
        }
        self.machine = Machine::new(self.algorithm(), self.n, &self.order, None);
        match &mut self.machine {
            Machine::Recursive(machine) => machine.restore(previous, &columns[..rows]),
            Machine::Iterative(machine) => machine.restore(previous, &columns[..rows]),
        }
        self.event = previous;
        true
    }
}

impl Machine {
    fn new(algorithm: Algorithm, n: usize, order: &RowOrder, mistake: Option<Mistake>) -> Self {
        match algorithm {
            Algorithm::Recursive => Self::Recursive(Recursive::new(n, order, mistake)),
            Algorithm::Iterative => Self::Iterative(Iterative::new(n, order)),
        }
    }
}
