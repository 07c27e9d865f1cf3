//! Arrays that are larger than their board, and were printed whole.
//!
//! A search that stops early leaves the same margin, so only a named size lets it be cut off.

use crate::formats::read::{
    board::{Board, Fit, Notation, Spare, likely_base},
    numbers::HOLE,
    output::Output,
    statement::{Certainty, Statement},
};

pub fn trim(output: &mut Output) {
    let Some(first) = output.boards.first() else { return };
    // The size may be typed on a line of its own. Only the trimmed boards show that it is no total.
    let typed = output.statements_in(0..first.span().start).last().and_then(Statement::bare_number);
    let headings = output.statements.iter().filter(|it| !it.is(Certainty::InTable));
    let headings = headings.filter_map(|it| Some((output.boards_before(it.span.start), it.size?)));
    let headings = typed.map(|n| (0, n as usize)).into_iter().chain(headings);
    let mut starts = output.size.map_or_else(|| headings.collect(), |n| vec![(0, n)]);
    // Each board's caption may name the size again.
    starts.dedup_by_key(|it| it.1);
    let mut end = output.boards.len();
    for (start, n) in starts.into_iter().rev() {
        trim_to(&mut output.boards[start..end], n);
        end = start;
    }
}

/// One program prints all its boards alike, so none may lack the margin.
fn trim_to(boards: &mut [Board], n: usize) {
    let is_large = |board: &Board| n > 3 && board.size > n && board.values.len() > n;
    let solves =
        |it: Vec<u32>| if Fit::of(&it, likely_base(&it)) == Fit::Solution { 1 } else { -1 };
    let balance = |first| -> Option<i64> {
        boards.iter().filter(|it| is_large(it)).map(|it| inner(it, first, n).map(solves)).sum()
    };
    let Some(notation) = boards.iter().find(|it| is_large(it)).map(|it| it.notation) else {
        return;
    };
    if boards.iter().any(|it| it.notation == notation && it.size == n) {
        return;
    }
    let Some(first) = (0..2).find(|&first| balance(first) >= Some(0)) else { return };
    for board in boards.iter_mut().filter(|it| is_large(it)) {
        board.values = inner(board, first, n).unwrap_or_default().into();
        (board.size, board.is_certain, board.spare) = (n, true, Some(Spare::Margin));
        board.damage = None;
    }
}

/// The `n` rows from the `first`, if all around them is unset.
fn inner(board: &Board, first: usize, n: usize) -> Option<Vec<u32>> {
    let (above, rest) = board.values.split_at(first);
    let (rows, below) = rest.split_at(n);
    if above.iter().chain(below).any(|&it| it != 0 && it != HOLE) {
        return None;
    }
    match board.notation {
        Notation::Columns if !rows.contains(&HOLE) => Some(rows.into()),
        Notation::Grid if board.damage.is_none() && board.size == board.values.len() => {
            let is_inside = |it: &u32| (1..=n).contains(&(*it as usize));
            rows.iter().map(|it| Some(it - first as u32).filter(is_inside)).collect()
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::{formats::read::read, solver::Progress};

    #[test]
    fn a_margin_goes_only_where_the_size_is_named_and_every_board_has_it() {
        for (text, is_trimmed) in [
            ("n = 4\n.....\n..Q..\n....Q\n.Q...\n...Q.", true),
            ("n = 4\n.Q....\n...Q..\nQ.....\n..Q...\n......\n......", true),
            ("n = 4\n[0, 2, 4, 1, 3, 0, 0, 0, 0, 0]", true),
            ("n = 4\n[1, 3, 0, 2, -1, -1, -1, -1]", true),
            ("n = 4\n[1, 3, 0, 2, None, None]", true),
            ("n = 4\n[1, 3, 0, 2, -1]", true),
            ("Enter n:\n4\n[0, 2, 4, 1, 3]", true),
            ("4\n2 4 1 3 0\n3 1 4 2 0\n2", true),
            ("4\n2 4 1 3 0\n3 0 2 4 1", false),
            (".....\n..Q..\n....Q\n.Q...\n...Q.", false),
            ("n = 5\n.....\n..Q..\n....Q\n.Q...\n...Q.", false),
            ("n = 4\n.Q..\n...Q\nQ...\n..Q.\n....", false),
            (
                "n = 4\n.Q...\n...Q.\nQ....\n..Q..\n.....\n\nQ....\n..Q..\n....Q\n.Q...\n...Q.",
                false,
            ),
        ] {
            let reading = read(text.into(), Default::default(), &Progress::new()).expect(text);
            let columns = reading.boards[0].placement().map(|_| &reading.boards[0].values[..]);
            assert_eq!(columns == Some(&[1, 3, 0, 2]), is_trimmed, "{text}");
        }
    }
}
