//! What the tests and benchmarks share: reference data, and a search too simple to be wrong.
#![allow(dead_code, reason = "each test program uses some of these")]

pub mod dialect;

use proptest::test_runner::{Config, RngSeed};
use queens::{
    Placement, Progress, Puzzle, Size,
    check::{Judgement, check},
    formats::read::{Options, Unreadable},
    messages,
};
use std::path::{Path, PathBuf};

pub fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

/// The rows of a tab-separated file, without its comments and header.
pub fn table(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(data(name)).expect("reference data");
    let rows = text.lines().filter(|line| !line.starts_with('#')).skip(1);
    let rows: Vec<_> = rows.map(|line| line.split('\t').map(String::from).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

/// The title and the text of each block of a file. A title is a line that begins with `%% `.
pub fn blocks(name: &str) -> Vec<(String, String)> {
    let text = std::fs::read_to_string(data(name)).expect("reference data");
    let blocks = text.split("\n%% ").skip(1).map(|block| block.split_once('\n').expect("a title"));
    blocks.map(|(title, text)| (title.into(), text.into())).collect()
}

/// `text`, and its form in traditional Chinese if that differs.
pub fn scripts(text: &str) -> Vec<String> {
    let mut forms = vec![text.to_owned(), hanconv::s2tw(text)];
    forms.dedup();
    forms
}

pub fn published_total(n: usize) -> u64 {
    number(&table("counts.tsv")[n - 1][1])
}

pub fn published_classes(n: usize) -> u64 {
    number(&table("counts.tsv")[n - 1][2])
}

pub fn number(text: &str) -> u64 {
    text.trim().parse().expect("a number")
}

pub fn size(n: usize) -> Size {
    Size::new(n).expect("a size")
}

pub fn empty(n: usize) -> Puzzle {
    Puzzle::new(size(n)).expect("a puzzle size")
}

pub fn placement(text: &str) -> Placement {
    text.parse().expect("a placement")
}

/// The rows of `board`, with `signs` for a queen and an empty square and `gap` between them.
pub fn rows(board: &Placement, [queen, empty]: [&str; 2], gap: &str) -> Vec<String> {
    let row = |column| {
        let squares = (0..board.size().get()).map(|at| if at == column { queen } else { empty });
        squares.collect::<Vec<_>>().join(gap)
    };
    board.columns().map(row).collect()
}

pub fn try_judge(text: &str, n: Option<usize>) -> Result<Judgement, Unreadable> {
    let options = Options { size: n.map(size), ..Options::default() };
    check(text.into(), options, &Progress::new())?.settled(false)
}

pub fn reason(judgement: &Judgement, index: usize) -> Option<String> {
    Some(messages::check::fault(&judgement.fault(index)?, judgement.size_of(index)))
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    // `PROPTEST_RNG_SEED` names another seed.
    match config.rng_seed {
        RngSeed::Random => Config { rng_seed: RngSeed::Fixed(1850), ..config },
        RngSeed::Fixed(_) => config,
    }
}

/// Every solution, by trying each column against each earlier queen.
pub fn naive(n: usize) -> Vec<Placement> {
    let mut partial: Vec<Vec<usize>> = vec![Vec::new()];
    for row in 0..n {
        let extend = |above: &Vec<usize>| {
            let safe = |&column: &usize| {
                above.iter().enumerate().all(|(r, &c)| c != column && c.abs_diff(column) != row - r)
            };
            (0..n).filter(safe).map(|column| [above, &[column][..]].concat()).collect::<Vec<_>>()
        };
        partial = partial.iter().flat_map(extend).collect();
    }
    partial.iter().map(|columns| Placement::new(columns).expect("on the board")).collect()
}
