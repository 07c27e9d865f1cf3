//! Boards one after another, as a GIF.

use super::{Diagram, Look, Picture, PictureError, rasterise};
use crate::solver::Progress;
use rayon::prelude::*;
use std::io::{self, Write};

const USUAL_SIDE: u32 = 400;
const MAX_SIDE: u32 = 2000;
/// Frames are drawn so many at a time, on all cores.
const BATCH: usize = 16;

/// Each diagram comes with the hundredths of a second for which it shows.
pub fn write_gif(
    frames: &[(Diagram, u16)],
    look: Look,
    side: Option<u32>,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<(), PictureError> {
    let side = side.unwrap_or(USUAL_SIDE).min(MAX_SIDE);
    let mut encoder = gif::Encoder::new(out, side as u16, side as u16, &[]).map_err(io_error)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io_error)?;
    let mut images = vec![Vec::new()];
    progress.begin(frames.len() as u64);
    for batch in frames.chunks(BATCH) {
        progress.check()?;
        let draw = |(diagram, _): &(Diagram, u16)| {
            rasterise(&Picture::board(diagram, look, Some(side)).svg, side)
        };
        images.drain(..images.len() - 1);
        images.extend(batch.par_iter().map(draw).collect::<Result<Vec<_>, _>>()?);
        let changes: Vec<_> = images
            .par_windows(2)
            .map(|pair| changed_part(&pair[0], &pair[1], side as usize))
            .collect();
        for (frame, &(_, delay)) in changes.into_iter().zip(batch) {
            encoder
                .write_frame(&gif::Frame { delay, dispose: gif::DisposalMethod::Keep, ..frame })
                .map_err(io_error)?;
        }
        progress.advance(batch.len() as u64);
    }
    Ok(encoder.into_inner().map_err(io_error)?.flush()?)
}

/// The smallest rectangle of `after` that holds all that differs from `before`.
fn changed_part(before: &[u8], after: &[u8], side: usize) -> gif::Frame<'static> {
    let (before, after) = (before.as_chunks::<4>().0, after.as_chunks::<4>().0);
    let changed = (0..after.len()).filter(|&index| before.get(index) != Some(&after[index]));
    let corners = changed.map(|index| [index % side, index / side, index % side, index / side]);
    let [left, top, right, bottom] =
        corners.reduce(|a, b| [a[0].min(b[0]), a[1], a[2].max(b[2]), b[3]]).unwrap_or_default();
    let pixels = (top..=bottom).flat_map(|row| &after[row * side + left..=row * side + right]);
    let rgb: Vec<u8> = pixels.flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
    let frame =
        gif::Frame::from_rgb_speed((right - left + 1) as u16, (bottom - top + 1) as u16, &rgb, 10);
    gif::Frame { left: left as u16, top: top as u16, ..frame }
}

fn io_error(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
