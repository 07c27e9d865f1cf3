//! Running several algorithms over several sizes, for a table or a chart.

use super::{Algorithm, Family, Parameters, Setup};
use crate::{
    board::Puzzle,
    solver::{Cancelled, Progress},
};
use serde::Serialize;
use std::{ops::RangeInclusive, time::Instant};

/// A local search depends on luck, so by default it runs this often.
const LOCAL_RUNS: u64 = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub sizes: RangeInclusive<usize>,
    pub algorithms: Vec<&'static Algorithm>,
    pub first_only: bool,
    pub runs: Option<u64>,
    /// Each run takes the next seed.
    pub parameters: Parameters,
}

/// From `solutions` on, the fields are means over the runs.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Measurement {
    pub size: usize,
    pub algorithm: &'static str,
    pub runs: u64,
    /// The runs that found a solution.
    pub solved: u64,
    pub solutions: f64,
    pub tested: f64,
    pub placed: f64,
    pub backtracks: f64,
    pub moves: f64,
    /// Of the step machine, on one thread and without output.
    pub seconds: f64,
}

impl Comparison {
    fn runs_of(&self, algorithm: &Algorithm) -> u64 {
        self.runs.unwrap_or(if algorithm.family == Family::LocalSearch { LOCAL_RUNS } else { 1 })
    }

    pub fn run(&self, progress: &Progress) -> Result<Vec<Measurement>, Cancelled> {
        // Listing all solutions takes about five times as long at each larger size.
        let weight = |n: usize, algorithm: &Algorithm| match algorithm.family {
            Family::Backtracking if !self.first_only => 5_u64.pow(n.clamp(7, 22) as u32 - 7),
            _ => n as u64,
        };
        let cases = || {
            self.sizes
                .clone()
                .flat_map(|n| self.algorithms.iter().map(move |&algorithm| (n, algorithm)))
        };
        progress.begin(
            cases().map(|(n, algorithm)| weight(n, algorithm) * self.runs_of(algorithm)).sum(),
        );
        let measure = |(size, algorithm): (usize, &'static Algorithm)| {
            let (runs, mut sums, mut solved) = (self.runs_of(algorithm), [0.0; 6], 0);
            for run in 0..runs {
                let parameters =
                    Parameters { seed: self.parameters.seed.wrapping_add(run), ..self.parameters };
                let setup = Setup {
                    first_only: self.first_only,
                    parameters,
                    ..Setup::new(algorithm, Puzzle::clamped(size))
                };
                let started = Instant::now();
                let mut machine = setup.machine();
                machine.finish(progress, |_| {})?;
                let (seconds, counters) = (started.elapsed().as_secs_f64(), machine.counters());
                let counts = [
                    counters.solutions,
                    counters.tested,
                    counters.placed,
                    counters.backtracks,
                    counters.moves,
                ];
                sums.iter_mut()
                    .zip(counts.map(|count| count as f64).into_iter().chain([seconds]))
                    .for_each(|(sum, value)| *sum += value);
                solved += u64::from(counters.solutions > 0);
                progress.advance(weight(size, algorithm));
            }
            let [solutions, tested, placed, backtracks, moves, seconds] =
                sums.map(|sum| sum / runs as f64);
            Ok(Measurement {
                size,
                algorithm: algorithm.name,
                runs,
                solved,
                solutions,
                tested,
                placed,
                backtracks,
                moves,
                seconds,
            })
        };
        cases().map(measure).collect()
    }
}

impl Measurement {
    pub const COLUMNS: [&str; 10] = [
        "size",
        "algorithm",
        "runs",
        "solved",
        "solutions",
        "tested",
        "placed",
        "backtracks",
        "moves",
        "seconds",
    ];

    /// Its values under [`Measurement::COLUMNS`].
    pub fn cells(&self) -> Vec<String> {
        let mean = |value: f64| ((value * 100.0).round() / 100.0).to_string();
        let counts = [
            self.size.to_string(),
            self.algorithm.into(),
            self.runs.to_string(),
            self.solved.to_string(),
        ];
        let means =
            [self.solutions, self.tested, self.placed, self.backtracks, self.moves].map(mean);
        counts.into_iter().chain(means).chain([format!("{:.6}", self.seconds)]).collect()
    }
}
