//! The square of a first queen, as it is typed or named in a program's output.

use crate::board::Square;
use crate::formats::read::{
    numbers::{head, numbers, span},
    output::Output,
    section::FirstQueen,
    vocabulary::*,
};
use regex::Match;
use std::ops::Range;

/// Fewer solutions share a square by chance. At size 8, no square has fewer.
const LEAST_SOLUTIONS: usize = 4;

/// A place where the text gives a first queen.
pub struct Start {
    pub span: Range<usize>,
    /// Empty where her square is not shown, as when the input was piped.
    pub readings: Vec<FirstQueen>,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Prompts with their answers, or a judge's input.
    Typed,
    /// A line that names both her row and her column.
    Heading,
    /// A line that says that she has no solution, and so ends her search.
    Denial,
    /// A board with her alone.
    Board,
}

/// Prompts with their answers, headings and denials that speak of a first queen. Where she
/// `is_drawn` alone on a board, a denial need not name her.
pub fn in_words(output: &Output, is_drawn: bool) -> Vec<Start> {
    let (text, mut starts) = (head(output.text), Vec::<Start>::new());
    // A program that tells of each queen in turn was given none.
    if !(is_drawn || has!(text, "(?i){FIRST_QUEEN}"))
        || has!(text, r"(?i)(second|2nd) queen|queen #?2\b|第[二2]个皇后")
    {
        return starts;
    }
    // A note on how squares count may stand anywhere.
    let note = regex!(r"\b[01][ -](based|index)").find(text).map_or("", |it| it.as_str());
    let mut lines = text.lines().filter(|it| !it.trim().is_empty()).peekable();
    while let Some(line) = lines.next() {
        let (words, mut at) = (&lowercase(line), span(output.text, line));
        let is_denial = has!(words, "{NO_SOLUTION}") && !has!(words, r"^\W*(if\b|如果)");
        let refers_back =
            is_denial && (is_drawn || !starts.is_empty()) && has!(words, "{THAT_START}");
        let is_count = has!(words, r"\d ?({SOLUTIONS})|({SOLUTIONS}).*[:=] *\d+ *$") && !is_denial;
        let is_step = has!(words, "(?i){RETREATS}") && !has!(words, "(using|with|by) backtr")
            || output.log.as_ref().is_some_and(|log| log.contains(&at.start));
        if !(has!(words, "{FIRST_QUEEN}") || refers_back) || is_count || is_step {
            continue;
        }
        let (mut passage, mut written) = (words.clone(), coordinates(words));
        let mut is_open = written.is_empty() || may_ask_for_both(output, words, at.end);
        while written.len() < 2
            && !is_denial
            && let Some(line) = lines.next_if(|it| goes_on(&lowercase(it), is_open))
        {
            let more = lowercase(line);
            let own = coordinates(&more);
            (is_open, at.end) = (own.is_empty(), span(output.text, line).end);
            passage += &format!("\n{more}");
            written.extend(own);
        }
        let readings = readings(&format!("{passage}\n{note}"), &written);
        let is_hidden = written.is_empty() && (is_denial || has!(words, "{PROMPTS}"));
        let form = match written.len() {
            _ if readings.is_empty() && !is_hidden => continue,
            _ if is_denial => Form::Denial,
            _ if has!(&passage, r"{PROMPTS}|\?") => Form::Typed,
            2 => Form::Heading,
            _ => continue,
        };
        starts.push(Start { span: at, readings, form });
    }
    // A search that tries one square after another was given none.
    let mut headings = starts.iter().filter(|it| it.form == Form::Heading).map(|it| &it.readings);
    if headings.next().is_some_and(|first| headings.any(|it| it != first)) {
        starts.retain(|it| it.form != Form::Heading);
    }
    starts
}

/// Input with no prompts: a judge's number of cases and a square above the solutions of each, or a
/// column alone. Only those solutions tell it from a board that was cut short, or from a total.
pub fn unprompted(output: &Output) -> Vec<Start> {
    let text = head(output.text);
    let Some(top) = regex!(r"^\s*((?<count>\d\d?) *\n\s*)?\d\d? +\d\d? *\n").captures(text) else {
        return Vec::from_iter(column_alone(output, text));
    };
    let lines: Vec<_> = regex!(r"(?m)^ *\d\d? +\d\d? *$").find_iter(text).collect();
    let has_count = top.name("count").is_some_and(|it| it.as_str().parse() == Ok(lines.len()));
    let start = |at: usize| {
        let next = lines.get(at + 1).map_or(text.len(), |it| it.start());
        let start = shared(output, lines[at], next)?;
        Some(if at == 0 && has_count { Start { span: 0..start.span.end, ..start } } else { start })
    };
    (0..lines.len()).map(start).collect::<Option<_>>().unwrap_or_default()
}

/// Her column at the top of `text`, unless that number is the size.
fn column_alone(output: &Output, text: &str) -> Option<Start> {
    // 0 and 1 may be a total that was printed too early, and a search begins in those columns.
    let line = regex!(r"^\s*([2-9]|1\d) *\n").find(text)?;
    let is_size = line.as_str().trim().parse() == Ok(output.boards.last()?.size);
    if is_size { None } else { shared(output, line, output.text.len()) }
}

/// The square on `line`, if all the solutions from there to `end` have it.
fn shared(output: &Output, line: Match, end: usize) -> Option<Start> {
    let below = output.boards_in(line.end()..end);
    let solutions = below.iter().filter(|it| it.is_nontrivial_solution());
    solutions.clone().nth(LEAST_SOLUTIONS - 1)?;
    let mut readings = readings("", &coordinates(line.as_str().trim()));
    readings.retain(|it| it.is_in_all(solutions.clone()));
    (!readings.is_empty()).then_some(Start { span: line.range(), readings, form: Form::Typed })
}

/// Whether the number below the `words` that stop at `end` may be her column, typed on a line of
/// its own. With no result further down, it is the result.
fn may_ask_for_both(output: &Output, words: &str, end: usize) -> bool {
    let below = &output.text[end..output.text.floor_char_boundary(end + 1000)];
    has!(words, "{PROMPTS}")
        && has!(words, r"\brow|行") == has!(words, r"\bcol|列")
        && (output.boards_before(end) < output.boards.len()
            || has!(below, r"(?im){NO_SOLUTION}|{SOLUTIONS}|{SUMS}|\d\s+\d+ *$"))
}

/// Whether `line` has more of a square. Where the line above `is_open`, that may be bare numbers.
fn goes_on(line: &str, is_open: bool) -> bool {
    has!(line, r"^\D*(\b(row|col|column)\b|[行列])|^(enter )?[xy]\b") && !has!(line, "{SOLUTIONS}")
        || is_open && has!(line, r"^ *\(?\d\d?([, ]+\d\d?)?\)? *$")
}

/// The rows and columns that `line` names, or that were typed at its end.
fn coordinates(line: &str) -> Vec<usize> {
    let line = regex!("{HINTS}|{COUNTING}").replace_all(line, "");
    // With no echo, prompts run on, and the output follows the last.
    let is_typed = !has!(&line, "{SOLUTIONS}|{SUMS}|({PROMPTS})[^:?]*[:?] *({PROMPTS})");
    let mut from = None;
    let found = numbers(&line).filter(|it| {
        let (before, after) = (&line[..it.start], &line[it.end..]);
        let is_coordinate = has!(before, r"\b(row|col|column|position|at)[ :=(\[]*$|[(\[]$")
            || has!(after, "^ ?[行列]")
            || from.is_some_and(|from| has!(&before[from..], r"^(,? *|\]\[)$"))
            || is_typed && has!(before, "(^|[:?>=]) *$") && has!(after, r"^[, \d]*$");
        from = is_coordinate.then_some(it.end);
        is_coordinate
    });
    found.map(|it| it.column() as usize).collect()
}

/// The squares that `written` may mean. One number is a place on the first row or column.
fn readings(passage: &str, written: &[usize]) -> Vec<FirstQueen> {
    let counting = regex!("{COUNTING}").find(passage);
    let bases = counting.map_or(0..2, |it| if has!(it.as_str(), r"^\D*0") { 0..1 } else { 1..2 });
    let names_row = regex!(r"\brow|\bcol").find(passage).is_some_and(|it| it.as_str() == "row");
    let reading = |base: usize| {
        let [row, column] = match *written {
            [row, column] => [row, column],
            [row] if names_row => [row, base],
            [column] => [base, column],
            _ => return None,
        };
        let square = Square::new(row.checked_sub(base)?, column.checked_sub(base)?);
        Some(FirstQueen { square, base })
    };
    bases.filter_map(reading).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_rows_and_columns_are_coordinates() {
        for (line, expected) in [
            ("enter the column (0 to 7) of the first queen: 3", &[3][..]),
            ("row and column of the 1st queen, 1-based: 2 5", &[2, 5]),
            ("solving 8-queens with the first queen at (0, 4)", &[0, 4]),
            ("first queen at row: 3 column: 2", &[3, 2]),
            ("第1个皇后在第2行第6列", &[2, 6]),
            ("enter n: enter the column of the first queen: 4", &[]),
        ] {
            assert_eq!(coordinates(line), expected, "{line}");
        }
    }

    #[test]
    fn a_square_counts_from_0_or_1_unless_the_text_or_a_0_settles_it() {
        for (passage, written, expected) in [
            ("", &[1, 2][..], &[(1, 2), (0, 1)][..]),
            ("", &[0, 2], &[(0, 2)]),
            ("(1-8)", &[1, 2], &[(0, 1)]),
            ("column, 0-indexed", &[3], &[(0, 3)]),
            ("row (1 to 4) in the first column", &[3], &[(2, 0)]),
            ("", &[1, 3, 0, 2], &[]),
        ] {
            let found = readings(passage, written).into_iter();
            let found: Vec<_> = found.map(|it| (it.square.row, it.square.column)).collect();
            assert_eq!(found, expected, "{passage} {written:?}");
        }
    }
}
