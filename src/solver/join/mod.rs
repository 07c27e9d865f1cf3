//! Counting by joining half boards. docs/counting.md explains the method.

mod bands;
mod block;
mod half;
mod list;
mod plan;
mod sieve;
mod simd;
mod sums;

pub use simd::Instructions;

use super::{
    Cancelled, Part, Progress, Tallies,
    key::KeyRows,
    part::scatter,
    rows::{Rows, low_bits},
};
use half::Half;
use list::List;
use plan::{Set, Stage};
use rayon::prelude::*;
use sieve::Sieve;
use simd::{Simd, Task};
use std::{
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Instant,
};
use sums::{Sum, Tally, Total};

/// Above this size, a half's diagonals no longer fit a word.
const MAX_SIZE: usize = 22;
/// With fewer open rows, the plain search is done before the bands would be listed.
const MIN_OPEN_ROWS: usize = 12;
/// Neighbouring sets share most of their bands, so a thread takes this many in a row.
const SETS_PER_RUN: usize = 16;

pub fn applies(rows: &Rows) -> bool {
    rows.n <= MAX_SIZE
        && rows.open_row_count() >= MIN_OPEN_ROWS
        && !rows.has_row_without_free_square()
}

pub fn count(
    rows: &Rows,
    part: Part,
    instructions: Instructions,
    progress: &Progress,
) -> Result<u64, Cancelled> {
    let mut stages = plan::for_count(rows);
    let mut tasks = 0..;
    for stage in &mut stages {
        stage.sets.retain(|_| tasks.next().is_some_and(|task| part.holds(task)));
    }
    progress.begin(stages.iter().map(|stage| stage.runs() as u64).sum());
    let mut total = 0;
    for stage in stages.iter().filter(|stage| !stage.sets.is_empty()) {
        let totals = Join::new(stage, None, progress)?.run(instructions, None, Total::default);
        progress.check()?;
        total += totals.iter().map(|sum| sum.total).sum::<u64>();
    }
    Ok(total)
}

/// The work of counting the solutions that begin with each key.
pub struct TallyPlan {
    stage: Stage,
    pub key_rows: KeyRows,
}

impl TallyPlan {
    pub fn new(rows: &Rows) -> Self {
        Self {
            stage: plan::for_tally(rows),
            key_rows: KeyRows::new(rows, Half::outer_rows(plan::top_rows(rows))),
        }
    }

    pub fn tasks(&self) -> usize {
        self.stage.runs()
    }

    pub fn prepare<'a>(&'a self, progress: &'a Progress) -> Result<Join<'a>, Cancelled> {
        Join::new(&self.stage, Some(&self.key_rows), progress)
    }

    /// The true counts, from the sums of all tasks.
    pub fn finish(self, mut by_key: Vec<u64>) -> (KeyRows, Vec<u64>) {
        if self.stage.rows.is_empty_board() {
            // Mirroring reverses the order of the keys.
            by_key = by_key
                .iter()
                .zip(by_key.iter().rev())
                .map(|(own, image)| (own + image) / 2)
                .collect();
        }
        (self.key_rows, by_key)
    }
}

impl Stage {
    fn runs(&self) -> usize {
        self.sets.len().div_ceil(SETS_PER_RUN)
    }
}

/// One stage, ready for threads to work through.
pub struct Join<'a> {
    top: Half,
    bottom: Half,
    all_columns: u32,
    runs: Vec<&'a [Set]>,
    next_run: AtomicUsize,
    progress: &'a Progress,
}

impl<'a> Join<'a> {
    fn new(
        stage: &'a Stage,
        key_rows: Option<&KeyRows>,
        progress: &'a Progress,
    ) -> Result<Self, Cancelled> {
        let rows = &stage.rows;
        let mut open: Vec<usize> = rows.open_rows().collect();
        let (top, bottom) = open.split_at_mut(plan::top_rows(rows));
        bottom.reverse();
        // Scattered, so that the work done so far predicts the time left.
        let mut runs: Vec<_> = stage.sets.chunks(SETS_PER_RUN).collect();
        runs.sort_by_key(|run| scatter(run[0].top as usize));
        let (top, bottom) = rayon::join(
            || Half::new(rows, top, bottom, key_rows, progress),
            || Half::new(rows, bottom, top, None, progress),
        );
        Ok(Self {
            top: top?,
            bottom: bottom?,
            all_columns: low_bits(rows.open_row_count()),
            runs,
            next_run: AtomicUsize::new(0),
            progress,
        })
    }

    /// Adds runs to `tallies` until `deadline`, or until the work is cancelled.
    pub fn tally(
        &self,
        instructions: Instructions,
        tallies: &mut Tallies,
        deadline: Instant,
    ) -> Result<(), Cancelled> {
        self.next_run.store(tallies.done, Relaxed);
        for sums in self.run(instructions, Some(deadline), || Tally::new(tallies.by_key.len())) {
            tallies.by_key.iter_mut().zip(sums.by_key).for_each(|(total, sum)| *total += sum);
        }
        tallies.done = self.next_run.load(Relaxed).min(self.runs.len());
        self.progress.check()
    }

    /// Returns one sum for each thread. Every run that was begun is finished, so the sums are those
    /// of all runs before `next_run`.
    fn run<T: Sum>(
        &self,
        instructions: Instructions,
        deadline: Option<Instant>,
        new_sum: impl Fn() -> T + Sync,
    ) -> Vec<T> {
        let threads = (0..rayon::current_num_threads()).into_par_iter().with_max_len(1);
        threads.map(|_| instructions.run(Worker { join: self, deadline, sum: new_sum() })).collect()
    }
}

struct Worker<'a, T> {
    join: &'a Join<'a>,
    deadline: Option<Instant>,
    sum: T,
}

impl<T: Sum> Task for Worker<'_, T> {
    type Output = T;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let Self { join, deadline, mut sum } = self;
        let (mut tops, mut bottoms, mut sieve) = (List::default(), List::default(), Sieve::new());
        let mut spare = List::default();

        while join.progress.check().is_ok()
            && let Some(run) = join.runs.get(join.next_run.fetch_add(1, Relaxed))
        {
            for set in *run {
                join.top.generate(simd, set.top, &mut tops);
                if tops.as_slice().is_empty() {
                    continue;
                }
                join.bottom.generate(simd, set.top ^ join.all_columns, &mut bottoms);
                let (mut halves, mut probes) = (&mut tops, &mut bottoms);
                // The longer list has more to gain from being sorted into blocks.
                if !T::BY_KEY && halves.as_slice().len() < probes.as_slice().len() {
                    (halves, probes) = (probes, halves);
                }
                let in_probes = simd.run(
                    #[inline(always)]
                    || probes.as_slice().iter().fold(0, |all, probe| all | probe),
                );
                sum.set_weight(set.weight);
                let live = in_probes & join.top.signature;
                let scratch = spare.scratch(halves.as_slice().len());
                sieve.match_all(
                    simd,
                    [halves.as_mut_slice(), scratch],
                    probes.as_slice(),
                    live,
                    &mut sum,
                );
            }
            join.progress.advance(1);
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                break;
            }
        }
        sum
    }
}

#[cfg(test)]
mod tests {
    use super::{super::walk::Walk, *};
    use crate::board::Square;

    fn tally(rows: &Rows, instructions: Instructions) -> Result<Vec<u64>, Cancelled> {
        let (plan, progress) = (TallyPlan::new(rows), Progress::new());
        let mut tallies =
            Tallies { tasks: plan.tasks(), done: 0, by_key: vec![0; plan.key_rows.keys()] };
        let join = plan.prepare(&progress)?;
        while !tallies.is_whole() {
            join.tally(instructions, &mut tallies, Instant::now())?;
        }
        Ok(plan.finish(tallies.by_key).1)
    }

    #[test]
    fn every_set_of_instructions_agrees_with_the_plain_search() -> Result<(), Cancelled> {
        let progress = Progress::new();
        let mut wide = Rows::empty(22);
        for (row, column) in
            [(0, 3), (2, 20), (5, 11), (9, 0), (12, 16), (15, 8), (19, 13), (21, 4)]
        {
            wide.fix(Square::new(row, column));
        }
        let mut blocked = Rows::empty(13);
        blocked.block(Square::new(6, 6));
        for rows in [Rows::empty(12), Rows::empty(13), Rows::empty(14), blocked, wide] {
            let expected = Walk::new(&rows, rows.n).count(&progress)?;
            assert!(expected > 0 && applies(&rows));
            let portable = tally(&rows, Instructions::Portable)?;
            assert_eq!(portable.iter().sum::<u64>(), expected);
            for instructions in Instructions::available() {
                assert_eq!(count(&rows, Part::WHOLE, instructions, &progress)?, expected);
                assert_eq!(tally(&rows, instructions)?, portable, "{instructions:?}");
            }
        }
        Ok(())
    }

    #[test]
    fn every_set_of_instructions_agrees_where_blocks_are_sieved() -> Result<(), Cancelled> {
        let part = "7/300".parse().expect("a valid part");
        for n in [17, 18] {
            let count = |set| count(&Rows::empty(n), part, set, &Progress::new());
            let expected = count(Instructions::best())?;
            assert!(expected > 0);
            for instructions in Instructions::available() {
                assert_eq!(count(instructions)?, expected, "{instructions:?}");
            }
        }
        Ok(())
    }
}
