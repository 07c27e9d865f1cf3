//! The speed and memory targets, each measured against a baseline in the same run.
//!
//! `cargo bench --no-default-features --bench ratios [-- GROUP...]`

mod baseline;
#[path = "../../tests/common/mod.rs"]
mod common;
mod files;
mod measure;
mod solver;
mod trace;

const GROUPS: [(&str, fn()); 10] = [
    ("vec", solver::vec),
    ("count", solver::count),
    ("threads", solver::threads),
    ("index", solver::index),
    ("puzzles", solver::puzzles),
    ("any", solver::any),
    ("list", files::list),
    ("check", files::check),
    ("trace", trace::trace),
    ("size-20", solver::size_20),
];

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if let [name] = &wanted[..] {
        let (_, run) = GROUPS.iter().find(|group| group.0 == name).expect("a group's name");
        return run();
    }
    // A process for each group, so that its peak memory is its own.
    let all = GROUPS.iter().map(|group| group.0.to_owned()).collect();
    for name in if wanted.is_empty() { all } else { wanted } {
        println!("\n{name}");
        let program = std::env::current_exe().expect("this program");
        assert!(std::process::Command::new(program).arg(name).status().expect("a run").success());
    }
}
