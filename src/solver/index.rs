//! Counts per prefix, which turn a solution's number into the solution and back.

use super::{
    Cancelled, Progress,
    key::KeyRows,
    rows::Rows,
    tally::{self, Kept},
    walk::Walk,
};
use crate::board::Placement;
use std::sync::{Arc, Mutex, PoisonError};

/// A key with more solutions than this gets an index of its own, which is quicker than walking.
const MAX_WALK: u64 = 3000;
/// How many of those indexes are kept.
const KEPT: usize = 16;

#[derive(Debug)]
pub(super) struct Index {
    rows: Rows,
    key_rows: KeyRows,
    /// The keys that have solutions, in order.
    keys: Vec<u32>,
    /// For each of those, how many solutions come before it; then the total.
    starts: Vec<u64>,
    /// The latest indexes below keys, by position in `keys`.
    below: Mutex<Vec<(usize, Arc<Index>)>>,
}

impl Index {
    pub fn new(rows: &Rows, kept: Kept, progress: &Progress) -> Result<Self, Cancelled> {
        let (key_rows, tallies) = tally::tally(rows, kept, progress)?;
        let (mut keys, mut starts, mut total) = (Vec::new(), vec![0], 0);
        for (key, &tally) in tallies.iter().enumerate().filter(|(_, tally)| **tally > 0) {
            total += tally;
            keys.push(key as u32);
            starts.push(total);
        }
        Ok(Self { rows: *rows, key_rows, keys, starts, below: Mutex::default() })
    }

    pub fn len(&self) -> u64 {
        self.starts[self.keys.len()]
    }

    pub fn get(&self, index: u64, progress: &Progress) -> Result<Option<Placement>, Cancelled> {
        if index >= self.len() {
            return Ok(None);
        }
        let position = self.starts.partition_point(|&start| start <= index) - 1;
        let offset = index - self.starts[position];
        if let Some(below) = self.index_below(position, progress)? {
            return below.get(offset, progress);
        }
        let mut walk = Walk::new(&self.rows_below(position), self.rows.n);
        for _ in 0..offset {
            walk.advance(progress)?;
        }
        walk.next_solution(progress)
    }

    pub fn rank(
        &self,
        solution: &Placement,
        progress: &Progress,
    ) -> Result<Option<u64>, Cancelled> {
        let key = self.key_rows.key(|row| solution.column(row));
        let Ok(position) = self.keys.binary_search(&(key as u32)) else {
            return Ok(None);
        };
        let mut rank = self.starts[position];
        if let Some(below) = self.index_below(position, progress)? {
            return Ok(below.rank(solution, progress)?.map(|offset| rank + offset));
        }
        let mut walk = Walk::new(&self.rows_below(position), self.rows.n);
        while let Some(found) = walk.next_solution(progress)? {
            if found == *solution {
                return Ok(Some(rank));
            }
            rank += 1;
        }
        Ok(None)
    }

    fn rows_below(&self, position: usize) -> Rows {
        self.key_rows.fix(&self.rows, self.keys[position] as usize)
    }

    fn index_below(
        &self,
        position: usize,
        progress: &Progress,
    ) -> Result<Option<Arc<Self>>, Cancelled> {
        if self.starts[position + 1] - self.starts[position] <= MAX_WALK {
            return Ok(None);
        }
        let kept = || self.below.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, index)) = kept().iter().find(|(at, _)| *at == position) {
            return Ok(Some(index.clone()));
        }
        let index = Arc::new(Self::new(&self.rows_below(position), None, progress)?);
        let mut kept = kept();
        kept.insert(0, (position, index.clone()));
        kept.truncate(KEPT);
        Ok(Some(index))
    }
}
