//! Finding the size and the section that each total is about.

use super::{
    scores::{counts_tries, least_tried},
    wording::is_answer,
};
use crate::formats::read::{
    board::Board,
    log::unsolvable::is_unsolvable,
    output::Output,
    prose::{meaning::has_unknown_words, sentence::without_ornaments},
    section::{Section, Total},
    statement::{Certainty, MAX_TYPED_SIZE, Statement, is_right},
    vocabulary::*,
};
use crate::{
    board::Size,
    solver::{published_total, size_with_total},
};

/// Where a text begins to have one number to a line, with no board or size to say what they are.
pub fn lone_numbers(output: &Output) -> Option<usize> {
    let is_bare = output.boards.is_empty() && output.heading(0..output.text.len()).is_none();
    let first = output.bare_numbers().next().filter(|_| is_bare)?;
    output.bare_numbers().nth(2).map(|_| first.span.start)
}

/// A number alone may be the echo of the size, and one behind a prompt may be the answer.
pub fn resolve_echoes(output: &mut Output) {
    let mut begins_typed = false;
    for index in 0..output.statements.len() {
        let (line, given) = (&output.statements[index], output.size);
        let at = output.boards_before(line.span.start);
        let [before, after] = [at.wrapping_sub(1), at].map(|at| Some(output.boards.get(at)?.size));
        let echo = line.bare_number().map(|it| it as usize);
        // A number that is itself a total may have a count of steps below it.
        let is_size = |(n, (total, certainty))| {
            let is_clear = size_with_total(n as u64).is_none() || certainty != Certainty::Alone;
            given.map_or(n > 3 && is_clear || is_right(n, total), |given| n == given)
        };
        let below = output.statements.get(index + 1);
        let below = below.filter(|it| output.boards_before(it.span.start) == at);
        let mut above = output.statements[..index].iter().rev();
        let above = above.find(|it| !it.is(Certainty::Possible) || it.size.is_some());
        let above_here = above.filter(|it| output.end_before(at) <= it.span.start);
        let is_answered = || below.is_some_and(|it| answers(output, it, line, above_here));
        let is_typed = match above {
            Some(_) => {
                above_here.is_some_and(Statement::is_open_prompt) || begins_typed && is_answered()
            }
            None => output.boards.is_empty() || at == 0 && is_answered(),
        };
        let small = echo.filter(|n| (1..=MAX_TYPED_SIZE).contains(n));
        let is_title = is_typed && small.zip(below.and_then(|it| it.total)).is_some_and(is_size);
        let closes = before.is_some() && output.has_heading_below(line);
        // A program may print nothing, as is right where there is no solution.
        let is_last = output.boards.is_empty() && below.is_none() && is_typed;
        let is_all =
            echo.is_some_and(|n| given == Some(n) && n > 1 && (index > 0 || is_unsolvable(n)));
        let line = &mut output.statements[index];
        if is_last && is_all {
            (line.size, line.total, line.is_prompt) = (echo, None, true);
        } else if echo.is_some() && echo == after && echo != before && !closes || is_title {
            (line.size, line.total) = (echo, None);
            begins_typed |= index == 0;
        } else if line.is_prompt && line.total.is_none() && after.is_none() {
            let answer = line.size.take_if(|size| given.is_some_and(|given| given != *size));
            line.total = answer.map(|answer| (answer as i128, Certainty::Alone));
        }
    }
}

/// Whether `answer` is that to the bare number `size`, as where a program with no prompt reads one size
/// after another. A wrong one needs the answer to the size before right `above` it.
fn answers(
    output: &Output,
    answer: &Statement,
    size: &Statement,
    above: Option<&Statement>,
) -> bool {
    let is_worded = |it: &Statement| {
        [Certainty::Stated, Certainty::Denied, Certainty::Empty].into_iter().any(|kind| it.is(kind))
    };
    let Some((n, (total, _))) = size.bare_number().zip(answer.total) else { return false };
    // A time may stand between two totals of one size.
    let is_again = || output.size_above(size).is_some_and(|n| is_right(n, total));
    // Below a list, `None` is what its function returned, and the number is its total.
    let is_returned =
        answer.is(Certainty::Empty) && answer.gap > 0 && !above.is_some_and(is_worded);
    is_worded(answer)
        && !is_returned
        && answer.size.is_none_or(|it| it as u64 == n)
        && (is_right(n as usize, total) || above.is_some_and(is_worded) && !is_again())
}

/// The text's two bare numbers, if the first may be the size that was typed.
pub fn may_be_echo(output: &Output) -> Option<[u64; 2]> {
    let lines = output.statements.iter().filter(|it| !it.is_open_prompt());
    let [first, second] = lines.take(3).collect::<Vec<_>>()[..] else { return None };
    let size = first.bare_number().filter(|it| (4..=MAX_TYPED_SIZE as u64).contains(it))?;
    Some([size, second.bare_number()?])
}

/// The number at the last prompt, if it may be the size that was typed. Behind one on the prompt's
/// own line the text must end, or what follows is the better cause of a refusal.
pub fn at_last_prompt(output: &Output) -> Option<usize> {
    let ((line, above), text) = (output.statements.split_last()?, output.text.trim_end());
    let is_size =
        |&it: &u64| (3..=MAX_TYPED_SIZE as u64).contains(&it) && size_with_total(it).is_none();
    let below = line
        .bare_number()
        .filter(is_size)
        .filter(|_| matches!(above, [.., it] if it.is_open_prompt()));
    let ends_text = |size: &usize| line.span.end >= text.len() && text.ends_with(&size.to_string());
    line.size.filter(|it| line.is_prompt && ends_text(it)).or(below.map(|it| it as usize))
}

/// Gives each total to its section, which may be a new one. Returns one that has no size.
pub fn to_sections(output: &Output, sections: &mut Vec<Section>) -> Option<Total> {
    let mut sizes = output.statements.iter().filter_map(|line| line.size);
    // A title may name another size than the one that was run.
    let is_overruled = output.size.and(sizes.next()).is_some_and(|n| sizes.all(|size| size == n));
    let ends_in_solution = output.boards.last().is_some_and(Board::is_sound);
    let sizes_above = Vec::from_iter(output.statements.iter().map(|it| output.size_above(it)));
    let (mut unplaced, mut come_first) = (None, false);
    for line in &output.statements {
        let Some((value, certainty)) = line.total else { continue };
        let (at, is_summary) = (output.boards_before(line.span.start), line.size.is_some());
        let holding = |at| sections.iter().find(|section| section.boards.contains(&at));
        let (before, after) = (holding(at.wrapping_sub(1)), holding(at));
        let is_only = after.is_some_and(|it| it.boards == (at..at + 1) && it.size.get() > 1);
        let is_inside = after.is_some_and(|it| it.boards.start < at);
        let is_running = certainty == Certainty::Possible && (is_inside || line.counts_up);
        if value == 1 && is_only || is_running {
            // It numbers the board after it, which may be one that was not read.
            continue;
        }
        let named = output.heading(output.end_before(at)..line.span.end).filter(|_| !is_overruled);
        let is_sure = !matches!(certainty, Certainty::Possible | Certainty::AtLeast);
        come_first |= at == 0 && !is_summary && is_sure && value != 0;
        let is_closed =
            |it: &Section| come_first && !it.totals.is_empty() && !output.has_heading_below(line);
        let beside = before.filter(|it| !is_closed(it)).or(after).or(before);
        // A heading outranks the boards beside a total, unless they lack one and it is theirs.
        let theirs = beside.filter(|it| it.totals.is_empty()).map(|it| it.size.get());
        let right = [named, theirs].into_iter().flatten().find(|&n| is_right(n, value));
        let size = line.size.or(right).or(named).or(beside.map(|it| it.size.get()));
        let offset = line.span.start;
        let total =
            |value, certainty| Total { value, certainty, line: 0, first_queen: Vec::new(), offset };
        let Some(size) = size.or(output.size).map(Size::clamped) else {
            let is_known = |it: &Total| size_with_total(it.value).is_some();
            // Where such lines come again, they number something.
            let is_only =
                || output.statements.iter().filter(|it| it.shape == line.shape).nth(1).is_none();
            let new = total(value, certainty);
            if !unplaced.as_ref().is_some_and(is_known) && (is_sure || is_known(&new) && is_only())
            {
                unplaced = Some(new);
            }
            continue;
        };
        // -1 is also a common way to say that there is no solution.
        let is_none = value == -1 && is_unsolvable(size.get());
        let (value, certainty) = if is_none { (0, Certainty::Denied) } else { (value, certainty) };
        let is_answered = sections.iter().any(|it| it.size == size);
        let mut since = output.statements_in(output.end_before(at)..line.span.end).iter();
        let own = beside.filter(|it| it.size == size);
        let follows_solution = after.is_none() && ends_in_solution;
        let sums_up = |it| sums_up(output, line, value, it);
        let is_claim = match certainty {
            // Prolog ends its answers with `false`, and Python prints the `None` of a function.
            Certainty::Empty => {
                !is_answered && totals_below(output, line.span.end, size).next().is_none()
            }
            // Before other boards or after a prompt, it may be about a run of another size.
            Certainty::Denied => !is_answered || follows_solution && !since.any(|it| it.is_prompt),
            // Beside the right total, it is a time or a hash that overflowed.
            Certainty::Alone if value < 0 => !output.totals().any(|it| is_right(size.get(), it)),
            // C prints `true` as 1, which the right total below it shows.
            Certainty::Alone if value == 1 && before.is_some() && size.get() > 1 => {
                !totals_below(output, line.span.end, size).any(|total| is_right(size.get(), total))
            }
            // It is the one column of size 1, where columns count from 0.
            Certainty::Alone if value == 0 && size.get() == 1 => {
                !sections.iter().any(|it| it.base == Some(0))
            }
            Certainty::Stated | Certainty::Alone
                if counts_tries(output, &sizes_above, line, size.get()) =>
            {
                false
            }
            // The labels of narrow columns stand above or below their grid.
            Certainty::Alone if value > 99 && beside.is_some() => {
                !"12345678901234567890".starts_with(&value.to_string())
            }
            Certainty::Stated if at == 0 && after.is_some_and(|it| is_title(output, line, it)) => {
                is_right(size.get(), value)
            }
            Certainty::AtLeast => {
                published_total(size.get()).is_some_and(|all| !(0..=all.into()).contains(&value))
            }
            Certainty::Possible => is_right(size.get(), value) || own.is_some_and(sums_up),
            _ => true,
        };
        let near = own.map_or(at, |it| it.boards.start);
        let of_size = sections.iter_mut().filter(|it| it.size == size && !it.is_summary);
        let totals = vec![total(value, certainty)];
        match of_size.min_by_key(|it| it.boards.start.abs_diff(near)) {
            _ if !is_claim => {}
            Some(section) => section.totals.extend(totals),
            None => sections.push(Section { totals, is_summary, ..Section::new(size, at..at) }),
        }
    }
    sections.sort_by_key(|section| (section.is_summary, section.boards.start, section.boards.end));
    unplaced
}

/// Whether `line` has unknown words, as `CS 101 solutions` has, and the length and the total of the
/// `list` below it are both right.
fn is_title(output: &Output, line: &Statement, list: &Section) -> bool {
    let (n, last) = (list.size, &output.boards[list.boards.end - 1]);
    is_right(n.get(), list.boards.len())
        && totals_below(output, last.span().end, n).next().is_some_and(|it| is_right(n.get(), it))
        && has_unknown_words(&lowercase(&output.text[line.span.clone()]))
}

/// The numbers that are stated below `offset`, up to the next board or the next size.
fn totals_below(output: &Output, offset: usize, size: Size) -> impl Iterator<Item = i128> {
    let next = output.boards.get(output.boards_before(offset));
    let below = output.statements_in(offset..next.map_or(usize::MAX, |it| it.span().start));
    let own = below.iter().take(20).take_while(move |it| it.size.is_none_or(|n| n == size.get()));
    own.filter(|it| !it.is(Certainty::Empty) && !it.is(Certainty::Possible))
        .flat_map(|it| Some(it.total?.0))
}

/// Whether a total in unknown words is about the boards of `section`: it is their number, or it
/// counts boards and is less than a search tries on the way to the solutions.
fn sums_up(output: &Output, line: &Statement, value: i128, section: &Section) -> bool {
    let (n, found) = (section.size.get(), section.boards.len() as i128);
    let is_answer = is_answer(output, line);
    // A second search has the same words for its own total.
    let is_total = |it: &Statement| {
        it.shape != line.shape && it.has_total() && it.total.is_some_and(|it| is_right(n, it.0))
    };
    let line = &lowercase(without_ornaments(&output.text[line.span.clone()]));
    let counts_boards = has!(line, "{BOARDS}");
    // A function's result, such as `=> 0` or `=> 1`, may only say how it ended.
    let may_be_wrong = counts_boards || is_answer && value > 1;
    let is_likely =
        value == found || may_be_wrong && value < least_tried(n).into() && value != n as i128;
    // A result with no name may be something else: a console echoes `=> 8` for a loop over 8 rows.
    let is_count = || {
        has!(line, r"total|number of|^(num|output)\b|^输出|共|总|found:? \d+ boards\W*$")
            || is_answer && value != n as i128 && !output.statements.iter().any(is_total)
    };
    found > 1 && is_likely && is_count()
}

#[cfg(test)]
mod tests {
    use crate::{formats::read::read, solver::Progress};

    #[test]
    fn a_total_belongs_to_its_heading_or_to_the_boards_beside_it() {
        for (text, expected) in [
            ("2 4 1 3\nTotal: 10\n1 3 5 2 4\nTotal: 7", &[(4, 10), (5, 7)][..]),
            ("Total: 3\n2 4 1 3\nTotal: 7\n1 3 5 2 4", &[(4, 3), (5, 7)]),
            ("n = 3\nTotal: 0\nn = 4\n2 4 1 3\nTotal: 2\nn = 6\n[]", &[(3, 0), (4, 2), (6, 0)]),
            ("Eight queens\nTotal: 2\n2 4 1 3", &[(4, 2)]),
            ("8\n90", &[(8, 90)]),
        ] {
            let reading = read(text.into(), Default::default(), &Progress::new()).expect(text);
            let totals = reading
                .sections
                .iter()
                .flat_map(|s| s.totals.iter().map(|total| (s.size.get(), total.value)));
            assert_eq!(totals.collect::<Vec<_>>(), expected, "{text}");
        }
    }
}
