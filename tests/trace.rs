//! The released step machines: `queens::trace`.

mod common;

use common::{empty, number, seeded, size, table};
use proptest::prelude::*;
use queens::trace::{Algorithm, Event, Goal, Search};

const BOTH: [Algorithm; 2] = [Algorithm::Recursive, Algorithm::Iterative];

fn start(n: usize, algorithm: Algorithm, goal: Goal) -> Search {
    Search::new(size(n), algorithm, goal).expect("a size to 32")
}

fn after(mut search: Search, steps: u64) -> Search {
    while search.counters().steps < steps && search.step() {}
    search
}

#[test]
fn counters_are_the_reference_ones() {
    for row in table("search-steps.tsv") {
        for algorithm in BOTH {
            let run =
                |goal| after(start(number(&row[0]) as usize, algorithm, goal), u64::MAX).counters();
            let (all, first) = (run(Goal::All), run(Goal::First));
            let found = [all.tested, all.placed, all.solutions, first.tested, first.placed];
            for (found, expected) in
                found.iter().zip(&row[1..]).filter(|(_, text)| !text.is_empty())
            {
                assert_eq!(*found, number(expected), "{algorithm:?} at size {}", row[0]);
            }
            assert_eq!(all.backtracks, all.placed - all.solutions);
        }
    }
}

#[test]
fn comparisons_are_those_of_the_textbook_loop() {
    fn compare(x: &mut Vec<usize>, n: usize) -> u64 {
        let mut comparisons = 0;
        for column in 0..n {
            let k = x.len();
            let safe = x.iter().enumerate().all(|(i, &other)| {
                comparisons += 1;
                other != column && other.abs_diff(column) != k - i
            });
            if safe && k + 1 < n {
                x.push(column);
                comparisons += compare(x, n);
                x.pop();
            }
        }
        comparisons
    }
    let counters = after(start(8, Algorithm::Iterative, Goal::All), u64::MAX).counters();
    assert_eq!(counters.comparisons, compare(&mut Vec::new(), 8));
}

#[test]
fn both_machines_take_the_same_steps_and_find_the_catalog_in_order() {
    for n in 1..=9 {
        let [mut recursive, mut iterative] = BOTH.map(|algorithm| start(n, algorithm, Goal::All));
        let mut solutions = queens::solve(&empty(n)).into_iter();
        while recursive.step() {
            assert!(iterative.step());
            assert_eq!(recursive.event(), iterative.event());
            assert!(recursive.queens().eq(iterative.queens()));
            if recursive.event() == Event::Solution {
                assert!(solutions.next().is_some_and(|next| next.queens().eq(recursive.queens())));
            }
        }
        assert!(iterative.is_finished() && solutions.next().is_none());
    }
}

#[test]
fn back_undoes_every_step_of_small_boards() {
    for (n, algorithm) in (1..=7).flat_map(|n| BOTH.map(|algorithm| (n, algorithm))) {
        let mut search = start(n, algorithm, Goal::All);
        let mut history = vec![search.clone()];
        while search.step() {
            history.push(search.clone());
        }
        while let Some(earlier) = history.pop() {
            assert_eq!(search, earlier);
            assert_eq!(search.back(), !history.is_empty());
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn back_undoes_step(n in 1..=32_usize, steps in 0..50_000_u64, which in 0..2_usize) {
        let before = after(start(n, BOTH[which], Goal::All), steps);
        let mut search = before.clone();
        let taken = (0..200).take_while(|_| search.step()).count();
        prop_assert!((0..taken).all(|_| search.back()));
        prop_assert_eq!(search, before);
    }
}
