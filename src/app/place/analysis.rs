//! What the solver says about one position.

use crate::{
    app::{
        catalogs::{Catalogs, Effort, Scope},
        job::{Job, Status},
        outlook::Outlook,
        services::Services,
    },
    board::{Placement, Puzzle},
    solver::{Bottleneck, Cancelled, Progress, bottleneck, complete},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No search has finished yet.
    Unknown,
    Impossible,
    /// With the number of solutions, once they are counted.
    Possible(Option<u64>),
    /// With the index among all solutions and their total, once they are known.
    Solved(Option<(u64, u64)>),
}

pub struct Analysis {
    pub puzzle: Puzzle,
    pub verdict: Verdict,
    /// For each square in reading order, the solutions through it. Empty unless they are listed.
    pub through: Vec<u64>,
    /// The rows or columns to blame, where there are such.
    pub bottleneck: Option<Bottleneck>,
    pub outlook: Outlook,
    completing: Option<Job<bool>>,
    counting: Option<Job<(Verdict, Vec<u64>)>>,
}

impl Analysis {
    pub fn new(puzzle: &Puzzle, services: &Services) -> Self {
        let mut analysis = Self {
            puzzle: puzzle.clone(),
            verdict: Verdict::Unknown,
            through: Vec::new(),
            bottleneck: None,
            outlook: Outlook::default(),
            completing: None,
            counting: None,
        };
        let has_conflict = !puzzle.conflicts().is_empty();
        analysis.bottleneck = bottleneck(puzzle).filter(|_| !has_conflict);
        if has_conflict || analysis.bottleneck.is_some() {
            analysis.verdict = Verdict::Impossible;
            return analysis;
        }
        let quick = if solution(puzzle).is_some() {
            analysis.verdict = Verdict::Solved(None);
            Effort::Seconds
        } else {
            // Either job may be the first to know whether the position can be finished.
            let puzzle = puzzle.clone();
            analysis.completing =
                Some(services.spawn(move |_, progress| Ok(complete(&puzzle, progress)?.is_some())));
            Effort::Moment
        };
        let scope = analysis.scope_to_count();
        if scope.effort() <= quick || services.catalogs.get(&scope).is_some() {
            analysis.count(services);
        }
        analysis
    }

    /// A solved board is numbered among all solutions.
    fn scope_to_count(&self) -> Scope {
        match self.verdict {
            Verdict::Solved(_) => Scope::empty(self.puzzle.size()),
            _ => Scope::All(self.puzzle.clone()),
        }
    }

    pub fn can_count(&self) -> bool {
        matches!(self.verdict, Verdict::Unknown | Verdict::Possible(None) | Verdict::Solved(None))
            && Job::status(&self.counting).is_none()
            && self.scope_to_count().effort() < Effort::Hopeless
    }

    pub fn count(&mut self, services: &Services) {
        if self.can_count() {
            let (scope, solution) = (self.scope_to_count(), solution(&self.puzzle));
            self.counting = Some(
                services
                    .spawn(move |catalogs, progress| count(&scope, solution, catalogs, progress)),
            );
        }
    }

    pub fn cancel(&mut self) {
        (self.completing, self.counting, self.outlook) = (None, None, Outlook::default());
    }

    pub fn running(&self) -> Option<Status> {
        Job::status(&self.counting).or(Job::status(&self.completing))
    }

    pub fn update(&mut self, services: &Services) {
        if self.can_count() && self.outlook.update(&self.scope_to_count(), services) {
            self.count(services);
        }
        if let Some((verdict, through)) = Job::finish(&mut self.counting) {
            (self.verdict, self.through, self.completing) = (verdict, through, None);
        }
        match Job::finish(&mut self.completing) {
            Some(true) => self.verdict = Verdict::Possible(None),
            Some(false) => (self.verdict, self.counting) = (Verdict::Impossible, None),
            None => {}
        }
        if self.verdict == Verdict::Impossible {
            self.through.resize(self.puzzle.size().get().pow(2), 0);
        }
    }
}

/// The board, if it is full and right.
pub fn solution(puzzle: &Puzzle) -> Option<Placement> {
    let columns: Vec<usize> = puzzle.queens().map(|queen| queen.column).collect();
    Placement::new(&columns).ok().filter(|board| puzzle.is_solved_by(board))
}

fn count(
    scope: &Scope,
    solution: Option<Placement>,
    catalogs: &Catalogs,
    progress: &Progress,
) -> Result<(Verdict, Vec<u64>), Cancelled> {
    let catalog = &catalogs.count(scope, progress)?.catalog;
    if let Some(solution) = solution {
        let index = catalog.rank_with_progress(&solution, progress)?;
        return Ok((Verdict::Solved(index.map(|index| (index, catalog.len()))), Vec::new()));
    }
    let n = scope.size().get();
    let through = catalog.listed().map(|solutions| {
        let mut through = vec![0; n * n];
        solutions
            .iter()
            .flat_map(Placement::queens)
            .for_each(|queen| through[queen.row * n + queen.column] += 1);
        through
    });
    let verdict = match catalog.len() {
        0 => Verdict::Impossible,
        len => Verdict::Possible(Some(len)),
    };
    Ok((verdict, through.unwrap_or_default()))
}
