//! Outputs that compare several searches, each with a result under its name.

use crate::formats::read::{numbers::tail, output::Output, statement::Certainty, vocabulary::*};

/// The first so many boards show which searches found one.
const SAMPLE: usize = 100;

/// Beside another search's result, an empty answer is a fault if its own search tries everything.
/// A local search may give up.
pub fn resolve_empty_answers(output: &mut Output) {
    let lines = output.statements.iter().enumerate().filter(|it| it.1.has_total());
    let (empty, totals): (Vec<_>, Vec<_>) =
        lines.partition(|it| it.1.is(Certainty::Empty) || it.1.is(Certainty::Denied));
    let search = |at| Some((output.heading(0..at), name_above(output, at)?));
    let failed: Vec<_> =
        empty.iter().filter_map(|it| Some((it.0, search(it.1.span.end)?))).collect();
    if failed.is_empty() {
        return;
    }
    let boards = output.boards.iter().take(SAMPLE).filter(|it| it.is_sound());
    let results = boards.map(|it| it.span().start).chain(totals.iter().map(|it| it.1.span.end));
    let found: Vec<_> = results.take(SAMPLE).filter_map(search).collect();
    // Where all of them fail, the size has no solution, or Python prints a function's `None`.
    let rivals: Vec<_> = found.iter().filter(|own| failed.iter().all(|it| it.1 != **own)).collect();
    for (at, own @ (size, name)) in &failed {
        if rivals.iter().any(|it| it.0 == *size) && !found.contains(own) {
            output.statements[*at].total =
                has!(name, "{EXHAUSTIVE}").then_some((0, Certainty::Stated));
        }
    }
}

/// Whether two labels name different searches, and so announce the same kind of result.
pub fn are_rivals(labels: [&str; 2]) -> bool {
    let is_result = |it: &&str| !has!(it, "(?i){START}|partial|current|{AMOUNTS}");
    let [a, b] = labels.map(|label| Some(label).filter(is_result).and_then(name));
    a.is_some() && b.is_some() && a != b
}

/// The search that is named last in the few lines before `offset`, and below the board above.
fn name_above(output: &Output, offset: usize) -> Option<String> {
    let gap = output.text.get(output.end_before(output.boards_before(offset))..offset)?;
    let mut lines = tail(gap, 1000).lines().rev().filter(|it| has!(it, r"\pL")).take(3);
    let (line, name) = lines.find_map(|line| Some((line, name(line)?)))?;
    // With a limit or a given queen, any search may find nothing.
    let is_limited = has!(line, r"(?i){POSITION}|first queen|limit|depth\W*\d");
    (!is_limited || has!(&name, "{LOCAL}")).then_some(name)
}

fn name(line: &str) -> Option<String> {
    let line = lowercase(line);
    // `Iterative hill climbing` is local.
    let name = regex!("{LOCAL}").find(&line).or_else(|| regex!("{EXHAUSTIVE}").find(&line))?;
    Some(name.as_str().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rivals_name_different_searches_and_no_step() {
        assert!(are_rivals(["BFS: [", "DFS solution: ["]));
        assert!(are_rivals(["爬山法:", "回溯法:"]));
        assert!(!are_rivals(["Backtracking: [", "Backtracking solution: ["]));
        assert!(!are_rivals(["Hill climbing starts at [", "DFS: ["]));
        assert!(!are_rivals(["BFS nodes: [", "DFS: ["]));
        assert!(!are_rivals(["BFS: [", "Solution: ["]));
    }
}
