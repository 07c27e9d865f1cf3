//! Faults that point to a well-known mistake in a program.

use super::Verdict;
use crate::{
    board::{Conflict, Line, Placement},
    formats::read::{Body, Damage, Reading},
};
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    AllAlike,
    AllEmpty,
    OneDiagonal(Line),
    MirrorHalf,
    RowShort,
    NothingFound,
}

impl Pattern {
    pub(super) fn find(
        reading: &Reading,
        verdicts: &[Verdict],
        correct: &HashMap<&Placement, u32>,
        total: Option<u64>,
    ) -> Option<Self> {
        let n = reading.size.get();
        let bodies = || reading.boards.iter().map(|board| &board.body);
        let Some(first) = bodies().next() else {
            return (reading.stated_total == Some(0) && total != Some(0))
                .then_some(Self::NothingFound);
        };
        let several = verdicts.len() >= 2;
        if bodies()
            .all(|body| matches!(body, Body::Damaged(damaged) if damaged.0 == Damage::NoQueens))
        {
            Some(Self::AllEmpty)
        } else if several && bodies().all(|body| body == first) {
            Some(Self::AllAlike)
        } else if !verdicts.contains(&Verdict::Invalid) {
            (several && lacks_mirror_half(correct, n, total?)).then_some(Self::MirrorHalf)
        } else if several && bodies().all(|body| is_row_short(body, n)) {
            Some(Self::RowShort)
        } else {
            let invalid =
                bodies().zip(verdicts).filter(|(_, verdict)| **verdict == Verdict::Invalid);
            let only = |line: &Line| {
                invalid.clone().all(|(body, _)| {
                    body.placement().is_some_and(|board| {
                        Conflict::among(n, board.queens()).all(|conflict| conflict.line == *line)
                    })
                })
            };
            [Line::Rising, Line::Falling].into_iter().find(only).map(Self::OneDiagonal)
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::AllAlike => "all_alike",
            Self::AllEmpty => "all_empty",
            Self::OneDiagonal(_) => "one_diagonal",
            Self::MirrorHalf => "mirror_half",
            Self::RowShort => "row_short",
            Self::NothingFound => "nothing_found",
        }
    }

    pub fn advice(self) -> &'static str {
        match self {
            Self::AllAlike => {
                "All the boards are alike. The program probably stores the shared array that the search keeps changing: store a copy of it when a solution is found."
            }
            Self::AllEmpty => {
                "All the boards are empty. The program probably stores the shared array, which backtracking then clears: store a copy of it when a solution is found."
            }
            Self::OneDiagonal(Line::Rising) => {
                "Every conflict lies along one diagonal direction, the rising one (/). Look at the test of row + column: both directions must be tested."
            }
            Self::OneDiagonal(_) => {
                "Every conflict lies along one diagonal direction, the falling one (\\). Look at the test of row - column: both directions must be tested."
            }
            Self::MirrorHalf => {
                "Exactly the mirror half is missing. If the search tries only half of the first row, it must also add the mirror image of each solution."
            }
            Self::RowShort => {
                "Every board is one row short. The search probably stops a row early: look at the test for the last row, and whether rows count from 0 or from 1."
            }
            Self::NothingFound => {
                "The program found nothing, but this size has solutions. Check that it restores all state on the way back (flags cleared, and the loop variable local to each call), and that the loop over the columns is not one short."
            }
        }
    }
}

/// The first n - 1 rows are in order, and the last has no queen or a leftover in the first column.
fn is_row_short(body: &Body, n: usize) -> bool {
    let mut queens = body.queens();
    if body.placement().is_some() {
        queens.pop_if(|last| last.column == 0);
    }
    // In chess notation and on a board turned over, it is the top row that is missing.
    let span = queens.first().zip(queens.last()).map(|(first, last)| last.row - first.row + 1);
    queens.len() + 1 == n
        && span == Some(n - 1)
        && Conflict::among(n, queens.into_iter()).next().is_none()
}

/// Every missing solution is the image of one present, and the only pairs present are those that
/// begin in the middle column, which a search of half the first row finds anyway.
fn lacks_mirror_half(correct: &HashMap<&Placement, u32>, n: usize, total: u64) -> bool {
    let mut unpaired = 0;
    for solution in correct.keys() {
        if !correct.contains_key(&solution.mirrored()) {
            unpaired += 1;
        } else if 2 * solution.column(0) + 1 != n {
            return false;
        }
    }
    unpaired > 0 && correct.len() as u64 + unpaired == total
}
