//! What a logger, a notebook or a comment puts before the lines of an output.

use crate::formats::read::{
    numbers::{STAMP, head, skeleton, span},
    vocabulary::*,
};

const LEVEL: &str = "(?i:info|debug|trace|warning|warn|error|notice)";
/// A level that may also label a number. A logger would more often write `ERROR`.
const LABEL: &str = " *([Ee]rror|[Tt]race):[ \t]+";
/// Where a line came from: `main.js:24`, `app:solve:24`, a browser's `VM13:8`, Android's `I/app:`.
const SOURCE: &str = r"[\w./-]+\.(js|html|go|py|java):\d+:?|\w+:[\w<>]+:\d+ -|VM\d+:\d+|[VDIWE]/[a-zA-Z][\w.]{2,} ?(\( *\d+\))?:|(In |Out ?)\[\d+\]:";

/// So many lines of words may stand above a comment.
const MAX_TITLES: usize = 3;

pub fn strip(text: String) -> String {
    without_marks(without_fields(without_block_comment(text)))
}

/// Dates, times and levels, with the names of threads and loggers among them.
fn without_fields(text: String) -> String {
    let fields = regex!(
        r"(?m)^ *({LEVEL}:\w+:|(\[?({STAMP}|{LEVEL})\]?:?( +|\t|$))((\| +{LEVEL} +\||([-|]? |[a-zA-Z_]\S* +)*\[?({STAMP}|{LEVEL})\]?:?|(\d+ --- )?\[ *[a-zA-Z]\S\S+\]|{SOURCE})([ \t]|$))*|({SOURCE})( |$))"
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
    // `Error: 0` is a measurement, unless a logger puts the same level before most messages.
    let lines = head(&text).lines().filter(|it| !it.trim().is_empty());
    let is_message = |it: &&str| has!(it, "^{LABEL}") && !has!(it, r"^{LABEL}[-+.\de]* *$");
    let is_level = 2 * lines.clone().filter(is_message).count() >= lines.count();
    let is_label = |at: usize| !is_level && has!(&text[at..], r"^{LABEL}\d+ *(\n|$)");
    for found in fields.find_iter(&text).filter(|it| !is_label(it.start())) {
        out += &text[from..found.start()];
        from = found.end() + is_shared.then(|| name_at(found.end())).flatten().map_or(0, str::len);
    }
    out + &text[from..]
}

/// A block comment's ends may touch the first row and the last, and its lines may have a star.
fn without_block_comment(text: String) -> String {
    let Some(body) = text.trim().strip_prefix("/*").and_then(|it| it.strip_suffix("*/")) else {
        return text;
    };
    let body = body.strip_prefix('*').filter(|rest| rest.starts_with('\n')).unwrap_or(body);
    let is_starred = body.trim_end().lines().skip(1).all(|line| has!(line, r"^ \*( |$)"));
    let above = text[..span(&text, body).start].matches('\n').collect::<String>();
    above + &if is_starred { body.replace("\n *", "\n") } else { body.to_owned() }
}

/// Output that was pasted into comments, or passed on by a tool, has one mark on every line.
/// A title may stand above the comments.
fn without_marks(text: String) -> String {
    let marks =
        regex!(r"^((?<sign>//|(#+|>|--|%) )|(\pL[\w.]*:| *\[(\d|\w{{3,}})\]|\pL[\w-]{{2,}} +\|) )");
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let Some(found) = lines.clone().rev().take(3).find_map(|line| marks.captures(line)) else {
        return text;
    };
    let mark = found.get_match().as_str();
    let is_marked = |line: &&str| line.starts_with(mark) || *line == mark.trim_end();
    let is_title = |line: &&str| found.name("sign").is_some() && has!(line, "{WORD}");
    let titles = lines.clone().take(MAX_TITLES).take_while(|it| is_title(it) && !is_marked(it));
    let mut lines = lines.skip(titles.count());
    let sign = mark.trim().split(char::is_numeric).next().unwrap_or(mark);
    let is_mark = lines.clone().nth(1 + usize::from(found.name("sign").is_none())).is_some()
        && !has!(mark, r"(?i)^({SIZE_LABELS}|({STATISTICS})\w*: )$")
        // A sign that comes again in every line is a square.
        && lines.clone().any(|line| line.matches(sign).count() == 1)
        && lines.all(|line| is_marked(&line));
    if !is_mark {
        return text;
    }
    let rest = |line| if is_marked(&line) { line.get(mark.len()..).unwrap_or("") } else { line };
    text.lines().flat_map(|line| [rest(line), "\n"]).collect()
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
            "2026-03-01 10:15:00\tINFO\t",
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
