//! Line ends that a program left out, or printed as text. A report still names the file's own lines.

use super::console::{BREAK, is_message};
use crate::formats::read::{
    error::{MAX_LINES, Unreadable},
    numbers::{head, span},
    vocabulary::*,
};
use regex::Captures;
use std::borrow::Cow;

/// The text with its line ends, and for each line whether it was broken off the one before.
pub fn restore(text: String) -> Result<(String, Vec<bool>), Unreadable> {
    let mut text = before_prompts(before_captions(where_written(text)));
    if !text.contains('\0') {
        return Ok((text, Vec::new()));
    }
    check_line_count(&text)?;
    let broken_off = text.split('\n').map(|line| line.starts_with('\0')).collect();
    text.retain(|sign| sign != '\0');
    Ok((text, broken_off))
}

pub fn check_line_count(text: &str) -> Result<(), Unreadable> {
    let lines = text.bytes().filter(|&byte| byte == b'\n').count();
    if lines > MAX_LINES { Err(Unreadable::TooManyLines) } else { Ok(()) }
}

/// A quoted string has `\n`, a web page `<br>`, and a slip of the finger `/n`.
fn where_written(text: String) -> String {
    const END: &str = r"[/\\]n|<br ?/?>";
    // In a path or in `y/n`, it is none.
    let has_end = |text: &str| {
        has!(&regex!("(?i){YES_NO}").replace_all(text, ""), r"[/\\]n([a-z]?([^a-z]|$))|<br")
    };
    if !has_end(head(&text)) {
        return text;
    }
    let mut out = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        if has_end(line) && !is_message(line) && has_end(&without_paths(line)) {
            let line = regex!("({END})\n").replace(line, "\n").replace(r"\t", "\t");
            out += &regex!("{END}").replace_all(&line, BREAK);
        } else {
            out += line;
        }
    }
    out
}

/// `Board:\n.Q..\n` looks like a path too, but its first slash is that of a line end.
fn without_paths(line: &str) -> Cow<'_, str> {
    regex!("(?i){PATH}").replace_all(line, |found: &Captures| {
        if has!(&found[0], r"^[^/\\]*[/\\]n") { found[0].to_owned() } else { String::new() }
    })
}

/// Where the last row has no line end, the next caption touches it. That row has the same signs as
/// the one above, whatever the caption says.
fn before_captions(text: String) -> String {
    let is_row =
        |line: &str| (4..2_000).contains(&line.len()) && !has!(line, r"[\pL--[oOxX{QUEENS}]]{{2}}");
    let (mut out, mut from, mut above) = (String::new(), 0, "");
    let lines = text.lines().map(|line| line.trim_start_matches('\0').trim_end());
    for line in lines.filter(|line| !line.is_empty()) {
        let parts = line.split_at_checked(above.len()).filter(|it| it.1.len() > 2);
        let parts = parts.filter(|it| has!(it.1, r"^(\pL{{3}}|\p{{Han}})"));
        let row = parts.map(|it| it.0).filter(|row| is_row(above) && have_same_signs(row, above));
        if let Some(end) = row.map(|row| span(&text, row).end) {
            out.extend([&text[from..end], BREAK]);
            from = end;
        }
        above = line;
    }
    if from == 0 { text } else { out + &text[from..] }
}

/// A program that runs in a loop may ask for the next size on the line of its total.
fn before_prompts(text: String) -> String {
    const TOTAL: &str =
        r"(?i:solutions|ways|total|count|解|方案)[^\n0-9]{0,20}\d+|\d *(?i:solutions|ways|[种个])";
    // Only a new sentence may have a number: in `2 solutions for input 4` it is the total's size.
    let total = regex!(
        r"(?m)(^\d+|({TOTAL})[^\n0-9]{{0,30}}?)(?<prompt>Please [eEiI]|Enter |请输入|(?i:{PROMPTS})[^\n0-9]*$)"
    );
    if !has!(head(&text), "(?i){PROMPTS}") || !total.is_match(&text) {
        return text;
    }
    total.replace_all(&text, format!("$1{BREAK}$prompt")).into_owned()
}

pub fn have_same_signs(a: &str, b: &str) -> bool {
    let [a, b] = [a, b].map(|row| {
        // Labels and numbered queens differ from row to row.
        let has_queen = row.contains(['Q', 'q']);
        let fold = |sign: char| if has_queen && sign.is_ascii_digit() { '1' } else { sign };
        let mut signs: Vec<_> = row.chars().map(fold).collect();
        signs.sort_unstable();
        signs
    });
    a == b
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::read::source::Source;

    #[test]
    fn a_line_is_parted_and_keeps_its_number() {
        for (raw, clean) in [
            ("Q . . .\n. . Q .Total: 2", "Q . . .\n. . Q .\nTotal: 2"),
            ("1000\n\n0010第2种", "1000\n\n0010\n第2种"),
            ("top\n'2\\t4\\n1\\n3\\nend'", "top\n'2\t4\n1\n3\nend'"),
            ("2<br>\n4<br/>1<br>3", "2\n4\n1\n3"),
            ("Back\nBacktracking (y/n) a/new", "Back\nBacktracking (y/n) a/new"),
            ("Again? (yes/no) (S/n)", "Again? (yes/no) (S/n)"),
            ("Saved to D:\\lab\\n-queens", "Saved to D:\\lab\\n-queens"),
            ("Board:\\n.Q..\\n...Q", "Board:\n.Q..\n...Q"),
            ("Board: /n.Q../n...Q", "Board: \n.Q..\n...Q"),
            ("In /tmp/a.txt\\n2 4 1 3", "In /tmp/a.txt\n2 4 1 3"),
            ("li@lab:~/n8$ ./n_queens 8", "li@lab:~/n8$ ./n_queens 8"),
        ] {
            let (text, broken_off) = restore(raw.into()).expect(raw);
            let last =
                Source { text: &text, broken_off: &broken_off, shown: raw }.line_at(text.len());
            assert_eq!((text.as_str(), last as usize), (clean, raw.lines().count()));
        }
    }
}
