//! A search that runs on by itself until it meets a target.

use crate::{
    app::{
        job::{Job, Status},
        services::Services,
    },
    board::Placement,
    solver::trace::{Event, Search},
};
use std::sync::{Arc, Mutex, PoisonError};

#[derive(Clone, PartialEq)]
pub enum Target {
    End,
    Step(u64),
    NextSolution,
    PreviousSolution,
    Solution(Placement),
    /// A queen is lifted from this row or one above it.
    Lift(usize),
}

pub struct Run {
    pub target: Target,
    job: Option<Job<Search>>,
    /// The search as it lately was, to show while it runs and to keep if it is stopped.
    glimpse: Arc<Mutex<Search>>,
}

impl Target {
    /// Takes a step, and says whether more are needed.
    fn advance(&self, search: &mut Search) -> bool {
        match *self {
            Self::End => search.step(),
            Self::Step(step) => search.counters().steps < step && search.step(),
            Self::NextSolution => search.step() && search.event() != Event::Solution,
            Self::PreviousSolution => search.back() && search.event() != Event::Solution,
            Self::Solution(ref solution) => {
                search.step()
                    && !(search.event() == Event::Solution && search.queens().eq(solution.queens()))
            }
            Self::Lift(row) => {
                search.step() && !matches!(search.event(), Event::Lifted(from) if from.row <= row)
            }
        }
    }
}

impl Run {
    pub fn start(mut search: Search, target: Target, services: &Services) -> Self {
        let glimpse = Arc::new(Mutex::new(search.clone()));
        let (shared, goal) = (glimpse.clone(), target.clone());
        let job = services.spawn(move |_, progress| {
            let show = |search: &Search| {
                shared.lock().unwrap_or_else(PoisonError::into_inner).clone_from(search)
            };
            search.run(|search| goal.advance(search), show, progress)?;
            Ok(search)
        });
        Self { target, job: Some(job), glimpse }
    }

    /// The search where it now is.
    pub fn latest(&mut self) -> Search {
        Job::finish(&mut self.job)
            .unwrap_or_else(|| self.glimpse.lock().unwrap_or_else(PoisonError::into_inner).clone())
    }

    /// `None` once it is over.
    pub fn status(&self) -> Option<Status> {
        Job::status(&self.job)
    }
}
