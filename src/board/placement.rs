use super::{Conflict, Line, Size, Square};
use std::{cmp::Ordering, fmt, str::FromStr};

/// Boards to this size need no allocation, which keeps a list of solutions compact.
const INLINE: usize = 32;

/// One queen in each row, given by her column. It need not be a solution.
///
/// Placements of one size sort lexicographically, the order in which backtracking finds them.
///
/// ```
/// use queens::Placement;
///
/// // . Q . .
/// // . . . Q
/// // Q . . .
/// // . . Q .
/// let placement: Placement = "2 4 1 3".parse()?;
/// assert_eq!(placement.column(1), 3);
/// assert!(placement.is_solution());
/// assert_eq!(placement.to_string(), "2 4 1 3");
/// # Ok::<(), queens::PlacementError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Placement(Columns);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Columns {
    /// The length, and the columns followed by zeros.
    Inline(u8, [u8; INLINE]),
    Boxed(Box<[u32]>),
}

/// Why some columns are not a [`Placement`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlacementError {
    /// There are no columns, or more than [`Size::MAX`].
    #[error("a placement has from 1 to 10,000,000 rows")]
    Size,
    /// The entry for this row (from 0) is not a column of the board.
    #[error("the entry for row {} is not a column of the board", .0 + 1)]
    OffBoard(usize),
}

impl Placement {
    /// The placement with these columns, counted from 0, for the rows from the top.
    pub fn new(columns: &[usize]) -> Result<Self, PlacementError> {
        let n = Size::new(columns.len()).map_err(|_| PlacementError::Size)?;
        match columns.iter().position(|&column| column >= n.get()) {
            Some(row) => Err(PlacementError::OffBoard(row)),
            None => Ok(Self::from_fn(n.get(), |row| columns[row])),
        }
    }

    pub(crate) fn from_fn(n: usize, column: impl Fn(usize) -> usize) -> Self {
        if n > INLINE {
            return Self(Columns::Boxed((0..n).map(|r| column(r) as u32).collect()));
        }
        let mut columns = [0; INLINE];
        for (row, slot) in columns[..n].iter_mut().enumerate() {
            *slot = column(row) as u8;
        }
        Self::from_padded(n, columns)
    }

    /// The entries from `n` on must be zero.
    pub(crate) fn from_padded(n: usize, columns: [u8; INLINE]) -> Self {
        Self(Columns::Inline(n as u8, columns))
    }

    pub(crate) fn rows(&self) -> usize {
        match &self.0 {
            Columns::Inline(len, _) => usize::from(*len),
            Columns::Boxed(columns) => columns.len(),
        }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        Size::clamped(self.rows())
    }

    /// The column of the queen in `row`, both from 0.
    ///
    /// # Panics
    /// If the row is off the board.
    pub fn column(&self, row: usize) -> usize {
        match &self.0 {
            Columns::Inline(len, columns) => usize::from(columns[..usize::from(*len)][row]),
            Columns::Boxed(columns) => columns[row] as usize,
        }
    }

    /// The queens' columns, from the top row down.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = usize> + Clone + '_ {
        (0..self.rows()).map(|row| self.column(row))
    }

    /// The queens' squares, from the top row down.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Square> + Clone + '_ {
        (0..self.rows()).map(|row| Square::new(row, self.column(row)))
    }

    /// Whether no two queens attack each other.
    pub fn is_solution(&self) -> bool {
        let n = self.rows();
        let Columns::Inline(_, inline) = &self.0 else {
            return [Line::Column, Line::Rising, Line::Falling].into_iter().all(|line| {
                let mut taken = vec![false; 2 * n];
                self.queens()
                    .all(|queen| !std::mem::replace(&mut taken[line.through(queen, n)], true))
            });
        };
        let (mut columns, mut rising, mut falling) = (0_u64, 0_u64, 0_u64);
        // Each row shifts the diagonals by one, so a queen needs only her column's bit.
        for &column in &inline[..n] {
            let bit = 1 << column;
            columns |= bit;
            rising = rising.rotate_right(1) | bit;
            falling = falling << 1 | bit;
        }
        [columns, rising, falling].map(u64::count_ones) == [n as u32; 3]
    }

    /// The topmost queen that an earlier one attacks, with the nearest such one.
    pub(crate) fn first_conflict(&self) -> Option<Conflict> {
        let n = self.rows();
        let first_along = |line: Line| {
            let mut taken = vec![false; 2 * n];
            let second = self
                .queens()
                .find(|&queen| std::mem::replace(&mut taken[line.through(queen, n)], true))?;
            let first = self.queens().find(|queen| queen.line_to(second) == Some(line))?;
            Some(Conflict { queens: [first, second], line })
        };
        Line::ALL[1..]
            .iter()
            .filter_map(|&line| first_along(line))
            .min_by_key(|conflict| conflict.queens[1])
    }

    /// The mirror image, with left and right exchanged.
    pub(crate) fn mirrored(&self) -> Self {
        let n = self.rows();
        Self::from_fn(n, |row| n - 1 - self.column(row))
    }
}

impl Ord for Placement {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_size = self.rows().cmp(&other.rows());
        by_size.then_with(|| self.columns().cmp(other.columns()))
    }
}

impl PartialOrd for Placement {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl FromStr for Placement {
    type Err = PlacementError;

    fn from_str(text: &str) -> Result<Self, PlacementError> {
        let column = |(row, word): (usize, &str)| {
            let from_one = word.parse::<usize>().ok();
            let from_zero = from_one.and_then(|column| column.checked_sub(1));
            from_zero.ok_or(PlacementError::OffBoard(row))
        };
        let columns = text.split_whitespace().enumerate().map(column);
        Self::new(&columns.collect::<Result<Vec<_>, _>>()?)
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Square { row, column } in self.queens() {
            write!(f, "{}{}", if row == 0 { "" } else { " " }, column + 1)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Placement({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::{INLINE, Placement};

    /// The bit masks are full at the largest inline size, and larger boards take another path.
    #[test]
    fn a_solution_is_a_placement_with_no_conflict() {
        for n in INLINE - 3..=INLINE + 3 {
            let mut solutions = 0;
            // Where n has no factor 2 or 3, some of these knight's walks are solutions.
            for (step, start) in (0..n).flat_map(|step| (0..n).map(move |start| (step, start))) {
                let placement = Placement::from_fn(n, |row| (start + step * row) % n);
                let is_safe = placement.first_conflict().is_none();
                assert_eq!(placement.is_solution(), is_safe, "{placement}");
                solutions += usize::from(is_safe);
            }
            assert!(solutions > 0 || n % 2 == 0 || n % 3 == 0, "size {n}");
        }
    }
}
