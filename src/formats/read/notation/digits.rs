//! Columns with nothing between them: `15863724`.

use super::{Offers, Recogniser};
use crate::{
    formats::read::{
        Unreadable,
        board::{Board, Damage, HOLE, Method, Notation},
        normalise::{lines, offset},
    },
    solver::PUBLISHED_TOTALS,
};

pub struct Digits;

impl Recogniser for Digits {
    fn notation(&self) -> Notation {
        Notation::Columns
    }

    fn scan(&self, text: &str, offers: &mut Offers) -> Result<(), Unreadable> {
        let has_three_digits = |line: &str| {
            line.as_bytes().split(|byte| !byte.is_ascii_digit()).any(|run| run.len() >= 3)
        };
        for (_, line) in lines(text).filter(|(_, line)| line.len() == 4 || has_three_digits(line)) {
            let words =
                line.split(|sign: char| sign.is_whitespace() || ",;:=|[](){}\"'．".contains(sign));
            let mut offered = 0;
            for (seen, word) in words.filter(|word| !word.is_empty()).enumerate() {
                // A long line with few such strings is a list of large numbers.
                if seen >= 16 && 2 * offered < seen {
                    break;
                }
                let span = offset(text, word)..offset(text, word) + word.len();
                let after = line[span.end - offset(text, line)..].trim_start();
                let Some(values) = digits(word.trim_end_matches('.')) else { continue };
                let (len, used) = (
                    values.len(),
                    values.iter().fold(0_u32, |used, &digit| used | 1 << digit.min(31)),
                );
                let is_varied = (used & ((2 << len) - 1)).count_ones() as usize + 1 >= len;
                let is_total =
                    len > 4 && word.parse().is_ok_and(|number| PUBLISHED_TOTALS.contains(&number));
                if (is_varied || after.is_empty() && seen < 3)
                    && !is_total
                    && !after.starts_with(char::is_alphabetic)
                {
                    let mut board = Board::new(Method::Digits, span, &values);
                    let hole =
                        word.chars().enumerate().take(len).find(|(_, sign)| !sign.is_ascii_digit());
                    board.damage = hole.map(|(row, sign)| {
                        Damage::Unreadable { row, text: sign.escape_debug().to_string() }.into()
                    });
                    board.style = u8::MAX;
                    offers.push(board)?;
                    offered += 1;
                }
            }
        }
        Ok(())
    }
}

/// The digits of a word that has at most one other sign, which is not that of a decimal or a label.
fn digits(word: &str) -> Option<Vec<u32>> {
    let values: Vec<u32> =
        word.chars().take(11).map(|sign| sign.to_digit(10).unwrap_or(HOLE)).collect();
    let holes = values.iter().filter(|&&value| value == HOLE).count();
    let is_binary = values.iter().all(|&value| value <= 1) && values.contains(&0);
    let fits =
        holes == 0 || holes == 1 && values.len() > 3 && !word.contains(['.', '#', '\u{fffd}']);
    (fits && !is_binary && (3..=10).contains(&values.len())).then_some(values)
}
