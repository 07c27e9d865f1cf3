//! What a line of words says about sizes and totals.

use super::{
    numbers::{Number, numbers, skeleton},
    vocabulary::*,
};
use crate::words::parse_number;
use std::ops::Range;

/// How surely a number is a total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// The text says that it counts solutions.
    Stated,
    /// It stands alone on its line.
    Alone,
    InTable,
    /// `[]` or "no solution".
    Empty,
    /// It counts all solutions, or the fundamental ones.
    Distinct,
    /// Its words are unknown, so it counts only if it is right.
    Possible,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statement {
    pub span: Range<usize>,
    pub size: Option<usize>,
    pub total: Option<(u64, Certainty)>,
    /// The line asks for a size, so an earlier title no longer holds.
    pub is_prompt: bool,
    /// Lines that differ only in their numbers have the same skeleton.
    pub skeleton: u64,
}

/// `is_whole_line` is false for the text before or after a board on its line.
pub fn parse(line: &str, start: usize, is_whole_line: bool) -> Statement {
    let span = start..start + line.len();
    let lower = line[..line.floor_char_boundary(400)].to_lowercase();
    let mut statement = Statement { span, skeleton: skeleton(&lower), ..Statement::default() };
    let mut text = lower.trim_matches(|sign: char| sign.is_whitespace() || ",;|\"".contains(sign));
    if text.contains('\u{fffd}') {
        return statement;
    }
    // Without the echo of what was typed, the output goes on behind the prompt.
    while let Some((_, rest)) =
        text.split_once([':', '?']).filter(|(prompt, _)| mentions(prompt, PROMPTS))
    {
        (text, statement.is_prompt) = (rest.trim(), true);
    }
    let found = grouped_numbers(text);
    match (&found[..], parse_number(text.trim_end_matches('.'))) {
        ([_], Some(size @ 1..=32)) if statement.is_prompt => statement.size = Some(size as usize),
        ([_], Some(total)) => statement.total = is_whole_line.then_some((total, Certainty::Alone)),
        _ if mentions(text, PROMPTS) && !text.ends_with(|c: char| c.is_ascii_digit()) => {
            statement.is_prompt = true
        }
        _ => read_numbers(text, &found, &mut statement),
    }
    let answer =
        text.rsplit([':', '=', '>']).next().unwrap_or_default().trim().trim_end_matches('.');
    let is_labelled =
        answer.len() + 1 >= text.len() || statement.size.is_some() || mentions(text, SOLUTIONS);
    let is_dead_end =
        mentions(text, "row|col|backtrack|restart|this|行|列") || mentions(text, STATISTICS);
    if statement.total.is_none_or(|(_, certainty)| certainty == Certainty::Possible)
        && is_whole_line
        && (mentions(text, NO_SOLUTION) && !is_dead_end
            || is_one_of(answer, EMPTY_ANSWERS) && is_labelled)
    {
        statement.total = Some((0, Certainty::Empty));
    }
    let is_named = |names: &[&str; 2]| {
        [" queen", "-queen"].iter().any(|noun| text.contains(&format!("{}{noun}", names[0])))
            || text.contains(&format!("{}皇后", names[1]))
    };
    if statement.size.is_none() && mentions(text, "queen|皇后") {
        statement.size = SIZE_NAMES.iter().position(is_named).map(|index| index + 4);
    }
    statement.total.take_if(|(_, certainty)| !is_whole_line && *certainty == Certainty::Possible);
    statement
}

/// With `14,200` and `14 200` as one number.
fn grouped_numbers(text: &str) -> Vec<Number> {
    let mut found: Vec<Number> = Vec::new();
    for mut number in numbers(text) {
        let written = &text[number.start..number.end];
        number.value = number
            .value
            .filter(|_| !written.contains('.'))
            .or(parse_number(written).filter(|_| !written.starts_with('0')));
        match found
            .last_mut()
            .and_then(|last| Some((parse_number(&text[last.start..number.end])?, last)))
        {
            Some((joined, last))
                if !(text[last.end..].starts_with(' ') && is_size_label(&text[..last.start])) =>
            {
                (last.end, last.value) = (number.end, Some(joined))
            }
            _ => found.push(number),
        }
    }
    found
}

fn is_size_label(label: &str) -> bool {
    let label = label.trim_end_matches([' ', '=', ':', '(', '"', '为', '是']);
    let label = label.strip_suffix(" is").or(label.strip_suffix(" of")).unwrap_or(label);
    let last = words(label).next_back().filter(|word| label.ends_with(word));
    last.is_some_and(|word| is_one_of(word, SIZE_WORDS))
        || SIZE_SIGNS.split('|').any(|sign| label.ends_with(sign))
}

fn read_numbers(text: &str, found: &[Number], statement: &mut Statement) {
    const CLAUSE_ENDS: [char; 6] = [',', ';', '|', '。', '!', '\t'];
    // A label runs on across a size, as in `Solutions for n = 8: 92`.
    let mut label = String::new();
    let mut unlabelled = None;
    for (index, number) in found.iter().enumerate() {
        let before = &text[index.checked_sub(1).map_or(0, |index| found[index].end)..number.start];
        let next = found.get(index + 1);
        let after = &text[number.end..next.map_or(text.len(), |next| next.start)];
        match before
            .trim_end()
            .rsplit_once(CLAUSE_ENDS)
            .filter(|(_, clause)| clause.contains(char::is_alphabetic))
        {
            Some((_, clause)) => label = clause.into(),
            None => label += before,
        }
        // Words that end in a colon or an equals sign label the next number.
        let tail =
            after.split(CLAUSE_ENDS).next().unwrap_or_default().trim_start_matches([' ', '-']);
        let labels_next = next.is_some() && tail.trim_end().ends_with([':', '=']);
        let is_product = |sign: &str| is_one_of(sign.trim(), "x|×|*|by");
        let next_word = words(tail).next().filter(|word| tail.starts_with(word));
        let Some(value) = number.value.filter(|_| {
            !next_word.is_some_and(|word| is_one_of(word, UNITS)) && !begins_with(tail, UNIT_SIGNS)
        }) else {
            label = if mentions(&label, STATISTICS) { String::new() } else { label };
            continue;
        };
        if before.ends_with(|c: char| c.is_ascii_alphabetic())
            && !is_product(before)
            && !is_size_label(before)
            && !mentions(before, "total|solutions")
        {
            continue;
        }
        let counts_queens =
            begins_with(tail, SIZE_UNITS) && !mentions(text, "placed |placing|left|remain|第");
        let is_size = counts_queens
            || next.is_some_and(|next| is_product(after) && next.value == number.value)
            || statement.size.is_none()
                && (is_size_label(before)
                    && !mentions(&label, "population|step|max|limit|placed|attack")
                    || before.ends_with("for ") && !mentions(tail, STATISTICS));
        if is_size || is_product(before) {
            if is_size
                && (1..=10_000_000).contains(&value)
                && !(counts_queens
                    && mentions(text, STATISTICS)
                    && mentions(text, "attack|conflict"))
            {
                statement.size.get_or_insert(value as usize);
            }
            continue;
        }
        let is_in_list = next.is_some() && after.trim_matches([' ', ',']).is_empty()
            || index > 0 && before.trim_matches([' ', ',']).is_empty() && statement.size.is_none();
        let certainty =
            meaning(&label, if labels_next { "" } else { tail }, statement.size.is_some())
                .filter(|_| !is_in_list);
        let is_menu_item = label.is_empty() && tail.starts_with(['.', ')']);
        let is_heading = tail.starts_with(':') && !label.is_empty();
        match (certainty.filter(|_| !is_heading && !is_menu_item), statement.total) {
            (Some(Certainty::Possible), _)
                if found.len()
                    > 1 + usize::from(statement.size.is_some() || mentions(text, SIZE_UNITS)) =>
            {
                unlabelled = unlabelled
                    .or((index == 0 && label.is_empty() && after.trim().len() <= 2)
                        .then_some(value));
            }
            (Some(certainty), None | Some((_, Certainty::Possible | Certainty::Distinct))) => {
                statement.total = Some((value, certainty))
            }
            _ => {}
        }
        label.clear();
    }
    // `8: 92 solutions`
    if statement.total.is_some() && statement.size.is_none() {
        statement.size =
            unlabelled.filter(|size| (1..=32).contains(size)).map(|size| size as usize);
    }
}

/// What a number is, by the words before it and after it.
fn meaning(label: &str, tail: &str, has_size: bool) -> Option<Certainty> {
    let bare = label.trim_end();
    let is_ordinal = bare.ends_with(['#', '第', '№'])
        || bare.ends_with("no.")
        || words(bare).next_back().is_some_and(|word| {
            bare.ends_with(word) && is_one_of(word, "solution|answer|result|board|way|no|case")
        })
        || (bare.ends_with(['解', '案', '法'])
            && !mentions(bare, "共|总|有")
            && tail.trim().is_empty());
    // The noun of `92 solutions in 8 steps` ends at its first solution word.
    let noun_end =
        SOLUTIONS.split('|').filter_map(|stem| Some(tail.find(stem)? + stem.len())).min();
    let noun = &tail[..noun_end.unwrap_or(tail.len())];
    let says = |stems| mentions(label, stems) || mentions(noun, stems);
    let counts_solutions = noun_end.is_some() && words(noun).count() <= 4;
    // In `By iteration: 92 solutions` the noun decides.
    let measures = mentions(noun, STATISTICS) || !counts_solutions && mentions(label, STATISTICS);
    if is_ordinal
        || measures
        || says(OTHERS)
        || mentions(tail.split(['(', '.']).next().unwrap_or_default(), "show|display")
    {
        return None;
    }
    let nearest =
        label.rsplit(':').find(|part| part.contains(char::is_alphabetic)).unwrap_or_default();
    let is_plain = words(nearest)
        .chain(words(noun))
        .all(|word| is_one_of(word, FILLERS) || begins_with(word, SUMS));
    let is_singular = words(label).any(|word| word == "solution")
        && !mentions(label, "total|count|of solution|(s)");
    Some(match counts_solutions || mentions(label, SOLUTIONS) && !is_singular {
        true if says(DISTINCT) => Certainty::Distinct,
        true => Certainty::Stated,
        false
            if is_plain
                && (says(SUMS) || has_size && label.is_ascii() && noun.trim().is_empty()) =>
        {
            Certainty::Stated
        }
        false => Certainty::Possible,
    })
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
            ("No solution exists for n = 6", Some(6), Some((0, Empty))),
            ("Distinct solutions: 12", None, Some((12, Distinct))),
            ("Yhteensä 92", None, Some((92, Possible))),
            ("Solution Number : 1", None, Some((1, Possible))),
            ("The first 3 solutions", None, None),
            ("Solution 93:", None, None),
            ("第3种解法", None, None),
            ("Total attempts: 894", None, None),
            ("Solution found after 35 steps", None, None),
            ("Finished 2026-03-14 12:30:01", None, None),
        ] {
            let statement = parse(line, 0, true);
            assert_eq!((statement.size, statement.total), (size, total), "{line}");
        }
    }
}
