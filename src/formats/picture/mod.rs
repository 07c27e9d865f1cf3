//! Boards as SVG, and as PNG drawn from that SVG. Neither needs a display or a font.

pub mod animation;
pub mod chart;
pub mod diagram;
pub mod figure;
mod glyphs;
pub mod look;
mod svg;
pub mod tree;

pub use diagram::{Diagram, Shape, Tone};
pub use look::{Colours, Labels, Look};

use crate::solver::{Cancelled, Progress};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg,
};
use std::io::{self, Write};
use svg::Canvas;

pub const QUEEN_SVG: &str = include_str!("../../../assets/queen.svg");
pub const MAX_PIXELS: u32 = 16_384;
pub const MAX_SHEET: u64 = 1000;
/// A PNG is drawn in strips of this many pixels, which bounds its memory.
const STRIP_PIXELS: u32 = 8 << 20;

#[derive(Debug)]
pub enum PictureError {
    /// Its width and height in pixels.
    TooLarge([u64; 2]),
    Drawing,
    Cancelled,
    Io(io::Error),
}

impl From<Cancelled> for PictureError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<io::Error> for PictureError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

pub struct Picture {
    pub svg: String,
    /// Width and height.
    pub pixels: [u64; 2],
}

impl Picture {
    pub fn board(diagram: &Diagram, look: Look, width: Option<u32>) -> Self {
        let n = diagram.n;
        let mut canvas = Canvas::default();
        let mut margin = 0.0;
        if look.labels != Labels::None {
            margin = (n as f32 / 16.0).max(0.25);
            canvas.labels(look.labels, n, margin);
        }
        canvas.board(diagram, look, [margin; 2]);
        let usual = if n <= 32 { 864 } else { 2160 };
        Self::new(canvas, [n as f32 + 2.0 * margin; 2], width.unwrap_or(usual))
    }

    /// Boards of one size, numbered from `first`, in about the proportions of an upright page.
    pub fn sheet(diagrams: &[Diagram], first: u64, look: Look, width: Option<u32>) -> Self {
        let n = diagrams.first().map_or(1, |diagram| diagram.n) as f32;
        let count = diagrams.len().max(1);
        let across = if count <= 4 { count } else { (count as f32 * 0.85).sqrt().ceil() as usize };
        let (gap, caption) = (n / 8.0, n / 8.0);
        let pitch = [n + gap, n + gap + caption];
        let mut canvas = Canvas::default();
        for (index, diagram) in diagrams.iter().enumerate() {
            let x = gap + (index % across) as f32 * pitch[0];
            let y = gap + (index / across) as f32 * pitch[1];
            canvas.board(diagram, look, [x, y]);
            let number = (first + index as u64).to_string();
            let height = n * (1.1 / number.len() as f32).min(0.085);
            canvas.text(&number, [x + n / 2.0, y + n + 0.75 * caption], height, look::INK);
        }
        let extent =
            [gap + across as f32 * pitch[0], gap + count.div_ceil(across) as f32 * pitch[1]];
        Self::new(canvas, extent, width.unwrap_or(216 * across as u32 + 24))
    }

    /// By default two pixels to a point, as far as a PNG allows.
    pub fn figure(figure: &figure::Figure, width: Option<u32>) -> Self {
        let mut canvas = Canvas::default();
        figure.marks.iter().for_each(|mark| canvas.mark(mark));
        Self::new(
            canvas,
            figure.size,
            width.unwrap_or(((2.0 * figure.size[0]) as u32).min(MAX_PIXELS)),
        )
    }

    fn new(canvas: Canvas, extent: [f32; 2], width: u32) -> Self {
        let height = (f64::from(width) * f64::from(extent[1] / extent[0])).round().max(1.0);
        let pixels = [width.into(), height as u64];
        Self { svg: canvas.finish(extent, pixels), pixels }
    }

    pub fn write_png(&self, out: &mut dyn Write, progress: &Progress) -> Result<(), PictureError> {
        let [width, height] = self.pixels;
        if width.max(height) > MAX_PIXELS.into() {
            return Err(PictureError::TooLarge(self.pixels));
        }
        let (width, height) = (width as u32, height as u32);
        let tree = parse(&self.svg)?;
        let mut encoder = png::Encoder::new(out, width, height);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header().map_err(io_error)?;
        let mut stream = writer.stream_writer().map_err(io_error)?;
        let strip_rows = STRIP_PIXELS / width;
        progress.begin(height.into());
        for top in (0..height).step_by(strip_rows as usize) {
            let mut strip =
                Pixmap::new(width, strip_rows.min(height - top)).ok_or(PictureError::Drawing)?;
            strip.fill(resvg::tiny_skia::Color::WHITE);
            resvg::render(
                &tree,
                Transform::from_translate(0.0, -(top as f32)),
                &mut strip.as_mut(),
            );
            for row in strip.pixels().chunks(width as usize) {
                progress.check()?;
                let row: Vec<u8> =
                    row.iter().flat_map(|p| [p.red(), p.green(), p.blue()]).collect();
                stream.write_all(&row)?;
                progress.advance(1);
            }
        }
        stream.finish().map_err(io_error)?;
        Ok(writer.finish().map_err(io_error)?)
    }
}

/// An SVG as rows of `width` premultiplied RGBA pixels.
pub fn rasterise(svg: &str, width: u32) -> Result<Vec<u8>, PictureError> {
    let tree = parse(svg)?;
    let scale = width as f32 / tree.size().width();
    let height = ((scale * tree.size().height()).round() as u32).max(1);
    let mut pixmap = Pixmap::new(width, height).ok_or(PictureError::Drawing)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap.take())
}

fn parse(svg: &str) -> Result<usvg::Tree, PictureError> {
    usvg::Tree::from_str(svg, &usvg::Options::default()).map_err(|_| PictureError::Drawing)
}

/// Keeps the kind of an I/O error, so that a closed pipe is still known as one.
fn io_error(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}
