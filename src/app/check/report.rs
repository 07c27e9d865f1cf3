//! A judgement, with what the window needs of it worked out beforehand.

use crate::{
    app::{command::Filter, widgets::columns_text},
    board::{Placement, Size},
    check::{self, Fault, Judgement, Suggestion},
    formats::{
        file::{self, MAX_INPUT_MIB},
        picture::{Diagram, Tone},
        read::{Options, Unreadable},
    },
    messages::{check as words, tr},
    opening::MAX_VIEW_SIZE,
    solver::Progress,
    words::{escaped_path, grouped},
};
use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

const EXAMPLE: &str = include_str!("../../../assets/example-output.txt");

#[derive(Clone)]
pub enum Source {
    File(PathBuf),
    Pasted(Arc<String>),
    Example,
}

pub struct Report {
    pub judgement: Judgement,
    pub suggestion: Option<Suggestion>,
    faulty: Vec<usize>,
    /// The section and the place in its list of each missing solution.
    missing: Vec<(usize, usize)>,
    /// Of boards so large that finding the fault would outlast a frame.
    faults: HashMap<usize, Fault>,
}

/// One line of the list.
pub struct ListEntry {
    pub number: String,
    pub text: String,
    pub tone: Tone,
}

enum Item<'a> {
    Board(usize),
    /// A solution's index among all.
    Missing(u64, &'a Placement),
}

impl Source {
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => escaped_path(path.file_name().map_or(path, Path::new)),
            Self::Pasted(_) => tr!("source-pasted"),
            Self::Example => tr!("source-example"),
        }
    }
}

impl Report {
    pub fn new(source: &Source, options: Options, progress: &Progress) -> Result<Self, Unreadable> {
        let bytes = match source {
            Source::File(path) => file::read(path, MAX_INPUT_MIB)?,
            Source::Pasted(text) => file::read_from(text.as_bytes(), MAX_INPUT_MIB)?,
            Source::Example => EXAMPLE.into(),
        };
        let judgement = check::check(bytes, options, progress)?.settled(false)?;
        let large = judgement.sections.iter().filter(|section| section.size.get() > MAX_VIEW_SIZE);
        let faults = large
            .flat_map(|section| section.boards.clone())
            .filter_map(|index| Some((index, judgement.fault(index)?)))
            .collect();
        let sections =
            judgement.sections.iter().enumerate().filter(|(_, section)| section.is_incomplete());
        let missing = sections
            .flat_map(|(index, section)| {
                (0..section.first_missing.len()).map(move |place| (index, place))
            })
            .collect();
        Ok(Self {
            faulty: judgement.faulty().collect(),
            suggestion: judgement.suggestion(),
            missing,
            faults,
            judgement,
        })
    }

    pub fn len(&self, filter: Filter) -> u64 {
        match filter {
            Filter::All => self.judgement.verdicts.len() as u64,
            Filter::Faulty => self.faulty.len() as u64,
            Filter::Missing => self.missing.len() as u64,
        }
    }

    /// `None` if some size is too large to count.
    pub fn missing(&self) -> Option<u64> {
        self.judgement
            .sections
            .iter()
            .filter(|section| section.is_incomplete())
            .map(|section| section.missing())
            .sum()
    }

    fn item(&self, filter: Filter, row: u64) -> Item<'_> {
        match filter {
            Filter::All => Item::Board(row as usize),
            Filter::Faulty => Item::Board(self.faulty[row as usize]),
            Filter::Missing => {
                let (section, place) = self.missing[row as usize];
                let (index, solution) = &self.judgement.sections[section].first_missing[place];
                Item::Missing(*index, solution)
            }
        }
    }

    /// That of the board in this row, or with no such row, of the main section.
    pub fn size(&self, filter: Filter, row: u64) -> Size {
        match (row < self.len(filter)).then(|| self.item(filter, row)) {
            Some(Item::Board(index)) => Size::clamped(self.judgement.size_of(index)),
            Some(Item::Missing(_, solution)) => solution.size(),
            None => self.judgement.sections[self.judgement.main].size,
        }
    }

    fn fault(&self, index: usize) -> Option<Fault> {
        self.faults.get(&index).cloned().or_else(|| self.judgement.fault(index))
    }

    pub fn entry(&self, filter: Filter, row: u64) -> ListEntry {
        let index = match self.item(filter, row) {
            Item::Missing(index, solution) => {
                return ListEntry {
                    number: grouped(index + 1),
                    text: columns_text(solution),
                    tone: Tone::Neutral,
                };
            }
            Item::Board(index) => index,
        };
        let n = self.judgement.size_of(index);
        let (text, tone) = match self.fault(index) {
            Some(fault) => (words::fault(&fault, n), Tone::Bad),
            None if n > MAX_VIEW_SIZE => (tr!("check-correct"), Tone::Good),
            None => (
                self.judgement.reading.boards[index]
                    .placement()
                    .as_ref()
                    .map(columns_text)
                    .unwrap_or_default(),
                Tone::Good,
            ),
        };
        ListEntry { number: grouped(index as u64 + 1), text, tone }
    }

    /// A sentence on the board in this row.
    pub fn caption(&self, filter: Filter, row: u64) -> (Tone, String) {
        match self.item(filter, row) {
            Item::Missing(index, _) => (Tone::Neutral, tr!("check-is-missing", number = index + 1)),
            Item::Board(index) => {
                let fault = self.fault(index);
                (
                    if fault.is_some() { Tone::Bad } else { Tone::Good },
                    words::board(&self.judgement, index, fault.as_ref()),
                )
            }
        }
    }

    /// `None` if the board is too large to draw.
    pub fn diagram(&self, filter: Filter, row: u64) -> Option<Diagram> {
        match self.item(filter, row) {
            Item::Missing(_, solution) => Some(Diagram::of_solution(solution, None)),
            Item::Board(index) => {
                let n = Some(self.judgement.size_of(index)).filter(|&n| n <= MAX_VIEW_SIZE)?;
                Some(
                    Diagram::of_queens(n, self.judgement.reading.boards[index].queens(n))
                        .with_conflicts(),
                )
            }
        }
    }
}
