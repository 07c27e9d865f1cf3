//! Matrices whose empty square is a number other than 0, as in `1 2 1 1`.
//!
//! `sparse` reads them where one is a solution. Without this, each row of a wrong one is a wrong list.

use super::*;

/// No matrix of numbers is printed wider.
const MAX_WIDTH: usize = 100;

pub fn grids(text: &str, offer: Offer) -> Scanned {
    let mut rows = Vec::<Board>::new();
    columns::lists_up_to(MAX_WIDTH + 1, text, &mut |row| {
        let is_next = |above: &Board| {
            let gap = text.get(above.span().end..row.span().start).unwrap_or("");
            above.size == row.size && gap.contains('\n') && !gap.contains(char::is_alphanumeric)
        };
        if !rows.last().is_some_and(is_next) {
            rows.clear();
        }
        let n = row.size;
        rows.extend((4..=MAX_WIDTH).contains(&n).then_some(row));
        if rows.len() == n {
            board(&std::mem::take(&mut rows)).map_or(Ok(()), &mut *offer)
        } else {
            Ok(())
        }
    })
}

/// `None` unless the rows have two numbers, of which the rarer stands about once in each.
fn board(rows: &[Board]) -> Option<Board> {
    let (n, mut counts) = (rows.len(), BTreeMap::<u32, usize>::new());
    rows.iter().flat_map(|row| &row.values).for_each(|&it| *counts.entry(it).or_default() += 1);
    let (&queen, &queens) = counts.iter().min_by_key(|it| it.1)?;
    let is_two = counts.len() == 2 && !counts.contains_key(&0) && !counts.contains_key(&HOLE);
    if !is_two || queens.abs_diff(n) > n / 2 {
        return None;
    }
    let span = union(rows[0].span(), rows[n - 1].span());
    let mut board = Board::new(Method::Grid, span, &vec![HOLE; n], None);
    for (row, cells) in rows.iter().enumerate() {
        let queens = cells.values.iter().zip(1..).filter(|it| *it.0 == queen);
        queens.for_each(|(_, column)| board.place(row, column));
    }
    // The same wrong list, over and over, has its odd number in one column.
    let is_varied = board.values.iter().any(|&it| it != board.values[0]);
    is_varied.then_some(Board { is_certain: true, ..board })
}
