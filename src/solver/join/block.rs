//! Matching a block of halves, one for each bit of a vector, against a list from the other side.

use super::simd::{Aligned, GROUP_BITS, MAX_LANES, Simd};

pub const MAX_BLOCK: usize = 64 * MAX_LANES;
/// Size 22 has 42 signature bits.
const MAX_TABLES: usize = 7;

pub const fn block_len<S: Simd>() -> usize {
    64 * S::LANES
}

/// One spare vector makes any byte a valid offset, which spares a bounds check.
const fn table_len<S: Simd>() -> usize {
    (S::LANES << GROUP_BITS) + S::LANES
}

/// Receives the matches of a block.
pub trait Matches {
    /// Each half whose bit is set has `times` more matches. Half `S::LANES * i + lane` has bit `i`
    /// of that lane.
    fn add<S: Simd>(&mut self, simd: S, halves: S::Vector, times: u32);
    /// Follows the last [`Matches::add`] for `block`.
    fn end_block(&mut self, block: &[u64]);
}

pub struct Tables {
    /// The block, transposed: for each signature bit, the halves that have it.
    planes: Aligned<MAX_BLOCK>,
    /// For each group of signature bits and each value of it, the halves that avoid those bits.
    avoiding: Aligned<{ MAX_TABLES * (MAX_BLOCK + MAX_LANES) }>,
}

impl Tables {
    pub fn new() -> Box<Self> {
        Box::new(Self { planes: Aligned([0; _]), avoiding: Aligned([0; _]) })
    }

    /// Finds the pairs from `block` and `probes` that share no bit. Only `live` bits can clash.
    pub fn match_block<S: Simd>(
        &mut self,
        simd: S,
        block: &[u64],
        probes: &[u64],
        live: u64,
        matches: &mut impl Matches,
    ) {
        let used = simd.run(
            #[inline(always)]
            || self.transpose(simd, block),
        );
        let mut bits = live & used;
        if !S::GATHERS_BITS {
            bits = u64::MAX.checked_shr(bits.leading_zeros()).unwrap_or(0);
        }
        let len = block.len();
        match (bits.count_ones() as usize).div_ceil(GROUP_BITS) {
            ..=4 => self.probe::<S, 4>(simd, len, probes, bits, matches),
            5 => self.probe::<S, 5>(simd, len, probes, bits, matches),
            6 => self.probe::<S, 6>(simd, len, probes, bits, matches),
            _ => self.probe::<S, MAX_TABLES>(simd, len, probes, bits, matches),
        }
        matches.end_block(block);
    }

    /// Fills the planes, and returns the bits that any half has.
    #[inline(always)]
    fn transpose<S: Simd>(&mut self, simd: S, block: &[u64]) -> u64 {
        let mut padded;
        let block = if block.len() == block_len::<S>() {
            block
        } else {
            padded = [0; MAX_BLOCK];
            padded[..block.len()].copy_from_slice(block);
            &padded
        };
        // Each lane holds a 64×64 matrix of bits. Six rounds of exchanges transpose it, three at a
        // time on eight vectors that stay in registers.
        let (block, planes) = (&block[..block_len::<S>()], &mut self.planes.0);
        let mut used = simd.splat(0);
        for start in 0..8 {
            let mut rows = [used; 8];
            for (i, row) in rows.iter_mut().enumerate() {
                *row = simd.load(&block[(start + 8 * i) * S::LANES..]);
                used = simd.or(used, *row);
            }
            exchange::<S, 8>(simd, &mut rows);
            for (i, row) in rows.into_iter().enumerate() {
                simd.store(row, &mut planes[(start + 8 * i) * S::LANES..]);
            }
        }
        // The planes from 48 on hold only keys.
        for planes in planes.chunks_exact_mut(8 * S::LANES).take(6) {
            let mut rows = [used; 8];
            for (row, plane) in rows.iter_mut().zip(planes.chunks_exact(S::LANES)) {
                *row = simd.load(plane);
            }
            exchange::<S, 1>(simd, &mut rows);
            for (row, plane) in rows.into_iter().zip(planes.chunks_exact_mut(S::LANES)) {
                simd.store(row, plane);
            }
        }
        simd.lanes(used).into_iter().fold(0, |all, lane| all | lane)
    }

    #[inline(always)]
    fn tabulate<S: Simd>(&mut self, simd: S, len: usize, mut bits: u64, tables: usize) {
        let in_lane = |lane: usize| (len + S::LANES).saturating_sub(lane + 1) / S::LANES;
        let present: [u64; MAX_LANES] =
            std::array::from_fn(|lane| ((1_u128 << in_lane(lane)) - 1) as u64);
        for table in self.avoiding.0.chunks_exact_mut(table_len::<S>()).take(tables) {
            simd.store(simd.load(&present), table);
            for place in 0..GROUP_BITS {
                if bits == 0 {
                    break;
                }
                let plane =
                    simd.load(&self.planes.0[bits.trailing_zeros() as usize % 64 * S::LANES..]);
                let lacking = simd.xor(plane, simd.splat(u64::MAX));
                bits &= bits - 1;
                let (done, next) = table.split_at_mut(S::LANES << place);
                for (next, done) in next.chunks_exact_mut(S::LANES).zip(done.chunks_exact(S::LANES))
                {
                    simd.store(simd.and(simd.load(done), lacking), next);
                }
            }
        }
    }

    /// Looks each probe up in `TABLES` tables.
    fn probe<S: Simd, const TABLES: usize>(
        &mut self,
        simd: S,
        len: usize,
        probes: &[u64],
        bits: u64,
        matches: &mut impl Matches,
    ) {
        simd.run(
            #[inline(always)]
            || {
                self.tabulate(simd, len, bits, TABLES);
                let this = &*self;
                let mut counter = Counter([simd.splat(0); 4]);
                let (sixteens, rest) = probes.as_chunks::<16>();
                for probes in sixteens {
                    let carry = counter.add_sixteen(
                        simd,
                        #[inline(always)]
                        move |i| this.fitting::<S, TABLES>(simd, probes[i], bits),
                    );
                    matches.add(simd, carry, 16);
                }
                let mut last = [simd.splat(0); 16];
                for (slot, &probe) in last.iter_mut().zip(rest) {
                    *slot = self.fitting::<S, TABLES>(simd, probe, bits);
                }
                matches.add(simd, counter.add_sixteen(simd, |i| last[i]), 16);
                for (place, digit) in counter.0.into_iter().enumerate() {
                    matches.add(simd, digit, 1 << place);
                }
            },
        );
    }

    /// The halves of the block that share no bit with `probe`.
    #[inline(always)]
    fn fitting<S: Simd, const TABLES: usize>(&self, simd: S, probe: u64, bits: u64) -> S::Vector {
        let groups = simd.group_bits(probe, bits);
        let mut fitting = simd.splat(u64::MAX);
        for group in 0..TABLES {
            let entry =
                &self.avoiding.0[group * table_len::<S>() + simd.group_offset(groups, group)..];
            fitting = simd.and(fitting, simd.load(entry));
        }
        fitting
    }
}

/// Three rounds of a bit-matrix transposition, between rows that stand `STEP` apart.
#[inline(always)]
fn exchange<S: Simd, const STEP: usize>(simd: S, rows: &mut [S::Vector; 8]) {
    round::<S, STEP, 4>(simd, rows);
    round::<S, STEP, 2>(simd, rows);
    round::<S, STEP, 1>(simd, rows);
}

#[inline(always)]
fn round<S: Simd, const STEP: usize, const APART: usize>(simd: S, rows: &mut [S::Vector; 8]) {
    let shift = APART * STEP;
    let low_halves = simd.splat(u64::MAX / ((1 << shift) + 1));
    for pair in 0..4 {
        let a = pair / APART * 2 * APART + pair % APART;
        let difference = simd.xor(simd.shift_right(rows[a], shift), rows[a + APART]);
        let difference = simd.and(difference, low_halves);
        rows[a + APART] = simd.xor(rows[a + APART], difference);
        rows[a] = simd.xor(rows[a], simd.shift_left(difference, shift));
    }
}

/// A four-digit binary counter for each half of a block, summed by carry-save adders.
struct Counter<S: Simd>([S::Vector; 4]);

impl<S: Simd> Counter<S> {
    /// Adds two inputs to one digit, and returns the carry.
    #[inline(always)]
    fn add(&mut self, simd: S, place: usize, a: S::Vector, b: S::Vector) -> S::Vector {
        let [digit, carry] = simd.add_bits([a, b, self.0[place]]);
        self.0[place] = digit;
        carry
    }

    #[inline(always)]
    fn add_four(
        &mut self,
        simd: S,
        first: usize,
        input: &impl Fn(usize) -> S::Vector,
    ) -> S::Vector {
        let low = self.add(simd, 0, input(first), input(first + 1));
        let high = self.add(simd, 0, input(first + 2), input(first + 3));
        self.add(simd, 1, low, high)
    }

    #[inline(always)]
    fn add_eight(
        &mut self,
        simd: S,
        first: usize,
        input: &impl Fn(usize) -> S::Vector,
    ) -> S::Vector {
        let low = self.add_four(simd, first, input);
        let high = self.add_four(simd, first + 4, input);
        self.add(simd, 2, low, high)
    }

    #[inline(always)]
    fn add_sixteen(&mut self, simd: S, input: impl Fn(usize) -> S::Vector) -> S::Vector {
        let low = self.add_eight(simd, 0, &input);
        let high = self.add_eight(simd, 8, &input);
        self.add(simd, 3, low, high)
    }
}
