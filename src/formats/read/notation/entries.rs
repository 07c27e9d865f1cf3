//! Columns that have words or signs around each of them, or a line each: `c2 c4`, `(2); (4)`.

use super::{
    columns::{board_len, continues},
    *,
};
use crate::formats::read::board::{Fit, likely_base};

/// More text than this between two numbers parts two lists.
const MAX_GAP: usize = 40;

pub fn lists(text: &str, offer: Offer) -> Scanned {
    where_most(Board::is_sound, runs, text, offer)
}

/// Numbers with the same text between them, unless that is a plain separator.
fn runs(text: &str, offer: Offer) -> Scanned {
    let shape = |gap: &str| (skeleton(gap), gap.matches('\n').count());
    let (mut rest, mut values) = (numbers(text).peekable(), Vec::new());
    let Some(mut last) = rest.next() else { return Ok(()) };
    while let Some(second) = rest.next() {
        // The last number of one run may be the first of the next.
        let first = std::mem::replace(&mut last, second);
        let gap = &text[first.end..second.start];
        if gap.len() > MAX_GAP || continues(gap, None, false, false) {
            continue;
        }
        let (usual, mut before) = (shape(gap), first);
        values.splice(.., [first.column(), second.column()]);
        while values.len() < MAX_TRIAL_LEN
            && let Some(next) = rest.next_if(|next| shape(&text[last.end..next.start]) == usual)
        {
            values.push(next.column());
            (before, last) = (last, next);
        }
        let len = values.len();
        if len < 3 {
            continue;
        }
        // A running number or the size may stand above bare numbers, and a total below them.
        let is_bare = gap.trim().is_empty();
        let label = tail(&text[..first.start], 8);
        let has_label = is_bare && has!(label, r"(\pL *|[#.])$");
        let mut readings = [
            (&values[..], first.start..last.end),
            (&values[1..], second.start..last.end),
            (&values[..len - 1], first.start..before.end),
        ];
        readings.swap(0, usize::from(has_label));
        let solved = readings.iter().find(|it| is_bare && solves(it.0));
        let (values, span) = solved.unwrap_or(&readings[0]);
        for values in values.chunks(board_len(values)) {
            offer(Board::new(Method::Entries, span.clone(), values, None).styled(gap))?;
        }
    }
    Ok(())
}

/// Whether `values` are a solution, or a series of whole boards that begins with solutions.
fn solves(values: &[u32]) -> bool {
    let n = board_len(values);
    n >= 4
        && values.len().is_multiple_of(n)
        && Fit::of(&values[..n], likely_base(values)) == Fit::Solution
}
