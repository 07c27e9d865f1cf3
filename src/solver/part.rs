use std::str::FromStr;

/// One of several independent shares of a count, written `I/K` with `I` from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    index: usize,
    parts: usize,
}

/// Why a text is not a [`Part`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartError;

impl Part {
    pub const WHOLE: Self = Self { index: 0, parts: 1 };
    const MAX_PARTS: usize = 1_000_000;

    pub(super) fn parts(self) -> usize {
        self.parts
    }

    /// Whether the task with this number belongs to the part. Tasks are dealt in rounds, and each
    /// round starts at another part, so that a pattern in their costs favours none.
    pub(super) fn holds(self, task: usize) -> bool {
        (task + scatter(task / self.parts) as usize % self.parts) % self.parts == self.index
    }
}

/// A fixed scrambling of numbers, the same on every machine.
pub(super) fn scatter(number: usize) -> u32 {
    ((number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32
}

impl FromStr for Part {
    type Err = PartError;

    fn from_str(text: &str) -> Result<Self, PartError> {
        let (part, parts) = text.split_once('/').ok_or(PartError)?;
        match (part.trim().parse::<usize>(), parts.trim().parse()) {
            (Ok(part @ 1..), Ok(parts @ ..=Self::MAX_PARTS)) if part <= parts => {
                Ok(Self { index: part - 1, parts })
            }
            _ => Err(PartError),
        }
    }
}
