//! Choosing among readings of the same text.

use super::board::{Board, Fit, HOLE, Method, Notation};
use std::collections::BTreeMap;

/// Where readings overlap, the method that explains most wins, and the others keep what it leaves.
pub fn keep_best(mut boards: Vec<Board>) -> Vec<Board> {
    boards.sort_unstable_by_key(|board| (board.span().start, board.method));
    let mut kept = vec![true; boards.len()];
    let mut first = 0;
    while first < boards.len() {
        let mut end = boards[first].span().end;
        let overlaps = |board: &&Board| {
            let is_inside = board.span().start < end;
            end = if is_inside { end.max(board.span().end) } else { end };
            is_inside
        };
        let len = 1 + boards[first + 1..].iter().take_while(overlaps).count();
        if len > 1 {
            choose(&boards[first..first + len], &mut kept[first..first + len]);
        }
        first += len;
    }
    let mut kept = kept.into_iter();
    boards.retain(|_| kept.next() == Some(true));
    boards
}

fn choose(rivals: &[Board], kept: &mut [bool]) {
    let mut scores = BTreeMap::<Method, f64>::new();
    rivals.iter().for_each(|board| *scores.entry(board.method).or_default() += score(board));
    let mut ranking: Vec<_> = scores.into_iter().collect();
    ranking.sort_by(|a, b| b.1.total_cmp(&a.1));
    kept.fill(false);
    for (method, _) in ranking {
        // The spans taken so far, each with the furthest end up to it.
        let winners = rivals.iter().zip(&*kept).filter(|(_, kept)| **kept);
        let taken: Vec<(usize, usize)> = winners
            .scan(0, |end, (board, _)| {
                *end = board.span().end.max(*end);
                Some((board.span().start, *end))
            })
            .collect();
        for (board, kept) in rivals.iter().zip(&mut *kept).filter(|(b, _)| b.method == method) {
            let before = taken.partition_point(|span| span.0 < board.span().end);
            *kept = taken[..before].last().is_none_or(|span| span.1 <= board.span().start);
        }
    }
}

/// The cells or numbers that a reading explains, weighted by how much it looks like a board.
fn score(board: &Board) -> f64 {
    board.values.with(|values| {
        let (rows, size) = (values.len() as f64, f64::from(board.size));
        let queens = values.iter().filter(|&&value| value != HOLE).count() as f64;
        let weight = match board.method {
            _ if board.is_drawn() && !board.is_certain && rows < size.max(4.0) => 0.1,
            // It yields to any grid that is nearly whole, so that it cannot hide a damaged cell.
            Method::Sparse if board.is_sound() => 1.6,
            Method::Sparse => 0.9,
            _ if board.is_sound() => 4.0,
            _ if board.is_drawn() && values.iter().all(|&value| value == HOLE) => 0.6,
            _ if board.is_drawn() && rows < 0.7 * size => 1.0,
            _ if board.is_drawn() && board.damage.is_some() => 1.8,
            _ if board.is_drawn() => 2.0,
            Method::ListWithHoles => 0.9,
            Method::Pairs | Method::Triples | Method::Algebraic if queens > 2.0 => 1.5,
            // Zeros and ones are more likely a row of a grid.
            _ if values.iter().all(|&value| value <= 1) => {
                if rows > 15.0 {
                    0.0
                } else {
                    0.5
                }
            }
            _ if Fit::in_any_base(values) == Fit::OffBoard => 0.5,
            _ if 2 * values.iter().filter(|&&value| value == 0).count() >= values.len() => 0.5,
            _ => 1.5,
        };
        weight
            * match board.notation {
                Notation::Grid | Notation::Fen => rows.min(size).powi(2),
                Notation::Squares => 2.0 * queens,
                Notation::Columns => rows,
            }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_beats_its_rows_and_leaves_the_text_after_it() {
        let row = |start| Board::new(Method::List, start..start + 7, &[0, 1, 0, 0]);
        let mut boards = Vec::from([0, 8, 16, 24, 32].map(row));
        boards.push(Board::new(Method::Grid, 0..31, &[2, 2, 2, 2]));
        let kept: Vec<_> = keep_best(boards).iter().map(|b| (b.method, b.span().start)).collect();
        assert_eq!(kept, [(Method::Grid, 0), (Method::List, 32)]);
    }
}
