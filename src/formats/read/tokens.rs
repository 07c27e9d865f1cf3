//! The numbers and words of a piece of text.

/// More than any board needs.
const MAX_TOKENS: usize = 24_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Number(i32),
    Word,
    /// A single letter or sign where a number might have stood.
    Slip,
    /// Punctuation that sets things apart more strongly than a space or a comma does.
    Boundary,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn number(&self) -> Option<i32> {
        match self.kind {
            Kind::Number(number) => Some(number),
            _ => None,
        }
    }

    /// Whether it is a number with no sign, point or exponent.
    pub fn is_digits(&self) -> bool {
        is_digits(self.text)
    }
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn is_soft_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, ',' | ';' | '|' | '"' | '\'' | '`' | '、' | '│' | '\u{feff}')
}

pub fn tokenise<'a>(text: &'a str, tokens: &mut Vec<Token<'a>>) {
    tokens.clear();
    let mut rest = text.trim_start_matches(is_soft_separator);
    while let Some(first) = rest.chars().next()
        && tokens.len() < MAX_TOKENS
    {
        let is_negative = first == '-' && rest[1..].starts_with(|c: char| c.is_ascii_digit());
        let (text, after) = match first.is_alphanumeric() || is_negative {
            true => rest.split_at(word_len(rest)),
            false => rest.split_at(first.len_utf8()),
        };
        match number(text) {
            Some(number) => tokens.push(Token { kind: Kind::Number(number), text }),
            None if push_joined(text, tokens) => {}
            None => {
                let kind = match text.len() == first.len_utf8() {
                    false => Kind::Word,
                    true if first.is_alphanumeric() || "?_*\u{fffd}".contains(first) => Kind::Slip,
                    true => Kind::Boundary,
                };
                tokens.push(Token { kind, text });
            }
        }
        rest = after.trim_start_matches(is_soft_separator);
    }
}

/// Letters and digits, with the signs that hold a decimal, an exponent, a date or a time together.
fn word_len(text: &str) -> usize {
    let bytes = text.as_bytes();
    let joins = |at: usize| {
        matches!(
            bytes[..=at],
            [.., b'0'..=b'9', b'.' | b'-' | b':' | b'/'] | [.., b'0'..=b'9', b'e' | b'E', b'+']
        ) && bytes.get(at + 1).is_some_and(u8::is_ascii_digit)
    };
    let end = text.char_indices().skip(1).find(|&(at, c)| !c.is_alphanumeric() && !joins(at));
    let word = &text[..end.map_or(text.len(), |(at, _)| at)];
    label_len(word).unwrap_or(word.len())
}

/// `No1:2` and `1:2-4-1-3` begin with a label, but `10:05` and `9:41:30` are times.
fn label_len(word: &str) -> Option<usize> {
    let (label, rest) = word.split_at(word.bytes().position(|byte| byte == b':')?);
    let digits = rest[1..].bytes().take_while(u8::is_ascii_digit).count();
    let is_time = rest[1..].contains(':') || digits == 2 && rest.starts_with(":0");
    (!is_time && label.chars().all(char::is_alphanumeric)).then_some(label.len())
}

/// Whole numbers only, though programs that hold them as floats write `3.0` or `3.00e+00`.
/// Huge ones stay huge.
fn number(text: &str) -> Option<i32> {
    if is_digits(text.strip_prefix('-').unwrap_or(text)) {
        return Some(text.parse().unwrap_or(i32::MAX));
    }
    // `15e63724` is a string of digits with a slip in it, and `inf` is a word.
    let float: f64 = Some(text).filter(|text| text.contains(['.', '+']))?.parse().ok()?;
    (float.fract() == 0.0).then_some(float as i32)
}

/// `2-4-1-3` is four numbers, but a date or a time is one word.
fn push_joined<'a>(text: &'a str, tokens: &mut Vec<Token<'a>>) -> bool {
    let Some(joiner) = text.chars().find(|c| !c.is_ascii_digit()).filter(|c| ".-:/".contains(*c))
    else {
        return false;
    };
    let parts = text.split(joiner).take(MAX_TOKENS);
    if parts.clone().count() < 4 || !parts.clone().all(|part| number(part).is_some()) {
        return false;
    }
    tokens.extend(parts.filter_map(|text| Some(Token { kind: Kind::Number(number(text)?), text })));
    true
}
