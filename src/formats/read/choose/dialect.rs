//! What only several boards together can tell: spare numbers, the size, and the base.

use crate::formats::read::{
    board::{Board, Damage, Damaged, Fit, Method, Notation, Spare, is_partly_set, likely_base},
    numbers::{HOLE, skeleton},
    output::Output,
    prose::sentence,
    vocabulary::*,
};
use std::{collections::BTreeMap, ops::Range};

/// This many boards of a kind decide for all of that kind.
const SAMPLE: usize = 500;

/// Lists that are written alike have the same notation, style and length.
type Kind = (Notation, u8, usize);

struct Dialect {
    /// Leaves out a running number or an unused element in front, and a score behind.
    columns: Range<usize>,
    size: usize,
    is_certain: bool,
}

/// What the rest of the text says about the lists of one kind.
struct Context {
    /// The size that the user or a caption names.
    size: Option<usize>,
    /// Lists in the same style have one number less.
    has_shorter: bool,
    /// A list in the same style, one number shorter or longer, is a solution with none to spare.
    has_plain_neighbour: bool,
    /// Another notation has larger boards.
    has_wider: bool,
}

/// `None` for what tells nothing about the other lists.
fn kind(board: &Board) -> Option<Kind> {
    let may_be_count = board.method == Method::Digits && board.fit() == Fit::OffBoard;
    let is_list = !(board.is_drawn() || board.is_ruler() || may_be_count);
    is_list.then_some((board.notation, board.style, board.values.len()))
}

/// Gives each list of columns or squares its size, and says whether it is certainly a board.
pub fn apply(output: &mut Output) {
    let mut samples = BTreeMap::<Kind, Vec<&Board>>::new();
    for (board, kind) in output.boards.iter().filter_map(|board| Some((board, kind(board)?))) {
        let sample = samples.entry(kind).or_default();
        // The first boards of a sorted list begin alike, so the last one is heard too.
        sample.truncate(SAMPLE);
        sample.push(board);
    }
    let others =
        output.boards.iter().filter(|it| it.method != Method::Digits && it.damage.is_none());
    let widest = others.take(SAMPLE).filter(|it| it.fit() > Fit::OffBoard).map(|it| it.size).max();
    let solution = output.boards.iter().rfind(|it| it.is_nontrivial_solution());
    let mut dialects = BTreeMap::new();
    for (&kind @ (notation, style, len), sample) in &samples {
        let neighbours = [len.wrapping_sub(1), len + 1].map(|len| (notation, style, len));
        let [shorter, longer] =
            neighbours.map(|it| samples.get(&it).map_or(&[][..], Vec::as_slice));
        let is_plain = |it: &&Board| it.is_nontrivial_solution() && it.values[0] > 0;
        // Where all begin with 0, only their own dialect tells.
        let are_plain = |it: &Dialect| shorter.len() > 1 && it.is_certain && it.columns.start == 0;
        let context = Context {
            size: output.size.or_else(|| named_size(output, sample)),
            has_shorter: !shorter.is_empty(),
            has_plain_neighbour: shorter.iter().chain(longer).any(is_plain)
                || dialects.get(&neighbours[0]).is_some_and(are_plain),
            has_wider: widest > Some(len),
        };
        let mut dialect = choose(sample, context);
        dialect.is_certain &= !solution.is_some_and(|it| is_other_array(output, sample, it));
        dialects.insert(kind, dialect);
    }
    for board in &mut output.boards {
        let Some(dialect) = kind(board).map(|kind| &dialects[&kind]) else { continue };
        let Range { start, end } = dialect.columns;
        board.values.truncate(end);
        board.values.drain(..start);
        board.spare = (start > 0).then_some(Spare::First);
        board.damage.take_if(|_| start > 0 && !board.values.contains(&HOLE));
        if let Some(Damage::Unreadable { row, .. }) = board.damage.as_mut().map(|it| &mut it.first)
        {
            *row = row.saturating_sub(start);
        }
        (board.size, board.is_certain) = (dialect.size, board.is_certain || dialect.is_certain);
    }
}

/// Scores and flags have a label and a length of their own, and span few of the columns.
fn is_other_array(output: &Output, sample: &[&Board], solution: &Board) -> bool {
    let [label, usual] = [sample[0], solution].map(|it| output.around(it)[0]);
    let is_narrow = |list: &&Board| {
        let range = list.values.iter().min().zip(list.values.iter().max());
        range.is_some_and(|(low, high)| 2 * ((high - low) as usize) < list.size)
    };
    is_other_label(label)
        && skeleton(label) != skeleton(usual)
        && sample[0].size.abs_diff(solution.size) > 1
        && sample.iter().all(is_narrow)
}

/// A caption may tell whether the first number is a column, where the lists do not: there is only
/// one, or they fit both sizes, as `0 2 4 1 3` and `0 3 1 4 2` do.
fn named_size(output: &Output, sample: &[&Board]) -> Option<usize> {
    let board = sample[0];
    let (start, len) = (board.span().start, board.values.len());
    let is_numbered = sample.len() == 1
        && board.values.get(1..).is_some_and(|rest| {
            Fit::of(rest, likely_base(rest)) > board.fit().max(Fit::Permutation)
        })
        && has!(&(lowercase(output.around(board)[0]) + "0"), "({NUMBERING}|count ?[:=] ?0)$");
    let above = output.text.get(output.end_before(output.boards_before(start))..start)?;
    let named = above.lines().rev().take(4).find_map(|it| sentence::parse(it, 0..0, true).size);
    named.or(is_numbered.then(|| len.saturating_sub(1)))
}

fn choose(sample: &[&Board], context: Context) -> Dialect {
    let Context { size, has_shorter, has_plain_neighbour, has_wider } = context;
    let (len, count) = (sample[0].values.len(), sample.len());
    let is_digits = sample[0].method == Method::Digits;
    let fitting = |columns: &Range<usize>, least: Fit| {
        let fits = |board: &Board, base| Fit::of(&board.values[columns.clone()], base) >= least;
        let in_base = |base| sample.iter().filter(|board| fits(board, base)).count();
        in_base(0).max(in_base(1))
    };
    let firsts: Vec<u32> = sample.iter().flat_map(|board| board.values.first()).copied().collect();
    // Where only some lists begin with 0 and those are solutions, the others lack their first queen.
    let zeros = firsts.iter().filter(|&&first| first == 0).count();
    let is_unused = firsts.iter().all(|&first| first == 0 || first == HOLE)
        && !((1..count).contains(&zeros) && fitting(&(0..len), Fit::Solution) == zeros);
    let steps = firsts.windows(2).filter(|pair| pair[0].checked_add(1) == Some(pair[1])).count();
    // A running number never stands still.
    let is_running =
        2 * steps + 1 >= count && steps > firsts.windows(2).filter(|it| it[0] == it[1]).count();
    let is_size = firsts.iter().all(|&first| first as usize + 1 == len);
    // Element 0 may say that a solution was found. Only the solutions behind it show that.
    let is_flag = || {
        firsts.iter().all(|&first| first == 1)
            && size != Some(len)
            && fitting(&(1..len), Fit::Solution) == count
    };
    let has_spare_first = match firsts[..] {
        // A program gives a spare number to all its lists or to none.
        [_] if has_plain_neighbour => false,
        // The spare number of a solution may be its last, which `margins` cuts off.
        [_] if matches!(sample[0].values[..], [_, .., 0 | HOLE])
            && fitting(&(0..len - 1), Fit::Solution) > 0 =>
        {
            false
        }
        // An array with an unused element 0 counts from 1.
        [0] if size.is_none() && sample[0].values[1..].contains(&0) => false,
        [first] => is_unused && !has_shorter || first <= 1 && size == Some(len - 1),
        _ => is_unused || !is_digits && (is_running || is_size || is_flag()),
    };
    let may_end_in_score = count > 1 && 2 * fitting(&(0..len), Fit::Solution) < count;
    // The lists of a local search solve nothing, but only their scores leave the board.
    let only_ends_stray = |it: &Range<usize>| {
        count >= 10
            && fitting(it, Fit::OnBoard) == count
            && fitting(&(it.start..len), Fit::OnBoard) < count
    };
    let ends_in_score = |it: &Range<usize>| {
        may_end_in_score && (10 * fitting(it, Fit::Solution) >= 9 * count || only_ends_stray(it))
    };
    let trimmed = [1..len.max(1) - 1, 0..len.max(1) - 1, 1..len].into_iter();
    let trimmed = trimmed.filter(|it| it.len() >= 4 && sample[0].notation == Notation::Columns);
    let trimmed = trimmed.filter(|it| it.start == 0 || has_spare_first);
    let options =
        trimmed.filter(|it| it.end == len || ends_in_score(it)).chain(std::iter::once(0..len));
    let merit = |columns: &Range<usize>| {
        let fits = [Fit::Solution, Fit::Permutation, Fit::OnBoard].map(|it| fitting(columns, it));
        // Among several lists, the named size only breaks a tie.
        let is_named = size == Some(columns.len());
        (is_named && count == 1, fits.iter().sum::<usize>(), is_named)
    };
    let columns = options.max_by_key(merit).unwrap_or_default();
    // A time or a count can look like a string of digits, if it is short, the only one, or beside
    // larger boards.
    let (is_weak, is_stray) =
        (is_digits && (!(6..10).contains(&len) || count == 1), len < 6 && count == 1);
    let least = if is_digits && (len < 6 || has_wider) {
        Fit::Solution
    } else if is_weak {
        Fit::Permutation
    } else {
        Fit::OnBoard
    };
    let good = fitting(&columns, least);
    // Boards that are all one row short still use every column.
    let all = sample.iter().flat_map(|board| &board.values[columns.clone()]).map(|&it| it as usize);
    let spans_more = all.clone().min().filter(|&low| low <= 1).map(|low| low + columns.len());
    let are_poor = 3 * good <= 2 * count && 2 * fitting(&columns, Fit::Solution) < count;
    let is_short =
        count > 1 && len > 0 && least == Fit::OnBoard && are_poor && spans_more == all.max();
    let size = columns.len() + usize::from(is_short);
    // An array that is larger than the board ends in zeros.
    let is_padded = sample.iter().all(|board| board.values.ends_with(&[0; 5]));
    let partly_set = sample.iter().filter(|it| is_partly_set(&it.values[columns.clone()]));
    let good = good + if is_digits { 0 } else { partly_set.count() };
    let is_likely = is_short || 2 * good >= count && !(is_digits && is_stray || is_padded);
    Dialect { columns, size, is_certain: size >= 4 && is_likely }
}

/// Makes a section's columns count from 0, and names what is wrong with the form of each board.
/// Returns the base of its first board that is written in numbers.
pub fn settle(boards: &mut [Board], n: usize) -> Option<u8> {
    let [columns, squares] = [Notation::Columns, Notation::Squares].map(|notation| {
        let all =
            boards.iter().filter(|it| it.notation == notation).take(SAMPLE).map(|it| &it.values);
        let solved = |base| all.clone().filter(|it| Fit::of(it, base) == Fit::Solution).count();
        let has = |value| all.clone().filter(|it| it.contains(&value)).count();
        u32::from((solved(1), has(n as u32)) >= (solved(0), has(0)))
    });
    // Rows have a base of their own, since `(i + 1, column[i])` is common.
    let with_row_base = [0, 1]
        .map(|base| boards.iter().take(SAMPLE).filter(|it| it.row_base == Some(base)).count());
    let is_unusual = |base: usize| with_row_base[base] < with_row_base[1 - base];
    let mut first_base = None;
    for board in boards {
        let base = match board.notation {
            Notation::Columns => columns,
            Notation::Squares => squares,
            Notation::Grid | Notation::Fen => 1,
        };
        first_base = first_base.or((!board.is_drawn()).then_some(base as u8));
        let from_zero = |it: u32| it.checked_sub(base).filter(|_| it != HOLE).unwrap_or(HOLE);
        let (values, found) = (&board.values, board.size);
        let off_board = values.iter().position(|&value| from_zero(value) as usize >= n);
        // A FEN that lacks a row was measured against too small a size.
        board.damage.take_if(|it| matches!(it.first, Damage::Width { found, .. } if found == n));
        let is_miscounted = values.len() != n
            && (found == n || !matches!(board.method, Method::Grid | Method::Marked));
        match board.damage.as_deref_mut() {
            Some(Damaged { first, extra_queens }) => {
                extra_queens.iter_mut().for_each(|[_, column]| *column = from_zero(*column));
                if let Damage::SharedRow { columns, .. } = first {
                    *columns = columns.map(from_zero);
                }
            }
            None => {
                let damage = match off_board.map(|row| (row, values[row])) {
                    _ if values.iter().all(|&value| value == HOLE) => Some(Damage::NoQueens),
                    _ if is_miscounted => Some(Damage::Count(values.len(), board.notation)),
                    _ if board.is_drawn() && found != n => Some(Damage::Width { row: 0, found }),
                    _ if let Some(base) = board.row_base.filter(|&it| is_unusual(it.into())) => {
                        Some(Damage::RowOffBoard { written: u32::from(base) * n as u32 })
                    }
                    Some((row, HOLE)) => Some(Damage::EmptyRow(row)),
                    other => other.map(|(row, written)| Damage::OffBoard { row, written }),
                };
                board.damage = damage.map(Damage::into);
            }
        }
        board.values.iter_mut().for_each(|value| *value = from_zero(*value));
    }
    first_base
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sizes(lists: &[&[u32]]) -> Vec<(usize, bool)> {
        let boards = lists.iter().map(|list| Board::new(Method::List, 0..0, list, None)).collect();
        let mut output = Output { boards, ..Output::default() };
        apply(&mut output);
        output.boards.iter().map(|board| (board.size, board.is_certain)).collect()
    }

    #[test]
    fn spare_numbers_go_only_where_the_boards_agree() {
        assert_eq!(sizes(&[&[1, 2, 4, 1, 3], &[2, 3, 1, 4, 2]]), [(4, true); 2]);
        assert_eq!(sizes(&[&[0, 2, 4, 6, 1, 3, 5], &[0, 4, 1, 5, 2, 6, 3]]), [(7, true); 2]);
        assert_eq!(sizes(&[&[1, 2, 4, 1, 3], &[1, 3, 5, 2, 4]]), [(5, true); 2]);
        let mut sorted = vec![&[0, 3, 5, 2, 4, 1][..]; 2 * SAMPLE];
        sorted.push(&[1, 3, 5, 0, 2, 4]);
        assert_eq!(sizes(&sorted)[0], (6, true));
        assert_eq!(sizes(&[&[8, 92, 12, 2057], &[1, 2, 3, 4]]), [(4, false); 2]);
    }
}
