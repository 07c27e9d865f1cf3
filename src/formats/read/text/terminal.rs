//! Text as a terminal shows it. Lines keep their numbers.

use super::breaks;
use crate::formats::file;
use crate::formats::read::error::Unreadable;
use anstream::adapter::strip_str;

const ESCAPE: char = '\u{1b}';
const BACKSPACE: char = '\u{8}';
const BELL: char = '\u{7}';

/// Lines end in `\n` afterwards.
pub fn plain(mut text: String) -> Result<String, Unreadable> {
    if text.contains('\r') {
        text = map_lines(&text, |line, out| out.push_str(line));
    }
    text = file::normalize(text.into()).into_owned();
    breaks::check_line_count(&text)?;
    if [ESCAPE, BACKSPACE, BELL].iter().any(|&code| text.contains(code)) {
        // Line by line, so that a broken escape code cannot swallow the boards after it.
        text = map_lines(&text, show);
    }
    Ok(text)
}

/// A backspace erases nothing: it moves the cursor, and what follows overwrites.
fn show(line: &str, out: &mut String) {
    // What stands right of the cursor, in reverse.
    let (start, mut right) = (out.len(), String::new());
    for piece in line.split(BACKSPACE) {
        if out.len() > start {
            right.extend(out.pop());
        }
        let from = out.len();
        if piece.contains(ESCAPE) {
            out.extend(strip_str(piece));
        } else {
            // Other control characters stay, since a Windows console draws them, some as a queen.
            out.extend(piece.split(BELL));
        }
        out[from..].chars().take(right.len()).for_each(|_| _ = right.pop());
    }
    out.extend(right.chars().rev());
}

pub fn map_lines(text: &str, mut map: impl FnMut(&str, &mut String)) -> String {
    let mut out = String::with_capacity(text.len() + 1);
    for line in file::lines(text) {
        map(line, &mut out);
        out.push('\n');
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_act_within_their_line() {
        for (raw, shown) in [
            ("[0, 1, \x08\x08]", "[0, 1] \n"),
            ("Total:  9\x08\x0810\x08\x0811", "Total: 11\n"),
            ("2 4 1 3\x08\x08\x08", "2 4 1 3\n"),
            ("··\x08\x1b[31m♛\x1b[0m·", "·♛·\n"),
            ("92\n\x08\x081\x082", "92\n2\n"),
            ("\x07.\x02..", ".\x02..\n"),
        ] {
            assert_eq!(plain(raw.into()).expect(raw), shown);
        }
    }
}
