//! A number below a list of boards that may be a wrong total, in text that was not understood.

use super::numbers::{numbers, skeleton, span};
use super::{Certainty, Output, Section, table::is_right, vocabulary::*};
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

fn find(output: &Output, section: &Section, is_unread: impl Fn(&str) -> bool) -> Option<Unchecked> {
    let (n, found, end) = (section.size.get(), section.boards.len(), section.boards.end);
    let lines_above = |index: usize| {
        let to = output.boards.get(index).map_or(output.text.len(), |it| it.span().start);
        output.text.get(output.end_before(index)..to).unwrap_or_default().lines()
    };
    let below = || {
        lines_above(end).filter(|line| is_unread(line)).flat_map(|line| {
            let (shape, start) = (skeleton(line), span(output.text, line).start);
            let counts = numbers(line).filter(|it| !has!(&line[it.end..], "^ ?({UNITS})"));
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
        ] {
            let reading = read(text.into(), Default::default(), &Progress::new()).expect(text);
            assert_eq!(reading.unchecked.map(|it| (it.line, it.value)), expected, "{text}");
        }
    }
}
