//! Small outputs that each hold a rule of the reader in place, with what must be read from them.

mod common;

use common::{data, number, size};
use queens::{
    Progress,
    check::{Findings, Judgement, Verdict, check},
    formats::read::Options,
    messages,
};

/// The form of an expectation in `rules.txt`.
fn summary(judgement: &Judgement) -> String {
    let sign = |verdict: &Verdict| match verdict {
        Verdict::Correct => '+',
        Verdict::Invalid => 'x',
        Verdict::Repeat(_) => '=',
    };
    let section = |section: &Findings| {
        let boards: String = judgement.verdicts[section.boards.clone()].iter().map(sign).collect();
        let totals: String = section.totals.iter().map(|it| format!(" ({})", it.stated)).collect();
        format!("{}{boards}{totals}", section.size)
    };
    let fault = judgement.faulty().find_map(|index| {
        Some(messages::check::fault(&judgement.fault(index)?, judgement.size_of(index)))
    });
    judgement.sections.iter().map(section).chain(fault).collect::<Vec<_>>().join("; ")
}

#[test]
fn each_rule_gives_its_reading() {
    let text = std::fs::read_to_string(data("rules.txt")).expect("rules");
    let mut failures = Vec::new();
    for block in text.split("\n%% ").skip(1) {
        let (title, output) = block.split_once('\n').expect("a title");
        let (name, expected) = title.split_once(" => ").expect("an expectation");
        let size = name.split_once("--size ").map(|(_, n)| size(number(n) as usize));
        let found = check(output.into(), Options { size, ..Options::default() }, &Progress::new());
        let found = found.map_or_else(|error| error.to_string(), |judgement| summary(&judgement));
        let is_start = expected.strip_suffix('…').is_some_and(|start| found.starts_with(start));
        if found != expected && !is_start {
            failures.push(format!("{title}, not {found}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
