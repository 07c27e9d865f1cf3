//! Where the squares of a board are on the screen.

use crate::board::Square;
use egui::{Pos2, Rect, Vec2, emath::GuiRounding, vec2};

#[derive(Clone, Copy)]
pub struct Geometry {
    pub n: usize,
    /// The part of the screen that shows the board.
    pub frame: Rect,
    /// The board's top left corner, which is outside the frame when zoomed in.
    pub origin: Pos2,
    /// The side of a square.
    pub cell: f32,
    pub pixels_per_point: f32,
}

impl Geometry {
    /// The largest board in the middle of `room`. Squares take whole pixels, so they are all alike.
    pub fn fit(n: usize, room: Rect, pixels_per_point: f32) -> Self {
        let pixels = (room.size().min_elem() * pixels_per_point).floor().max(1.0) / n as f32;
        let cell =
            if n <= 32 && pixels >= 2.0 { pixels.floor() } else { pixels } / pixels_per_point;
        let size = Vec2::splat(cell * n as f32);
        let origin = (room.center() - size / 2.0).round_to_pixels(pixels_per_point);
        Self { n, frame: Rect::from_min_size(origin, size), origin, cell, pixels_per_point }
    }

    /// Of a position in squares: across, then down.
    pub fn point(&self, [across, down]: [f32; 2]) -> Pos2 {
        self.origin + vec2(across, down) * self.cell
    }

    pub fn rect(&self, square: Square) -> Rect {
        Rect::from_min_size(
            self.point([square.column as f32, square.row as f32]),
            Vec2::splat(self.cell),
        )
    }

    pub fn square_at(&self, position: Pos2) -> Option<Square> {
        let offset = (position - self.origin) / self.cell;
        let [column, row] = [offset.x, offset.y].map(|along| (along as usize).min(self.n - 1));
        self.frame.contains(position).then_some(Square::new(row, column))
    }

    pub fn cell_pixels(&self) -> f32 {
        self.cell * self.pixels_per_point
    }
}
