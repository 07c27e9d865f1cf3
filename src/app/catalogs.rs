//! The catalogs counted in this run, shared by the tabs and their jobs.

use crate::{
    board::{Puzzle, Size},
    solver::{self, Cancelled, Catalog, Progress},
};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Size 16 has 1.8 million fundamental solutions, and they are all listed.
pub const MAX_FUNDAMENTAL_SIZE: usize = 16;
/// Every click in Place makes a new puzzle, so only the latest are kept. Empty boards all are.
const PUZZLES_KEPT: usize = 8;

/// A list of solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "there are only ever a few scopes")]
pub enum Scope {
    All(Puzzle),
    Fundamental(Size),
}

/// What counting a scope would take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    Moment,
    Seconds,
    /// From many seconds to an hour or more.
    Long,
    Hopeless,
}

pub struct Counted {
    pub catalog: Catalog,
    /// The number of fundamental solutions, if the catalog is that of an empty board.
    pub classes: Option<u64>,
}

#[derive(Clone, Default)]
pub struct Catalogs(Arc<Mutex<Vec<Entry>>>);

type Entry = (Scope, Arc<Counted>);

impl Scope {
    pub fn empty(size: Size) -> Self {
        Self::All(Puzzle::clamped(size.get()))
    }

    pub fn size(&self) -> Size {
        match self {
            Self::All(puzzle) => puzzle.size(),
            Self::Fundamental(size) => *size,
        }
    }

    /// The puzzle, unless it is the empty board.
    pub fn marks(&self) -> Option<&Puzzle> {
        match self {
            Self::All(puzzle) if !puzzle.is_empty() => Some(puzzle),
            _ => None,
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.marks().cloned().unwrap_or_else(|| Puzzle::clamped(self.size().get()))
    }

    pub fn effort(&self) -> Effort {
        let (n, puzzle) = (self.size().get(), self.puzzle());
        let open_rows = n.saturating_sub(puzzle.queens().count());
        match open_rows {
            ..=16 => Effort::Moment,
            // Above size 22 only the plain search counts.
            17..=18 if n <= 22 => Effort::Seconds,
            _ if open_rows <= 22 || puzzle.blocked().next().is_some() => Effort::Long,
            _ => Effort::Hopeless,
        }
    }
}

impl Catalogs {
    pub fn get(&self, scope: &Scope) -> Option<Arc<Counted>> {
        self.entries().iter().find(|entry| entry.0 == *scope).map(|entry| entry.1.clone())
    }

    /// For jobs: counts the scope unless that has been done.
    pub fn count(&self, scope: &Scope, progress: &Progress) -> Result<Arc<Counted>, Cancelled> {
        if let Some(counted) = self.get(scope) {
            return Ok(counted);
        }
        let catalog = match scope {
            Scope::All(puzzle) => Catalog::with_progress(puzzle, progress)?,
            Scope::Fundamental(size) => Catalog::fundamental(*size, progress)?,
        };
        let classes = matches!(scope, Scope::All(puzzle) if puzzle.is_empty())
            .then(|| solver::classes(scope.size(), catalog.len(), progress))
            .transpose()?;
        let counted = Arc::new(Counted { catalog, classes });
        let mut entries = self.entries();
        entries.insert(0, (scope.clone(), counted.clone()));
        let mut puzzles = 0;
        entries.retain(|(scope, _)| {
            puzzles += usize::from(scope.marks().is_some());
            scope.marks().is_none() || puzzles <= PUZZLES_KEPT
        });
        Ok(counted)
    }

    fn entries(&self) -> MutexGuard<'_, Vec<Entry>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
