//! What a line of words says about sizes and totals.

use super::{
    meaning::{meaning, needs_no_label},
    prompt::{self, Topic},
    trace::without_trace,
};
use crate::formats::read::{
    board::is_garbage,
    numbers::skeleton,
    statement::{Certainty, MAX_TYPED_SIZE, Statement},
    text::{console, expected::without_test},
    vocabulary::*,
};
use crate::{solver::published_total, words::parse_number};
use regex::{Match, Regex};
use std::{borrow::Cow, ops::Range};

const CLAUSE_ENDS: [char; 6] = [',', ';', '|', '。', '!', '\t'];

pub fn parse(line: &str, span: Range<usize>, needs_words: bool) -> Statement {
    if console::is_message(line) {
        let lower = lowercase(line);
        let program = lower.rsplit(['/', '\\', '>', '$']).next().unwrap_or_default();
        let size = console::size_argument(line).or_else(|| take_size(program).0);
        return Statement { span, size, ..Statement::default() };
    }
    let lower = prompt::prepare(&without_test(&without_trace(line)));
    let prompt = prompt::parse(&lower);
    let topic = prompt.as_ref().map(|it| it.topic);
    // Only a request for a number may be one for the size.
    let is_prompt = topic == Some(Topic::Size) || topic.is_some() && has!(&lower, "{PROMPTS}");
    let text = match &prompt {
        Some(prompt) if is_prompt => &prompt.rest,
        // A question may state a total, as in `Show the 92 solutions?`.
        Some(prompt) if !has!(&prompt.rest, r"\d\d") => &prompt.question,
        _ => &lower,
    };
    // Harmless phrases, a title's year and a path would mislead.
    let text = regex!(r"{HARMLESS}|^\W*solutions 20[0-3]\d\W*$|{PATH}")
        .replace_all(text, "$noun$count$subject$all$number$shown");
    // With its point, the running number `92.` is unlike the total `93`.
    let shape = skeleton(text.trim_start_matches(['.', ',', ';', '|']));
    let text = without_ornaments(text.trim().trim_matches(['.', ',', ';', '|', '"']).trim());
    let (size, mut total) = match parse_number(text) {
        Some(..=9) if matches!(topic, Some(Topic::Choice | Topic::Setting)) => {
            return Statement { span, shape, ..Statement::default() };
        }
        Some(size @ 1..) if is_prompt && size <= MAX_TYPED_SIZE as u64 => {
            (Some(size as usize), None)
        }
        Some(total) => (None, Some((i128::from(total), Certainty::Alone))),
        // A judge's answer. Prolog's `no` only ends its answers.
        None if line.trim() == "NO" => (None, Some((0, Certainty::Denied))),
        None if has!(text, r"^-\d{{7,}}$") => {
            (None, parse_number(&text[1..]).map(|it| (-i128::from(it), Certainty::Alone)))
        }
        None if text.contains('\u{fffd}') => (None, None),
        None if is_prompt && has!(text, "({PROMPTS}).*[^0-9]$") => (None, None),
        // A count for several sizes is that of none of them, unless it is 0.
        None if size_range().is_match(text) => {
            let of_one = claim(&size_range().replace(text, "$first$last"));
            let is_denial = matches!(of_one.1, Some((0, Certainty::Denied | Certainty::Stated)));
            if is_denial { of_one } else { (None, None) }
        }
        None => claim(text),
    };
    total.take_if(|it| needs_words && !it.1.is_in_words());
    let is_vague = if is_prompt {
        topic != Some(Topic::Size)
    } else {
        size.is_some_and(|n| {
            published_total(n).is_none() || !has_plain_size(&lower) && !has!(&lower, "queen|皇后")
        })
    };
    Statement { span, size, total, is_prompt, is_vague, shape, ..Statement::default() }
}

/// Words without their frame, icon or closing mark. A number alone keeps them, since `== 2 ==` is
/// a heading.
pub fn without_ornaments(text: &str) -> &str {
    let inner =
        regex!(r"^(?:[-=*~]{{2,}} +|[\p{{So}}--№] *)?(.*?)[ .!。]*(?: [-=*~]{{2,}}|\p{{So}})? *$");
    let inner = inner.captures(text).and_then(|it| it.get(1)).map(|it| it.as_str().trim());
    inner.filter(|it| has!(it, "{WORD}")).unwrap_or(text)
}

/// The size and the total that a sentence states.
fn claim(text: &str) -> (Option<usize>, Option<(i128, Certainty)>) {
    let (size, rest) = take_size(text);
    let (total, none) =
        (total(&mark_clauses(&rest), size.is_some()), empty_answer(text, size.is_some()));
    (size, total.filter(|it| it.1 != Certainty::Possible).or(none).or(total))
}

/// `text` without its clauses of [`COSTS`], as in `No solution (took 3 ms)`.
fn without_costs(text: &str) -> Cow<'_, str> {
    if !has!(text, "{COSTS}") {
        return text.into();
    }
    let is_cost = |clause: &str| {
        has!(clause, r"\d.*({COSTS})|({COSTS}).*\d")
            && !has!(clause, "{NO_SOLUTION}|{POSITION}|after|limit|within|exceed|max|超")
    };
    let clauses = mark_clauses(&text.replace(" (", "; ("));
    let kept = clauses.split_inclusive(CLAUSE_ENDS).filter(|it| !is_cost(it)).collect::<String>();
    kept.trim_matches(|sign| sign == ' ' || CLAUSE_ENDS.contains(&sign)).to_owned().into()
}

fn empty_answer(text: &str, has_size: bool) -> Option<(i128, Certainty)> {
    let text = &*without_costs(text);
    let is_dead_end = has!(text, "{DEAD_END}|{STATISTICS}|{POSITION}");
    // A function that forgets to return its count leaves no number.
    let is_denied = has!(text, "{NO_SOLUTION}") && !is_dead_end
        || has!(
            text,
            r"^\W*((total|number of) [a-z ]*solutions[a-z ]*|total|count|(解|方案)的?[总个]?数) ?[:=] *({UNSET})$"
        );
    if is_denied {
        // `Key does not exist`, `No solution yet` and `No solution for n < 4` are no answer where
        // there is another.
        let is_about_solutions =
            has!(text, r"{SOLUTIONS}|solv|plac|queen|放|^(\W*[a-z]+){{0,2}}\W*$|^\W*不存在\W*$")
                && !has!(text, r"({BOUNDS}|\bn ?[<>]=?) ?(size )?[34](\D|$)|4个?皇后以下|{YET}");
        return Some((0, if is_about_solutions { Certainty::Denied } else { Certainty::Empty }));
    }
    // Behind the name of a search, `False` may be a setting.
    let is_empty = has!(text, r"^\W?({EMPTY})$|({EXHAUSTIVE}) *: *(none|null|\[\])$")
        || has!(text, r"[:=>] *({EMPTY})$")
            && (has_size || has!(text, "{SOLUTIONS}|result|answer|output"));
    is_empty.then_some((0, Certainty::Empty))
}

fn sizes() -> &'static Regex {
    regex!(r"\d+({SIZE_UNITS})|({SIZE_LABELS})\d+({SIZE_UNITS})?|^\d\d? *[^\w\s,.)]+ +")
}

/// A range or a list of sizes, as in `Solutions for n = 4 to 8`.
pub fn size_range() -> &'static Regex {
    regex!(
        r"(?i)(?<first>({SIZE_LABELS})\d+)(({RANGE})(n ?= ?)?\d+|{MORE_SIZES})|\d({RANGE})(?<last>\d+({SIZE_UNITS}))"
    )
}

/// Whether the words at a match of [`sizes`] make it about something else: `pool size 4`, `for 3 cases`.
fn is_qualified(text: &str, size: Match) -> bool {
    let (before, after) = (&text[..size.start()], &text[size.end()..]);
    has!(size.as_str(), "^(size|order|dim|规模|大小)")
        && has!(before, r"\pL ?$")
        && !has!(before, r"({SIZE_WORDS}|\b({FILLERS}|grid|input|current)|ing|问题)的? ?$")
        || has!(size.as_str(), r"^for \d+$") && has!(after, r"^ [a-z]{{3,}}s\b")
}

fn has_plain_size(text: &str) -> bool {
    sizes().find_iter(text).any(|size| !is_qualified(text, size))
}

/// The size that `text` names, and `text` with `n` in its place.
fn take_size(text: &str) -> (Option<usize>, Cow<'_, str>) {
    let (mut size, has_plain) = (None, has_plain_size(text));
    let rest = sizes().replace_all(text, |found: &regex::Captures| {
        let whole = found.get_match();
        let Range { start, end } = whole.range();
        let (before, found, after) = (&text[..start], &text[start..end], &text[end..]);
        let is_other =
            has!(before, r"(population|step|max|limit|plac(ed|ing)|attack|conflict|第)[^,;|.\t]*$|({BOUNDS}) ?$|(冲突|已放置?|剩余)的?$|(^|[^#])#$")
                || has_plain && is_qualified(text, whole)
                || has!(after, "^( (placed|left|remain|attack|captur|threat|in conflict|or (fewer|less|more))|以[上下]| ?({STATISTICS}|{UNITS}))")
                    // In `n=8 time=3`, the word labels the next number.
                    && !(found.contains('=') && has!(after, "^ [a-z ]+[:=]"))
                || (has!(found, "^n?queens") || has!(found, "^nqueen") && has!(before, "total|number"))
                    && has!(before, "ways|solutions|arrangements")
                    && has!(after, r"^( *[,;|.\t]|$)")
                // `n` is short for "number" in `soluzione n 5`.
                || has!(before, "({SINGULAR}) $") && has!(found, r"^n \d+$")
                // It is the length of their list in `solutions.size() = 92`.
                || has!(before, "(solutions|results)[ .]$") && found.starts_with("size")
                // It begins a range, a fraction or a version.
                || has!(after, r"^\.(\.\d|\d*[1-9]|0[-.])")
                || regex!(r"(\d+) *[x×*] *(\d+)").captures(found).is_some_and(|it| it[1] != it[2])
                // The word belongs to the next number in `column 5 queen 2: column 7`.
                || found.ends_with("queen") && has!(after, r"^ \d+( ?[:=]| (at|in|is)\b)")
                // It begins a list, as in `Queens: 2 4 1`.
                || found.ends_with(char::is_numeric) && has!(after, r"^((, ?| +)\d\d?\b){{2}}")
                || found.contains('(') && has!(after, r"^, ?\d")
                || found.ends_with(' ') && !has!(after, r"^([\d,]+|no) *({SOLUTIONS})");
        let value = regex!(r"\d+").find(found).and_then(|digits| digits.as_str().parse().ok());
        let value = value.filter(|value| (1..=10_000_000).contains(value) && !is_other);
        size = size.or(value);
        let is_the_size = value.is_some() && value == size;
        regex!(r"\d+").replace_all(found, if is_the_size { " n " } else { "$0" }).into_owned()
    });
    let name = regex!("({SIZE_NAMES})[ -]?(queen|皇后)").captures(text);
    let named = name.and_then(|name| SIZE_NAMES.split('|').position(|word| *word == name[1]));
    (size.or(named.map(|index| 4 + index % 7)), rest)
}

/// `text` with a semicolon wherever a clause ends without one of [`CLAUSE_ENDS`].
fn mark_clauses(text: &str) -> String {
    let sentences = regex!(r"(?<end>\pL{{4}}|[\p{{Han}})]|\D\d+( ?m?s)?)\.( -)? | - | and ");
    let text = sentences.replace_all(text, "$end; ");
    // Two numbers with words on both sides are no list.
    let text = regex!(r"(\pL[ :=]*[0-9.:]+)[, ] +(\d+ ?\pL)").replace_all(&text, "$1; $2");
    // Nor are a count and its time.
    let timed = regex!(r"^(\d+),? +(\d+\.\d*[1-9]\d* ?({UNITS})?|\d+ ?({UNITS}))$");
    let text = timed.replace(&text, "$1; $2");
    // A wide gap parts two items that each have their number, as any space does in Chinese.
    let items = regex!(r"^(\d+( \pL+)+)  +(\pL[^\d,;]*[:=] *\d)");
    let text = items.replace_all(&text, "$1; $3");
    let items =
        regex!(r"(\d ?\p{{Han}}+|\p{{Han}}:? ?\d+) +([\p{{Han}}--{CLASSIFIERS}]\p{{Han}}+[: ]*\d)");
    let text = items.replace_all(&text, "$1; $2");
    regex!("{OPENERS}").replace_all(&text, ";$0").into_owned()
}

/// Decimals, dates, lists and measurements are taken whole, so that they do not parse.
fn figures(text: &str) -> Vec<Match<'_>> {
    regex!(r"({GROUPED}|\d+)(([-:/]|\.+|, ?| +)\d+\b[-:./\d]*|([.,]|e[-+])\d+)*( ?({UNITS}))?")
        .find_iter(text)
        .collect()
}

/// The number in `text` that most surely counts solutions.
fn total(text: &str, has_size: bool) -> Option<(i128, Certainty)> {
    let figures = figures(text);
    let is_alone = figures.iter().filter_map(|it| parse_number(it.as_str())).count() == 1;
    let found = counts(text, &figures, has_size).into_iter();
    let found = found.filter(|it| it.1 != Certainty::Possible || is_alone);
    match found.reduce(|best, next| if best.1.is_limited() { next } else { best })? {
        (value, Certainty::Stated | Certainty::Distinct)
            if is_alone && has!(text, "{UP_TO_SYMMETRY}") =>
        {
            Some((value, Certainty::Reduced))
        }
        best => Some(best),
    }
}

/// Every number of `line` that may count solutions, of which its [`Statement`] has only one.
pub fn candidates(line: &str) -> Vec<(u64, Certainty)> {
    let lower = lowercase(&without_test(&without_trace(line)));
    let (size, rest) = take_size(&lower);
    let text = mark_clauses(&rest);
    let found = counts(&text, &figures(&text), size.is_some()).into_iter();
    found.filter_map(|(value, certainty)| Some((value.try_into().ok()?, certainty))).collect()
}

/// Those of the [`figures`] `found` in `text` that may count solutions.
fn counts(text: &str, found: &[Match], has_size: bool) -> Vec<(i128, Certainty)> {
    let (mut from, mut counts) = (0, Vec::new());
    for (index, number) in found.iter().enumerate() {
        let (before, next) = (&text[from..number.start()], found.get(index + 1));
        let label = before.rsplit(CLAUSE_ENDS).find(|clause| clause.contains(char::is_alphabetic));
        let after = &text[number.end()..next.map_or(text.len(), |next| next.start())];
        // An aside with a number of its own is about that one, as `(expected 92)` is.
        let has_own = next.is_some_and(|next| next.as_str() != number.as_str());
        let aside = after.rsplit_once('(').filter(|it| has_own && !it.1.contains(')'));
        let tail = aside.map_or(after, |it| it.0).split(CLAUSE_ENDS).next();
        // The words label the next number in `2057 solutions: 92` and `nodes 2057 solutions 92`.
        let is_label =
            |tail: &str| has!(tail, r"\pL.*[:=]( *| +-)$") || has!(before, "({STATISTICS})s? $");
        let tail = tail.filter(|tail| next.is_none() || !is_label(tail));
        // A file's name is a word too, as `8_solutions.txt` is.
        let is_in_word = has!(before, r"([a-z]_?| n \.)$")
            && !has!(before, r"(total|solutions|\b(is|are))$")
            || has!(after, r"^([a-z]|[-_/\\]\S*\.[a-z]{{2,4}})\b");
        // Python's `/` makes `92.0`. With no word for solutions, it is more likely a time.
        let is_count = has!(before, r"(solutions|解|方案)(的?个?数)?\W*$")
            || has!(after, "^ ?(solutions|[种个])");
        let float =
            regex!(r"^([1-9]\d*)\.(00?|0{{4,}})$").captures(number.as_str()).filter(|_| is_count);
        // It is part of the next number's label in `Solutions with 4 cpus: 92` and `Solutions (method 1): 92`.
        let is_in_label = next.is_some()
            && (has!(before, r"\b(with|on|using) $") && has!(after, r"^ \pL+ ?[:=] *$")
                || has!(before, r"\(\pL+[ -]$") && has!(after, r"^\) ?[:=] *$"))
            && !has!(after, "{SOLUTIONS}");
        let value = parse_number(float.as_ref().map_or(number.as_str(), |it| &it[1]))
            .filter(|_| !is_in_word && !is_in_label);
        // A label runs on across a measurement, as in `Solutions found in 3 ms: 92`.
        from = if value.is_some() || has!(before, "{STATISTICS}") { number.end() } else { from };
        let tail = tail.unwrap_or("");
        let label = if needs_no_label(&text[..number.start()], tail) { Some("") } else { label };
        let certainty = meaning(label.unwrap_or(before), tail, has_size);
        let Some((value, certainty)) = value.zip(certainty) else { continue };
        if !has_minus(before, after) {
            counts.push((value.into(), certainty));
        } else if is_negative_total(text, value, certainty) {
            counts.push((-i128::from(value), certainty));
        }
    }
    counts
}

/// The sign is a dash in `Total:-92`, `Solutions -92` and `8 queens -92 solutions`.
fn has_minus(before: &str, after: &str) -> bool {
    let is_dash = || {
        has!(before, "(solutions|total) -$")
            || has!(before, r"(queens|\bn ) -$") && has!(after, "^ solutions")
    };
    has!(before, "(^|[ =(有共为是])-$") && !is_dash()
}

/// Scores and error codes are below 0 too, so such a total needs clear words, or looks like garbage.
fn is_negative_total(text: &str, value: u64, certainty: Certainty) -> bool {
    let is_garbage = is_garbage(value.try_into().unwrap_or(u32::MAX));
    let is_clear = has!(text, r"{SOLUTIONS}|total|count|number|\b(cnt|num|sum|tot)\b|[共总数个]");
    match certainty {
        Certainty::Possible => is_garbage && has!(text, "{BOARDS}"),
        it if it.is_in_words() => is_garbage || is_clear && value > 0,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::{Certainty::*, *};

    #[test]
    fn lines_give_their_sizes_and_totals() {
        for (line, size, total) in [
            ("14 200", None, Some((14_200, Alone))),
            ("Total: 14,200", None, Some((14_200, Stated))),
            ("12-Queens has 14200 solutions (found in 35 ms)", Some(12), Some((14_200, Stated))),
            ("Solutions on a 12x12 board: 14200", Some(12), Some((14_200, Stated))),
            ("n=9 352 solutions", Some(9), Some((352, Stated))),
            ("N = 8, time = 12 ms, count = 92", Some(8), Some((92, Stated))),
            ("queens(8) = 92", Some(8), Some((92, Stated))),
            ("8: 92 solutions", Some(8), Some((92, Stated))),
            ("八皇后问题共有92种解法", Some(8), Some((92, Stated))),
            ("Enter the number of queens: Total solutions=4", None, Some((4, Stated))),
            ("请输入皇后个数:8", Some(8), None),
            ("No solution exists for n = 6", Some(6), Some((0, Denied))),
            ("Distinct solutions: 12", None, Some((12, Distinct))),
            ("The number of arrangements of queens is 2", None, Some((2, Stated))),
            ("Yhteensä 92", None, Some((92, Possible))),
            ("Solution Number : 1", None, Some((1, Possible))),
            ("The first 3 solutions", None, None),
            ("All solutions for 5-Queens:", Some(5), None),
            ("2D Solution:", None, None),
            ("Solution 93:", None, None),
            ("第3种解法", None, None),
            ("Total attempts: 894", None, None),
            ("Solution found after 35 steps", None, None),
            ("Finished 2026-03-14 12:30:01", None, None),
        ] {
            let statement = parse(line, 0..0, false);
            assert_eq!((statement.size, statement.total), (size, total), "{line}");
        }
    }
}
