//! Which of the numbers that a program prints or asks for is the size of its board.

use crate::formats::read::{
    log::local,
    output::Output,
    statement::{Certainty, Statement, is_right},
    text::menu_layout::asks_to_choose,
};
use std::cell::LazyCell;

pub fn resolve(output: &mut Output) {
    skip_settings(output);
    if output.boards.is_empty() && output.size.is_none() {
        move_up(&mut output.statements);
    }
}

/// Beside a plain size and in a local search, a vague one is another setting, unless the result
/// below is for it.
fn skip_settings(output: &mut Output) {
    let goes_on = |a: &Statement, b: &Statement| a.gap == b.gap && !a.has_total();
    let is_local = LazyCell::new(|| local::is_named(output.text));
    let mut lines = std::mem::take(&mut output.statements);
    let mut was_typed = false;
    for block in lines.chunk_by_mut(goes_on) {
        let sizes = || block.iter().filter(|it| it.size.is_some() && !it.is_vague);
        // A prompt outdates a title, so only another prompt outranks it, unless it is a menu's.
        let (has_plain, has_prompt) = (sizes().next().is_some(), sizes().any(|it| it.is_prompt));
        // A typed size holds for all later choices at a menu.
        was_typed |= has_prompt;
        let total = block.last().and_then(|it| it.total).map(|it| it.0).filter(|&it| it > 0);
        let board = output.boards.get(output.boards_before(block[0].span.start)).map(|it| it.size);
        for line in block.iter_mut().filter(|it| it.is_vague && !it.has_total()) {
            let is_answered = |n| board == Some(n) || total.is_some_and(|it| is_right(n, it));
            let may_ask = line.is_prompt && !asks_to_choose(&output.text[line.span.clone()]);
            let is_plain = has_plain || line.is_prompt && was_typed;
            let is_outranked = if may_ask { has_prompt } else { is_plain || *is_local };
            if is_outranked && !line.size.is_some_and(is_answered) {
                (line.size, line.is_prompt) = (None, false);
            }
        }
    }
    output.statements = lines;
}

/// Where a text begins with a total and ends with a size, each size stands below its total.
fn move_up(lines: &mut [Statement]) {
    let mut claims = lines.iter().filter(|it| it.size.is_some() || it.is_prompt || it.has_total());
    let is_size = |it: &Statement| !it.is_prompt && !it.is_vague && !it.has_total();
    let is_total = |it: &Statement| it.size.is_none() && it.is(Certainty::Stated);
    if claims.next().is_some_and(is_total) && claims.next_back().is_some_and(is_size) {
        let mut size = None;
        for line in lines.iter_mut().rev() {
            size = line.size.filter(|_| is_size(line)).or(size);
            line.size = if is_total(line) { size } else { line.size };
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{formats::read::read, solver::Progress};

    #[test]
    fn a_total_is_for_the_size_and_not_for_another_setting() {
        for (text, expected) in [
            ("N = 8\nChunk size: 16\nSolutions: 90", &[(8, 90)][..]),
            ("Pool size = 4, N = 8\nSolutions: 92", &[(8, 92)]),
            ("Queens: 8\nBoard size: 64\nSolutions: 90", &[(8, 90)]),
            ("8皇后\n种群大小: 20\n共92个解", &[(8, 92)]),
            ("Eight queens\nReduced size 6\nSolutions: 4", &[(6, 4)]),
            ("Enter N: 8\nEnter your choice: 2\nNo solution", &[(8, 0)]),
            ("Enter N:\n8\nEnter threads:\n2\nSolutions: 90", &[(8, 90)]),
            ("Eight queens\nEnter a number: 9\nSolutions: 92", &[(9, 92)]),
            ("Enter N: 8\nSolutions: 92\nEnter another: 3\nNo solution", &[(8, 92), (3, 0)]),
            ("Solutions: 90\nBoard size: 8", &[(8, 90)]),
            ("Total: 2\nTime for N=4: 0.1\nTotal: 9\nTime for N=5: 0.2", &[(4, 2), (5, 9)]),
        ] {
            let reading = read(text.into(), Default::default(), &Progress::new()).expect(text);
            let sections = reading.sections.iter().map(|it| (it.size.get(), it.totals[0].value));
            assert_eq!(sections.collect::<Vec<_>>(), expected, "{text}");
        }
    }
}
