//! Painting squares, queens and the other shapes of a diagram.

use super::geometry::Geometry;
use crate::{
    app::theme::colour,
    formats::picture::{self, Colours, Shape, look::INK},
};
use egui::{
    Align2, Color32, ColorImage, Context, FontId, Id, Painter, Pos2, Rect, Stroke, StrokeKind,
    TextureHandle, TextureId, TextureOptions, emath::GuiRounding, pos2,
};

/// On smaller squares a queen is a dot.
const SMALLEST_QUEEN_PIXELS: f32 = 10.0;
const QUEEN_TEXTURES_KEPT: usize = 8;
/// The height of a digit in the built-in font, as a share of the font's size.
pub const DIGIT_HEIGHT: f32 = 0.7;

/// One textured rectangle, so there are no seams and every size costs the same.
pub fn squares(painter: &Painter, board: &Geometry, colours: Colours) {
    let [light, dark] = colours.squares().map(colour);
    // Squares of a pixel or two would beat against the pixels, so they fade into one colour.
    let fade = egui::remap_clamp(board.cell_pixels(), 1.0..=8.0, 0.5..=0.0);
    let (light, dark) = (light.lerp_to_gamma(dark, fade), dark.lerp_to_gamma(light, fade));
    let id = Id::unique("checker texture");
    let texture = painter.ctx().data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let (clear, white) = (Color32::TRANSPARENT, Color32::WHITE);
        let image = ColorImage::new([2, 2], vec![clear, white, white, clear]);
        painter.ctx().load_texture("checker", image, TextureOptions::NEAREST_REPEAT)
    });
    let uv = |corner: Pos2| ((corner - board.origin) / (2.0 * board.cell)).to_pos2();
    painter.rect_filled(board.frame, 0.0, light);
    painter.image(
        texture.id(),
        board.frame,
        Rect::from_min_max(uv(board.frame.min), uv(board.frame.max)),
        dark,
    );
    painter.ctx().data_mut(|data| data.insert_temp::<TextureHandle>(id, texture));
}

pub fn shape(painter: &Painter, board: &Geometry, shape: &Shape) {
    let cell = board.cell;
    match *shape {
        Shape::Fill { square, colour: rgb, opacity } => {
            painter.rect_filled(board.rect(square), 0.0, colour(rgb).gamma_multiply(opacity));
        }
        Shape::Tile { corners: [min, max], stroke, colour: rgb, opacity } => {
            let rect = Rect::from_min_max(board.point(min), board.point(max));
            match stroke.map(|width| Stroke::new((width * cell).max(1.0), colour(rgb))) {
                Some(stroke) => painter.rect_stroke(rect, 0.1 * cell, stroke, StrokeKind::Middle),
                None => painter.rect_filled(rect, 0.1 * cell, colour(rgb).gamma_multiply(opacity)),
            };
        }
        Shape::Line { ends, width, colour: rgb, opacity } => {
            let stroke = Stroke::new((width * cell).max(1.0), colour(rgb).gamma_multiply(opacity));
            painter.line_segment(ends.map(|end| board.point(end)), stroke);
        }
        Shape::Queen { square, opacity } => queen(painter, board.rect(square), opacity),
        Shape::Text { centre, height, ref text, colour: rgb } => {
            let size = (height * cell / DIGIT_HEIGHT).round();
            if size >= 6.0 {
                painter.text(
                    board.point(centre),
                    Align2::CENTER_CENTER,
                    text,
                    FontId::proportional(size),
                    colour(rgb),
                );
            }
        }
    }
}

pub fn queen(painter: &Painter, square: Rect, opacity: f32) {
    if !painter.clip_rect().intersects(square.expand(2.0)) {
        return;
    }
    let pixels = square.width() * painter.pixels_per_point();
    if pixels < SMALLEST_QUEEN_PIXELS {
        let radius = (0.42 * square.width()).max(1.5);
        painter.circle_filled(square.center(), radius, colour(INK).gamma_multiply(opacity));
    } else if let Some(texture) = queen_texture(painter.ctx(), pixels.round() as usize) {
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        let square = square.round_to_pixels(painter.pixels_per_point());
        painter.image(texture, square, whole, Color32::WHITE.gamma_multiply(opacity));
    }
}

/// The queen drawn for squares of this many pixels.
fn queen_texture(ctx: &Context, pixels: usize) -> Option<TextureId> {
    // Large ones are slow to draw and look the same a little scaled down, so resizing reuses them.
    let side = if pixels > 256 { pixels.next_multiple_of(128) } else { pixels };
    let side = side.min(ctx.input(|input| input.max_texture_side)).min(2048);
    let id = Id::unique("queen textures");
    let known = ctx.data_mut(|data| {
        let textures = data.get_temp_mut_or_default::<Vec<TextureHandle>>(id);
        let position = textures.iter().position(|texture| texture.resolution()[0] == side)?;
        textures[..=position].rotate_right(1);
        Some(textures[0].id())
    });
    known.or_else(|| {
        let rgba = picture::rasterise(picture::QUEEN_SVG, side as u32).ok()?;
        let image = ColorImage::from_rgba_premultiplied([side; 2], &rgba);
        let texture = ctx.load_texture("queen", image, TextureOptions::LINEAR);
        ctx.data_mut(|data| {
            let textures = data.get_temp_mut_or_default::<Vec<TextureHandle>>(id);
            textures.insert(0, texture);
            textures.truncate(QUEEN_TEXTURES_KEPT);
            Some(textures[0].id())
        })
    })
}
