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
    Cancelled, Part, Progress,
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
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use sums::{Sum, Tally, Total};

/// Above this size, a half's diagonals no longer fit a word.
const MAX_SIZE: usize = 22;
/// With fewer open rows, the plain search is done before the bands would be listed.
const MIN_OPEN_ROWS: usize = 12;
/// Neighbouring sets share most of their bands, so a thread takes this many in a row.
const SETS_PER_RUN: usize = 16;

pub fn applies(rows: &Rows) -> bool {
    rows.n <= MAX_SIZE && rows.open_row_count() >= MIN_OPEN_ROWS && !rows.has_full_row()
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
    progress.begin(stages.iter().map(|stage| stage.sets.len() as u64).sum());
    let mut total = 0;
    for stage in stages.iter().filter(|stage| !stage.sets.is_empty()) {
        let totals = Join::new(stage, None, progress)?.run(instructions, Total::default)?;
        total += totals.iter().map(|sum| sum.total).sum::<u64>();
    }
    Ok(total)
}

/// For each key of the returned rows, the number of solutions that begin that way.
pub fn tally(
    rows: &Rows,
    instructions: Instructions,
    progress: &Progress,
) -> Result<(KeyRows, Vec<u64>), Cancelled> {
    let stage = plan::for_tally(rows);
    let key_rows = KeyRows::new(rows, Half::outer_rows(plan::top_rows(rows)));
    progress.begin(stage.sets.len() as u64);
    let join = Join::new(&stage, Some(&key_rows), progress)?;
    let tallies = join.run(instructions, || Tally::new(key_rows.keys()))?;
    let sum = |key: usize| tallies.iter().map(|tally| tally.by_key[key]).sum::<u64>();
    let keys = 0..key_rows.keys();
    let by_key = if rows.is_empty_board() {
        // Mirroring reverses the order of the keys.
        keys.clone().zip(keys.rev()).map(|(key, image)| (sum(key) + sum(image)) / 2).collect()
    } else {
        keys.map(sum).collect()
    };
    Ok((key_rows, by_key))
}

/// One stage, ready for threads to work through.
struct Join<'a> {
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

    /// Returns one sum for each thread.
    fn run<T: Sum>(
        &self,
        instructions: Instructions,
        new_sum: impl Fn() -> T + Sync,
    ) -> Result<Vec<T>, Cancelled> {
        let threads = (0..rayon::current_num_threads()).into_par_iter().with_max_len(1);
        threads.map(|_| instructions.run(Worker { join: self, sum: new_sum() })).collect()
    }
}

struct Worker<'a, T> {
    join: &'a Join<'a>,
    sum: T,
}

impl<T: Sum> Task for Worker<'_, T> {
    type Output = Result<T, Cancelled>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let Self { join, mut sum } = self;
        let (mut tops, mut bottoms, mut sieve) = (List::default(), List::default(), Sieve::new());

        while let Some(run) = join.runs.get(join.next_run.fetch_add(1, Relaxed)) {
            for set in *run {
                join.progress.check()?;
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
                sieve.match_all(simd, halves.as_mut_slice(), probes.as_slice(), live, &mut sum);
            }
            join.progress.advance(run.len() as u64);
        }
        Ok(sum)
    }
}

#[cfg(test)]
mod tests {
    use super::{super::walk::Walk, *};
    use crate::board::Square;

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
            for instructions in Instructions::available() {
                assert_eq!(count(&rows, Part::WHOLE, instructions, &progress)?, expected);
                let (_, by_key) = tally(&rows, instructions, &progress)?;
                assert_eq!(by_key.iter().sum::<u64>(), expected, "{instructions:?}");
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
