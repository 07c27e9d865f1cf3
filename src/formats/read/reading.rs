//! The claims of a whole file, with their lines.

use super::{
    board::Board,
    error::{MAX_SECTIONS, MAX_TOTALS, Unreadable},
    numbers,
    section::Section,
    skipped::unchecked::Unchecked,
    source::{Excerpt, Source},
};
use std::ops::Range;

#[derive(Debug, Default)]
pub struct Reading {
    pub boards: Vec<Board>,
    /// Never empty.
    pub sections: Vec<Section>,
    /// How many lines that are not blank hold no board and no total.
    pub skipped: usize,
    pub first_skipped: Option<Excerpt>,
    /// How many boards and moves were skipped as steps of a search.
    pub steps: usize,
    /// The first line that did not decode.
    pub undecoded: Option<u32>,
    /// Why the file may not pass, even if no fault is found.
    pub doubt: Option<Unreadable>,
    /// What was skipped, and may hide a fault.
    pub unchecked: Option<Unchecked>,
    /// With no claim, the first line that was not understood.
    pub(super) unknown: Option<Excerpt>,
}

impl Reading {
    /// Adds the next run, whose text begins at `origin`.
    pub(super) fn append(&mut self, mut run: Self, origin: usize) -> Result<(), Unreadable> {
        let (shift, before) = (origin as u32, self.boards.len());
        run.boards
            .iter_mut()
            .for_each(|it| it.bytes = it.bytes.start + shift..it.bytes.end + shift);
        for section in &mut run.sections {
            section.boards = section.boards.start + before..section.boards.end + before;
            section.totals.iter_mut().for_each(|total| total.offset += origin);
        }
        if self.boards.is_empty() {
            self.boards = std::mem::take(&mut run.boards);
        }
        // Those of a later run move in pieces, so that they are never in memory twice.
        run.boards.reverse();
        while !run.boards.is_empty() {
            self.boards.extend(run.boards.drain(run.boards.len().saturating_sub(50_000)..).rev());
            run.boards.shrink_to_fit();
        }
        self.sections.append(&mut run.sections);
        self.sections.sort_by_key(|section| section.is_summary);
        self.steps += run.steps;
        self.doubt = self.doubt.take().or(run.doubt);
        self.unchecked = self.unchecked.or(run.unchecked);
        self.unknown = self.unknown.take().or(run.unknown);
        let totals: usize = self.sections.iter().map(|section| section.totals.len()).sum();
        let is_too_much = self.sections.len() > MAX_SECTIONS || totals > MAX_TOTALS;
        if is_too_much { Err(Unreadable::TooManySections) } else { Ok(()) }
    }

    /// Gives each board and total its line, and counts the lines that have neither.
    pub(super) fn number_lines(&mut self, source: Source) {
        let mut totals: Vec<_> = self.sections.iter_mut().flat_map(|s| &mut s.totals).collect();
        totals.sort_by_key(|total| total.offset);
        let mut totals = totals.into_iter().peekable();
        let mut boards = self.boards.iter_mut().peekable();
        let (mut used_to, mut line) = (0, 0);
        for (index, content) in source.text.split('\n').enumerate() {
            let is_new = source.broken_off.get(index) != Some(&true);
            line += u32::from(is_new);
            let Range { start, end } = numbers::span(source.text, content);
            while let Some(board) = boards.next_if(|board| board.span().start <= end) {
                (board.line, used_to) = (line, used_to.max(board.span().end));
            }
            while let Some(total) = totals.next_if(|total| total.offset <= end) {
                (total.line, used_to) = (line, used_to.max(end));
            }
            if is_new && used_to <= start && !content.trim().is_empty() {
                self.skipped += 1;
                self.first_skipped.get_or_insert_with(|| Excerpt::at(source, start));
            }
        }
    }

    pub(super) fn keep_last_board(&mut self) {
        if let Some(section) = self.sections.iter().rfind(|section| !section.boards.is_empty()) {
            self.sections = vec![Section { boards: 0..1, totals: Vec::new(), ..section.clone() }];
            self.boards.drain(..self.boards.len() - 1);
        }
    }
}
