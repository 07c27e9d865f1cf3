//! Generated logs of backtracking and other tree searches: the steps are skipped, and the results among them are judged.

mod common;

use common::{naive, seeded, try_judge};
use proptest::{collection::vec, option, prelude::*, sample::select};
use queens::formats::read::Unreadable;

/// How a board of size `n` is printed, from the columns of the queens that it has so far.
type Form = fn(&[usize], usize) -> String;

const FORMS: [Form; 7] = [
    |columns, _| format!("{columns:?}"),
    |columns, _| columns.iter().map(|it| format!("{} ", it + 1)).collect(),
    |columns, _| format!("{:?}", Vec::from_iter(columns.iter().enumerate())),
    |columns, n| format!("{:?}", padded(columns, n)),
    |columns, n| padded(columns, n).iter().map(|it| format!("{} ", it + 1)).collect(),
    |columns, n| grid(columns, n, ["Q", "."]),
    |columns, n| grid(columns, n, ["1 ", "0 "]),
];

fn padded(columns: &[usize], n: usize) -> Vec<i32> {
    (0..n).map(|row| columns.get(row).map_or(-1, |&it| it as i32)).collect()
}

fn grid(columns: &[usize], n: usize, [queen, empty]: [&str; 2]) -> String {
    let sign = |row: usize, at| if columns.get(row) == Some(&at) { queen } else { empty };
    (0..n).flat_map(|row| (0..n).map(move |at| sign(row, at)).chain(["\n"])).collect()
}

/// Its lines have `{r}` and `{c}` for a row and a column, and `{s}` for the columns above.
#[derive(Clone, Debug)]
struct Program {
    n: usize,
    place: &'static str,
    reject: &'static str,
    retreat: &'static str,
    caption: &'static str,
    /// Indexes into [`FORMS`].
    step_form: Option<usize>,
    result_form: usize,
}

impl Program {
    /// The log, and how many solutions it has. With `is_wrong`, the first one repeats a column.
    fn run(&self, is_wrong: bool) -> (String, u64) {
        let mut output = (String::new(), 0);
        self.search(&[], is_wrong, &mut output);
        output
    }

    fn search(&self, columns: &[usize], is_wrong: bool, output: &mut (String, u64)) {
        let row = columns.len();
        if row == self.n {
            let mut result = columns.to_vec();
            result[0] = columns[usize::from(is_wrong && output.1 == 0)];
            output.0 += &format!("{}{}\n", self.caption, FORMS[self.result_form](&result, row));
            output.1 += 1;
            return;
        }
        for column in 0..self.n {
            let say = |line: &str| {
                let line = line.replace("{s}", &format!("{columns:?}"));
                line.replace("{r}", &row.to_string()).replace("{c}", &column.to_string())
            };
            let attacks = |(at, &it): (usize, &usize)| [0, row - at].contains(&it.abs_diff(column));
            if columns.iter().enumerate().any(attacks) {
                output.0 += &say(self.reject);
                continue;
            }
            let next = [columns, &[column]].concat();
            output.0 += &say(self.place);
            output.0.extend(self.step_form.map(|form| FORMS[form](&next, self.n) + "\n"));
            self.search(&next, is_wrong, output);
            output.0 += &say(self.retreat);
        }
    }
}

fn program() -> impl Strategy<Value = Program> {
    let places = vec![
        "",
        "Placing a queen at ({r}, {c})\n",
        "Placed at row {r}, column {c}\n",
        "Queen placed at {r},{c}\n",
        "在第{r}行第{c}列放置皇后\n",
        "level {r}\n",
        "place {r} {c}\n",
        "i={c} j={r}\n",
        "({r},{c})\n",
    ];
    let rejects = vec!["", "", "({r}, {c}) is not safe\n", "第{r}行第{c}列冲突\n"];
    let retreats = vec![
        "",
        "Backtracking from ({r}, {c})\n",
        "Removing the queen from row {r}, column {c}\n",
        "回溯到第{r}行\n",
        "undo {r} {c}\n",
        "No solution from here, going back\n",
    ];
    let captions =
        vec!["", "Final arrangement\n", "Solution found\n", "找到一个解：\n", "Solution: "];
    let lines = (select(places), select(rejects), select(retreats), select(captions));
    (4..=6_usize, lines, option::of(0..FORMS.len()), 0..FORMS.len()).prop_map(
        |(n, (place, reject, retreat, caption), step_form, result_form)| Program {
            n,
            place,
            reject,
            retreat,
            caption,
            step_form,
            result_form,
        },
    )
}

/// Lines with the list `{s}` that a recursive search passes down, and the column `{c}` that it adds.
const TRACES: [&str; 4] =
    ["{s} {c}\n", "{c} {s}\n", "state={s} pos={c}\n", "pos: {c} state: {s}\n"];

/// A search that prints its whole array, with whatever the later rows hold.
#[derive(Clone, Debug)]
struct ArrayProgram {
    base: i32,
    unset: i32,
    clears: bool,
    prints_tries: bool,
}

impl ArrayProgram {
    fn search(&self, row: usize, array: &mut [i32], log: &mut String) {
        if row == array.len() {
            *log += &format!("Solution: {array:?}\n");
            return;
        }
        for column in (self.base..).take(array.len()) {
            array[row] = column;
            let attacks =
                |at: usize| [0, row - at].contains(&(array[at].abs_diff(column) as usize));
            let is_safe = !(0..row).any(attacks);
            log.extend((is_safe || self.prints_tries).then(|| format!("{array:?}\n")));
            if is_safe {
                self.search(row + 1, array, log);
            }
        }
        if self.clears {
            array[row] = self.unset;
        }
    }
}

/// Labels for the newest solution and for the list of all so far, in the order of their prints.
const GROWING: [&[(&str, bool)]; 5] = [
    &[("queens: ", false), ("res: ", true)],
    &[("res: ", true), ("queens: ", false)],
    &[("", false), ("", true), ("", true)],
    &[("after append: ", true), ("res: ", true)],
    &[("placed: ", false), ("found: ", false), ("after append: ", true), ("res: ", true)],
];

/// The nodes that a search with a frontier expands. Each of `picks` in turn says which comes next.
fn expanded(n: usize, picks: &[usize]) -> Vec<Vec<usize>> {
    let (mut frontier, mut nodes) = (vec![Vec::new()], Vec::new());
    while !frontier.is_empty() {
        let node = frontier.remove(picks[nodes.len() % picks.len()] % frontier.len());
        let is_safe = |column: &usize| {
            node.iter()
                .zip((1..=node.len()).rev())
                .all(|(it, up)| ![0, up].contains(&column.abs_diff(*it)))
        };
        frontier.extend((0..n).filter(is_safe).map(|column| [&node[..], &[column]].concat()));
        nodes.push(node);
    }
    nodes
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_nodes_of_a_frontier_are_steps_in_any_order(
        (n, picks) in (4..=6_usize, vec(select(vec![0, 0, 1, 7, 100]), 1..4)),
        (form, is_turned, is_wrong) in (select(vec![0, 1, 3, 4, 5, 6]), any::<bool>(), any::<bool>()),
    ) {
        let (mut log, mut total) = (String::new(), 0);
        for mut node in expanded(n, &picks) {
            let mut shown = FORMS[form](&node, n);
            if is_turned && form == 5 {
                let sign = |row, at| if node.get(at) == Some(&row) { "Q" } else { "." };
                shown = (0..n).map(|row| (0..n).map(|at| sign(row, at)).collect::<String>() + "\n").collect();
            }
            log += &format!("Node:{}{shown}\n", if form < 5 { " " } else { "\n" });
            if node.len() == n {
                node[0] = node[usize::from(is_wrong && total == 0)];
                log += &format!("Solution: {node:?}\n");
                total += 1;
            }
        }
        let judgement = try_judge(&log, None).map_err(|error| TestCaseError::fail(format!("{error}\n{log}")))?;
        let found: Vec<_> = judgement.sections.iter().map(|s| (s.size.get(), s.correct, s.invalid)).collect();
        let wrong = u64::from(is_wrong);
        prop_assert_eq!(found, [(n, total - wrong, wrong)], "{}", log);
    }

    #[test]
    fn a_growing_list_is_judged_once(
        n in 4..=7_usize,
        prints in select(&GROWING[..]),
        form in select(vec![FORMS[0], FORMS[2]]),
        repeats in any::<bool>(),
    ) {
        let mut boards = Vec::from_iter(naive(n).iter().map(|it| form(&Vec::from_iter(it.columns()), n)));
        let (total, mut text) = (boards.len() as u64, String::new());
        boards.extend(repeats.then(|| boards[0].clone()));
        for (at, board) in boards.iter().enumerate() {
            let list = format!("[{}]", boards[..=at].join(", "));
            for &(label, is_list) in prints {
                text += &format!("{label}{}\n", if is_list { &list } else { board });
            }
        }
        let judgement = try_judge(&text, None).map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
        prop_assert_eq!(judgement.has_fault(true), repeats, "{}", text);
        prop_assert!(repeats || judgement.verdicts.len() as u64 == total, "{}", text);
    }

    #[test]
    fn the_solutions_and_the_total_are_found_among_the_steps(program in program(), error in 0..2_u64) {
        let (log, total) = program.run(false);
        let text = format!("{log}Total: {}\n", total + error);
        let judgement = try_judge(&text, None);
        let judgement = judgement.map_err(|error| TestCaseError::fail(error.to_string()))?;
        let found: Vec<_> = judgement.sections.iter().map(|s| (s.size.get(), s.correct, s.stated_total())).collect();
        prop_assert_eq!(found, [(program.n, total, Some(total + error))]);
        prop_assert_eq!(judgement.has_fault(true), error > 0);
    }

    #[test]
    fn moves_need_no_known_words(
        place in select(vec!["", "pongo {r} {c}\n", "+ {r}行{c}列\n", "ok [{r}][{c}]\n"]),
        retreat in select(vec!["quito ({r}, {c})\n", "- {r}-{c}\n", "off x={r} y={c}\n"]),
        (n, result_form, is_wrong) in (4..=6_usize, select(vec![0, 1, 5, 6]), any::<bool>()),
    ) {
        let program = Program { n, place, reject: "", retreat, caption: "", step_form: None, result_form };
        let (log, total) = program.run(is_wrong);
        let judgement = try_judge(&log, None).map_err(|error| TestCaseError::fail(format!("{error}\n{log}")))?;
        let found: Vec<_> = judgement.sections.iter().map(|s| (s.size.get(), s.correct, s.invalid)).collect();
        let wrong = u64::from(is_wrong);
        prop_assert_eq!(found, [(n, total - wrong, wrong)], "{}", log);
    }

    #[test]
    fn a_log_of_a_size_with_no_solution_has_only_steps(program in program(), n in 2..=3_usize, total in 0..2_u64) {
        // Bare numbers cannot be told from results, nor can squares with no words at size 2.
        prop_assume!(![1, 4, 6].map(Some).contains(&program.step_form));
        prop_assume!(n == 3 || program.place.to_lowercase().contains("plac"));
        let text = format!("n = {n}\n{}Total: {total}\n", Program { n, ..program }.run(false).0);
        let judgement = try_judge(&text, None).map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
        let found: Vec<_> = judgement.sections.iter().map(|s| (s.size.get(), s.stated_total())).collect();
        prop_assert_eq!(found, [(n, Some(total))]);
        prop_assert_eq!(judgement.has_fault(true), total > 0);
    }

    #[test]
    fn a_second_log_is_a_section_only_below_a_heading(program in program(), has_heading: bool) {
        let (log, total) = program.run(false);
        let heading = if has_heading { "Branch and bound\n" } else { "" };
        let judgement = try_judge(&format!("Recursion\n{log}{heading}{log}"), None);
        let judgement = judgement.map_err(|error| TestCaseError::fail(error.to_string()))?;
        if has_heading {
            let found: Vec<_> = judgement.sections.iter().map(|s| (s.size.get(), s.correct)).collect();
            prop_assert_eq!(found, [(program.n, total); 2]);
        }
        prop_assert_eq!(judgement.has_fault(true), !has_heading);
    }

    #[test]
    fn only_the_results_are_judged_whatever_the_array_holds(
        (n, base, unset) in (4..=6_usize, 0..=1, -1..=0),
        (clears, prints_tries, stops, is_wrong) in any::<(bool, bool, bool, bool)>(),
    ) {
        let mut log = String::new();
        ArrayProgram { base, unset, clears, prints_tries }.search(0, &mut vec![unset; n], &mut log);
        let first = log.find("Solution").expect("a solution");
        let end = first + log[first..].find(']').expect("its end");
        if is_wrong {
            let last = end - 1;
            log.replace_range(last..end, if &log[last..end] == "0" { "1" } else { "0" });
        }
        let log = if stops { &log[..=end] } else { &log };
        let judgement = try_judge(log, None).map_err(|error| TestCaseError::fail(error.to_string()))?;
        let found: Vec<_> = judgement.sections.iter().map(|s| (s.size.get(), s.correct, s.invalid)).collect();
        let (results, wrong) = (log.matches("Solution").count() as u64, u64::from(is_wrong));
        prop_assert_eq!(found, [(n, results - wrong, wrong)]);
    }

    #[test]
    fn a_trace_of_the_list_so_far_has_only_steps(
        (n, place, result_form) in (4..=6_usize, select(&TRACES[..]), 0..FORMS.len()),
        (stops, is_wrong) in any::<(bool, bool)>(),
    ) {
        let caption = "Solution: ";
        let program = Program { n, place, reject: "", retreat: "", caption, step_form: None, result_form };
        let log = program.run(is_wrong).0;
        let first = log.find(caption).expect("a solution");
        let result = log[first..].split_inclusive('\n').take(FORMS[result_form](&vec![0; n], n).lines().count());
        let end = first + result.map(str::len).sum::<usize>();
        // With no solution at all, nothing shows how long a whole list is.
        let log = if stops && !is_wrong { &log[..end] } else { &log };
        let judgement = try_judge(log, None).map_err(|error| TestCaseError::fail(format!("{error}\n{log}")))?;
        let found: Vec<_> = judgement.sections.iter().map(|s| (s.size.get(), s.correct, s.invalid)).collect();
        let (results, wrong) = (log.matches(caption).count() as u64, u64::from(is_wrong));
        prop_assert_eq!(found, [(n, results - wrong, wrong)], "{}", log);
    }

    #[test]
    fn a_wrong_result_is_never_taken_for_a_step(program in program()) {
        // Steps such as `1 0 0 0` are also rows of a matrix.
        prop_assume!((program.step_form, program.result_form) != (Some(4), 6));
        match try_judge(&program.run(true).0, None) {
            Ok(judgement) => prop_assert_eq!(judgement.faulty().count(), 1),
            // Only where results look like steps can it be an attempt.
            Err(error) => prop_assert!(matches!(error, Unreadable::SearchLog(_)) && program.step_form.is_some()),
        }
    }
}

#[test]
fn a_list_may_grow_below_many_boards_in_another_form() {
    let grid = |board: &queens::Placement| common::rows(board, ["Q", "."], " ").join("\n") + "\n\n";
    let grids: String = [7, 8].map(common::naive).iter().flatten().map(grid).collect();
    let text = grids + "n = 4\n[[1, 3, 0, 2]]\n[[1, 3, 0, 2]]\n[[1, 3, 0, 2], [2, 0, 3, 1]]";
    let judgement = common::try_judge(&text, None).expect("boards");
    let found: Vec<_> = judgement.sections.iter().map(|it| (it.size.get(), it.correct)).collect();
    assert_eq!((found, judgement.has_fault(true)), (vec![(7, 40), (8, 92), (4, 2)], false));
}
