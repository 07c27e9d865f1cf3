//! AVX2 and AVX-512.

use super::{Aligned, FRONT, GROUP_BITS, Simd, lane_orders};
use std::arch::x86_64::*;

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
static PERMUTATIONS: Aligned<64> = {
    let mut table = Aligned([0; 64]);
    let mut entry = 0;
    while entry < 64 {
        let low = 2 * FRONT[entry / 4][entry % 4] as u64;
        table.0[entry] = low | (low + 1) << 32;
        entry += 1;
    }
    table
};

static WIDE_FRONT: [[u8; 8]; 256] = lane_orders();

macro_rules! proven {
    ($call:expr) => {
        // SAFETY: used only in methods of `Avx2` and `Avx512`, whose existence proves the
        // instructions. A pointer comes from a slice that was cut to the vector's length.
        unsafe { $call }
    };
}

impl<const BMI2: bool> Simd for Avx2<BMI2> {
    type Vector = __m256i;
    const LANES: usize = 4;
    const GATHERS_BITS: bool = BMI2;

    inlined! {
        fn and(a: __m256i, b: __m256i) -> __m256i = proven!(_mm256_and_si256(a, b));
        fn or(a: __m256i, b: __m256i) -> __m256i = proven!(_mm256_or_si256(a, b));
        fn xor(a: __m256i, b: __m256i) -> __m256i = proven!(_mm256_xor_si256(a, b));
        fn shift_left(a: __m256i, bits: usize) -> __m256i =
            proven!(_mm256_sllv_epi64(a, _mm256_set1_epi64x(bits as i64)));
        fn shift_right(a: __m256i, bits: usize) -> __m256i =
            proven!(_mm256_srlv_epi64(a, _mm256_set1_epi64x(bits as i64)));
        fn prefetch(address: *const u64) -> () =
            proven!(_mm_prefetch::<_MM_HINT_T0>(address.cast()));
        fn disjoint_lanes(a: __m256i, b: __m256i) -> usize =
            proven!(_mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(
                _mm256_and_si256(a, b),
                _mm256_setzero_si256()
            )))) as usize;
        fn load(words: &[u64]) -> __m256i =
            proven!(_mm256_loadu_si256(words[..4].as_ptr().cast()));
        fn store(vector: __m256i, words: &mut [u64]) -> () =
            proven!(_mm256_storeu_si256(words[..4].as_mut_ptr().cast(), vector));
    }

    #[inline(always)]
    fn partition(self, a: __m256i, chosen: usize) -> __m256i {
        let permutation = self.load(&PERMUTATIONS.0[chosen % 16 * 4..]);
        proven!(_mm256_permutevar8x32_epi32(a, permutation))
    }

    #[inline(always)]
    fn group_bits(self, value: u64, mask: u64) -> u64 {
        let a_byte_each = 0xfcfc_fcfc_fcfc_fcfc;
        if BMI2 { proven!(_pdep_u64(_pext_u64(value, mask), a_byte_each)) } else { value & mask }
    }

    #[inline(always)]
    fn group_offset(self, groups: u64, group: usize) -> usize {
        if BMI2 {
            usize::from((groups >> (8 * group)) as u8)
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
        if BMI2 { proven!(with_bmi2(work)) } else { proven!(with_avx2(work)) }
    }
}

/// Proof that the processor has AVX-512 with its population count, and all that `Avx2` needs.
#[derive(Clone, Copy, Debug)]
pub struct Avx512(Avx2<true>);

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vpopcntdq");
        Avx2::detect().filter(|_| has_all).map(Self)
    }

    /// One instruction, where the compiler would copy and then shift. The probing loop is
    /// bound by such scalar work.
    #[inline(always)]
    fn rotate_right<const BITS: u32>(self, value: u64) -> u64 {
        let rotated;
        // SAFETY: `self` proves BMI2, and the instruction touches only these two registers.
        unsafe {
            std::arch::asm!(
                "rorx {}, {}, {}", lateout(reg) rotated, in(reg) value, const BITS,
                options(pure, nomem, nostack, preserves_flags),
            );
        }
        rotated
    }
}

impl Simd for Avx512 {
    type Vector = __m512i;
    const LANES: usize = 8;
    const GATHERS_BITS: bool = true;

    inlined! {
        fn load(words: &[u64]) -> __m512i =
            proven!(_mm512_loadu_si512(words[..8].as_ptr().cast()));
        fn store(vector: __m512i, words: &mut [u64]) -> () =
            proven!(_mm512_storeu_si512(words[..8].as_mut_ptr().cast(), vector));
        fn and(a: __m512i, b: __m512i) -> __m512i = proven!(_mm512_and_si512(a, b));
        fn or(a: __m512i, b: __m512i) -> __m512i = proven!(_mm512_or_si512(a, b));
        fn xor(a: __m512i, b: __m512i) -> __m512i = proven!(_mm512_xor_si512(a, b));
        fn shift_left(a: __m512i, bits: usize) -> __m512i =
            proven!(_mm512_sllv_epi64(a, _mm512_set1_epi64(bits as i64)));
        fn shift_right(a: __m512i, bits: usize) -> __m512i =
            proven!(_mm512_srlv_epi64(a, _mm512_set1_epi64(bits as i64)));
        fn disjoint_lanes(a: __m512i, b: __m512i) -> usize =
            proven!(_mm512_testn_epi64_mask(a, b)).into();
        fn compress(a: __m512i, chosen: usize) -> __m512i =
            proven!(_mm512_mask_compress_epi64(a, chosen as u8, a));
        fn partition(a: __m512i, chosen: usize) -> __m512i =
            proven!(_mm512_permutexvar_epi64(
                _mm512_cvtepu8_epi64(_mm_cvtsi64_si128(i64::from_le_bytes(WIDE_FRONT[chosen % 256]))),
                a
            ));
        fn count_ones(a: __m512i) -> u32 =
            proven!(_mm512_reduce_add_epi64(_mm512_popcnt_epi64(a))) as u32;
        fn group_bits(value: u64, mask: u64) -> u64 =
            proven!(_pext_u64(value, mask));
    }

    #[inline(always)]
    fn group_offset(self, groups: u64, group: usize) -> usize {
        let shifted = match group {
            0 => self.rotate_right::<58>(groups),
            2 => self.rotate_right::<6>(groups),
            3 => self.rotate_right::<12>(groups),
            4 => self.rotate_right::<18>(groups),
            5 => self.rotate_right::<24>(groups),
            _ => groups >> (GROUP_BITS * (group - 1)),
        } as usize;
        // In bytes and then in words, so that the address needs no further shift.
        (shifted & 0xfc0) / 8
    }

    #[inline(always)]
    fn count_by_bit(self, words: impl Iterator<Item = u64>) -> [u8; 64] {
        let mut counts = self.splat(0);
        for word in words {
            counts = proven!(_mm512_mask_sub_epi8(counts, word, counts, self.splat(u64::MAX)));
        }
        self.lanes(counts).map(u64::to_le_bytes).as_flattened().as_chunks().0[0]
    }

    #[inline(always)]
    fn add_bits(self, [a, b, c]: [__m512i; 3]) -> [__m512i; 2] {
        // The truth tables of parity and of majority.
        proven!([
            _mm512_ternarylogic_epi64::<0x96>(a, b, c),
            _mm512_ternarylogic_epi64::<0xe8>(a, b, c)
        ])
    }

    #[inline(always)]
    fn prefetch(self, address: *const u64) {
        self.0.prefetch(address);
    }

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,avx512vpopcntdq")]
        #[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
        fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        proven!(with_avx512(work))
    }
}
