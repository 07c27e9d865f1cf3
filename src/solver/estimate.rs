//! How long counting would take on this machine, to within a factor of about two.

use super::{Cancelled, Progress, index::Index, join, random::Random, rows::Rows, walk::Walk};
use crate::board::{Puzzle, Square, set_bits};
use std::time::Instant;

/// The size whose index is timed, and the factor by which each further row multiplies that time.
const TIMED_SIZE: usize = 16;
const GROWTH: f64 = 6.3;
const PROBES: usize = 4000;

pub fn estimated_seconds(puzzle: &Puzzle, progress: &Progress) -> Result<f64, Cancelled> {
    let (rows, started) = (Rows::of(puzzle), Instant::now());
    if join::applies(&rows) {
        let timed = Rows::empty(TIMED_SIZE);
        Index::new(&timed, None, progress)?;
        let seconds = started.elapsed().as_secs_f64();
        // A puzzle has fewer nodes than the empty board of as many open rows, or more.
        let empty = Rows::empty(rows.open_row_count());
        let share = if rows.is_empty_board() { 1.0 } else { 2.0 * nodes(&rows) / nodes(&empty) };
        return Ok(seconds * share * GROWTH.powi(empty.n as i32 - TIMED_SIZE as i32));
    }
    let timed = Rows::empty(12);
    Walk::new(&timed, timed.n).count(progress)?;
    Ok(started.elapsed().as_secs_f64() * nodes(&rows)
        / nodes(&timed)
        / rayon::current_num_threads() as f64)
}

/// The size of the search tree, by Knuth's method of random paths.
fn nodes(rows: &Rows) -> f64 {
    let mut random = Random::new(0);
    let probe = |_| {
        let (mut left, mut width, mut total) = (*rows, 1.0, 0.0);
        for row in rows.open_rows() {
            let free: Vec<usize> = set_bits(left.allowed[row]).collect();
            if free.is_empty() {
                break;
            }
            width *= free.len() as f64;
            total += width;
            left.fix(Square::new(row, random.pick(&free)));
        }
        total
    };
    (0..PROBES).map(probe).sum::<f64>() / PROBES as f64
}
