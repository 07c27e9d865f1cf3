//! The solver against published figures and against a naive search.

mod common;

use common::{
    empty, naive, number, placement, published_classes, published_total, seeded, size, table,
};
use proptest::prelude::*;
use queens::{
    Catalog, Placement, Progress, Puzzle, Square, Symmetry,
    solver::{self, Direction, Hint, Sequence},
};
use std::{ops::RangeInclusive, sync::LazyLock};

static NAIVE: LazyLock<Vec<Vec<Placement>>> =
    LazyLock::new(|| (0..=13).map(|n| if n == 0 { Vec::new() } else { naive(n) }).collect());

fn check_published_counts(sizes: RangeInclusive<usize>) {
    for n in sizes {
        let total = queens::count(&empty(n));
        assert_eq!(total, published_total(n), "size {n}");
        let classes = solver::classes(size(n), total, &Progress::new());
        assert_eq!(classes.map(|it| it.fundamental), Ok(published_classes(n)));
        println!("size {n}: {total}");
    }
}

fn drain(mut sequence: Sequence) -> Vec<Placement> {
    std::iter::from_fn(|| sequence.next(&Progress::new()).expect("not cancelled")).collect()
}

#[test]
fn counts_are_the_published_ones() {
    check_published_counts(1..=17);
}

#[test]
#[ignore = "takes 90 minutes of processor time"]
fn large_counts_are_the_published_ones() {
    check_published_counts(18..=22);
}

#[test]
fn lists_equal_the_naive_search() {
    for n in 1..=13 {
        assert_eq!(queens::solve(&empty(n)), NAIVE[n], "size {n}");
        assert!(queens::solutions(&empty(n)).eq(NAIVE[n].iter().cloned()), "size {n}");
    }
}

#[test]
fn numbered_solutions_are_the_reference_ones() {
    let rows = table("numbered.tsv");
    for rows in rows.chunk_by(|a, b| a[0] == b[0]) {
        let puzzle = empty(number(&rows[0][0]) as usize);
        let catalog = (puzzle.size().get() <= 18).then(|| Catalog::new(&puzzle));
        for row in rows {
            let (index, expected) = (number(&row[1]) - 1, placement(&row[2]));
            match &catalog {
                Some(catalog) => {
                    assert_eq!(catalog.get(index).as_ref(), Some(&expected));
                    assert_eq!(catalog.rank(&expected), Some(index));
                    assert_eq!(catalog.get(catalog.len()), None);
                }
                None => assert_eq!(queens::solutions(&puzzle).nth(index as usize), Some(expected)),
            }
        }
    }
}

#[test]
fn an_index_equals_the_list() {
    for (n, solutions) in NAIVE.iter().enumerate().skip(1) {
        let catalog = Catalog::indexed(&empty(n));
        assert_eq!(catalog.len(), solutions.len() as u64);
        for (index, solution) in solutions.iter().enumerate().step_by(1 + solutions.len() / 3000) {
            assert_eq!(catalog.get(index as u64).as_ref(), Some(solution), "size {n}");
            assert_eq!(catalog.rank(solution), Some(index as u64));
        }
    }
}

#[test]
fn rank_undoes_get_and_numbers_follow_the_walk() {
    let catalog = Catalog::new(&empty(17));
    proptest!(seeded(60), |(index in 1..catalog.len())| {
        let solution = catalog.get(index).expect("in range");
        prop_assert!(solution.is_solution());
        prop_assert_eq!(catalog.rank(&solution), Some(index));
        let before = solver::neighbour(&empty(17), Some(&solution), Direction::Backwards, &Progress::new());
        prop_assert_eq!(before, Ok(catalog.get(index - 1)));
    });
    assert_eq!(catalog.rank(&Placement::new(&[0; 17]).expect("on the board")), None);
    assert_eq!(catalog.rank(&placement("2 4 1 3")), None);
}

#[test]
fn a_sequence_starts_at_any_number() -> Result<(), queens::Cancelled> {
    for skip in [0, 1, 2401, 2402, 73_711, 73_712, u64::MAX] {
        let expected = NAIVE[13].iter().skip(skip as usize);
        assert!(drain(Sequence::new(&empty(13), skip, &Progress::new())?).iter().eq(expected));
    }
    Ok(())
}

#[test]
fn parts_are_even_and_add_up() {
    for (n, parts, even) in
        [(1, 3, false), (8, 200, false), (11, 4, true), (15, 7, true), (16, 10, true)]
    {
        let count = |part| {
            let part = format!("{part}/{parts}").parse().expect("a part");
            solver::count_part(&empty(n), part, &Progress::new()).expect("not cancelled")
        };
        let (counts, total): (Vec<u64>, _) =
            ((1..=parts).map(count).collect(), queens::count(&empty(n)));
        assert_eq!(counts.iter().sum::<u64>(), total);
        assert!(
            !even || counts.iter().all(|count| (count * parts).abs_diff(total) < total / 4),
            "{counts:?}"
        );
    }
}

#[test]
fn fundamental_solutions_are_the_first_of_each_class() -> Result<(), queens::Cancelled> {
    for (n, solutions) in NAIVE.iter().enumerate().skip(1) {
        let first = solutions.iter().filter(|solution| solution.forms()[0] == **solution);
        assert!(drain(Sequence::fundamental(size(n), 0, &Progress::new())?).iter().eq(first));
    }
    let eight = drain(Sequence::fundamental(size(8), 0, &Progress::new())?);
    let with = |forms| eight.iter().filter(|solution| solution.forms().len() == forms).count();
    assert_eq!((eight.len(), with(8), with(4)), (12, 11, 1));
    Ok(())
}

#[test]
fn symmetric_solutions_are_as_many_as_published() {
    for row in &table("counts.tsv")[..12] {
        let solutions = &NAIVE[number(&row[0]) as usize];
        let unchanged = |by: Symmetry| {
            solutions.iter().filter(|s| by.apply(s).as_ref() == Some(s)).count() as u64
        };
        assert_eq!(unchanged(Symmetry::HalfTurn), number(&row[3]));
        assert_eq!(unchanged(Symmetry::QuarterTurn), number(&row[4]));
    }
}

#[test]
fn any_solves_every_size_that_can_be_solved() {
    for n in (1..=200).chain([1000, 100_000]) {
        let solution = queens::any(size(n), n as u64);
        assert_eq!(solution.is_some(), !matches!(n, 2 | 3));
        assert!(
            solution.is_none_or(|solution| solution.size() == size(n) && solution.is_solution())
        );
    }
    assert_ne!(queens::any(size(50), 1), queens::any(size(50), 2));
}

#[test]
fn a_large_board_with_a_blocked_column_is_answered_at_once() -> Result<(), queens::PuzzleError> {
    let mut puzzle = empty(32);
    (0..32).try_for_each(|row| puzzle.block(Square::new(row, 31)))?;
    assert_eq!(queens::solutions(&puzzle).next(), None);
    assert_eq!(queens::count(&puzzle), 0);
    assert_eq!(solver::complete(&puzzle, &Progress::new()), Ok(None));
    Ok(())
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let squares = |n, most| prop::collection::vec((0..n, 0..n), 0..=most);
    let parts = prop_oneof![1..=13_usize, 12..=13_usize]
        .prop_flat_map(move |n| (Just(n), squares(n, 3), squares(n, 2 * n)));
    parts.prop_map(|(n, queens, blocked)| {
        let mut puzzle = empty(n);
        for (row, column) in blocked {
            puzzle.block(Square::new(row, column)).expect("on the board");
        }
        for (row, column) in queens {
            puzzle.fix_queen(Square::new(row, column)).expect("on the board");
        }
        puzzle
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn following_the_hints_solves_whatever_can_be_solved(mut puzzle in puzzles()) {
        let mut bare = puzzle.clone();
        puzzle.queens().try_for_each(|queen| bare.clear(queen))?;
        let mut has_added = false;
        let end = loop {
            let was_solvable = queens::count(&puzzle) > 0;
            let suspects: Vec<_> = puzzle.queens().collect();
            match solver::hint(&puzzle, &suspects, &Progress::new())? {
                Hint::Add(square) => {
                    puzzle.fix_queen(square)?;
                    has_added = true;
                }
                Hint::TakeBack(queen) => {
                    puzzle.clear(queen)?;
                    prop_assert!(!has_added && !was_solvable && queens::count(&puzzle) > 0);
                }
                Hint::TakeBackSeveral(queen) => {
                    puzzle.clear(queen)?;
                    prop_assert!(!has_added && queens::count(&puzzle) == 0);
                }
                end => break end,
            }
        };
        prop_assert_eq!(end == Hint::Solved, queens::count(&bare) > 0);
        prop_assert!(end == Hint::Hopeless || puzzle.queens().count() == puzzle.size().get());
    }

    #[test]
    fn puzzles_equal_the_filtered_naive_list(puzzle in puzzles(), pick: prop::sample::Index) {
        let progress = Progress::new();
        let fits = |solution: &&Placement| {
            puzzle.queens().all(|queen| solution.column(queen.row) == queen.column)
                && puzzle.blocked().all(|square| solution.column(square.row) != square.column)
        };
        let expected: Vec<_> = NAIVE[puzzle.size().get()].iter().filter(fits).cloned().collect();
        prop_assert_eq!(&queens::solve(&puzzle), &expected);
        prop_assert_eq!(queens::count(&puzzle), expected.len() as u64);
        let completion = solver::complete(&puzzle, &progress)?;
        prop_assert_eq!(completion.is_some(), !expected.is_empty());
        prop_assert!(completion.is_none_or(|solution| expected.contains(&solution)));
        let last = solver::neighbour(&puzzle, None, Direction::Backwards, &progress)?;
        prop_assert_eq!(last.as_ref(), expected.last());
        let catalog = Catalog::indexed(&puzzle);
        prop_assert_eq!(catalog.len(), expected.len() as u64);
        if !expected.is_empty() {
            let index = pick.index(expected.len());
            prop_assert_eq!(catalog.get(index as u64), Some(expected[index].clone()));
            prop_assert_eq!(catalog.rank(&expected[index]), Some(index as u64));
            let next = solver::neighbour(&puzzle, Some(&expected[index]), Direction::Forwards, &progress)?;
            prop_assert_eq!(next.as_ref(), expected.get(index + 1));
        }
    }
}

#[test]
fn classes_under_some_symmetries_are_those_of_the_listed_solutions() {
    use queens::Symmetry::*;
    let groups = [
        &[Identity, Mirror][..],
        &[Identity, HalfTurn],
        &[Identity, Mirror, Flip, HalfTurn],
        &[Identity, QuarterTurn, HalfTurn, ThreeQuarterTurn],
    ];
    for n in 1..=12 {
        let all = Vec::from_iter(queens::solutions(&empty(n)));
        let expected = groups.map(|group| {
            let is_least =
                |it: &&_| group.iter().flat_map(|by| by.apply(it)).all(|form| **it <= form);
            all.iter().filter(is_least).count() as u64
        });
        let found = solver::classes(size(n), all.len() as u64, &Progress::new());
        assert_eq!(found.map(|it| it.partly_reduced), Ok(expected), "size {n}");
    }
}
