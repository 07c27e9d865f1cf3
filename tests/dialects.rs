//! Generated outputs: right ones are always accepted, and a planted fault is always reported.

mod common;

use common::{empty, published_total, seeded, try_judge};
use proptest::{
    prelude::*,
    sample::{Index, select},
};

#[derive(Clone, Debug)]
enum Notation {
    /// What opens a list, stands between its numbers, and closes it.
    Columns([&'static str; 3]),
    /// With `R` and `C` for a square's row and column, and what stands between squares.
    Squares(&'static str, &'static str),
    Algebraic,
    Fen,
    /// A queen, a light and a dark square; then what opens a row, parts its cells, and closes it.
    /// `#` in the opening is the number of the row.
    Grid([&'static str; 3], [&'static str; 3]),
}

#[derive(Clone, Debug)]
struct Dialect {
    notation: Notation,
    base: usize,
    /// `K` is the board's number, `N` the size and `T` the total.
    caption: &'static str,
    heading: &'static str,
    total: &'static str,
    after_board: &'static str,
    prefix: &'static str,
    line_end: &'static str,
}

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
    WrongTotal,
}

const FAULTS: [Fault; 8] = [
    Fault::MovedQueen,
    Fault::SwappedRows,
    Fault::Repeat,
    Fault::LastRowMissing,
    Fault::RowMissing,
    Fault::RowTwice,
    Fault::OffBoard,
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

fn notation() -> impl Strategy<Value = Notation> {
    let lists = [
        ["", " ", ""],
        ["[", ", ", "]"],
        ["(", ",", ")"],
        ["", "\t", "\t"],
        ["", " -> ", ""],
        ["", ";", ""],
        ["{ ", " | ", " }"],
        ["", "，", ""],
        ["", "", ""],
        ["", ":", ""],
    ];
    let squares = [
        ("(R,C)", " "),
        ("(C,R)", " "),
        ("q(R, C)", ", "),
        ("x[R]=C", " "),
        ("Queen in row R, column C", "\n"),
        ("第R行第C列", "\n"),
        ("R,C", "\n"),
        ("R:C", " "),
        ("R C", "  "),
        ("R C", " "),
        ("col C", ", "),
        ("(C)", "; "),
        ("{\"r\": R, \"c\": C}", ", "),
    ];
    let signs = [
        ["Q", ".", "."],
        ["*", "-", "-"],
        ["1", "0", "0"],
        ["♛", "·", "·"],
        ["X", "O", "O"],
        ["Q", "□", "■"],
        ["#", "_", "_"],
        ["●", "○", "○"],
        ["Q", "x", "x"],
        ["Q ", ".", "."],
        ["Q", "_ ", "_ "],
        ["Q", "=", "="],
        ["*", "/", "/"],
        ["#", ":", ":"],
        ["\u{1b}[31mQ\u{1b}[0m", "+", "+"],
    ];
    let frames = [
        ["", "", ""],
        ["", " ", " "],
        ["[", ", ", "]"],
        ["|", "|", "|"],
        ["| ", " | ", " |"],
        ["\t", "\t", ""],
        ["['", "', '", "']"],
        ["  ", "  ", ""],
    ];
    let words =
        [["Dama", ".", "."], ["XX", "--", "--"], ["Q", ".", "."], ["Q", "0", "0"], ["X", "O", "O"]];
    let labelled = [["", " ", ""], ["# ", " ", ""], ["#\t", "\t", ""], ["Row #: ", " | ", ""]];
    let blank = [["|", "|", "|"], ["[", "][", "]"], ["| ", " | ", " |"]];
    prop_oneof![
        3 => select(lists.to_vec()).prop_map(Notation::Columns),
        2 => select(squares.to_vec()).prop_map(|(square, between)| Notation::Squares(square, between)),
        1 => select(vec![Notation::Algebraic, Notation::Fen]),
        5 => (select(signs.to_vec()), select(frames.to_vec())).prop_map(|(signs, frame)| Notation::Grid(signs, frame)),
        2 => (select(words.to_vec()), select(labelled.to_vec())).prop_map(|(signs, frame)| Notation::Grid(signs, frame)),
        1 => select(blank.to_vec()).prop_map(|frame| Notation::Grid(["Q", " ", " "], frame)),
    ]
}

fn dialect() -> impl Strategy<Value = Dialect> {
    let captions = vec![
        "",
        "Solution K:\n",
        "No. K\n",
        "Solución K\n",
        "第K种解法：\n",
        "--- #K ---\n",
        "~~~K~~~\n",
        ":: Solution K ::\n",
        "////No.K////\n",
        "^^^^^^Way K^^^^^^\n",
        "Solution K: ",
        "Count = K\n",
    ];
    let headings = vec![
        "",
        "N = N\n",
        "N-queens\n==========\n",
        "Enter the number of queens: N\n",
        "请输入皇后个数：N\n",
        "Board size: N x N\n",
    ];
    let totals = vec![
        "Total: T\n",
        "T solutions found in 12 ms\n",
        "共有T种解法\n用时3毫秒\n",
        "Number of solutions: T\nNodes visited: 2057\n",
        "T\n",
    ];
    let parts = (
        select(captions),
        select(headings),
        select(totals),
        select(vec!["\n", "\n\n", "\n====================\n"]),
    );
    let lines = (
        select(vec!["", "", "  ", "\u{200b}\u{a0}", "2026-03-01 10:15:00,107 INFO main: "]),
        select(vec!["\n", "\r\n", "\u{2028}"]),
    );
    (notation(), 0..=1_usize, parts, lines).prop_map(
        |(notation, base, (caption, heading, total, after_board), (prefix, line_end))| Dialect {
            notation,
            base,
            caption,
            heading,
            total,
            after_board,
            prefix,
            line_end,
        },
    )
}

impl Dialect {
    fn board(&self, columns: &[usize], n: usize) -> String {
        let each = |word: &dyn Fn(usize, usize) -> String, between: &str| {
            columns
                .iter()
                .enumerate()
                .map(|(row, &column)| word(row, column))
                .collect::<Vec<_>>()
                .join(between)
        };
        let number = |index: usize| (index + self.base).to_string();
        let run = |len: usize| if len == 0 { String::new() } else { len.to_string() };
        match self.notation {
            Notation::Columns([open, between, close]) => {
                format!("{open}{}{close}", each(&|_, column| number(column), between))
            }
            Notation::Squares(square, between) => each(
                &|row, column| square.replace('R', &number(row)).replace('C', &number(column)),
                between,
            ),
            Notation::Algebraic => {
                each(&|row, column| format!("{}{}", char::from(b'a' + column as u8), n - row), " ")
            }
            Notation::Fen => each(
                &|_, column| format!("{}Q{}", run(column), run((n - 1).saturating_sub(column))),
                "/",
            ),
            Notation::Grid([queen, light, dark], [open, between, close]) => each(
                &|row, column| {
                    let cell = |at: usize| {
                        if at == column { queen } else { [light, dark][(row + at) % 2] }
                    };
                    let open = open.replace('#', &number(row));
                    format!("{open}{}{close}", (0..n).map(cell).collect::<Vec<_>>().join(between))
                },
                "\n",
            ),
        }
    }

    fn output(&self, sections: &[(usize, Vec<Vec<usize>>, u64)]) -> String {
        let mut text = String::new();
        for (n, boards, total) in sections {
            text += &self.heading.replace("N = N", "n = N").replace('N', &n.to_string());
            for (columns, number) in boards.iter().zip(1..) {
                text += &(self.caption.replace('K', &format!("{number}"))
                    + &self.board(columns, *n)
                    + self.after_board);
            }
            text += &self.total.replace("Total", "total").replace('T', &total.to_string());
        }
        text.lines().map(|line| format!("{}{line}{}", self.prefix, self.line_end)).collect()
    }
}

/// Up to eight solutions of each size, and the true totals.
fn sections(sizes: &[usize]) -> Vec<(usize, Vec<Vec<usize>>, u64)> {
    let first =
        |n| queens::solutions(&empty(n)).take(8).map(|board| board.columns().collect()).collect();
    sizes.iter().map(|&n| (n, first(n), published_total(n))).collect()
}

fn sizes() -> impl Strategy<Value = Vec<usize>> {
    prop::sample::subsequence(vec![4, 5, 6, 7, 8, 9], 1..=3)
}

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
            Fault::WrongTotal => *total += 40,
        }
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
        prop_assume!(!matches!(dialect.notation, Notation::Columns(["", "", ""])));
        // Columns with labels are known only by the solutions among them.
        prop_assume!(!matches!(dialect.notation, Notation::Squares(square, _) if !square.contains('R')));
        prop_assume!(!queens::Placement::new(&columns).is_ok_and(|board| board.is_solution()));
        let n = columns.len();
        let text = Dialect { total: "", ..dialect }.output(&[(n, vec![columns], 0)]);
        let judgement = try_judge(&text, None);
        let judgement = judgement.map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
        let found: Vec<_> = judgement.sections.iter().map(|s| (s.size.get(), s.correct, s.invalid)).collect();
        prop_assert_eq!(found, [(n, 0, 1)], "\n{}", text);
    }
}
