//! The commands, run as a user runs them. docs/command-line.md is their contract.

mod common;

use assert_cmd::{Command, cargo::cargo_bin_cmd};
use common::{data, naive, number, placement, table};
use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::Stdio,
};

fn queens(arguments: &str) -> Command {
    let mut command = cargo_bin_cmd!("queens");
    command.args(arguments.split_whitespace()).current_dir(data("samples"));
    command.env("QUEENS_CACHE_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
    command.env_remove("QUEENS_LANG").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// The exit status, standard output and standard error.
fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().expect("the binary");
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    (output.status.code().expect("a status"), text(&output.stdout), text(&output.stderr))
}

fn printed(arguments: &str) -> String {
    let (status, out, messages) = outcome(&mut queens(arguments));
    assert_eq!((status, messages.as_str()), (0, ""), "{arguments}");
    out
}

fn on_puzzle(command: &str, puzzle: &str, more: &[&str]) -> (i32, String, String) {
    let file = tempfile::NamedTempFile::new().expect("a file");
    fs::write(&file, puzzle).expect("a write");
    // Only a failing test waits this long.
    outcome(queens(command).arg(file.path()).args(more).timeout(std::time::Duration::from_secs(60)))
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).expect("a folder");
    entries.map(|entry| entry.expect("an entry").file_name().to_string_lossy().into()).collect()
}

#[test]
fn every_text_format_is_as_documented() {
    for (format, list) in [
        ("columns", "2 4 1 3\n3 1 4 2\n"),
        (
            "stars",
            "- * - -\n- - - *\n* - - -\n- - * -\n\n- - * -\n* - - -\n- - - *\n- * - -\n\n2\n",
        ),
        ("grid", ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n"),
        ("csv", "row1,row2,row3,row4\n2,4,1,3\n3,1,4,2\n"),
        ("json", "[[2,4,1,3],[3,1,4,2]]\n"),
        (
            "leetcode",
            "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]\n",
        ),
        ("algebraic", "b4 d3 a2 c1\nc4 a3 d2 b1\n"),
        ("fen", "1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q2\n"),
    ] {
        assert_eq!(printed(&format!("list 4 --format {format}")), list);
    }
    assert_eq!(printed("show 8 1 --format fen"), "Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4 w - - 0 1\n");
    assert_eq!(
        printed("list 4 --limit 1 --format stars"),
        "- * - -\n- - - *\n* - - -\n- - * -\n\n"
    );
    assert_eq!(printed("list 3 --format stars"), "0\n");
    assert_eq!(printed("list 3 --format json"), "[]\n");
}

#[test]
fn list_show_and_count_agree() {
    let lines: Vec<_> = naive(8).iter().map(|solution| format!("{solution}\n")).collect();
    assert_eq!(printed("list 8"), lines.concat());
    assert_eq!(printed("list 8 --from 17 --limit 3"), lines[16..19].concat());
    assert_eq!(printed("list 8 --from 93"), "");
    assert_eq!(printed("show 8 92"), lines[91]);
    assert_eq!(printed("count 8 --threads 1"), "92\n");
    assert_eq!(printed("count 2"), "0\n");
    assert_eq!(printed("count 8 --fundamental"), "12\n");
    assert_eq!(printed("list 8 --fundamental").lines().count(), 12);
    let parts = (1..=3).map(|part| number(&printed(&format!("count 13 --part {part}/3"))));
    assert_eq!(parts.sum::<u64>(), 73_712);
}

#[test]
fn large_boards_are_reached_by_index_or_by_walking() {
    assert_eq!(printed("show 16 10000000"), "11 2 6 12 16 4 1 3 13 9 7 14 10 15 5 8\n");
    let first = placement(&printed("show 25 1"));
    assert!(first.is_solution() && first.size().get() == 25);
}

#[test]
fn a_seed_gives_the_same_solution_in_every_release() {
    assert_eq!(printed("any 12 --seed 7"), "8 5 9 4 1 10 6 3 11 7 12 2\n");
    assert_eq!(
        printed("any 30"),
        "7 17 19 16 8 10 5 26 29 18 22 13 30 4 12 21 27 11 2 20 3 14 9 23 6 28 15 24 1 25\n"
    );
    assert!(placement(&printed("any 50000")).is_solution());
}

#[test]
fn puzzles_come_from_flags_and_from_files() {
    assert_eq!(printed("count 8 --queen 5,2 --queen 4,4"), "2\n");
    assert_eq!(printed("count 8 --block 3,3 --block 6,6 --block 6,7 --block 7,4"), "65\n");
    for row in table("samples/puzzles/expected.tsv") {
        assert_eq!(printed(&format!("count puzzles/{}", row[0])).trim(), row[row.len() - 1]);
    }
    assert!(printed("list puzzles/nhuanghou.in --format stars").ends_with("\n\n92\n"));

    let (status, out, message) = outcome(&mut queens("count 8 --queen 1,1 --queen 3,3"));
    assert_eq!((status, out.as_str()), (0, "0\n"));
    assert!(
        message.contains("row 1, column 1") && message.contains("row 3, column 3"),
        "{message}"
    );
}

#[test]
fn trace_prints_a_line_per_step_or_the_totals() {
    let summary = printed("trace 8 --summary");
    for line in ["squares tested: 15720", "queens placed: 2056", "solutions: 92"] {
        assert!(summary.lines().any(|printed| printed == line), "{summary}");
    }
    let first = printed("trace 8 --algorithm iterative --first --summary");
    assert!(first.contains("squares tested: 876\nqueens placed: 113\n"), "{first}");
    let steps = printed("trace 4").lines().count();
    assert!(printed("trace 4 --summary").starts_with(&format!("steps: {steps}\n")));
}

#[test]
fn check_gives_its_verdict_as_status_words_and_json() {
    for row in table("samples/expected.tsv") {
        let (status, out, _) = outcome(&mut queens(&format!("check {} {} --json", row[0], row[1])));
        let json: serde_json::Value = serde_json::from_str(&out).expect("JSON");
        let length = |key| json[key].as_array().expect("a list").len().to_string();
        let value = |key: &str| json[key].to_string().replace("null", "");
        let found = [
            status.to_string(),
            value("size"),
            value("boards"),
            length("invalid"),
            length("duplicates"),
            value("missing"),
            value("stated_total"),
        ];
        assert_eq!(found[..], row[2..], "{}", row[0]);
    }
    let (status, report, _) = outcome(queens("check -").write_stdin("1 5 8 6 3 7 2 4\n"));
    assert!(status == 0 && report.contains("solution 1 of 92"), "{report}");
    let (status, report, _) = outcome(queens("check -").write_stdin("2 4 1 3\n3 1 4 2\nk=3\n"));
    assert!(status == 0 && report.contains("3 in line 3 was not checked"), "{report}");
    let (status, report, _) = outcome(queens("check -").write_stdin("2 4 1 3\n3 1 \u{1b}[2J 2\n"));
    assert!(status == 1 && report.contains("line 2") && !report.contains('\u{1b}'), "{report}");
}

#[test]
fn check_judges_each_kind_of_output() {
    for row in table("samples/kinds/expected.tsv") {
        let arguments = format!("check kinds/{} {}", row[0], row[1]);
        let (status, report, message) = outcome(&mut queens(&arguments));
        assert!(format!("{report}{message}").contains(&row[6]), "{arguments}: {report}{message}");
        let json = outcome(&mut queens(&format!("{arguments} --json"))).1;
        let json: serde_json::Value = serde_json::from_str(&json).unwrap_or_default();
        let length = |key| json[key].as_array().map(|list| list.len().to_string());
        let counts = [
            json["boards"].as_u64().map(|n| n.to_string()),
            length("invalid"),
            length("duplicates"),
        ];
        assert_eq!(
            (status.to_string(), &counts.map(Option::unwrap_or_default)[..]),
            (row[2].clone(), &row[3..6]),
            "{arguments}"
        );
    }
    let report = outcome(&mut queens("check kinds/table-one-wrong.txt")).1;
    assert!(report.starts_with("Found a wrong total.\nSize  Stated  True\n"), "{report}");
    assert!(report.contains("   9     350   352  wrong\n"), "{report}");
}

#[test]
fn a_number_behind_the_last_prompt_needs_a_size() {
    let check = |flags: &str| {
        outcome(queens(&format!("check - {flags}")).write_stdin("Enter the board size: 4\n"))
    };
    for (flags, suggests_size) in [("", true), ("--size 4", false)] {
        let (status, _, error) = check(flags);
        assert!(status == 2 && error.contains("may be the size or the total"), "{error}");
        assert_eq!(error.contains("--size"), suggests_size, "{error}");
    }
    assert_eq!([check("--size 6").0, check("--size 5").0], [0, 1]);
}

#[test]
fn a_total_that_may_be_wrong_does_not_pass_because_of_its_encoding() {
    let check = |text: &str, flags: &str| {
        let bytes = encoding_rs::GBK.encode(text).0.into_owned();
        outcome(queens(&format!("check - {flags}")).write_stdin(bytes))
    };
    let boards = "1 3 5 2 4\n1 4 2 5 3\n2 4 1 3 5\n";
    let wrong = format!("{boards}共有3种方案");
    let (status, _, error) = check(&wrong, "");
    assert!(status == 2 && error.contains("line 4") && error.contains("--encoding gbk"), "{error}");
    for (flags, status) in [("--encoding gbk", 1), ("--all", 1), ("--last", 0)] {
        assert_eq!(check(&wrong, flags).0, status, "{flags}");
    }
    for wrong in [format!("{boards}5皇后共有12种方案"), "2 4 1 3\n3 1 4 2\n共有0种方案".into()]
    {
        assert_eq!([check(&wrong, "").0, check(&wrong, "--encoding gbk").0], [2, 1], "{wrong}");
    }
    for right in [
        format!("{boards}5皇后求解完毕"),
        format!("{boards}运行时间: 3 ms"),
        format!("{boards}6皇后\n第1种\n2 4 6 1 3 5"),
        "2 4 1 3\n迭代次数：35".into(),
        format!("{boards}共有10种方案\n用时3毫秒"),
        format!("{boards}10\n用时3毫秒"),
        format!("前3个解\n{boards}"),
        "1 3 5 2 4\n以上是第1种\n1 4 2 5 3\n以上是第2种\n".into(),
    ] {
        assert_eq!(check(&right, "").0, 0, "{right}");
    }
}

#[test]
fn puzzle_files_from_elsewhere_are_read_or_refused_with_their_line() {
    for name in ["pgn-tag", "editor-link"] {
        assert_eq!(printed(&format!("count kinds/puzzles/{name}.txt")), "18\n");
    }
    let (status, _, message) = outcome(&mut queens("count kinds/puzzles/count-then-squares.txt"));
    assert!(status == 2 && message.contains("line 2"), "{message}");
    let (status, out, message) = outcome(&mut queens("count 2 --block 2,1 --block 2,2"));
    assert!((status, &*out) == (0, "0\n") && message.contains("* means blocked"), "{message}");
}

#[test]
fn no_such_solution_is_status_one() {
    for arguments in ["show 8 93", "show 3 1", "any 2", "view 8 --solution 93"] {
        let (status, out, message) = outcome(&mut queens(arguments));
        assert_eq!((status, out.as_str()), (1, ""), "{arguments}");
        assert!(message.contains("no solution"), "{message}");
    }
}

#[test]
fn bad_arguments_and_files_are_status_two_with_the_cause() {
    let mut cases = vec![
        ("count 0", "smallest board size is 1"),
        ("count -4", "smallest board size is 1"),
        ("count eight", "neither a board size"),
        ("count 33", "up to size 32"),
        ("count 99999999999999999999999", "up to size 32"),
        ("any 10000001", "10,000,000"),
        ("trace 33", "32"),
        ("view 1001", "1,000"),
        ("show 8 0", "numbered 1, 2, 3"),
        ("count 8 --queen 9,1", "off the"),
        ("count 8 --queen 0,1", "counted from 1"),
        ("count 8 --queen 1,1 --block 1,1", "both a queen and blocked"),
        ("count 8 --queen 1,1 --fundamental", "needs an empty board"),
        ("count 8 --part 1/2 --fundamental", "cannot be used with"),
        ("count 8 --part 3/2", "--part"),
        ("any 27 --format algebraic", "to size 26"),
        ("list 11 --format svg", "at most 1,000 boards"),
        ("show 8 1 --format png --width 16385", "16384"),
        ("list 8 --format png --width 16384", "16,384 pixels a side"),
        ("list 8 -o nowhere/list.txt", "cannot write nowhere/list.txt"),
        ("list 8 -o puzzles", "cannot write puzzles"),
        ("list 8 -o list.XLSX", ".txt, .csv, .json, .fen, .svg, .png"),
        ("show 8 1 -o board.jpg", "does not make that type"),
        ("check nothing.txt", "cannot check nothing.txt"),
        ("check puzzles", "a folder"),
        ("check -", "empty"),
        ("count digit-strings.txt", "line 1, column 1"),
    ];
    if cfg!(target_os = "linux") {
        cases.extend([
            ("", "window"),
            ("list 8 -o /dev/full", "no space left"),
            ("check /dev/zero", "256 MiB"),
            ("check /proc/self/cmdline", "binary"),
        ]);
    }
    for (arguments, cause) in cases {
        let (status, out, message) = outcome(&mut queens(arguments));
        assert_eq!((status, out.as_str()), (2, ""), "{arguments}");
        assert!(message.contains(cause) && !message.contains("panick"), "{arguments}: {message}");
    }
}

#[test]
fn a_file_takes_its_format_from_its_name_and_survives_a_failure() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let run = |arguments| outcome(queens(arguments).current_dir(&folder)).0;
    assert_eq!(run("list 4 -o four.JSON"), 0);
    assert_eq!(run("list 11 --format svg -o four.JSON"), 2);
    assert_eq!(fs::read_to_string(folder.path().join("four.JSON"))?, "[[2,4,1,3],[3,1,4,2]]\n");
    assert_eq!(run("show 4 1 --format columns -o four.JSON"), 0);
    assert_eq!(fs::read_to_string(folder.path().join("four.JSON"))?, "2 4 1 3\n");
    assert_eq!(names_in(folder.path()), ["four.JSON"]);
    for arguments in ["show 4 1 -o a.out", "show 4 1 -o a.mine", "show 4 1 -o a.pdf --format csv"] {
        assert_eq!(run(arguments), 0, "{arguments}");
    }
    assert_eq!(printed(if cfg!(windows) { "list 8 -o NUL" } else { "list 8 -o /dev/null" }), "");
    Ok(())
}

#[test]
fn an_endless_list_streams_and_ends_quietly_with_its_pipe() -> std::io::Result<()> {
    let mut list = std::process::Command::new(env!("CARGO_BIN_EXE_queens"));
    let mut list =
        list.args(["list", "20"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let mut first = String::new();
    BufReader::new(list.stdout.take().expect("a pipe")).read_line(&mut first)?;
    assert!(first.starts_with("1 3 5 2 4 13 "));
    let end = list.wait_with_output()?;
    assert_eq!((end.status.code(), end.stderr), (Some(0), Vec::new()));
    Ok(())
}

#[cfg(unix)]
#[test]
fn an_interrupted_export_leaves_the_old_file_and_no_other() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("list.txt");
    fs::write(&path, "old")?;
    let mut list = std::process::Command::new(env!("CARGO_BIN_EXE_queens"));
    let mut list = list.args(["list", "20", "-o"]).arg(&path).spawn()?;
    while names_in(folder.path()).len() < 2 && list.try_wait()?.is_none() {
        std::thread::yield_now();
    }
    Command::new("sh").args(["-c", &format!("kill {}", list.id())]).assert().success();
    assert_eq!(list.wait()?.code(), Some(130));
    assert_eq!(fs::read_to_string(&path)?, "old");
    assert_eq!(names_in(folder.path()), ["list.txt"]);
    assert_eq!(printed("show 4 1 -o /dev/stdout"), "2 4 1 3\n");
    Ok(())
}

#[cfg(unix)]
#[test]
fn an_export_under_nohup_survives_the_hangup() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let mut list = std::process::Command::new("nohup");
    list.args([env!("CARGO_BIN_EXE_queens"), "list", "14", "-o", "list.txt"]).current_dir(&folder);
    let mut list = list.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    while names_in(folder.path()).is_empty() && list.try_wait()?.is_none() {
        std::thread::yield_now();
    }
    Command::new("sh").args(["-c", &format!("kill -HUP {}", list.id())]).assert().success();
    assert_eq!(list.wait()?.code(), Some(0));
    assert_eq!(fs::read_to_string(folder.path().join("list.txt"))?.lines().count(), 365_596);
    Ok(())
}

#[test]
fn completions_know_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = printed(&format!("completions {shell}"));
        assert!(script.contains("trace") && script.contains("fundamental"), "{shell}");
    }
}

#[test]
fn trace_runs_any_algorithm_from_any_position() {
    assert!(printed("trace 8 --algorithm mrv --summary").contains("1360"));
    assert!(
        printed("trace puzzles/blocked.txt --algorithm bitmask --summary")
            .contains("solutions: 65\n")
    );
    assert!(printed("trace 8 --queen 1,4 --summary").contains("solutions: 18\n"));
    assert!(printed("trace 4 --mistake shared-column --summary").contains("solutions: 0\n"));
    let mut climb = queens("trace 4 --algorithm hill-climbing --summary --start");
    let (status, out, _) = outcome(climb.arg("2 4 1 1"));
    assert_eq!(
        (status, out.as_str()),
        (0, "moves: 1\nattacking pairs: 0\nsolutions: 1\nboard: 2 4 1 3\n")
    );
}

#[test]
fn pictures_for_a_report_take_their_type_from_their_name() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    for (arguments, name, start) in [
        ("trace 4", "tree.svg", &b"<svg"[..]),
        ("trace 4", "tree.png", b"\x89PNG"),
        ("trace 4", "tree.dot", b"digraph"),
        ("trace 4 --first", "run.gif", b"GIF89a"),
        ("trace 8 --algorithm annealing", "plot.svg", b"<svg"),
        ("compare 4..6", "chart.svg", b"<svg"),
        ("puzzle 8 --count 4", "sheet.png", b"\x89PNG"),
    ] {
        let path = folder.path().join(name);
        queens(arguments).arg("-o").arg(&path).assert().success();
        assert!(fs::read(path)?.starts_with(start), "{name}");
    }
    let path = folder.path().join("huge.svg");
    let (status, _, message) = outcome(queens("trace 30 -o").arg(&path));
    assert!(status == 2 && message.contains("would fit") && !path.exists(), "{message}");
    Ok(())
}

#[test]
fn compare_has_a_row_for_each_size_and_algorithm() {
    let out = printed("compare 7..8 --algorithms recursive,mrv --format csv");
    let rows: Vec<_> = out.lines().filter_map(|line| Some(line.rsplit_once(',')?.0)).collect();
    assert_eq!(rows.len(), 5);
    assert_eq!(rows[0], "size,algorithm,runs,solved,solutions,tested,placed,backtracks,moves");
    assert_eq!(rows[3], "8,recursive,1,1,92,15720,2056,1964,0");
}

#[test]
fn a_challenge_is_a_puzzle_file_with_one_solution() {
    assert_eq!(on_puzzle("count", &printed("puzzle 9 --difficulty hard --seed 3"), &[]).1, "1\n");
    let (status, _, message) = outcome(&mut queens("puzzle 5"));
    assert!(status == 2 && message.contains("6 to 16"), "{message}");
}

#[test]
fn only_the_flag_or_the_variable_switches_to_chinese() {
    let check = "check fifty-two-of-92.txt";
    let english = outcome(&mut queens(check));
    assert_eq!(outcome(queens(check).env("LC_ALL", "zh_CN.UTF-8")), english);
    let chinese = outcome(queens(check).args(["--lang", "zh"]));
    assert!(chinese.0 == english.0 && chinese.1.contains('解'), "{chinese:?}");
    assert_eq!(outcome(queens(check).env("QUEENS_LANG", "zh")), chinese);
    assert!(printed("--lang zh trace 4").contains("皇后"));
    for arguments in [&format!("{check} --json"), "list 4 --format csv", "trace 4 --summary"] {
        assert_eq!(
            outcome(queens(arguments).env("QUEENS_LANG", "zh")),
            outcome(&mut queens(arguments))
        );
    }
}

#[test]
fn rows_confined_to_too_few_columns_are_settled_without_a_search() {
    let confined = |row: usize, column: usize| row >= 15 && column >= 16;
    for is_transposed in [false, true] {
        let sign = |a, b| {
            if confined(a, b) && !is_transposed || confined(b, a) && is_transposed {
                '*'
            } else {
                '.'
            }
        };
        let line = |row| (0..32).map(|column| sign(row, column)).collect::<String>() + "\n";
        let grid: String = (0..32).map(line).collect();
        assert_eq!(on_puzzle("count", &grid, &[]).1, "0\n");
        assert_eq!(on_puzzle("show", &grid, &["1"]).0, 1);
        assert_eq!(on_puzzle("list", &grid, &[]).1, "");
    }
}
