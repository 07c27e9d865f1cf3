//! Hints in steps: where to look, then why, and only then the move.

use super::position::{Mark, Position};
use crate::{
    board::Square,
    formats::picture::{Diagram, Tone},
    messages::{names, tr},
    solver::{
        self, Cancelled, Hint, Progress,
        challenge::{Deduction, RowOrColumn, deduce},
    },
};

#[derive(Clone)]
pub enum Advice {
    Reasoned(Deduction, Stage),
    /// The solution needs this square.
    WrongCross(Square),
    /// The rules find nothing, or the position has no solution.
    Searched(Hint),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Where,
    Why,
    Done,
}

impl Advice {
    /// `suspects` are the player's queens, in the order in which to blame them.
    pub fn find(
        position: &Position,
        suspects: &[Square],
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let hint = solver::hint(&position.puzzle, suspects, progress)?;
        if !matches!(hint, Hint::Add(_)) {
            return Ok(Self::Searched(hint));
        }
        let mut crossed = position.puzzle.clone();
        position.crosses.iter().for_each(|&square| _ = crossed.block(square));
        let Some(solution) = solver::complete(&crossed, progress)? else {
            let solution = solver::complete(&position.puzzle, progress)?;
            let needed = solution.and_then(|solution| {
                solution.queens().find(|queen| position.crosses.contains(queen))
            });
            return Ok(needed.map_or(Self::Searched(hint), Self::WrongCross));
        };
        let open = solution.queens().find(|&queen| !crossed.has_queen(queen));
        Ok(deduce(&crossed).map_or(Self::Searched(open.map_or(hint, Hint::Add)), |deduction| {
            Self::Reasoned(deduction, Stage::Where)
        }))
    }

    /// The next step of the same hint, if it has one.
    pub fn next(&self) -> Option<Self> {
        match self {
            Self::Reasoned(deduction, Stage::Where) => {
                Some(Self::Reasoned(deduction.clone(), Stage::Why))
            }
            Self::Reasoned(deduction, Stage::Why) => {
                Some(Self::Reasoned(deduction.clone(), Stage::Done))
            }
            _ => None,
        }
    }

    /// The move that this step makes.
    pub fn mark(&self) -> Option<(Square, Mark)> {
        match *self {
            Self::Reasoned(Deduction::OnlySquare { square, .. }, Stage::Done)
            | Self::Searched(Hint::Add(square)) => Some((square, Mark::Queen)),
            Self::Reasoned(Deduction::RuledOut { square, .. }, Stage::Done) => {
                Some((square, Mark::Cross))
            }
            _ => None,
        }
    }

    pub fn sentence(&self, n: usize) -> String {
        let at = |square: &Square| names::square(*square, n);
        let name = |line: &RowOrColumn| match *line {
            RowOrColumn::Row(row) => names::row(row, n),
            RowOrColumn::Column(column) => names::column(column, n),
        };
        match self {
            Self::Reasoned(
                Deduction::OnlySquare { line, .. } | Deduction::RuledOut { line, .. },
                Stage::Where,
            ) => tr!("advice-where", line = name(line)),
            Self::Reasoned(Deduction::OnlySquare { line, .. }, Stage::Why) => {
                tr!("advice-only-square", line = name(line))
            }
            Self::Reasoned(Deduction::RuledOut { line, square, forced, .. }, Stage::Why)
                if forced.is_empty() =>
            {
                tr!("advice-covers", square = at(square), line = name(line))
            }
            Self::Reasoned(Deduction::RuledOut { line, square, forced, .. }, Stage::Why) => {
                tr!("advice-forces", square = at(square), count = forced.len(), line = name(line))
            }
            Self::Reasoned(Deduction::OnlySquare { square, .. }, Stage::Done) => {
                tr!("advice-placed", square = at(square))
            }
            Self::Reasoned(Deduction::RuledOut { square, .. }, Stage::Done) => {
                tr!("advice-crossed", square = at(square))
            }
            Self::WrongCross(square) => tr!("advice-wrong-cross", square = at(square)),
            Self::Searched(Hint::Add(square)) => tr!("advice-add", square = at(square)),
            Self::Searched(Hint::TakeBack(square)) => tr!("advice-take-back", square = at(square)),
            Self::Searched(Hint::TakeBackSeveral(square)) => {
                tr!("advice-take-back-several", square = at(square))
            }
            Self::Searched(Hint::Hopeless) => tr!("advice-hopeless"),
            Self::Searched(Hint::Solved) => tr!("advice-solved"),
        }
    }

    pub fn draw(&self, diagram: &mut Diagram) {
        let n = diagram.n;
        match self {
            Self::Reasoned(
                deduction @ (Deduction::OnlySquare { line, square }
                | Deduction::RuledOut { line, square, .. }),
                stage,
            ) => {
                let ends = line
                    .squares(n)
                    .next()
                    .zip(line.squares(n).last())
                    .filter(|_| *stage != Stage::Done);
                diagram.bands.extend(ends.map(|ends| (ends.into(), Tone::Neutral)));
                let tone = if matches!(deduction, Deduction::OnlySquare { .. }) {
                    Tone::Good
                } else {
                    Tone::Bad
                };
                diagram.highlights.extend((*stage != Stage::Where).then_some((*square, tone)));
                if let (Deduction::RuledOut { forced, free, .. }, Stage::Why) = (deduction, stage) {
                    diagram.ghosts = [&[*square], &forced[..]].concat();
                    let attack = |&target: &Square| {
                        diagram
                            .ghosts
                            .iter()
                            .find(|queen| queen.line_to(target).is_some())
                            .map(|&queen| [queen, target])
                    };
                    diagram.attacks.extend(free.iter().filter_map(attack));
                }
            }
            Self::Searched(Hint::Add(square)) => diagram.highlights.push((*square, Tone::Good)),
            Self::WrongCross(square)
            | Self::Searched(Hint::TakeBack(square) | Hint::TakeBackSeveral(square)) => {
                diagram.highlights.push((*square, Tone::Bad))
            }
            Self::Searched(Hint::Hopeless | Hint::Solved) => {}
        }
    }
}
