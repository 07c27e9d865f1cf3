//! Local searches, which pass through invalid boards and count steps or scores, not solutions.

use crate::formats::read::{
    board::Board,
    numbers::{head, tail},
    output::Output,
    prose::meaning::has_unknown_words,
    section::Section,
    statement::{Certainty, is_right},
    vocabulary::*,
};

/// Of a longer log, so many boards are looked at, evenly spread.
const MAX_DESCENT: usize = 10_000;
/// A search that restarts has at least so many falls to a rise. A faulty list has about one.
const FALLS_PER_RISE: usize = 3;

/// Whether the words or the boards show a local search, and no other search is named.
pub fn is_shown(output: &Output) -> bool {
    (has_words(output.text)
        || descends(&output.boards)
        || has_scores(output)
        || starts_full(output))
        && !names_other(output.text)
}

/// Whether the first board is captioned as the start and has all its queens, some attacking.
/// Backtracking starts with none, or with an array of zeros.
fn starts_full(output: &Output) -> bool {
    let [first, _, ..] = &output.boards[..] else { return false };
    let mut above = output.gap(0).lines().rev().take(4);
    first.attacks() > Some(0)
        && first.shifted().iter().any(|&it| it > 0)
        && above.find(|it| has!(it, r"\pL")).is_some_and(|it| has!(it, "(?i)ini[tc]ial|初始"))
}

/// Whether a list has its attacks beside it, or the only board has them below it, or a series of
/// bare scores ends in 0 above it.
fn has_scores(output: &Output) -> bool {
    let is_alone = output.boards.len() == 1;
    let is_stated = || {
        has!(head(output.text), r"(?i)(\d[, ]+){{3}}\d+[\])]?,? +(attacks|conflicts) ?[:=] ?[1-9]")
            || is_alone && has!(head(output.gap(1)), "(?i)(attacks|conflicts|冲突数?) ?[:=] *[1-9]")
    };
    // With solutions, they are what backtracking met on its way.
    is_stated() && !output.boards.iter().all(Board::is_sound)
        || is_alone && has!(tail(output.gap(0), 200), r"(\n[1-9]\d*){{5}}\n0\n.*\s*$")
}

/// Whether `text` names a local search or its measures, and no other search.
pub fn is_named(text: &str) -> bool {
    has_words(text) && !names_other(text)
}

fn names_other(text: &str) -> bool {
    has!(text, "(?i){EXHAUSTIVE}")
}

/// A search that tries everything may be called random or greedy too, and a folder may have any name.
fn has_words(text: &str) -> bool {
    let mut names = regex!(r"(?i)[a-z]:[/\\].*|\S*/\S*/\S*|{LOCAL_MEASURES}|{GENERATION}|{LOCAL}")
        .find_iter(head(text));
    names.any(|it| !has!(it.as_str(), r"(?i)[/\\]|^(random|greedy|beam|随机|贪心)$"))
}

/// Whether the attacks fall at least twice and never rise, or rise only at a few restarts and end
/// in 0. A faulty list is not in that order.
fn descends(boards: &[Board]) -> bool {
    let Some(last) = boards.last().filter(|_| boards.len() > 2) else { return false };
    let sample = boards.iter().rev().step_by(boards.len().div_ceil(MAX_DESCENT));
    let attacks = sample.map(|it| it.attacks().filter(|_| it.size == last.size));
    let Some(attacks) = attacks.collect::<Option<Vec<_>>>() else { return false };
    // The sample runs backwards, so that it has the last board.
    let falls = attacks.windows(2).filter(|it| it[0] < it[1]).count();
    let rises = attacks.windows(2).filter(|it| it[0] > it[1]).count();
    falls >= 2 && (rises == 0 || attacks[0] == 0 && falls >= FALLS_PER_RISE * (rises + 1))
}

/// Whether the search is started several times: its runs are counted or averaged, or have captions.
fn is_repeated(text: &str) -> bool {
    let caption = regex!(
        r"(?im)^\W*(run|trial|experiment|execution|round|attempt|test( case)?)[ #]*(\d|\W*$)|第 ?\d+ ?(轮|次([实试]验|运行|[测尝]试))"
    );
    has!(
        head(text),
        r"(?i)\b(runs|trials|successes)\b|success rate|average (\w+ )?(time|steps)|平均|成功[率次]|[实试]验次数"
    ) || caption.find_iter(head(text)).nth(1).is_some()
}

/// A run knows nothing of the one before it, and a population has its best board many times. Only
/// a total shows that the solutions are meant to differ.
pub fn mark(output: &Output, sections: &mut [Section]) {
    let may_repeat = is_repeated(output.text) || !output.boards.iter().all(Board::is_sound);
    for section in sections {
        let is_counted = section.totals.iter().any(|it| it.certainty != Certainty::Possible);
        section.is_local = true;
        section.may_repeat |= may_repeat && !is_counted;
    }
}

/// The solution at which a log arrives is one board, however often it is then shown.
pub fn merge_results(output: &mut Output) {
    let (boards, mut has_arrived) = (&output.boards, false);
    let is_new = |at: usize| {
        let last = at - 1;
        let is_same = boards[at].is_sound() && boards[last].shifted() == boards[at].shifted();
        has_arrived = is_same
            && (has_arrived
                || boards[..last].last().is_some_and(|it| !it.is_sound())
                || has!(tail(output.gap(last), 100), "(?i){GENERATION}"));
        !has_arrived
    };
    let are_new = (1..boards.len()).map(is_new).collect();
    output.merge_boards(are_new);
}

/// A local search prints its steps and scores with no word for solutions, calls any board a
/// solution, as in `Keeping 10 solutions`, and counts its successes where it is repeated. Such a
/// number is a total only if it is right.
pub fn doubt_counts(output: &mut Output) {
    let is_repeated = is_repeated(output.text);
    // A doubted number is a total if it equals the number of boards, as a log's count of steps does.
    let is_log = !output.boards.iter().all(Board::is_sound);
    for at in 0..output.statements.len() {
        let line = &output.statements[at];
        let Some((value, certainty)) = line.total else { continue };
        let is_vague = || {
            let words = &lowercase(&output.text[line.span.clone()]);
            // Below a list of solutions, it is their total.
            (is_log || output.boards.len() == 1)
                && (!has!(words, "{SOLUTIONS}") || has_unknown_words(words))
        };
        let is_other = certainty == Certainty::Alone
            || certainty == Certainty::Stated && (is_repeated && value > 0 || is_vague());
        if is_other && !output.size_above(line).is_some_and(|n| is_right(n, value)) {
            output.statements[at].total = (!is_log).then_some((value, Certainty::Possible));
        }
    }
}

/// What a local search counts in unknown words is 0, 2 or 4 by chance. With no boards, any word
/// for its steps shows one.
pub fn skip_small_counts(output: &mut Output, is_local: bool) {
    let is_small = |it: &(i128, _)| it.0 < 10 && it.1 == Certainty::Possible;
    if is_local
        || output.boards.is_empty()
            && output.statements.iter().flat_map(|line| &line.total).any(is_small)
            && has!(head(output.text), "(?i){LOCAL}|step|restart|generation|步数")
    {
        output.statements.iter_mut().for_each(|line| _ = line.total.take_if(|it| is_small(it)));
    }
}

#[cfg(test)]
mod tests {
    use super::MAX_DESCENT;
    use crate::{formats::read::read, solver::Progress};

    #[test]
    fn attacks_show_a_local_search_in_any_words() {
        for (text, expected) in [
            ("1 1 1 3\n1 4 1 3\n2 4 1 3", true),
            ("1 1 1 1\n1 1 1 3\n1 1 1 3\n1 4 1 3", true),
            ("1 4 1 3\n2 4 1 3\n3 1 4 2", false),
            ("1 1 1 3\n1 4 1 3\n2 4 1 3\n4 1 4 2", false),
            (&["1 1 1 1\n1 1 1 3\n1 1 4 3\n1 4 1 3\n"; 2].concat(), false),
            (&(["1 1 1 1\n1 1 1 3\n1 1 4 3\n1 4 1 3\n"; 2].concat() + "2 4 1 3"), true),
            (
                &(["1 1 1 3\n", "1 4 1 3\n"].map(|it| it.repeat(MAX_DESCENT)).concat() + "2 4 1 3"),
                true,
            ),
            ("1 4 3 2\nConflicts: 4\n", true),
            ("2 4 1 3\nConflicts: 18\n", false),
            ("Backtracking\n1 1 1 3\n1 4 1 3\n2 4 1 3", false),
        ] {
            let reading = read(text.into(), Default::default(), &Progress::new()).expect(text);
            assert_eq!(reading.sections[0].is_local, expected, "{text}");
        }
    }
}
