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

const PREFETCHED_LINES: usize = 6;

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
                    if let Some((outers, inners)) = groups.get(deal + 2) {
                        // A fixed number of lines costs less than a mispredicted loop.
                        for line in 0..PREFETCHED_LINES {
                            simd.prefetch(outers.as_flattened().as_ptr().wrapping_add(8 * line));
                            simd.prefetch(inners.as_flattened().as_ptr().wrapping_add(8 * line));
                        }
                    }
                    let mut out = halves.appender(16 * outers.len() * inners.len());
                    for &[first, first_adds, second, second_adds] in outers {
                        let first = [simd.splat(first), simd.splat(first_adds)];
                        let second = [simd.splat(second), simd.splat(second_adds)];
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
