//! What only several boards together can tell: spare numbers, the size, and the base.

use super::board::{Board, Damage, Fit, HOLE, Method, Notation, Unit, Values};
use crate::board::Size;
use std::collections::HashMap;

/// This many boards of a kind decide for all of that kind.
const SAMPLE: usize = 500;

/// Lists that are written alike: whether as digits, the notation, the style and the length.
type Kind = (bool, Notation, u8, usize);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Dialect {
    /// Spare numbers in front (a running number, an unused element) and behind (a score).
    spare: [usize; 2],
    size: usize,
    is_certain: bool,
}

fn kind(board: &Board) -> Kind {
    (board.method == Method::Digits, board.notation, board.style, board.values.len())
}

/// Gives each list of columns or squares its size, and says whether it is certainly a board.
pub fn apply(boards: &mut [Board], size: Option<Size>) {
    let mut samples = HashMap::<Kind, Vec<&Values>>::new();
    for board in boards.iter().filter(|board| !board.is_drawn() && !is_ruler(board)) {
        let sample = samples.entry(kind(board)).or_default();
        sample.extend((sample.len() < SAMPLE && !may_be_count(board)).then_some(&board.values));
    }
    let has_other_boards =
        boards.iter().any(|board| board.method != Method::Digits && board.is_sound());
    let dialect = |(&kind, sample): (&Kind, &Vec<&Values>)| {
        let (is_digits, notation, style, len) = kind;
        let stands_alone =
            !samples.contains_key(&(is_digits, notation, style, len.wrapping_sub(1)));
        let mut dialect = choose(sample, kind, size, stands_alone);
        // A time or a count can look like a short string of digits.
        dialect.is_certain &= !(is_digits && len < 6 && sample.len() == 1 && has_other_boards);
        (kind, dialect)
    };
    let dialects: HashMap<_, _> = samples.iter().map(dialect).collect();
    for board in boards.iter_mut().filter(|board| !board.is_drawn() && !is_ruler(board)) {
        let Dialect { spare: [front, back], size, is_certain } = dialects[&kind(board)];
        if front + back > 0 {
            board.values = board.values.with(|all| Values::new(&all[front..all.len() - back]));
            board.damage.take_if(|damage| match &mut **damage {
                Damage::Unreadable { row, .. } => {
                    row.checked_sub(front).map(|r| *row = r).is_none()
                }
                _ => false,
            });
        }
        (board.size, board.is_certain) = (size as u32, is_certain && !may_be_count(board));
    }
}

fn may_be_count(board: &Board) -> bool {
    board.method == Method::Digits && board.values.with(Fit::in_any_base) == Fit::OffBoard
}

/// `1 2 3 4` is as likely the labels of a grid or the head of a table.
pub fn is_ruler(board: &Board) -> bool {
    let counts = |values: &[u32]| {
        [1, u32::MAX].iter().any(|&step| values.windows(2).all(|v| v[0].wrapping_add(step) == v[1]))
    };
    board.notation == Notation::Columns && board.size >= 3 && board.values.with(counts)
}

fn choose(sample: &[&Values], kind: Kind, size: Option<Size>, stands_alone: bool) -> Dialect {
    let (is_digits, notation, _, len) = kind;
    let count = |[front, back]: [usize; 2], least: Fit| {
        let fits = |all: &[u32], base| Fit::of(&all[front..len - back], base) >= least;
        let in_base = |base| sample.iter().filter(|v| v.with(|all| fits(all, base))).count();
        in_base(0).max(in_base(1))
    };
    let mut options = vec![[0, 0]];
    if notation == Notation::Columns && len >= 5 && !sample.is_empty() {
        let firsts: Vec<u32> = sample.iter().map(|values| values.with(|all| all[0])).collect();
        let is_unused = firsts.iter().all(|&first| first == 0 || first == HOLE);
        let steps = firsts.windows(2).filter(|pair| pair[0].wrapping_add(1) == pair[1]).count();
        let is_size = firsts.iter().all(|&first| first as usize == len - 1);
        if match firsts[..] {
            [first] => {
                is_unused && stands_alone || first <= 1 && size.map(Size::get) == Some(len - 1)
            }
            _ => is_unused || !is_digits && (2 * steps >= firsts.len() - 1 || is_size),
        } {
            options.push([1, 0]);
        }
        let trimmed = options.iter().map(|&[front, _]| [front, 1]);
        let all_solve = |&spare: &[usize; 2]| {
            sample.len() > 1
                && len - spare[0] > 4
                && 10 * count(spare, Fit::Solution) >= 9 * sample.len()
        };
        options.extend(trimmed.filter(all_solve).collect::<Vec<_>>());
    }
    let merit = |&spare: &[usize; 2]| {
        let fits = [Fit::Solution, Fit::Permutation, Fit::OnBoard].map(|least| count(spare, least));
        (size.map(Size::get) == Some(len - spare[0] - spare[1]), fits.iter().sum::<usize>())
    };
    let spare = options.into_iter().rev().max_by_key(merit).unwrap_or_default();
    let n = len - spare[0] - spare[1];
    let least =
        if is_digits && (len < 6 || sample.len() == 1) { Fit::Permutation } else { Fit::OnBoard };
    let fitting = count(spare, least);
    // Boards that are all one row short still use every column.
    let range = |values: &&Values| {
        values.with(|all| all.iter().copied().min().zip(all.iter().copied().max()))
    };
    let range = sample.iter().filter_map(range).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
    let is_short = sample.len() > 1
        && 3 * fitting <= 2 * sample.len()
        && count(spare, Fit::Solution) * 2 < sample.len()
        && range.is_some_and(|(low, high)| low <= 1 && (high - low) as usize == n);
    let size = n + usize::from(is_short);
    Dialect { spare, size, is_certain: size >= 4 && (is_short || 2 * fitting >= sample.len()) }
}

/// Whether at least half its numbers could be columns at size `n`.
pub fn is_mostly_on_board(board: &Board, n: usize) -> bool {
    let is_near = |&&value: &&u32| value as usize <= n + 1 || value == HOLE;
    board.values.with(|values| 2 * values.iter().filter(is_near).count() >= values.len())
}

/// For a file with nothing better: takes its doubtful lists for boards. Returns whether it has any.
pub fn promote_doubtful(boards: &mut [Board]) -> bool {
    for board in boards.iter_mut().filter(|board| board.size >= 4 && !board.is_drawn()) {
        let has_columns = board.values.with(|values| values.iter().any(|&value| value != HOLE));
        board.is_certain |=
            matches!(board.method, Method::List | Method::ListWithHoles | Method::Algebraic)
                && is_mostly_on_board(board, board.size as usize)
                && (has_columns || board.damage.is_none());
    }
    boards.iter().any(|board| board.is_certain)
}

/// Makes a section's columns count from 0, and names what is wrong with the form of each board.
/// Returns the base of its first board that is written in numbers.
pub fn settle(boards: &mut [Board], size: Size) -> Option<u8> {
    let n = size.get();
    let [columns, squares] = [Notation::Columns, Notation::Squares].map(|notation| {
        let written = boards.iter().filter(|board| board.notation == notation).take(SAMPLE);
        let has = |value| written.clone().filter(|b| b.values.with(|v| v.contains(&value))).count();
        let solved = |base| {
            written.clone().filter(|b| b.values.with(|v| Fit::of(v, base)) == Fit::Solution).count()
        };
        u32::from((solved(1), has(n as u32)) >= (solved(0), has(0)))
    });
    let mut first_base = None;
    for board in boards {
        let (base, unit) = match board.notation {
            Notation::Columns => (columns, Unit::Numbers),
            Notation::Squares => (squares, Unit::Queens),
            Notation::Grid | Notation::Fen => (1, Unit::Rows),
        };
        first_base = first_base.or((!board.is_drawn()).then_some(base as u8));
        let from_zero =
            |value: u32| value.checked_sub(base).filter(|_| value != HOLE).unwrap_or(HOLE);
        let noticed = board.damage.take().map(|damage| match *damage {
            Damage::SharedRow { row, columns } => {
                Damage::SharedRow { row, columns: columns.map(from_zero) }
            }
            other => other,
        });
        let width = board.size as usize;
        let (damage, values) = board.values.with(|values| {
            let off_board = values.iter().position(|&value| from_zero(value) as usize >= n);
            let damage = if values.iter().all(|&value| value == HOLE) && noticed.is_none() {
                Some(Damage::NoQueens)
            } else if noticed.is_some() {
                noticed
            } else if values.len() != n {
                Some(Damage::Count(values.len(), unit))
            } else if board.is_drawn() && width != n {
                Some(Damage::Width { row: 0, found: width })
            } else {
                off_board.map(|row| match values[row] {
                    HOLE => Damage::EmptyRow(row),
                    written => Damage::OffBoard { row, written },
                })
            };
            (damage, Values::new(&values.iter().copied().map(from_zero).collect::<Vec<_>>()))
        });
        (board.damage, board.values) = (damage.map(Box::new), values);
    }
    first_base
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sizes(lists: &[&[u32]]) -> Vec<(u32, bool)> {
        let mut boards: Vec<_> =
            lists.iter().map(|list| Board::new(Method::List, 0..0, list)).collect();
        apply(&mut boards, None);
        boards.iter().map(|board| (board.size, board.is_certain)).collect()
    }

    #[test]
    fn spare_numbers_go_only_where_the_boards_agree() {
        assert_eq!(sizes(&[&[1, 2, 4, 1, 3], &[2, 3, 1, 4, 2]]), [(4, true); 2]);
        assert_eq!(sizes(&[&[0, 2, 4, 6, 1, 3, 5], &[0, 4, 1, 5, 2, 6, 3]]), [(7, true); 2]);
        assert_eq!(sizes(&[&[1, 2, 4, 1, 3], &[1, 3, 5, 2, 4]]), [(5, true); 2]);
        assert_eq!(sizes(&[&[8, 92, 12, 2057], &[1, 2, 3, 4]]), [(4, false); 2]);
    }
}
