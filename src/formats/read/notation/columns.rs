//! A column for each row: `2 4 1 3`, `[1, 3, 0, 2]`.

use super::*;
use crate::formats::read::board::{Fit, likely_base};

/// Numbers with the same separator between them.
pub fn lists(text: &str, offer: Offer) -> Scanned {
    lists_up_to(MAX_LEN, text, offer)
}

pub fn lists_up_to(max_len: usize, text: &str, offer: Offer) -> Scanned {
    let is_time = |it: &Number| it.value.is_none() && text[it.start..it.end].contains(':');
    let mut rest = numbers(text).filter(|number| !is_time(number)).peekable();
    let (mut values, mut shared) = (Vec::new(), None);
    while let Some(first) = shared.take().or_else(|| rest.next()) {
        let is_bracketed = text[..first.start].trim_end().ends_with(['[', '(', '{']);
        let (mut last, mut separator, mut odd) = (first, None, None);
        values.splice(.., [first.column()]);
        while let Some(next) = rest.next_if(|next| {
            // In aligned columns, a wider number has a narrower gap before it.
            let gap = &text[last.end..next.start];
            let is_padded = gap == " " && values.len() > 2 && next.column() > 9;
            let is_small = values[0].max(next.column()) < 100 && !is_padded;
            values.len() < max_len && continues(gap, separator, is_bracketed, is_small)
        }) {
            let written = || (values.len() - 1, &text[last.start..last.end]);
            odd = odd.or(last.value.is_none().then(written).filter(|it| it.1 != "-1"));
            (separator, last) = (separator.or(Some(&text[last.end..next.start])), next);
            values.push(next.column());
        }
        let is_duration = values.last() == Some(&HOLE) && !text[last.start..].starts_with('-');
        if is_duration || ends_in_measurement(&values, &text[last.end..]) {
            values.pop();
        }
        if values.len() >= 4 && values.iter().any(|&it| it as usize >= 2 * values.len()) {
            index_to_column(&mut values);
        }
        let after = text[last.end..].trim_start_matches([' ', '\t', ',', ';', ']', ')']);
        let is_bits = values.len() >= 10 && values.iter().filter(|&&it| it != 0).eq([&1]);
        if values.len() == 2 && !after.is_empty() && !after.starts_with('\n') {
            // In `1) 2 4 1 3` the 2 belongs to the list that follows.
            shared = Some(last);
        } else if values.len() >= 2 && !is_bits {
            let damage = odd.map(|(row, text)| Damage::unreadable(row, text));
            let span = add_unset(text, first.start..last.end, &mut values);
            for values in values.chunks(board_len(&values)) {
                let board = Board::new(Method::List, span.clone(), values, damage.clone());
                offer(board.styled(separator.unwrap_or_default()))?;
            }
        }
    }
    Ok(())
}

/// Whether the last of `values` belongs to the words `after` it, as in `2 4 1 3 26 nodes`.
fn ends_in_measurement(values: &[u32], after: &str) -> bool {
    const COUNTS: &str = "(recursive )?(nodes|steps|calls|backtracks|iterations|attempts|moves|comparisons|\
        conflicts|attacks|generations|restarts)";
    let [columns @ .., _] = values else { return false };
    // The words may also label a number of their own, as in `2 4 1 3 nodes: 26`.
    columns.len() >= 4
        && !after.starts_with('\n')
        && has!(after, r"^( +{COUNTS}( ({EFFORT}))?| *(ms|s|secs?|seconds|毫?秒)) *([,;.)\n]|$)")
        && Fit::of(columns, likely_base(columns)) >= Fit::OnBoard
}

/// Adds the rows between a list and its brackets that were never set, and returns the wider span.
/// Without them, `[0, 2, 4, 1, 3, None, None, None]` would pass for a solution of size 5.
fn add_unset(text: &str, at: Range<usize>, values: &mut Vec<u32>) -> Range<usize> {
    const REACH: usize = 400;
    const BLANK: &str = r#"['"]?[-_.?]['"]?|<\d+ empty items?>"#;
    let (before, after) =
        (tail(&text[..at.start], REACH), &text[at.end..text.floor_char_boundary(at.end + REACH)]);
    let is_open = before.ends_with([' ', ',']) || after.starts_with([' ', ',', '.']);
    if !is_open || values.len() < 4 || Fit::of(values, likely_base(values)) < Fit::Permutation {
        return at;
    }
    let [above, below] = [
        regex!(r"[\[({{] ?((((?i){UNSET}|{BLANK})(, ?| ))+)$").captures(before),
        regex!(r"^(\.?((, ?| )((?i){UNSET}|{BLANK}))+) ?[\])}}]").captures(after),
    ]
    .map(|found| found.and_then(|it| it.get(1)).map_or("", |it| it.as_str()));
    let holes = |part| regex!("(?i){UNSET}|{BLANK}").find_iter(part).map(|_| HOLE);
    values.splice(..0, holes(above));
    values.extend(holes(below.trim_start_matches('.')));
    at.start - above.len()..at.end + below.len()
}

/// Where a program forgets its line ends, a list is two solutions and more of their size.
pub fn board_len(values: &[u32]) -> usize {
    let base = likely_base(values);
    let n = values.iter().max().map_or(0, |&high| (high - base) as usize + 1);
    // A longer list and its boards together would pass the memory limit.
    let is_series = n >= 4
        && (2 * n..2_000_000).contains(&values.len())
        && values.chunks(n).take(2).all(|it| Fit::of(it, base) == Fit::Solution);
    if is_series { n } else { values.len() }
}

/// Squares may be numbered row by row (`1 7 8 14`, `12 24 31 43`), or be bit masks (`2 8 1 4`).
fn index_to_column(values: &mut [u32]) {
    let n = values.len() as u32;
    let rows = values.iter().zip(0_u32..);
    let in_row = |step: u32, first: u32| {
        rows.clone().map(move |(it, row)| it.wrapping_sub(row.wrapping_mul(step) + first)).collect()
    };
    let bits =
        values.iter().map(|it| it.checked_ilog2().filter(|_| it.is_power_of_two()).unwrap_or(n));
    let readings: [Vec<_>; 5] =
        [in_row(n, 0), in_row(n, 1), in_row(10, 0), in_row(10, 11), bits.collect()];
    let on_board = readings.iter().filter(|it| Fit::of(it, 0) >= Fit::OnBoard);
    if let Some(columns) = on_board.rev().max_by_key(|it| Fit::of(it, 0)) {
        values.iter_mut().zip(columns).for_each(|(value, column)| *value = column + 1);
    }
}

/// Whether a list whose numbers have `separator` between them goes on across `gap`.
pub fn continues(gap: &str, separator: Option<&str>, is_bracketed: bool, is_small: bool) -> bool {
    let usual = separator.unwrap_or(gap);
    // Two lists on a line, or a label and its list, stand further apart than the numbers of one.
    let is_apart = |narrow, wide| {
        is_small && narrow == " " && has!(wide, "^([ \t]{{3,}}| *\t *)$")
            || wide == ": " && narrow != wide
    };
    let is_separator = || has!(gap, r#"^[\s"']*([^\pL\x{{fffd}}][\s"']*){{0,2}}$"#);
    let is_wrapped = || is_bracketed && !gap.contains(['[', ']', '(', ')', '{', '}']);
    let is_like =
        || skeleton(gap) == skeleton(usual) && !is_apart(usual, gap) && !is_apart(gap, usual);
    (gap == usual && (gap == " " || separator.is_some()) || is_like() && is_separator())
        && (gap == " " || !gap.contains('\n') || is_wrapped())
}

/// Lists in which some or all entries are no numbers: `3 1 x 2`, `[3, None, 4, 2]`, `[]`.
pub fn lists_with_words(text: &str, offer: Offer) -> Scanned {
    for found in regex!(r"(^|[^\w\]]|\[)(\[\]|\{{\}}|set\(\))").captures_iter(text) {
        offer(Board::new(Method::List, span(text, &found[2]), &[], None))?;
    }
    let is_entry = |entry: &&str| has!(entry, r"(?i)^(\pN+|{UNSET})$");
    let parts = text.split(['\n', ':', '=', '[', ']', '(', ')', '{', '}']);
    for part in parts.filter(|part| (6..1000).contains(&part.len()) && !part.contains('\u{fffd}')) {
        let separator = regex!("[,;|]").find(part).map_or(" ", |sign| sign.as_str());
        let by = match separator {
            " " => regex!(r#"["']*\s[\s"']*"#),
            _ => regex!(r#"[\s"']*[,;|][\s"']*"#),
        };
        let entries = by.split(part.trim_matches([' ', '"', '\''])).skip_while(|it| !is_entry(it));
        let mut entries: Vec<_> = entries.collect();
        entries.truncate(entries.iter().rposition(is_entry).map_or(0, |last| last + 1));
        let values: Vec<_> = entries.iter().map(|entry| entry.parse().unwrap_or(HOLE)).collect();
        let Some(row) = values.iter().position(|&value| value == HOLE) else { continue };
        if values.len() >= 4 && entries.iter().filter(|entry| !is_entry(entry)).count() <= 1 {
            let damage = has!(part, r"\pN").then(|| Damage::unreadable(row, entries[row]));
            let span = span(text, entries[0]).start..span(text, entries[values.len() - 1]).end;
            offer(Board::new(Method::ListWithWords, span, &values, damage).styled(separator))?;
        }
    }
    Ok(())
}
