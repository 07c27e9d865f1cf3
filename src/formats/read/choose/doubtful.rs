//! Telling a damaged board from other text, by how much it resembles the boards around it.

use super::blank;
use crate::formats::read::{
    board::{Board, Damage, Fit, Method, Notation, are_safe, is_garbage, likely_base},
    log::searches::are_rivals,
    numbers::{HOLE, skeleton, span},
    output::Output,
    statement::{Certainty, Statement},
    vocabulary::*,
};

/// The least [`resemblance`] of a damaged board.
const THRESHOLD: i32 = 6;

/// Drops the doubtful boards that are something else, and the totals that were read in the others.
pub fn resolve(output: &mut Output) {
    doubt_titles(output);
    // Where no other kind of board is certain, a likely string of digits sets the standard.
    if output.boards.iter().all(|board| !board.is_certain || board.method == Method::Digits) {
        for index in 0..output.boards.len() {
            let board = &output.boards[index];
            output.boards[index].is_certain = board.is_certain
                || is_permutation(board) && is_damaged_board(output, board, [None; 2]);
        }
    }
    let (boards, mut last) = (&output.boards, None);
    let mut certain = boards.iter().filter(|board| board.is_certain).peekable();
    let is_board = |board: &Board| {
        last = certain.next_if(|_| board.is_certain).or(last);
        let near = [last, certain.peek().copied()];
        board.is_certain || is_damaged_board(output, board, near)
    };
    output.retain_boards(boards.iter().map(is_board).collect());
    blank::skip_backdrops(output);
    for index in 0..output.statements.len() {
        let span = output.statements[index].span.clone();
        let is_covered = output.end_before(output.boards_before(span.end)) > span.start;
        output.statements[index].total.take_if(|_| is_covered);
    }
}

/// A student's number above the solutions may fit their dialect, but has its own label. So has a
/// counter in a caption, such as `Step 100013:`, and a count whose length is far from the named size.
fn doubt_titles(output: &mut Output) {
    let first = output.boards.iter().position(Board::is_nontrivial_solution);
    // A doubtful board does not end the reach of a heading.
    let mut from = 0;
    for index in 0..output.boards.len() {
        let board = &output.boards[index];
        let end = board.span().end;
        if board.method == Method::Digits && !is_permutation(board) {
            let [label, after] = output.around(board);
            let named = output.heading(from..end).or(output.size);
            let is_apart = first.is_some_and(|first| index < first || after.starts_with(':'));
            let is_title = (is_apart || named.is_some_and(|n| n.abs_diff(board.size) > 1))
                && is_other_label(label)
                && !has!(label, r"(?i){PROMPTS}|{PLACES}|\[");
            output.boards[index].is_certain &= !is_title;
        }
        from = if output.boards[index].is_certain { end } else { from };
    }
}

fn is_damaged_board(output: &Output, board: &Board, [last, next]: [Option<&Board>; 2]) -> bool {
    let named = output.heading(last.map_or(0, |last| last.span().end)..board.span().end);
    let closest = last.into_iter().chain(next).min_by_key(|it| it.size.abs_diff(board.size));
    let near = named.map_or(closest, |n| next.filter(|next| next.size == n));
    if is_answer_to_three(output, board) {
        return true;
    }
    // In a file with nothing better, it speaks for itself.
    let is_typed =
        || output.statements_in(0..board.span().start).iter().any(|it| it.bare_number() == Some(1));
    let is_all = board.size == 1 && (output.text.trim().lines().nth(3).is_none() || is_typed());
    let is_count = board.method == Method::Digits && board.fit() == Fit::OffBoard;
    let own = Some(board).filter(|own| own.size >= 4 && !is_count || is_all);
    let n = output.size.or(named).or(near.or(own).map(|near| near.size));
    // Numbers in a row label the grid beside them, the wider lists below them, or a table's sizes.
    let is_by_grid = [last, next].iter().flatten().any(|near| near.notation == Notation::Grid);
    let is_closed = || next.is_none_or(|it| output.heading_between(board, it).is_some());
    let is_wider = |it: &Board| it.bytes.len() >= board.bytes.len() + 2;
    let is_head = last.is_none() && next.is_some_and(is_wider) && !is_closed();
    let has_table = || output.statements.iter().any(|it| it.is(Certainty::InTable));
    let is_labels =
        may_be_labels(output, board) && (is_by_grid || is_head || near.is_none() && has_table());
    // Among totals, `1` is one more.
    let others = output.statements.iter().filter(|it| it.span.start != board.span().start);
    let has_totals = || others.filter_map(|it| it.total).any(|it| it.0 != 1);
    let is_total = board.size == 1 && next.is_none() && has_totals();
    // All that a size has below its heading is its answer, if the other sizes' boards are like it.
    let is_like = |it: &Board| (it.method, it.style) == (board.method, board.style);
    let fits = |n| board.size > 2 && board.values.iter().all(|&it| it as usize <= n);
    let is_answer = named.is_some_and(fits) && closest.is_some_and(is_like) && is_closed();
    let near = near.or(closest.filter(|_| is_answer));
    !is_labels && !is_total && n.is_some_and(|n| resemblance(output, board, near, n) >= THRESHOLD)
}

/// `Solution: 1 2 3 4` is what a search finds that tests no diagonal.
fn may_be_labels(output: &Output, board: &Board) -> bool {
    board.is_ruler() && {
        let label = &lowercase(output.around(board)[0]);
        !has!(label, r"({SINGULAR}|解)[^:]*[:=] *[\[(]?$") || has!(label, "{START}")
    }
}

/// A list of size 3 is too short to be told from other numbers, unless the text has nothing else.
fn is_answer_to_three(output: &Output, board: &Board) -> bool {
    let is_list = board.size == 3 && board.method != Method::Digits && !board.is_ruler();
    let is_alone = output.boards.len() == 1 && output.statements.is_empty();
    is_list
        && is_alone
        && board.fit() == Fit::Permutation
        && !is_other_label(output.around(board)[0])
}

/// Points for each thing that `board` shares with a board of size `n`, and with the one `near` it.
fn resemblance(output: &Output, board: &Board, near: Option<&Board>, n: usize) -> i32 {
    let ([label, after], len) = (output.around(board), board.values.len());
    if len == 0 {
        // `[]` is an empty answer, unless it stands among boards. `{}` is more likely other data.
        let is_nested = has!(label, r"(\[|[\])] *,) *$") && n > 3;
        let list = near.filter(|it| !it.is_drawn() && it.bytes.end <= board.bytes.start);
        let is_usual = |it| skeleton(output.around(it)[0].trim_end_matches('[')) == skeleton(label);
        let list = list.filter(|&it| !is_other_label(label) || is_usual(it));
        let is_list = &output.text[board.span()] == "[]";
        return THRESHOLD * i32::from(is_list && (is_nested || list.is_some()));
    }
    let is_alike = near.is_some_and(|it| (it.notation, it.style) == (board.notation, board.style));
    let usual = near.map(|it| output.around(it)[0]);
    let is_usual =
        usual.is_some_and(|it| skeleton(it) == skeleton(label) || are_rivals([it, label]));
    let is_digits = board.method == Method::Digits;
    let has_own_tail =
        is_digits && near.is_some_and(|it| skeleton(output.around(it)[1]) != skeleton(after));
    let is_claimed =
        names_board(label, near.is_none(), is_digits && len == n && board.fit() > Fit::OffBoard);
    let has_own_label = has!(label, "{WORD}") && !is_usual && !is_claimed
        || has_own_tail && has!(after, r"^\s*\pL");
    // A prompt or an opening bracket may stand before the first board only.
    let is_led = has!(label, r"(?i)({PROMPTS})[^:]*:? *$|[\[({{] ?[\[(]$");
    let up_to = |most| board.values.iter().filter(|&&it| it as usize <= most || it == HOLE).count();
    // A lone row is most of a row or all of a board, unlike the banner `******1******`.
    let is_flattened = board.size.abs_diff(n * n) <= n && board.damage.is_some();
    let is_row = (n / 2 + 1..=n + 1).contains(&board.size) || is_flattened;
    let is_substantial = len > 1 || n == board.size || n > 3 && is_row;
    let is_foreign = |near: &Board| near.is_drawn() && !share_signs(output, [board, near]);
    let line = span(output.text, output.lines_of(board));
    let lines = output.statements_in(line.start..board.span().end);
    let is_pair = |line: &Statement| len == 2 && line.size.is_some() && line.is(Certainty::Stated);
    let is_in_table = lines.iter().any(|line| line.is(Certainty::InTable) || is_pair(line));
    let may_be_moves = board.notation == Notation::Squares && board.damage.is_some();
    let rivals = output.boards.iter().take(100);
    // Two numbers, as in `Solution 1/92`, are no board, but at size 3 they are the deepest step.
    let least_len = |it: &Board| if it.method == Method::List && n > 3 { 3 } else { 2 };
    let rivals =
        rivals.filter(|it| it.method != Method::Digits && it.values.len() >= least_len(it));
    let is_lone = board.is_crowded() && up_to(n) == len && rivals.count() == 1;
    let on_line = output.boards_in(line.start..line.end);
    // Beside one larger board, digits number or measure it. Among several, they lack a row.
    let is_short_entry = is_alike && len + 1 == n && on_line.len() > 2;
    // In `([2, 4, 1, 3], 0, 15)`, measurements follow the board.
    let is_field = has!(label, r"\d[\])], *$") || is_digits && !is_short_entry;
    // A count has no brackets and no leading zero, and seldom makes most of a board with no attack.
    let is_most = || is_begun(&board.values, n.saturating_sub(2), n);
    let is_no_count = is_digits
        && (is_usual && !has_own_tail)
        && (has!(after, r#"^ ?[\p{{Pe}}>"']"#) || board.values[0] == 0 || is_most());
    let is_announced = is_claimed && label.contains(':');
    let may_be_count = || n < 6 && !board.is_sound() && !is_announced;
    // A drawing has no list's signs or label to share, so only the columns show that this is one.
    let is_short_print = || {
        near.is_some_and(Board::is_drawn)
            && (board.method == Method::List && up_to(n) == len && !is_other_label(label))
            && is_begun(&board.values, n - 1, n)
    };
    let points = [
        (2, is_alike),
        (2, !has_own_label),
        (3, if board.is_drawn() { is_substantial } else { 2 * up_to(n + 1) >= len }),
        (3, len == n && !is_other_label(label) && board.values.iter().all(|&it| is_garbage(it))),
        (1, len == n || is_alike && (len.abs_diff(n) == 1 || is_no_count && up_to(n) == len)),
        (2, len == n && n > 3),
        // Counts and times are strings of digits too, and a log's moves are squares.
        (-2, is_digits),
        (3, near.is_none() && (is_permutation(board) || lacks_rows(board, n)) || is_short_print()),
        (-1, is_digits && (has_own_label || !is_alike && may_be_count())),
        (-3, may_be_moves && !is_alike && !is_lone),
        (-10, is_in_table && !(is_alike && up_to(n) == len)),
        (-10, label.contains('\u{fffd}') || after.contains('\u{fffd}')),
        (-10, board.size == 1 && n > 1),
        (-10, len < 3 && board.is_drawn() && near.is_some_and(is_foreign)),
        (-10, is_field && on_line.iter().any(|it| it.size > len)),
        (-10, near.is_some() && may_be_labels(output, board) && !is_usual && !is_led),
        (-10, !is_alike && has_fraction(output, board)),
    ];
    points.iter().filter(|point| point.1).map(|point| point.0).sum()
}

/// Whether `label` announces a board, and so no count. Beside other boards it must announce a result,
/// since a state may be a step. `Result:` is a total unless its digits are `on_board`.
fn names_board(label: &str, is_alone: bool, on_board: bool) -> bool {
    const FOUND: &str = r"\b(solved|found) (in|after) (\d+ \w+|\w+ \d+) ?:|解 ?:|个体";
    let label = &lowercase(label);
    let is_solution = has!(label, r"(({SINGULAR})( found| is)?|{FOUND})[\d\W]*$");
    !has!(label, "{HOW_MANY}")
        && (is_alone && (is_solution || has!(label, r"\b(board|state|individual) ?:[\d\W]*$"))
            || on_board && (is_solution || has!(label, r"(\bresult|结果) ?: *$")))
}

/// Whether each has the commonest sign of the other, which `===11===` and `0 1 0 0` do not.
fn share_signs(output: &Output, boards: [&Board; 2]) -> bool {
    let [a, b] = boards.map(|board| {
        // Further down, the rules between the rows would outnumber the squares.
        let row = output.text[board.span()].chars().take_while(|&sign| sign != '\n');
        row.filter(|sign| !sign.is_whitespace()).take(100).collect::<Vec<_>>()
    });
    [(&a, &b), (&b, &a)].iter().all(|(own, other)| {
        let count =
            |sign: &&char| (own.iter().filter(|it| it == sign).count(), !other.contains(sign));
        own.iter().max_by_key(count).is_some_and(|sign| other.contains(sign))
    })
}

/// Whether it has all columns of size `n` but one, or at least half of its queens and no attack.
fn lacks_rows(board: &Board, n: usize) -> bool {
    let values = &board.values[..];
    let completes =
        |column| Fit::of(&[values, &[column]].concat(), likely_base(values)) >= Fit::Permutation;
    let is_half = || {
        board.method != Method::Digits
            && values.iter().all(|&it| it as usize <= n)
            && is_begun(values, n.div_ceil(2), n)
    };
    // Three numbers are often different by chance, so at size 4 they must not attack either.
    ((5..=32).contains(&n) || n == 4 && are_safe(values))
        && (values.len() + 1 == n && (1..=n as u32).any(completes) || is_half())
}

/// Whether `values` are the first `least` or more queens of size `n`, with no attack. Fewer than four
/// are often so by chance.
fn is_begun(values: &[u32], least: usize, n: usize) -> bool {
    (least.max(4)..n).contains(&values.len()) && are_safe(values)
}

/// The rows of a table of statistics have them.
fn has_fraction(output: &Output, board: &Board) -> bool {
    matches!(board.first_damage(), Some(Damage::Unreadable { .. }))
        && has!(&output.text[board.span()], r"\d\.\d")
}

fn is_permutation(board: &Board) -> bool {
    board.method == Method::Digits && board.fit() >= Fit::Permutation
}

#[cfg(test)]
mod tests {
    use crate::{formats::read::read, solver::Progress};

    #[test]
    fn only_what_resembles_a_board_is_a_damaged_one() {
        for (line, boards) in [
            ("3 6 2", 2),
            ("NaN 6 2 5 1 4", 2),
            ("36 62 52 51 14 41", 2),
            ("steps 3 6 2", 1),
            ("120 35", 1),
            ("362", 1),
        ] {
            let text = format!("2 4 6 1 3 5\n{line}\n");
            let reading = read(text.into(), Default::default(), &Progress::new()).expect(line);
            assert_eq!(reading.boards.len(), boards, "{line}");
        }
    }
}
