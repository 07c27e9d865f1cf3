//! Forsyth-Edwards Notation: `1Q2/3Q/Q3/2Q1`.

use super::{Offers, Recogniser};
use crate::{
    board::Size,
    formats::{
        fen::{self, Item},
        read::{
            Unreadable,
            board::{Board, Damage, HOLE, Method, Notation},
            normalise::offset,
        },
    },
    words::escaped,
};

pub struct Fen;

impl Recogniser for Fen {
    fn notation(&self) -> Notation {
        Notation::Fen
    }

    fn scan(&self, text: &str, offers: &mut Offers) -> Result<(), Unreadable> {
        for position in text.lines().filter(|line| line.contains('/')).flat_map(fen::positions) {
            let n = position.split('/').count();
            if n > Size::MAX.get() {
                return Err(Unreadable::BoardTooLarge);
            }
            let (mut values, mut damage) = (vec![HOLE; n], None);
            for (row, items) in fen::rows(position).enumerate() {
                let (mut width, mut found) = (0_usize, None);
                for (_, item) in items {
                    width = width.saturating_add(if let Item::Empty(run) = item { run } else { 1 });
                    let column = width.min(n + 1) as u32;
                    match (item, values[row]) {
                        (Item::Empty(_), _) => {}
                        (Item::Queen, HOLE) => values[row] = column,
                        (Item::Queen, first) => {
                            found = Some(Damage::SharedRow { row, columns: [first, column] })
                        }
                        (Item::Other(sign), _) => {
                            found =
                                Some(Damage::Unreadable { row, text: escaped(&sign.to_string()) })
                        }
                    }
                }
                damage = damage
                    .or(found)
                    .or((width != n).then_some(Damage::Width { row, found: width }));
            }
            let start = offset(text, position);
            let mut board = Board::new(Method::Fen, start..start + position.len(), &values);
            (board.damage, board.is_certain) = (damage.map(Box::new), n >= 4);
            offers.push(board)?;
        }
        Ok(())
    }
}
