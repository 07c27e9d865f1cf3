//! The report of `check`, as text and as JSON.

use crate::{
    check::{Findings, Judgement, Suggestion, Verdict},
    formats::table,
    messages::{self, check as words, tr},
};
use clap::ValueEnum;
use serde::{Serialize, Serializer};
use std::io::{self, Write};

const FAULTS_SHOWN: usize = 10;
const MISSING_SHOWN: usize = 5;

pub fn write_text(judgement: &Judgement, out: &mut impl Write, all: bool) -> io::Result<()> {
    writeln!(out, "{}", words::verdict(judgement, all))?;
    let is_alone = judgement.sections.len() == 1;
    let (totals_only, listed): (Vec<_>, Vec<_>) =
        judgement.sections.iter().partition(|section| section.boards.is_empty() && !is_alone);
    for section in listed {
        if !is_alone {
            writeln!(out, "{}", words::section_verdict(section, all))?;
        }
        if is_alone || section.has_fault(all) {
            details(judgement, section, all)
                .iter()
                .try_for_each(|line| writeln!(out, "  {line}"))?;
        }
    }
    if !totals_only.is_empty() {
        write_table(&totals_only, out)?;
    }
    let pattern = totals_only.iter().find_map(|section| section.pattern);
    let undecoded =
        judgement.reading.undecoded.map(|line| tr!("cli-undecoded", line = line.to_string()));
    let suggestion = judgement.suggestion().map(|suggestion| match suggestion {
        Suggestion::Last => tr!("cli-suggest-last"),
        Suggestion::Notation(notation) => tr!("cli-suggest-notation", name = flag_value(&notation)),
    });
    let (hint, remark) = (pattern.map(words::hint), words::remark(judgement));
    let notes = [hint, remark, words::skipped(judgement), undecoded, suggestion];
    notes.iter().flatten().try_for_each(|line| writeln!(out, "{line}"))
}

fn flag_value(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

fn details(judgement: &Judgement, section: &Findings, all: bool) -> Vec<String> {
    let mut lines = Vec::from_iter(words::assumptions(judgement, section));
    let faulty =
        section.boards.clone().filter(|&index| judgement.verdicts[index] != Verdict::Correct);
    lines.extend(
        faulty
            .take(FAULTS_SHOWN)
            .map(|index| words::board(judgement, index, judgement.fault(index).as_ref())),
    );
    if let more @ 1.. = (section.invalid + section.repeats).saturating_sub(FAULTS_SHOWN as u64) {
        lines.push(tr!("cli-more-faults", more = more));
    }
    lines.extend(words::findings(section));
    // Someone who asks about one board, or a total, has not asked for the other solutions.
    if all || section.boards.len() > 1 {
        let base = usize::from(section.base.unwrap_or(1));
        lines.extend(section.first_missing.iter().take(MISSING_SHOWN).map(|(index, solution)| {
            let columns: Vec<_> =
                solution.columns().map(|column| (column + base).to_string()).collect();
            tr!("cli-missing", columns = columns.join(" "), number = index + 1)
        }));
    }
    lines.extend(section.pattern.map(words::hint));
    let mistakes = section.pattern.iter().flat_map(|pattern| pattern.mistakes());
    lines.extend(mistakes.map(|mistake| tr!("cli-see-mistake", name = flag_value(mistake))));
    lines
}

fn write_table(sections: &[&Findings], out: &mut impl Write) -> io::Result<()> {
    let rows: Vec<_> = words::table(sections.iter().copied())
        .into_iter()
        .map(|(cells, _)| cells.to_vec())
        .collect();
    table::write_aligned(&rows, 3, out)
}

/// Programs read it, so its reasons stay English.
pub fn write_json(judgement: &Judgement, out: &mut impl Write, all: bool) -> io::Result<()> {
    let fault = |index: usize| {
        let same_as = match judgement.verdicts[index] {
            Verdict::Repeat(first) => Some(first + 1),
            Verdict::Correct | Verdict::Invalid => None,
        };
        let fault = judgement.fault(index).filter(|_| same_as.is_none());
        let reason = fault.map(|fault| words::fault(&fault, judgement.size_of(index)));
        JsonFault { board: index + 1, line: judgement.reading.boards[index].line, reason, same_as }
    };
    let faults = |invalid: bool| {
        let is_wanted =
            move |&index: &usize| (judgement.verdicts[index] == Verdict::Invalid) == invalid;
        Lazy(judgement.faulty().filter(is_wanted).map(fault))
    };
    let section = |section: &Findings| JsonSection {
        ok: !section.has_fault(all),
        boards: section.boards.len(),
        invalid: section.invalid,
        duplicates: section.repeats,
        facts: JsonFacts::of(section),
    };
    let report = JsonReport {
        ok: !judgement.has_fault(all),
        boards: judgement.verdicts.len(),
        facts: JsonFacts::of(&judgement.sections[judgement.main]),
        passed_over: judgement.reading.skipped,
        invalid: faults(true),
        duplicates: faults(false),
        sections: judgement.sections.iter().map(section).collect(),
    };
    messages::in_english(|| serde_json::to_writer(&mut *out, &report))?;
    writeln!(out)
}

#[derive(Serialize)]
struct JsonReport<Faults> {
    ok: bool,
    boards: usize,
    #[serde(flatten)]
    facts: JsonFacts,
    passed_over: usize,
    invalid: Faults,
    duplicates: Faults,
    sections: Vec<JsonSection>,
}

#[derive(Serialize)]
struct JsonSection {
    ok: bool,
    boards: usize,
    invalid: u64,
    duplicates: u64,
    #[serde(flatten)]
    facts: JsonFacts,
}

#[derive(Serialize)]
struct JsonFacts {
    size: usize,
    base: Option<u8>,
    total: Option<u64>,
    missing: Option<u64>,
    stated_total: Option<u64>,
    number: Option<u64>,
    pattern: Option<&'static str>,
    first_missing: Vec<Vec<usize>>,
}

impl JsonFacts {
    fn of(section: &Findings) -> Self {
        let first_missing = section.first_missing.iter().take(MISSING_SHOWN);
        Self {
            size: section.size.get(),
            base: section.base,
            total: section.total,
            missing: section.missing(),
            stated_total: section.stated_total(),
            number: section.rank.map(|rank| rank + 1),
            pattern: section.pattern.map(|pattern| pattern.name()),
            first_missing: first_missing
                .map(|(_, board)| board.columns().map(|column| column + 1).collect())
                .collect(),
        }
    }
}

#[derive(Serialize)]
struct JsonFault {
    board: usize,
    line: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    same_as: Option<u32>,
}

/// A list that is written as it is made, since a file can have millions of faults.
struct Lazy<I>(I);

impl<I: Iterator<Item = JsonFault> + Clone> Serialize for Lazy<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}
