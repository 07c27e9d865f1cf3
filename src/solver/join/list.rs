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

    /// `len` words of any value.
    pub fn scratch(&mut self, len: usize) -> &mut [u64] {
        self.clear();
        self.appender(len).len = len;
        self.as_mut_slice()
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
}

/// Copies `halves` to `out`, which is as long, with those that lack `bit` last. Returns how many
/// have it.
#[inline(always)]
pub fn partition<S: Simd>(simd: S, halves: &[u64], out: &mut [u64], bit: u64) -> usize {
    let (rest, whole) = halves.split_at(halves.len() % (4 * S::LANES));
    // `out` fills from both ends, and a store spills only into the gap between them.
    let (mut front, mut back) = (0, out.len());
    for &half in rest {
        (out[front], out[back - 1]) = (half, half);
        let has_bit = usize::from(half & bit != 0);
        (front, back) = (front + has_bit, back + has_bit - 1);
    }
    for step in whole.chunks_exact(4 * S::LANES) {
        let mut four = load(simd, step);
        for (vector, with) in &mut four {
            let chosen = simd.disjoint_lanes(*vector, simd.splat(bit)) ^ ((1 << S::LANES) - 1);
            (*vector, *with) = (simd.partition(*vector, chosen), chosen.count_ones());
        }
        for (vector, with) in four {
            simd.store(vector, &mut out[front..]);
            simd.store(vector, &mut out[back - S::LANES..]);
            (front, back) = (front + with as usize, back + with as usize - S::LANES);
        }
    }
    front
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
