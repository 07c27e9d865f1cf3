//! A number that may be a wrong total, in text that does not settle what it counts.

use super::numbers::{numbers, skeleton, span};
use super::statement::{Certainty, Statement, candidates};
use super::{Output, Section, scores::least_tried, table::is_right, vocabulary::*};
use crate::solver::published_total;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unchecked {
    pub line: u32,
    pub value: u64,
}

/// One on a line that did not decode.
pub fn undecoded(output: &Output, section: &Section) -> Option<Unchecked> {
    find(output, section, |line| line.contains('\u{fffd}'))
}

/// One whose words say neither that it counts solutions nor that it counts something else.
pub fn in_unknown_words(output: &Output, section: &Section) -> Option<Unchecked> {
    published_total(section.size.get())?;
    find(output, section, |line| {
        output.statements_in(span(output.text, line)).iter().any(|it| it.is(Certainty::Possible))
    })
}

/// One that is worded as surely as the right total beside it, as in `DFS: 92, BFS: 90`. It is no
/// fault, since `Solutions: 92, corner solutions: 16` looks the same.
pub fn beside_total(output: &Output, section: &Section) -> Option<Unchecked> {
    let n = section.size.get();
    let text = |line: &Statement| &output.text[line.span.clone()];
    if !section.totals.iter().all(|it| is_right(n, it.value)) {
        return None;
    }
    section.totals.iter().find_map(|total| {
        let at = output.statements.partition_point(|it| it.span.start < total.offset);
        let own = output.statements.get(at).filter(|it| has!(&lowercase(text(it)), "{WORD}"))?;
        let (_, certainty) = candidates(text(own)).into_iter().find(|it| it.0 == total.value)?;
        let near = output.statements[at.saturating_sub(1)..].iter().take(3);
        let unread = near.filter(|it| it.span == own.span || it.is(Certainty::Possible));
        unread.filter(|it| it.gap == own.gap && it.size.is_none_or(|it| it == n)).find_map(|line| {
            let mut found = candidates(text(line)).into_iter();
            let is_bare = !has!(text(line), r"\pL");
            let (value, _) =
                found.find(|it| (it.1 == certainty || is_bare) && is_wrong(n, it.0))?;
            Some(Unchecked { line: output.line_at(line.span.start), value })
        })
    })
}

/// One at a named size that has no claim, beside another size that has a total.
pub fn at_idle_size(output: &Output, sections: &[Section]) -> Option<Unchecked> {
    sections.iter().find(|it| !it.totals.is_empty())?;
    let is_idle = |&n: &usize| sections.iter().all(|it| it.size.get() != n);
    let is_count = |it: &str| has!(it, "{SOLUTIONS}|{SUMS}") && !has!(it, "{STATISTICS}");
    let headings = || output.statements.iter().filter(|it| it.size.is_some() || it.is_prompt);
    let ends = headings().skip(1).map(|it| it.span.start).chain([output.text.len()]);
    headings().zip(ends).find_map(|(heading, end)| {
        let n = heading.size.filter(is_idle)?;
        let lines = output.text.get(heading.span.start..end)?.lines().take(10);
        lines.filter(|line| is_count(&lowercase(line))).find_map(|line| {
            let value =
                numbers(line).take(20).flat_map(|it| it.value).find(|&it| is_wrong(n, it))?;
            Some(Unchecked { line: output.line_at(span(output.text, line).start), value })
        })
    })
}

/// Whether `value` would be a wrong total, and is neither the size nor a count of steps.
fn is_wrong(n: usize, value: u64) -> bool {
    !is_right(n, value) && value != n as u64 && value < least_tried(n)
}

fn find(output: &Output, section: &Section, is_unread: impl Fn(&str) -> bool) -> Option<Unchecked> {
    let (n, found, end) = (section.size.get(), section.boards.len(), section.boards.end);
    let lines_above = |index: usize| {
        let to = output.boards.get(index).map_or(output.text.len(), |it| it.span().start);
        output.text.get(output.end_before(index)..to).unwrap_or_default().lines()
    };
    let below = || {
        lines_above(end).filter(|line| is_unread(line)).flat_map(|line| {
            let (shape, start) = (skeleton(line), span(output.text, line).start);
            let counts = numbers(line).filter(|it| !has_unit(line, it.end));
            counts.filter_map(move |it| Some((it.value?, shape, start)))
        })
    };
    // Below a single board, a number mostly counts the steps of its search.
    if found < 2 || !section.totals.is_empty() || below().any(|it| is_right(n, it.0)) {
        return None;
    }
    // A line that stands above the last board too is a caption.
    let numbered = lines_above(end - 1).filter(|line| line.contains(char::is_numeric));
    let captions: Vec<_> = numbered.take(100).map(skeleton).collect();
    let next = output.boards.get(end).map(|it| it.size);
    let is_heading = |value| value == n || next.is_some_and(|next| [next, 1].contains(&value));
    let mut own = below().filter(|it| !captions.contains(&it.1));
    let (value, _, at) = own.find(|it| it.0 == found as u64 || !is_heading(it.0 as usize))?;
    Some(Unchecked { line: output.line_at(at), value })
}

#[cfg(test)]
mod tests {
    use crate::{formats::read::read, solver::Progress};

    #[test]
    fn only_a_number_that_may_be_the_total_is_named() {
        for (text, expected) in [
            ("2 4 1 3\n3 1 4 2\n------36------", Some((3, 36))),
            ("2 4 1 3\n3 1 4 2\n\nYhteensä 3", Some((4, 3))),
            ("2 4 1 3\n3 1 4 2\nk=3\n1 3 5 2 4", Some((3, 3))),
            ("2 4 1 3\n3 1 4 2\nYhteensä 2", None),
            ("2 4 1 3\n3 1 4 2\nsteps 17", None),
            ("2 4 1 3\n3 1 4 2\nTotal: 2\nk=3", None),
            ("2 4 1 3\n--0--\n3 1 4 2\n--1--", None),
            ("2 4 1 3\nk=3", None),
            ("N=8: DFS=90, BFS=92", Some((1, 90))),
            ("N=8\nDFS found 92 solutions, BFS found 90 solutions", Some((2, 90))),
            ("N=8\n递归:92个解,非递归:90个解", Some((2, 90))),
            ("N=8\nRecursive: 92\nIterative: 90", Some((3, 90))),
            ("N=8\nRecursive: 90\nIterative: 92", Some((2, 90))),
            ("N=8\nRecursive: 92\nIterative: 92", None),
            ("N=8\nSolutions: 92\n90", Some((3, 90))),
            ("N=8\nSolutions: 92\n15720", None),
            ("2 4 1 3\n3 1 4 2\nException in thread main\n\tat Lab.main(Lab.java:9)", None),
            ("N=8\nSolutions: 92\nDepth: 9", None),
            ("N=8\nSolutions: 92, unique solutions: 12", None),
            ("N=8\nYhteensä 92\nKutsut 2057", None),
            ("N=8\nRank 0: 46 solutions\nRank 1: 46 solutions\nTotal: 92", None),
            ("n=4\nTotal: 2\nn=8\nIncorrect solution count: 90", Some((4, 90))),
            ("n=4\nTotal: 2\nn=8\nTotal time: 90", None),
            ("n=4: 2 solutions; n=5: 10 solutions", None),
        ] {
            let reading = read(text.into(), Default::default(), &Progress::new()).expect(text);
            assert_eq!(reading.unchecked.map(|it| (it.line, it.value)), expected, "{text}");
        }
    }
}
