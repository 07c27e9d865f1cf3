//! Programs that are given their first queen: their answers are held against her solutions.

mod common;

use common::{naive, rows, try_judge};
use queens::{Placement, Square, formats::read::Unreadable};

/// `{r}` and `{c}` count from 0, `{R}` and `{C}` from 1. `{board}` is drawn with her alone.
const STARTS: [&str; 14] = [
    "Enter n: {n}\nEnter the row of the first queen (0-based): {r}\nEnter her column: {c}\n",
    "Enter n:\n{n}\nEnter the first queen's row and column (from 1):\n{R} {C}\n",
    "Board size? {n}\nWhere is the first queen?\nRow (1-{n}): {R}\nColumn (1-{n}): {C}\n",
    "Enter the starting position (0 to N-1): {r}, {c}\nEnter n: {n}\n",
    "{n} queens, with the fixed queen at ({r}, {c}), 0-indexed\n",
    "请输入皇后个数：{n}\n请输入第一个皇后的位置（从1开始）：{R} {C}\n",
    "n = {n}\nSquares are 1-based.\nFirst queen row: {R}\nFirst queen column: {C}\n",
    "n = {n}\nEnter the row of queen 1 (from 0): {r}\nEnter the column of queen 1: {c}\n",
    "Initial board:\n{board}\n",
    "初始棋盘：\n{board}\n",
    "Enter n: {n}\nEnter the first queen: {R} {C}\n{board}\n",
    "N = {n}\nEmpty board:\n{empty}\nWith the first queen:\n{board}\n",
    "Enter n: {n}\nEnter the first queen's coordinates (from 1): {R}\n{C}\n",
    "n = {n}\n请输入第一个皇后的行和列（从0开始）：{r}\n{c}\n",
];
const DENIALS: [&str; 4] = [
    "No solution\n",
    "No solution exists for this position.\n",
    "Solution does not exist with the given queen\n",
    "无解\n",
];

fn start(pattern: &str, n: usize, queen: Square) -> String {
    let draw = |queen: Option<Square>| {
        let sign = |row, column| if queen == Some(Square::new(row, column)) { "Q " } else { ". " };
        let row = |row| (0..n).map(|column| sign(row, column)).collect::<String>() + "\n";
        (0..n).map(row).collect::<String>()
    };
    let Square { row, column } = queen;
    let numbers =
        [("{n}", n), ("{r}", row), ("{c}", column), ("{R}", row + 1), ("{C}", column + 1)];
    let text = pattern.replace("{board}", &draw(Some(queen))).replace("{empty}", &draw(None));
    numbers.iter().fold(text, |text, (name, value)| text.replace(name, &value.to_string()))
}

/// Each way to give each square of sizes 4 to 6, with the solutions that have a queen there.
fn cases() -> Vec<(String, Vec<Placement>)> {
    let mut cases = Vec::new();
    for n in 4..=6 {
        for queen in (0..n * n).map(|at| Square::new(at / n, at % n)) {
            let mut hers = naive(n);
            hers.retain(|it| it.queens().any(|own| own == queen));
            cases.extend(STARTS.map(|pattern| (start(pattern, n, queen), hers.clone())));
        }
    }
    cases
}

fn grids(solutions: &[Placement]) -> String {
    solutions.iter().map(|it| rows(it, ["Q ", ". "], "").join("\n") + "\n\n").collect()
}

fn has_fault(output: &str) -> bool {
    try_judge(output, None).expect(output).has_fault(false)
}

#[test]
fn no_solution_is_right_exactly_where_she_has_none() {
    for (start, hers) in cases() {
        for denial in DENIALS {
            let output = format!("{start}{denial}");
            assert_eq!(has_fault(&output), !hers.is_empty(), "{output}");
        }
    }
}

#[test]
fn a_total_counts_her_solutions() {
    for (start, hers) in cases().into_iter().filter(|it| !it.1.is_empty()) {
        for (total, is_wrong) in [(hers.len(), false), (hers.len() + 2, true), (0, true)] {
            let output = format!("{start}{}Total solutions: {total}\n", grids(&hers));
            assert_eq!(has_fault(&output), is_wrong, "{output}");
        }
    }
}

#[test]
fn a_program_that_ignores_her_is_held_to_the_size() {
    let (start, all) = (start(STARTS[0], 6, Square::new(0, 1)), grids(&naive(6)));
    for (total, is_wrong) in [(4, false), (1, true)] {
        assert_eq!(has_fault(&format!("{start}{all}Total: {total}")), is_wrong, "{total}");
    }
}

#[test]
fn a_remark_on_the_first_queen_gives_none() {
    for remark in [
        "The first queen goes in row 1, and so on.",
        "Trying the first queen at (0, 0)",
        "First queen at (0, 1)\nFirst queen at (0, 3)",
        "First queen at (0, 0)\nSecond queen at (1, 2)",
    ] {
        assert!(has_fault(&format!("N = 4\n{remark}\nNo solution")), "{remark}");
    }
}

#[test]
fn a_result_with_her_alone_is_invalid() {
    for result in
        ["Solution:\n{board}", "{board}Total: 1", "{board}\n{board}", "Final board:\n{board}"]
    {
        let output = start(&format!("{}{result}", STARTS[0]), 5, Square::new(0, 1));
        let judgement = try_judge(&output, None).expect(&output);
        assert_eq!(judgement.faulty().next(), Some(0), "{output}");
    }
}

#[test]
fn what_a_refusal_advises_settles_the_answer() {
    for (advised, is_wrong) in [
        ("Enter n: Enter the first queen: First queen at (0, 2)", true),
        ("Enter n: Enter the first queen: \nFirst queen at (0, 3)", false),
        ("请输入第一个皇后的位置：第一个皇后在 (0, 3)", false),
        ("Enter the column of the first queen (from 0): 3", false),
        ("Enter the column of the first queen (from 1): 3", true),
        ("请输入第一个皇后的列（从0开始）：3", false),
    ] {
        let judgement = try_judge(&format!("{advised}\nNo solution"), Some(4)).expect(advised);
        assert_eq!(judgement.has_fault(false), is_wrong, "{advised}");
    }
}

#[test]
fn an_answer_that_depends_on_what_is_not_shown_is_refused() {
    let piped = try_judge("Enter n: Enter the column of the first queen: \nNo solution", Some(4));
    assert!(matches!(piped, Err(Unreadable::HiddenQueen(2))), "{piped:?}");
    let typed =
        |column| format!("n = 4\nEnter the column of the first queen: {column}\nNo solution");
    for (column, from) in [(1, 1), (3, 0)] {
        let found = try_judge(&typed(column), None);
        let is_named =
            matches!(found, Err(Unreadable::UnknownBase { line: 3, base }) if base == from);
        assert!(is_named, "{found:?}");
    }
    assert_eq!([0, 2, 4].map(|column| has_fault(&typed(column))), [false, true, false]);
}

/// The squares of size 8, from 1, each with the lists of the solutions that have a queen there.
fn judge_cases() -> Vec<(String, Vec<String>)> {
    let all = naive(8);
    let case = |queen: Square| {
        let hers = all.iter().filter(|it| it.queens().any(|own| own == queen));
        (
            format!("{} {}\n", queen.row + 1, queen.column + 1),
            hers.map(|it| format!("{it}\n")).collect(),
        )
    };
    (0..64).map(|at| case(Square::new(at / 8, at % 8))).collect()
}

#[test]
fn a_square_with_no_prompt_gives_her_where_the_solutions_have_it() {
    for (square, hers) in judge_cases() {
        for top in ["", "1\n\n"] {
            let output = format!("{top}{square}{}", hers.concat());
            assert!(!has_fault(&format!("{output}{}", hers.len())), "{output}");
            assert!(has_fault(&format!("{output}{}", hers.len() + 1)), "{output}");
            assert!(has_fault(&format!("{output}{}", hers[0])), "{output}");
            assert!(has_fault(&format!("{output}1 2 3 4 5 6 7 8")), "{output}");
        }
    }
}

#[test]
fn a_first_board_that_is_cut_to_two_numbers_gives_no_queen() {
    for n in 4..=8 {
        let all: Vec<_> = naive(n).iter().map(|it| format!("{it}\n")).collect();
        for shown in [2, 3, 5, 6, all.len()].map(|it| it.min(all.len())) {
            let output = format!("{}\n{}", &all[0][..3], all[1..shown].concat());
            assert!(has_fault(&output), "{output}");
        }
    }
}

#[test]
fn two_given_queens_may_share_a_solution() {
    let cases = judge_cases();
    let (corner, above) = &cases[0];
    for (square, hers) in &cases[1..] {
        for (top, prompt) in [("2\n", ""), ("", "Enter the first queen: ")] {
            let output =
                format!("{top}{prompt}{corner}{}{prompt}{square}{}", above.concat(), hers.concat());
            assert!(!has_fault(&output), "{output}");
            assert!(has_fault(&format!("{output}{}", hers[0])), "{output}");
        }
    }
}

#[test]
fn the_last_number_below_one_coordinate_is_the_total() {
    for (total, is_wrong) in [(4, false), (5, true)] {
        let output = format!("n = 8\nEnter the position of the first queen (from 1): 1\n{total}");
        assert_eq!(has_fault(&output), is_wrong, "{output}");
    }
}
