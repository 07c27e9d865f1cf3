//! The colours and labels of a board, shared by the window and the pictures.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

pub type Rgb = [u8; 3];

pub const INK: Rgb = [0x23, 0x27, 0x2f];
pub const ACCENT: Rgb = [0x2b, 0x66, 0xd9];
pub const FAULT: Rgb = [0xd0, 0x34, 0x2c];
pub const GOOD: Rgb = [0x1e, 0x7d, 0x45];
pub const WHITE: Rgb = [0xff; 3];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub colours: Colours,
    pub labels: Labels,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
pub enum Colours {
    #[default]
    Sage,
    Walnut,
    Ocean,
    Rose,
    /// For print in black and white
    Grey,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
pub enum Labels {
    #[default]
    Numbers,
    /// Numbers from 0, as in C, Java and Python
    FromZero,
    /// Files a to z, and ranks from the bottom
    Chess,
    None,
}

impl Colours {
    /// The light squares, then the dark ones.
    pub fn squares(self) -> [Rgb; 2] {
        match self {
            Self::Sage => [[0xef, 0xe4, 0xcc], [0xa9, 0xb9, 0x8c]],
            Self::Walnut => [[0xf0, 0xdc, 0xba], [0xbb, 0x90, 0x68]],
            Self::Ocean => [[0xe6, 0xed, 0xf2], [0x94, 0xb2, 0xc8]],
            Self::Rose => [[0xf6, 0xe7, 0xe2], [0xd3, 0xa0, 0xa4]],
            Self::Grey => [[0xf3, 0xf3, 0xf3], [0xbd, 0xbd, 0xbd]],
        }
    }
}

impl Labels {
    /// Chess notation runs out of letters above size 26, where numbers take over.
    pub fn is_chess(self, n: usize) -> bool {
        self == Self::Chess && n <= 26
    }

    /// The number of the first row and column.
    pub fn base(self) -> usize {
        usize::from(self != Self::FromZero)
    }

    /// The rows or columns that get a label, when each label needs the room of `squares` squares.
    pub fn labelled(self, n: usize, squares: f32) -> impl Iterator<Item = usize> {
        let round = (0..8).flat_map(|power| [1, 2, 5].map(|step| step * 10_usize.pow(power)));
        let stride = round.into_iter().find(|&stride| stride as f32 >= squares).unwrap_or(n);
        ((stride - self.base()) % stride..n).step_by(stride)
    }

    pub fn row(self, row: usize, n: usize) -> String {
        if self.is_chess(n) { n - row } else { row + self.base() }.to_string()
    }

    pub fn column(self, column: usize, n: usize) -> String {
        match self.is_chess(n) {
            true => char::from(b'a' + column as u8).to_string(),
            false => (column + self.base()).to_string(),
        }
    }
}
