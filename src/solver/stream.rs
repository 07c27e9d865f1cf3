//! Solutions in order, in constant memory, found on all cores a batch at a time.

use super::{
    Cancelled, Progress,
    rows::{Rows, low_bits},
    walk::{Prefix, Walk},
};
use crate::board::{Placement, Square};
use rayon::prelude::*;
use std::{iter::Flatten, vec};

/// One task fills this many rows, which bounds what it can return.
const TASK_ROWS: usize = 10;
/// Batches start with one task, so that the first solution comes at once, and grow to this.
const MAX_BATCH: usize = 2048;

pub(super) struct Stream {
    rows: Rows,
    prefixes: Walk,
    depth: usize,
    batch: usize,
    ready: Flatten<vec::IntoIter<Vec<Placement>>>,
}

impl Stream {
    pub fn new(rows: &Rows) -> Self {
        let depth = rows.n.saturating_sub(TASK_ROWS).max(1);
        let ready = Vec::new().into_iter().flatten();
        Self { rows: *rows, prefixes: Walk::new(rows, depth), depth, batch: 1, ready }
    }

    /// The solutions from `start` on, which must be one of them.
    pub fn starting_at(
        rows: &Rows,
        start: &Placement,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let mut stream = Self::new(rows);
        stream.prefixes = Walk::starting_at(rows, stream.depth, start);
        let mut batch = stream.next_batch(progress)?;
        batch.iter_mut().for_each(|task| task.retain(|solution| solution >= start));
        stream.ready = batch.into_iter().flatten();
        Ok(stream)
    }

    pub fn next(&mut self, progress: &Progress) -> Result<Option<Placement>, Cancelled> {
        loop {
            if let Some(solution) = self.ready.next() {
                return Ok(Some(solution));
            }
            let batch = self.next_batch(progress)?;
            if batch.is_empty() {
                return Ok(None);
            }
            self.ready = batch.into_iter().flatten();
        }
    }

    fn next_batch(&mut self, progress: &Progress) -> Result<Vec<Vec<Placement>>, Cancelled> {
        progress.check()?;
        let mut prefixes = Vec::with_capacity(self.batch);
        while prefixes.len() < self.batch
            && let Some(prefix) = self.prefixes.next_prefix(progress)?
        {
            prefixes.push(prefix);
        }
        self.batch = (self.batch * 2).min(MAX_BATCH);
        let task = |prefix: &Prefix| self.solutions_under(prefix, progress);
        prefixes.par_iter().map(task).collect()
    }

    fn solutions_under(
        &self,
        prefix: &Prefix,
        progress: &Progress,
    ) -> Result<Vec<Placement>, Cancelled> {
        if self.depth == self.rows.n {
            return Ok(vec![Placement::from_padded(self.rows.n, *prefix)]);
        }
        let mut walk = Walk::under(&self.rows, &prefix[..self.depth]);
        std::iter::from_fn(|| walk.next_solution(progress).transpose()).collect()
    }
}

/// Every solution, in order. The empty board searches only the left half of its first row.
pub(super) fn list(rows: &Rows, progress: &Progress) -> Result<Vec<Placement>, Cancelled> {
    let mirror = rows.is_empty_board();
    let mut searched = *rows;
    if mirror {
        searched.allowed[0] = low_bits(rows.n.div_ceil(2));
    }
    let mut stream = Stream::new(&searched);
    let solutions = std::iter::from_fn(|| stream.next(progress).transpose());
    let mut solutions = solutions.collect::<Result<Vec<_>, _>>()?;
    if mirror {
        let left = solutions.partition_point(|solution| solution.column(0) < rows.n / 2);
        solutions.reserve_exact(left);
        for index in (0..left).rev() {
            solutions.push(solutions[index].mirrored());
        }
    }
    solutions.shrink_to_fit();
    Ok(solutions)
}

/// The first solution of each class of rotations and reflections, in order.
pub(super) struct FundamentalStream {
    n: usize,
    first_column: usize,
    stream: Stream,
}

impl FundamentalStream {
    pub fn new(n: usize) -> Self {
        Self { n, first_column: 0, stream: Stream::new(&Self::rows(n, 0)) }
    }

    /// No edge's queen may be nearer to a corner than the top row's, or an image would come first.
    fn rows(n: usize, first_column: usize) -> Rows {
        let mut rows = Rows::empty(n);
        rows.fix(Square::new(0, first_column));
        for near_corner in (0..first_column).flat_map(|distance| [distance, n - 1 - distance]) {
            rows.block(Square::new(near_corner, 0));
            rows.block(Square::new(near_corner, n - 1));
            rows.block(Square::new(n - 1, near_corner));
        }
        rows
    }

    pub fn next(&mut self, progress: &Progress) -> Result<Option<Placement>, Cancelled> {
        loop {
            match self.stream.next(progress)? {
                Some(solution) if solution.is_fundamental() => return Ok(Some(solution)),
                Some(_) => {}
                None if self.first_column + 1 >= self.n.div_ceil(2) => return Ok(None),
                None => {
                    self.first_column += 1;
                    self.stream = Stream::new(&Self::rows(self.n, self.first_column));
                }
            }
        }
    }
}
