//! Squares that run on as one list: `1 2 2 4 3 1 4 3`.

use super::*;

/// The numbers of a square, and which of them are its row and its column. A third is the board's.
const LAYOUTS: [(usize, [usize; 2]); 4] = [(2, [0, 1]), (2, [1, 0]), (3, [1, 2]), (3, [2, 1])];

pub fn squares(text: &str, offer: Offer) -> Scanned {
    let is_flat: fn(&Board) -> bool = |board| board.method == Method::Flat;
    where_most(is_flat, lists, text, &mut |it| if is_flat(&it) { offer(it) } else { Ok(()) })
}

/// Every list, as squares if it can be read so.
fn lists(text: &str, offer: Offer) -> Scanned {
    columns::lists_up_to(MAX_TRIAL_LEN, text, &mut |list| {
        let columns = LAYOUTS.into_iter().find_map(|layout| columns(&list.values, layout));
        let flat = columns.map(|it| Board::new(Method::Flat, list.span(), &it, None));
        offer(Board { style: list.style, ..flat.unwrap_or(list) })
    })
}

fn columns(values: &[u32], (step, [row, column]): (usize, [usize; 2])) -> Option<Vec<u32>> {
    let (n, base) = (values.len() / step, *values.get(row).filter(|&&it| it <= 1)?);
    let is_next =
        |(it, index): (&[u32], u32)| it[row] == index && (step == 2 || it[0] == values[0]);
    let squares = values.chunks(step);
    // One column more is on the board if a row is missing, and one, or one in five, may be a slip.
    let slips = || squares.clone().filter(|it| it[column].wrapping_sub(base) as usize > n).count();
    let is_whole = n >= 4 && n * step == values.len();
    (is_whole && squares.clone().zip(base..).all(is_next) && slips() <= 1.max(n / 5))
        .then(|| squares.map(|it| it[column]).collect())
}
