//! The placements of a few rows, listed beforehand and grouped by their columns.

use super::super::{
    Cancelled, Progress,
    key::KeyRows,
    rows::{MAX_ROWS, Rows},
};
use crate::board::{Line, Square, set_bits};
use rayon::prelude::*;

/// Where a key starts in a half's word, above the widest signature.
pub const KEY_SHIFT: usize = 44;

/// Groups are read this many words at a time, and padded with words that clash with everything.
pub const INNER_STEP: usize = 8;
pub const OUTER_STEP: usize = 4;

/// For each square of one half, the bits of its two diagonals. The diagonals that both halves
/// reach, the signature, take the low bits in both.
pub struct DiagonalBits {
    of_square: Vec<[u64; MAX_ROWS]>,
    pub signature: u64,
}

impl DiagonalBits {
    pub fn new(rows: &Rows, own: &[usize], other: &[usize]) -> Self {
        let n = rows.n;
        let diagonals =
            |square| [Line::Rising.through(square, n), 64 + Line::Falling.through(square, n)];
        let squares =
            |row: usize| set_bits(rows.allowed[row]).map(move |column| Square::new(row, column));
        let reached = |half: &[usize]| {
            let all = half.iter().flat_map(|&row| squares(row)).flat_map(diagonals);
            all.fold(0_u128, |reached, diagonal| reached | 1 << diagonal)
        };
        let shared = reached(own) & reached(other);
        let private = reached(own) & !shared;
        let bit = |diagonal: usize| {
            let before = |set: u128| (set & ((1 << diagonal) - 1)).count_ones();
            match shared >> diagonal & 1 {
                1 => 1_u64 << before(shared),
                _ => 1 << (shared.count_ones() + before(private)),
            }
        };
        let mut of_square = vec![[0; MAX_ROWS]; n];
        for square in own.iter().flat_map(|&row| squares(row)) {
            of_square[square.row][square.column] = diagonals(square).map(bit).iter().sum();
        }
        Self { of_square, signature: (1 << shared.count_ones()) - 1 }
    }
}

/// What a band needs besides its diagonals.
#[derive(Clone, Copy)]
pub enum Role<'a> {
    Inner,
    /// Each placement comes with what it adds to a half: its signature and any key.
    Outer(Option<&'a KeyRows>),
}

pub struct Band {
    /// An inner band has a word of diagonals for each placement; an outer band has two words.
    words: Vec<u64>,
    /// Where each group starts, in the order of [`subsets`]; then the end.
    starts: Vec<u32>,
}

impl Band {
    /// Lists the placements of `band` on each choice among `columns`.
    pub fn new(
        rows: &Rows,
        band: &[usize],
        columns: &[usize],
        bits: &DiagonalBits,
        role: Role,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let choices: Vec<u32> = subsets(columns.len(), band.len()).collect();
        let list = |choices: &[u32]| {
            progress.check()?;
            let mut lister = Lister { rows, bits, role, columns: [0; MAX_ROWS], words: Vec::new() };
            let mut ends = Vec::with_capacity(choices.len());
            for &choice in choices {
                lister.fill(band, set_bits(choice).map(|i| 1 << columns[i]).sum(), 0);
                let step = match role {
                    Role::Inner => INNER_STEP,
                    Role::Outer(_) => OUTER_STEP,
                };
                lister.words.resize(lister.words.len().next_multiple_of(step), u64::MAX);
                ends.push(lister.words.len());
            }
            Ok((lister.words, ends))
        };
        let pieces: Vec<_> = choices.par_chunks(128).map(list).collect::<Result<_, _>>()?;
        let len: usize = pieces.iter().map(|(piece, _)| piece.len()).sum();
        let mut words: Vec<u64> = Vec::with_capacity(len + INNER_STEP);
        // Padding at the front keeps each vector within one cache line.
        words.resize(words.as_ptr().addr().wrapping_neg() % 64 / 8, 0);
        let mut starts = vec![words.len() as u32];
        for (piece, ends) in pieces {
            starts.extend(ends.iter().map(|end| (words.len() + end) as u32));
            words.extend(piece);
        }
        Ok(Self { words, starts })
    }

    #[inline(always)]
    pub fn group<const WORDS: usize>(&self, rank: usize) -> &[[u64; WORDS]] {
        self.words[self.starts[rank] as usize..self.starts[rank + 1] as usize].as_chunks().0
    }
}

struct Lister<'a> {
    rows: &'a Rows,
    bits: &'a DiagonalBits,
    role: Role<'a>,
    columns: [usize; MAX_ROWS],
    words: Vec<u64>,
}

impl Lister<'_> {
    fn fill(&mut self, band: &[usize], unused: u32, taken: u64) {
        let Some((&row, rest)) = band.split_first() else {
            self.words.push(taken);
            if let Role::Outer(key_rows) = self.role {
                let key = key_rows.map_or(0, |key_rows| key_rows.key(|row| self.columns[row]));
                self.words.push(taken & self.bits.signature | (key as u64) << KEY_SHIFT);
            }
            return;
        };
        for column in set_bits(unused & self.rows.allowed[row]) {
            let diagonals = self.bits.of_square[row][column];
            if diagonals & taken == 0 {
                self.columns[row] = column;
                self.fill(rest, unused ^ 1 << column, taken | diagonals);
            }
        }
    }
}

/// Every mask with `chosen` of the low `width` bits, in increasing order.
pub fn subsets(width: usize, chosen: usize) -> impl Iterator<Item = u32> {
    let next = |&mask: &u32| {
        let carried = mask + (mask & mask.wrapping_neg());
        Some(carried | ((mask ^ carried) >> 2).checked_shr(mask.trailing_zeros())?)
    };
    std::iter::successors(Some((1 << chosen) - 1), next).take_while(move |mask| mask >> width == 0)
}

/// `BINOMIAL[n][k]`. A subset's place among [`subsets`] is the sum, over its bits in order, of
/// `BINOMIAL[position][how many bits so far]`.
pub static BINOMIAL: [[u32; 8]; MAX_ROWS] = {
    let mut table = [[0; 8]; MAX_ROWS];
    let mut entry = 0;
    while entry < 8 * MAX_ROWS {
        let (n, k) = (entry / 8, entry % 8);
        if k == 0 {
            table[n][k] = 1;
        } else if n > 0 {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
        }
        entry += 1;
    }
    table
};
