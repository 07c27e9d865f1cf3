//! What is on a board, as a list of shapes that the window and the pictures both draw.

use super::look::{ACCENT, FAULT, GOOD, INK, Rgb, WHITE};
use crate::board::{Conflict, Placement, Puzzle, Square};

const SLATE: Rgb = [0x4b, 0x51, 0x5c];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagram {
    pub n: usize,
    pub queens: Vec<Square>,
    /// Queens that were given.
    pub fixed: Vec<Square>,
    pub blocked: Vec<Square>,
    /// Squares that the player has blocked, and may free again.
    pub own_blocked: Vec<Square>,
    /// Squares that are attacked or struck out.
    pub shaded: Vec<Square>,
    /// Squares that the player or a search has ruled out.
    pub crosses: Vec<Square>,
    /// From an attacker to what she attacks.
    pub attacks: Vec<[Square; 2]>,
    /// Queens that are being tried, or have just left.
    pub ghosts: Vec<Square>,
    /// A queen that is being taken off.
    pub lifted: Option<Square>,
    pub highlights: Vec<(Square, Tone)>,
    /// Rows and columns to outline, by their first and last square.
    pub bands: Vec<([Square; 2], Tone)>,
    /// The number of solutions through a square.
    pub figures: Vec<(Square, u64)>,
    /// A cost on a square, of which the lowest stand out.
    pub costs: Vec<(Square, u64)>,
    /// A number to the right of a row.
    pub row_counts: Vec<(usize, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Neutral,
    Good,
    Bad,
}

/// A position in squares from the board's top left corner: across, then down.
pub type Point = [f32; 2];

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Fill {
        square: Square,
        colour: Rgb,
        opacity: f32,
    },
    /// A rounded rectangle, filled or, with a `stroke` width, outlined.
    Tile {
        corners: [Point; 2],
        stroke: Option<f32>,
        colour: Rgb,
        opacity: f32,
    },
    Line {
        ends: [Point; 2],
        width: f32,
        colour: Rgb,
        opacity: f32,
    },
    Queen {
        square: Square,
        opacity: f32,
    },
    /// `height` is that of a digit.
    Text {
        centre: Point,
        height: f32,
        text: String,
        colour: Rgb,
    },
}

pub fn centre(square: Square) -> Point {
    [square.column as f32 + 0.5, square.row as f32 + 0.5]
}

impl Diagram {
    pub fn of_queens(n: usize, queens: impl IntoIterator<Item = Square>) -> Self {
        Self { n, queens: queens.into_iter().collect(), ..Self::default() }
    }

    pub fn of_solution(solution: &Placement, puzzle: Option<&Puzzle>) -> Self {
        Self {
            fixed: puzzle.iter().flat_map(|puzzle| puzzle.queens()).collect(),
            blocked: puzzle.iter().flat_map(|puzzle| puzzle.blocked()).collect(),
            ..Self::of_queens(solution.rows(), solution.queens())
        }
    }

    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        let queens = Self::of_queens(puzzle.size().get(), puzzle.queens());
        Self { blocked: puzzle.blocked().collect(), ..queens }.with_conflicts()
    }

    pub fn of_challenge(puzzle: &Puzzle) -> Self {
        Self { fixed: puzzle.queens().collect(), ..Self::of_puzzle(puzzle) }
    }

    /// Joins the queens that attack each other.
    pub fn with_conflicts(mut self) -> Self {
        let conflicts = Conflict::among(self.n, self.queens.iter().copied());
        self.attacks = conflicts.map(|conflict| conflict.queens).collect();
        self
    }

    /// Everything on the squares, from the lowest layer up. The squares show through all of it.
    pub fn shapes(&self) -> Vec<Shape> {
        let mut shapes = Vec::new();
        let tint =
            |square, colour| Shape::Fill { square, colour: paler(colour, 0.42), opacity: 0.72 };
        let outline = |ends, colour| tile(ends, 0.04, Some(0.055), colour, 1.0);
        for &square in &self.shaded {
            shapes.push(Shape::Fill { square, colour: WHITE, opacity: 0.42 });
            shapes.extend(hatching(square));
        }
        for &square in &self.blocked {
            let is_own = self.own_blocked.contains(&square);
            shapes.push(tile(
                [square; 2],
                if is_own { 0.2 } else { 0.1 },
                None,
                SLATE,
                if is_own { 0.6 } else { 0.92 },
            ));
            shapes.extend(cross(square, WHITE).into_iter().filter(|_| is_own));
        }
        self.add_numbers(&mut shapes);
        shapes.extend(
            self.fixed
                .iter()
                .flat_map(|&square| [tint(square, ACCENT), outline([square; 2], ACCENT)]),
        );
        shapes.extend(self.highlights.iter().flat_map(|&(square, tone)| {
            [tint(square, tone.rgb()), outline([square; 2], tone.rgb())]
        }));
        shapes.extend(self.bands.iter().map(|&(ends, tone)| outline(ends, tone.rgb())));
        shapes.extend(self.crosses.iter().flat_map(|&square| cross(square, SLATE)));
        let mut in_conflict: Vec<Square> = self.attacks.iter().flatten().copied().collect();
        in_conflict.sort_unstable();
        in_conflict.dedup();
        in_conflict.retain(|&square| self.highlights.iter().all(|highlight| highlight.0 != square));
        // Under a board full of costs, the tints and lines of conflicts would hide the numbers.
        let is_plain = self.costs.len() <= self.n;
        shapes
            .extend(in_conflict.into_iter().filter(|_| is_plain).map(|square| tint(square, FAULT)));
        let attack = |ends: &[Square; 2]| Shape::Line {
            ends: ends.map(centre),
            width: 0.06,
            colour: FAULT,
            opacity: 0.85,
        };
        shapes.extend(self.attacks.iter().filter(|_| is_plain).map(attack));
        shapes.extend(self.queens.iter().map(|&square| Shape::Queen { square, opacity: 1.0 }));
        shapes.extend(self.ghosts.iter().map(|&square| Shape::Queen { square, opacity: 0.45 }));
        if let Some(square) = self.lifted {
            shapes.push(Shape::Queen { square, opacity: 0.25 });
            shapes.extend(up_arrow(square));
        }
        self.add_costs(&mut shapes);
        shapes
    }

    /// The heat map is a tile that grows and darkens with the number, within its square.
    fn add_numbers(&self, shapes: &mut Vec<Shape>) {
        let most = self.figures.iter().map(|figure| figure.1).max().unwrap_or(0);
        let height = (0.72 / most.to_string().len() as f32).min(0.24);
        for &(square, solutions) in &self.figures {
            let share = solutions as f32 / most.max(1) as f32;
            if solutions > 0 {
                shapes.push(tile(
                    [square; 2],
                    0.24 - 0.1 * share,
                    None,
                    paler(ACCENT, 0.1 + 0.55 * share * share),
                    0.9,
                ));
            }
            shapes.push(Shape::Text {
                centre: centre(square),
                height,
                text: solutions.to_string(),
                colour: INK,
            });
        }
        for &(row, count) in &self.row_counts {
            let colour = if count == 0 { FAULT } else { [0x4f, 0x84, 0xe8] };
            shapes.push(Shape::Text {
                centre: [self.n as f32 + 0.26, row as f32 + 0.5],
                height: 0.24,
                text: count.to_string(),
                colour,
            });
        }
    }

    fn add_costs(&self, shapes: &mut Vec<Shape>) {
        let lowest = self.costs.iter().map(|cost| cost.1).min();
        for &(square, cost) in &self.costs {
            let (is_best, has_queen) = (Some(cost) == lowest, self.queens.contains(&square));
            if is_best || has_queen {
                shapes.push(tile([square; 2], 0.22, None, if is_best { GOOD } else { SLATE }, 1.0));
            }
            let colour = if is_best || has_queen { WHITE } else { INK };
            shapes.push(Shape::Text {
                centre: centre(square),
                height: 0.24,
                text: cost.to_string(),
                colour,
            });
        }
    }
}

impl Tone {
    fn rgb(self) -> Rgb {
        match self {
            Self::Neutral => ACCENT,
            Self::Good => GOOD,
            Self::Bad => FAULT,
        }
    }
}

/// The side of a queen in squares. On a large board she outgrows her square, to stay visible.
pub fn queen_side(n: usize) -> f32 {
    ((n as f32).sqrt() / 2.6).min(n as f32 / 36.0).max(1.0)
}

/// It spans the squares from one of `ends` to the other.
fn tile(ends: [Square; 2], inset: f32, stroke: Option<f32>, colour: Rgb, opacity: f32) -> Shape {
    let corners =
        [centre(ends[0]).map(|at| at - 0.5 + inset), centre(ends[1]).map(|at| at + 0.5 - inset)];
    Shape::Tile { corners, stroke, colour, opacity }
}

/// Thin lines that run on from square to square.
fn hatching(square: Square) -> [Shape; 4] {
    let [x, y] = [square.column as f32, square.row as f32];
    [0.25_f32, 0.75, 1.25, 1.75].map(|sum| {
        let (low, high) = ((sum - 1.0).max(0.0), sum.min(1.0));
        Shape::Line {
            ends: [[x + low, y + high], [x + high, y + low]],
            width: 0.018,
            colour: SLATE,
            opacity: 0.28,
        }
    })
}

/// `colour` at this `strength` on white.
fn paler(colour: Rgb, strength: f32) -> Rgb {
    colour.map(|channel| (255.0 + (f32::from(channel) - 255.0) * strength) as u8)
}

fn up_arrow(square: Square) -> [Shape; 3] {
    let [x, y] = centre(square);
    [[x - 0.17, y - 0.07], [x, y + 0.26], [x + 0.17, y - 0.07]].map(|end| Shape::Line {
        ends: [[x, y - 0.26], end],
        width: 0.07,
        colour: ACCENT,
        opacity: 1.0,
    })
}

fn cross(square: Square, colour: Rgb) -> [Shape; 2] {
    let [x, y] = centre(square);
    [-0.14, 0.14].map(|slope| Shape::Line {
        ends: [[x - 0.14, y - slope], [x + 0.14, y + slope]],
        width: 0.055,
        colour,
        opacity: 1.0,
    })
}
