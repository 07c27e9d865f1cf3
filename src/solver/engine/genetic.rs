//! A genetic algorithm. The board on show is the fittest of the population.

use super::{
    Machine, Setup, Step, Variable, View,
    local::{self, Board, State, Strategy},
};
use crate::solver::rows::MAX_ROWS;

const BEST_SHOWN: usize = 5;

#[derive(Clone, Copy)]
struct Individual {
    columns: [u8; MAX_ROWS],
    /// The pairs of queens that do not attack each other.
    fitness: u64,
}

#[derive(Clone)]
struct Birth {
    parents: [Individual; 2],
    child: Individual,
    /// The child has this many rows from its first parent.
    cut: usize,
    mutated_row: Option<usize>,
}

#[derive(Clone)]
struct Genetic {
    /// The fittest first.
    population: Vec<Individual>,
    fittest_birth: Option<Birth>,
}

pub fn start(setup: &Setup) -> Box<dyn Machine> {
    local::start(setup, |state| {
        let mut population = vec![Individual::of(&state.board)];
        population.resize_with(state.parameters.population.clamp(2, 1000) as usize, || {
            Individual::of(&state.random_board())
        });
        let mut genetic = Genetic { population, fittest_birth: None };
        genetic.rank(state);
        genetic
    })
}

impl Individual {
    fn of(board: &Board) -> Self {
        let columns = std::array::from_fn(|row| board.queen(row).column as u8);
        Self { columns, fitness: (board.n * (board.n - 1) / 2) as u64 - board.h }
    }

    fn columns(&self, n: usize) -> impl Iterator<Item = usize> + '_ {
        self.columns[..n].iter().map(|&column| column.into())
    }
}

impl Genetic {
    fn rank(&mut self, state: &mut State) {
        self.population.sort_by_key(|individual| std::cmp::Reverse(individual.fitness));
        state.board = Board::new(state.board.n, |row| self.population[0].columns[row].into());
    }

    fn breed(&self, state: &mut State) -> Birth {
        let (n, random, len) = (state.board.n, &mut state.random, self.population.len());
        // The fitter of two random boards, since the population is sorted.
        let parents = [(); 2].map(|()| self.population[random.below(len).min(random.below(len))]);
        let cut = 1 + random.below(n - 1);
        let mutated_row = random.happens(state.parameters.mutation).then(|| random.below(n));
        let column = |row| match mutated_row == Some(row) {
            true => random.below(n),
            false => parents[usize::from(row >= cut)].columns[row].into(),
        };
        Birth { parents, child: Individual::of(&Board::new(n, column)), cut, mutated_row }
    }
}

impl Strategy for Genetic {
    const LAST_LINE: usize = 7;

    fn step(&mut self, state: &mut State) -> Step {
        let births: Vec<_> = (1..self.population.len()).map(|_| self.breed(state)).collect();
        self.population.truncate(1);
        // In front, so that a child as fit as the old best takes its place.
        self.population.splice(..0, births.iter().map(|birth| birth.child));
        self.fittest_birth = births.into_iter().rev().max_by_key(|birth| birth.child.fitness);
        self.rank(state);
        state.counters.moves += 1;
        Step::Bred { generation: state.counters.moves, h: state.board.h }
    }

    fn line(&self, _: Step) -> usize {
        6
    }

    fn show(&self, state: &State, view: &mut View) {
        let n = state.board.n;
        let best = self
            .population
            .iter()
            .take(BEST_SHOWN)
            .map(|individual| individual.fitness.to_string());
        view.variables.push(Variable::text(
            "fitness",
            format!("{} / {}", best.collect::<Vec<_>>().join(" "), n * (n - 1) / 2),
        ));
        if let Some(Birth { parents: [x, y], child, cut, mutated_row }) = &self.fittest_birth {
            view.variables.extend([
                Variable::columns("x", x.columns(n), (0..*cut).collect()),
                Variable::columns("y", y.columns(n), (*cut..n).collect()),
                Variable::columns("child", child.columns(n), Vec::from_iter(*mutated_row)),
            ]);
        }
    }
}
