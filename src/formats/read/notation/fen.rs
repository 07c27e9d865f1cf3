//! Forsyth-Edwards Notation: `1Q2/3Q/Q3/2Q1`.

use super::*;
use crate::formats::fen::{self, Item};

pub fn positions(text: &str, offer: Offer) -> Scanned {
    for position in text.lines().filter(|line| line.contains('/')).flat_map(fen::positions) {
        let n = position.split('/').take(MAX_LEN).count();
        let mut board = Board::new(Method::Fen, span(text, position), &vec![HOLE; n], None);
        for (row, items) in fen::rows(position).take(n).enumerate() {
            let mut found = 0_usize;
            for (written, item) in items {
                found = found.saturating_add(item.width());
                match item {
                    Item::Empty(_) => {}
                    Item::Queen => board.place(row, found.min(n + 1) as u32),
                    Item::Other(_) => board.note(Damage::unreadable(row, written)),
                }
            }
            (found != n).then(|| board.note(Damage::Width { row, found }));
        }
        offer(Board { is_certain: n >= 4, ..board })?;
    }
    Ok(())
}
