//! Generated outputs: right ones are always accepted, and a planted fault is always reported.

mod common;

use common::{dialect::*, rows, seeded, size, try_judge};
use proptest::{
    prelude::*,
    sample::{Index, select},
};

#[derive(Clone, Copy, Debug)]
enum Fault {
    MovedQueen,
    SwappedRows,
    Repeat,
    LastRowMissing,
    RowMissing,
    RowTwice,
    /// In a grid, this leaves an empty row.
    OffBoard,
    FarOffBoard,
    TwoRowsMissing,
    WrongTotal,
}

const FAULTS: [Fault; 10] = [
    Fault::MovedQueen,
    Fault::SwappedRows,
    Fault::Repeat,
    Fault::LastRowMissing,
    Fault::RowMissing,
    Fault::RowTwice,
    Fault::OffBoard,
    Fault::FarOffBoard,
    Fault::TwoRowsMissing,
    Fault::WrongTotal,
];

/// A line above a program's output, and what follows its last sign.
const CONSOLES: [[&str; 2]; 9] = [
    [r"C:\Users\li>a.exe", "请按任意键继续. . . "],
    [
        r"PS D:\lab2> & 'c:\tools-1.20.5\run.exe' '--in=4k2x1ab3.c2d' '--out=a1b2c3d4'",
        r"PS D:\lab2> ",
    ],
    [r#""C:\jdk1.8.0_241\bin\java.exe" -agent=52413:D Main"#, "Press any key to continue"],
    ["/Library/jdk-21/bin/java -agent=52413:/x Main", "\nProcess finished with exit code 0"],
    ["Connected to '127.0.0.1:52413'", "\nDisconnected from '127.0.0.1:52413'"],
    ["(base) li@Mac-2 lab5 % python3 main.py", "%   \n(base) li@Mac-2 lab5 % "],
    ["li@lab:~/ds$ time ./a.out", "li@lab:~/ds$ "],
    ["Last login: Mon Mar  2 10:15:00 on ttys001", "Program ended with exit code: 0"],
    ["run:", "BUILD SUCCESSFUL (total time: 3 seconds)"],
];

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn right_output_is_accepted(dialect in dialect(), sizes in sizes()) {
        let sections = sections(&sizes);
        let text = dialect.output(&sections);
        let judgement = try_judge(&text, None);
        let judgement = judgement.map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
        let found: Vec<_> = judgement.sections.iter().map(|s| (s.size.get(), s.correct, s.stated_total())).collect();
        let expected: Vec<_> = sections.iter().map(|(n, boards, total)| (*n, boards.len() as u64, Some(*total))).collect();
        prop_assert_eq!((found, judgement.has_fault(false)), (expected, false), "\n{}", text);
    }

    #[test]
    fn a_planted_fault_is_reported(
        dialect in dialect(),
        sizes in sizes(),
        fault in select(FAULTS.to_vec()),
        [section, board, row]: [Index; 3],
    ) {
        let mut sections = sections(&sizes);
        let (n, boards, total) = section.get_mut(&mut sections);
        let (at, row) = (board.index(boards.len()), row.index(*n - 1));
        match fault {
            Fault::MovedQueen => boards[at][row] = (boards[at][row] + 1) % *n,
            Fault::SwappedRows => boards[at].swap(row, row + 1),
            Fault::Repeat => boards.push(boards[at].clone()),
            Fault::LastRowMissing => _ = boards[at].pop(),
            Fault::RowMissing => _ = boards[at].remove(row),
            Fault::RowTwice => {
                let column = boards[at][row];
                boards[at].insert(row, column);
            }
            Fault::OffBoard => boards[at][row] = *n,
            Fault::FarOffBoard => boards[at][row] = *n + 5,
            Fault::TwoRowsMissing => boards[at].truncate(*n - 2),
            Fault::WrongTotal => *total += 40,
        }
        // With no caption, a list of two entries is skipped, as docs/misreadings.md says.
        prop_assume!(boards[at].len() > 2);
        let is_solution = queens::Placement::new(&boards[at]).is_ok_and(|board| board.is_solution());
        prop_assume!(!matches!(fault, Fault::SwappedRows) || !is_solution);
        let text = dialect.output(&sections);
        let judgement = try_judge(&text, None);
        prop_assert!(judgement.is_ok_and(|judgement| judgement.has_fault(false)), "\n{}", text);
    }

    #[test]
    fn a_console_changes_nothing(
        dialect in dialect(),
        sizes in sizes(),
        [before, after] in select(CONSOLES.to_vec()),
        error in 0..=1_u64,
    ) {
        let mut sections = sections(&sizes);
        sections.last_mut().expect("a size").2 += 40 * error;
        let text = Dialect { prefix: "", ..dialect }.output(&sections);
        let pasted = format!("{before}\n{}{after}\n", text.trim_end());
        // The console's first line moves every other one down.
        let claims = |text: &str, offset: u32| {
            let reading = try_judge(text, None).ok()?.reading;
            let totals = reading.sections.iter().flat_map(|it| it.totals.iter().map(|total| (total.line - offset, total.value)));
            let boards = reading.boards.iter().map(|it| (it.line - offset, it.placement()));
            Some((totals.collect::<Vec<_>>(), boards.collect::<Vec<_>>()))
        };
        prop_assert_eq!(claims(&pasted, 1), Some(claims(&text, 0).expect("claims")), "\n{}", pasted);
    }

    #[test]
    fn each_command_starts_a_run_of_its_own(dialects in [dialect(), dialect()], size in 4..9_usize, error in 0..=1_u64) {
        let (right, mut second) = (sections(&[size]), sections(&[size]));
        second[0].2 += error;
        let [a, b] = dialects.map(|dialect| Dialect { prefix: "", ..dialect });
        let text = format!("$ ./a.out\n{}D:\\c>a.exe\n{}", a.output(&right), b.output(&second));
        let judgement = try_judge(&text, None);
        let judgement = judgement.map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
        let found: Vec<_> = judgement.sections.iter().map(|s| (s.size.get(), s.correct, s.stated_total())).collect();
        let expected: Vec<_> = [right, second].concat().iter().map(|(n, boards, total)| (*n, boards.len() as u64, Some(*total))).collect();
        prop_assert_eq!((found, judgement.has_fault(false)), (expected, error > 0), "\n{}", text);
    }

    #[test]
    fn a_lone_wrong_board_is_one_invalid_board(
        dialect in dialect(),
        columns in (4..10_usize).prop_flat_map(|n| prop::collection::vec(0..n, n)),
    ) {
        // A lone string of digits may be a number.
        prop_assume!(!matches!(dialect.notation, Notation::Columns([_, "", _])));
        // Columns with labels are known only by the solutions among them.
        prop_assume!(!matches!(dialect.notation, Notation::Squares(square, _) if !square.contains('R')));
        prop_assume!(!queens::Placement::new(&columns).is_ok_and(|board| board.is_solution()));
        let n = columns.len();
        // With no wall beside them, blank squares show only by a queen among them.
        if let Notation::Grid([_, " ", _], [open, _, close]) = dialect.notation {
            prop_assume!((!open.is_empty() || columns.contains(&0)) && (!close.is_empty() || columns.contains(&(n - 1))));
        }
        let text = Dialect { total: "", ..dialect }.output(&[(n, vec![columns], 0)]);
        let judgement = try_judge(&text, None);
        let judgement = judgement.map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
        let found: Vec<_> = judgement.sections.iter().map(|s| (s.size.get(), s.correct, s.invalid)).collect();
        prop_assert_eq!(found, [(n, 0, 1)], "\n{}", text);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    /// Their numbers have two digits, and their grids are longer than any rule or banner is wide.
    #[test]
    fn large_boards_are_accepted(dialect in dialect(), n in select(vec![10, 12, 19, 26, 50]), seed in 0..100_u64) {
        prop_assume!(!matches!(dialect.notation, Notation::Columns([_, "", _])));
        prop_assume!(n <= 26 || !matches!(dialect.notation, Notation::Algebraic));
        let board = queens::any(size(n), seed).expect("a solution");
        // Without a first queen in a corner, the rest is a solution too, and she may be an unused element.
        prop_assume!(![Some(0), Some(n - 1)].contains(&board.columns().next()));
        let text = Dialect { total: "", ..dialect }.output(&[(n, vec![board.columns().collect()], 0)]);
        let judgement = try_judge(&text, None);
        let judgement = judgement.map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
        let found: Vec<_> = judgement.sections.iter().map(|s| (s.size.get(), s.correct, s.invalid)).collect();
        prop_assert_eq!(found, [(n, 1, 0)], "\n{}", text);
    }

    #[test]
    fn any_changed_cell_of_a_grid_with_a_line_for_each_is_reported(
        sizes in sizes(),
        signs in select(vec![["Q", "."], ["1", "0"], ["*", "-"], ["X", "O"], ["♛", "·"]]),
        row_end in select(vec!["\n", "\n\n"]),
        caption in select(vec!["", "\n", "Solution:\n", "--------\n"]),
        [section, cell]: [Index; 2],
    ) {
        let sections = sections(&sizes);
        let faulty = section.index(sections.len());
        let output = |has_fault: bool| {
            let mut text = String::new();
            for (index, (n, boards, total)) in sections.iter().enumerate() {
                let changed = (has_fault && index == faulty).then(|| cell.index(boards.len() * n * n));
                text += &format!("n = {n}\n");
                for (at, row) in boards.iter().flatten().enumerate() {
                    let sign = |column| signs[usize::from((column == *row) == (changed == Some(at * n + column)))];
                    text += if at % n == 0 { caption } else { "" };
                    text += &((0..*n).map(sign).collect::<Vec<_>>().join("\n") + row_end);
                }
                text += &format!("Total: {total}\n");
            }
            text
        };
        for (text, errors) in [(output(false), 0), (output(true), 1)] {
            let judgement = try_judge(&text, None);
            let judgement = judgement.map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
            let found: Vec<_> = judgement.sections.iter().map(|s| (s.size.get(), s.correct, s.invalid)).collect();
            let expected = sections.iter().enumerate().map(|(index, (n, boards, _))| {
                let invalid = if index == faulty { errors } else { 0 };
                (*n, boards.len() as u64 - invalid, invalid)
            });
            prop_assert_eq!((found, judgement.has_fault(false)), (expected.collect(), errors > 0), "\n{}", text);
        }
    }
}

#[test]
fn narrow_rules_above_a_large_grid_do_not_cut_it() {
    let grid = rows(&queens::any(size(50), 1).expect("a solution"), ["Q", "."], "");
    let judgement = try_judge(&format!("==========\n-----\n{grid:?}"), None).expect("a board");
    assert_eq!((judgement.verdicts.len(), judgement.has_fault(false)), (1, false));
}
