//! Boards that come again and are no repeats: drawn after their numbers, or listed by a second run.

use super::{
    MAX_SECTIONS, Unreadable,
    board::{Board, HOLE},
    numbers::hash,
    sections::Section,
    vocabulary::{is_one_of, mentions, words},
};
use crate::board::{Placement, Symmetry};
use std::collections::HashSet;

const ORDINALS: &str = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|next|another|last|st|nd|rd|th";

/// The columns counted from the leftmost queen, which hides the base.
fn shifted(board: &Board) -> Vec<u32> {
    board.values.with(|values| {
        let least = values.iter().copied().min().unwrap_or(0);
        values.iter().map(|&value| if value == HOLE { HOLE } else { value - least }).collect()
    })
}

/// Programs differ in which way rows run, so any rotation or reflection is the same board.
fn show_the_same(a: &Board, b: &Board) -> bool {
    let placement = |board| {
        Placement::new(&shifted(board).iter().map(|&v| v as usize).collect::<Vec<_>>()).ok()
    };
    let turns_into = |(a, b): (Placement, Placement)| {
        Symmetry::ALL
            .iter()
            .any(|turn| turn.apply(&a).as_ref() == Some(&b) || turn.apply(&b).as_ref() == Some(&a))
    };
    (a.size, &a.damage) == (b.size, &b.damage)
        && placement(a).zip(placement(b)).is_some_and(turns_into)
}

/// Drops each board that shows the one before it in another notation.
pub fn merge_drawings(boards: &mut Vec<Board>, sections: &mut [Section]) {
    let (mut kept, mut shown) = (vec![true; boards.len()], Vec::new());
    for (index, board) in boards.iter().enumerate() {
        let alike = |a: usize, b: usize| {
            boards.get(a).zip(boards.get(b)).is_some_and(|(a, b)| a.notation == b.notation)
        };
        // A list in one notation may be followed by the whole list in another.
        let is_between_lists = alike(index, index + 1) && index >= 2 && alike(index - 2, index - 1);
        kept[index] = index == 0
            || shown.contains(&board.notation)
            || is_between_lists
            || !show_the_same(&boards[index - 1], board);
        if kept[index] {
            shown.clear();
        }
        shown.push(board.notation);
    }
    let mut start = 0;
    for section in sections.iter_mut().filter(|section| !section.boards.is_empty()) {
        kept[section.boards.start] = true;
        let len = kept[section.boards.clone()].iter().filter(|&&kept| kept).count();
        (section.boards, start) = (start..start + len, start + len);
    }
    let mut kept = kept.into_iter();
    boards.retain(|_| kept.next() == Some(true));
}

/// Starts a new section wherever a heading is followed by the same list over again.
pub fn split_repeated_lists(
    text: &str,
    boards: &[Board],
    sections: Vec<Section>,
) -> Result<Vec<Section>, Unreadable> {
    let mut split = Vec::new();
    for mut section in sections {
        let mut starts = headings(text, boards, &section);
        let mut seen = HashSet::new();
        starts.extend((!starts.is_empty()).then_some((section.boards.end, false)));
        let mut from = (section.boards.start, false);
        for to in starts {
            let list: Vec<_> =
                boards[from.0..to.0].iter().map(|board| hash(shifted(board).into_iter())).collect();
            let again = list.iter().filter(|board| seen.contains(*board)).count();
            let is_enough = again >= 2 || again == 1 && (seen.len() == 1 || from.1);
            if is_enough && 2 * again > list.len().min(seen.len()) {
                let offset = boards[from.0 - 1].span().end;
                let states_first = section
                    .totals
                    .first()
                    .is_some_and(|total| total.offset < boards[section.boards.start].span().start);
                let limit = if states_first { offset } else { boards[from.0].span().start };
                let totals = section.totals.extract_if(.., |total| total.offset < limit).collect();
                split.push(Section {
                    boards: section.boards.start..from.0,
                    totals,
                    ..section.clone()
                });
                section.boards.start = from.0;
                seen.clear();
            }
            if split.len() > MAX_SECTIONS {
                return Err(Unreadable::TooManySections);
            }
            seen.extend(list);
            from = to;
        }
        split.push(section);
    }
    Ok(split)
}

/// The boards that follow a heading or change the notation, and whether the heading announces a
/// single solution. The caption that every board has is no heading.
fn headings(text: &str, boards: &[Board], section: &Section) -> Vec<(usize, bool)> {
    let caption = |index: usize| {
        let from = index.checked_sub(1).map_or(0, |before| boards[before].span().end);
        let gap = text.get(from..boards[index].span().start).unwrap_or_default();
        // The rest of the previous board's line belongs to that board.
        let gap = gap.split_once('\n').filter(|_| index > 0).map_or(gap, |(_, lines)| lines);
        let gap = &gap[gap.ceil_char_boundary(gap.len().saturating_sub(1000))..];
        if gap.contains(char::is_alphabetic) { gap.to_lowercase() } else { String::new() }
    };
    let letters = |line: &str| {
        let latin = words(line)
            .filter(|word| word.len() > 1 && !is_one_of(word, ORDINALS))
            .flat_map(str::chars);
        let han = line.chars().filter(|&sign| {
            sign >= '\u{2e80}' && sign.is_alphabetic() && !"一二三四五六七八九十百".contains(sign)
        });
        latin.chain(han).collect::<String>()
    };
    let (mut found, mut before) = (Vec::new(), Vec::<String>::new());
    for index in section.boards.clone() {
        let caption = caption(index);
        let lines: Vec<_> = caption.lines().map(letters).filter(|line| !line.is_empty()).collect();
        let is_new = lines.iter().any(|line| !before.iter().any(|old| old.ends_with(line)));
        if index > section.boards.start
            && (is_new || boards[index].notation != boards[index - 1].notation)
        {
            found.push((index, mentions(&caption, "first|第一")));
        }
        before = lines;
    }
    found
}

#[cfg(test)]
mod tests {
    use crate::{formats::read::read, solver::Progress};

    #[test]
    fn only_a_heading_and_the_same_list_make_a_second_section() {
        for (text, expected) in [
            ("Recursion\n2 4 1 3\n3 1 4 2\nIteration\n2 0 3 1\n1 3 0 2", &[2, 2][..]),
            ("Recursion\n2 4 1 3\nIteration\n2 4 1 3", &[1, 1]),
            ("Solution 1\n2 4 1 3\nSolution 2\n2 4 1 3", &[2]),
            ("2 4 1 3\n3 1 4 2\nOne more\n2 4 1 3", &[3]),
            ("2 4 1 3\n3 1 4 2\n\n2 4 1 3\n3 1 4 2", &[4]),
            ("2 4 1 3\n.Q..\n...Q\nQ...\n..Q.\n1 3 5 2 4", &[1, 1]),
        ] {
            let reading = read(text.into(), Default::default(), &Progress::new()).expect(text);
            let lengths: Vec<_> =
                reading.sections.iter().map(|section| section.boards.len()).collect();
            assert_eq!(lengths, expected, "{text}");
        }
    }
}
