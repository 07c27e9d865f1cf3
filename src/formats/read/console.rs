//! What a shell or an IDE prints around a program. It is full of numbers, and runs on from a last
//! line that has no line end.

use super::{MAX_SECTIONS, numbers::head, numbers::span, vocabulary::*};
use regex::{Match, Regex};
use std::{iter::once, ops::Range};

/// Begins a line that was broken off the one before it, and so has its number. No file has one.
pub const BROKEN_OFF: char = '\0';

/// Begins a command: the prompt of Windows, bash or zsh, or the path that an IDE runs.
const COMMAND: &str = r#"(PS )?[A-Z]:\\[^>\n]*>|"?\b[a-zA-Z]:[\\/].*\.(exe|py)\b|^/[a-zA-Z]{3,}/\S*[^:\s]( |$)|(\(\w+\) )?\[?[a-z]{2}[a-z0-9_-]*@[\w.-]+(:[~/][^$#\n]*[$#]| \S+ ?[%$#]| MINGW)|^([$%>] *)?(\./[a-z]\w*(\.\w+)?( |$)|(python3?|node) \S+\.(py|js)|java [A-Z]\w+( \d+)?$)"#;
/// In a command, what runs a program. A compiler or `ls` does not.
const LAUNCH: &str = r#"(^|[>$#%&;|{\]] *|time |RESTART: )['"]?(\.?/\pL|\.\\|[a-zA-Z]:[\\/][^>]*\.(exe|py)|[\w-]+\.exe|(python3?|py|node|java|ruby|php) |(cargo|go|dotnet) run)"#;
/// Begins another message of a tool.
const MESSAGE: &str = r"^Last login: |^.*\b127\.0\.0\.1:\d|\[1\] +\+ Done|Program ended with exit code|\[Finished in |BUILD SUCCESSFUL|\^C\b";
/// The program's output may go on behind it.
const PAUSE: &str = r"(请按任意键继续|Press any key to continue)( ?\. \. \. ?|\.{1,3}| *$)";

/// Says that the output above or below it is lost, or was never printed.
const CUT: &str = r"\^C|KeyboardInterrupt|[Oo]utput (is )?truncated";

/// With `%`, zsh marks a missing line end.
fn message() -> &'static Regex {
    regex!(r"(?m)(% *\n)?({COMMAND}|{MESSAGE}).*|{PAUSE}")
}

/// A console's text begins or ends with one, so a large file need not be searched whole.
fn has_messages(text: &str) -> bool {
    let tail = &text[text.ceil_char_boundary(text.len().saturating_sub(2_000))..];
    message().is_match(head(text)) || message().is_match(tail)
}

/// Gives each message a line of its own, and takes the digits out of its paths and addresses.
pub fn set_apart(mut text: String) -> String {
    // The dots that a notebook leaves for the middle would be a row of a grid.
    if head(&text).contains("\nOutput is truncated") {
        text = text.replacen("\n...\n", "\n(output truncated)\n", 1);
    }
    if !has_messages(&text) {
        return text;
    }
    let (mut out, mut from) = (String::with_capacity(text.len() + 100), 0);
    // One search to a line, since each may read to its end.
    let next = |last: &Match| message().find_at(&text, last.end() + text[last.end()..].find('\n')?);
    for found in std::iter::successors(message().find(&text), next) {
        out += &text[from..found.start()];
        from = found.end();
        let line = &found.as_str()[found.as_str().find('\n').unwrap_or(0)..];
        // A pause amid the output is dropped.
        if text[from..].starts_with(|sign| sign != '\n') {
            continue;
        }
        if !(out.is_empty() || out.ends_with('\n') || line.starts_with('\n')) {
            out.extend(['\n', BROKEN_OFF]);
        }
        for word in line.split_inclusive(' ') {
            let may_be_size = word.trim().len() < 4 || has!(word, r"(?i)\d[_-]?(queen|皇后)");
            out.extend(word.chars().filter(|sign| may_be_size || !sign.is_ascii_digit()));
        }
    }
    out + &text[from..]
}

/// The number of the line, as it was before any was broken off.
pub fn line_at(text: &str, offset: usize) -> u32 {
    let count = |sign: char| text[..offset].matches(sign).count() as u32;
    count('\n') + 1 - count(BROKEN_OFF)
}

/// Cuts `text` at each command that runs a program, after the first.
pub fn runs(text: &str) -> Vec<&str> {
    let is_run = |line: &&str| is_message(line) && has!(line, "{LAUNCH}");
    let lines = text.lines().take(if has_messages(text) { usize::MAX } else { 0 });
    let starts = lines.filter(is_run).skip(1).take(MAX_SECTIONS).map(|it| span(text, it).start);
    let cuts: Vec<_> = once(0).chain(starts).chain([text.len()]).collect();
    cuts.windows(2).map(|cut| &text[cut[0]..cut[1]]).collect()
}

/// Whether `line` is a command or a tool's message.
pub fn is_message(line: &str) -> bool {
    has!(line.trim_start_matches(BROKEN_OFF), "{COMMAND}|{MESSAGE}")
}

pub fn has_cut(text: &str) -> bool {
    has!(text, "{CUT}")
}

/// Whether a cut lies right above or below `span`, with no words or numbers between.
pub fn is_at_cut(text: &str, span: Range<usize>) -> bool {
    let has_words = |line: &&str| line.contains(char::is_alphanumeric);
    let above = text[text.ceil_char_boundary(span.start.saturating_sub(500))..span.start].lines();
    let below = text[span.end..text.floor_char_boundary(span.end + 500)].lines();
    let near = [above.rev().find(has_words), { below }.find(has_words)];
    near.into_iter().flatten().any(has_cut)
}

/// A command that runs a program with one small number gives it the size.
pub fn size_argument(command: &str) -> Option<usize> {
    let run = regex!(r#"(\.[/\\]\S+|\.(exe|py|js|rb)['"]?|\bjava \w+) +(?<size>[1-9]\d?) *$"#);
    run.captures(command)?["size"].parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_program_starts_a_run() {
        let first = "D:\\c>g++ a.cpp -o a.exe\nD:\\c>a.exe\n92\nD:\\c>type a.py\n";
        let (second, third) = ("D:\\c>python a.py\n92\n", "li@lab:~$ make && ./a 8\n");
        assert_eq!(runs(&[first, second, third].concat()), [first, second, third]);
    }

    #[test]
    fn a_message_gets_its_own_line() {
        for (raw, clean) in [
            ("91PS D:\\lab2> a.exe 9\n", "91\n\0PS D:\\lab> a.exe 9\n"),
            ("91%  \nli@Mac-2 ~ % ", "91\nli@Mac- ~ % "),
            ("91请按任意键继续. . . \n", "91\n\0请按任意键继续. . . \n"),
            ("Press any key to continue . . . . Q . .", ". Q . ."),
            ("Queen@1b6d3586 2 4 1 3", "Queen@1b6d3586 2 4 1 3"),
            ("/home/li/main.go:24: 2 4 1 3", "/home/li/main.go:24: 2 4 1 3"),
            ("./q/./.\n./././q", "./q/./.\n./././q"),
        ] {
            assert_eq!(set_apart(raw.into()), clean);
        }
    }
}
