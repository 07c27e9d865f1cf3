//! What the boards of one shape say about the file's size and base.

use super::sequence::is_permutation;
use crate::board::Placement;
use std::collections::BTreeMap;

/// Enough boards of one length to tell whether they are solutions.
const TESTED: u64 = 64;

#[derive(Default)]
pub struct Votes(BTreeMap<usize, Tally>);

/// About the boards of one length.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub boards: u64,
    /// Among the first few.
    pub solutions: u64,
    /// Those whose numbers all differ and span exactly the length.
    pub permutations: u64,
    with_zero: u64,
    /// Those that fit the length only when counted from 0, and only when counted from 1.
    from_zero: u64,
    from_one: u64,
    /// Those whose numbers need a board one wider.
    wider: u64,
}

impl Votes {
    /// A board that has no numbers to learn from.
    pub fn add_plain(&mut self, len: usize, boards: u64, solutions: u64) {
        let tally = self.0.entry(len).or_default();
        tally.boards += boards;
        tally.solutions += solutions;
    }

    pub fn add(&mut self, columns: &[i32]) {
        let (Some(&least), Some(&most)) = (columns.iter().min(), columns.iter().max()) else {
            return;
        };
        let len = columns.len() as i32;
        let tally = self.0.entry(columns.len()).or_default();
        tally.boards += 1;
        tally.with_zero += u64::from(least == 0);
        tally.from_zero += u64::from(least == 0 && most < len);
        tally.from_one += u64::from(least > 0 && most == len);
        tally.wider += u64::from(least == 0 && most == len || least > 0 && most == len + 1);
        if tally.boards <= TESTED && matches!(least, 0 | 1) && most - least == len - 1 {
            tally.permutations += u64::from(is_permutation(columns.iter().copied(), columns.len()));
            let columns: Vec<usize> =
                columns.iter().map(|&column| (column - least) as usize).collect();
            tally.solutions +=
                u64::from(Placement::new(&columns).is_ok_and(|board| board.is_solution()));
        }
    }

    /// The usual length.
    pub fn winner(&self) -> Option<(usize, Tally)> {
        let entries = self.0.iter().map(|(&len, &tally)| (len, tally));
        entries.max_by_key(|(_, tally)| (tally.solutions > 0, tally.boards))
    }

    /// Another length that holds solutions, and as many boards as the usual one.
    pub fn rival(&self) -> Option<usize> {
        let (len, best) = self.winner()?;
        let mut rivals = self.0.iter().filter(|(other, tally)| {
            **other != len && tally.solutions > 0 && tally.boards == best.boards
        });
        rivals.next().map(|(&other, _)| other)
    }

    /// The usual length, or one more where the boards are all a row short of their columns.
    pub fn size(&self) -> Option<usize> {
        let (len, tally) = self.winner()?;
        Some(len + usize::from(tally.boards >= 2 && 2 * tally.wider > tally.boards))
    }

    pub fn base(&self, n: usize) -> i32 {
        let from_zero = match (self.0.get(&n), self.winner()) {
            (Some(tally), _) if tally.from_zero != tally.from_one => {
                tally.from_zero > tally.from_one
            }
            (_, Some((_, tally))) => 2 * tally.with_zero > tally.boards,
            _ => false,
        };
        i32::from(!from_zero)
    }
}
