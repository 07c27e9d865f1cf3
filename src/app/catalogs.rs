//! The catalogs counted in this run, shared by the tabs and their jobs.

use crate::{
    board::{Puzzle, Size},
    formats::cache::IndexCache,
    solver::{self, Cancelled, Catalog, Progress, TallyStore},
};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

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
    /// The number of fundamental solutions of an empty board, once it is known.
    pub classes: OnceLock<u64>,
}

#[derive(Clone, Default)]
pub struct Catalogs {
    entries: Arc<Mutex<Vec<Entry>>>,
    cache: Option<IndexCache>,
}

/// What a count would still take.
#[derive(Clone, Copy)]
pub struct Forecast {
    pub seconds: f64,
    /// The share that the cache has already.
    pub done: f64,
}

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
            _ if !puzzle.is_empty() && solver::bottleneck(&puzzle).is_some() => Effort::Moment,
            ..=16 => Effort::Moment,
            // Above size 22 only the plain search counts.
            17..=18 if n <= 22 => Effort::Seconds,
            _ if open_rows <= 22 || puzzle.blocked().next().is_some() => Effort::Long,
            _ => Effort::Hopeless,
        }
    }
}

impl Catalogs {
    pub fn new(cache: Option<IndexCache>) -> Self {
        Self { entries: Arc::default(), cache }
    }

    /// For jobs.
    pub fn forecast(&self, scope: &Scope, progress: &Progress) -> Result<Forecast, Cancelled> {
        let (puzzle, cache) = (scope.puzzle(), self.cache.as_ref());
        let done = cache
            .and_then(|cache| cache.load(&puzzle))
            .map_or(0.0, |kept| kept.done as f64 / kept.tasks as f64);
        let seconds = if done < 1.0 { solver::estimated_seconds(&puzzle, progress)? } else { 0.0 };
        Ok(Forecast { seconds: seconds * (1.0 - done), done })
    }

    pub fn get(&self, scope: &Scope) -> Option<Arc<Counted>> {
        self.entries().iter().find(|entry| entry.0 == *scope).map(|entry| entry.1.clone())
    }

    /// For jobs: counts the scope unless that has been done.
    pub fn count(&self, scope: &Scope, progress: &Progress) -> Result<Arc<Counted>, Cancelled> {
        if let Some(counted) = self.get(scope) {
            return Ok(counted);
        }
        let catalog = match scope {
            Scope::All(puzzle) => {
                Catalog::with_store(puzzle, self.cache.as_ref().map(|cache| cache as _), progress)?
            }
            Scope::Fundamental(size) => Catalog::fundamental(*size, progress)?,
        };
        let counted = Arc::new(Counted { catalog, classes: OnceLock::new() });
        if matches!(scope, Scope::All(puzzle) if puzzle.is_empty()) {
            let (counted, size) = (counted.clone(), scope.size());
            let count_classes = move || {
                solver::classes(size, counted.catalog.len(), &Progress::new())
                    .map(|classes| counted.classes.set(classes.fundamental))
            };
            // On a large board this takes seconds, for which a kept index should not wait.
            match scope.effort() {
                Effort::Moment | Effort::Seconds => drop(count_classes()),
                Effort::Long | Effort::Hopeless => drop(std::thread::spawn(count_classes)),
            }
        }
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
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
