//! Text that was skipped and may hide a fault, so the report names it.

use crate::formats::read::{
    numbers::{label_skeleton, numbers, skeleton, span},
    output::Output,
    prose::sentence::candidates,
    section::{Section, Total},
    statement::{Certainty, Statement, is_right},
    totals::{scores::least_tried, wording::is_answer},
    vocabulary::*,
};
use crate::solver::published_total;
use std::collections::HashSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unchecked {
    /// It may be a wrong total.
    Number { line: u32, value: u64 },
    /// A total for a size that is not shown.
    Total { line: u32, value: i128 },
    /// The program may have failed at it.
    Size { line: u32, size: usize },
}

/// The one that the report names. An `unplaced` total has no size to be held against.
pub fn first(output: &Output, sections: &[Section], unplaced: Option<Total>) -> Option<Unchecked> {
    unplaced
        .map(|it| Unchecked::Total { line: output.line_at(it.offset), value: it.value })
        .or_else(|| sections.iter().find_map(|it| in_unknown_words(output, it)))
        .or_else(|| sections.iter().find_map(|it| beside_total(output, it)))
        .or_else(|| idle_size(output, sections))
        .or_else(|| idle_row(output, sections))
}

/// A line below a list that did not decode, and whose number may be a wrong total.
pub fn undecoded(output: &Output, section: &Section) -> Option<u32> {
    let counts = |line: &str| {
        let all = numbers(line).filter(|it| !has_unit(line, it.end)).filter_map(|it| it.value);
        if section.boards.len() > 1 && line.contains('\u{fffd}') { all.collect() } else { vec![] }
    };
    find(output, section, counts).map(|(line, _)| line)
}

/// A number whose words say neither that it counts solutions nor that it counts something else.
fn in_unknown_words(output: &Output, section: &Section) -> Option<Unchecked> {
    published_total(section.size.get())?;
    // Below a single board, a number with a name mostly counts the steps of its search.
    let may_be_total = |line: &&Statement| {
        line.is(Certainty::Possible) && (section.boards.len() > 1 || is_answer(output, line))
    };
    let (line, value) = find(output, section, |line| {
        let said = output.statements_in(span(output.text, line)).iter().filter(may_be_total);
        said.filter_map(|it| it.total?.0.try_into().ok()).collect()
    })?;
    Some(Unchecked::Number { line, value })
}

/// A number that is worded as surely as the right total beside it, as in `DFS: 92, BFS: 90`. It is no
/// fault, since `Solutions: 92, edge solutions: 16` looks the same.
fn beside_total(output: &Output, section: &Section) -> Option<Unchecked> {
    let n = section.size.get();
    let text = |line: &Statement| &output.text[line.span.clone()];
    let is_wrong = |value| !is_right(n, value) && value != n as u64 && value < least_tried(n);
    if !section.totals.iter().all(|it| is_right(n, it.value)) {
        return None;
    }
    section.totals.iter().find_map(|total| {
        let at = output.statements.partition_point(|it| it.span.start < total.offset);
        let own = output.statements.get(at).filter(|it| has!(&lowercase(text(it)), "{WORD}"))?;
        let (_, certainty) =
            candidates(text(own)).into_iter().find(|it| total.value == it.0.into())?;
        let near = output.statements[at.saturating_sub(1)..].iter().take(3);
        let unread = near.filter(|it| it.span == own.span || it.is(Certainty::Possible));
        unread.filter(|it| it.gap == own.gap && it.size.is_none_or(|it| it == n)).find_map(|line| {
            let mut found = candidates(text(line)).into_iter();
            let is_bare = !has!(text(line), r"\pL");
            let (value, _) = found.find(|it| (it.1 == certainty || is_bare) && is_wrong(it.0))?;
            Some(Unchecked::Number { line: output.line_at(line.span.start), value })
        })
    })
}

/// A size that has solutions and was typed, or is named as the others are, but for which nothing was read.
fn idle_size(output: &Output, sections: &[Section]) -> Option<Unchecked> {
    let headings = output.statements.iter().filter_map(|line| {
        Some((line, line.size?, label_skeleton(&output.text[line.span.clone()])))
    });
    let usual: HashSet<_> =
        headings.clone().filter(|it| has_claim(sections, it.1)).map(|it| it.2).collect();
    let is_typed = |line: &Statement| line.is_prompt && !line.is_vague;
    // The puzzle's name stands above any size.
    let (line, size, _) = headings.skip_while(|it| it.1 == 8 && !is_typed(it.0)).find(|it| {
        it.1 > 3 && (is_typed(it.0) || usual.contains(&it.2)) && !has_claim(sections, it.1)
    })?;
    Some(Unchecked::Size { line: output.line_at(line.span.start), size })
}

/// A table's row for the next size, with something like `-1` or `timeout` for its total.
fn idle_row(output: &Output, sections: &[Section]) -> Option<Unchecked> {
    let start = |line: &str| {
        let first = numbers(line).next().filter(|it| !has_unit(line, it.end))?;
        Some((skeleton(&line[..first.start]), first.value))
    };
    output.statements.iter().filter(|it| it.is(Certainty::InTable)).find_map(|row| {
        let size = row.size.map(|n| n + 1).filter(|&n| n > 3)?;
        let below = output.text[row.span.end..].lines().nth(1)?;
        let at = span(output.text, below);
        let is_next =
            start(below)? == (start(&output.text[row.span.clone()])?.0, Some(size as u64));
        let is_read = output.boards_before(at.start) < output.boards_before(at.end)
            || has_claim(sections, size);
        (is_next && !is_read).then(|| Unchecked::Size { line: output.line_at(at.start), size })
    })
}

fn has_claim(sections: &[Section], n: usize) -> bool {
    sections.iter().any(|it| it.size.get() == n)
}

/// The line and the value of one of the `unread` numbers below the boards of `section`.
fn find(
    output: &Output,
    section: &Section,
    unread: impl Fn(&str) -> Vec<u64>,
) -> Option<(u32, u64)> {
    let (n, found, end) = (section.size.get(), section.boards.len(), section.boards.end);
    let lines_above = |index| output.gap(index).lines();
    let below = || {
        lines_above(end).flat_map(|line| {
            let (shape, start) = (skeleton(line), span(output.text, line).start);
            unread(line).into_iter().map(move |value| (value, shape, start))
        })
    };
    if found == 0 || !section.totals.is_empty() || below().any(|it| is_right(n, it.0)) {
        return None;
    }
    // A line that stands above the last board too is a caption.
    let numbered = lines_above(end - 1).filter(|line| line.contains(char::is_numeric));
    let captions: Vec<_> = numbered.take(100).map(skeleton).collect();
    let next = output.boards.get(end).map(|it| it.size);
    let is_heading = |value| value == n || next.is_some_and(|next| [next, 1].contains(&value));
    let mut own = below().filter(|it| !captions.contains(&it.1));
    let (value, _, at) = own.find(|it| it.0 == found as u64 || !is_heading(it.0 as usize))?;
    Some((output.line_at(at), value))
}

#[cfg(test)]
mod tests {
    use super::Unchecked;
    use crate::{formats::read::read, solver::Progress};

    fn unchecked(text: &str) -> Option<Unchecked> {
        read(text.into(), Default::default(), &Progress::new()).expect(text).unchecked
    }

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
            ("2 4 1 3\n3, 0.01s", Some((2, 3))),
            ("2 4 1 3\n3 1 4 2\nA* | 1,966 estados", Some((3, 1966))),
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
            ("n=4: 2 solutions; n=5: 10 solutions", None),
        ] {
            let expected = expected.map(|(line, value)| Unchecked::Number { line, value });
            assert_eq!(unchecked(text), expected, "{text}");
        }
    }

    #[test]
    fn a_total_whose_size_was_piped_is_named() {
        let text = "N=8\nSolutions: 92\nEnter the next size: Solutions: 90";
        assert_eq!(unchecked(text), Some(Unchecked::Total { line: 3, value: 90 }));
    }

    #[test]
    fn a_size_with_no_result_is_named() {
        for (text, expected) in [
            ("n=4\nTotal: 2\nn=8\nIncorrect solution count: 90", Some((3, 8))),
            ("n=4: 2 solutions\nn=6: NaN solutions", Some((2, 6))),
            ("N=4\nFailed\nN=5\n1 3 5 2 4", Some((1, 4))),
            ("N=3\nN=4\n2 4 1 3", None),
            ("8 queens\n4 queens: 2 solutions", None),
            ("Up to size 12\nN=4\n2 4 1 3", None),
        ] {
            let expected = expected.map(|(line, size)| Unchecked::Size { line, size });
            assert_eq!(unchecked(text), expected, "{text}");
        }
    }
}
