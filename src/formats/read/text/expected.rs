//! What a test or a judge prints beside a program's answer. The expected answer is always right, so
//! it would hide a wrong one.

use crate::formats::read::vocabulary::*;
use regex::Captures;
use std::borrow::Cow;

/// No test prints more, and a large file is spared the search.
const MAX_LEN: usize = 1_000_000;
/// What a test says of an answer. In small letters, it may be what a number counts.
const VERDICTS: &str = "\\b(PASS(ED)?|FAIL(ED)?|OK|MISMATCH)\\b|\
    (?i:[(\\[](pass|fail)(ed)?[)\\]]|(?<total>[:=] *\\d+) +(pass|fail)(ed)?\\W*$)";

/// Blanks an expected answer that has lines of its own, where the program's own is labelled too.
pub fn skip(text: String) -> String {
    let has_own = || {
        has!(
            &text,
            r"(?mi)^\W*((your )?output|actual|got|实际\pL*|(你的)?输出)( output| result)? *([:=]|$)"
        )
    };
    if text.len() > MAX_LEN || !has!(&text, "(?i){EXPECTED}") || !has_own() {
        return text;
    }
    const NOUN: &str = "( (?i:output|results?|answer)|结果|输出)";
    const ROW: &str = r"[^\pL\n]";
    let answer = regex!(
        r"(?m)^(?<label>[^\w\n]*(?i:{EXPECTED}){NOUN}?[ :=]*)(?<answer>\n+ *\d+ *$|(\n({ROW}|Q)*$)+|[\[(\d]({ROW}|Q)*$)"
    );
    let blank =
        |it: &Captures| it["label"].to_owned() + &"\n".repeat(it["answer"].matches('\n').count());
    answer.replace_all(&text, blank).into_owned()
}

/// `line` without what a test adds to a total: its verdict, and the number it expects.
pub fn without_test(line: &str) -> Cow<'_, str> {
    let line = &line[..line.floor_char_boundary(1000)];
    // Other lines count the tests themselves, as `Total: 5 passed` does.
    if !has!(line, r"(?i)solu|解|方案|queens|\bn ?=|{EXPECTED}") || has!(line, "(?i)pass.*fail")
    {
        return line.into();
    }
    regex!(r"{VERDICTS}|(?i:(but )?({EXPECTED})[ :=]*({GROUPED}|\d+)|as expected)")
        .replace_all(line, "$total")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_expected_answer_is_blanked() {
        for (raw, clean) in [
            ("Output\n3\nExpected\n2\n2 4 1 3\n", "Output\n3\nExpected\n\n2 4 1 3\n"),
            ("Expected: [[\".Q\"]]\nOutput: []", "Expected: \nOutput: []"),
            ("预期结果\n.Q\nQ.\n输出\n..\n", "预期结果\n\n\n输出\n..\n"),
            ("Expected: 2 4 1 3\n3 1 4 2\nGot: 2", "Expected: \n3 1 4 2\nGot: 2"),
            ("Expected 92, got 90\nOutput:", "Expected 92, got 90\nOutput:"),
            ("Expected output:\n2 4 1 3\n", "Expected output:\n2 4 1 3\n"),
        ] {
            assert_eq!(skip(raw.into()), clean);
        }
    }
}
