//! What a board without queens is: the board before the search, or a fault.

use crate::formats::read::{
    board::Board,
    log::searches::are_rivals,
    numbers::skeleton,
    output::Output,
    prose::prompt::{self, Topic},
    statement::is_right,
    vocabulary::*,
};
use crate::solver::published_total;
use std::ops::Range;

/// A program may show its empty board in so many forms before it searches.
const MAX_LEADING: usize = 2;

/// How many lists are empty, and have no label for something else.
pub fn empty_lists(output: &Output) -> usize {
    let label = |it| output.around(it)[0].trim_end_matches(|sign| "[](){}set, ".contains(sign));
    output.boards.iter().filter(|it| it.size == 0 && !is_other_label(label(it))).count()
}

/// A program that stores its one list and not a copy prints it empty, once for each solution.
pub fn read_emptied_lists(output: &mut Output, count: usize) {
    let mut sizes =
        output.size.into_iter().chain(output.statements.iter().filter_map(|it| it.size));
    if count > 1
        && !output.boards.iter().any(|it| it.is_certain)
        && let Some(n) = sizes.next().filter(|&n| sizes.all(|it| it == n))
        && (is_right(n, count as u64) || output.totals().any(|it| it == count as i128))
    {
        for list in output.boards.iter_mut().filter(|it| it.size == 0) {
            (list.size, list.is_certain) = (n, true);
        }
    }
}

pub fn skip_backdrops(output: &mut Output) {
    if output.boards.iter().any(Board::is_nontrivial_solution) {
        let leading = output.boards.iter().take(MAX_LEADING).take_while(|it| it.is_blank()).count();
        let mut kept: Vec<_> =
            output.boards.iter().map(|it| !is_backdrop(output, it, leading)).collect();
        kept[0] &= !is_before_numbering(output);
        output.retain_boards(kept);
    }
}

/// Whether the first board is unsolved and stands above `Solution 1` of a whole list.
fn is_before_numbering(output: &Output) -> bool {
    let [first, second, ..] = &output.boards[..] else { return false };
    if first.is_sound() || first.size != second.size {
        return false;
    }
    let between = output.text.get(first.span().end..second.span().start).unwrap_or("");
    let is_first = |line: &&str| {
        has!(&lowercase(line), r"^\W*({SINGULAR})( number| no)?[ .:#]*1[\W_]*$|^\W*第1[种个]解")
    };
    let Some(caption) = between.lines().skip(1).take(10).find(is_first) else { return false };
    // Where captions stand below their boards, the last board has one too.
    let mut below = output.gap(output.boards.len()).lines().take(10);
    let has_one_below = below.any(|line| skeleton(line) == skeleton(caption));
    let mut above = output.text[..first.span().start].lines().rev().take(4);
    // Any words but a prompt for the size, or those for the start, may announce a result.
    let is_claimed =
        above.find(|line| has!(line, "{WORD}")).map(prompt::prepare).is_some_and(|line| {
            let asks_size = prompt::parse(&line).is_some_and(|it| it.topic == Topic::Size);
            has!(&line, "{SOLUTIONS}") || !asks_size && !has!(&line, "{START}")
        });
    // Each may be drawn too.
    let listed = output.boards[1..].iter().filter(|it| it.notation == second.notation).count();
    is_right(second.size, listed as u64) && !is_claimed && !has_one_below
}

/// An empty board is no claim if the text puts it outside the solutions: it is captioned as the
/// start, the total leaves it out, or it is one of the `leading` ones and takes no solution's place.
fn is_backdrop(output: &Output, board: &Board, leading: usize) -> bool {
    // A search that never moves a queen prints zeros too, so these need their caption.
    let is_zeros = board.size > 3 && board.values.iter().all(|&it| it == 0);
    if !board.is_blank() && !is_zeros {
        return false;
    }
    let (Range { start, end }, others) = (board.span(), output.boards.len() - 1);
    let (at, rest) = (output.boards_before(start), (others + 1 - leading) as u64);
    let above = || output.text[..start].lines().rev().take(4);
    let caption = above().find(|it| it.contains(char::is_alphanumeric)).unwrap_or("");
    let is_start = above().find(|it| has!(it, r"\pL")).is_some_and(|it| has!(it, "(?i){START}"));
    let is_prelude = || {
        let below = output.text.get(end..output.boards[leading].span().start).unwrap_or("");
        let is_claimed = has!(&lowercase(caption), r"{SOLUTIONS}|\b1\b") && !has!(below, r"\b1\b")
            || are_rivals([caption, below.trim()]);
        let total = published_total(board.size).unwrap_or(0);
        // A caption that other boards have too sets nothing apart.
        let copies = output.text.match_indices(below.trim());
        let mut copies = copies.filter(|(at, it)| !has!(&output.text[at + it.len()..], r"^\d"));
        let is_apart =
            has!(below, r"{WORD}|\b1\b") && !has!(below, r"\b2\b") && copies.nth(1).is_none();
        !is_claimed
            && if rest == 1 {
                is_apart || total > 2
            } else {
                (is_apart || !board.is_drawn()) && rest.is_multiple_of(total)
            }
    };
    let is_uncounted = || output.totals().any(|it| it == others as i128);
    let is_spare = || [0, others].contains(&at) && is_uncounted() || at < leading && is_prelude();
    is_start || !is_zeros && is_spare()
}

#[cfg(test)]
mod tests {
    use crate::{formats::read::read, solver::Progress};

    #[test]
    fn an_empty_grid_is_skipped_where_the_numbering_begins_below_it() {
        let solutions = crate::solutions(&crate::Puzzle::clamped(5)).collect::<Vec<_>>();
        for caption in ["Solution ", "Solution Number : ", "Arrangement #"] {
            for (first, boards) in [(1, 10), (2, 11)] {
                let mut text = format!("Enter n: 5\n{}", ".....\n".repeat(5));
                for (number, solution) in (first..).zip(&solutions) {
                    text += &format!("{caption}{number}\n");
                    for column in solution.columns() {
                        text += &format!("{}Q{}\n", ".".repeat(column), ".".repeat(4 - column));
                    }
                }
                let reading = read(text.clone().into(), Default::default(), &Progress::new());
                assert_eq!(reading.expect(&text).boards.len(), boards, "{text}");
            }
        }
    }
}
