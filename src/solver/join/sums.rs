//! What becomes of the matches: one total, or a tally for each key.

use super::{
    bands::KEY_SHIFT,
    block::{MAX_BLOCK, Matches},
    simd::{MAX_LANES, Simd},
};
use crate::board::set_bits;

pub trait Sum: Matches + Send {
    /// Whether the blocks must be made of top halves, which carry the keys.
    const BY_KEY: bool;
    /// How often the matches that follow count.
    fn set_weight(&mut self, weight: u32);
}

#[derive(Default)]
pub struct Total {
    pub total: u64,
    in_block: u64,
    weight: u64,
}

impl Sum for Total {
    const BY_KEY: bool = false;

    fn set_weight(&mut self, weight: u32) {
        self.weight = weight.into();
    }
}

impl Matches for Total {
    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, halves: S::Vector, times: u32) {
        self.in_block += u64::from(times * simd.count_ones(halves));
    }

    fn end_block(&mut self, _: &[u64]) {
        self.total += self.weight * std::mem::take(&mut self.in_block);
    }
}

pub struct Tally {
    pub by_key: Vec<u64>,
    in_block: [u32; MAX_BLOCK],
    weight: u64,
}

impl Tally {
    pub fn new(keys: usize) -> Self {
        Self { by_key: vec![0; keys], in_block: [0; MAX_BLOCK], weight: 0 }
    }
}

impl Sum for Tally {
    const BY_KEY: bool = true;

    fn set_weight(&mut self, weight: u32) {
        self.weight = weight.into();
    }
}

impl Matches for Tally {
    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, halves: S::Vector, times: u32) {
        let occupied = simd.disjoint_lanes(halves, halves) as u32 ^ ((1 << S::LANES) - 1);
        for lane in set_bits(occupied) {
            for bit in set_bits(simd.lanes(halves)[lane % MAX_LANES]) {
                self.in_block[(S::LANES * bit + lane) % MAX_BLOCK] += times;
            }
        }
    }

    fn end_block(&mut self, block: &[u64]) {
        for (half, matches) in block.iter().zip(&mut self.in_block) {
            let matches = u64::from(std::mem::take(matches));
            self.by_key[(half >> KEY_SHIFT) as usize] += self.weight * matches;
        }
    }
}
