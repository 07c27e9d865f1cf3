//! The bracketed list of all solutions so far, which a program prints again as it grows.

use super::runs;
use crate::formats::read::{
    board::Board, log::steps, numbers::head, output::Output, vocabulary::*,
};
use std::{
    collections::{BTreeMap, HashSet},
    hash::{BuildHasher, RandomState},
    ops::Range,
};

/// The list and its newest solution are each printed from at most so many places in a program.
const MAX_PLACES: usize = 8;
/// No file has room for the prints of a longer list.
const MAX_LEN: usize = 10_000;

/// The boards within one pair of outermost square brackets, or a board that has none.
#[derive(Clone, Default)]
struct Print {
    boards: Range<usize>,
    /// How many brackets are open at its first board.
    depth: usize,
}

/// Prints of which each begins with the boards of the one before.
#[derive(Default)]
struct List {
    first_board: usize,
    last: Print,
    /// The other prints, until they are dropped. They are repeats unless the list grows.
    earlier: Vec<Range<u32>>,
    /// Each label with the length of its first print. A longer list under a new one is another answer.
    labels: Vec<(Option<String>, usize)>,
    has_grown: bool,
}

impl List {
    fn add(&mut self, print: Print, label: Option<String>) {
        let len = print.boards.len();
        self.has_grown |=
            self.labels.iter().any(|it| it.1 < len && (label.is_none() || label == it.0));
        if self.labels.len() < MAX_PLACES && self.labels.iter().all(|it| it.0 != label) {
            self.labels.push((label, len));
        }
        let Range { start, end } = std::mem::replace(&mut self.last, print).boards;
        self.earlier.push(start as u32..end as u32);
    }
}

/// Keeps only the last print of each list that grows.
pub fn skip_earlier_prints(output: &mut Output) {
    if !has!(head(output.text), r"\[\s*[\[(]") {
        return;
    }
    let values = |it: &Print| output.boards[it.boards.clone()].iter().map(|it| &it.values);
    let label = |it: &Print| runs::label(output, it.boards.start);
    let (mut kept, mut by_form) = (vec![true; output.boards.len()], BTreeMap::<_, List>::new());
    // The last print of each list that grew, by its first board.
    let mut results = BTreeMap::new();
    for next in prints(output) {
        let list = by_form.entry(runs::form(output, next.boards.start)).or_default();
        let len = list.last.boards.len();
        // The newest solution may stand between the prints, with fewer brackets around it.
        if next.depth < list.last.depth && next.boards.len() == 1 {
            continue;
        }
        if len == 0 || !values(&next).take(len).eq(values(&list.last)) {
            *list = List { first_board: next.boards.start, last: next, ..List::default() };
            continue;
        }
        if list.labels.is_empty() {
            list.labels.push((label(&list.last), len));
        }
        list.add(next.clone(), label(&next));
        if list.has_grown {
            list.earlier
                .drain(..)
                .for_each(|it| kept[it.start as usize..it.end as usize].fill(false));
            results.insert(list.first_board, next.boards);
        }
    }
    let mut done = 0;
    for (first, result) in results {
        if first >= done && result.len() <= MAX_LEN {
            done = result.end;
            skip_members(output, first, result, &mut kept);
        }
    }
    output.retain_boards(kept);
}

/// Drops the boards of `result` that are also shown on the way from board `first`, once to a form.
fn skip_members(output: &Output, first: usize, result: Range<usize>, kept: &mut [bool]) {
    // Copies of large boards would pass the memory limit.
    let (boards, hasher) = (&output.boards, RandomState::new());
    let hash = |board: &Board| hasher.hash_one(board.shifted());
    let members: HashSet<_> =
        boards[result.clone()].iter().filter(|it| it.is_sound()).map(hash).collect();
    let (mut forms, mut copies) = (Vec::new(), BTreeMap::new());
    let [before, after] =
        [first.saturating_sub(MAX_PLACES)..first, result.end..result.end + MAX_PLACES];
    for at in (first..result.start).chain(before).chain(after) {
        let Some(board) = boards.get(at).filter(|it| kept[at] && it.is_sound()) else { continue };
        let form = steps::form(output, board);
        // A form that is not between the prints belongs to another part of the program.
        if (first..result.start).contains(&at) && forms.len() < MAX_PLACES && !forms.contains(&form)
        {
            forms.push(form);
        }
        if let Some(member) = members.get(&hash(board)).filter(|_| forms.contains(&form)) {
            copies.entry((form, member)).and_modify(|only| *only = None).or_insert(Some(at));
        }
    }
    copies.into_values().flatten().for_each(|at| kept[at] = false);
}

fn prints<'a>(output: &'a Output) -> impl Iterator<Item = Print> + 'a {
    let (mut from, mut depth) = (0, 0_usize);
    let begin = move |at: usize| {
        let (to, mut is_outside) = (output.boards[at].span().start, at == 0);
        for sign in output.text.get(from..to).unwrap_or_default().bytes() {
            depth = (depth + usize::from(sign == b'[')).saturating_sub(usize::from(sign == b']'));
            is_outside |= depth == 0;
        }
        from = from.max(to);
        is_outside.then_some((at, depth))
    };
    let mut starts = (0..output.boards.len()).filter_map(begin).peekable();
    std::iter::from_fn(move || {
        let (start, depth) = starts.next()?;
        Some(Print { boards: start..starts.peek().map_or(output.boards.len(), |it| it.0), depth })
    })
}
