//! Searches that are not meant to find every solution, and so count only those that they found.

use super::numbers::{head, numbers, tail};
use super::{Certainty, Output, Section, table::is_right, vocabulary::*};
use std::ops::Range;

/// Words about a stop are looked for in so many bytes before a board or a total.
const NEAR: usize = 2000;

/// Marks the sections whose search is local, found as many solutions as it was asked for, or was stopped.
pub fn mark(output: &Output, sections: &mut [Section]) {
    let has_words = |text: &&str| has!(text, "{WORD}");
    let gap = |at| Some(output.gap(at)).filter(has_words);
    for section in sections.iter_mut().filter(|it| !it.boards.is_empty()) {
        let Range { start, end } = section.boards;
        let found = || output.boards[start..end].iter().filter(|it| it.is_sound()).count() as u64;
        let (above, below) = (gap(start), gap(end));
        // A question below the total is about another run.
        let ending =
            section.totals.last().and_then(|it| output.text.get(output.end_before(end)..it.offset));
        let is_limited = above.is_some_and(is_local)
            || [above, below].into_iter().flatten().filter_map(limit).any(|it| it == found())
            || ending.filter(has_words).is_some_and(|it| has!(tail(it, NEAR), "(?im){STOPS}"));
        section.stopped_at = is_limited.then(found);
    }
}

/// A local search prints its steps and scores as bare numbers, and counts its successes where it is
/// repeated. Such a number is a total only if it is right.
pub fn doubt_counts(output: &mut Output) {
    let is_repeated = has!(
        head(output.text),
        r"(?i)\b(runs|trials|successes)\b|success rate|成功[率次]|[实试]验次数"
    );
    for at in 0..output.statements.len() {
        let line = &output.statements[at];
        let Some((value, certainty)) = line.total else { continue };
        let is_success = is_repeated && certainty == Certainty::Stated && value > 0;
        if (is_success || certainty == Certainty::Alone)
            && !output.size_above(line).is_some_and(|n| is_right(n, value))
        {
            output.statements[at].total = Some((value, Certainty::Possible));
        }
    }
}

/// With no boards, what a local search counts in unknown words is 0, 2 or 4 by chance.
pub fn skip_small_counts(output: &mut Output) {
    let is_small = |it: &(i128, _)| it.0 < 10 && it.1 == Certainty::Possible;
    if output.boards.is_empty()
        && output.statements.iter().flat_map(|line| &line.total).any(is_small)
        && has!(head(output.text), "(?i){LOCAL}|step|restart|generation|步数")
    {
        output.statements.iter_mut().for_each(|line| _ = line.total.take_if(|it| is_small(it)));
    }
}

/// Whether `text` names a local search or its measures, and no other search. One that tries
/// everything may be called random or greedy too, and a folder may have any name.
pub fn is_local(text: &str) -> bool {
    let mut names =
        regex!(r"(?i)[a-z]:[/\\].*|\S*/\S*/\S*|{LOCAL_MEASURES}|{LOCAL}").find_iter(head(text));
    names.any(|it| !has!(it.as_str(), r"(?i)[/\\]|^(random|greedy|beam|随机|贪心)$"))
        && !has!(text, "(?i){EXHAUSTIVE}")
}

/// The last limit on the solutions that `text` sets: on a line, or on the line below a prompt.
fn limit(text: &str) -> Option<u64> {
    let lines: Vec<_> =
        tail(text, NEAR).lines().filter(|it| !it.trim().is_empty()).map(lowercase).collect();
    lines.iter().enumerate().rev().find_map(|(at, line)| {
        let line = regex!("{HINTS}").replace_all(line, "");
        let rest = &line[regex!("{LIMITS}").find(&line)?.end()..];
        let below = lines.get(at + 1).filter(|it| has!(it, r"^ *\d+ *$"));
        numbers(rest).next().or_else(|| numbers(below?).next())?.value
    })
}
