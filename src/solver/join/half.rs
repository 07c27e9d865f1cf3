//! All placements of half a board on a set of columns, as pairs of bands with no common diagonal.

use super::{
    super::{
        Cancelled, Progress,
        key::KeyRows,
        rows::{Rows, low_bits},
    },
    bands::{BINOMIAL, Band, DiagonalBits, INNER_STEP, OUTER_STEP, Role, subsets},
    list::{List, Selected, select},
    simd::Simd,
};
use crate::board::set_bits;

/// How many deals ahead the groups are fetched.
const PREFETCH_DISTANCE: usize = 4;

/// The number of bits in each choice among ten places, which serves a set of eleven.
static ONES: [u8; 1024] = {
    let (mut table, mut places) = ([0; _], 0_usize);
    while places < 1024 {
        table[places] = places.count_ones() as u8;
        places += 1;
    }
    table
};

pub struct Half {
    outer: Band,
    inner: Band,
    /// Each way of dealing a set's columns: masks of the places in the set that go to the outer
    /// band and to the inner.
    deals: Vec<[u32; 2]>,
    pub signature: u64,
}

impl Half {
    /// How many of a half's rows make its outer band.
    pub fn outer_rows(rows: usize) -> usize {
        rows / 2
    }

    /// `own` are this half's rows, from the edge of the board inwards.
    pub fn new(
        rows: &Rows,
        own: &[usize],
        other: &[usize],
        key_rows: Option<&KeyRows>,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let bits = DiagonalBits::new(rows, own, other);
        let columns: Vec<usize> = set_bits(rows.open_columns()).collect();
        let (outer, inner) = own.split_at(Self::outer_rows(own.len()));
        let deal = |to_outer: u32| [to_outer, low_bits(own.len()) ^ to_outer];
        Ok(Self {
            outer: Band::new(rows, outer, &columns, &bits, Role::Outer(key_rows), progress)?,
            inner: Band::new(rows, inner, &columns, &bits, Role::Inner, progress)?,
            deals: subsets(own.len(), outer.len()).map(deal).collect(),
            signature: bits.signature,
        })
    }

    /// Fills `halves` with the signature and key of each placement on `set`, whose bits stand for
    /// the open columns.
    pub fn generate<S: Simd>(&self, simd: S, set: u32, halves: &mut List) {
        // The rank of every choice of places, each from the one without its highest place.
        let mut ranks = Vec::with_capacity(1 << set.count_ones());
        ranks.push(0);
        for column in set_bits(set) {
            let lower = ranks.len();
            ranks.extend_from_within(..);
            for (rank, &ones) in ranks[lower..].iter_mut().zip(&ONES) {
                *rank += BINOMIAL[column][usize::from(ones + 1) % 8];
            }
        }
        // Finding all the groups first lets their cache misses overlap.
        let groups = self.deals.iter().map(|deal| {
            let [outer, inner] = deal.map(|places| ranks[places as usize] as usize);
            (self.outer.group::<OUTER_STEP>(outer), self.inner.group::<INNER_STEP>(inner))
        });
        let groups: Vec<_> = groups.collect();
        halves.clear();
        simd.run(
            #[inline(always)]
            || {
                let signature = simd.splat(self.signature);
                for (deal, &(outers, inners)) in groups.iter().enumerate() {
                    if let Some((outers, inners)) = groups.get(deal + PREFETCH_DISTANCE) {
                        prefetch::<S, 4>(simd, outers.as_flattened());
                        prefetch::<S, 8>(simd, inners.as_flattened());
                    }
                    let mut out = halves.appender(16 * outers.len() * inners.len());
                    // A step makes four vectors, where there are enough outer placements left.
                    let mut outers = outers.as_flattened();
                    while S::LANES == INNER_STEP
                        && let Some((four, rest)) = outers.split_first_chunk::<8>()
                    {
                        let [a, b, c, d] = [
                            splat(simd, four, 0),
                            splat(simd, four, 1),
                            splat(simd, four, 2),
                            splat(simd, four, 3),
                        ];
                        for inner in inners {
                            let inner = simd.load(inner);
                            out.push(
                                simd,
                                [
                                    joined(simd, inner, a, signature),
                                    joined(simd, inner, b, signature),
                                    joined(simd, inner, c, signature),
                                    joined(simd, inner, d, signature),
                                ],
                            );
                        }
                        outers = rest;
                    }
                    for two in outers.as_chunks::<4>().0 {
                        let [first, second] = [splat(simd, two, 0), splat(simd, two, 1)];
                        for inner in inners {
                            let [low, high] =
                                [simd.load(inner), simd.load(&inner[INNER_STEP - S::LANES..])];
                            let (a, b) = (
                                joined(simd, low, first, signature),
                                joined(simd, low, second, signature),
                            );
                            if S::LANES == INNER_STEP {
                                out.push(simd, [a, b]);
                            } else {
                                let (c, d) = (
                                    joined(simd, high, first, signature),
                                    joined(simd, high, second, signature),
                                );
                                out.push(simd, [a, c, b, d]);
                            }
                        }
                    }
                }
            },
        );
    }
}

/// A fixed number of lines costs less than a mispredicted loop.
#[inline(always)]
fn prefetch<S: Simd, const LINES: usize>(simd: S, words: &[u64]) {
    for line in 0..LINES {
        simd.prefetch(words.as_ptr().wrapping_add(8 * line));
    }
}

/// The two words of an outer placement, each in every lane.
#[inline(always)]
fn splat<S: Simd>(simd: S, outers: &[u64], index: usize) -> [S::Vector; 2] {
    [simd.splat(outers[2 * index]), simd.splat(outers[2 * index + 1])]
}

/// The halves that an outer placement makes with those of `inners` that it fits.
#[inline(always)]
fn joined<S: Simd>(
    simd: S,
    inners: S::Vector,
    [diagonals, adds]: [S::Vector; 2],
    signature: S::Vector,
) -> Selected<S> {
    let (fitting, count) = select(simd, inners, diagonals);
    (simd.or(simd.and(fitting, signature), adds), count)
}
