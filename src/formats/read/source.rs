//! The way back from the text that is read to the lines of the file.

use crate::words::excerpt;

/// A text whose lines may be parts of the file's lines.
#[derive(Clone, Copy, Default)]
pub struct Source<'a> {
    pub text: &'a str,
    /// For each line, whether it was broken off the one before. Empty if none was.
    pub broken_off: &'a [bool],
    /// The first lines of the file as a terminal shows them, before any stage rewrote them.
    pub shown: &'a str,
}

impl Source<'_> {
    /// The number of a line in the file.
    pub fn line_at(self, offset: usize) -> u32 {
        let lines = self.text[..offset].matches('\n').count() + 1;
        (lines - self.broken_off.iter().take(lines).filter(|&&it| it).count()) as u32
    }
}

/// The start of a line, escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub line: u32,
    pub text: String,
}

impl Excerpt {
    pub(super) fn at(source: Source, offset: usize) -> Self {
        let line = source.line_at(offset);
        let read = source.text[offset..].lines().next().unwrap_or_default().trim();
        // A part of the line is more to the point, but only if the user wrote it so.
        let shown = source.shown.lines().nth(line as usize - 1).filter(|it| !it.contains(read));
        Self { line, text: excerpt(shown.map_or(read, str::trim)) }
    }
}
