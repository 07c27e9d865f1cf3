//! Faults that point to a well-known mistake in a program.

use super::findings::{Findings, Solutions};
use crate::{
    board::{Conflict, Line},
    formats::read::{Board, Damage, Section},
    solver::engine::Mistake,
};

/// Larger boards come from local searches, whose mistakes are other ones.
const MAX_SIZE: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    AllAlike,
    AllEmpty,
    OneDiagonal(Line),
    RepeatedColumns,
    /// The same, in a program that fills one column after another.
    RepeatedRows,
    MirrorHalf,
    RowShort,
    NothingFound,
}

impl Pattern {
    pub(super) fn find(
        section: &Section,
        findings: &Findings,
        boards: &[Board],
        solutions: &Solutions,
    ) -> Option<Self> {
        // The known bugs are those of backtracking.
        if section.is_local {
            return None;
        }
        let n = Some(findings.size.get()).filter(|&n| n <= MAX_SIZE)?;
        if boards.is_empty() {
            let is_wrong_zero = findings
                .totals
                .iter()
                .any(|total| total.stated == 0 && total.is_right() == Some(false));
            return is_wrong_zero.then_some(Self::NothingFound);
        }
        let (several, count) = (boards.len() >= 2, Some(boards.len() as u64));
        let is_same =
            |it: &[Board]| (&it[0].values, &it[0].damage) == (&it[1].values, &it[1].damage);
        if boards.iter().all(|board| board.first_damage() == Some(&Damage::NoQueens)) {
            Some(Self::AllEmpty)
        } else if several && boards.windows(2).all(is_same) {
            // A shared array shows once for each solution, or the search has left it spoiled.
            let is_whole = [findings.total, findings.stated_total()].contains(&count);
            (is_whole || findings.invalid > 2).then_some(Self::AllAlike)
        } else if findings.invalid == 0 {
            (several && section.stopped_at.is_none() && lacks_mirror_half(findings, solutions))
                .then_some(Self::MirrorHalf)
        } else if several && boards.iter().all(|board| is_row_short(board, n)) {
            Some(Self::RowShort)
        } else if several && (findings.invalid == 1 || boards.windows(2).any(is_same)) {
            // An untested line spoils many boards, each once. A local search begins at one, and may stay.
            None
        } else {
            only_line(boards, n).map(|line| match line {
                Line::Row => Self::RepeatedRows,
                Line::Column => Self::RepeatedColumns,
                Line::Rising | Line::Falling => Self::OneDiagonal(line),
            })
        }
    }

    /// Drops the hint of a search that finds nothing, where it found the solutions of another size.
    /// Some odd sizes are solved without going back, so only even ones show that this works.
    pub(super) fn drop_refuted(sections: &mut [Findings]) {
        let is_solved = |it: &Findings| {
            let is_counted =
                it.totals.iter().any(|it| it.stated > 0 && it.is_right() == Some(true));
            it.size.get().is_multiple_of(2) && (it.correct > 0 || is_counted)
        };
        if sections.iter().any(is_solved) {
            for section in sections {
                section.pattern.take_if(|it| *it == Self::NothingFound);
            }
        }
    }

    /// The classic mistakes that lead to it.
    pub fn mistakes(self) -> &'static [Mistake] {
        match self {
            Self::OneDiagonal(_) => &[Mistake::OneDiagonal],
            Self::NothingFound => &[Mistake::SharedColumn, Mistake::NoUndo],
            Self::AllAlike
            | Self::AllEmpty
            | Self::RepeatedColumns
            | Self::RepeatedRows
            | Self::MirrorHalf
            | Self::RowShort => &[],
        }
    }

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::AllAlike => "all_alike",
            Self::AllEmpty => "all_empty",
            Self::OneDiagonal(_) => "one_diagonal",
            Self::RepeatedColumns => "repeated_columns",
            Self::RepeatedRows => "repeated_rows",
            Self::MirrorHalf => "mirror_half",
            Self::RowShort => "row_short",
            Self::NothingFound => "nothing_found",
        }
    }
}

/// A construction or a local search may leave a few conflicts on one kind of line. Backtracking with
/// a test too few may too, but its first board has a queen in a corner.
fn may_be_chance(board: &Board, n: usize) -> bool {
    let (queens, is_edge) = (board.queens(n), |at| at == 0 || at + 1 == n);
    !queens.iter().any(|queen| is_edge(queen.row) && is_edge(queen.column))
        && Conflict::count(n, queens.iter().copied()) < 4
}

/// The kind of line on which every conflict lies, if each board has all its queens.
fn only_line(boards: &[Board], n: usize) -> Option<Line> {
    let (mut line, mut conflicts) = (None, 0_usize);
    for board in boards {
        for conflict in Conflict::among(n, board.all_queens(n)?.into_iter()) {
            if *line.get_or_insert(conflict.line) != conflict.line {
                return None;
            }
            conflicts += 1;
        }
    }
    // One conflict alone is no evidence of an untested line.
    line.filter(|_| conflicts > 1 && !matches!(boards, [only] if may_be_chance(only, n)))
}

/// The first n - 1 rows are in order, and the last has no queen or a leftover in the first column.
fn is_row_short(board: &Board, n: usize) -> bool {
    let mut queens = board.queens(n);
    match board.first_damage() {
        None => _ = queens.pop_if(|last| last.column == 0),
        Some(&Damage::Count(rows, _)) if rows + 1 == n => {}
        Some(Damage::EmptyRow(_) | Damage::OffBoard { written: 0, .. }) => {}
        Some(_) => return false,
    }
    // In chess notation and on a board turned over, it is the top row that is missing.
    let span = queens.first().zip(queens.last()).map(|(first, last)| last.row - first.row + 1);
    queens.len() + 1 == n
        && span == Some(n - 1)
        && Conflict::among(n, queens.into_iter()).next().is_none()
}

/// Every missing solution is the image of one present, and the only pairs present are those that
/// begin in the middle column, which a search of half the first row finds anyway.
fn lacks_mirror_half(findings: &Findings, solutions: &Solutions) -> bool {
    let mut unpaired = 0;
    for solution in solutions.iter() {
        if !solutions.contains(&solution.mirrored()) {
            unpaired += 1;
        } else if 2 * solution.column(0) + 1 != findings.size.get() {
            return false;
        }
    }
    unpaired > 0 && findings.missing() == Some(unpaired)
}
