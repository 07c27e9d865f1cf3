//! Lists of halves that are filtered a vector at a time, with no branch.

use super::simd::{MAX_LANES, Simd};

/// Like a `Vec`, but with spare words behind its end that a whole vector can be stored over.
#[derive(Default)]
pub struct List {
    words: Vec<u64>,
    len: usize,
}

/// Appends to a list, whose length it sets when dropped.
pub struct Appender<'a> {
    words: &'a mut [u64],
    len: usize,
    list_len: &'a mut usize,
}

impl List {
    pub fn clear(&mut self) {
        self.len = 0;
    }

    pub fn as_slice(&self) -> &[u64] {
        &self.words[..self.len]
    }

    pub fn as_mut_slice(&mut self) -> &mut [u64] {
        &mut self.words[..self.len]
    }

    #[inline(always)]
    pub fn appender(&mut self, at_most: usize) -> Appender<'_> {
        let needed = self.len + at_most + 4 * MAX_LANES;
        if self.words.len() < needed {
            self.words.resize(needed, 0);
        }
        Appender { words: &mut self.words, len: self.len, list_len: &mut self.len }
    }

    /// Becomes those of `halves` that do not have `bit`.
    #[inline(always)]
    pub fn keep_without<S: Simd>(&mut self, simd: S, halves: &[u64], bit: u64) {
        self.clear();
        let mut out = self.appender(halves.len());
        let steps = halves.chunks_exact(4 * S::LANES);
        let rest = steps.remainder();
        for step in steps {
            let mut four = load(simd, step);
            for (vector, kept) in &mut four {
                (*vector, *kept) = select(simd, *vector, simd.splat(bit));
            }
            out.push(simd, four);
        }
        for &half in rest {
            out.push_if(half, half & bit == 0);
        }
    }

    /// Moves the `halves` that have `bit` to the front and counts them, with `self` as scratch.
    #[inline(always)]
    pub fn partition<S: Simd>(&mut self, simd: S, halves: &mut [u64], bit: u64) -> usize {
        self.clear();
        let mut without = self.appender(halves.len());
        let mut with = 0;
        let step = 4 * S::LANES;
        let whole = halves.len() / step * step;
        for read in (0..whole).step_by(step) {
            let mut having = load(simd, &halves[read..read + step]);
            let mut lacking = having;
            for ((vector, kept), lacking) in having.iter_mut().zip(&mut lacking) {
                let zeros = simd.disjoint_lanes(*vector, simd.splat(bit));
                *lacking = (simd.compress(*vector, zeros), zeros.count_ones());
                (*vector, *kept) = (
                    simd.compress(*vector, zeros ^ ((1 << S::LANES) - 1)),
                    S::LANES as u32 - lacking.1,
                );
            }
            without.push(simd, lacking);
            with += store(simd, having, halves, with);
        }
        for read in whole..halves.len() {
            let half = halves[read];
            without.push_if(half, half & bit == 0);
            halves[with] = half;
            with = read + 1 - without.len;
        }
        drop(without);
        halves[with..].copy_from_slice(self.as_slice());
        with
    }
}

impl Appender<'_> {
    #[inline(always)]
    pub fn push<S: Simd, const N: usize>(&mut self, simd: S, vectors: [Selected<S>; N]) {
        self.len += store(simd, vectors, self.words, self.len);
    }

    #[inline(always)]
    fn push_if(&mut self, half: u64, wanted: bool) {
        self.words[self.len] = half;
        self.len += usize::from(wanted);
    }
}

/// A vector, and how many of its first lanes count.
pub type Selected<S> = (<S as Simd>::Vector, u32);

/// The lanes of `vector` that share no bit with `avoided`.
#[inline(always)]
pub fn select<S: Simd>(simd: S, vector: S::Vector, avoided: S::Vector) -> Selected<S> {
    let chosen = simd.disjoint_lanes(vector, avoided);
    (simd.compress(vector, chosen), chosen.count_ones())
}

#[inline(always)]
fn load<S: Simd>(simd: S, words: &[u64]) -> [Selected<S>; 4] {
    let mut four = [(simd.splat(0), S::LANES as u32); 4];
    for ((vector, _), lanes) in four.iter_mut().zip(words.chunks_exact(S::LANES)) {
        *vector = simd.load(lanes);
    }
    four
}

/// Writes the lanes that count side by side from `at`, and returns their number. Several vectors go
/// together so that no load has to wait for the address of a store.
#[inline(always)]
fn store<S: Simd, const N: usize>(
    simd: S,
    vectors: [Selected<S>; N],
    words: &mut [u64],
    at: usize,
) -> usize {
    let window = &mut words[at..][..N * S::LANES];
    let mut len = 0;
    for (vector, lanes) in vectors {
        simd.store(vector, &mut window[len..]);
        len += lanes as usize;
    }
    len
}

impl Drop for Appender<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.list_len = self.len;
    }
}
