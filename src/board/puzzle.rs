use super::{Conflict, Placement, Size, Square, set_bits};

/// A question for the solver: a size, fixed queens and blocked squares.
///
/// The empty puzzle is the classic problem. Fixed queens may attack each other; such a puzzle has
/// no solution.
///
/// ```
/// use queens::{Puzzle, Size, Square};
///
/// // The puzzle of 1850: queens on b4 and d5.
/// let mut puzzle = Puzzle::new(Size::EIGHT)?;
/// puzzle.fix_queen(Square::new(4, 1))?;
/// puzzle.fix_queen(Square::new(3, 3))?;
/// assert_eq!(queens::count(&puzzle), 2);
/// # Ok::<(), queens::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    size: Size,
    /// For each row, a bit for each column.
    queens: [u32; Self::MAX_SIZE],
    blocked: [u32; Self::MAX_SIZE],
}

/// Why a [`Puzzle`] cannot be made or changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The board is larger than [`Puzzle::MAX_SIZE`].
    #[error("size {0} is too large: solutions are searched in order up to size 32")]
    TooLarge(Size),
    /// The square is not on a board of this size.
    #[error("{0} is off the {1}×{1} board")]
    OffBoard(Square, Size),
}

impl Puzzle {
    /// The largest board that is searched in order.
    pub const MAX_SIZE: usize = 32;

    /// The empty board.
    pub fn new(size: Size) -> Result<Self, PuzzleError> {
        if size.get() > Self::MAX_SIZE {
            return Err(PuzzleError::TooLarge(size));
        }
        Ok(Self::clamped(size.get()))
    }

    /// The empty board whose size is nearest to `n`.
    pub(crate) fn clamped(n: usize) -> Self {
        Self {
            size: Size::clamped(n.min(Self::MAX_SIZE)),
            queens: [0; Self::MAX_SIZE],
            blocked: [0; Self::MAX_SIZE],
        }
    }

    /// The board of size `n` with these marks, as far as they are on it.
    pub(crate) fn with_marks(n: usize, queens: &[Square], blocked: &[Square]) -> Self {
        let mut puzzle = Self::clamped(n);
        blocked.iter().for_each(|&square| _ = puzzle.block(square));
        queens.iter().for_each(|&queen| _ = puzzle.fix_queen(queen));
        puzzle
    }

    /// The puzzle in which all the queens of `board` are fixed.
    #[cfg(feature = "gui")]
    pub(crate) fn of_queens(board: &Placement) -> Result<Self, PuzzleError> {
        let mut puzzle = Self::new(board.size())?;
        board.queens().try_for_each(|queen| puzzle.fix_queen(queen))?;
        Ok(puzzle)
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether no queen is fixed and no square blocked.
    pub fn is_empty(&self) -> bool {
        self.queens.iter().chain(&self.blocked).all(|&row| row == 0)
    }

    /// Requires a queen on `square`, in place of whatever was there.
    pub fn fix_queen(&mut self, square: Square) -> Result<(), PuzzleError> {
        self.clear(square)?;
        self.queens[square.row] |= 1 << square.column;
        Ok(())
    }

    /// Forbids a queen on `square`, in place of whatever was there.
    pub fn block(&mut self, square: Square) -> Result<(), PuzzleError> {
        self.clear(square)?;
        self.blocked[square.row] |= 1 << square.column;
        Ok(())
    }

    /// Makes `square` free again.
    pub fn clear(&mut self, square: Square) -> Result<(), PuzzleError> {
        if !self.contains(square) {
            return Err(PuzzleError::OffBoard(square, self.size));
        }
        self.queens[square.row] &= !(1 << square.column);
        self.blocked[square.row] &= !(1 << square.column);
        Ok(())
    }

    /// Whether a queen is fixed on `square`.
    pub fn has_queen(&self, square: Square) -> bool {
        self.contains(square) && self.queens[square.row] >> square.column & 1 == 1
    }

    /// Whether `square` is blocked.
    pub fn is_blocked(&self, square: Square) -> bool {
        self.contains(square) && self.blocked[square.row] >> square.column & 1 == 1
    }

    /// The fixed queens, in reading order.
    pub fn queens(&self) -> impl Iterator<Item = Square> + '_ {
        squares_of(&self.queens)
    }

    /// The blocked squares, in reading order.
    pub fn blocked(&self) -> impl Iterator<Item = Square> + '_ {
        squares_of(&self.blocked)
    }

    /// The fixed queens that attack each other, each paired with her neighbour on that line.
    pub fn conflicts(&self) -> Vec<Conflict> {
        Conflict::among(self.size.get(), self.queens()).collect()
    }

    /// Whether `placement` is a solution that keeps the fixed queens and avoids blocked squares.
    pub fn is_solved_by(&self, placement: &Placement) -> bool {
        placement.size() == self.size
            && placement.is_solution()
            && self.queens().all(|q| placement.column(q.row) == q.column)
            && !placement.queens().any(|queen| self.is_blocked(queen))
    }

    /// The first row whose squares are all blocked.
    pub(crate) fn blocked_row(&self) -> Option<usize> {
        self.blocked.iter().position(|row| row.count_ones() as usize == self.size.get())
    }

    fn contains(&self, square: Square) -> bool {
        square.row.max(square.column) < self.size.get()
    }
}

fn squares_of(rows: &[u32]) -> impl Iterator<Item = Square> + '_ {
    let rows = rows.iter().enumerate();
    rows.flat_map(|(row, &mask)| set_bits(mask).map(move |column| Square::new(row, column)))
}
