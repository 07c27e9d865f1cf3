//! The nine algorithms, and what is built by replaying them.

mod common;

use common::{empty, number, placement, seeded, table};
use proptest::prelude::*;
use queens::{
    Progress, Puzzle, Square,
    messages::{self, Language, steps},
    solver::engine::{
        ALGORITHMS, Algorithm, Comparison, Family, Machine, Measurement, Mistake, Outcome,
        Parameters, Replay, Setup, Step, Survey, Target, Tree, first_difference,
    },
};

fn algorithm(name: &str) -> &'static Algorithm {
    Algorithm::named(name).expect("an algorithm")
}

fn setup(name: &str, n: usize) -> Setup {
    Setup::new(algorithm(name), empty(n))
}

fn finished(setup: &Setup) -> Box<dyn Machine> {
    let mut machine = setup.machine();
    machine.run_until(u64::MAX, u64::MAX);
    machine
}

/// The queens at each step that records a solution.
fn recorded(setup: &Setup) -> Vec<Vec<Square>> {
    let (mut machine, mut boards) = (setup.machine(), Vec::new());
    while machine.step() {
        if matches!(machine.last_step(), Step::Solution | Step::Solved) {
            boards.push(setup.queens(&*machine));
        }
    }
    boards
}

fn attacking_pairs(queens: &[Square]) -> u64 {
    let attack = |a: &Square, b: &Square| {
        a.column == b.column || a.row.abs_diff(b.row) == a.column.abs_diff(b.column)
    };
    let later = |(index, a)| queens[..index].iter().filter(|b| attack(a, b)).count() as u64;
    queens.iter().enumerate().map(later).sum()
}

fn at_size_8(name: &str, runs: u64, parameters: Parameters) -> Measurement {
    let comparison = Comparison {
        sizes: 8..=8,
        algorithms: vec![algorithm(name)],
        first_only: false,
        runs: Some(runs),
        parameters,
    };
    comparison.run(&Progress::new()).expect("not cancelled").remove(0)
}

#[test]
fn queens_placed_are_the_reference_ones() {
    let placed = |name, n: &str, first_only| {
        finished(&Setup { first_only, ..setup(name, number(n) as usize) }).counters().placed
    };
    for row in table("propagation-steps.tsv") {
        let runs = [
            ("forward-checking", false),
            ("forward-checking", true),
            ("mrv", false),
            ("mrv", true),
        ];
        for ((name, first), expected) in
            runs.into_iter().zip(&row[1..]).filter(|(_, text)| !text.is_empty())
        {
            assert_eq!(placed(name, &row[0], first), number(expected), "{name} at size {}", row[0]);
        }
    }
    for row in table("search-steps.tsv").iter().filter(|row| !row[2].is_empty()) {
        assert_eq!(placed("bitmask", &row[0], false), number(&row[2]), "size {}", row[0]);
    }
}

#[test]
fn hill_climbing_has_the_textbook_figures() {
    let example = Setup { start: Some(placement("5 6 7 4 5 6 7 6")), ..setup("hill-climbing", 8) };
    let mut machine = example.machine();
    machine.step();
    assert_eq!(machine.last_step(), Step::Evaluated { h: 17, best: 12, moves: 8 });
    let first_row: Vec<_> = machine.view().costs[..7].iter().map(|cost| cost.1).collect();
    assert_eq!(first_row, [18, 14, 14, 15, 17, 18, 14]);

    let plain = at_size_8("hill-climbing", 3000, Parameters::default());
    assert!((360..=480).contains(&plain.solved) && (3.0..3.4).contains(&plain.moves), "{plain:?}");
    let sideways =
        at_size_8("hill-climbing", 1000, Parameters { sideways: 100, ..Parameters::default() });
    assert!((915..=965).contains(&sideways.solved), "{sideways:?}");
    let restarting = Parameters { restarts: 200, ..Parameters::default() };
    assert_eq!(at_size_8("hill-climbing", 100, restarting).solved, 100);
}

#[test]
fn the_other_local_searches_solve_nine_runs_in_ten() {
    for name in ["min-conflicts", "annealing", "genetic"] {
        let measured = at_size_8(name, 200, Parameters::default());
        assert!(measured.solved >= 180, "{measured:?}");
    }
}

#[test]
fn each_mistake_goes_wrong_in_its_own_way_from_its_first_difference() {
    let with = |mistake, n| Setup { mistake: Some(mistake), ..setup("recursive", n) };
    assert!(recorded(&with(Mistake::SharedColumn, 4)).is_empty());
    assert!(recorded(&with(Mistake::NoUndo, 8)).is_empty());
    assert!(
        recorded(&with(Mistake::OneDiagonal, 4)).iter().any(|board| attacking_pairs(board) > 0)
    );
    for mistake in [Mistake::SharedColumn, Mistake::NoUndo, Mistake::OneDiagonal] {
        let (mut right, mut wrong) = (setup("recursive", 6).machine(), with(mistake, 6).machine());
        while (right.last_step(), right.view()) == (wrong.last_step(), wrong.view()) {
            assert!(right.step() && wrong.step());
        }
        assert_eq!(first_difference(&with(mistake, 6)), Some(right.steps()));
    }
}

#[test]
fn the_tree_has_a_node_for_each_test() {
    let grow = |max_nodes| Tree::grow(setup("recursive", 4).machine(), u64::MAX, max_nodes);
    let tree = grow(60).expect("60 nodes");
    let with = |outcome| tree.nodes.iter().filter(|node| node.outcome == outcome).count();
    assert_eq!([Outcome::Pruned, Outcome::Solved, Outcome::DeadEnd].map(with), [44, 8, 8]);
    assert!(grow(59).is_none());
}

#[test]
fn going_back_and_jumping_equal_stepping_from_the_start() {
    let state = |machine: &dyn Machine| {
        (machine.counters(), machine.last_step(), machine.path(), machine.view(), machine.line())
    };
    for algorithm in &ALGORITHMS {
        let parameters =
            Parameters { seed: 5, max_moves: 200, restarts: 20, ..Parameters::default() };
        let setup = Setup { parameters, ..Setup::new(algorithm, empty(8)) };
        let mut machine = setup.machine();
        let mut history = vec![state(&*machine)];
        while machine.step() {
            history.push(state(&*machine));
        }
        let (survey, mut replay) =
            Survey::new(&setup, &Progress::new()).ok().flatten().expect("a short run");
        let steps = history.len() as u64;
        assert_eq!(survey.last_step + 1, steps);
        let mut fresh = Replay::new(&setup);
        let jumps = (0..100).map(|index| index * 7919 % steps);
        for step in (0..steps).rev().take(100).chain(jumps) {
            for replay in [&mut replay, &mut fresh] {
                replay.go_to(&Target::Step(step));
                assert_eq!(state(replay.machine()), history[step as usize], "{algorithm:?}");
            }
        }
    }
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let marks = prop::collection::vec((0..8_usize, 0..8_usize, prop::bool::weighted(0.3)), 0..7);
    (1..=8_usize, marks).prop_map(|(n, marks)| {
        let mut puzzle = empty(n);
        for (row, column, is_queen) in marks {
            let square = Square::new(row % n, column % n);
            let marked = if is_queen { puzzle.fix_queen(square) } else { puzzle.block(square) };
            marked.expect("on the board");
        }
        puzzle
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn backtracking_finds_the_solutions_of_any_puzzle(puzzle in puzzles()) {
        let expected: Vec<Vec<_>> = queens::solutions(&puzzle).map(|board| board.queens().collect()).collect();
        for algorithm in ALGORITHMS.iter().filter(|algorithm| algorithm.family == Family::Backtracking) {
            let mut found = recorded(&Setup::new(algorithm, puzzle.clone()));
            found.sort();
            prop_assert_eq!(&found, &expected, "{:?}", algorithm);
        }
    }

    #[test]
    fn a_local_search_tells_the_true_cost_and_ends(n in 1..=12_usize, which in 5..9_usize, seed: u64) {
        let parameters = Parameters { seed, max_moves: 30, sideways: 3, restarts: 2, ..Parameters::default() };
        let mut machine = Setup { parameters, ..Setup::new(&ALGORITHMS[which], empty(n)) }.machine();
        while machine.step() {
            prop_assert!(machine.last_step().cost().is_none_or(|h| h == attacking_pairs(&machine.path())));
        }
        prop_assert_eq!(machine.counters().solutions == 1, attacking_pairs(&machine.path()) == 0);
    }
}

#[test]
fn every_line_that_runs_is_in_the_pseudocode_of_both_languages() {
    for algorithm in &ALGORITHMS {
        let [chinese, english] = [Language::Chinese, Language::English].map(|language| {
            messages::set_language(language);
            steps::pseudocode(algorithm)
        });
        assert!(chinese != english && chinese.len() == english.len(), "{algorithm:?}");
        assert!(english.iter().any(|line| line.starts_with("  ")), "{english:?}");
        let mut machine = Setup::new(algorithm, empty(6)).machine();
        while machine.step() {
            assert!(machine.line() < english.len(), "{algorithm:?}");
        }
    }
}
