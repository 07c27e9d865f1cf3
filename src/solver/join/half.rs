//! All placements of half a board on a set of columns, as pairs of bands with no common diagonal.

use super::{
    super::{
        Cancelled, Progress,
        key::KeyRows,
        rows::{Rows, low_bits},
    },
    bands::{BINOMIAL, Band, DiagonalBits, INNER_STEP, OUTER_STEP, Role, subsets},
    list::{List, select},
    simd::Simd,
};
use crate::board::set_bits;

pub struct Half {
    outer: Band,
    inner: Band,
    outer_rows: usize,
    /// Each way of dealing a set's columns: the places in the set that go to the outer band, then
    /// those that go to the inner.
    deals: Vec<Vec<u8>>,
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
        let deal = |to_outer: u32| {
            let places = set_bits(to_outer).chain(set_bits(low_bits(own.len()) ^ to_outer));
            places.map(|place| place as u8).collect()
        };
        Ok(Self {
            outer: Band::new(rows, outer, &columns, &bits, Role::Outer(key_rows), progress)?,
            inner: Band::new(rows, inner, &columns, &bits, Role::Inner, progress)?,
            outer_rows: outer.len(),
            deals: subsets(own.len(), outer.len()).map(deal).collect(),
            signature: bits.signature,
        })
    }

    /// Fills `halves` with the signature and key of each placement on `set`, whose bits stand for
    /// the open columns.
    pub fn generate<S: Simd>(&self, simd: S, set: u32, halves: &mut List) {
        let mut terms = [[0; 8]; 16];
        for (terms, column) in terms.iter_mut().zip(set_bits(set)) {
            *terms = BINOMIAL[column];
        }
        let rank = |places: &[u8]| -> usize {
            let terms =
                places.iter().zip(1..).map(|(&place, k)| terms[usize::from(place) % 16][k % 8]);
            terms.sum::<u32>() as usize
        };
        // Finding all the groups first lets their cache misses overlap.
        let groups = self.deals.iter().map(|deal| {
            let (outer, inner) = deal.split_at(self.outer_rows);
            (
                self.outer.group::<OUTER_STEP>(rank(outer)),
                self.inner.group::<INNER_STEP>(rank(inner)),
            )
        });
        let groups: Vec<_> = groups.collect();
        halves.clear();
        simd.run(
            #[inline(always)]
            || {
                let signature = simd.splat(self.signature);
                for (deal, &(outers, inners)) in groups.iter().enumerate() {
                    if let Some((outers, inners)) = groups.get(deal + 2) {
                        outers.iter().step_by(2).for_each(|line| simd.prefetch(&line[0]));
                        inners.iter().for_each(|line| simd.prefetch(&line[0]));
                    }
                    let mut out = halves.appender(16 * outers.len() * inners.len());
                    for &[first, first_adds, second, second_adds] in outers {
                        let (first, second) = (simd.splat(first), simd.splat(second));
                        let adds = [simd.splat(first_adds), simd.splat(second_adds)];
                        for inner in inners {
                            let inner = inner.as_chunks().0;
                            let (low, high) = (simd.load(&inner[0]), simd.load(&inner[1]));
                            let mut four = [
                                select(simd, low, first),
                                select(simd, high, first),
                                select(simd, low, second),
                                select(simd, high, second),
                            ];
                            for (i, (fitting, _)) in four.iter_mut().enumerate() {
                                *fitting = simd.or(simd.and(*fitting, signature), adds[i / 2]);
                            }
                            out.push(simd, four);
                        }
                    }
                }
            },
        );
    }
}
