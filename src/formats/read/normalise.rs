//! Text without what terminals, input methods and loggers add. Lines keep their numbers.

use super::{MAX_LINES, Unreadable, numbers::stamp_len};
use crate::formats::file;

/// What output has on each line once it is pasted into a comment or a message.
const QUOTING_MARKS: [&str; 5] = ["# ", "// ", "> ", "-- ", "% "];
const LOG_LEVELS: [&str; 7] = ["INFO", "DEBUG", "TRACE", "WARNING", "WARN", "ERROR", "NOTICE"];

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
    let logged = text
        .lines()
        .take(1000)
        .filter_map(|line| Some(without_log_prefix(line)).filter(|rest| rest.len() < line.len()));
    let first_words: Vec<_> =
        logged.map(|rest| rest.trim_start().split(' ').next().unwrap_or_default()).collect();
    if let Some(&first) = first_words.first() {
        let is_logger = first.ends_with(':')
            && first_words.len() > 1
            && first_words.iter().all(|word| *word == first);
        let message = |line| {
            let rest = without_log_prefix(line);
            rest.trim_start().strip_prefix(first).filter(|_| is_logger).unwrap_or(rest)
        };
        text = map_lines(&text, |line, out| out.push_str(message(line)));
    }
    let filled = || text.lines().filter(|line| !line.trim().is_empty());
    let is_shared = |mark: &&&str| {
        filled().nth(2).is_some()
            && filled().all(|line| line.starts_with(**mark) || line == mark.trim())
    };
    if let Some(mark) = QUOTING_MARKS.iter().find(is_shared) {
        text =
            map_lines(&text, |line, out| out.push_str(line.get(mark.len()..).unwrap_or_default()));
    }
    Ok(text)
}

/// Each line with its offset.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    text.split('\n').map(move |line| (offset(text, line), line))
}

/// Where `part`, a slice of `text`, begins.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

fn map_lines<'a>(text: &'a str, map: impl Fn(&'a str, &mut String)) -> String {
    let mut out = String::with_capacity(text.len() + 1);
    for line in file::lines(text) {
        map(line, &mut out);
        out.push('\n');
    }
    out
}

/// Drops leading dates, times and log levels, with the names of threads and loggers among them.
fn without_log_prefix(line: &str) -> &str {
    let (mut rest, mut after_prefix) = (line, line);
    for _ in 0..8 {
        let (word, tail) = rest.trim_start().split_once(' ').unwrap_or((rest.trim_start(), ""));
        let bare = word.trim_matches(['[', ']', ':']);
        let is_level = |word: &str| LOG_LEVELS.iter().any(|level| word.eq_ignore_ascii_case(level));
        let has_prefix = after_prefix.len() < line.len();
        if let [level, _, message] = word.splitn(3, ':').collect::<Vec<_>>()[..]
            && is_level(level)
        {
            // Python's default is `INFO:root:message`.
            return &line[offset(line, message)..];
        } else if is_level(bare) || !bare.is_empty() && stamp_len(bare) + 1 >= bare.len().max(2) {
            after_prefix = tail;
        } else if !has_prefix || !(word == "-" || bare.starts_with(char::is_alphabetic)) {
            break;
        } else if word.starts_with('[') && word.ends_with(']') && bare.len() > 2 {
            after_prefix = tail;
        }
        rest = tail;
    }
    after_prefix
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
            ("10:02413\n10:0 2 4 1 3", "10:02413\n10:0 2 4 1 3"),
        ] {
            assert_eq!(normalise(raw.into()).expect(raw).trim_end(), clean);
        }
    }
}
