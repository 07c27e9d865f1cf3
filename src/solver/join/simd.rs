//! The 256-bit operations of the join, for each set of instructions, chosen at run time.
//!
//! This is the only module with `unsafe` code. A value of `Avx2` exists only where the processor
//! has the instructions, which is what makes its safe methods sound.
#![allow(unsafe_code, reason = "vector instructions cannot be called otherwise")]

/// Four 64-bit lanes in memory.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Lanes(pub [u64; 4]);

pub trait Simd: Copy {
    type Vector: Copy;
    /// Whether [`Simd::group_bits`] takes any mask, and not only a run of low bits.
    const GATHERS_BITS: bool;

    fn load(self, lanes: &[u64; 4]) -> Self::Vector;
    fn store(self, vector: Self::Vector) -> [u64; 4];
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn shift_left(self, a: Self::Vector, bits: usize) -> Self::Vector;
    fn shift_right(self, a: Self::Vector, bits: usize) -> Self::Vector;
    /// A bit for each lane that is zero.
    fn zero_lanes(self, a: Self::Vector) -> usize;
    /// Moves the lanes with a bit in `chosen` to the front, in order. The others hold anything.
    fn compress(self, a: Self::Vector, chosen: usize) -> Self::Vector;
    /// Readies the bits of `value` under `mask` to be read in groups of six.
    #[inline(always)]
    fn group_bits(self, value: u64, mask: u64) -> u64 {
        value & mask
    }
    /// Four times the value of one group of [`Simd::group_bits`]: an offset into a table of lanes.
    #[inline(always)]
    fn group_offset(self, groups: u64, group: usize) -> u8 {
        ((groups >> (6 * group)) as u8) << 2
    }
    /// Hints that `word` will be read soon.
    fn prefetch(self, _word: &u64) {}
    /// Runs `work` in a function of its own that is compiled for these instructions.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    #[inline(always)]
    fn splat(self, value: u64) -> Self::Vector {
        self.load(&[value; 4])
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
    const GATHERS_BITS: bool = false;

    inlined! {
        fn load(lanes: &[u64; 4]) -> [u64; 4] = *lanes;
        fn store(vector: [u64; 4]) -> [u64; 4] = vector;
        fn and(a: [u64; 4], b: [u64; 4]) -> [u64; 4] = std::array::from_fn(|i| a[i] & b[i]);
        fn or(a: [u64; 4], b: [u64; 4]) -> [u64; 4] = std::array::from_fn(|i| a[i] | b[i]);
        fn xor(a: [u64; 4], b: [u64; 4]) -> [u64; 4] = std::array::from_fn(|i| a[i] ^ b[i]);
        fn shift_left(a: [u64; 4], bits: usize) -> [u64; 4] = a.map(|lane| lane << bits);
        fn shift_right(a: [u64; 4], bits: usize) -> [u64; 4] = a.map(|lane| lane >> bits);
        fn zero_lanes(a: [u64; 4]) -> usize = (0..4).map(|i| usize::from(a[i] == 0) << i).sum();
        fn compress(a: [u64; 4], chosen: usize) -> [u64; 4] = FRONT[chosen % 16].map(|i| a[i % 4]);

    }

    #[inline(never)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// For each choice of lanes, their positions.
const FRONT: [[usize; 4]; 16] = {
    let mut table = [[0; 4]; 16];
    let mut entry = 0;
    while entry < 64 {
        let (chosen, lane) = (entry / 4, entry % 4);
        if chosen >> lane & 1 == 1 {
            table[chosen][(chosen % (1 << lane) as usize).count_ones() as usize] = lane;
        }
        entry += 1;
    }
    table
};

#[cfg(target_arch = "x86_64")]
mod x86 {
    use super::{FRONT, Lanes, Simd};
    use std::{arch::x86_64::*, mem::transmute};

    /// Proof that the processor has AVX2 and POPCNT, and with `BMI2` a fast `pext` as well.
    #[derive(Clone, Copy, Debug)]
    pub struct Avx2<const BMI2: bool>(());

    impl<const BMI2: bool> Avx2<BMI2> {
        pub fn detect() -> Option<Self> {
            let vectors = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
            let bits = || is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2");
            (vectors && (!BMI2 || bits() && !pext_is_microcoded())).then_some(Self(()))
        }
    }

    /// True of AMD's and Hygon's processors before Zen 3, which is family 0x19.
    fn pext_is_microcoded() -> bool {
        let family = __cpuid(1).eax;
        matches!(&__cpuid(0).ebx.to_le_bytes(), b"Auth" | b"Hygo")
            && (family >> 8 & 0xf) + (family >> 20 & 0xff) < 0x19
    }

    /// [`FRONT`] as pairs of 32-bit positions, which is what the permutation takes.
    static PERMUTATIONS: [Lanes; 16] = {
        let mut table = [Lanes([0; 4]); 16];
        let mut entry = 0;
        while entry < 64 {
            let low = 2 * FRONT[entry / 4][entry % 4] as u64;
            table[entry / 4].0[entry % 4] = low | (low + 1) << 32;
            entry += 1;
        }
        table
    };

    macro_rules! avx2 {
        ($call:expr) => {
            // SAFETY: used only in methods of `Avx2`, whose existence proves the instructions.
            unsafe { $call }
        };
    }

    impl<const BMI2: bool> Simd for Avx2<BMI2> {
        type Vector = __m256i;
        const GATHERS_BITS: bool = BMI2;

        inlined! {
            fn and(a: __m256i, b: __m256i) -> __m256i = avx2!(_mm256_and_si256(a, b));
            fn or(a: __m256i, b: __m256i) -> __m256i = avx2!(_mm256_or_si256(a, b));
            fn xor(a: __m256i, b: __m256i) -> __m256i = avx2!(_mm256_xor_si256(a, b));
            fn shift_left(a: __m256i, bits: usize) -> __m256i =
                avx2!(_mm256_sllv_epi64(a, _mm256_set1_epi64x(bits as i64)));
            fn shift_right(a: __m256i, bits: usize) -> __m256i =
                avx2!(_mm256_srlv_epi64(a, _mm256_set1_epi64x(bits as i64)));
            fn prefetch(word: &u64) -> () =
                avx2!(_mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(word).cast()));
            fn zero_lanes(a: __m256i) -> usize = avx2!(_mm256_movemask_pd(_mm256_castsi256_pd(
                _mm256_cmpeq_epi64(a, _mm256_setzero_si256())
            ))) as usize;
        }

        #[inline(always)]
        fn load(self, lanes: &[u64; 4]) -> __m256i {
            // SAFETY: both types are 32 bytes of which every value is valid.
            unsafe { transmute(*lanes) }
        }

        #[inline(always)]
        fn store(self, vector: __m256i) -> [u64; 4] {
            // SAFETY: both types are 32 bytes of which every value is valid.
            unsafe { transmute(vector) }
        }

        #[inline(always)]
        fn compress(self, a: __m256i, chosen: usize) -> __m256i {
            let permutation = self.load(&PERMUTATIONS[chosen % 16].0);
            avx2!(_mm256_permutevar8x32_epi32(a, permutation))
        }

        #[inline(always)]
        fn group_bits(self, value: u64, mask: u64) -> u64 {
            let a_byte_each = 0xfcfc_fcfc_fcfc_fcfc;
            if BMI2 { avx2!(_pdep_u64(_pext_u64(value, mask), a_byte_each)) } else { value & mask }
        }

        #[inline(always)]
        fn group_offset(self, groups: u64, group: usize) -> u8 {
            if BMI2 {
                (groups >> (8 * group)) as u8
            } else {
                super::Portable.group_offset(groups, group)
            }
        }

        #[inline(always)]
        fn run<T>(self, work: impl FnOnce() -> T) -> T {
            #[target_feature(enable = "avx2,popcnt")]
            fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            #[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
            fn with_bmi2<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            if BMI2 { avx2!(with_bmi2(work)) } else { avx2!(with_avx2(work)) }
        }
    }
}
