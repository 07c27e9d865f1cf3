//! Painting trees and charts.

use crate::{
    app::theme::{Palette, colour},
    formats::picture::figure::{Align, Figure, Ink, Mark},
};
use egui::{Align2, FontId, Painter, Pos2, Shape, Stroke, vec2};

/// Paints `figure` with its top left corner at `origin`.
pub fn paint_figure(
    painter: &Painter,
    palette: &Palette,
    figure: &Figure,
    origin: Pos2,
    scale: f32,
) {
    let place = |&[x, y]: &[f32; 2]| origin + vec2(x, y) * scale;
    let tint = |ink: Ink| match ink {
        Ink::Text => palette.text,
        Ink::Weak => palette.weak,
        Ink::Faint => palette.border,
        Ink::Paper => palette.panel,
        Ink::Accent => palette.accent,
        Ink::Good => palette.good,
        Ink::Bad => palette.bad,
        Ink::Series(_) => colour(ink.rgb()),
    };
    for mark in &figure.marks {
        match *mark {
            Mark::Line { ref points, width, ink } => {
                _ = painter.line(
                    points.iter().map(place).collect(),
                    Stroke::new((width * scale).max(0.5), tint(ink)),
                )
            }
            Mark::Polygon { ref points, ink } => {
                _ = painter.add(Shape::convex_polygon(
                    points.iter().map(place).collect(),
                    tint(ink),
                    Stroke::NONE,
                ))
            }
            Mark::Disc { centre, radius, ink } => {
                _ = painter.circle_filled(place(&centre), radius * scale, tint(ink))
            }
            Mark::Text { at, align, height, ref text, ink } => {
                let size = (height * scale / super::paint::DIGIT_HEIGHT).round();
                let anchor = match align {
                    Align::Left => Align2::LEFT_CENTER,
                    Align::Centre => Align2::CENTER_CENTER,
                    Align::Right => Align2::RIGHT_CENTER,
                };
                if size >= 7.0 && painter.clip_rect().expand(20.0).contains(place(&at)) {
                    painter.text(place(&at), anchor, text, FontId::proportional(size), tint(ink));
                }
            }
        }
    }
}
