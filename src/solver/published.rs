//! The known totals, to recognise tables and to check sizes that take too long to count.

/// For sizes 1 to 27, from the On-Line Encyclopedia of Integer Sequences, A000170.
pub const PUBLISHED_TOTALS: [u64; 27] = [
    1,
    0,
    0,
    2,
    10,
    4,
    40,
    92,
    352,
    724,
    2_680,
    14_200,
    73_712,
    365_596,
    2_279_184,
    14_772_512,
    95_815_104,
    666_090_624,
    4_968_057_848,
    39_029_188_884,
    314_666_222_712,
    2_691_008_701_644,
    24_233_937_684_440,
    227_514_171_973_736,
    2_207_893_435_808_352,
    22_317_699_616_364_044,
    234_907_967_154_122_528,
];

pub fn published_total(n: usize) -> Option<u64> {
    PUBLISHED_TOTALS.get(n.checked_sub(1)?).copied()
}

/// The size that has `total` solutions. `None` for 0 and 1 too, which belong to several sizes.
pub fn size_with_total(total: impl TryInto<u64>) -> Option<usize> {
    let total = total.try_into().ok()?;
    let index = PUBLISHED_TOTALS.iter().position(|&it| it == total && total > 1)?;
    Some(index + 1)
}
