//! The first pass over a file, which decides once how all of it is to be read.

use super::{
    cells::{self, RowKind, Signs},
    grid::{self, GridStyle},
    known_rows::KnownRows,
    pieces::{self, Piece, Setting, Text},
    sequence,
    squares::{SquareLines, Squares},
    tokens::{Kind, Token, tokenise},
    votes::Votes,
};
use crate::solver::{Cancelled, Progress};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Sequence,
    /// Sequences that each begin with their own running number.
    NumberedSequence,
    Digits,
    Squares,
    SquareLines,
    Fen,
    Grid,
}

#[derive(Default)]
pub struct Survey<'a> {
    sequences: Votes,
    /// The sequences without their first numbers.
    shortened: Votes,
    /// How many sequences begin with the number after that of the one before, and that number.
    counting: (u64, i32),
    digits: Votes,
    squares: Votes,
    square_lines: Votes,
    fens: Votes,
    rows: BTreeMap<RowKind<'a>, RowTally<'a>>,
    /// For rows of customary signs that have no sole queen: the longest run of each width, and
    /// whether it was made of digits.
    plain_runs: BTreeMap<(usize, bool), Run>,
    pub empty_lists: u64,
}

#[derive(Default)]
struct RowTally<'a> {
    rows: u64,
    empties: BTreeMap<&'a str, u64>,
    /// How often each number of rules or blank lines stood between two such rows.
    gaps: BTreeMap<usize, u64>,
}

/// Rows that follow each other with the same number of blank lines between them.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    rows: usize,
    blanks: usize,
}

impl Run {
    fn with_row_after(self, blanks: usize) -> Self {
        let goes_on = self.rows == 1 || blanks == self.blanks;
        Self { rows: if goes_on { self.rows + 1 } else { 1 }, blanks }
    }
}

/// Whether a piece holds no letter or digit, as a rule or a line of borders does not.
pub fn is_rule(text: &str) -> bool {
    !text.contains(char::is_alphanumeric)
}

impl<'a> Survey<'a> {
    pub fn of(text: &'a str, progress: &Progress) -> Result<Self, Cancelled> {
        let mut survey = Self::default();
        let (mut cells, mut tokens, mut lines) = (Vec::new(), Vec::new(), SquareLines::default());
        // Rules and blank lines since the latest row, unless something else came.
        let mut gap = None;
        let (mut run_kind, mut run, mut blanks) = ((0, false), Run::default(), 0);
        let (usual, mut known) = (Signs::usual(true), KnownRows::new());
        pieces::for_each(text, progress, |piece| {
            let Piece::Text(piece) = piece else {
                gap = gap.map(|gap| gap + 1).filter(|_| matches!(piece, Piece::Blank));
                match piece {
                    Piece::Blank => blanks += 1,
                    _ => run.rows = 0,
                }
                return survey.add_square_lines(lines.finish());
            };
            let blanks = std::mem::take(&mut blanks);
            let row = known.get(piece.text, || {
                cells::split(piece.text, &mut cells);
                cells::row_with_sole_queen(&cells)
            });
            if let Some((kind, empties)) = row {
                survey.add_row(kind, empties, gap);
                gap = Some(0);
                return;
            }
            if is_rule(piece.text) {
                gap = gap.map(|gap| gap + 1);
            } else if piece.setting != Setting::Beside {
                gap = None;
            }
            let plain = [(0, 0), (1, 0), (1, 1)]
                .into_iter()
                .filter_map(|margins| cells::within(&cells, margins));
            match plain
                .into_iter()
                .find(|row| row.len() >= 2 && row.iter().all(|cell| usual.is_known(cell)))
            {
                Some(row) => {
                    let kind = (row.len(), row[0].starts_with(['0', '1']));
                    let earlier = if run_kind == kind { run } else { Run::default() };
                    (run_kind, run) = (kind, earlier.with_row_after(blanks));
                    let longest = survey.plain_runs.entry(kind).or_default();
                    *longest = run.max(*longest);
                }
                None if is_rule(piece.text) => {}
                None => run.rows = 0,
            }
            tokenise(piece.text, &mut tokens);
            match SquareLines::square(&tokens) {
                Some(square) => survey.add_square_lines(lines.add(piece, square)),
                None => survey.add_square_lines(lines.finish()),
            }
            survey.add_numbers(piece, &tokens);
        })?;
        survey.add_square_lines(lines.finish());
        Ok(survey)
    }

    fn add_row(&mut self, kind: RowKind<'a>, [first, second]: [&'a str; 2], gap: Option<usize>) {
        let tally = self.rows.entry(kind).or_default();
        tally.rows += 1;
        *tally.empties.entry(first).or_default() += 1;
        if second != first {
            *tally.empties.entry(second).or_default() += 1;
        }
        if let Some(gap) = gap {
            *tally.gaps.entry(gap).or_default() += 1;
        }
    }

    fn add_numbers(&mut self, piece: Text, tokens: &[Token]) {
        if piece.setting == Setting::Bracketed && piece.text.trim().is_empty() {
            self.empty_lists += 1;
        } else if let Some(fen) = grid::find_fen(piece.text) {
            self.fens.add_plain(fen.split('/').count(), 1, 1);
        } else if let Some(squares) = Squares::in_line(piece.text, tokens) {
            if !squares.is_heading() {
                self.squares.add(&columns_by_row(squares));
            }
        } else if !self.add_digit_strings(tokens) {
            for candidate in sequence::candidates(tokens) {
                let columns: Vec<i32> = sequence::numbers(candidate).collect();
                let len = columns.len() as i32;
                let plausible = columns.iter().filter(|&&column| column <= len + 1).count();
                let has_words = tokens.iter().any(|token| token.kind == Kind::Word);
                if 2 * plausible > columns.len() && len > 2 + i32::from(has_words)
                    || len == 2 && tokens.len() == 2 && plausible == 2
                {
                    self.sequences.add(&columns);
                    self.shortened.add(&columns[1..]);
                    let follows = columns[0] == self.counting.1.wrapping_add(1)
                        || self.counting.0 == 0 && columns[0] <= 1;
                    self.counting = (self.counting.0 + u64::from(follows), columns[0]);
                }
            }
        }
    }

    fn add_digit_strings(&mut self, tokens: &[Token]) -> bool {
        let mut found = false;
        for token in tokens.iter().take(1000).filter(|token| (4..=10).contains(&token.text.len())) {
            let digits =
                sequence::digits(token.text).filter(|_| token.is_digits() && tokens.len() < 1000);
            let columns: Vec<i32> =
                digits.iter().flat_map(|digits| sequence::numbers(digits)).collect();
            if !columns.is_empty()
                && columns.iter().all(|&column| column as usize <= columns.len() + 1)
            {
                self.digits.add(&columns);
                found = true;
            }
        }
        found
    }

    fn add_square_lines(&mut self, board: Option<(Squares, [Text; 2])>) {
        if let Some((squares, _)) = board.filter(|(squares, _)| squares.pairs.len() >= 4) {
            self.square_lines.add(&columns_by_row(squares));
        }
    }

    fn usual_row(&self) -> Option<(&RowKind<'a>, &RowTally<'a>)> {
        let in_grids = self.rows.iter().filter(|(_, tally)| !tally.gaps.is_empty());
        in_grids.max_by_key(|(_, tally)| tally.rows)
    }

    /// The width of grids that have no sole queen in any row, and whether they are of digits.
    fn plain_grid(&self) -> Option<(usize, bool)> {
        // Rows of zeros are a grid only as a square; otherwise they are sequences that were reset.
        let is_grid = |&(&(width, digits), run): &(&(usize, bool), &Run)| match digits {
            true => run.rows == width,
            false => run.rows >= 2 && run.rows + 1 >= width,
        };
        self.plain_runs.iter().filter(is_grid).max_by_key(|(_, run)| **run).map(|(kind, _)| *kind)
    }

    pub fn grid_style(&self) -> GridStyle<'a> {
        let Some((kind, tally)) = self.usual_row() else {
            let kind = self.plain_grid();
            let signs = Signs::usual(kind.is_some_and(|(_, digits)| digits));
            let row_gap = kind.map_or(0, |kind| self.plain_runs[&kind].blanks);
            return GridStyle { signs, margins: (0, 0), row_gap };
        };
        let common = tally.empties.iter().filter(|(_, rows)| 2 * **rows >= tally.rows);
        let usual_gap = tally.gaps.iter().rev().max_by_key(|(_, times)| **times);
        GridStyle {
            signs: Signs {
                queens: vec![kind.queen],
                empties: common.map(|(sign, _)| *sign).collect(),
            },
            margins: kind.margins,
            row_gap: usual_gap.map_or(0, |(gap, _)| *gap),
        }
    }

    fn grid_votes(&self) -> Votes {
        let mut votes = Votes::default();
        if let Some((usual, _)) = self.usual_row() {
            let alike = self
                .rows
                .iter()
                .filter(|(kind, _)| (kind.queen, kind.margins) == (usual.queen, usual.margins));
            for (kind, tally) in alike {
                let width = kind.width as u64;
                votes.add_plain(
                    kind.width,
                    tally.rows.div_ceil(width),
                    u64::from(2 * tally.rows > width),
                );
            }
        } else if let Some((width, _)) = self.plain_grid() {
            votes.add_plain(width, 1, 1);
        }
        votes
    }

    /// The shape that most boards have with what it says of the size, and the votes on the base.
    pub fn decide(self) -> Option<(Shape, Votes, Option<Votes>)> {
        let grids = self.grid_votes();
        let tally = |votes: &Votes| votes.winner().map(|(_, tally)| tally).unwrap_or_default();
        let (whole, shortened) = (tally(&self.sequences), tally(&self.shortened));
        let is_numbered =
            self.counting.0 >= whole.boards.max(2) && shortened.permutations > whole.permutations;
        let sequences = match is_numbered {
            true => (Shape::NumberedSequence, self.shortened),
            false => (Shape::Sequence, self.sequences),
        };
        // One long number alone is a total unless its digits can only be a board.
        let digits = Some(self.digits)
            .filter(|votes| tally(votes).boards >= 2 || tally(votes).permutations > 0);
        let mut shapes = vec![
            sequences,
            (Shape::Digits, digits.unwrap_or_default()),
            (Shape::SquareLines, self.square_lines),
            (Shape::Squares, self.squares),
            (Shape::Fen, self.fens),
            (Shape::Grid, grids),
        ];
        shapes.retain(|(_, votes)| votes.winner().is_some());
        shapes.sort_by_key(|(_, votes)| (tally(votes).solutions > 0, tally(votes).boards));
        let (shape, votes) = shapes.pop()?;
        let numeric =
            shapes.into_iter().rev().find(|(shape, _)| !matches!(shape, Shape::Grid | Shape::Fen));
        Some((
            shape,
            votes,
            numeric.map(|(_, votes)| votes).filter(|_| matches!(shape, Shape::Grid | Shape::Fen)),
        ))
    }
}

fn columns_by_row(mut squares: Squares) -> Vec<i32> {
    squares.pairs.sort_unstable();
    squares.pairs.into_iter().map(|[_, column]| column).collect()
}
