//! Trees and charts as marks that the window and the pictures both draw. The unit is a point.

use super::{
    diagram::Point,
    look::{self, Rgb},
};

/// A colour by its meaning, so that the window can follow its theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Text,
    Weak,
    Faint,
    Paper,
    Accent,
    Good,
    Bad,
    /// That of the series with this index.
    Series(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Line {
        points: Vec<Point>,
        width: f32,
        ink: Ink,
    },
    /// A convex one, filled.
    Polygon {
        points: Vec<Point>,
        ink: Ink,
    },
    Disc {
        centre: Point,
        radius: f32,
        ink: Ink,
    },
    /// `height` is that of a digit.
    Text {
        at: Point,
        align: Align,
        height: f32,
        text: String,
        ink: Ink,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figure {
    pub size: Point,
    pub marks: Vec<Mark>,
}

impl Ink {
    /// Its colour on white.
    pub fn rgb(self) -> Rgb {
        const SERIES: [u32; 9] = [
            0x2b66d9, 0xd9822b, 0x1e9d55, 0xd0342c, 0x8a55c8, 0x169aa6, 0xc9509a, 0x8c7a1e,
            0x78808d,
        ];
        match self {
            Self::Text => look::INK,
            Self::Weak => [0x5c, 0x63, 0x70],
            Self::Faint => [0xcf, 0xd2, 0xd8],
            Self::Paper => look::WHITE,
            Self::Accent => look::ACCENT,
            Self::Good => look::GOOD,
            Self::Bad => look::FAULT,
            Self::Series(index) => {
                let [_, rgb @ ..] = SERIES[index % SERIES.len()].to_be_bytes();
                rgb
            }
        }
    }
}

impl Figure {
    pub fn line(&mut self, points: impl Into<Vec<Point>>, width: f32, ink: Ink) {
        self.marks.push(Mark::Line { points: points.into(), width, ink });
    }

    pub fn text(&mut self, at: Point, align: Align, text: impl Into<String>, ink: Ink) {
        self.marks.push(Mark::Text { at, align, height: 9.0, text: text.into(), ink });
    }

    /// A regular polygon with a corner at `turn`, in shares of a full turn from the top. With
    /// fewer than three `corners` it is a disc.
    pub fn symbol(&mut self, centre: Point, radius: f32, (corners, turn): (usize, f32), ink: Ink) {
        let corner = |index: usize| {
            let (across, up) =
                ((index as f32 / corners as f32 + turn) * std::f32::consts::TAU).sin_cos();
            [centre[0] + 1.2 * radius * across, centre[1] - 1.2 * radius * up]
        };
        self.marks.push(match corners {
            ..3 => Mark::Disc { centre, radius, ink },
            _ => Mark::Polygon { points: (0..corners).map(corner).collect(), ink },
        });
    }
}
