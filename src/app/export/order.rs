//! What the user wants saved, and writing it.

use crate::{
    app::catalogs::{Counted, Scope},
    board::{Placement, Puzzle, Size},
    formats::{
        Format,
        export::{ExportError, Selection, Style},
        picture::{Diagram, MAX_PIXELS, MAX_SHEET},
        puzzle_file,
    },
    solver::{Progress, Sequence},
    words::{counted, escaped, grouped},
};
use std::{io::Write, path::Path, sync::Arc};

pub const NARROWEST_PICTURE: u32 = 16;

#[derive(Clone)]
pub enum Subject {
    Solutions(Box<Solutions>),
    Picture(Box<Diagram>),
    Puzzle(Box<Puzzle>),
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

#[derive(Clone)]
pub struct Order {
    pub subject: Subject,
    pub extent: Extent,
    /// The numbers of a range's first and last solution.
    pub range: [u64; 2],
    pub style: Style,
}

impl Solutions {
    pub fn total(&self) -> Option<u64> {
        self.counted.as_ref().map(|counted| counted.catalog.len())
    }
}

impl Order {
    pub fn formats(&self) -> &'static [Format] {
        match self.subject {
            Subject::Solutions(_) => <Format as clap::ValueEnum>::value_variants(),
            Subject::Picture(_) => &[Format::Png, Format::Svg],
            Subject::Puzzle(_) => &[Format::Grid],
        }
    }

    fn size(&self) -> Size {
        match &self.subject {
            Subject::Solutions(solutions) => solutions.shown.size(),
            Subject::Picture(diagram) => Size::clamped(diagram.n),
            Subject::Puzzle(puzzle) => puzzle.size(),
        }
    }

    fn boards(&self) -> u64 {
        match (&self.subject, self.extent) {
            (Subject::Solutions(solutions), Extent::All) => solutions.total().unwrap_or(0),
            (Subject::Solutions(_), Extent::Range) => {
                (self.range[1] + 1).saturating_sub(self.range[0])
            }
            _ => 1,
        }
    }

    pub fn file_name(&self) -> String {
        let detail = match (&self.subject, self.extent) {
            (Subject::Puzzle(_), _) => "-puzzle".into(),
            (Subject::Solutions(solutions), Extent::Shown) => {
                solutions.index.map(|index| format!("-{}", index + 1)).unwrap_or_default()
            }
            (Subject::Solutions(_), Extent::All) => "-all".into(),
            (Subject::Solutions(_), Extent::Range) => {
                format!("-{}-to-{}", self.range[0], self.range[1])
            }
            (Subject::Picture(_), _) => String::new(),
        };
        format!("queens-{}{detail}.{}", self.size(), self.style.format.extension())
    }

    /// Refuses a name that promises another type of file than would be written.
    pub fn check_extension(&self, path: &Path) -> Result<(), String> {
        let format = self.style.format;
        let is_mismatch = Format::of_path(path)
            .is_some_and(|named| named != format && (named.is_picture() || format.is_picture()));
        if !is_mismatch && !Format::is_foreign(path) {
            return Ok(());
        }
        Err(format!(
            "This cannot be saved as .{}. Use {}.",
            escaped(&path.extension().unwrap_or_default().to_string_lossy()),
            Format::extensions(self.formats())
        ))
    }

    /// Why this cannot be saved.
    pub fn objection(&self) -> Option<String> {
        let is_picture = self.style.format.is_picture();
        if let Err(error) = self.style.check(self.size()) {
            Some(format!("This board is too large: {error}."))
        } else if self.boards() == 0 {
            Some("The range ends before it begins.".into())
        } else if is_picture && self.boards() > MAX_SHEET {
            Some("A sheet holds at most 1,000 boards. Choose a range.".into())
        } else {
            let fits = |width| (NARROWEST_PICTURE..=MAX_PIXELS).contains(&width);
            (is_picture && !self.style.width.is_none_or(fits))
                .then(|| "A picture is 16 to 16,384 pixels wide.".into())
        }
    }

    /// What the file will hold in words, and its size in bytes if it is text.
    pub fn forecast(&self) -> (String, Option<u64>) {
        let boards = counted(self.boards(), "board");
        match &self.subject {
            Subject::Puzzle(_) => {
                ("The queens and blocked squares, as a grid of text.".into(), None)
            }
            Subject::Solutions(solutions) if !self.style.format.is_picture() => {
                let bytes = self.style.text_bytes(&solutions.shown, self.boards());
                (format!("{boards}, about {}.", bytes_in_words(bytes)), Some(bytes))
            }
            Subject::Solutions(_) if self.extent != Extent::Shown => {
                (format!("A numbered sheet of {boards}."), None)
            }
            _ => ("One board, in the window's colours and labels.".into(), None),
        }
    }

    pub fn write(&self, out: &mut dyn Write, progress: &Progress) -> Result<(), ExportError> {
        let solutions = match &self.subject {
            Subject::Puzzle(puzzle) => {
                return Ok(out.write_all(puzzle_file::write(puzzle).as_bytes())?);
            }
            Subject::Picture(diagram) => return self.style.write_diagram(out, diagram, progress),
            Subject::Solutions(solutions) => solutions,
        };
        let Some(scope) = solutions.scope.as_ref().filter(|_| self.extent != Extent::Shown) else {
            let marks = solutions.scope.as_ref().and_then(Scope::marks);
            return self.style.write_one(out, &solutions.shown, marks, progress);
        };
        let selection = Selection {
            puzzle: scope.puzzle(),
            fundamental: matches!(scope, Scope::Fundamental(_)),
            skip: if self.extent == Extent::Range { self.range[0] - 1 } else { 0 },
            limit: Some(self.boards()),
        };
        // The catalog spares counting again to find the start.
        let start =
            solutions.counted.as_ref().filter(|_| !selection.fundamental && selection.skip > 0);
        let start =
            start.map(|counted| counted.catalog.page(selection.skip, 1, progress)).transpose()?;
        let sequence = match start.as_deref() {
            Some([start]) => Sequence::starting_at(&selection.puzzle, start, progress)?,
            _ => selection.sequence(progress)?,
        };
        self.style.write_list(out, &selection, sequence, progress)
    }
}

fn bytes_in_words(bytes: u64) -> String {
    let units = [(1e12, "TB"), (1e9, "GB"), (1e6, "MB"), (1e3, "kB")];
    match units
        .into_iter()
        .map(|(unit, name)| (bytes as f64 / unit, name))
        .find(|(amount, _)| *amount >= 1.0)
    {
        Some((amount @ ..100.0, name)) => format!("{amount:.1} {name}"),
        Some((amount, name)) => format!("{} {name}", grouped(amount.round() as u64)),
        None => counted(bytes, "byte"),
    }
}
