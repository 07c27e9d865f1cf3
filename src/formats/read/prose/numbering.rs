//! Running numbers that are worded like sizes, as `Queens 1` and `Queens 2` above their boards are.

use crate::formats::read::{numbers::label_skeleton, statement::Statement};

/// A [`label_skeleton`] and the number behind it.
type Caption = (u64, usize);

/// A caption is among so many statements above its board.
const NEAR: usize = 3;

#[derive(Default)]
pub struct Numbering {
    last: Option<Caption>,
}

impl Numbering {
    /// Takes the statements above a board of size 4 or more, which no 1 or 2 right above it can
    /// name. It is 2 where the first board is damaged.
    pub fn begin(&mut self, text: &str, above: &mut Vec<Statement>) {
        // Measurements may stand between a caption and its board.
        let last = above.iter().rev().take(NEAR).find(|it| it.size.is_some() || it.has_total());
        let Some(first @ (label, ..=2)) = last.and_then(|it| caption(text, it)) else {
            return;
        };
        self.last = Some(first);
        // The damaged board may stand between the two captions, as a statement of its own.
        let (near, mut at) = (above.len().saturating_sub(NEAR), 0);
        above.retain(|it| {
            at += 1;
            at <= near || caption(text, it).is_none_or(|it| it.0 != label || it.1 > first.1)
        });
    }

    /// Takes its size from `line`, if that is the next number.
    pub fn go_on(&mut self, text: &str, line: &mut Statement) {
        let next = self.last.map(|(label, number)| (label, number + 1));
        if next.is_some() && next == caption(text, line) {
            (line.size, self.last) = (None, next);
        }
    }
}

fn caption(text: &str, line: &Statement) -> Option<Caption> {
    let size = line.size.filter(|_| !line.is_prompt && !line.has_total())?;
    Some((label_skeleton(&text[line.span.clone()]), size))
}
