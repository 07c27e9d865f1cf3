//! Listing, counting, indexing and sampling.

use crate::{
    baseline,
    common::{empty, published_classes, published_total, size},
    measure::{Target::*, medians, peak_memory, ratio, seconds},
};
use queens::{Catalog, Progress, Square, solver::count_classes};

fn count_empty(n: usize) {
    assert_eq!(queens::count(&empty(n)), published_total(n));
}

fn index_empty(n: usize) -> Catalog {
    let catalog = Catalog::new(&empty(n));
    assert_eq!(catalog.len(), published_total(n));
    catalog
}

pub fn vec() {
    let solutions = queens::solve(&empty(14));
    peak_memory("the Vec of size 14", 40.0);
    let mut textbook = || {
        let found = baseline::textbook(14);
        assert!(found.len() == solutions.len());
        assert!(found.iter().zip(&solutions).all(|(a, b)| b.columns().eq(a.iter().copied())));
    };
    let mut ours = || assert_eq!(queens::solve(&empty(14)).len() as u64, published_total(14));
    ratio("textbook / ours, s", medians(5, [&mut textbook, &mut ours]), AtLeast(10.0));
}

pub fn count() {
    for (n, target) in [(16, 20.0), (17, 10.0)] {
        let mut plain = || assert_eq!(baseline::plain_count(n), published_total(n));
        let times = medians(3, [&mut plain, &mut || count_empty(n)]);
        ratio(&format!("size {n}, plain / ours, s"), times, AtLeast(target));
    }
    for (n, rounds) in [(16, 51), (17, 15), (18, 7)] {
        let mut classes = || {
            assert_eq!(count_classes(size(n), &Progress::new()), Ok(published_classes(n)));
        };
        let times = medians(rounds, [&mut classes, &mut || count_empty(n)]);
        ratio(&format!("size {n}, fundamental / all, s"), times, AtMost(1.1));
    }
}

pub fn threads() {
    let [one, two] = [1, 2].map(|threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads")
    });
    let count_on = |pool: &rayon::ThreadPool| pool.install(|| count_empty(18));
    let times = medians(7, [&mut || count_on(&one), &mut || count_on(&two)]);
    ratio("size 18, one thread / two, s", times, AtLeast(1.8));
}

pub fn index() {
    for n in 16..=18 {
        let [count, index] = medians(5, [&mut || count_empty(n), &mut || drop(index_empty(n))]);
        println!("  size {n}: count {count:.3} s, index {index:.3} s");
    }
    let (building, catalog) = seconds(|| index_empty(18));
    let jump = |place: u64| {
        let index = (catalog.len() - 1) * place / 499;
        let (time, solution) = seconds(|| catalog.get(index).expect("in range"));
        assert!(solution.is_solution() && catalog.rank(&solution) == Some(index));
        time
    };
    let slowest = (0..500).map(jump).fold(0.0, f64::max);
    ratio("size 18, index / slowest of 500 jumps, s", [building, slowest], AtLeast(50.0));
}

pub fn size_20() {
    let (counting, ()) = seconds(|| count_empty(20));
    peak_memory(&format!("count in {counting:.1} s"), 200.0);
    let (indexing, _) = seconds(|| index_empty(20));
    peak_memory(&format!("index in {indexing:.1} s"), 200.0);
}

pub fn puzzles() {
    let [whole] = medians(9, [&mut || count_empty(17)]);
    let mut slowest: f64 = 0.0;
    for row in 0..17 {
        let mut total = 0;
        // The other columns are mirror images of these.
        for column in 0..=8 {
            let mut puzzle = empty(17);
            puzzle.fix_queen(Square::new(row, column)).expect("on the board");
            let mut found = 0;
            let [time] = medians(3, [&mut || found = queens::count(&puzzle)]);
            total += if column < 8 { 2 * found } else { found };
            slowest = slowest.max(time);
        }
        assert_eq!(total, published_total(17));
    }
    ratio("size 17, slowest fixed queen / empty board, s", [slowest, whole], AtMost(2.0));
}

pub fn any() {
    let time = |n| {
        let solve = |seed| {
            let (time, solution) = seconds(|| queens::any(size(n), seed));
            assert!(solution.is_some_and(|solution| solution.is_solution()));
            time
        };
        (0..5).map(solve).sum::<f64>() / 5.0
    };
    ratio("size 10,000,000 / 1,000,000, s", [time(10_000_000), time(1_000_000)], AtMost(30.0));
}
