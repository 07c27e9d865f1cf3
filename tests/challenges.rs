//! Challenges, judged by the counting solver and by a grader that shares no code with the generator.

use queens::{
    Progress, Puzzle, Square,
    solver::challenge::{self, Difficulty},
};

const LEVELS: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

#[derive(Clone)]
struct Grader {
    n: usize,
    queens: Vec<Square>,
    free: Vec<Square>,
}

fn attacks(a: Square, b: Square) -> bool {
    a.row == b.row || a.column == b.column || a.row.abs_diff(b.row) == a.column.abs_diff(b.column)
}

impl Grader {
    fn new(puzzle: &Puzzle) -> Self {
        let n = puzzle.size().get();
        let squares = (0..n * n).map(|index| Square::new(index / n, index % n));
        let free = squares.filter(|&square| !puzzle.is_blocked(square)).collect();
        puzzle.queens().fold(Self { n, queens: Vec::new(), free }, Self::with_queen)
    }

    fn with_queen(mut self, queen: Square) -> Self {
        self.free.retain(|&square| !attacks(queen, square));
        self.queens.push(queen);
        self
    }

    /// The free squares of each row and column that has no queen.
    fn open_lines(&self) -> Vec<Vec<Square>> {
        let line = |index: usize| {
            let is_on = |square: &Square| square.row == index || square.column + self.n == index;
            (!self.queens.iter().any(is_on))
                .then(|| self.free.iter().copied().filter(is_on).collect())
        };
        (0..2 * self.n).filter_map(line).collect()
    }

    fn after_forced_moves(mut self) -> Self {
        while let Some(line) = self.open_lines().iter().find(|line| line.len() == 1) {
            self = self.with_queen(line[0]);
        }
        self
    }

    fn rules_out(&self, square: Square, level: Difficulty) -> bool {
        let tried = self.clone().with_queen(square);
        match level {
            Difficulty::Easy => false,
            Difficulty::Medium => tried.open_lines().iter().any(Vec::is_empty),
            Difficulty::Hard => tried.after_forced_moves().open_lines().iter().any(Vec::is_empty),
        }
    }

    fn solves(mut self, level: Difficulty) -> bool {
        loop {
            self = self.after_forced_moves();
            let kept: Vec<_> = self
                .free
                .iter()
                .copied()
                .filter(|&square| !self.rules_out(square, level))
                .collect();
            if kept == self.free {
                return self.queens.len() == self.n;
            }
            self.free = kept;
        }
    }
}

fn generate(n: usize, level: Difficulty, seed: u64) -> Puzzle {
    challenge::generate(n, level, seed, &Progress::new()).expect("not cancelled")
}

#[test]
fn each_has_one_solution_few_givens_and_exactly_its_level() {
    for (n, seed) in challenge::SIZES.flat_map(|n| (0..5).map(move |seed| (n, seed))) {
        for level in LEVELS {
            let puzzle = generate(n, level, seed);
            assert_eq!(queens::count(&puzzle), 1, "{puzzle}");
            assert!(3 * puzzle.queens().count() <= n, "{puzzle}");
            let lowest = LEVELS.into_iter().find(|&level| Grader::new(&puzzle).solves(level));
            assert_eq!(lowest, Some(level), "{puzzle}");
        }
    }
}

#[test]
fn the_seed_decides_the_challenge() {
    let with = |seed| generate(10, Difficulty::Medium, seed);
    assert_eq!(with(7), with(7));
    assert_ne!(with(7), with(8));
}
