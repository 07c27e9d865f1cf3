//! Every public item of the first release, with its signature and traits. A break fails the build.

use queens::{
    Cancelled, Catalog, Conflict, Line, Placement, PlacementError, Progress, Puzzle, PuzzleError,
    Size, SizeError, Square, Symmetry,
    trace::{Algorithm, Counters, Event, Goal, Iterative, Machine, Recursive, Search},
};
use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    panic::{RefUnwindSafe, UnwindSafe},
};

type Outcome = Result<(), Box<dyn Error>>;

macro_rules! implements {
    ($($type:ty),+ => $first:ident $(+ $rest:ident)*) => {{
        fn holds<T: $first $(+ $rest)* + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
        $(holds::<$type>();)+
    }};
}

const _: fn() = || {
    implements!(Size, Square => Copy + Ord + Hash + Display);
    implements!(Line, Symmetry, Conflict => Copy + Eq + Hash);
    implements!(Conflict => Display);
    implements!(Placement => Clone + Ord + Hash + Display);
    implements!(Puzzle => Clone + Eq + Hash);
    implements!(SizeError, PlacementError, PuzzleError, Cancelled => Copy + Eq + Error);
    implements!(Square, Progress, Counters, Algorithm, Goal => Default);
    implements!(Catalog => Sized);
    implements!(Event, Counters, Algorithm, Goal => Copy + Eq);
    implements!(Search, Machine, Recursive, Iterative => Clone + Eq);
};

fn items<T>(items: impl ExactSizeIterator<Item = T> + Clone + Send) -> Vec<T> {
    items.collect()
}

#[test]
fn sizes_and_squares() -> Outcome {
    const FOUR: Result<Size, SizeError> = Size::new(4);
    const LIMITS: [usize; 3] = [Size::EIGHT.get(), Size::MAX.get(), Puzzle::MAX_SIZE];
    const SQUARE: Square = Square::new(1, 2);
    assert_eq!((FOUR?, LIMITS), ("4".parse()?, [8, 10_000_000, 32]));
    let errors = [SizeError::NotANumber, SizeError::TooSmall, SizeError::TooLarge];
    assert_eq!(["x", "0", "10000001"].map(str::parse::<Size>), errors.map(Err));
    assert_eq!(SQUARE, Square { row: 1, column: 2 });
    for line in [Line::Row, Line::Column, Line::Rising, Line::Falling] {
        let other = match line {
            Line::Row => Square::new(1, 0),
            Line::Column => Square::new(0, 2),
            Line::Rising => Square::new(2, 1),
            Line::Falling => Square::new(0, 1),
        };
        assert_eq!(SQUARE.line_to(other), Some(line));
    }
    Ok(())
}

#[test]
fn placements_and_symmetries() -> Outcome {
    let board = Placement::new(&[1_usize, 3, 0, 2])?;
    assert_eq!((board.size().get(), board.column(1), &board), (4, 3, &"2 4 1 3".parse()?));
    assert_eq!(items::<usize>(board.columns()), [1, 3, 0, 2]);
    assert_eq!(items::<Square>(board.queens())[0], Square::new(0, 1));
    assert!(board.is_solution() && board.is_fundamental());
    assert_eq!(Placement::new(&[]), Err(PlacementError::Size));
    assert_eq!(Placement::new(&[1]), Err(PlacementError::OffBoard(0_usize)));
    let (forms, all): (Vec<Placement>, [Symmetry; 8]) = (board.forms(), Symmetry::ALL);
    for symmetry in all {
        use Symmetry::*;
        let form = match symmetry {
            Identity | QuarterTurn | HalfTurn | ThreeQuarterTurn => &forms[0],
            Mirror | Flip | Transpose | AntiTranspose => &forms[1],
        };
        assert_eq!(symmetry.apply(&board).as_ref(), Some(form));
    }
    Ok(())
}

#[test]
fn puzzles() -> Outcome {
    let (size, [a, b, c]) = (Size::new(4)?, [0, 1, 4].map(|at| Square::new(at, at)));
    let mut puzzle = Puzzle::new(size)?;
    assert!(puzzle.is_empty() && puzzle.size() == size && puzzle.is_solved_by(&"2 4 1 3".parse()?));
    puzzle.fix_queen(a)?;
    puzzle.fix_queen(b)?;
    let conflicts: Vec<Conflict> = puzzle.conflicts();
    assert_eq!(conflicts, [Conflict { queens: [a, b], line: Line::Falling }]);
    let clause = "the queens at row 1, column 1 and row 2, column 2 share a diagonal";
    assert_eq!(conflicts[0].to_string(), clause);
    puzzle.block(b)?;
    assert!(puzzle.has_queen(a) && puzzle.is_blocked(b));
    assert!(puzzle.queens().eq([a]) && puzzle.blocked().eq([b]));
    assert_eq!(puzzle.clear(c), Err(PuzzleError::OffBoard(c, size)));
    assert_eq!(Puzzle::new(Size::MAX), Err(PuzzleError::TooLarge(Size::MAX)));
    Ok(())
}

#[test]
fn solving() -> Outcome {
    fn sendable(solutions: impl Iterator<Item = Placement> + Send + 'static) -> Vec<Placement> {
        solutions.collect()
    }
    let puzzle = Puzzle::new(Size::EIGHT)?;
    let (all, total): (Vec<Placement>, u64) = (queens::solve(&puzzle), queens::count(&puzzle));
    assert_eq!((&sendable(queens::solutions(&puzzle)), total), (&all, 92));
    assert!(queens::any(Size::EIGHT, 1_u64).is_some_and(|board| all.contains(&board)));
    let catalog = Catalog::new(&puzzle);
    assert_eq!((catalog.len(), catalog.is_empty(), catalog.puzzle()), (total, false, &puzzle));
    assert_eq!((catalog.get(5_u64), catalog.rank(&all[5])), (Some(all[5].clone()), Some(5_u64)));
    let progress = Progress::new();
    assert_eq!(progress.fraction(), None::<f64>);
    progress.cancel();
    let cancelled = Catalog::with_progress(&Puzzle::new(Size::new(20)?)?, &progress);
    assert_eq!(cancelled.err(), Some(Cancelled));
    Ok(())
}

#[test]
fn tracing() -> Outcome {
    for (algorithm, goal) in
        [(Algorithm::Recursive, Goal::All), (Algorithm::Iterative, Goal::First)]
    {
        let mut search = Search::new(Size::EIGHT, algorithm, goal)?;
        assert_eq!(
            (search.size(), search.algorithm(), search.goal()),
            (Size::EIGHT, algorithm, goal)
        );
        assert!((0..4).all(|_| search.step()) && search.back() && !search.is_finished());
        let square = match search.event() {
            Event::Refused(square) => square,
            Event::Accepted(_) | Event::Placed(_) | Event::Lifted(_) => Square::default(),
            Event::Start | Event::Solution | Event::Exhausted(0_usize..) => Square::default(),
        };
        assert_eq!(search.attacker(square), Some((items(search.queens())[0], Line::Column)));
        let explanation: String = search.explanation();
        assert_eq!(
            explanation,
            "Row 2, column 1 is attacked along a column by the queen in row 1."
        );
        let (lines, current): (&'static [&'static str], usize) = search.listing();
        assert!(current < lines.len());
        let Counters { steps, tested, placed, backtracks, solutions, comparisons, .. } =
            search.counters();
        assert_eq!([steps, tested, placed, backtracks, solutions], [3_u64, 2, 1, 0, 0]);
        match search.machine() {
            Machine::Recursive(machine) => {
                let (stack, taken): (&[u8], &[bool]) =
                    (machine.stack(), machine.taken(Line::Column));
                assert_eq!((stack, taken[0], comparisons), (&[1, 1][..], true, 0_u64));
            }
            Machine::Iterative(machine) => {
                assert_eq!((machine.x()[1], machine.k(), comparisons), (1_u8, 2_usize, 1));
            }
            _ => unreachable!("these algorithms have the machines above"),
        }
    }
    Ok(())
}
