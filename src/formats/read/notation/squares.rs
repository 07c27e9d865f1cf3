//! A square for each queen: `(1,2) (2,4)`, `x[1]=2`, `Queen 1 at row 1, column 2`.

use super::*;
use crate::formats::read::{prose::sentence::parse, statement::is_right};

/// A run of squares: where each stands in the text, and its row and column as written.
type Run<'a> = &'a mut dyn Iterator<Item = (Range<usize>, [u32; 2])>;

pub fn tuples(text: &str, offer: Offer) -> Scanned {
    runs::<2>(text, Method::Pairs, offer)?;
    runs::<3>(text, Method::Triples, offer)
}

/// Finds runs in which the text between numbers repeats after every `K` of them.
fn runs<const K: usize>(text: &str, method: Method, offer: Offer) -> Scanned {
    let mut rest = numbers(text);
    loop {
        let found = Tuples::<_, K>::begin(text, rest.clone());
        if rest.next().is_none() {
            return Ok(());
        }
        // A running number shifts every square, as in `1) (0 1) (1 3) (2 0) (3 2)`.
        let is_shifted = |run: &Tuples<_, K>| {
            Tuples::<_, K>::begin(text, rest.clone()).is_some_and(Tuples::counts_rows)
                && run.clone().leaves_a_number()
        };
        if let Some(mut run) = found.filter(|run| !is_shifted(run)) {
            let style = run.within;
            split(text, &mut run, method, style, offer)?;
            rest = run.rest;
        }
    }
}

/// A run of `K` numbers for each square, whose gaps are like those of its first two.
#[derive(Clone)]
struct Tuples<'a, I, const K: usize> {
    text: &'a str,
    rest: I,
    last: Option<[Number; K]>,
    /// The gaps before the last number of a tuple, and after it.
    within: &'a str,
    between: &'a str,
    /// Only white space tells these gaps apart, as in `[0][1] [1][3]` or `0 1  1 3`.
    is_tight: bool,
    /// Where the row stands in a tuple. The column follows it.
    row_at: usize,
}

impl<'a, I: Iterator<Item = Number> + Clone, const K: usize> Tuples<'a, I, K> {
    fn begin(text: &'a str, rest: I) -> Option<Self> {
        let gap = |from: Number, to: Number| &text[from.end..to.start];
        let mut ahead = rest.clone();
        let (first, second) = (take::<K>(&mut ahead)?, take(&mut ahead)?);
        let (within, between) = (gap(first[K - 2], first[K - 1]), gap(first[K - 1], second[0]));
        let is_padded = between.contains('\n') || first[K - 1].column() > 9;
        let is_tight = within == "][" || within == " " && !is_padded;
        let run = Self { text, rest, last: None, within, between, is_tight, row_at: K - 2 };
        // A square holds together more tightly than two squares do.
        let looseness = (gap(first[0], first[K - 1]).contains('\n'), within.contains([' ', '\t']));
        let is_run = !run.are_alike(within, between)
            && run.follows(first, second)
            && looseness
                <= (between.contains('\n'), between.contains([' ', '\t', ';', ')', ']', '}', '>']))
            && take(&mut ahead).is_some_and(|third| run.follows(second, third))
            && !has!(&lowercase(gap(first[0], second[0])), "{STATISTICS}")
            // Two items of a menu that is shown again and again.
            && !has!(searched(&text[first[0].end..]), r"^\. \pL\D*\n\d\. ")
            && !ends_in_list(&text[..first[0].start], within);
        // The square comes last, except in `board[1][2] = 1` and a solver's `x_1_2 1`.
        let are_set = || {
            let is_off_diagonal = [first, second].iter().any(|it| it[0].value != it[1].value);
            is_off_diagonal && [first, second].iter().all(|it| it[K - 1].value == Some(1))
        };
        let is_value = K == 3 && is_run && (has!(within, r"^[\])] *=") || are_set());
        is_run.then_some(Self { row_at: K - 2 - usize::from(is_value), ..run })
    }

    fn gap(&self, from: Number, to: Number) -> &'a str {
        &self.text[from.end..to.start]
    }

    fn are_alike(&self, a: &str, b: &str) -> bool {
        let is_break = |gap: &str| {
            gap.contains('\n')
                || self.is_tight && gap.matches([' ', '\t']).ne(self.within.matches(' '))
        };
        let own = shape(a);
        own == shape(b) && (is_break(a) == is_break(b) || own != 0 && own != shape(self.within))
    }

    fn follows(&self, old: [Number; K], new: [Number; K]) -> bool {
        let gaps = |at: usize| [old, new].map(|it| self.gap(it[at - 1], it[at]));
        (1..K).map(gaps).all(|[old, new]| self.are_alike(old, new)) && self.goes_on(old, new[0])
    }

    fn goes_on(&self, old: [Number; K], next: Number) -> bool {
        self.are_alike(self.gap(old[K - 1], next), self.between)
    }

    /// Whether its first three rows are in order.
    fn counts_rows(self) -> bool {
        self.take(3).map(|it| it.1[0]).is_sorted_by(|row, next| row.checked_add(1) == Some(*next))
    }

    /// Whether its last line ends in a tuple that lacks its other numbers.
    fn leaves_a_number(mut self) -> bool {
        self.by_ref().for_each(drop);
        self.last.zip(self.rest.next()).is_some_and(|(last, next)| {
            self.goes_on(last, next) && !self.gap(last[K - 1], next).contains('\n')
        })
    }
}

impl<I: Iterator<Item = Number> + Clone, const K: usize> Iterator for Tuples<'_, I, K> {
    type Item = (Range<usize>, [u32; 2]);

    fn next(&mut self) -> Option<Self::Item> {
        let mut ahead = self.rest.clone();
        let new =
            take(&mut ahead).filter(|&new| self.last.is_none_or(|old| self.follows(old, new)))?;
        (self.rest, self.last) = (ahead, Some(new));
        Some((new[0].start..new[K - 1].end, [0, 1].map(|at| new[self.row_at + at].column())))
    }
}

fn take<const K: usize>(numbers: &mut impl Iterator<Item = Number>) -> Option<[Number; K]> {
    let tuple = [(); K].map(|()| numbers.next());
    tuple[K - 1].and(Some(tuple.map(Option::unwrap_or_default)))
}

/// The rest of a list begins no run, as `1 3` would in `2 4 1 3` above `put 0 2`.
fn ends_in_list(text: &str, separator: &str) -> bool {
    let without_last = |text: &str| {
        let rest = text.strip_suffix(separator)?;
        Some(rest.trim_end_matches(char::is_numeric).len()).filter(|&len| len < rest.len())
    };
    without_last(text).and_then(|end| without_last(&text[..end])).is_some()
}

/// `1st` and `2nd` are alike.
fn shape(gap: &str) -> u64 {
    let suffix = ["st ", "nd ", "rd ", "th "].iter().find_map(|suffix| gap.strip_prefix(suffix));
    skeleton(suffix.unwrap_or(gap))
}

/// Cuts a run into boards: where the order of its squares starts again, or at a larger break.
pub fn split(text: &str, run: Run, method: Method, style: &str, offer: Offer) -> Scanned {
    let (mut run, mut usual_break) = (run.peekable(), usize::MAX);
    while let Some((mut span, first)) = run.next() {
        let mut squares = vec![first];
        while let Some((next, at)) = run.peek().filter(|_| squares.len() < MAX_LEN) {
            let breaks = text[span.end..next.start].matches('\n').count();
            usual_break = breaks.min(usual_break);
            if !continues(&squares, *at).unwrap_or(breaks == usual_break) {
                break;
            }
            span.end = next.end;
            squares.extend(run.next().map(|(_, at)| at));
        }
        // `x3 x2 x1` and `C1 C2 C3` are names, as are `x1` and `y1` on two lines. `4 x 4` is a size.
        let may_be_name = first[1] as usize > squares.len() || first[0] <= 1 && first[1] > 1;
        let is_names = method == Method::Algebraic
            && may_be_name
            && squares.iter().all(|at| at[1] == first[1])
            || has!(style, r"\n|^ ?[xX×*] ?$") && squares.iter().all(|at| at[0] == at[1]);
        // Two lines that keep coming back are a question and its answer.
        let middle = squares[squares.len() / 2];
        let is_dialogue = style.contains('\n')
            && squares.iter().filter(|&&at| at == middle).count() > 1.max(squares.len() / 2);
        // A solver's clauses are negative numbers, and an unset square is only -1.
        let are_clauses =
            squares.iter().all(|at| at[0] == HOLE) && has!(&text[span.clone()], r"-[2-9]\b");
        if !is_names && !is_dialogue && !are_clauses && !are_totals(text, &squares, span.clone()) {
            offer(board(&squares, span, method).styled(style))?;
        }
    }
    Ok(())
}

/// Pairs that make no likely board are sizes and totals, if their words or their values say so.
fn are_totals(text: &str, pairs: &[[u32; 2]], at: Range<usize>) -> bool {
    let base = u32::from(!(0..2).all(|axis| pairs.iter().any(|it| it[axis] == 0)));
    let fits = pairs.iter().flatten().all(|it| (it.wrapping_sub(base) as usize) < pairs.len());
    let is_diagonal = pairs.iter().all(|it| it[0] == it[1]);
    if fits && !is_diagonal {
        // The small counts of a few threads fit a board too.
        let counts = |line| {
            has!(&lowercase(line), r"\d ?(solutions|个解)|\b(solutions|count) ?[:=] ?\d+\W*$")
        };
        return text[at].lines().nth(1).is_some_and(counts);
    }
    let are_right = |[size, total]: [usize; 2]| {
        let right = pairs.iter().filter(|it| is_right(it[size] as usize, it[total]));
        let begins_table = pairs.iter().map(|it| it[total].min(2)).take(4).eq([1, 0, 0, 2]);
        // Rows 0, 1 and 2 of a short board may be totals by chance, as in `(0,3) (1,1) (2,4)`.
        let are_rows = pairs.iter().map(|it| it[total]).eq(0..3);
        begins_table || !are_rows && 4 * right.count() > 3 * pairs.len()
    };
    let lines = text[at].lines().skip(1).take(6);
    let are_headings = lines.clone().any(|it| has!(it, r"(?i)\bn ?= ?\d|size|\d.queens"));
    let mut statements =
        lines.filter(|it| has!(it, r"{WORD}|[nN] ?=|\d ?x ?\d")).map(|it| parse(it, 0..0, true));
    let mut are_stated =
        || [[0, 1], [1, 0]].into_iter().any(are_right) || statements.any(|it| it.total.is_some());
    are_headings || !fits && are_stated()
}

/// Where the rows or the columns are in order, whether `next` goes on with it or starts it again.
fn continues(squares: &[[u32; 2]], next: [u32; 2]) -> Option<bool> {
    let [a, b, rest @ ..] = squares else { return None };
    let c = rest.first().unwrap_or(&next);
    let step = |from: u32, to: u32| i64::from(to) - i64::from(from);
    let is_ordered =
        |&at: &usize| a[at].abs_diff(b[at]) == 1 && step(a[at], b[at]) == step(b[at], c[at]);
    let along = |axis: usize| {
        let goes_on = step(a[axis], next[axis]) == step(a[axis], b[axis]) * squares.len() as i64;
        (goes_on && next[axis] > 0 || next[axis] == a[axis]).then_some(goes_on)
    };
    // Both are in order where a wrong board begins on a diagonal.
    (0..2).filter(is_ordered).filter_map(along).max()
}

fn board(squares: &[[u32; 2]], span: Range<usize>, method: Method) -> Board {
    // Where queens share rows, the first and the last may be empty, and the columns show the base.
    let reaches_end = squares.iter().any(|at| at[0] as usize >= squares.len());
    let has_zero = squares.iter().any(|at| at[0] == 0 || at[1] == 0 && !reaches_end);
    let base = u32::from(method == Method::Algebraic || !has_zero);
    let row = |at: &[u32; 2]| at[0].wrapping_sub(base) as usize;
    let n = squares.len() + usize::from(squares.iter().map(row).max() == Some(squares.len()));
    let mut board = Board::new(method, span, &vec![HOLE; n], None);
    for at @ &[written, column] in squares {
        match row(at) {
            // A row that is no number leaves its place empty.
            _ if written == HOLE => {}
            row if row >= n => board.note(Damage::RowOffBoard { written }),
            row if method == Method::Algebraic => board.place(n - 1 - row, column),
            row => board.place(row, column),
        }
    }
    // Listed column by column, a wrong board has its faults in the rows.
    let in_order = |(at, index): (&[u32; 2], u32)| at[1].abs_diff(squares[0][1]) == index;
    let is_by_column = squares.iter().zip(0..).all(in_order)
        && squares.iter().all(|at| row(at) < n + 2 && at[1] as usize <= n);
    let is_one_row = squares.iter().all(|at| at[0] == squares[0][0]);
    let row_base = (method != Method::Algebraic).then_some(base as u8);
    Board { is_certain: n >= 4 && is_by_column && !is_one_row, row_base, ..board }
}
