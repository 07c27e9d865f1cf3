//! The counts behind an index, built in slices so that a long build can be kept and resumed.

use super::{Cancelled, Progress, join, key::KeyRows, rows::Rows, walk::Walk};
use crate::board::Puzzle;
use rayon::prelude::*;
use std::time::{Duration, Instant};

/// At most about this much work is lost when a build is cut off.
const SLICE: Duration = Duration::from_secs(20);
/// A quicker build is not worth a file.
const WORTH_KEEPING: Duration = Duration::from_secs(2);

/// A build as far as it has come. What a task is, and their order, belong to the format of any
/// store: change [`Tallies::VERSION`] with them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tallies {
    pub tasks: usize,
    /// The first so many tasks are counted.
    pub done: usize,
    pub by_key: Vec<u64>,
}

impl Tallies {
    pub const VERSION: u32 = 1;

    pub fn is_whole(&self) -> bool {
        self.done == self.tasks
    }
}

/// A place that keeps builds. The solver itself touches no disk.
pub trait TallyStore: Sync {
    fn load(&self, puzzle: &Puzzle) -> Option<Tallies>;
    fn save(&self, puzzle: &Puzzle, tallies: &Tallies);

    /// How long a build runs between saves.
    fn slice(&self) -> Duration {
        SLICE
    }
}

pub(super) type Kept<'a> = Option<(&'a dyn TallyStore, &'a Puzzle)>;

/// For each key of the returned rows, the number of solutions that begin that way.
pub(super) fn tally(
    rows: &Rows,
    kept: Kept,
    progress: &Progress,
) -> Result<(KeyRows, Vec<u64>), Cancelled> {
    if join::applies(rows) {
        let plan = join::TallyPlan::new(rows);
        let mut tallies = resume(kept, plan.tasks(), plan.key_rows.keys());
        if !tallies.is_whole() {
            let join = plan.prepare(progress)?;
            build(&mut tallies, kept, progress, |tallies, deadline| {
                join.tally(join::Instructions::best(), tallies, deadline)
            })?;
        }
        return Ok(plan.finish(tallies.by_key));
    }
    // Fewer rows where few are open, or the keys would outnumber the solutions.
    let key_rows = KeyRows::new(rows, rows.open_row_count() / 5);
    let count = |key| {
        progress.check()?;
        let below = key_rows.fix(rows, key);
        let found = if below.has_row_without_free_square() {
            0
        } else {
            Walk::new(&below, rows.n).count(progress)?
        };
        progress.advance(1);
        Ok(found)
    };
    let mut tallies = resume(kept, key_rows.keys(), key_rows.keys());
    build(&mut tallies, kept, progress, |tallies, deadline| {
        while !tallies.is_whole() {
            let batch =
                tallies.done..tallies.tasks.min(tallies.done + 64 * rayon::current_num_threads());
            let counts: Vec<u64> = batch
                .clone()
                .into_par_iter()
                .with_max_len(1)
                .map(count)
                .collect::<Result<_, _>>()?;
            tallies.by_key[batch.clone()].copy_from_slice(&counts);
            tallies.done = batch.end;
            if Instant::now() >= deadline {
                break;
            }
        }
        Ok(())
    })?;
    Ok((key_rows, tallies.by_key))
}

fn resume(kept: Kept, tasks: usize, keys: usize) -> Tallies {
    let loaded = kept.and_then(|(store, puzzle)| store.load(puzzle));
    let fits = |loaded: &Tallies| {
        (loaded.tasks, loaded.by_key.len()) == (tasks, keys) && loaded.done <= tasks
    };
    loaded.filter(fits).unwrap_or_else(|| Tallies { tasks, done: 0, by_key: vec![0; keys] })
}

/// `advance` does tasks until a deadline, and leaves the tallies as they were if it fails.
fn build(
    tallies: &mut Tallies,
    kept: Kept,
    progress: &Progress,
    mut advance: impl FnMut(&mut Tallies, Instant) -> Result<(), Cancelled>,
) -> Result<(), Cancelled> {
    let (started, is_resumed) = (Instant::now(), tallies.done > 0);
    let slice = kept.map_or(SLICE, |(store, _)| store.slice());
    progress.resume(tallies.done as u64, tallies.tasks as u64);
    while !tallies.is_whole() {
        let outcome = advance(tallies, Instant::now() + slice);
        if let Some((store, puzzle)) = kept
            && (is_resumed || started.elapsed() >= WORTH_KEEPING.min(slice))
        {
            store.save(puzzle, tallies);
        }
        outcome.and(progress.check())?;
    }
    Ok(())
}
