//! Judging what a program's output claims against the true solutions. Findings are values.

mod findings;
mod pattern;

pub use findings::{Findings, MAX_COUNTED_SIZE, TotalCheck, Truth};
pub use pattern::Pattern;

use crate::{
    board::Conflict,
    formats::read::{self, Board, Damage, FirstQueen, Notation, Options, Reading, Unreadable},
    solver::{Progress, published_total},
};
use clap::ValueEnum;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Correct,
    Invalid,
    /// The same as the board with this index.
    Repeat(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Repeat(u32),
    /// Its attacking pairs are counted if it has as many queens as its size.
    Damage {
        damage: Damage,
        pairs: Option<u64>,
    },
    Attack {
        first: Conflict,
        pairs: u64,
    },
}

/// An option under which the file would have no invalid board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    Last,
    Notation(Notation),
}

#[derive(Debug)]
pub struct Judgement {
    pub reading: Reading,
    /// One for each board.
    pub verdicts: Vec<Verdict>,
    pub sections: Vec<Findings>,
    /// The index of the section with most boards.
    pub main: usize,
}

pub fn check(
    bytes: Vec<u8>,
    options: Options,
    progress: &Progress,
) -> Result<Judgement, Unreadable> {
    let reading = read::read(bytes, options, progress)?;
    let lengths = reading.sections.iter().map(|section| section.boards.len());
    let main = lengths.enumerate().rev().max_by_key(|&(_, len)| len).map_or(0, |(index, _)| index);
    let mut verdicts = vec![Verdict::Invalid; reading.boards.len()];
    let sections = findings::judge(&reading, main, &mut verdicts, progress)?;
    let mut judgement = Judgement { reading, verdicts, sections, main };
    // A local search states no total.
    if judgement.reading.unchecked.is_some() && judgement.suggestion() == Some(Suggestion::Last) {
        judgement.reading.unchecked = None;
    }
    Ok(judgement)
}

impl Judgement {
    /// With `all`, every solution is required.
    pub fn has_fault(&self, all: bool) -> bool {
        self.sections.iter().any(|section| section.has_fault(all))
    }

    /// Refuses to pass a file whose fault may be hidden in what could not be read or checked.
    pub fn settled(mut self, all: bool) -> Result<Self, Unreadable> {
        let mut totals = self.sections.iter().flat_map(|section| &section.totals);
        let ambiguous = totals.find_map(|total| match total.truth {
            Truth::Given(_, FirstQueen { base, .. }) if total.is_ambiguous => {
                Some(Unreadable::UnknownBase { line: total.line, base })
            }
            _ => None,
        });
        self.reading
            .doubt
            .take()
            .or(ambiguous)
            .filter(|_| !self.has_fault(all))
            .map_or(Ok(self), Err)
    }

    pub fn faulty(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        (0..self.verdicts.len()).filter(|&index| self.verdicts[index] != Verdict::Correct)
    }

    /// The size of the section that holds the board at `index`.
    pub fn size_of(&self, index: usize) -> usize {
        let section = self.sections.iter().find(|section| section.boards.contains(&index));
        section.map_or(1, |section| section.size.get())
    }

    pub fn fault(&self, index: usize) -> Option<Fault> {
        let board = &self.reading.boards[index];
        match (self.verdicts[index], board.first_damage()) {
            (Verdict::Correct, _) => None,
            (Verdict::Repeat(first), _) => Some(Fault::Repeat(first)),
            (Verdict::Invalid, Some(damage)) => {
                let n = self.size_of(index);
                let pairs = board.all_queens(n).map(|it| Conflict::count(n, it.iter().copied()));
                Some(Fault::Damage { damage: damage.clone(), pairs })
            }
            (Verdict::Invalid, None) => {
                let placement = board.placement()?;
                Some(Fault::Attack {
                    first: placement.first_conflict()?,
                    pairs: Conflict::count(placement.rows(), placement.queens()),
                })
            }
        }
    }

    /// Whether it has invalid boards, and all of them come from a local search.
    pub fn is_local_log(&self) -> bool {
        let sections = self.sections.iter().zip(&self.reading.sections);
        let mut faulty = sections.filter(|it| it.0.invalid > 0).peekable();
        self.verdicts.len() > 1 && faulty.peek().is_some() && faulty.all(|it| it.1.is_local)
    }

    /// The size below, if its total is stated and the lists are its solutions behind a 0. A search that
    /// never moves its first queen prints the same, so only a named size settles it.
    pub fn size_without_first(&self) -> Option<usize> {
        let [section] = &self.sections[..] else { return None };
        let (n, count) = (section.size.get() - 1, section.correct);
        let is_led = |it: &Board| it.notation == Notation::Columns && it.values.first() == Some(&0);
        (section.base == Some(0)
            && !self.reading.sections[0].is_named
            && section.invalid == 0
            && section.has_fault(false)
            && [section.stated_total(), published_total(n)] == [Some(count); 2]
            && self.reading.boards.iter().all(is_led))
        .then_some(n)
    }

    pub fn suggestion(&self) -> Option<Suggestion> {
        let is_invalid = |verdict: &Verdict| *verdict == Verdict::Invalid;
        let boards = || self.reading.boards.iter().zip(&self.verdicts);
        // A search may print its result more than once.
        let result = self.reading.boards.last().map(|last| &last.values);
        let has_one_result = || boards().all(|it| is_invalid(it.1) || Some(&it.0.values) == result);
        // In a log of backtracking, `--last` would judge a step.
        if let [steps @ .., last] = &self.verdicts[..]
            && steps.iter().any(is_invalid)
            && !is_invalid(last)
            && (self.is_local_log() || has_one_result())
            && self.reading.steps == 0
        {
            return Some(Suggestion::Last);
        }
        let explains = |&&notation: &&Notation| {
            boards().all(|(board, verdict)| (board.notation == notation) != is_invalid(verdict))
        };
        let is_mixed = self.verdicts.iter().filter(|verdict| is_invalid(verdict)).count() > 1
            && self.verdicts.contains(&Verdict::Correct);
        Notation::value_variants()
            .iter()
            .find(explains)
            .filter(|_| is_mixed)
            .map(|&notation| Suggestion::Notation(notation))
    }
}
