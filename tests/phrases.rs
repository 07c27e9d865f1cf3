//! The words around a number: every total is checked, and no other number is taken for one.

mod common;

use common::{blocks, naive, published_total, rows, scripts, try_judge};
use queens::check::Truth;

/// A Chinese phrase comes in both scripts.
fn phrases(title: &str) -> Vec<String> {
    let block = blocks("phrases.txt").into_iter().find(|block| block.0 == title).expect(title);
    block.1.lines().flat_map(|line| scripts(&(line.replace("\\n", "\n") + "\n"))).collect()
}

fn fill(phrase: &str, n: usize, total: i128) -> String {
    phrase.replace("{n}", &n.to_string()).replace("{t}", &total.to_string())
}

/// `line` above and below the solutions of size `n`, as lists and as grids.
fn beside_boards(line: &str, n: usize) -> Vec<String> {
    let (mut lists, mut grids) = (String::new(), String::new());
    for solution in naive(n) {
        lists += &format!("{solution}\n");
        grids += &(rows(&solution, ["Q ", ". "], "").join("\n") + "\n\n");
    }
    [lists, grids].iter().flat_map(|it| [format!("{line}{it}"), format!("{it}{line}")]).collect()
}

/// The size, the number of boards and the stated totals of each section.
fn sections(output: &str) -> Vec<(usize, usize, Vec<i128>)> {
    let judgement = try_judge(output, None).expect(output);
    let sections = judgement.sections.iter().map(|section| {
        let totals = section.totals.iter().map(|total| total.stated).collect();
        (section.size.get(), section.boards.len(), totals)
    });
    sections.collect()
}

#[test]
fn a_total_is_read_whether_it_is_right_or_wrong() {
    for phrase in phrases("totals") {
        for (n, boards, total) in [(4, 2, 2), (4, 2, 3), (6, 4, 4), (6, 4, 7)] {
            for output in beside_boards(&fill(&phrase, n, total), n) {
                assert_eq!(sections(&output), [(n, boards, vec![total])], "{output}");
            }
        }
    }
}

/// Python's `print("Found ", count)` doubles a space, and Chinese is often spaced around numbers.
#[test]
fn padding_and_ornaments_change_nothing() {
    let paddings = [
        (r"(\pL:?) (\d)", "$1  $2"),
        (r"(\d) (\pL\pL)", "$1  $2"),
        (r"(\pL:) (\d)", "$1\t$2"),
        (r"(\p{Han})(\d+)(\p{Han})", "$1 $2 $3"),
        ("^", "  "),
        (r"^(\pL{4} \pL.*\w)\n$", "=== $1 ===\n"),
        (r"^(\pL{4} \pL.*\w)\n$", "✅ $1!\n"),
        (r"(\p{Han}\d*)\n$", "$1。\n"),
    ]
    .map(|(place, padded)| (regex::Regex::new(place).expect(place), padded));
    let solutions: String = naive(6).iter().map(|it| format!("{it}\n")).collect();
    for (title, totals) in [("totals", vec![7]), ("no totals", vec![])] {
        for phrase in phrases(title) {
            for (place, padded) in &paddings {
                let output = solutions.clone() + &place.replace_all(&fill(&phrase, 6, 7), *padded);
                assert_eq!(sections(&output), [(6, 4, totals.clone())], "{output}");
            }
        }
    }
}

#[test]
fn a_negative_total_keeps_its_sign() {
    for phrase in phrases("totals with a sign") {
        for total in [-1, -4, -7, -858_993_460] {
            for output in beside_boards(&fill(&phrase, 6, total), 6) {
                assert_eq!(sections(&output), [(6, 4, vec![total])], "{output}");
            }
        }
    }
}

#[test]
fn other_lines_state_no_total_and_hold_no_board() {
    for phrase in phrases("no totals") {
        for (n, boards) in [(4, 2), (6, 4)] {
            for output in beside_boards(&fill(&phrase, n, 0), n) {
                assert_eq!(sections(&output), [(n, boards, vec![])], "{output}");
            }
        }
    }
}

fn has_fault(output: &str) -> bool {
    try_judge(output, None).expect(output).has_fault(false)
}

#[test]
fn a_count_up_to_symmetry_is_held_against_the_fundamental_solutions() {
    for phrase in phrases("fundamental totals") {
        for total in [12, 13] {
            let output = format!("n = 8\n{}", fill(&phrase, 8, total));
            assert_eq!(has_fault(&output), total != 12, "{output}");
        }
    }
}

#[test]
fn a_count_of_fundamental_solutions_is_checked_beside_the_total_too() {
    for phrase in phrases("fundamental totals by name") {
        for (above, count) in
            ["", "Total: 92\n"].into_iter().flat_map(|it| [12, 23, 92].map(|t| (it, t)))
        {
            let output = format!("n = 8\n{above}{}", fill(&phrase, 8, count));
            let judgement = try_judge(&output, None).expect(&output);
            let last = judgement.sections[0].totals.last().map(|it| (it.stated, it.truth));
            assert_eq!(last, Some((count, Truth::Fundamental(12))), "{output}");
            assert_eq!(judgement.has_fault(false), count != 12, "{output}");
        }
    }
}

#[test]
fn beside_the_total_a_count_that_may_leave_out_only_some_symmetries_is_named() {
    for phrase in phrases("fundamental totals") {
        let output = format!("n = 8\nTotal: 92\n{}", fill(&phrase, 8, 46));
        let judgement = try_judge(&output, None).expect(&output);
        let section = &judgement.sections[0];
        let truths: Vec<_> = section.totals.iter().map(|it| it.truth).collect();
        assert_eq!(truths, [Truth::Counted(92), Truth::Reduced(12)], "{output}");
        assert_eq!((section.has_fault(false), section.stated_total()), (false, Some(92)));
    }
}

#[test]
fn a_count_that_no_choice_of_symmetries_gives_is_wrong() {
    let phrases = phrases("fundamental totals").into_iter().filter(|it| !it.contains("are unique"));
    for phrase in phrases {
        for above in ["", "Total: 92\n"] {
            for count in [11, 12, 23, 24, 45, 46, 48, 91] {
                let output = format!("n = 8\n{above}{}", fill(&phrase, 8, count));
                assert_eq!(has_fault(&output), ![12, 24, 46, 48].contains(&count), "{output}");
            }
        }
    }
    assert!(has_fault("n = 8\nTotal: 92\nUnique solutions: 23"));
    assert!(has_fault("n = 8\nDistinct solutions: 46"), "half of them are missing");
}

#[test]
fn a_total_is_checked_however_many_stand_between_it_and_its_size() {
    let totals = String::from_iter((0..300).map(|it| format!("Total: {}\n", 1000 + 2 * it)));
    let judgement = try_judge(&format!("n = 8\n{totals}"), None).expect("totals");
    assert_eq!(judgement.sections[0].totals.len(), 300);
}

#[test]
fn a_part_is_skipped_beside_the_total() {
    for phrase in phrases("parts of a total") {
        for total in [92, 90] {
            let output = format!("n = 8\n{total} solutions\n{}", fill(&phrase, 8, 4));
            assert_eq!(has_fault(&output), total != 92, "{output}");
        }
    }
}

#[test]
fn a_series_of_totals_is_read_even_if_most_are_wrong() {
    let programs: [fn(usize) -> i128; 3] = [
        |n| published_total(n).into(),
        |n| (published_total(n) + n.saturating_sub(3) as u64).into(),
        |n| published_total(n.max(2) - 1).into(),
    ];
    for phrase in phrases("one for each size") {
        for sizes in [1..=4, 1..=8, 4..=8] {
            for total in programs {
                let output: String = sizes.clone().map(|n| fill(&phrase, n, total(n))).collect();
                let expected: Vec<_> = sizes.clone().map(|n| (n, 0, vec![total(n)])).collect();
                assert_eq!(sections(&output), expected, "{output}");
            }
        }
    }
}

#[test]
fn an_empty_answer_is_a_total_of_0() {
    for phrase in phrases("no solution") {
        let [three, six] = [3, 6].map(|n| format!("n = {n}\n{}", fill(&phrase, n, 0)));
        assert_eq!(sections(&three), [(3, 0, vec![0])], "{three}");
        let series = format!("{three}n = 4\n2 4 1 3\n{six}");
        let mut found = sections(&series);
        found.sort();
        assert_eq!(found, [(3, 0, vec![0]), (4, 1, vec![]), (6, 0, vec![0])], "{series}");
    }
}

#[test]
fn a_named_size_holds_even_where_the_total_is_that_of_another() {
    for phrase in phrases("sizes") {
        let output = fill(&phrase, 8, 0) + "Solutions: 40\n";
        assert_eq!(sections(&output), [(8, 0, vec![40])], "{output}");
    }
}

#[test]
fn a_range_or_a_count_of_some_queens_is_no_size() {
    for phrase in phrases("no sizes") {
        let output = format!("n = 6\n{phrase}Solutions: 4\n");
        assert_eq!(sections(&output), [(6, 0, vec![4])], "{output}");
    }
}

#[test]
fn a_denial_for_several_sizes_is_checked() {
    for phrase in phrases("no solution for several sizes") {
        for n in [2, 6] {
            let output = format!("n = {n}\n{}", fill(&phrase, n, n as i128 + 1));
            assert_eq!(has_fault(&output), n == 6, "{output}");
        }
    }
}

#[test]
fn a_bound_is_no_size() {
    for phrase in phrases("no solution below a bound") {
        for n in [3, 6] {
            let answer = format!("Enter n: {n}\n{phrase}");
            assert_eq!(sections(&answer), [(n, 0, vec![0])], "{answer}");
        }
        for output in beside_boards(&phrase, 6) {
            assert_eq!(sections(&output), [(6, 4, vec![])], "{output}");
        }
    }
}

/// `typed` behind `prompt`, and on the line below it.
fn dialogues(prompt: &str, typed: usize) -> [String; 2] {
    [format!("{} {typed}\n", prompt.trim_end()), format!("{prompt}{typed}\n")]
}

#[test]
fn the_size_is_what_was_typed_and_not_a_number_in_the_prompt() {
    for prompt in phrases("prompts for the size") {
        for (n, total) in [(7, 40), (7, 92), (12, 14_200)] {
            for dialogue in dialogues(&prompt, n) {
                let output = format!("{dialogue}Solutions: {total}\n");
                assert_eq!(sections(&output), [(n, 0, vec![total])], "{output}");
            }
        }
    }
}

#[test]
fn the_answer_to_another_question_is_no_size_and_no_total() {
    for prompt in [phrases("prompts for a choice"), phrases("prompts for a setting")].concat() {
        let sizes = dialogues("Enter n:\n", 6).into_iter();
        for (size, other) in sizes.flat_map(|n| dialogues(&prompt, 2).map(|it| (n.clone(), it))) {
            for start in [format!("{size}{other}"), format!("{other}{size}")] {
                for (result, total) in [("4", 4), ("Total: 5", 5), ("No solution", 0)] {
                    let output = format!("{start}{result}\n");
                    assert_eq!(sections(&output), [(6, 0, vec![total])], "{output}");
                }
            }
        }
    }
}

#[test]
fn a_choice_is_no_total_even_where_nothing_asks_for_the_size() {
    for prompt in phrases("prompts for a choice") {
        for output in dialogues(&prompt, 2).iter().flat_map(|it| beside_boards(it, 6)) {
            assert_eq!(sections(&output), [(6, 4, vec![])], "{output}");
        }
    }
}

#[test]
fn a_total_is_read_behind_a_trace_with_no_line_end() {
    for step in [".", ". ", "#", "7", "k=3 ", "row 2 back, ", "回溯"] {
        for phrase in ["Total solutions: {t}\n", "count = {t}\n", "共有{t}种解法\n"] {
            for (count, total) in [(150, 4), (150, 7), (3_000, 7)] {
                let line = step.repeat(count) + &fill(phrase, 6, total);
                assert_eq!(sections(&format!("Solving 6 queens: {line}")), [(6, 0, vec![total])]);
                for output in beside_boards(&line, 6) {
                    assert_eq!(sections(&output), [(6, 4, vec![total])], "{output}");
                }
            }
        }
    }
}

/// Each phrase comes once for each run, with a small measurement that could be a column.
#[test]
fn lines_about_runs_are_no_board_and_no_table() {
    for phrase in phrases("one for each run") {
        for (runs, values) in [(4, [1, 0, 3, 2]), (6, [2, 5, 2, 1]), (10, [3, 1, 4, 1])] {
            let line = |run: usize| {
                fill(&phrase, runs, values[run % 4]).replace("{i}", &(run + 1).to_string())
            };
            let lines = (0..runs).map(line).collect::<String>() + "Solutions: 4\n";
            assert_eq!(sections(&format!("n = 6\n{lines}")), [(6, 0, vec![4])], "{lines}");
            for output in beside_boards(&lines, 6) {
                assert_eq!(sections(&output), [(6, 4, vec![4])], "{output}");
            }
        }
    }
}
