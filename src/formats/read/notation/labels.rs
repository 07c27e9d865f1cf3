//! Telling the labels and walls at the ends of a row from its cells.

use super::{row::*, *};
use std::{cell::OnceCell, collections::BTreeSet};

/// One row cannot tell a label from a queen at its edge. The others can, since only she also
/// stands between two squares.
pub struct Labels<'a> {
    pub text: &'a str,
    /// Each square, with each sign that stands between two of it. Most texts never need them.
    inner: OnceCell<BTreeSet<[&'a str; 2]>>,
}

impl<'a> Labels<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, inner: OnceCell::new() }
    }

    pub fn trim<'b>(&self, mut cells: &'b [&'a str], is_joined: bool) -> &'b [&'a str] {
        for _ in 0..16 {
            let [first, inner @ .., last] = cells else { break };
            let are_walls =
                first == last && fold(first) != "Q" && inner.len() >= 4 && !inner.contains(first);
            let has_room = cells.len() >= 4 && !is_joined;
            cells = if are_walls && inner.iter().any(|it| *it != inner[0]) {
                inner
            } else if has_room && self.is_label(first, &cells[1..]) {
                &cells[1..]
            } else if has_room
                && !inner.contains(last)
                && self.is_label(last, &cells[..=inner.len()])
            {
                &cells[..=inner.len()]
            } else {
                break;
            };
        }
        cells
    }

    fn is_label(&self, cell: &'a str, rest: &[&'a str]) -> bool {
        let has_queen = || rest.iter().any(|it| fold(it) == "Q");
        let is_foreign =
            cell.starts_with(char::is_alphanumeric) && !rest[..rest.len() - 1].contains(&cell);
        // A matrix of 0 and 1 is common and may be huge, so it is spared the search of the text.
        if !is_foreign || fold(cell) == "Q" || cell == "1" && rest[1] == "0" && !has_queen() {
            return false;
        }
        let is_inner = self.is_inner(cell, if rest[0] == rest[2] { rest[0] } else { rest[1] });
        // Among numbers, a label cannot be told from a cell.
        let is_drawn = || {
            has_queen()
                || if has!(cell, r"^\d") {
                    !rest.contains(&"1") && rest.iter().any(|it| !has!(it, r"^\pN"))
                } else {
                    rest.iter().any(|it| !has!(it, r"^[\pL\pN]"))
                }
        };
        let has_own_queen = || is_drawn() && rest.iter().any(|it| *it != cell && *it != rest[1]);
        is_inner == Some(false) || has_own_queen()
    }

    /// Whether `cell` stands between two of `square` anywhere. `None` if nothing does.
    fn is_inner(&self, cell: &'a str, square: &'a str) -> Option<bool> {
        let inner = self.inner.get_or_init(|| inner_signs(self.text));
        inner.range([square, ""]..).next().filter(|it| it[0] == square)?;
        Some(inner.contains(&[square, kind(cell)]))
    }
}

/// The labels 0 and 1 may look like squares. Among rows with labels, they make theirs too wide.
pub fn trim_hidden(rows: &mut [Row]) {
    let labelled = rows.iter().filter(|row| row.has_label);
    let Some(width) = labelled.clone().next().map(|row| row.width) else { return };
    let is_wider = |row: &Row| !row.has_label && row.width == width + 1;
    if labelled.count() >= rows.iter().filter(|row| is_wider(row)).count() {
        let has_digit = |row: &Row| row.first_at(1).is_some_and(|it| matches!(it.sign, "0" | "1"));
        for row in rows.iter_mut().filter(|row| is_wider(row) && has_digit(row)) {
            row.remove(1);
            row.has_label = true;
        }
    }
}

/// An outer column with a sign of its own, beside the squares and the queens, is a wall of the board
/// at the top of `rows`. Numbers are one sign, so labels that touch their rows go too.
pub fn trim_wall<'a>(rows: &mut [Row<'a>]) {
    let Some(width) = rows.first().map(|row| row.width).filter(|&it| it > 4) else { return };
    let has_queen = |row: &&Row| row.signs[2].count > 0;
    let Some(rows) = rows.get_mut(..width - 1) else { return };
    if 2 * rows.iter().filter(has_queen).count() < width {
        return;
    }
    for column in [width, 1] {
        let wall = |row: &Row<'a>| {
            let tally = row.first_at(column).filter(|it| it.count == 1 && row.width == width)?;
            // In `#. Q . .#`, the walls touch the squares.
            (tally.sign != "Q" && !tally.sign.contains(row.signs[0].sign)).then(|| kind(tally.sign))
        };
        let Some(sign) = wall(&rows[0]) else { continue };
        if rows.iter().all(|row| wall(row) == Some(sign)) {
            return rows.iter_mut().for_each(|row| row.remove(column));
        }
    }
}

/// All numbers are one sign, since numbered queens may count from 0.
fn kind(cell: &str) -> &str {
    if cell.starts_with(char::is_numeric) { "1" } else { fold(cell) }
}

fn inner_signs(text: &str) -> BTreeSet<[&str; 2]> {
    let mut signs = BTreeSet::new();
    for line in text.lines() {
        let (mut last, level_of) = (["", ""], levels_in(line));
        for cell in line.split(|sign| level_of(sign) > 0).filter(|it| !it.is_empty()) {
            if cell == last[0] && cell != last[1] && signs.len() < MAX_CELLS {
                signs.insert([cell, kind(last[1])]);
            }
            last = [last[1], cell];
        }
    }
    signs
}
