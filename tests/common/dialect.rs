//! The ways in which programs print their boards, for generating outputs.

use super::{empty, published_total};
use proptest::{prelude::*, sample::select};

#[derive(Clone, Debug)]
pub enum Notation {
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
pub struct Dialect {
    pub notation: Notation,
    pub base: usize,
    /// `K` is the board's number, `N` the size and `T` the total.
    pub caption: &'static str,
    pub heading: &'static str,
    pub total: &'static str,
    pub after_board: &'static str,
    pub prefix: &'static str,
    pub line_end: &'static str,
    pub slip: Option<Slip>,
    /// Its program has a row for each column, so the queens of a wrong grid may share a row.
    pub is_by_column: bool,
}

/// A bug in the loop that prints a grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    FirstColumnMissing,
    LastColumnMissing,
    /// Each square that was tried keeps its queen.
    QueensLeft,
    /// `board[i][i]` fills the row of a queen on the diagonal, and empties the others.
    IndexTwice,
}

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
        ["<", "", ">"],
        ["'", "", "',"],
        ["\"", " ", "\""],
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
        ["x", "0", "0"],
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
    let numbered = [["#. ", " ", ""], ["0#. ", " ", " "], ["#> ", " ", ""], ["#.- ", " ", ""]];
    let blank = [
        ["|", "|", "|"],
        ["[", "][", "]"],
        ["| ", " | ", " |"],
        ["", " | ", " |"],
        ["| ", " | ", ""],
    ];
    prop_oneof![
        3 => select(lists.to_vec()).prop_map(Notation::Columns),
        2 => select(squares.to_vec()).prop_map(|(square, between)| Notation::Squares(square, between)),
        1 => select(vec![Notation::Algebraic, Notation::Fen]),
        5 => (select(signs.to_vec()), select(frames.to_vec())).prop_map(|(signs, frame)| Notation::Grid(signs, frame)),
        2 => (select(words.to_vec()), select(labelled.to_vec())).prop_map(|(signs, frame)| Notation::Grid(signs, frame)),
        1 => (select(signs[..3].to_vec()), select(numbered.to_vec())).prop_map(|(signs, frame)| Notation::Grid(signs, frame)),
        1 => select(vec![["[Q]", "[]", "[]"], ["[X]", "[ ]", "[ ]"], [" Q ", "[ ]", "[ ]"]]).prop_map(|signs| Notation::Grid(signs, ["", "", ""])),
        1 => select(blank.to_vec()).prop_map(|frame| Notation::Grid(["Q", " ", " "], frame)),
    ]
}

pub fn dialect() -> impl Strategy<Value = Dialect> {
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
        "^^^CASE K^^^\n",
        ". . 第K种 . .\n",
        "Solution K: ",
        "Count = K\n",
        "Queens K\n",
        "Solution K/92 ",
        "Solution K of 92 ",
        "K) ",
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
            slip: None,
            is_by_column: false,
        },
    )
}

impl Dialect {
    fn board(&self, columns: &[usize], n: usize) -> String {
        let each = |word: &dyn Fn(usize, usize) -> String, between: &str| {
            // A grid by column has all its rows, whichever queens it lacks.
            let is_turned = self.is_by_column && matches!(self.notation, Notation::Grid(..));
            let rows = 0..if is_turned { n } else { columns.len() };
            let words = rows.map(|row| word(row, columns.get(row).copied().unwrap_or(n)));
            words.collect::<Vec<_>>().join(between)
        };
        let number = |index: usize| (index + self.base).to_string();
        let run = |len: usize| if len == 0 { String::new() } else { len.to_string() };
        match self.notation {
            Notation::Columns([open, between, close]) => {
                format!("{open}{}{close}", each(&|_, column| number(column), between))
            }
            Notation::Squares(square, between) => each(
                &|row, column| {
                    let (row, column) =
                        if self.is_by_column { (column, row) } else { (row, column) };
                    square.replace('R', &number(row)).replace('C', &number(column))
                },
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
                        let is_queen = match self.slip {
                            Some(Slip::QueensLeft) => at <= column,
                            Some(Slip::IndexTwice) => row == column,
                            _ if self.is_by_column => columns.get(at) == Some(&row),
                            _ => at == column,
                        };
                        if is_queen { queen } else { [light, dark][(row + at) % 2] }
                    };
                    let lacks = |slip| usize::from(self.slip == Some(slip));
                    let cells = lacks(Slip::FirstColumnMissing)..n - lacks(Slip::LastColumnMissing);
                    let open = open.replace('#', &number(row));
                    format!("{open}{}{close}", cells.map(cell).collect::<Vec<_>>().join(between))
                },
                "\n",
            ),
        }
    }

    pub fn output(&self, sections: &[(usize, Vec<Vec<usize>>, u64)]) -> String {
        let mut text = String::new();
        for (n, boards, total) in sections {
            text += &self.heading.replace("N = N", "n = N").replace('N', &n.to_string());
            for (columns, number) in boards.iter().zip(1..) {
                text += &self.caption.replace('K', &format!("{number}"));
                // A caption that ends in a number leads only a list on its line.
                if self.caption.ends_with("92 ") && !matches!(self.notation, Notation::Columns(_)) {
                    text += "\n";
                }
                text += &(self.board(columns, *n) + self.after_board);
            }
            text += &self.total.replace("Total", "total").replace('T', &total.to_string());
        }
        text.lines().map(|line| format!("{}{line}{}", self.prefix, self.line_end)).collect()
    }
}

/// Up to eight solutions of each size, and the true totals.
pub fn sections(sizes: &[usize]) -> Vec<(usize, Vec<Vec<usize>>, u64)> {
    let first =
        |n| queens::solutions(&empty(n)).take(8).map(|board| board.columns().collect()).collect();
    sizes.iter().map(|&n| (n, first(n), published_total(n))).collect()
}

pub fn sizes() -> impl Strategy<Value = Vec<usize>> {
    prop::sample::subsequence(vec![4, 5, 6, 7, 8, 9], 1..=3)
}
