use crate::board::{Puzzle, Square, set_bits};

const MAX: usize = Puzzle::MAX_SIZE;

/// A puzzle as the textbook searches see it: the rows to fill, from the top, and what stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RowOrder {
    /// A bit for each row without a fixed queen.
    open: u32,
    /// For each row, the column of its fixed queen from 1, or 0.
    fixed: [u8; MAX],
    blocked: [u32; MAX],
}

impl RowOrder {
    /// `puzzle` must have an open row, and at most one queen in each.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut order =
            Self { open: u32::MAX >> (MAX - puzzle.size().get()), fixed: [0; _], blocked: [0; _] };
        for queen in puzzle.queens() {
            order.open &= !(1 << queen.row);
            order.fixed[queen.row] = queen.column as u8 + 1;
        }
        puzzle.blocked().for_each(|square| order.blocked[square.row] |= 1 << square.column);
        order
    }

    pub fn rows(&self) -> impl Iterator<Item = usize> + use<> {
        set_bits(self.open)
    }

    /// The open row with this many open rows above it.
    pub fn nth(&self, depth: usize) -> usize {
        self.rows().nth(depth).unwrap_or(0)
    }

    /// How many open rows lie above `row`.
    pub fn depth(&self, row: usize) -> usize {
        (u64::from(self.open) & ((1 << row) - 1)).count_ones() as usize
    }

    #[inline]
    pub fn first(&self) -> usize {
        self.open.trailing_zeros() as usize
    }

    #[inline]
    pub fn after(&self, row: usize) -> Option<usize> {
        let below = self.open >> row >> 1;
        (below != 0).then(|| row + 1 + below.trailing_zeros() as usize)
    }

    #[inline]
    pub fn before(&self, row: usize) -> Option<usize> {
        (self.open & ((1 << row) - 1)).checked_ilog2().map(|row| row as usize)
    }

    #[inline]
    pub fn is_blocked(&self, square: Square) -> bool {
        self.blocked[square.row % MAX] >> square.column & 1 == 1
    }

    pub fn fixed_queens(&self) -> impl Iterator<Item = Square> + Clone + '_ {
        let rows = self.fixed.iter().enumerate().filter(|(_, column)| **column > 0);
        rows.map(|(row, &column)| Square::new(row, usize::from(column) - 1))
    }
}
