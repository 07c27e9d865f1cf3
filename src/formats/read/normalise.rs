//! Text without what terminals, input methods and loggers add. Lines keep their numbers.

use super::{MAX_LINES, Unreadable, numbers::STAMP, vocabulary::*};
use crate::formats::file;

const LEVEL: &str = "(?i:info|debug|trace|warning|warn|error|notice)";
const PROMPT_END: &str = r"(?:\pL{3}.*[a-np-wyzN]|\p{Han}[\p{Han}--后皇])";

/// Lines end in `\n` afterwards.
pub fn normalise(mut text: String) -> Result<String, Unreadable> {
    if text.contains('\r') {
        text = map_lines(&text, |line, out| out.push_str(line));
    }
    if text.bytes().filter(|&byte| byte == b'\n').count() > MAX_LINES {
        return Err(Unreadable::TooManyLines);
    }
    if text.contains('\u{1b}') {
        // Line by line, so that a broken escape code cannot swallow the boards after it.
        text = map_lines(&text, |line, out| out.extend(anstream::adapter::strip_str(line)));
    }
    text = file::normalize_width(text.into()).into_owned();
    // Dates, times and levels, with the names of threads and loggers among them.
    let log = regex!(
        r"(?m)^ *({LEVEL}:\w+:|(\[?({STAMP}|{LEVEL})\]?:?( +|$))(((- |[a-zA-Z]\S* +)*\[?({STAMP}|{LEVEL})\]?:?|\[[a-zA-Z]\S\S+\])( |$))*)"
    );
    let rewrites = [
        (log, ""),
        // NumPy's scalars: `np.int64(3)`.
        (regex!(r"np\.\w+\(([-\d.]+)\)"), "$1"),
        // Without the echo of what was typed, the first row may touch the last word of a prompt.
        (regex!(r"(?m)\A((?:.*\n){{0,9}}?.*{PROMPT_END})((?:[Q\d.*_#-][ \t]*){{4,}})$"), "$1 $2"),
    ];
    for (noise, clean) in rewrites {
        if noise.is_match(&text[..text.floor_char_boundary(100_000)]) {
            text = noise.replace_all(&text, clean).into_owned();
        }
    }
    // Elsewhere, `_` and `&` are squares.
    if let Some(bar) = regex!(r"(?:[^_|&\s](_\|_| & )){{3}}").captures(&text) {
        text = text.replace(&bar[1], " | ");
    }
    // Output that was pasted into a comment or a message has a mark on every line.
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let mark = lines.next().and_then(|line| regex!(r"^(#|//|>|--|%|[\w.]+:) ").find(line));
    if let Some(mark) = mark.map(|mark| mark.as_str())
        && lines.clone().nth(1).is_some()
        && lines.all(|line| line.starts_with(mark) || line == mark.trim())
    {
        text = map_lines(&text, |line, out| *out += line.get(mark.len()..).unwrap_or_default());
    }
    Ok(text)
}

fn map_lines(text: &str, map: impl Fn(&str, &mut String)) -> String {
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
    fn noise_goes_and_lines_stay() {
        for (raw, clean) in [
            ("a\r\n\rb\r", "a\n\nb"),
            (". \u{1b}[31mQ\u{1b}(B\u{1b}[m\t.", ". Q\t."),
            ("２，４", "2,4"),
            ("2026-03-01 10:15:00,107 - main - INFO 92\n[10:15:01] [main] - * -", "92\n- * -"),
            ("INFO:root:. Q .", ". Q ."),
            ("Number of queens0 1 0 0\n0 0 0 1", "Number of queens 0 1 0 0\n0 0 0 1"),
            ("> a\n>\n> b", "a\n\nb"),
            ("10:02413\n10:0 2 4 1 3", "10:02413\n10:0 2 4 1 3"),
        ] {
            assert_eq!(normalise(raw.into()).expect(raw).trim_end(), clean);
        }
    }
}
