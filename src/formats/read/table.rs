//! Tables of sizes and totals, and the other statements in the text between boards.

use super::{
    MAX_TOTALS, Unreadable,
    normalise::{lines, offset},
    numbers::{numbers, skeleton},
    statement::{self, Certainty, Statement},
    vocabulary::{DISTINCT, OTHERS, SOLUTIONS, STATISTICS, SUMS, mentions},
};
use crate::{solver::published_total, words::parse_number};
use std::ops::Range;

const MAX_COLUMNS: usize = 30;
const MAX_ROWS: usize = 200;

type Cells = Vec<Option<u64>>;

/// What the lines of `text[gap]` state.
pub fn statements(text: &str, gap: Range<usize>) -> Result<Vec<Statement>, Unreadable> {
    let (mut found, mut header) = (Vec::new(), "");
    let has_content =
        |line: &&str| line.contains(|sign: char| sign.is_alphanumeric()) || line.contains("[]");
    let mut lines = lines(&text[gap]).map(|(_, line)| line).filter(has_content).peekable();
    while let Some(first) = lines.next() {
        // The rows of a table have the same words, apart from their units of time.
        let shape = |line: &str| {
            (
                numbers(line).take(1).count(),
                skeleton(line.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default()),
            )
        };
        let alike = std::iter::from_fn(|| lines.next_if(|line| shape(line) == shape(first)));
        let rows: Vec<&str> = std::iter::once(first).chain(alike.take(MAX_ROWS)).collect();
        let entries = pairs(&rows)
            .or_else(|| table(header, &rows))
            .or_else(|| series(&rows))
            .unwrap_or_default();
        for (index, line) in rows.iter().enumerate() {
            let span = offset(text, line)..offset(text, line) + line.len();
            let before = found.len();
            found.extend(entries.iter().filter(|entry| entry.0 == index).map(
                |&(_, size, total)| {
                    let total = Some((total, Certainty::InTable));
                    Statement {
                        span: span.clone(),
                        size: Some(size),
                        total,
                        ..Statement::default()
                    }
                },
            ));
            if found.len() == before {
                let is_whole =
                    text[..span.start].chars().next_back().is_none_or(|sign| sign == '\n')
                        && text[span.end..].chars().next().is_none_or(|sign| sign == '\n');
                let statement = statement::parse(line, span.start, is_whole);
                // A log has countless numbers that may be totals. The latest will do.
                let is_possible = |s: &Statement| {
                    s.size.is_none() && matches!(s.total, Some((_, Certainty::Possible)))
                };
                found.pop_if(|last| before > 100 && is_possible(last));
                found.extend(
                    Some(statement)
                        .filter(|s| s.size.is_some() || s.total.is_some() || s.is_prompt),
                );
            }
        }
        header = rows[rows.len() - 1];
        if found.len() > MAX_TOTALS {
            return Err(Unreadable::TooManySections);
        }
    }
    Ok(found)
}

fn cells(line: &str, has_groups: bool) -> Cells {
    if !has_groups {
        return numbers(line).take(MAX_COLUMNS).map(|number| number.value).collect();
    }
    let words = line.split(|sign: char| !sign.is_ascii_digit() && !",.'_".contains(sign));
    let words = words.filter(|word| word.contains(|sign: char| sign.is_ascii_digit()));
    words.take(MAX_COLUMNS).map(|word| parse_number(word.trim_matches([',', '.']))).collect()
}

pub fn is_right(size: u64, total: u64) -> bool {
    usize::try_from(size).ok().and_then(published_total) == Some(total)
}

/// For each row its index, size and total. The columns are those in which most pairs are right,
/// or else those that the header names.
fn table(header: &str, rows: &[&str]) -> Option<Vec<(usize, usize, u64)>> {
    let has_words = rows[0].split(|sign: char| !sign.is_alphabetic()).any(|word| word.len() > 3);
    let is_glued = numbers(rows[0])
        .take(1)
        .any(|first| rows[0][..first.start].ends_with(|c: char| c.is_ascii_alphabetic()));
    if numbers(rows[0]).nth(1).is_none()
        || is_glued
        || has_words && (rows.len() < 3 || mentions(&rows[0].to_lowercase(), SOLUTIONS))
    {
        return None;
    }
    let named = named_column(header, numbers(rows[0]).take(MAX_COLUMNS).count());
    let readings = [true, false]
        .map(|has_groups| rows.iter().map(|row| cells(row, has_groups)).collect::<Vec<_>>());
    let columns = (0..3).flat_map(|size| (size + 1..8).map(move |total| (size, total)));
    let options =
        readings.iter().flat_map(|table| columns.clone().map(move |columns| (table, columns)));
    let judged = options.filter_map(|(table, (size, total))| {
        let entry = |(row, cells): (usize, &Cells)| {
            Some((
                row,
                (*cells.get(size)?).filter(|n| (1..=1000).contains(n))?,
                (*cells.get(total)?)?,
            ))
        };
        let entries: Vec<_> = table.iter().enumerate().filter_map(entry).collect();
        let right = entries.iter().filter(|entry| is_right(entry.1, entry.2));
        let (telling, right) = (right.clone().any(|entry| entry.1 >= 4), right.count());
        let is_named = named == Some(total) && !entries.is_empty();
        (is_named || telling && 2 * right >= entries.len())
            .then_some(((is_named, right, std::cmp::Reverse((size, total))), entries))
    });
    let (_, entries) = judged.max_by_key(|(merit, _)| *merit)?;
    Some(entries.into_iter().map(|(row, size, total)| (row, size as usize, total)).collect())
}

/// The column of totals, if `header` has a name for each of the columns.
fn named_column(header: &str, columns: usize) -> Option<usize> {
    let header = header.get(..header.floor_char_boundary(400))?.to_lowercase().replace("  ", "\t");
    let counts = |name: &str, stems| {
        mentions(name, stems)
            && ![STATISTICS, OTHERS, DISTINCT].iter().any(|other| mentions(name, other))
    };
    [&['\t', ',', ';', '|', '│'][..], &['\t', ' ']].into_iter().find_map(|separators| {
        let names: Vec<_> =
            header.split(separators).filter(|name| !name.trim().is_empty()).collect();
        let named = [SOLUTIONS, SUMS]
            .into_iter()
            .find_map(|stems| names.iter().position(|name| counts(name, stems)));
        named.filter(|_| names.len() == columns)
    })
}

/// A table on one line: `{4: 2, 5: 10, 6: 4}`.
fn pairs(rows: &[&str]) -> Option<Vec<(usize, usize, u64)>> {
    let values: Vec<u64> = cells(rows[0], false).into_iter().collect::<Option<_>>()?;
    let (pairs, rest) = values.as_chunks::<2>();
    let right = pairs.iter().filter(|&&[size, total]| is_right(size, total)).count();
    let fits = rows.len() == 1
        && rest.is_empty()
        && right >= 3
        && pairs.is_sorted_by(|a, b| a[0] < b[0] && a[0] > 0 && b[0] <= 1000);
    fits.then(|| pairs.iter().map(|&[size, total]| (0, size as usize, total)).collect())
}

/// Totals of consecutive sizes that are not named: `1 0 0 2 10 4 40 92`, on a line or one to a line.
fn series(rows: &[&str]) -> Option<Vec<(usize, usize, u64)>> {
    let on_line = |(row, line): (usize, &&str)| {
        cells(line, false).into_iter().map(move |value| (row, value)).collect::<Vec<_>>()
    };
    let lines: Vec<_> = rows.iter().enumerate().map(on_line).collect();
    let down = lines.iter().all(|line| line.len() == 1).then(|| lines.concat());
    down.iter().chain(&lines).filter(|values| values.len() >= 4).find_map(|values| {
        let right = |first: u64| {
            values
                .iter()
                .zip(first..)
                .filter(|((_, total), size)| {
                    total.is_some_and(|total| {
                        total > 2 && is_right(*size, total)
                            || total <= 2 && *size <= 4 && is_right(*size, total)
                    })
                })
                .count()
        };
        let first = (1..=12).find(|&first| {
            4 * right(first) >= 3 * values.len() && values.iter().any(|(_, total)| *total > Some(9))
        })?;
        values
            .iter()
            .zip(first as usize..)
            .map(|(&(row, total), size)| Some((row, size, total?)))
            .collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_are_found_by_their_values_or_their_names() {
        for (text, expected) in [
            ("8 12 92 0.1\n9 46 350 0.2\n10 92 724 1", &[(8, 92), (9, 350), (10, 724)][..]),
            ("| 11 | 2,680 |\n| 12 | 14,200 |", &[(11, 2680), (12, 14_200)]),
            ("8,92\n9,352", &[(8, 92), (9, 352)]),
            ("n  time (ms)  solutions\n5 1 5\n6 2 2", &[(5, 5), (6, 2)]),
            ("[2, 10, 4, 41]", &[(4, 2), (5, 10), (6, 4), (7, 41)]),
            ("n ms\n8 12\n9 40", &[]),
        ] {
            let found = statements(text, 0..text.len()).expect(text);
            let pairs: Vec<_> = found.iter().filter_map(|s| Some((s.size?, s.total?.0))).collect();
            assert_eq!(pairs, expected, "{text}");
        }
    }
}
