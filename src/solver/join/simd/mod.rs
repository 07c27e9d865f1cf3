//! The vector operations of the join, for each set of instructions, chosen at run time.
//!
//! This is the solver's only module with `unsafe` code. A value of `Avx2` or `Avx512` exists only
//! where the processor has the instructions, which is what makes its safe methods sound.
#![allow(unsafe_code, reason = "vector instructions cannot be called otherwise")]

pub const MAX_LANES: usize = 8;
/// How many bits of a probe one table serves.
pub const GROUP_BITS: usize = 6;

/// Words that vectors are read from without crossing a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Aligned<const N: usize>(pub [u64; N]);

pub trait Simd: Copy {
    type Vector: Copy;
    /// The 64-bit lanes of a vector.
    const LANES: usize;
    /// Whether [`Simd::group_bits`] takes any mask, and not only a run of low bits.
    const GATHERS_BITS: bool;

    /// Reads the first [`Simd::LANES`] words.
    fn load(self, words: &[u64]) -> Self::Vector;
    fn store(self, vector: Self::Vector, words: &mut [u64]);
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn shift_left(self, a: Self::Vector, bits: usize) -> Self::Vector;
    fn shift_right(self, a: Self::Vector, bits: usize) -> Self::Vector;
    /// A bit for each lane in which `a` and `b` share no bit.
    fn disjoint_lanes(self, a: Self::Vector, b: Self::Vector) -> usize;
    /// Moves the lanes with a bit in `chosen` to the front, and the others behind them.
    fn partition(self, a: Self::Vector, chosen: usize) -> Self::Vector;
    /// Like [`Simd::partition`], but the other lanes hold anything.
    #[inline(always)]
    fn compress(self, a: Self::Vector, chosen: usize) -> Self::Vector {
        self.partition(a, chosen)
    }
    /// For each bit, how many of `words` have it. There must be fewer than 256.
    #[inline(always)]
    fn count_by_bit(self, words: impl Iterator<Item = u64>) -> [u8; 64] {
        let mut counts = [0_u64; 8];
        for word in words {
            for (shift, count) in counts.iter_mut().enumerate() {
                *count = count.wrapping_add(word >> shift & 0x0101_0101_0101_0101);
            }
        }
        let counts = counts.map(u64::to_le_bytes);
        std::array::from_fn(|bit| counts[bit % 8][bit / 8])
    }
    /// Readies the bits of `value` under `mask` to be read in groups.
    #[inline(always)]
    fn group_bits(self, value: u64, mask: u64) -> u64 {
        value & mask
    }
    /// The value of one group of [`Simd::group_bits`] times [`Simd::LANES`]: an offset into a table
    /// of vectors.
    #[inline(always)]
    fn group_offset(self, groups: u64, group: usize) -> usize {
        usize::from(((groups >> (GROUP_BITS * group)) as u8) << 2)
    }
    /// Hints that the line at `address` will be read soon. Any address is allowed.
    fn prefetch(self, _address: *const u64) {}
    /// Runs `work` in a function of its own that is compiled for these instructions.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    #[inline(always)]
    fn splat(self, value: u64) -> Self::Vector {
        self.load(&[value; MAX_LANES])
    }

    /// The lanes, followed by zeros.
    #[inline(always)]
    fn lanes(self, vector: Self::Vector) -> [u64; MAX_LANES] {
        let mut words = [0; MAX_LANES];
        self.store(vector, &mut words);
        words
    }

    /// The sum of three bits at each place: the low digit, and the carry.
    #[inline(always)]
    fn add_bits(self, [a, b, c]: [Self::Vector; 3]) -> [Self::Vector; 2] {
        let either = self.xor(a, b);
        [self.xor(c, either), self.or(self.and(a, b), self.and(c, either))]
    }

    #[inline(always)]
    fn count_ones(self, a: Self::Vector) -> u32 {
        self.lanes(a).map(u64::count_ones).iter().sum()
    }
}

/// Work that is generic over the instructions.
pub trait Task {
    type Output;
    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

/// A set of instructions that this processor has.
#[derive(Clone, Copy, Debug)]
pub enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2<false>),
    #[cfg(target_arch = "x86_64")]
    Avx2Bmi2(x86::Avx2<true>),
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
}

impl Instructions {
    /// Every set that runs well here, the fastest last.
    pub fn available() -> Vec<Self> {
        let sets = [
            Some(Self::Portable),
            #[cfg(target_arch = "x86_64")]
            x86::Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            x86::Avx2::detect().map(Self::Avx2Bmi2),
            #[cfg(target_arch = "x86_64")]
            x86::Avx512::detect().map(Self::Avx512),
        ];
        sets.into_iter().flatten().collect()
    }

    pub fn best() -> Self {
        Self::available().pop().unwrap_or(Self::Portable)
    }

    pub fn run<T: Task>(self, task: T) -> T::Output {
        match self {
            Self::Portable => task.run(Portable),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(simd) => task.run(simd),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2Bmi2(simd) => task.run(simd),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(simd) => task.run(simd),
        }
    }
}

/// Plain arrays, which the compiler turns into whatever vectors the target always has.
#[derive(Clone, Copy)]
struct Portable;

/// Implements methods that are one expression each and must be inlined into their caller.
macro_rules! inlined {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $output:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: $type),*) -> $output {
            $body
        }
    )*};
}

impl Simd for Portable {
    type Vector = [u64; 4];
    const LANES: usize = 4;
    const GATHERS_BITS: bool = false;

    inlined! {
        fn load(words: &[u64]) -> [u64; 4] = words[..4].as_chunks().0[0];
        fn store(vector: [u64; 4], words: &mut [u64]) -> () = words[..4].copy_from_slice(&vector);
        fn and(a: [u64; 4], b: [u64; 4]) -> [u64; 4] = std::array::from_fn(|i| a[i] & b[i]);
        fn or(a: [u64; 4], b: [u64; 4]) -> [u64; 4] = std::array::from_fn(|i| a[i] | b[i]);
        fn xor(a: [u64; 4], b: [u64; 4]) -> [u64; 4] = std::array::from_fn(|i| a[i] ^ b[i]);
        fn shift_left(a: [u64; 4], bits: usize) -> [u64; 4] = a.map(|lane| lane << bits);
        fn shift_right(a: [u64; 4], bits: usize) -> [u64; 4] = a.map(|lane| lane >> bits);
        fn disjoint_lanes(a: [u64; 4], b: [u64; 4]) -> usize =
            (0..4).map(|i| usize::from(a[i] & b[i] == 0) << i).sum();
        fn partition(a: [u64; 4], chosen: usize) -> [u64; 4] =
            FRONT[chosen % 16].map(|i| a[usize::from(i) % 4]);
    }

    #[inline(never)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

const FRONT: [[u8; 4]; 16] = lane_orders();

/// For each choice of lanes, their positions and then those of the others.
const fn lane_orders<const LANES: usize, const CHOICES: usize>() -> [[u8; LANES]; CHOICES] {
    let mut table = [[0; LANES]; CHOICES];
    let mut entry = 0;
    while entry < LANES * CHOICES {
        let (chosen, lane) = (entry / LANES, entry % LANES);
        let before = (chosen % (1 << lane)).count_ones() as usize;
        let place = match chosen >> lane & 1 {
            1 => before,
            _ => chosen.count_ones() as usize + lane - before,
        };
        table[chosen][place] = lane as u8;
        entry += 1;
    }
    table
}

// After `inlined!`, which it uses.
#[cfg(target_arch = "x86_64")]
mod x86;
