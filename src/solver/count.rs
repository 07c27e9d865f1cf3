//! Counting: by joining half boards where that applies, and by plain search elsewhere.

use super::{
    Cancelled, Part, Progress, join,
    rows::{Rows, low_bits},
    symmetric,
    walk::{Prefix, Walk},
};
use crate::board::{Puzzle, Size};
use rayon::prelude::*;

/// The plain search is cut into this many tasks for each part, as far as `MAX_TASKS` allows.
const TASKS_PER_PART: usize = 1000;
/// Enough tasks for a million parts.
const MAX_TASKS: usize = 4_000_000;

/// The number of solutions in one part of the search.
pub fn count_part(puzzle: &Puzzle, part: Part, progress: &Progress) -> Result<u64, Cancelled> {
    let rows = Rows::of(puzzle);
    if rows.has_row_without_free_square() {
        Ok(0)
    } else if join::applies(&rows) {
        join::count(&rows, part, join::Instructions::best(), progress)
    } else {
        count_plainly(&rows, part, progress)
    }
}

/// The number of classes of solutions under rotation and reflection.
pub fn count_classes(size: Size, progress: &Progress) -> Result<u64, Cancelled> {
    let total = count_part(&Puzzle::clamped(size.get()), Part::WHOLE, progress)?;
    Ok(symmetric::classes(size, total, progress)?.fundamental)
}

fn count_plainly(rows: &Rows, part: Part, progress: &Progress) -> Result<u64, Cancelled> {
    let n = rows.n;
    if n == 1 {
        return Ok(u64::from(part.holds(0)));
    }
    let mirror = rows.is_empty_board();
    let mut rows = *rows;
    if mirror {
        rows.allowed[0] = low_bits(n.div_ceil(2));
    }
    let wanted = (TASKS_PER_PART * part.parts()).min(MAX_TASKS);
    let mut depth = 1;
    while depth < n - 1 && Walk::new(&rows, depth).count(progress)? < wanted as u64 {
        depth += 1;
    }
    let mut walk = Walk::new(&rows, depth);
    let mut prefixes: Vec<Prefix> = Vec::new();
    for task in 0.. {
        let Some(prefix) = walk.next_prefix(progress)? else { break };
        prefixes.extend(part.holds(task).then_some(prefix));
    }
    progress.begin(prefixes.len() as u64);
    let count = |prefix: &Prefix| {
        progress.check()?;
        let found = Walk::under(&rows, &prefix[..depth]).count(progress)?;
        progress.advance(1);
        Ok(if mirror && usize::from(prefix[0]) < n / 2 { 2 * found } else { found })
    };
    prefixes.par_iter().with_max_len(1).map(count).sum()
}
