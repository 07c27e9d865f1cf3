//! Lines that ask for input: what they ask for, and what stands behind them.

use crate::formats::read::vocabulary::*;
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Size,
    /// It does not say, so it may be the size.
    Unknown,
    /// An item of a menu, or what the user wishes.
    Choice,
    /// Any other question. A number but 0 and 1 is the program's own, since it is no yes or no.
    YesOrNo,
    /// A parameter of the search, or a queen to start from.
    Setting,
}

pub struct Prompt {
    pub topic: Topic,
    /// Without its hints.
    pub question: String,
    /// What was typed. Where that has no echo, the output goes on here.
    pub rest: String,
}

impl Prompt {
    /// Whether a number on the next line answers it. `Input read` and `Press Enter` want none, and
    /// the program itself answers `How many solutions?`.
    pub fn waits_for_number(&self) -> bool {
        let (question, rest) = (&self.question, &self.rest);
        let is_unended = rest == question.trim()
            && has!(rest, r"^\W*(please input|(please )?enter\b|input (the|a|n)\b|请?输入)");
        let is_rhetorical = has!(question, "how many ({SOLUTIONS})") && !has!(question, "{WISHES}");
        (rest.is_empty() || is_unended) && !is_rhetorical && !has!(question, r"press \W?enter")
    }
}

/// `line` in [`lowercase`]. An answer asks for nothing, so it loses the word for its input, and
/// its advice to try another size.
pub fn prepare(line: &str) -> String {
    let mut line = lowercase(line);
    let advice = regex!(r"[,.;!。] *(please|try\b|请)[^:?]*\d[^:?]*$").find(&line).filter(|it| {
        has!(&line[..it.start()], "{NO_SOLUTION}")
            && has!(it.as_str(), "{SIZE_WORDS}")
            && !has!(it.as_str(), "{DEAD_END}|{POSITION}|plac")
    });
    line.truncate(advice.map_or(line.len(), |it| it.start()));
    let is_answer = has!(
        &line,
        r"{NO_SOLUTION}|(total|(number|no\.?) of) ({SOLUTIONS})|\d ?({SOLUTIONS})|({SOLUTIONS})[a-z() ]* for (the|this|your) (given )?input"
    );
    if is_answer { regex!("{GIVEN}").replace_all(&line, "$before").into_owned() } else { line }
}

/// `line` comes from [`prepare`].
pub fn parse(line: &str) -> Option<Prompt> {
    let plain = regex!(r"{HINTS}|[(\[][^()\[\]\d]*{YES_NO}[^()\[\]]*[)\]]").replace_all(line, "");
    let has_hint = matches!(plain, Cow::Owned(_));
    let (question, rest) = if has!(&plain, "{PROMPTS}") {
        split_request(&plain)
    } else {
        split_question(&plain, has_hint)?
    };
    let topic = topic(question, has_hint && !has!(line, "{YES_NO}"))?;
    Some(Prompt { topic, question: question.into(), rest: rest.trim().into() })
}

/// A line with a word of [`PROMPTS`] ends its prompt at the first colon or question mark.
fn split_request(line: &str) -> (&str, &str) {
    let Some(prompt) = regex!("^.*({PROMPTS})[^:?]*[:?][ :?>]*").find(line) else {
        // With neither, a number may be part of it, as in `Enter a number above 3`.
        let typed = regex!(r"^(\D*(({SIZE_WORDS}|number|value|placed?)s? |(-|->|>>) *))(\d\d?) *$");
        let typed = typed.captures(line).filter(|_| !has!(line, "{SOLUTIONS}"));
        return typed.map_or((line, line), |it| line.split_at(it[1].len()));
    };
    // It may go on about the size, as in `How many queens? n = 8`.
    let more = regex!(r"^(\D*({SIZE_WORDS})\D*[:=] *)\d?\d? *$").captures(&line[prompt.end()..]);
    let more = more.filter(|it| !has!(&it[1], "{SOLUTIONS}|{SUMS}|{STATISTICS}|{EFFORT}|{OTHERS}"));
    line.split_at(prompt.end() + more.map_or(0, |it| it[1].len()))
}

/// Any other line asks only if no more than a number stands behind it.
fn split_question(line: &str, has_hint: bool) -> Option<(&str, &str)> {
    let question = line.trim_end().trim_end_matches(|sign: char| sign.is_ascii_digit());
    let asks = has!(question, r"\?[ :>]*$|^[ a-z]*>+ *$")
        || has!(question, "{MENUS}") && (question == line.trim_end() || has!(question, ": *$"))
        || has!(question, r"^\D*[:=>] *$") && (has_hint || has!(question, "{SETTINGS}"));
    asks.then(|| line.split_at(question.len()))
}

/// `None` for a question that the program answers itself, such as `Solutions?`.
fn topic(question: &str, has_range: bool) -> Option<Topic> {
    let is_request = has!(question, "{PROMPTS}");
    let has_solutions = has!(question, "{SOLUTIONS}");
    // Without an echo, later prompts follow on the line of the first.
    let first = question.split_inclusive([':', '?']).next().unwrap_or_default();
    let is_size = match is_request {
        true => has!(question, "{SIZE_WORDS}"),
        false => has!(question, r"^\D*({SIZE_NOUNS})\D*$") && !has_solutions,
    };
    let is_for_user = is_request || has!(question, "{WISHES}|{MENUS}");
    if !is_for_user && (has_solutions || has!(question, "{SUMS}")) {
        None
    } else if has!(first, "{SETTINGS}") {
        Some(Topic::Setting)
    } else if is_size {
        Some(Topic::Size)
    } else if is_request && !has!(question, "{MENUS}|{CHOICES}|solution.*({WISHES})") {
        Some(Topic::Unknown)
    } else if is_request
        || has_range
        || has!(question, r"^[^?]*$|{MENUS}|{CHOICES}|{OPEN}|{WORKERS}")
    {
        Some(Topic::Choice)
    } else {
        Some(Topic::YesOrNo)
    }
}

#[cfg(test)]
mod tests {
    use super::{Topic::*, *};

    #[test]
    fn prompts_give_their_topic_and_what_follows() {
        for (line, expected) in [
            ("enter n (default: 8): 6", Some((Size, "6"))),
            ("board size (4-12): 6", Some((Size, "6"))),
            ("how many queens? n = 6", Some((Size, "6"))),
            ("enter n: solutions on this board: 4", Some((Size, "solutions on this board: 4"))),
            ("enter n: enter the first queen: 4", Some((Size, "4"))),
            ("enter a number 6", Some((Unknown, "6"))),
            ("show the boards? (1 = yes, 0 = no)", Some((Choice, ""))),
            ("enter the population size: 100", Some((Setting, "100"))),
            ("combien? 5", Some((YesOrNo, "5"))),
            ("again? (yes/no)", Some((YesOrNo, ""))),
            ("solutions? 92", None),
            ("board size (8x8): 92", None),
            ("no solution for the given input", None),
        ] {
            let found = parse(&prepare(line));
            assert_eq!(found.as_ref().map(|it| (it.topic, &*it.rest)), expected, "{line}");
        }
    }
}
