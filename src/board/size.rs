use std::{fmt, num::IntErrorKind, str::FromStr};

/// The number of rows and columns of a board, from 1 to 10,000,000.
///
/// ```
/// use queens::Size;
///
/// assert_eq!("8".parse::<Size>()?.get(), 8);
/// assert!(Size::new(0).is_err());
/// # Ok::<(), queens::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u32);

/// Why a number or a text is not a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// The text is not a whole number.
    #[error("a board size is a whole number, such as 8")]
    NotANumber,
    /// The number is below 1.
    #[error("the smallest board size is 1")]
    TooSmall,
    /// The number is above [`Size::MAX`].
    #[error("the largest board size is 10,000,000")]
    TooLarge,
}

impl Size {
    /// The chessboard.
    pub const EIGHT: Self = Self(8);
    /// The largest board.
    pub const MAX: Self = Self(10_000_000);

    /// Checks that `size` is in range.
    pub const fn new(size: usize) -> Result<Self, SizeError> {
        if size == 0 {
            Err(SizeError::TooSmall)
        } else if size > Self::MAX.get() {
            Err(SizeError::TooLarge)
        } else {
            Ok(Self(size as u32))
        }
    }

    /// The size as a number.
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// The size in range that is nearest to `size`.
    pub(crate) fn clamped(size: usize) -> Self {
        Self(size.clamp(1, Self::MAX.get()) as u32)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        match text.trim().parse::<isize>() {
            Ok(size) => Self::new(size.max(0) as usize),
            Err(error) => Err(match error.kind() {
                IntErrorKind::PosOverflow => SizeError::TooLarge,
                IntErrorKind::NegOverflow => SizeError::TooSmall,
                _ => SizeError::NotANumber,
            }),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
