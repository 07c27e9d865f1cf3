//! The counts of a search that was split up, as among threads or by the first queen's column.
//!
//! Their words vary too much to tell them from totals, but they add up to the total beside them.

use crate::formats::read::statement::{Certainty, Statement};
use std::ops::Range;

/// Drops the parts of each sum, which is then judged alone.
pub fn skip(lines: &mut [Statement]) {
    for at in 0..lines.len() {
        if let Some(parts) =
            [at.wrapping_sub(1), at + 1].iter().find_map(|&it| parts(lines, at, it))
        {
            parts.filter(|&it| it != at).for_each(|it| lines[it].total = None);
        }
    }
}

/// The lines around the one `at`, if they are worded as the one `beside` it and add up to it.
fn parts(lines: &[Statement], at: usize, beside: usize) -> Option<Range<usize>> {
    let (sum, first) = (&lines[at], lines.get(beside)?);
    let kind = |it: &Statement| (it.shape, it.size, it.gap);
    let is_part = |it: &&Statement| it.is(Certainty::Stated) && kind(it) == kind(first);
    let has_other_size = first.size.zip(sum.size).is_some_and(|(a, b)| a != b);
    if !sum.is(Certainty::Stated) || first.shape == sum.shape || has_other_size {
        return None;
    }
    let start = at - lines[..at].iter().rev().take_while(is_part).count();
    let end = at + 1 + lines[at + 1..].iter().take_while(is_part).count();
    let value = |it: &Statement| it.total.map_or(0, |total| total.0);
    let adds_up =
        |all: &[Statement]| all.len() > 2 && all.iter().map(value).sum::<i128>() == 2 * value(sum);
    // Processes print in any order, so the total may stand among its parts.
    [start..at + 1, at..end, start..end].into_iter().find(|it| adds_up(&lines[it.clone()]))
}

#[cfg(test)]
mod tests {
    use crate::{formats::read::read, solver::Progress};

    #[test]
    fn only_like_counts_that_add_up_are_parts() {
        for (text, expected) in [
            ("Rank 0: 46 solutions\nRank 1: 46 solutions\nTotal: 92", &[92][..]),
            ("Rank 1: 46 solutions\nTotal: 92\nRank 0: 46 solutions", &[92]),
            ("共92个解\n线程0找到46个解\n线程1找到46个解", &[92]),
            ("Rank 0: 46 solutions\nRank 1: 44 solutions\nTotal: 90", &[90]),
            ("Rank 0: 46 solutions\nRank 1: 44 solutions\nTotal: 92", &[46, 44, 92]),
            ("Loop: 46 solutions\nStack: 46 solutions\nTotal: 92", &[46, 46, 92]),
            ("Loop: 46 solutions\nTotal: 92\nStack: 46 solutions", &[46, 92, 46]),
            ("Run 1: 46 solutions\nRun 2: 46 solutions\nRun 3: 92 solutions", &[46, 46, 92]),
            ("n=7: 0 solutions\nn=8: 92 solutions\nTotal: 92", &[92, 0, 92]),
        ] {
            let text = format!("N = 8\n{text}");
            let reading =
                read(text.clone().into(), Default::default(), &Progress::new()).expect(&text);
            let totals = reading.sections.iter().flat_map(|it| &it.totals).map(|it| it.value);
            assert_eq!(totals.collect::<Vec<_>>(), expected, "{text}");
        }
    }
}
