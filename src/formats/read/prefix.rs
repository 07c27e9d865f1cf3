//! What a logger, a notebook or a comment puts before the lines of an output.

use super::numbers::{STAMP, head, skeleton};
use super::vocabulary::*;

const LEVEL: &str = "(?i:info|debug|trace|warning|warn|error|notice)";
/// Where a line came from: `main.js:24`, `app:solve:24`, a browser's `VM13:8`, Android's `I/app:`.
const SOURCE: &str = r"[\w./-]+\.(js|html|go|py|java):\d+:?|\w+:[\w<>]+:\d+ -|VM\d+:\d+|[VDIWE]/[a-zA-Z][\w.]{2,} ?(\( *\d+\))?:|(In |Out ?)\[\d+\]:";

pub fn strip(text: String) -> String {
    without_marks(without_fields(text))
}

/// Dates, times and levels, with the names of threads and loggers among them.
fn without_fields(text: String) -> String {
    let fields = regex!(
        r"(?m)^ *({LEVEL}:\w+:|(\[?({STAMP}|{LEVEL})\]?:?( +|$))((\| +{LEVEL} +\||([-|]? |[a-zA-Z_]\S* +)*\[?({STAMP}|{LEVEL})\]?:?|(\d+ --- )?\[ *[a-zA-Z]\S\S+\]|{SOURCE})( |$))*|({SOURCE})( |$))"
    );
    if !fields.is_match(head(&text)) {
        return text;
    }
    // A name and a dash may begin the message, unless every line has them.
    let name = regex!(r"^([a-zA-Z_]\S\S+ +-|\w+\.\S+ +:|-)( |(?m:$))");
    let name_at = |end: usize| {
        let found = name.find(&text[end..])?.as_str();
        (!has!(found, "(?i){AMOUNTS}")).then_some(found)
    };
    let names: Vec<_> =
        fields.find_iter(head(&text)).map(|it| name_at(it.end()).map(skeleton)).collect();
    let is_shared = names.len() > 1 && names.iter().all(|name| *name == names[0]);
    let (mut out, mut from) = (String::with_capacity(text.len()), 0);
    for found in fields.find_iter(&text) {
        out += &text[from..found.start()];
        from = found.end() + is_shared.then(|| name_at(found.end())).flatten().map_or(0, str::len);
    }
    out + &text[from..]
}

/// Output that was pasted into a comment, or passed on by a tool, has one mark on every line.
fn without_marks(text: String) -> String {
    let marks = regex!(r"^(#|//|>|--|%|\pL[\w.]*:| *\[(\d|\w{{3,}})\]|\pL[\w-]{{2,}} +\|) ");
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let Some(mark) = lines.next().and_then(|line| Some(marks.find(line)?.as_str())) else {
        return text;
    };
    let sign = mark.trim().split(char::is_numeric).next().unwrap_or(mark);
    let is_mark = lines.clone().nth(1).is_some()
        && !has!(mark, "(?i)^({SIZE_LABELS})$")
        // A sign that comes again in every line is a square.
        && text.lines().any(|line| line.matches(sign).count() == 1)
        && lines.all(|line| line.starts_with(mark) || line == mark.trim_end());
    if !is_mark {
        return text;
    }
    text.lines().flat_map(|line| [line.get(mark.len()..).unwrap_or_default(), "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prefix_goes_and_the_row_stays() {
        for prefix in [
            "2026-03-01 10:15:00,107 - __main__ - INFO - ",
            "2026-03-01 10:15:00,107 - ",
            "2026-03-01 10:15:00.107 | INFO     | __main__:solve:24 - ",
            "2026-03-01T10:15:00.1234567Z ",
            "2026-03-01 10:15:00.107  INFO 4127 --- [    main] c.x.Queens  : ",
            "10:15:00.107 [main] INFO com.x.Queens - ",
            "2026/03/01 10:15:00 main.go:24: ",
            "[10:15:01] [main] ",
            "INFO:root:",
            "I/flutter ( 4127): ",
            "main.js:24 ",
            "     [java] ",
            "app-1  | ",
            "> ",
        ] {
            let lines = ["- Q - -", "Q - - -", "", "92"];
            let raw = lines.map(|line| format!("{prefix}{line}\n")).concat();
            assert_eq!(strip(raw), lines.join("\n") + "\n", "{prefix}");
        }
    }
}
