//! Rows of cells: one under another, side by side, or all on one line.

use super::{cells::Cutter, row::*, *};
use crate::formats::read::board::Fit;

const MAX_SIDE_BY_SIDE: usize = 64;
/// The break at a caption, and at either end of the text.
const FULL_BREAK: usize = usize::MAX;

/// Rows that wait to be cut into boards.
type Stack<'a> = Vec<Row<'a>>;

pub fn grids(text: &str, offer: Offer) -> Scanned {
    let (mut stack, mut lanes, mut cutter) = (Stack::new(), Vec::new(), Cutter::new(text));
    // The end of the text ends the boards above it, as a caption does.
    for line in text.lines().map(Some).chain([None]) {
        let mut beside = Vec::new();
        cutter.cut(line.unwrap_or(&text[text.len()..]), &mut |row, parts| {
            let is_flattened = parts.first().is_some_and(|first| first.width == parts.len());
            let whole = std::slice::from_ref(&row);
            let room = (MAX_SIDE_BY_SIDE + 1).saturating_sub(beside.len());
            beside.extend(if parts.is_empty() { whole } else { parts }.iter().take(room).cloned());
            let mut rows = if is_flattened { parts } else { whole }.iter().cloned();
            rows.try_for_each(|row| push(text, &mut stack, row, Method::Grid, offer))
        })?;
        let has_words = line.is_none_or(|line| line.contains(char::is_alphanumeric));
        let is_caption = beside.is_empty() && has_words;
        if is_caption {
            drain(&mut stack, |_| 0, Method::Grid, offer)?;
        }
        beside.retain(|row| !row.may_be_rule(row.width) || row.is_uniform() && !lanes.is_empty());
        if is_caption || !beside.is_empty() && beside.len() != lanes.len() {
            lanes
                .drain(..)
                .try_for_each(|mut it| drain(&mut it, |_| 0, Method::SideBySide, offer))?;
            let is_band = (2..=MAX_SIDE_BY_SIDE).contains(&beside.len());
            lanes.resize(if is_band { beside.len() } else { 0 }, Stack::new());
        }
        for (lane, row) in lanes.iter_mut().zip(beside) {
            push(text, lane, row, Method::SideBySide, offer)?;
        }
    }
    Ok(())
}

fn push<'a>(text: &str, stack: &mut Stack<'a>, row: Row<'a>, by: Method, offer: Offer) -> Scanned {
    let gap = stack.last().map(|last| text.get(last.span.end..row.span.start).unwrap_or(""));
    let has_words = || gap.is_some_and(|gap| gap.len() > 8 && has!(gap, r"(\w\S*\s+){{3}}"));
    let is_in_text =
        row.is_joined && (has_words() || stack.last().is_some_and(|it| counts_on(text, it, &row)));
    let break_before = gap.map(str::as_bytes).map_or(FULL_BREAK, |gap| {
        let has_word = gap.windows(3).any(|signs| signs.iter().all(u8::is_ascii_alphabetic));
        gap.iter().filter(|byte| b"\n[]{}".contains(byte)).count() + usize::from(has_word)
    });
    stack.push(Row { break_before, is_in_text, ..row });
    // A ruled board has a rule or two for each row.
    drain(stack, |top| 3 * top.width.min(MAX_CELLS) + 8, by, offer)
}

/// Whether two rows are a counter's values, as in `Step 1000` and `Step 2000`.
fn counts_on(text: &str, above: &Row, row: &Row) -> bool {
    // A label with a number is that of a row. A Chinese one touches its value.
    let has_label = |gap: &str| {
        !has!(gap, r"\d") && (has!(gap, r"\pL") || has!(&text[row.span.clone()], r"^\p{{Han}}"))
    };
    above.signs[1].columns[0] == row.signs[1].columns[0]
        && row.has("1")
        && text[above.span.clone()] != text[row.span.clone()]
        && text.get(above.span.end..row.span.start).is_some_and(has_label)
}

/// Takes boards, fragments and rules off the top, until no more rows are left than `room` gives
/// for the top one.
fn drain(stack: &mut Stack, room: fn(&Row) -> usize, method: Method, offer: Offer) -> Scanned {
    while stack.first().is_some_and(|top| stack.len() > room(top)) {
        labels::trim_hidden(stack);
        labels::trim_wall(stack);
        let (chosen, width) = top_board(stack);
        let rows: Vec<_> = chosen.iter().map(|&at| &stack[at]).collect();
        board(method, &rows, width).map_or(Ok(()), &mut *offer)?;
        stack.drain(..=chosen.last().copied().unwrap_or(0));
        // A rule or an ornament parts boards as a caption does.
        if let Some(next) = stack.first_mut().filter(|_| chosen.len() <= 1) {
            next.break_before = FULL_BREAK;
        }
    }
    Ok(())
}

/// How many rows at the top are a board by their shape, whatever they hold: they stand apart from
/// the others, and are square or lack a column.
fn block(all: &[Row]) -> Option<usize> {
    let (first, width, sign) = (&all[0], all[0].width, all[0].signs[0].sign);
    let is_rule = |row: &&Row| row.is_uniform() && row.width.abs_diff(width) > 1;
    let break_before =
        |at| all.get(at).filter(|row| !is_rule(row)).map_or(FULL_BREAK, |it: &Row| it.break_before);
    [width, width + 1].into_iter().find(|&len| {
        let Some(rows) = all.get(..len).filter(|it| it.iter().all(|row| row.width == width)) else {
            return false;
        };
        let inner = (1..len).map(break_before).max().unwrap_or(0);
        let is_foreign = |sign| draws_rules(sign) && !rows.iter().any(|row| row.has(sign));
        let is_closed =
            all.get(len).is_some_and(|it| it.is_uniform() && is_foreign(it.signs[0].sign));
        let is_apart = inner < break_before(0) && (is_closed || inner < break_before(len));
        if len > width {
            let has_edge = (first.is_uniform() || rows[width].is_uniform()) && draws_rules(sign);
            is_apart && !has_edge && rows.iter().all(|row| first.is_like(row))
        } else if rows.iter().all(|row| row.is_uniform() && row.has(sign)) {
            // Dashes on one line underline the heads of a table.
            !(inner == 0 && first.is_joined && sign == "-")
        } else {
            is_apart
                && !is_banner(first, &rows[1..])
                && !is_banner(&rows[len - 1], &rows[..len - 1])
        }
    })
}

/// `~~~4~~~` looks like a row, but its ornament is in none of the `others`.
fn is_banner<'a>(row: &Row, others: impl IntoIterator<Item = &'a Row<'a>>) -> bool {
    let [most, next, ..] = row.signs;
    (1..most.count).contains(&next.count) && !others.into_iter().any(|it| it.has(most.sign))
}

/// Whether a row of this sign may be a rule or an edge, even where it is the sign of the squares.
fn draws_rules(sign: &str) -> bool {
    has!(sign, "[-=_*#+~]")
}

/// The rows and the width of the board that `all` begin with: none if the first is a rule.
fn top_board(all: &[Row]) -> (Vec<usize>, usize) {
    let (first, own, sign) = (&all[0], all[0].width, all[0].signs[0].sign);
    let break_before = |at: usize| all.get(at).map_or(FULL_BREAK, |row| row.break_before);
    if let Some(len) = block(all) {
        return ((0..len).collect(), own);
    }
    // An empty row has the sign of the squares, and a rule may have any.
    let square = all.iter().find(|row| !row.is_uniform()).map_or(sign, |row| row.signs[0].sign);
    let draws_rules = draws_rules(square);
    let is_rule = |row: &Row, width| {
        let has_squares = row.signs[0].sign == square;
        let is_row = has_squares && row.width == width && !draws_rules;
        !is_row && row.may_be_rule(width) || row.is_uniform() && !has_squares
    };
    let solid = |width| (0..all.len()).filter(move |&at| !is_rule(&all[at], width));
    let mut widths: Vec<_> = solid(0).take(3).map(|at| all[at].width).collect();
    widths.sort_unstable();
    let width = widths.get(widths.len() / 2).copied().unwrap_or(own);
    // The top edge of a board may look like an empty row.
    let is_filled = all.get(1..=width).is_some_and(|rows| !rows.iter().any(Row::is_uniform));
    let is_edge = first.is_uniform() && is_filled && break_before(width + 1) > break_before(width);
    let is_row = !is_rule(first, width) && !is_edge;
    // A word of a caption, such as `100%`, may look like a row, but not like those below it.
    let is_unlike = |at: usize| !first.is_like(&all[at]);
    let below = || solid(width).skip(1).take(5);
    let is_word = 2 * below().filter(|&at| is_unlike(at)).count() > below().count().max(2);
    if !is_row || is_word || own.abs_diff(width) > 1 {
        return (Vec::from_iter(is_row.then_some(0)), own);
    }
    let mut chosen: Vec<_> = solid(width).take(2 * width + 1).collect();
    // A board ends at the first of its strongest breaks, unless one as strong follows its last row.
    let strength = |pair: &[usize]| (pair[0] + 1..=pair[1]).map(break_before).sum();
    let breaks: Vec<usize> = chosen.windows(2).map(strength).collect();
    let inner = &breaks[..breaks.len().min(width - 1)];
    let (weakest, strongest) = (inner.iter().min(), inner.iter().max());
    // Rows that share their lines in part belong to boards side by side.
    let end = breaks.get(width - 1).filter(|_| weakest != Some(&0));
    let is_whole = chosen.len() == width || end.max(weakest) >= strongest;
    let cut = inner.iter().position(|strength| Some(strength) == strongest);
    // Among boards that touch, a blank line that parts no others is a stray one.
    let is_stray =
        |at: usize| breaks.get(at + 1..=at + width).is_some_and(|it| it.iter().max() < strongest);
    chosen.truncate(cut.filter(|&at| !is_whole && !is_stray(at)).map_or(width, |at| at + 1));
    // A banner may stand where the last row is missing.
    if let [above @ .., last] = &chosen[..]
        && above.len() >= 3
        && is_banner(&all[*last], above.iter().map(|&at| &all[at]))
    {
        chosen.pop();
    }
    (chosen, width)
}

/// Whether `sign` is on the squares of one colour, and no others. Numbers are no colours.
fn is_chequer(rows: &[&Row], sign: &str) -> bool {
    let has_colour = |colour: usize| {
        rows.iter().zip(colour..).all(|(row, at)| {
            let own = (1 + at % 2..=row.width).step_by(2);
            row.tallies().find(|it| it.sign == sign).is_some_and(|tally| {
                tally.count == own.clone().count()
                    && own.zip(tally.columns).all(|(own, it)| own == usize::from(it))
            })
        })
    };
    rows.len() > 3 && !has!(sign, r"\d") && (has_colour(0) || has_colour(1))
}

/// `None` for rows without a queen that do not make a whole board, and for words of other text.
fn board(method: Method, rows: &[&Row], width: usize) -> Option<Board> {
    let mut totals: Vec<(&str, usize)> = Vec::new();
    for tally in rows.iter().flat_map(|row| row.tallies()) {
        match totals.iter().position(|(sign, _)| *sign == tally.sign) {
            Some(at) => totals[at].1 += tally.count,
            None => totals.extend((totals.len() < 16).then_some((tally.sign, tally.count))),
        }
    }
    totals.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let likeliest = totals.iter().skip(1).min_by_key(|(_, count)| count.abs_diff(rows.len()));
    let likeliest = likeliest.filter(|it| !is_chequer(rows, it.0));
    let queen = totals.iter().find(|(sign, _)| *sign == "Q").or(likeliest).map(|(sign, _)| *sign);
    let span = rows.first()?.span.start..rows.last()?.span.end;
    let mut board = Board::new(method, span, &vec![HOLE; rows.len()], None);
    // A chequered board has two signs for empty squares. A rare sign is a slip.
    let is_rare = |sign| totals[1..].iter().any(|it| it.0 == sign && 2 * it.1 <= rows.len());
    for (row, cells) in rows.iter().enumerate() {
        (cells.width != width).then(|| board.note(Damage::Width { row, found: cells.width }));
        for tally in cells.tallies() {
            if Some(tally.sign) == queen {
                tally.columns.iter().take(tally.count).for_each(|&it| board.place(row, it.into()));
            } else if is_rare(tally.sign) {
                board.note(Damage::unreadable(row, tally.sign));
            }
        }
    }
    // `1000` or `Wait...` comes again from line to line, with its odd sign in the same place.
    let mut columns = board.values.iter().filter(|&&it| it != HOLE);
    let is_repeated = columns.next().is_some_and(|first| columns.all(|it| it == first));
    if is_repeated
        && queen != Some("Q")
        && rows.iter().skip(1).all(|row| row.is_in_text)
        && rows.len() > 1
    {
        return None;
    }
    let is_even = 3 * rows.iter().filter(|row| row.width != width).count() <= rows.len();
    let is_enough = rows.len() >= 3.max(width.div_ceil(3))
        && (width > 3
            || queen == Some("Q")
            || board.fit() == Fit::Permutation && rows.len() == width);
    let is_certain = is_even && is_enough;
    let board = Board { size: width, is_certain, ..board.styled(queen.unwrap_or("")) };
    (queen.is_some() || rows.len() == width).then_some(board)
}
