use super::{Placement, Square};

/// One of the eight ways to turn or flip a board.
///
/// ```
/// use queens::{Placement, Symmetry};
///
/// // . Q . .      . . Q .
/// // . . . Q      Q . . .
/// // Q . . .  ->  . . . Q
/// // . . Q .      . Q . .
/// let solution: Placement = "2 4 1 3".parse()?;
/// assert_eq!(Symmetry::Mirror.apply(&solution), Some("3 1 4 2".parse()?));
/// assert_eq!(Symmetry::QuarterTurn.apply(&solution), Some(solution));
/// # Ok::<(), queens::PlacementError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// The board as it is.
    Identity,
    /// Turned 90° clockwise.
    QuarterTurn,
    /// Turned 180°.
    HalfTurn,
    /// Turned 270° clockwise.
    ThreeQuarterTurn,
    /// Left and right exchanged.
    Mirror,
    /// Top and bottom exchanged.
    Flip,
    /// Reflected in the diagonal `\`.
    Transpose,
    /// Reflected in the diagonal `/`.
    AntiTranspose,
}

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::Mirror,
        Self::Flip,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    /// The image of `placement`, or `None` if that would have two queens in one row.
    pub fn apply(self, placement: &Placement) -> Option<Placement> {
        let n = placement.rows();
        let mut columns = vec![n; n];
        for queen in placement.queens() {
            let image = self.move_square(queen, n);
            columns[image.row] = image.column;
        }
        Placement::new(&columns).ok()
    }

    pub(crate) fn move_square(self, Square { row, column }: Square, n: usize) -> Square {
        let (up, left) = (n - 1 - row, n - 1 - column);
        let (row, column) = match self {
            Self::Identity => (row, column),
            Self::QuarterTurn => (column, up),
            Self::HalfTurn => (up, left),
            Self::ThreeQuarterTurn => (left, row),
            Self::Mirror => (row, left),
            Self::Flip => (up, column),
            Self::Transpose => (column, row),
            Self::AntiTranspose => (left, up),
        };
        Square::new(row, column)
    }
}

impl Placement {
    /// The distinct rotations and reflections, this placement among them, in order.
    pub fn forms(&self) -> Vec<Placement> {
        let images = Symmetry::ALL.iter().filter_map(|s| s.apply(self));
        let mut forms: Vec<_> = images.collect();
        forms.sort();
        forms.dedup();
        forms
    }

    /// Whether this is the first of its [forms](Self::forms).
    pub fn is_fundamental(&self) -> bool {
        let n = self.rows();
        // Each image starts with the distance of an edge's queen from a corner. That settles
        // most placements without building any image.
        let first = self.column(0);
        let last = self.column(n - 1);
        let mut least = (n - 1 - first).min(last).min(n - 1 - last);
        for queen in self.queens() {
            if queen.column == 0 || queen.column == n - 1 {
                least = least.min(queen.row).min(n - 1 - queen.row);
            }
        }
        first < least || self.forms().first() == Some(self)
    }
}
