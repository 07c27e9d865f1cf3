//! What the user wants saved, and writing it.

use crate::{
    app::catalogs::{Counted, Scope},
    board::{Placement, Puzzle},
    formats::{
        Format,
        export::{ExportError, Selection, Style},
        picture::{Diagram, Look, MAX_SHEET},
    },
    reports::{RunFormat, TableFormat},
    solver::{
        Progress, Sequence,
        engine::{Measurement, Setup},
    },
};
use clap::ValueEnum;
use std::{io::Write, path::Path, sync::Arc};

#[derive(Clone)]
pub enum Subject {
    Solutions(Box<Solutions>),
    Picture(Box<Diagram>),
    Puzzle(Box<Puzzle>),
    /// A search, and its board at the step in view.
    Run(Box<(Setup, Diagram)>),
    Comparison(Vec<Measurement>),
}

/// What Browse shows.
#[derive(Clone)]
pub struct Solutions {
    pub shown: Placement,
    pub index: Option<u64>,
    /// `None` for a sample.
    pub scope: Option<Scope>,
    pub counted: Option<Arc<Counted>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Shown,
    All,
    Range,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileType {
    Board(Format),
    Run(RunFormat),
    Table(TableFormat),
}

#[derive(Clone)]
pub struct ExportRequest {
    pub subject: Subject,
    pub file_type: FileType,
    pub extent: Extent,
    /// The numbers of a range's first and last solution.
    pub range: [u64; 2],
    pub look: Look,
    pub width: Option<u32>,
}

impl Solutions {
    pub fn total(&self) -> Option<u64> {
        self.counted.as_ref().map(|counted| counted.catalog.len())
    }
}

impl FileType {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Board(format) => format.extension(),
            Self::Run(format) => format.extension(),
            Self::Table(format) => format.extension(),
        }
    }

    /// For a picture, the type that has the same one as SVG. An animation has its board.
    pub fn as_svg(self) -> Option<Self> {
        match self {
            Self::Board(format) => format.is_picture().then_some(Self::Board(Format::Svg)),
            Self::Run(RunFormat::Svg | RunFormat::Png) => Some(Self::Run(RunFormat::Svg)),
            Self::Run(RunFormat::Gif) => Some(Self::Board(Format::Svg)),
            Self::Table(TableFormat::Svg | TableFormat::Png) => Some(Self::Table(TableFormat::Svg)),
            Self::Run(RunFormat::Text | RunFormat::Dot)
            | Self::Table(
                TableFormat::Table | TableFormat::Csv | TableFormat::Markdown | TableFormat::Json,
            ) => None,
        }
    }
}

impl Subject {
    /// The usual one first.
    pub fn file_types(&self) -> Vec<FileType> {
        let pictures = [Format::Png, Format::Svg].map(FileType::Board);
        match self {
            Self::Solutions(_) => {
                Format::value_variants().iter().copied().map(FileType::Board).collect()
            }
            Self::Picture(_) => pictures.into(),
            Self::Puzzle(_) => vec![FileType::Board(Format::Grid)],
            Self::Run(run) => {
                let formats = [
                    RunFormat::Png,
                    RunFormat::Svg,
                    RunFormat::Dot,
                    RunFormat::Gif,
                    RunFormat::Text,
                ]
                .into_iter();
                formats
                    .filter(|&format| !(run.0.is_local() && format == RunFormat::Dot))
                    .map(FileType::Run)
                    .chain(pictures)
                    .collect()
            }
            Self::Comparison(_) => {
                TableFormat::value_variants().iter().copied().map(FileType::Table).collect()
            }
        }
    }
}

impl ExportRequest {
    pub fn boards(&self) -> u64 {
        match (&self.subject, self.extent) {
            (Subject::Solutions(solutions), Extent::All) => solutions.total().unwrap_or(0),
            (Subject::Solutions(_), Extent::Range) => {
                (self.range[1] + 1).saturating_sub(self.range[0])
            }
            _ => 1,
        }
    }

    pub fn file_name(&self) -> String {
        let stem = match (&self.subject, self.extent) {
            (Subject::Solutions(solutions), extent) => {
                let detail = match extent {
                    Extent::Shown => {
                        solutions.index.map(|index| format!("-{}", index + 1)).unwrap_or_default()
                    }
                    Extent::All => "-all".into(),
                    Extent::Range => format!("-{}-to-{}", self.range[0], self.range[1]),
                };
                format!("{}{detail}", solutions.shown.size())
            }
            (Subject::Picture(diagram), _) => diagram.n.to_string(),
            (Subject::Puzzle(puzzle), _) => format!("{}-puzzle", puzzle.size()),
            (Subject::Run(run), _) => format!("{}-{}", run.0.n(), run.0.algorithm.name),
            (Subject::Comparison(_), _) => "compared".into(),
        };
        format!("queens-{stem}.{}", self.file_type.extension())
    }

    /// Takes the type that the extension of `path` names, as the command line does. Returns false
    /// if the name promises a type of file that this subject does not have.
    pub fn follow_extension(&mut self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        let is_named = |file_type: &FileType| extension.eq_ignore_ascii_case(file_type.extension());
        let is_sibling = |file_type: &FileType| {
            std::mem::discriminant(file_type) == std::mem::discriminant(&self.file_type)
        };
        let named = self
            .subject
            .file_types()
            .into_iter()
            .filter(is_named)
            .min_by_key(|named| (*named != self.file_type, !is_sibling(named)));
        // Any text may be saved as `.txt`.
        let is_plain_text =
            extension.eq_ignore_ascii_case("txt") && self.file_type.as_svg().is_none();
        self.file_type = named.filter(|_| !is_plain_text).unwrap_or(self.file_type);
        let is_ours = crate::reports::format_of::<Format>(path)
            .is_some_and(|format| format.is_picture() || self.file_type.as_svg().is_some());
        named.is_some() || !Format::is_foreign(path) && !is_ours
    }

    fn style(&self, format: Format) -> Style {
        Style { format, look: self.look, width: self.width }
    }

    /// Refuses what cannot be written, before any long work.
    pub fn validate(&self) -> Result<(), ExportError> {
        match (&self.subject, self.file_type) {
            (Subject::Solutions(_), FileType::Board(format))
                if format.is_picture() && self.boards() > MAX_SHEET =>
            {
                Err(ExportError::SheetTooLarge)
            }
            (Subject::Solutions(solutions), FileType::Board(format)) => {
                self.style(format).check(solutions.shown.size())
            }
            (Subject::Run(run), FileType::Run(format)) => format.check(&run.0),
            _ => Ok(()),
        }
    }

    /// Known only for solutions as text.
    pub fn estimated_bytes(&self) -> Option<u64> {
        let (Subject::Solutions(solutions), FileType::Board(format)) =
            (&self.subject, self.file_type)
        else {
            return None;
        };
        let is_text = !format.is_picture() && self.validate().is_ok();
        is_text.then(|| self.style(format).text_bytes(&solutions.shown, self.boards()))
    }

    pub fn write(&self, out: &mut dyn Write, progress: &Progress) -> Result<(), ExportError> {
        self.validate()?;
        let style = self.style(if let FileType::Board(format) = self.file_type {
            format
        } else {
            Format::Svg
        });
        match (&self.subject, self.file_type) {
            (Subject::Puzzle(puzzle), _) => Ok(write!(out, "{puzzle}")?),
            (Subject::Picture(diagram), _) => style.write_diagram(out, diagram, progress),
            (Subject::Run(run), FileType::Run(format)) => {
                format.write(&run.0, style, out, progress)
            }
            (Subject::Run(run), _) => style.write_diagram(out, &run.1, progress),
            (Subject::Comparison(rows), FileType::Table(format)) => {
                format.write(rows, self.width, out, progress)
            }
            (Subject::Comparison(rows), _) => TableFormat::Table.write(rows, None, out, progress),
            (Subject::Solutions(solutions), _) => {
                self.write_solutions(solutions, style, out, progress)
            }
        }
    }

    fn write_solutions(
        &self,
        solutions: &Solutions,
        style: Style,
        out: &mut dyn Write,
        progress: &Progress,
    ) -> Result<(), ExportError> {
        let Some(scope) = solutions.scope.as_ref().filter(|_| self.extent != Extent::Shown) else {
            return style.write_one(
                out,
                &solutions.shown,
                solutions.scope.as_ref().and_then(Scope::marks),
                progress,
            );
        };
        let selection = Selection {
            puzzle: scope.puzzle(),
            fundamental: matches!(scope, Scope::Fundamental(_)),
            skip: if self.extent == Extent::Range { self.range[0] - 1 } else { 0 },
            limit: Some(self.boards()),
        };
        // The catalog spares counting again to find the start.
        let counted =
            solutions.counted.as_ref().filter(|_| !selection.fundamental && selection.skip > 0);
        let start =
            counted.map(|counted| counted.catalog.page(selection.skip, 1, progress)).transpose()?;
        let sequence = match start.as_deref() {
            Some([start]) => Sequence::starting_at(&selection.puzzle, start, progress)?,
            _ => selection.sequence(None, progress)?,
        };
        style.write_list(out, &selection, sequence, progress)
    }
}
