//! Columns with nothing between them: `15863724`, `aehfcgbd`, and the board of size 1.

use super::*;
use crate::formats::read::board::Fit;
use crate::solver::PUBLISHED_TOTALS;

pub fn words(text: &str, offer: Offer) -> Scanned {
    // A running count passes through `123` and `2413`. Words this long begin at 100.
    let mut count = 100;
    let (mut held, mut solved) = (None, None);
    let words = regex!(r#"[^\s,;:=|<>\p{{Ps}}\p{{Pe}}"'．。、\p{{Han}}]{{3,}}"#);
    for found in words.find_iter(text) {
        let word = found.as_str().trim_end_matches('.');
        if word.parse() == Ok(count) {
            count += 1_u32;
            continue;
        }
        let rest = text[found.end()..].trim_start_matches([' ', '\t']);
        let after = rest.chars().next();
        // One slip is allowed, if it is not the sign of a decimal, a share or a label.
        let is_digits = has!(word, r"^\d*[^./#\x{{fffd}}]\d*$") && has!(word, r"\d.?\d.?\d");
        let is_letters = has!(word, "^([a-j]{{4,}}|[A-J]{{4,}})$");
        let is_total = word.parse().is_ok_and(|it| it > 9999 && PUBLISHED_TOTALS.contains(&it));
        // `2413 nodes` is a count, and `2413 cost: 0` a board.
        let is_count = || {
            let words = &lowercase(&rest[..rest.floor_char_boundary(60)]);
            has!(words, r"^({UNITS}|(\w+ )?\w*({STATISTICS}|{SOLUTIONS}))")
                && !has!(words, r"^(\w+ *[:=]|is |in |第)")
        };
        let label = tail(&text[..found.start()], 40);
        let is_other = || {
            is_total
                || has!(word, "^[01]*(01|10)[01]*$")
                || after.is_some_and(char::is_alphabetic) && (is_letters || is_count())
                || has!(&lowercase(label), r"({AMOUNTS})( [a-z]+ed| taken)? *(\(\pL+\))?[ :=]+$")
                    // These steps have their own number.
                    && !has!(label, r"(?i)\b(in|after) \d+ \w+ ?: *$")
        };
        if (is_digits || is_letters) && word.len() <= 11 && !is_other() {
            let column = |it: char| if is_letters { Some(it as u32 % 32) } else { it.to_digit(10) };
            let values: Vec<_> = word.chars().map(|sign| column(sign).unwrap_or(HOLE)).collect();
            let slip = word.match_indices(|sign| column(sign).is_none()).next();
            let damage = slip.map(|(row, sign)| Damage::unreadable(row, sign));
            let board = Board::new(Method::Digits, found.range(), &values, damage);
            let board = board.styled(if is_letters { "letters" } else { "digits" });
            // Within a line, bare digits that leave the board are any number, unless a solution has
            // about their length. The longest before the first solution waits for it.
            let is_near = |len: usize| len.abs_diff(board.size) <= 1;
            if board.is_nontrivial_solution() {
                if let Some(before) = held.take().filter(|it: &Board| is_near(it.size)) {
                    offer(before)?;
                }
                solved = Some(board.size);
            }
            let fits = board.fit() > Fit::OffBoard && values.len() > 3;
            let is_enclosed =
                || has!(label, r#"(^|[^\w\]])[\p{{Ps}}<"'] ?$"#) && has!(rest, r#"^[\p{{Pe}}>"']"#);
            if fits || solved.is_some_and(is_near) || after.unwrap_or('\n') == '\n' || is_enclosed()
            {
                offer(board)?;
            } else if solved.is_none() && held.as_ref().is_none_or(|it| it.size <= board.size) {
                held = Some(board);
            }
        }
    }
    Ok(())
}

/// The boards above size 7 in other notations. Among many of them, so many numbers look like strings
/// of digits that they would use up the memory.
#[derive(Default)]
pub struct Larger {
    boards: u64,
    rows: usize,
}

impl Larger {
    pub fn add(&mut self, board: &Board) {
        if board.size > 7 && board.method != Method::Digits {
            (self.boards, self.rows) = (self.boards + 1, self.rows + board.size);
        }
    }

    /// Whether `board` is digits that may number one of them, or that fit no board among so many.
    pub fn explains(&self, board: &Board) -> bool {
        const MANY_ROWS: usize = 10_000;
        let value = || board.values.iter().fold(0, |sum, &it| 10 * sum + u64::from(it));
        board.method == Method::Digits
            && ((6..8).contains(&board.size) && value() <= self.boards
                || self.rows > MANY_ROWS && board.fit() == Fit::OffBoard)
    }
}

/// It has no form to recognise, so it is looked for only at the start of the file.
pub fn single_square(text: &str) -> Option<Board> {
    let alone =
        regex!(r#"(?m)^\|?[ \t\[("',]*([1*Qq♛]|[aA]1|1, ?1|[\[(]0(, ?0?)?)[ \t\])"']*[|,]?$"#);
    let squares =
        alone.find_iter(&text[..text.floor_char_boundary(300)]).filter(|it| it.end() < 200);
    // A bare 1 may be the size that was typed.
    let square = squares.min_by_key(|it| it.as_str().trim() == "1")?;
    let method = if has!(square.as_str(), r"\d") { Method::List } else { Method::Grid };
    Some(Board::new(method, square.range(), &[u32::from(!square.as_str().contains('0'))], None))
}
