//! Generated logs of hill climbing: each state is one board, and no score or count is a total.

mod common;

use common::{rows, seeded, try_judge};
use proptest::{collection::vec, option, prelude::*, sample::select};
use queens::{Placement, check::Judgement, check::Suggestion};

const FORMS: [fn(&[usize]) -> String; 4] = [
    |columns| format!(" {columns:?}"),
    |columns| {
        format!("\n{}", Vec::from_iter(columns.iter().map(|it| (it + 1).to_string())).join(" "))
    },
    |columns| grid(columns, ["Q", "."]),
    |columns| grid(columns, ["1", "0"]),
];
/// `{b}` is the board, `{i}` the step and `{h}` the attacking pairs.
const STEPS: [&str; 7] = [
    "{b}\n",
    "{b}\n{h}\n",
    "Step {i}, h = {h}{b}\n",
    "Current state:{b}\nHeuristic value is {h}\n",
    "Geração {i}: ataques = {h}{b}\n",
    "第{i}步：{b}\n冲突数：{h}\n",
    "Temperature: 9.{i}{b}\nCost: {h}\n",
];
const RESULTS: [&str; 4] =
    ["Solution found!{b}\n", "Final state:{b}\n", "Solved in {i} steps{b}\n", "找到解{b}\n"];
const RUNS: [&str; 4] =
    ["Run {r}:\n", "--- Trial {r} ---\n", "Test case {r} of 9\n", "第{r}次实验\n"];
const ENDINGS: [&str; 5] = ["", "{i}\n", "total = {i}\n", "count = {i}\n", "Result: {h}\n"];

fn grid(columns: &[usize], signs: [&str; 2]) -> String {
    let board = Placement::new(columns).expect("on the board");
    format!("\n{}\n", rows(&board, signs, " ").join("\n"))
}

fn attacks(columns: &[usize]) -> usize {
    let pairs = (0..columns.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    pairs.filter(|&(a, b)| [0, b - a].contains(&columns[a].abs_diff(columns[b]))).count()
}

/// The states up to the first that no move improves.
fn climb(start: Vec<usize>) -> Vec<Vec<usize>> {
    let best = |state: &Vec<usize>| {
        let n = state.len();
        let moved = |at: usize| [&state[..at / n], &[at % n], &state[at / n + 1..]].concat();
        let best = (0..n * n).map(moved).min_by_key(|it| attacks(it));
        best.filter(|it| attacks(it) < attacks(state))
    };
    std::iter::successors(Some(start), best).collect()
}

fn path() -> impl Strategy<Value = Vec<Vec<usize>>> {
    let is_solved =
        |path: &Vec<Vec<usize>>| matches!(&path[..], [_, _, .., last] if attacks(last) == 0);
    (5..=8_usize).prop_flat_map(|n| vec(0..n, n)).prop_map(climb).prop_filter("stuck", is_solved)
}

fn say(line: &str, step: usize, state: &[usize], form: usize) -> String {
    let line = line.replace("{i}", &step.to_string()).replace("{h}", &attacks(state).to_string());
    line.replace("{b}", &FORMS[form](state))
}

fn log(path: &[Vec<usize>], line: &str, form: usize) -> String {
    path.iter().zip(1..).map(|(state, step)| say(line, step, state, form)).collect()
}

fn judge(text: &str) -> Result<Judgement, TestCaseError> {
    try_judge(text, None).map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn only_the_states_on_the_way_are_reported(
        path in path(),
        (step, result, ending) in (select(&STEPS[..]), option::of(select(&RESULTS[..])), select(&ENDINGS[..])),
        (form, result_form) in (0..FORMS.len(), 0..FORMS.len()),
    ) {
        let (len, last) = (path.len(), &path[path.len() - 1]);
        let text = log(&path, step, form) + &say(&[result.unwrap_or(""), ending].concat(), len, last, result_form);
        let judgement = judge(&text)?;
        let found: Vec<_> = judgement.sections.iter().map(|s| (s.size.get(), s.invalid, s.correct, s.repeats, s.pattern)).collect();
        prop_assert_eq!(found, [(last.len(), len as u64 - 1, 1, 0, None)], "{}", text);
        prop_assert!(judgement.sections[0].totals.iter().all(|it| it.is_right() == Some(true)), "{}", text);
        prop_assert_eq!((judgement.is_local_log(), judgement.suggestion()), (true, Some(Suggestion::Last)));
    }

    #[test]
    fn runs_may_arrive_at_the_same_solution(
        (path, are_mirrored) in (path(), vec(any::<bool>(), 3..8)),
        (caption, result, form) in (select(&RUNS[..]), select(&RESULTS[..]), 0..FORMS.len()),
    ) {
        let found = &path[path.len() - 1];
        let mirrored = Vec::from_iter(found.iter().rev().copied());
        let run = |(&is_mirrored, number): (&bool, usize)| {
            let board = if is_mirrored { &mirrored } else { found };
            caption.replace("{r}", &number.to_string()) + &say(result, path.len(), board, form)
        };
        let text = format!("Hill climbing\n{}", String::from_iter(are_mirrored.iter().zip(1..).map(run)));
        let judgement = judge(&text)?;
        prop_assert!(!judgement.has_fault(false), "{}", text);
        prop_assert_eq!(judgement.verdicts.len(), are_mirrored.len(), "{}", text);
    }

    #[test]
    fn the_log_of_many_runs_is_one_section(
        starts in vec(vec(0..4_usize, 4), 20..30),
        (caption, step, form) in (select(&RUNS[..]), select(&STEPS[2..]), 0..FORMS.len()),
    ) {
        // Each run is made twice, as with a fixed seed.
        let paths = Vec::from_iter(starts.iter().flat_map(|it| [it, it]).cloned().map(climb));
        let run = |(path, number): (&Vec<_>, usize)| caption.replace("{r}", &number.to_string()) + &log(path, step, form);
        let text = format!("Hill climbing\n{}", String::from_iter(paths.iter().zip(1..).map(run)));
        let found: Vec<_> = judge(&text)?.sections.iter().map(|s| (s.size.get(), s.repeats)).collect();
        prop_assert_eq!(found, [(4, 0)], "{}", text);
    }

    #[test]
    fn a_wrong_number_of_solutions_is_still_a_fault(path in path(), step in select(&STEPS[..]), form in 0..FORMS.len()) {
        let judgement = judge(&(log(&path, step, form) + "Number of solutions: 7\n"))?;
        prop_assert_eq!(judgement.sections[0].stated_total(), Some(7));
    }
}
