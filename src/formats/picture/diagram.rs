//! What is on a board, as a list of shapes that the window and the pictures both draw.

use super::look::{ACCENT, FAULT, GOOD, INK, Rgb, WHITE};
use crate::board::{Conflict, Placement, Puzzle, Square};

const SLATE: Rgb = [0x4b, 0x51, 0x5c];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagram {
    pub n: usize,
    pub queens: Vec<Square>,
    /// Queens that were given, among those of a solution.
    pub fixed: Vec<Square>,
    pub blocked: Vec<Square>,
    pub shaded: Vec<Square>,
    /// Squares that a search has tried and turned down.
    pub refused: Vec<Square>,
    /// Safe squares below which a search has tried everything.
    pub explored: Vec<Square>,
    /// From an attacker to what she attacks.
    pub attacks: Vec<[Square; 2]>,
    /// A queen that is being tried.
    pub ghost: Option<Square>,
    /// A queen that is being taken off.
    pub lifted: Option<Square>,
    pub highlight: Option<(Square, Tone)>,
    /// The number of solutions through a square.
    pub figures: Vec<(Square, u64)>,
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
    /// A rounded square inside a square, filled or, with a `stroke` width, outlined.
    Tile {
        square: Square,
        inset: f32,
        stroke: Option<f32>,
        colour: Rgb,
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

    /// Joins the queens that attack each other.
    pub fn with_conflicts(mut self) -> Self {
        let conflicts = Conflict::among(self.n, self.queens.iter().copied());
        self.attacks = conflicts.map(|conflict| conflict.queens).collect();
        self
    }

    /// Everything on the squares, from the lowest layer up.
    pub fn shapes(&self) -> Vec<Shape> {
        let mut shapes = Vec::new();
        let fill = |square, colour, opacity| Shape::Fill { square, colour, opacity };
        // Nearly opaque, since a thin wash of red or blue on a green square turns to mud.
        let tint = |square, colour| fill(square, paler(colour, 0.34), 0.9);
        let outline =
            |square, colour| Shape::Tile { square, inset: 0.05, stroke: Some(0.055), colour };
        for &square in &self.shaded {
            let dot =
                Shape::Tile { square, inset: 0.455, stroke: None, colour: [0x7b, 0x82, 0x8e] };
            shapes.extend([fill(square, [0xc4, 0xc8, 0xcf], 0.76), dot]);
        }
        for &square in &self.blocked {
            shapes.push(Shape::Tile { square, inset: 0.08, stroke: None, colour: SLATE });
            shapes.extend(cross(square, WHITE));
        }
        self.add_figures(&mut shapes);
        for &square in &self.fixed {
            shapes.extend([tint(square, ACCENT), outline(square, ACCENT)]);
        }
        if let Some((square, tone)) = self.highlight {
            let colour = match tone {
                Tone::Neutral => ACCENT,
                Tone::Good => GOOD,
                Tone::Bad => FAULT,
            };
            shapes.extend([tint(square, colour), outline(square, colour)]);
        }
        shapes.extend(self.refused.iter().flat_map(|&square| cross(square, FAULT)));
        shapes.extend(self.explored.iter().map(|&square| Shape::Tile {
            square,
            inset: 0.39,
            stroke: Some(0.05),
            colour: SLATE,
        }));
        let mut in_conflict: Vec<Square> = self.attacks.iter().flatten().copied().collect();
        in_conflict.sort_unstable();
        in_conflict.dedup();
        in_conflict.retain(|&square| self.highlight.is_none_or(|highlight| highlight.0 != square));
        shapes.extend(in_conflict.into_iter().map(|square| tint(square, FAULT)));
        let attack = |ends: &[Square; 2]| Shape::Line {
            ends: ends.map(centre),
            width: 0.07,
            colour: FAULT,
            opacity: 0.9,
        };
        shapes.extend(self.attacks.iter().map(attack));
        shapes.extend(self.queens.iter().map(|&square| Shape::Queen { square, opacity: 1.0 }));
        shapes.extend(self.ghost.map(|square| Shape::Queen { square, opacity: 0.5 }));
        if let Some(square) = self.lifted {
            shapes.push(Shape::Queen { square, opacity: 0.25 });
            shapes.extend(up_arrow(square));
        }
        shapes
    }

    /// Opaque tiles of one hue, so that the colour of the square below does not blur the scale.
    fn add_figures(&self, shapes: &mut Vec<Shape>) {
        let most = self.figures.iter().map(|figure| figure.1).max().unwrap_or(0);
        let height = (0.9 / most.to_string().len() as f32).min(0.25);
        for &(square, solutions) in &self.figures {
            let share = solutions as f32 / most.max(1) as f32;
            if solutions > 0 {
                let colour = paler(ACCENT, 0.06 + 0.94 * share * share);
                shapes.push(Shape::Tile { square, inset: 0.07, stroke: None, colour });
            }
            let colour = if share > 0.86 { WHITE } else { INK };
            shapes.push(Shape::Text {
                centre: centre(square),
                height,
                text: solutions.to_string(),
                colour,
            });
        }
    }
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
