//! What the local searches share: a queen in each row, its cost h, and the rules for stopping.

use super::{Counters, Machine, Parameters, Setup, Step, Variable, View};
use crate::{
    board::{Line, Square},
    solver::{random::Random, rows::MAX_ROWS},
};

/// After so many steps without a move, a search is stuck.
const MAX_IDLE_STEPS: u64 = 10_000;

/// The part in which local searches differ.
pub trait Strategy: Clone + Send + Sync + 'static {
    /// The line of its pseudocode that returns the board.
    const LAST_LINE: usize;

    /// Works on a board that is no solution, while moves are left.
    fn step(&mut self, state: &mut State) -> Step;
    fn line(&self, step: Step) -> usize;
    fn show(&self, state: &State, view: &mut View);
}

#[derive(Clone)]
pub struct State {
    pub board: Board,
    pub random: Random,
    pub parameters: Parameters,
    pub last: Step,
    pub counters: Counters,
}

/// A queen in each row, with the number of queens on each line.
#[derive(Clone)]
pub struct Board {
    pub n: usize,
    pub h: u64,
    columns: [u8; MAX_ROWS],
    on_line: [[u8; 2 * MAX_ROWS]; 3],
}

const LINES: [Line; 3] = [Line::Column, Line::Rising, Line::Falling];

impl Board {
    pub fn new(n: usize, mut column: impl FnMut(usize) -> usize) -> Self {
        let mut board = Self { n, h: 0, columns: [0; _], on_line: [[0; _]; 3] };
        (0..n).for_each(|row| board.put(Square::new(row, column(row))));
        board
    }

    pub fn columns(&self) -> impl Iterator<Item = usize> + '_ {
        self.columns[..self.n].iter().map(|&column| column.into())
    }

    pub fn queen(&self, row: usize) -> Square {
        Square::new(row, self.columns[row].into())
    }

    /// The queens of other rows that attack `square`.
    pub fn attackers(&self, square: Square) -> u64 {
        self.queens_through(square) - if self.queen(square.row) == square { 3 } else { 0 }
    }

    /// h after the queen of its row moves to `square`.
    pub fn h_with(&self, square: Square) -> u64 {
        self.h - self.attackers(self.queen(square.row)) + self.attackers(square)
    }

    fn queens_through(&self, square: Square) -> u64 {
        LINES
            .iter()
            .zip(&self.on_line)
            .map(|(line, counts)| u64::from(counts[line.through(square, self.n)]))
            .sum()
    }

    fn put(&mut self, square: Square) {
        self.h += self.queens_through(square);
        self.columns[square.row] = square.column as u8;
        LINES
            .iter()
            .zip(&mut self.on_line)
            .for_each(|(line, counts)| counts[line.through(square, self.n)] += 1);
    }

    pub fn move_to(&mut self, square: Square) {
        let old = self.queen(square.row);
        self.h -= self.attackers(old);
        LINES
            .iter()
            .zip(&mut self.on_line)
            .for_each(|(line, counts)| counts[line.through(old, self.n)] -= 1);
        self.put(square);
    }
}

impl State {
    pub fn random_board(&mut self) -> Board {
        Board::new(self.board.n, |_| self.random.below(self.board.n))
    }

    /// Moves the queen of its row to `to`. Staying where she is counts as no move.
    pub fn move_to(&mut self, to: Square) -> Step {
        let (from, before) = (self.board.queen(to.row), self.board.h);
        self.board.move_to(to);
        self.counters.moves += u64::from(from != to);
        Step::Moved { from, to, before, h: self.board.h }
    }

    /// The squares whose cost is lowest.
    pub fn best(costs: &[(Square, u64)]) -> Vec<Square> {
        let lowest = costs.iter().map(|cost| cost.1).min();
        costs.iter().filter(|cost| Some(cost.1) == lowest).map(|cost| cost.0).collect()
    }
}

#[derive(Clone)]
struct LocalSearch<S> {
    strategy: S,
    state: State,
    /// The step of the latest move.
    moved_at: u64,
}

pub fn start<S: Strategy>(
    setup: &Setup,
    strategy: impl FnOnce(&mut State) -> S,
) -> Box<dyn Machine> {
    let (n, mut random) = (setup.n(), Random::new(setup.parameters.seed));
    let given = setup.start.as_ref().filter(|start| start.rows() == n);
    let board =
        Board::new(n, |row| given.map_or_else(|| random.below(n), |start| start.column(row)));
    let mut state = State {
        board,
        random,
        parameters: setup.parameters,
        last: Step::Solved,
        counters: Counters::default(),
    };
    let strategy = strategy(&mut state);
    state.last = Step::Begun { h: state.board.h };
    Box::new(LocalSearch { strategy, state, moved_at: 0 })
}

impl<S: Strategy> Machine for LocalSearch<S> {
    fn advance(&mut self) {
        let state = &mut self.state;
        let (h, moves) = (state.board.h, state.counters.moves);
        state.counters.steps += 1;
        state.last = if h == 0 {
            state.counters.solutions = 1;
            Step::Solved
        } else if moves >= state.parameters.max_moves {
            Step::OutOfMoves { h }
        } else if state.counters.steps - self.moved_at > MAX_IDLE_STEPS {
            Step::Stuck { h }
        } else {
            self.strategy.step(state)
        };
        if state.counters.moves > moves {
            self.moved_at = state.counters.steps;
        }
    }

    fn is_finished(&self) -> bool {
        matches!(self.state.last, Step::Solved | Step::Stuck { .. } | Step::OutOfMoves { .. })
    }

    fn counters(&self) -> Counters {
        self.state.counters
    }

    fn last_step(&self) -> Step {
        self.state.last
    }

    fn line(&self) -> usize {
        match self.state.last {
            Step::Begun { .. } => 0,
            Step::Solved | Step::OutOfMoves { .. } => S::LAST_LINE,
            step => self.strategy.line(step),
        }
    }

    fn path(&self) -> Vec<Square> {
        (0..self.state.board.n).map(|row| self.state.board.queen(row)).collect()
    }

    fn view(&self) -> View {
        let board = &self.state.board;
        let variables = vec![
            Variable::columns("board", board.columns(), Vec::new()),
            Variable::text("h", board.h),
        ];
        let mut view = View { variables, ..View::default() };
        self.strategy.show(&self.state, &mut view);
        view
    }
}
