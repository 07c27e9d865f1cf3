//! Forming blocks of halves that share bits, so that each block meets few halves of the other side.

use super::{
    block::{Matches, Tables, block_len},
    list::{List, partition},
    simd::Simd,
};
use crate::board::set_bits;

/// How many halves are looked at to choose a bit. A count must fit a byte.
const SAMPLE: usize = 96;
/// With fewer probes, sorting the halves costs more than it spares.
const MIN_PROBES_PER_LANE: usize = 75;

pub struct Sieve {
    tables: Box<Tables>,
    /// Lists that are not in use, kept for their memory.
    spare: Vec<List>,
}

impl Sieve {
    pub fn new() -> Self {
        Self { tables: Tables::new(), spare: Vec::new() }
    }

    /// Finds the pairs from `halves` and `probes` that share no bit. Only `live` bits can clash.
    /// The halves move to and fro between their slice and `scratch`, which is as long.
    pub fn match_all<S: Simd>(
        &mut self,
        simd: S,
        [mut halves, mut scratch]: [&mut [u64]; 2],
        probes: &[u64],
        live: u64,
        matches: &mut impl Matches,
    ) {
        if probes.is_empty() {
            return;
        }
        if halves.len() > block_len::<S>() && probes.len() >= MIN_PROBES_PER_LANE * S::LANES {
            let mut list = self.spare.pop().unwrap_or_default();
            let in_probes = frequencies(simd, probes);
            let mut candidates = live;
            while halves.len() > block_len::<S>()
                && let Some(bit) = best_bit(simd, halves, &in_probes, candidates)
            {
                candidates ^= bit;
                let with = simd.run(
                    #[inline(always)]
                    || partition(simd, halves, scratch, bit),
                );
                let cut = whole_blocks::<S>(with, halves.len());
                let ((taken, rest), (freed, next_scratch)) =
                    (scratch.split_at_mut(cut), halves.split_at_mut(cut));
                if !taken.is_empty() {
                    simd.run(
                        #[inline(always)]
                        || list.keep_without(simd, probes, bit),
                    );
                    self.match_all(simd, [taken, freed], list.as_slice(), live ^ bit, matches);
                }
                (halves, scratch) = (rest, next_scratch);
            }
            self.spare.push(list);
        }
        for block in halves.chunks(block_len::<S>()) {
            self.tables.match_block(simd, block, probes, live, matches);
        }
    }
}

/// How many of the first `with` of `len` halves can go apart without needing one more block.
fn whole_blocks<S: Simd>(with: usize, len: usize) -> usize {
    let block = block_len::<S>();
    let blocks = |halves: usize| halves.div_ceil(block);
    if blocks(with) + blocks(len - with) == blocks(len) { with } else { with / block * block }
}

/// The bit that spares the most comparisons, if any is had by enough halves to fill a block.
fn best_bit<S: Simd>(
    simd: S,
    halves: &[u64],
    in_probes: &Frequencies,
    candidates: u64,
) -> Option<u64> {
    let in_halves = frequencies(simd, halves);
    let scale = (halves.len() << 8) / in_halves.sampled;
    let spared = |bit: usize| {
        let with = ((in_halves.of(bit) * scale) >> 8).min(halves.len());
        (whole_blocks::<S>(with, halves.len()) * in_probes.of(bit)) << 6 | bit
    };
    let best = set_bits(candidates).map(spared).max()?;
    (best >> 6 > 0).then(|| 1 << (best % 64))
}

/// How often each bit occurs in an evenly spaced sample.
struct Frequencies {
    counts: [u8; 64],
    sampled: usize,
}

impl Frequencies {
    fn of(&self, bit: usize) -> usize {
        self.counts[bit % 64].into()
    }
}

fn frequencies<S: Simd>(simd: S, halves: &[u64]) -> Frequencies {
    simd.run(
        #[inline(always)]
        || {
            let sample = halves.iter().step_by(halves.len().div_ceil(SAMPLE));
            Frequencies { sampled: sample.len(), counts: simd.count_by_bit(sample.copied()) }
        },
    )
}
