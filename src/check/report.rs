//! A judgement in words and as JSON.

use super::{Judgement, MAX_COUNTED_SIZE, Verdict};
use crate::{
    formats::read::Shape,
    words::{counted, grouped},
};
use serde::{Serialize, Serializer};
use std::io::{self, Write};

const FAULTS_SHOWN: usize = 10;
const MISSING_SHOWN: usize = 5;

impl Judgement {
    /// What was read, and what was assumed.
    pub fn assumptions(&self) -> Vec<String> {
        let reading = &self.reading;
        let shape = match reading.shape {
            _ if reading.boards.is_empty() => "",
            Shape::Sequence => ", written as sequences of columns",
            Shape::NumberedSequence => {
                ", written as sequences of columns, each after its running number"
            }
            Shape::Digits => ", written as strings of digits",
            Shape::Squares | Shape::SquareLines => ", written as lists of squares",
            Shape::Fen => ", written as FEN",
            Shape::Grid => ", drawn as grids",
        };
        let base = reading.base.map(|base| format!(" and counted from {base}")).unwrap_or_default();
        let boards = counted(reading.boards.len() as u64, "board");
        let mut lines = vec![format!("Read {boards} of size {}{shape}{base}.", reading.size)];
        lines.extend(reading.first_passed_over.as_ref().map(|(line, text)| {
            let count = counted(reading.passed_over as u64, "line");
            format!("Passed over {count} with no board, starting at line {line}: {text}")
        }));
        lines
    }

    /// The stated total, what is missing, and the number of a single board.
    pub fn findings(&self) -> Vec<String> {
        let n = self.reading.size;
        let mut lines = Vec::new();
        lines.extend(self.rank.zip(self.total).map(|(rank, total)| {
            format!("This is solution {} of {}.", grouped(rank + 1), grouped(total))
        }));
        lines.extend(self.reading.stated_total.map(|stated| match self.total {
            Some(total) if total == stated => {
                format!("The stated total, {}, is right.", grouped(stated))
            }
            Some(total) => format!(
                "The stated total, {}, is wrong: size {n} has {}.",
                grouped(stated),
                counted(total, "solution")
            ),
            None => format!("The stated total, {}, was not checked.", grouped(stated)),
        }));
        lines.push(match self.missing().zip(self.total) {
            Some((_, 0)) => format!("Size {n} has no solution."),
            Some((0, _)) => "No solution is missing.".into(),
            Some((1, total)) => format!("1 of {} is missing.", counted(total, "solution")),
            Some((missing, total)) => {
                format!("{} of {} are missing.", grouped(missing), counted(total, "solution"))
            }
            None => {
                format!("Totals and missing solutions are counted only to size {MAX_COUNTED_SIZE}.")
            }
        });
        lines
    }

    /// The verdict in one sentence. With `all`, every solution is required.
    pub fn conclusion(&self, all: bool) -> String {
        if !self.has_fault(all) {
            return match (self.correct, self.missing()) {
                (0, _) => "No fault in the total, but no board was read.".into(),
                (1, _) => "The board is correct.".into(),
                (boards, Some(0)) => {
                    format!("All correct: these are the {} solutions.", grouped(boards))
                }
                (boards, _) => format!("The {} boards are correct.", grouped(boards)),
            };
        }
        let invalid =
            self.verdicts.iter().filter(|verdict| **verdict == Verdict::Invalid).count() as u64;
        let repeats = self.verdicts.len() as u64 - self.correct - invalid;
        let missing = self
            .missing()
            .map_or("missing solutions".into(), |missing| counted(missing, "missing solution"));
        let faults = [
            (invalid > 0).then(|| counted(invalid, "invalid board")),
            (repeats > 0).then(|| counted(repeats, "repeat")),
            (self.total_is_right() == Some(false)).then(|| "a wrong total".into()),
            (all && self.missing() != Some(0)).then_some(missing),
        ];
        format!("Found {}.", faults.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }

    pub fn faulty(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        (0..self.verdicts.len()).filter(|&index| self.verdicts[index] != Verdict::Correct)
    }

    pub fn write_text(&self, out: &mut impl Write, all: bool) -> io::Result<()> {
        self.assumptions().iter().try_for_each(|line| writeln!(out, "{line}"))?;
        for index in self.faulty().take(FAULTS_SHOWN) {
            let (line, reason) =
                (self.reading.boards[index].lines.start, self.reason(index).unwrap_or_default());
            writeln!(out, "  Board {}, line {line}: {reason}.", index + 1)?;
        }
        if let more @ 1.. = self.faulty().count().saturating_sub(FAULTS_SHOWN) {
            writeln!(out, "  … and {} more; --json lists them all.", grouped(more as u64))?;
        }
        self.findings().iter().try_for_each(|line| writeln!(out, "{line}"))?;
        // Someone who asks about one board has not asked for the others.
        if all || self.rank.is_none() {
            let base = usize::from(self.reading.base.unwrap_or(1));
            for (index, solution) in self.first_missing.iter().take(MISSING_SHOWN) {
                let columns: Vec<_> =
                    solution.columns().map(|column| (column + base).to_string()).collect();
                writeln!(
                    out,
                    "  Missing: {} (solution {})",
                    columns.join(" "),
                    grouped(index + 1)
                )?;
            }
        }
        if let Some(pattern) = self.pattern {
            writeln!(out, "Hint: {}", pattern.advice())?;
        }
        writeln!(out, "{}", self.conclusion(all))
    }

    pub fn write_json(&self, out: &mut impl Write, all: bool) -> io::Result<()> {
        let fault = |index: usize| {
            let same_as = match self.verdicts[index] {
                Verdict::Repeat(first) => Some(first + 1),
                _ => None,
            };
            let reason = self.reason(index).filter(|_| same_as.is_none());
            Fault {
                board: index + 1,
                line: self.reading.boards[index].lines.start,
                reason,
                same_as,
            }
        };
        let faults = |invalid: bool| {
            Lazy(
                self.faulty()
                    .filter(move |&index| (self.verdicts[index] == Verdict::Invalid) == invalid)
                    .map(fault),
            )
        };
        let first_missing = self.first_missing.iter().take(MISSING_SHOWN);
        let report = Json {
            ok: !self.has_fault(all),
            size: self.reading.size.get(),
            base: self.reading.base,
            boards: self.verdicts.len(),
            total: self.total,
            missing: self.missing(),
            stated_total: self.reading.stated_total,
            passed_over: self.reading.passed_over,
            number: self.rank.map(|rank| rank + 1),
            pattern: self.pattern.map(|pattern| pattern.name()),
            first_missing: first_missing
                .map(|(_, board)| board.columns().map(|column| column + 1).collect())
                .collect(),
            invalid: faults(true),
            duplicates: faults(false),
        };
        serde_json::to_writer(&mut *out, &report)?;
        writeln!(out)
    }
}

#[derive(Serialize)]
struct Json<Faults> {
    ok: bool,
    size: usize,
    base: Option<u8>,
    boards: usize,
    total: Option<u64>,
    missing: Option<u64>,
    stated_total: Option<u64>,
    passed_over: usize,
    number: Option<u64>,
    pattern: Option<&'static str>,
    first_missing: Vec<Vec<usize>>,
    invalid: Faults,
    duplicates: Faults,
}

#[derive(Serialize)]
struct Fault {
    board: usize,
    line: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    same_as: Option<u32>,
}

/// A list that is written as it is made, since a file can have millions of faults.
struct Lazy<I>(I);

impl<I: Iterator<Item = Fault> + Clone> Serialize for Lazy<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}
