//! Reading a file within a limit, and decoding it.

pub use super::replace::{discard_unfinished, replace, replace_unless};
use encoding_rs::{Encoding, UTF_8};
use std::{
    borrow::Cow,
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

/// The most that `check` reads.
pub const MAX_INPUT_MIB: u64 = 256;

#[derive(Debug)]
pub enum ReadError {
    Folder,
    /// The limit in MiB.
    TooLarge(u64),
    Empty,
    Binary,
    Io(io::Error),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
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

/// The text, and whether some bytes did not decode. The default is UTF-8, and a byte order mark
/// overrides the encoding.
pub fn decode(
    bytes: Vec<u8>,
    encoding: Option<&'static Encoding>,
) -> Result<(String, bool), ReadError> {
    // Each byte that does not decode takes three, so a large binary file is refused beforehand.
    if bytes.len() > 16 << 20
        && encoding.is_none()
        && Encoding::for_bom(&bytes).is_none()
        && 2 * bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum::<usize>() > bytes.len()
    {
        return Err(ReadError::Binary);
    }
    let (text, _, has_errors) = encoding.unwrap_or(UTF_8).decode(&bytes);
    if text.contains('\0') {
        Err(ReadError::Binary)
    } else if text.trim().is_empty() {
        Err(ReadError::Empty)
    } else {
        // The decoder reserves room for the worst case.
        let mut text = text.into_owned();
        text.shrink_to_fit();
        Ok((text, has_errors))
    }
}

/// `text` as it looks, in the signs of a plain keyboard. No visible sign changes its column, so
/// the columns in messages still hold.
pub(super) fn normalize(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.chars().all(|sign| plain(sign) == Some(sign)) {
        return text;
    }
    let replace = |(at, sign): (usize, char)| {
        // In `1．2 4 1 3` the point ends a running number; a narrow one would make a decimal.
        let ends_label = sign == '．'
            && text[..at].ends_with(char::is_numeric)
            && text[at + sign.len_utf8()..].starts_with(char::is_numeric);
        if ends_label { Some(sign) } else { plain(sign) }
    };
    text.char_indices().filter_map(replace).collect()
}

/// Undoes what input methods, word processors and web pages put in. `None` for an invisible sign.
fn plain(sign: char) -> Option<char> {
    Some(match sign {
        '\u{b}' | '\u{2028}' | '\u{2029}' => '\n',
        ..='\u{7f}' => sign,
        '！'..='～' => char::from(b'!' + (sign as u32 - '！' as u32) as u8),
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        // They only choose between a sign's text form and its emoji.
        '\u{fe0e}' | '\u{fe0f}' => return None,
        _ if sign.is_whitespace() => ' ',
        _ => sign,
    })
}

/// The lines of `text`, which end in LF, CRLF or CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let lines = text.split_terminator('\n');
    lines.flat_map(|line| line.trim_end_matches('\r').split('\r'))
}
