//! What a shell or an IDE prints around a program. It is full of numbers, and runs on from a last
//! line that has no line end.

use crate::formats::read::{
    error::MAX_SECTIONS,
    numbers::{head, span, tail},
    vocabulary::*,
};
use regex::Regex;
use std::{borrow::Cow, iter::once};

/// A line end that the file does not have, with a mark that `breaks` drops. No file has a NUL.
pub const BREAK: &str = "\n\0";
/// What takes the place of a warning, and of the line of source that a message quotes.
pub const STAND_INS: &str = r"\((warning|source)\)";

/// Begins a command: the prompt of Windows, bash or zsh, or the path that an IDE runs.
const COMMAND: &str = r#"(PS )?[A-Z]:\\[^>\n]*>|"?\b[a-zA-Z]:[\\/].*\.(exe|py)\b|^/[a-zA-Z]{3,}/\S*[^:\s]( |$)|(\(\w+\) )?\[?[a-z]{2}[a-z0-9_-]*@[\w.-]+(:[~/][^$#\n]*[$#]| \S+ ?[%$#]| MINGW)|^([$%>] *)?(\./\d*[a-z]\w*(\.\w+)?( |$)|(python3?|node) \S+\.(py|js)|java [A-Z]\w+( \d+)?$)"#;
/// In a command, what runs a program. A compiler or `ls` does not.
const LAUNCH: &str = r#"(^|[>$#%&;|{\]] *|time |RESTART: )['"]?(\.?/\d*\pL|\.\\|[a-zA-Z]:[\\/][^>]*\.(exe|py)|[\w-]+\.exe|(python3?|py|node|java|ruby|php) |(cargo|go|dotnet) run)"#;
/// Begins another message of a tool. A compiler's warning quotes numbered lines of the source.
const MESSAGE: &str = r"^ {1,4}\d+ \| .*[a-z].*[;{] *$|^Last login: |^.*\b127\.0\.0\.1:\d|\[1\] +\+ Done|Program ended with exit code|\[Finished in |BUILD SUCCESSFUL|\^C\b";
/// Begins a line of a stack trace, in Java, C#, Node, Python or Go.
const TRACE: &str = r#"Exception in thread |^[ \t]+at (\w+\.\S+\(|.*\.js:\d)|^  File ".*", line \d|^goroutine \d|^\t/\S+\.go:\d"#;
/// A warning of Python, with the line of source that it quotes.
const WARNING: &str =
    r"((\b[a-zA-Z]:[\\/].*|/.*|^[\w.-]+)\.py|<ipython-input-[\w-]+>):\d+: \w+Warning: .*\n  \S.*";
const PAUSE: &str = r"(请按任意键继续|Press any key to continue)( ?\. \. \. ?|\.{1,3}| *$)";

/// Further messages stay in the text, since each part takes memory outside the budget.
const MAX_PARTS: usize = 10_000;

fn message() -> &'static Regex {
    regex!(r"(?m)({COMMAND}|{MESSAGE}|{TRACE}).*")
}

/// A console's text begins or ends with a message, so a large file need not be searched whole.
fn is_near_an_end(message: &Regex, text: &str) -> bool {
    message.is_match(head(text)) || message.is_match(tail(text, 2_000))
}

/// Gives each message a line of its own.
pub fn set_apart(mut text: String) -> String {
    // It may come anywhere, and its path would begin a new run.
    if text.contains("Warning: ")
        && let Cow::Owned(rest) = regex!("(?m){WARNING}").replace_all(&text, "(warning)\n(source)")
    {
        text = rest;
    }
    // The program's output may go on behind a pause, which then goes.
    let pause = regex!(r"(?m)(?<alone>^{PAUSE}$)|{PAUSE}");
    if is_near_an_end(pause, &text) {
        text = pause.replace_all(&text, "$alone").into_owned();
    }
    if !is_near_an_end(message(), &text) {
        return text;
    }
    // Python quotes the source, whose `count += 1` would be a total.
    let quote = regex!(r#"(?m)^(  File ".*", line \d.*\n)    .*"#);
    if let Cow::Owned(unquoted) = quote.replace_all(&text, "${1}(source)") {
        text = unquoted;
    }
    let (mut out, mut from) = (String::with_capacity(text.len() + 100), 0);
    for found in message().find_iter(&text) {
        let before = &text[from..found.start()];
        // With `%` and spaces, zsh marks a missing line end.
        let marked =
            before.strip_suffix('\n').and_then(|it| it.trim_end_matches(' ').strip_suffix('%'));
        out += marked.unwrap_or(before);
        if marked.is_some() {
            out.push('\n');
        } else if !out.is_empty() && !out.ends_with('\n') {
            out += BREAK;
        }
        out += found.as_str();
        from = found.end();
    }
    out + &text[from..]
}

/// Cuts `text` at each command that runs a program, after the first.
pub fn runs(text: &str) -> Vec<&str> {
    if !is_near_an_end(message(), text) {
        return vec![text];
    }
    let is_run = |line: &&str| is_message(line) && has!(line, "{LAUNCH}");
    let starts =
        text.lines().filter(is_run).skip(1).take(MAX_SECTIONS).map(|it| span(text, it).start);
    let cuts: Vec<_> = once(0).chain(starts).chain([text.len()]).collect();
    cuts.windows(2).map(|cut| &text[cut[0]..cut[1]]).collect()
}

/// Whether `line` is a command or a tool's message.
pub fn is_message(line: &str) -> bool {
    message().is_match(line)
}

/// Cuts the messages out of `parts`, so that no path or address is read as a board.
pub fn without_messages(parts: Vec<&str>) -> Vec<&str> {
    let most = MAX_PARTS / parts.len() + 2;
    let pieces =
        |part| message().splitn(part, if is_near_an_end(message(), part) { most } else { 1 });
    parts.into_iter().flat_map(pieces).collect()
}

/// The one small number that a command gives its program.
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
            ("91PS D:\\lab2> a.exe 9\n", "91\n\0PS D:\\lab2> a.exe 9\n"),
            ("91%  \nli@Mac-2 ~ % ", "91\nli@Mac-2 ~ % "),
            ("91请按任意键继续. . . \n", "91\n"),
            ("Press any key to continue . . . . Q . .", ". Q . ."),
            ("Queen@1b6d3586 2 4 1 3", "Queen@1b6d3586 2 4 1 3"),
            ("/home/li/main.go:24: 2 4 1 3", "/home/li/main.go:24: 2 4 1 3"),
            ("./q/./.\n./././q", "./q/./.\n./././q"),
        ] {
            assert_eq!(set_apart(raw.into()), clean);
        }
    }
}
