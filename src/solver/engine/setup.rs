//! The table of algorithms, and everything that fixes a run.

use super::{
    Counters, Machine, Mistake, Step, View, annealing, bitmask, genetic, hill_climbing,
    min_conflicts, propagation, textbook,
};
use crate::board::{Placement, Puzzle, Square};
use serde::{Deserialize, Serialize};

pub struct Algorithm {
    /// Its name on the command line and in the saved state.
    pub name: &'static str,
    pub family: Family,
    pub parameters: &'static [Parameter],
    start: fn(&Setup) -> Box<dyn Machine>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Backtracking,
    LocalSearch,
}

pub static ALGORITHMS: [Algorithm; 9] = {
    use {Family::*, Parameter::*};
    const fn entry(
        name: &'static str,
        family: Family,
        parameters: &'static [Parameter],
        start: fn(&Setup) -> Box<dyn Machine>,
    ) -> Algorithm {
        Algorithm { name, family, parameters, start }
    }
    [
        entry("recursive", Backtracking, &[], textbook::recursive),
        entry("iterative", Backtracking, &[], textbook::iterative),
        entry("bitmask", Backtracking, &[], bitmask::start),
        entry("forward-checking", Backtracking, &[], propagation::forward_checking),
        entry("mrv", Backtracking, &[], propagation::fewest_first),
        entry(
            "hill-climbing",
            LocalSearch,
            &[Seed, MaxMoves, Sideways, Restarts],
            hill_climbing::start,
        ),
        entry("min-conflicts", LocalSearch, &[Seed, MaxMoves], min_conflicts::start),
        entry("annealing", LocalSearch, &[Seed, MaxMoves, Temperature, Cooling], annealing::start),
        entry("genetic", LocalSearch, &[Seed, MaxMoves, Population, Mutation], genetic::start),
    ]
};

impl Algorithm {
    pub const RECURSIVE: &'static Self = &ALGORITHMS[0];

    pub fn named(name: &str) -> Option<&'static Self> {
        ALGORITHMS.iter().find(|algorithm| algorithm.name.eq_ignore_ascii_case(name))
    }
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for Algorithm {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    Seed,
    MaxMoves,
    Sideways,
    Restarts,
    Temperature,
    Cooling,
    Population,
    Mutation,
}

/// Those of the local searches.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Parameters {
    pub seed: u64,
    pub max_moves: u64,
    /// How many moves in a row may leave h as it is.
    pub sideways: u64,
    pub restarts: u64,
    pub temperature: f64,
    /// The factor by which the temperature falls at each try.
    pub cooling: f64,
    pub population: u64,
    /// The probability that a child mutates.
    pub mutation: f64,
}

impl Default for Parameters {
    fn default() -> Self {
        Self {
            seed: 0,
            max_moves: 1000,
            sideways: 0,
            restarts: 0,
            temperature: 2.0,
            cooling: 0.995,
            population: 100,
            mutation: 0.8,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub algorithm: &'static Algorithm,
    /// A local search takes only its size.
    pub puzzle: Puzzle,
    /// Whether backtracking stops at its first solution.
    pub first_only: bool,
    /// Only the recursive search makes one.
    pub mistake: Option<Mistake>,
    /// The first board of a local search, in place of a random one.
    pub start: Option<Placement>,
    pub parameters: Parameters,
}

impl Setup {
    pub fn new(algorithm: &'static Algorithm, puzzle: Puzzle) -> Self {
        Self {
            algorithm,
            puzzle,
            first_only: false,
            mistake: None,
            start: None,
            parameters: Parameters::default(),
        }
    }

    pub fn n(&self) -> usize {
        self.puzzle.size().get()
    }

    pub fn is_local(&self) -> bool {
        self.algorithm.family == Family::LocalSearch
    }

    /// The mistake, if this algorithm can make it.
    pub fn active_mistake(&self) -> Option<Mistake> {
        self.mistake.filter(|_| self.algorithm == Algorithm::RECURSIVE)
    }

    /// The queens that stand from the start.
    pub fn fixed_queens(&self) -> impl Iterator<Item = Square> + '_ {
        self.puzzle.queens().filter(|_| !self.is_local())
    }

    /// The fixed queens and those of `machine`, from the top.
    pub fn queens(&self, machine: &dyn Machine) -> Vec<Square> {
        let mut queens: Vec<_> = self.fixed_queens().chain(machine.path()).collect();
        queens.sort_unstable();
        queens
    }

    pub fn machine(&self) -> Box<dyn Machine> {
        let is_possible = self.puzzle.conflicts().is_empty();
        if self.is_local() || is_possible && self.puzzle.queens().count() < self.n() {
            return (self.algorithm.start)(self);
        }
        Box::new(Settled { is_solved: is_possible, counters: Counters::default() })
    }
}

/// A puzzle that leaves nothing to search, which spares every algorithm that case.
#[derive(Clone)]
struct Settled {
    is_solved: bool,
    counters: Counters,
}

impl Machine for Settled {
    fn advance(&mut self) {
        (self.counters.steps, self.counters.solutions) = (1, self.is_solved.into());
    }

    fn is_finished(&self) -> bool {
        self.counters.steps > 0
    }

    fn counters(&self) -> Counters {
        self.counters
    }

    fn last_step(&self) -> Step {
        match (self.is_finished(), self.is_solved) {
            (false, _) => Step::Start(None),
            (true, true) => Step::Solution,
            (true, false) => Step::Impossible,
        }
    }

    fn line(&self) -> usize {
        0
    }

    fn path(&self) -> Vec<Square> {
        Vec::new()
    }

    fn view(&self) -> View {
        View::default()
    }
}
