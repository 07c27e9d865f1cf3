//! Generated grids that mark their attacked squares, or count the attacks on them.

mod common;

use common::{naive, seeded, try_judge};
use proptest::{
    prelude::*,
    sample::{Index, select},
};

/// A queen, and a square under no attack, one, two and three.
const SIGNS: [[&str; 5]; 10] = [
    ["Q", ".", "x", "x", "x"],
    ["X", ".", "o", "o", "o"],
    ["#", ".", "+", "+", "+"],
    ["1", "0", "2", "2", "2"],
    ["1", "0", "-1", "-1", "-1"],
    ["Q", "0", "1", "2", "3"],
    ["9", "0", "1", "2", "3"],
    ["-1", "0", "1", "2", "3"],
    ["1", "0", "-1", "-2", "-3"],
    ["Q", "10", "11", "12", "13"],
];

/// What stands before, between and behind the cells of a row. `{}` is its label.
const ROWS: [[&str; 3]; 8] = [
    ["[", ", ", "], "],
    ["Row {}: ", " ", "\n"],
    ["", " ", "\n"],
    ["", "\t", "\t\n\n"],
    ["[", ", ", "]\n"],
    ["['", "', '", "']\n"],
    ["{} ", " ", "\n"],
    ["| ", " | ", " |\n+---+---+---+---+\n"],
];

#[derive(Clone, Debug)]
struct Style {
    signs: [&'static str; 5],
    row: [&'static str; 3],
    caption: &'static str,
}

fn style() -> impl Strategy<Value = Style> {
    let captions = select(vec!["", "\n", "\n-----\n", "\nBoard:\n"]);
    (select(SIGNS.to_vec()), select(ROWS.to_vec()), captions)
        .prop_map(|(signs, row, caption)| Style { signs, row, caption })
}

impl Style {
    /// Each queen attacks the rows below her.
    fn draw(&self, columns: &[usize], n: usize) -> String {
        let [before, between, behind] = self.row;
        let sign = |row: usize, at: usize| {
            let above = columns.iter().enumerate().take(row);
            let attacks = above.filter(|&(r, &c)| c == at || c.abs_diff(at) == row - r).count();
            self.signs[if columns.get(row) == Some(&at) { 0 } else { 1 + attacks.min(3) }]
        };
        let line = |row: usize| {
            let cells = (0..n).map(|at| sign(row, at)).collect::<Vec<_>>().join(between);
            format!("{}{cells}{behind}", before.replace("{}", &(row + 1).to_string()))
        };
        self.caption.to_owned() + &(0..n).map(line).collect::<String>()
    }

    fn draw_all(&self, boards: &[Vec<usize>], n: usize) -> String {
        boards.iter().map(|it| self.draw(it, n)).collect()
    }
}

fn solutions(n: usize) -> Vec<Vec<usize>> {
    naive(n).iter().map(|it| it.columns().collect()).collect()
}

/// The boards that were read, how many of them are correct, and whether there is a fault.
fn verdict(text: &str) -> Option<(usize, u64, bool)> {
    let judgement = try_judge(text, None).ok()?;
    let correct = judgement.sections.iter().map(|it| it.correct).sum();
    Some((judgement.reading.boards.len(), correct, judgement.has_fault(false)))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn solutions_are_accepted(style in style(), n in 4..9_usize, most in select(vec![1, 100])) {
        let mut boards = solutions(n);
        boards.truncate(most);
        let text = style.draw_all(&boards, n);
        prop_assert_eq!(verdict(&text), Some((boards.len(), boards.len() as u64, false)), "\n{}", text);
    }

    #[test]
    fn a_wrong_board_is_the_only_fault(
        style in style(),
        n in 5..9_usize,
        [board, row]: [Index; 2],
        is_stuck: bool,
    ) {
        let mut boards = solutions(n);
        let (wrong, row) = (board.get_mut(&mut boards), row.index(n));
        if is_stuck { _ = wrong.pop() } else { wrong[row] = (wrong[row] + 1) % n }
        let text = style.draw_all(&boards, n);
        prop_assert_eq!(verdict(&text), Some((boards.len(), boards.len() as u64 - 1, true)), "\n{}", text);
    }

    #[test]
    fn the_steps_to_a_solution_are_skipped(style in style(), n in 4..9_usize, board: Index) {
        let solution = board.get(&solutions(n)).clone();
        let text: String = (1..=n).map(|rows| style.draw(&solution[..rows], n) + "\n").collect();
        prop_assert_eq!(verdict(&text), Some((1, 1, false)), "\n{}", text);
    }
}
