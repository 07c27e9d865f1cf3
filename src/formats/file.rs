//! Reading a file within a limit, and replacing one only once the new one is whole.

use std::{
    borrow::Cow,
    fs::{self, File, OpenOptions},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

/// The most that `check` reads.
pub const MAX_INPUT_MIB: u64 = 256;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("it is a folder, not a file")]
    Folder,
    #[error("it is larger than the limit of {0} MiB")]
    TooLarge(u64),
    #[error("it is empty; the program that wrote it may have found nothing")]
    Empty,
    #[error("it is a binary file, not text")]
    Binary,
    #[error("{}", cause(.0))]
    Io(#[from] io::Error),
}

/// What went wrong, without the system's error number.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    let plain = text.split(" (os error").next().unwrap_or_default();
    plain.to_lowercase()
}

pub fn read(path: &Path, max_mib: u64) -> Result<Vec<u8>, ReadError> {
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(ReadError::Folder);
    }
    if metadata.len() > max_mib << 20 {
        return Err(ReadError::TooLarge(max_mib));
    }
    read_from(File::open(path)?, max_mib)
}

pub fn read_from(source: impl Read, max_mib: u64) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    if source.take((max_mib << 20) + 1).read_to_end(&mut bytes)? as u64 > max_mib << 20 {
        return Err(ReadError::TooLarge(max_mib));
    }
    Ok(bytes)
}

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        Err(ReadError::Binary)
    } else if text.trim().is_empty() {
        Err(ReadError::Empty)
    } else {
        Ok(text)
    }
}

/// `text` with `３，Ｑ` as `3,Q`: East Asian input methods type signs in full width. One character
/// stays one, so the columns in messages still hold.
pub(super) fn narrowed(text: Cow<'_, str>) -> Cow<'_, str> {
    let is_wide = |character: char| ('！'..='～').contains(&character);
    if text.is_ascii() || !text.contains(is_wide) {
        return text;
    }
    let narrow = |(at, sign): (usize, char)| {
        // In `1．2 4 1 3` the point ends a running number; a narrow one would make a decimal.
        let ends_label = sign == '．'
            && text[..at].ends_with(char::is_numeric)
            && text[at + sign.len_utf8()..].starts_with(char::is_numeric);
        match is_wide(sign) && !ends_label {
            true => char::from(b'!' + (sign as u32 - '！' as u32) as u8),
            false => sign,
        }
    };
    text.char_indices().map(narrow).collect()
}

/// The lines of `text`, which end in LF, CRLF or CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let lines = text.split_terminator('\n');
    lines.flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// Temporary files that are being written, for a program that must stop at once.
fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes the temporary files of writes that are still going on. Call it just before exiting.
pub fn discard_unfinished() {
    for path in unfinished().drain(..) {
        fs::remove_file(path).ok();
    }
}

/// Makes Ctrl+C and a request to terminate remove the temporary files before the program exits.
pub fn discard_on_interrupt() {
    // Without the handler an interruption still leaves the old file, beside a temporary one.
    ctrlc::set_handler(|| {
        discard_unfinished();
        std::process::exit(130);
    })
    .ok();
}

/// Writes beside `path` and renames, so that a failure leaves an existing file as it was. Pipes
/// and devices are written directly.
pub fn replace<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    let existing = fs::metadata(path).ok();
    if let Some(metadata) = &existing {
        // Opening also refuses a folder and a read-only file, which renaming would not.
        let mut file = OpenOptions::new().append(true).open(path)?;
        let descriptors = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"];
        if !metadata.is_file() || descriptors.iter().any(|name| path.starts_with(name)) {
            return write(&mut file);
        }
    }
    // A link stays a link.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let mut temporary = {
        let mut unfinished = unfinished();
        // Created as any file is, and not with the private permissions of a temporary one.
        let temporary = tempfile::Builder::new()
            .prefix(".queens-")
            .make_in(target.parent().unwrap_or(&target), |path| File::create_new(path))?;
        unfinished.push(temporary.path().to_owned());
        temporary
    };
    let name = temporary.path().to_owned();
    let written = write(temporary.as_file_mut()).and_then(|()| {
        if let Some(metadata) = existing {
            temporary.as_file().set_permissions(metadata.permissions())?;
        }
        temporary.as_file().sync_all()?;
        temporary.persist(&target).map_err(|failure| failure.error)?;
        Ok(())
    });
    unfinished().retain(|path| *path != name);
    written
}
