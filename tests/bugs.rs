//! Generated outputs of programs with a bug. It shows in every board, so no right one sets the form.

mod common;

use common::{dialect::*, published_total, seeded, try_judge};
use proptest::{prelude::*, sample::select};
use queens::{
    Placement, Square,
    check::{Fault, Pattern},
};

#[derive(Clone, Copy, Debug)]
enum Bug {
    OneDiagonalUntested,
    DiagonalsUntested,
    ColumnsUntested,
    FirstRowMissing,
    LastRowMissing,
    /// It prints the queens that it has placed when it first finds no square.
    NeverGoesBack,
    /// It solves the size below the one that it names.
    SizeShort,
    /// Its loop begins one element late, and ends in memory that holds this number.
    PastTheEnd(usize),
    /// It fills its array from 1 and prints it from 0.
    BeforeTheStart(usize),
    Printing(Slip),
}

const BUGS: [Bug; 16] = [
    Bug::OneDiagonalUntested,
    Bug::DiagonalsUntested,
    Bug::ColumnsUntested,
    Bug::FirstRowMissing,
    Bug::LastRowMissing,
    Bug::NeverGoesBack,
    Bug::SizeShort,
    Bug::PastTheEnd(32_766),
    Bug::PastTheEnd(6_422_352),
    Bug::PastTheEnd(1_553_901_298),
    Bug::BeforeTheStart(4_199_040),
    Bug::BeforeTheStart(540_090_422),
    Bug::Printing(Slip::FirstColumnMissing),
    Bug::Printing(Slip::LastColumnMissing),
    Bug::Printing(Slip::QueensLeft),
    Bug::Printing(Slip::IndexTwice),
];

impl Bug {
    /// Whether the program sees an attack between queens so many rows and columns apart.
    fn attacks(self, rows: isize, columns: isize) -> bool {
        match self {
            Self::OneDiagonalUntested => columns == 0 || columns == rows,
            Self::DiagonalsUntested => columns == 0,
            Self::ColumnsUntested => columns.abs() == rows,
            _ => columns == 0 || columns.abs() == rows,
        }
    }

    /// Adds the boards that begin with `above`, until there are `most`.
    fn search(self, n: usize, above: &[usize], most: usize, found: &mut Vec<Vec<usize>>) {
        if above.len() == n {
            let printed = match self {
                Self::FirstRowMissing => &above[1..],
                Self::LastRowMissing => &above[..n - 1],
                Self::PastTheEnd(garbage) => &[&above[1..], &[garbage]].concat(),
                Self::BeforeTheStart(garbage) => &[&[garbage], &above[..n - 1]].concat(),
                _ => above,
            };
            return found.push(printed.into());
        }
        for column in 0..n {
            let mut queens = above.iter().rev().zip(1..);
            let attacks = |(&it, rows)| self.attacks(rows, column as isize - it as isize);
            if found.len() < most && !queens.any(attacks) {
                self.search(n, &[above, &[column]].concat(), most, found);
            }
        }
        if matches!(self, Self::NeverGoesBack) && found.is_empty() {
            found.push(above.into());
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 100_000, ..seeded(2000) })]

    #[test]
    fn a_bug_in_every_board_never_passes(
        dialect in dialect(),
        bug in select(BUGS.to_vec()),
        n in 5..=8_usize,
        most in select(vec![1, 100]),
        has_total: bool,
        is_by_column: bool,
    ) {
        let slip = if let Bug::Printing(slip) = bug { Some(slip) } else { None };
        prop_assume!(slip.is_none() || matches!(dialect.notation, Notation::Grid(..)));
        // Columns with labels are known only by the solutions among them.
        prop_assume!(!matches!(dialect.notation, Notation::Squares(square, _) if !square.contains('R')));
        let shows_numbers = matches!(dialect.notation, Notation::Squares(..) | Notation::Columns([_, " " | ", " | "," | "\t" | ";", _]));
        prop_assume!(shows_numbers || !matches!(bug, Bug::PastTheEnd(_) | Bug::BeforeTheStart(_)));
        // What is printed may solve the size below, so the size must be named.
        let heading = if dialect.heading.is_empty() || n == 8 { "N = N\n" } else { dialect.heading };
        // A file whose boards are not read passes only beside a right total.
        let total = if has_total { dialect.total } else { "" };
        let dialect = Dialect { total, heading: "", slip, is_by_column, ..dialect };
        let (mut boards, solved) = (Vec::new(), n - usize::from(matches!(bug, Bug::SizeShort)));
        let most = if matches!(bug, Bug::NeverGoesBack) { 1 } else { most };
        bug.search(solved, &[], most, &mut boards);
        // A missing test may not show in the first board.
        let is_right = |it: &Vec<usize>| it.len() == n && Placement::new(it).is_ok_and(|it| it.is_solution());
        prop_assume!(slip.is_some() || !boards.iter().all(is_right));
        let heading = Dialect { heading, total: "", ..dialect.clone() }.output(&[(n, Vec::new(), 0)]);
        let text = heading + &dialect.output(&[(solved, boards, published_total(n))]);
        prop_assert!(!try_judge(&text, None).is_ok_and(|it| !it.has_fault(false)), "\n{}", text);
    }
}

/// Grids and squares in which a row may be empty or crowded, and still look like no rule or move.
fn by_column() -> impl Strategy<Value = Dialect> {
    let is_plain = |it: &Dialect| match it.notation {
        Notation::Grid([queen, light, dark], [open, ..]) => {
            light == dark && !"/:=_ ".contains(light) && queen != "Q " && !open.contains('#')
        }
        Notation::Squares(square, between) => square.starts_with("(R") && between != "\n",
        _ => false,
    };
    let (caption, after_board, total) = ("Solution K:\n", "\n\n", "");
    let turn = move |it| Dialect { is_by_column: true, caption, after_board, total, ..it };
    dialect().prop_filter("plain rows", is_plain).prop_map(turn)
}

proptest! {
    #![proptest_config(ProptestConfig { max_local_rejects: 1_000_000, ..seeded(500) })]

    /// A local search leaves its queens anywhere in their columns.
    #[test]
    fn queens_that_share_rows_are_all_read_and_their_pairs_counted(
        dialect in by_column(),
        rows in (5..=8_usize).prop_flat_map(|n| prop::collection::vec(0..n, n)),
    ) {
        let (n, text) = (rows.len(), dialect.output(&[(rows.len(), vec![rows.clone()], 0)]));
        let mut queens: Vec<_> = (0..n).map(|column| Square::new(rows[column], column)).collect();
        queens.sort();
        let attackers = |at: usize| queens[..at].iter().filter_map(|it| it.line_to(queens[at])).count();
        let judgement = try_judge(&text, None).expect(&text);
        let pairs = match judgement.fault(0) {
            Some(Fault::Attack { pairs, .. } | Fault::Damage { pairs: Some(pairs), .. }) => pairs,
            _ => 0,
        };
        prop_assert_eq!(&judgement.reading.boards[0].queens(n), &queens, "\n{}", text);
        prop_assert_eq!(pairs as usize, (0..n).map(attackers).sum::<usize>(), "\n{}", text);
    }

    #[test]
    fn an_untested_row_is_named(dialect in by_column(), n in 5..=8_usize) {
        let mut boards = Vec::new();
        Bug::ColumnsUntested.search(n, &[], 30, &mut boards);
        let text = dialect.output(&[(n, boards, 0)]);
        let judgement = try_judge(&text, None).expect(&text);
        prop_assert_eq!(judgement.sections[0].pattern, Some(Pattern::RepeatedRows), "\n{}", text);
    }
}

#[test]
fn the_report_gives_the_attacking_pairs_of_a_whole_board() {
    for (text, end) in [
        ("1 2 3 4 6 5", "share a diagonal. It has 7 attacking pairs."),
        ("QQ..\n....\n..QQ\n....", "share row 1. It has 4 attacking pairs."),
        ("QQ..\n....\n..Q.\n....", "share row 1."),
    ] {
        let judgement = try_judge(text, None).expect(text);
        let line = queens::messages::check::board(&judgement, 0, judgement.fault(0).as_ref());
        assert!(line.ends_with(end), "{line}");
    }
}

/// Some of them count up like the labels of a grid, which must not end the numbering.
#[test]
fn the_running_numbers_of_all_permutations_are_no_totals() {
    let mut boards = Vec::new();
    Bug::DiagonalsUntested.search(8, &[], usize::MAX, &mut boards);
    let line = |(board, number)| format!("Solutions found: {number}\n{board:?}\n");
    let text: String = boards.iter().zip(1..).map(line).collect();
    let judgement = try_judge(&text, None).expect("boards");
    let found = judgement.sections.iter().map(|it| (it.correct, it.invalid, it.totals.len()));
    assert_eq!(found.collect::<Vec<_>>(), [(92, 40_320 - 92, 0)]);
}
