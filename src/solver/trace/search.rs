use super::{Counters, Event, Iterative, Recursive};
use crate::{
    board::{Line, Puzzle, PuzzleError, Size, Square},
    solver::{Cancelled, Progress},
};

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
    machine: Machine,
    event: Event,
    counters: Counters,
}

impl Search {
    /// A search of the empty board, before its first step. Sizes go to [`Puzzle::MAX_SIZE`].
    pub fn new(size: Size, algorithm: Algorithm, goal: Goal) -> Result<Self, PuzzleError> {
        Ok(Self::clamped(Puzzle::new(size)?.size().get(), algorithm, goal))
    }

    pub(crate) fn clamped(n: usize, algorithm: Algorithm, goal: Goal) -> Self {
        let n = n.clamp(1, Puzzle::MAX_SIZE);
        let machine = Machine::after(algorithm, n, Event::Start, &[]);
        Self { n, goal, machine, event: Event::Start, counters: Counters::default() }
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
            Machine::Iterative(_) => (Iterative::LISTING, Iterative::line(self.event, self.n)),
        }
    }

    /// The queens on the board, from the top row down.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Square> + Clone + '_ {
        let rows = match self.event {
            Event::Start => 0,
            Event::Refused(square) | Event::Accepted(square) | Event::Lifted(square) => square.row,
            Event::Placed(square) => square.row + 1,
            Event::Solution => self.n,
            Event::Exhausted(row) => row,
        };
        let columns = match &self.machine {
            Machine::Recursive(machine) => machine.stack(),
            Machine::Iterative(machine) => machine.x(),
        };
        let queens = columns[..rows].iter().enumerate();
        queens.map(|(row, &column)| Square::new(row, usize::from(column) - 1))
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
            Event::Exhausted(row) => row == 0,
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
            Machine::Recursive(machine) => machine.step(self.event),
            Machine::Iterative(machine) => machine.step(self.event, &mut self.counters.comparisons),
        };
        self.counters.steps += 1;
        if let Some(counter) = self.counters.raised_by(self.event) {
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
        if let Some(counter) = self.counters.raised_by(self.event) {
            *counter -= 1;
        }
        if let (Machine::Iterative(machine), Event::Refused(_) | Event::Accepted(_)) =
            (&self.machine, self.event)
        {
            self.counters.comparisons -= machine.place().1;
        }
        self.machine = Machine::after(self.algorithm(), self.n, previous, &columns[..rows]);
        self.event = previous;
        true
    }

    /// Calls `advance` until it returns false, showing the search to `watch` now and then.
    #[doc(hidden)]
    pub fn run(
        &mut self,
        mut advance: impl FnMut(&mut Self) -> bool,
        watch: impl Fn(&Self),
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        const SLICE: usize = 100_000;
        let n = self.n as u64;
        progress.begin(n.pow(4));
        while (0..SLICE).all(|_| advance(self)) {
            let first_rows = self.queens().zip([3, 2, 1, 0]);
            progress.set(first_rows.map(|(queen, place)| queen.column as u64 * n.pow(place)).sum());
            watch(self);
            progress.check()?;
        }
        Ok(())
    }

    /// One sentence on what the latest step did, and why.
    pub fn explanation(&self) -> String {
        let solutions = self.counters.solutions;
        match self.event {
            Event::Start => "The board is empty. The search begins in row 1.".into(),
            Event::Refused(square) | Event::Accepted(square) => {
                let tested = format!("Row {}, column {}", square.row + 1, square.column + 1);
                match self.attacker(square) {
                    Some((queen, line)) => format!(
                        "{tested} is attacked along a {} by the queen in row {}.",
                        line.name(),
                        queen.row + 1
                    ),
                    None => format!("{tested} is safe: no queen attacks it."),
                }
            }
            Event::Placed(square) if square.row + 1 == self.n => {
                format!("Place a queen on {square}, the last row.")
            }
            Event::Placed(square) => {
                format!("Place a queen on {square} and go down to row {}.", square.row + 2)
            }
            Event::Solution => {
                let columns: Vec<_> = self.queens().map(|q| (q.column + 1).to_string()).collect();
                format!("Every row has a queen: solution {solutions} is {}.", columns.join(" "))
            }
            Event::Lifted(square) => {
                format!("Lift the queen from {square}: everything below her has been tried.")
            }
            Event::Exhausted(0) if solutions == 0 => {
                "Every queen in row 1 led to a dead end, so this board has no solution.".into()
            }
            Event::Exhausted(0) => "Row 1 has no column left, so every solution is found.".into(),
            Event::Exhausted(row) => {
                format!("Row {} has no column left: go back to row {row}.", row + 1)
            }
        }
    }
}

impl Machine {
    fn after(algorithm: Algorithm, n: usize, event: Event, queens: &[u8]) -> Self {
        match algorithm {
            Algorithm::Recursive => Self::Recursive(Recursive::after(n, event, queens)),
            Algorithm::Iterative => Self::Iterative(Iterative::after(n, event, queens)),
        }
    }
}
