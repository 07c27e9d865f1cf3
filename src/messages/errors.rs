//! The wording of errors. Those of the public library keep their English `Display`.

use super::{in_english, names, tr};
use crate::{
    board::{Puzzle, PuzzleError, Size, SizeError},
    formats::{
        export::ExportError,
        file::ReadError,
        picture::{MAX_PIXELS, MAX_SHEET, PictureError},
        puzzle_file::{ParsePuzzleError, Problem, PuzzleFileError},
        read::{Certainty, MAX_LINES, MAX_SECTIONS, MAX_TOTALS, MAX_TYPED_SIZE, Unreadable},
        run::{MAX_FRAMES, MAX_TREE_NODES, TooLarge},
    },
    solver::{engine::Survey, size_with_total},
    words::escaped,
};
use std::{
    error::Error,
    fmt,
    io::{self, ErrorKind},
};

/// Makes `$type` an error whose `Display` is the message that `$word` returns.
macro_rules! worded {
    ($($type:ty: $word:expr),+ $(,)?) => {$(
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&$word(self))
            }
        }

        impl Error for $type {}
    )+};
}

worded! {
    ReadError: read_error,
    Unreadable: unreadable,
    PuzzleFileError: puzzle_file_error,
    ParsePuzzleError: |error: &ParsePuzzleError| in_english(|| puzzle_file_error(&error.0)),
    PictureError: picture_error,
    ExportError: export_error,
}

pub fn io_error(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => tr!("error-not-found"),
        ErrorKind::PermissionDenied => tr!("error-permission"),
        ErrorKind::StorageFull => tr!("error-disk-full"),
        ErrorKind::IsADirectory => tr!("error-folder"),
        // The system's own words, without the number that Rust appends.
        _ => match (error.to_string(), error.raw_os_error()) {
            (text, Some(code)) => text.replace(&format!(" (os error {code})"), "").to_lowercase(),
            (text, None) => text,
        },
    }
}

pub fn size_error(error: SizeError) -> String {
    match error {
        SizeError::NotANumber => tr!("error-size-not-a-number"),
        SizeError::TooSmall => tr!("error-size-too-small"),
        SizeError::TooLarge => tr!("error-size-too-large", max = Size::MAX.get()),
    }
}

pub fn puzzle_error(error: PuzzleError) -> String {
    match error {
        PuzzleError::TooLarge(size) => {
            tr!("error-puzzle-too-large", size = size, max = Puzzle::MAX_SIZE)
        }
        PuzzleError::OffBoard(square, size) => {
            tr!("error-off-board", square = names::square(square, usize::MAX), size = size)
        }
    }
}

fn read_error(error: &ReadError) -> String {
    match error {
        ReadError::Folder => tr!("error-folder"),
        ReadError::TooLarge(mib) => tr!("error-file-too-large", mib = mib),
        ReadError::Empty => tr!("error-empty"),
        ReadError::Binary => tr!("error-binary"),
        ReadError::Io(error) => io_error(error),
    }
}

/// The remedy, a flag or a control, is for the caller to add.
fn unreadable(error: &Unreadable) -> String {
    match error {
        Unreadable::File(error) => read_error(error),
        Unreadable::Nothing(first) => {
            tr!("error-nothing", line = first.line.to_string(), text = first.text)
        }
        Unreadable::Undecoded(line) => tr!("error-undecoded", line = line.to_string()),
        Unreadable::UndecodedTotal(line) => tr!("error-undecoded-total", line = line.to_string()),
        Unreadable::UnreadBoard(it) => {
            tr!("error-unread-board", line = it.line.to_string(), text = it.text)
        }
        Unreadable::HiddenQueen(line) => tr!("error-hidden-queen", line = line.to_string()),
        Unreadable::UnknownBase { line, base } => {
            tr!("error-unknown-base", line = line.to_string(), base = base)
        }
        Unreadable::LoneNumbers(line) => tr!("error-lone-numbers", line = line.to_string()),
        Unreadable::DebugLog(line) => tr!("error-debug-log", line = line.to_string()),
        Unreadable::SearchLog(line) => tr!("error-search-log", line = line.to_string()),
        Unreadable::TotalWithoutSize(total, certainty) => total_without_size(*total, *certainty),
        Unreadable::SizeOrTotal(number) => tr!("error-size-or-total", number = number),
        Unreadable::TwoNumbers([first, second]) => {
            tr!("error-two-numbers", first = first, second = second)
        }
        Unreadable::EmptyLists(count) => tr!("error-empty-lists", count = count),
        Unreadable::BoardTooLarge => size_error(SizeError::TooLarge),
        Unreadable::TooManyLines => tr!("error-too-many-lines", max = MAX_LINES),
        Unreadable::TooManyBoards => tr!("error-too-many-boards"),
        Unreadable::TooManySections => {
            tr!("error-too-many-sections", sections = MAX_SECTIONS, totals = MAX_TOTALS)
        }
        Unreadable::Cancelled => tr!("error-cancelled"),
    }
}

fn total_without_size(total: i128, certainty: Certainty) -> String {
    match (certainty, size_with_total(total)) {
        (Certainty::Alone, _) if (1..=MAX_TYPED_SIZE as i128).contains(&total) => {
            tr!("error-size-or-total", number = total)
        }
        (Certainty::Possible, Some(size)) => {
            tr!("error-possible-total", total = total, size = size)
        }
        (_, Some(size)) => tr!("error-total-of-some-size", total = total, size = size),
        (_, None) => tr!("error-total-without-size", total = total),
    }
}

fn puzzle_file_error(error: &PuzzleFileError) -> String {
    let (line, column, problem) = match error {
        PuzzleFileError::At { line, column, problem } => {
            (line.to_string(), column.to_string(), problem)
        }
        PuzzleFileError::NoPuzzle => return tr!("error-no-puzzle"),
        PuzzleFileError::Read(error) => return read_error(error),
    };
    let problem = match *problem {
        Problem::Size(error) => size_error(error),
        Problem::Puzzle(error) => puzzle_error(error),
        Problem::SecondSize => tr!("error-second-size"),
        Problem::SecondPosition => tr!("error-second-position"),
        Problem::Unread => tr!("error-unread-squares"),
        Problem::BlankCell => tr!("error-blank-cell"),
        Problem::TooWide => tr!("error-row-too-wide", max = Puzzle::MAX_SIZE),
        Problem::Width { found, n } => tr!("error-row-width", found = found, n = n),
        Problem::ExtraRow { n } => tr!("error-extra-row", n = n),
        Problem::Height { found, n } => tr!("error-grid-height", found = found, n = n),
        Problem::NoSquare(sign) => tr!("error-not-a-square", sign = escaped(&sign.to_string())),
        Problem::OtherPiece(sign) => tr!("error-other-piece", sign = escaped(&sign.to_string())),
    };
    tr!("error-at", line = line, column = column, problem = problem)
}

fn picture_error(error: &PictureError) -> String {
    match error {
        PictureError::TooLarge([width, height]) => tr!(
            "error-picture-too-large",
            max = u64::from(MAX_PIXELS),
            width = width.to_string(),
            height = height.to_string()
        ),
        PictureError::Drawing => tr!("error-drawing"),
        PictureError::Cancelled => tr!("error-cancelled"),
        PictureError::Io(error) => io_error(error),
    }
}

fn export_error(error: &ExportError) -> String {
    match error {
        ExportError::BoardTooLarge(format) => {
            tr!("error-format-limit", format = format.name(), max = format.max_size())
        }
        ExportError::SheetTooLarge => tr!("error-sheet-too-large", max = MAX_SHEET),
        ExportError::RunTooLarge(too_large) => run_too_large(too_large),
        ExportError::NoTree => tr!("error-no-tree"),
        ExportError::Picture(error) => picture_error(error),
        ExportError::Cancelled => tr!("error-cancelled"),
        ExportError::Io(error) => io_error(error),
    }
}

fn run_too_large(
    &TooLarge { is_animation, largest_size, first_solution_fits }: &TooLarge,
) -> String {
    let limit = match (is_animation, largest_size) {
        (true, _) => tr!("error-run-frames", max = MAX_FRAMES),
        (false, Some(_)) => tr!("error-run-nodes", max = MAX_TREE_NODES),
        (false, None) => tr!("error-run-steps", max = Survey::MAX_STEPS),
    };
    match (largest_size, first_solution_fits) {
        (Some(size), true) => tr!("error-run-first-fits", limit = limit, size = size),
        (Some(size), false) => tr!("error-run-size-fits", limit = limit, size = size),
        (None, _) => tr!("error-run-fewer-moves", limit = limit),
    }
}
