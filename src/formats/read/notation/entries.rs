//! Columns that have words or signs around each of them, or a line each: `c2 c4`, `(2); (4)`.

use super::columns::{board_len, continues};
use super::{super::board::Fit, super::board::likely_base, *};

/// More text than this between two numbers parts two lists.
const MAX_GAP: usize = 40;

pub fn lists(text: &str, offer: Offer) -> Scanned {
    where_most(Board::is_sound, runs, text, offer)
}

/// Numbers with the same text between them, unless that is a plain separator.
fn runs(text: &str, offer: Offer) -> Scanned {
    let shape = |gap: &str| (skeleton(gap), gap.matches('\n').count());
    let (mut rest, mut values) = (numbers(text), Vec::new());
    let mut next = rest.next();
    while let Some((first, second)) = next.zip(rest.next()) {
        let gap = &text[first.end..second.start];
        next = Some(second);
        if gap.len() > MAX_GAP || continues(gap, None, false, false) {
            continue;
        }
        let (mut before, mut last) = (first, second);
        values.splice(.., [first.column(), second.column()]);
        while let Some(new) = rest.clone().next().filter(|_| values.len() < MAX_TRIAL_LEN)
            && shape(&text[last.end..new.start]) == shape(gap)
        {
            values.extend(rest.next().map(Number::column));
            (before, last) = (last, new);
        }
        next = Some(last);
        let len = values.len();
        // A running number or the size may stand above bare numbers, and a total below them.
        let is_bare = gap.trim().is_empty();
        let label = &text[text.ceil_char_boundary(first.start.saturating_sub(8))..first.start];
        let has_label = is_bare && has!(label, r"(\pL *|[#.])$");
        let mut readings = [
            (&values[..], first.start..last.end),
            (&values[1..], second.start..last.end),
            (&values[..len - 1], first.start..before.end),
        ];
        readings.swap(0, usize::from(has_label));
        let solved = readings.iter().find(|it| is_bare && solves(it.0));
        let (values, span) = solved.unwrap_or(&readings[0]);
        for values in values.chunks(board_len(values)).filter(|_| len > 2) {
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
