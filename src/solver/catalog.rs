use super::{
    Cancelled, Progress, Solutions, TallyStore,
    index::Index,
    progress::uninterrupted,
    rows::Rows,
    stream::{self, FundamentalStream},
    walk::Walk,
};
use crate::board::{Placement, Puzzle, Size};

/// To this size the solutions always fit the list.
const ALWAYS_LISTED_SIZE: usize = 14;
/// On larger boards they are listed if there are at most this many.
const MAX_LISTED: u64 = 400_000;

/// The solutions of a puzzle, counted and in lexicographic order.
///
/// Few solutions (all those of a board to 14×14) are precomputed into a `Vec<Placement>`. Of more,
/// the catalog keeps counts per prefix and finds each on demand. Indexes count from 0.
///
/// ```
/// use queens::{Catalog, Puzzle, Size};
///
/// let catalog = Catalog::new(&Puzzle::new(Size::new(16)?)?);
/// assert_eq!(catalog.len(), 14_772_512);
/// let solution = catalog.get(9_999_999).ok_or("out of range")?;
/// assert_eq!(solution.to_string(), "11 2 6 12 16 4 1 3 13 9 7 14 10 15 5 8");
/// assert_eq!(catalog.rank(&solution), Some(9_999_999));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Catalog {
    puzzle: Puzzle,
    store: Store,
}

#[derive(Debug)]
enum Store {
    Listed(Vec<Placement>),
    Indexed(Box<Index>),
}

impl Catalog {
    /// Counts the solutions on all cores. That takes seconds at size 18, and about seven times as
    /// long for each size above.
    pub fn new(puzzle: &Puzzle) -> Self {
        uninterrupted(|progress| Self::with_progress(puzzle, progress))
    }

    /// Like [`Catalog::new`], for work that another thread watches or cancels.
    pub fn with_progress(puzzle: &Puzzle, progress: &Progress) -> Result<Self, Cancelled> {
        Self::with_store(puzzle, None, progress)
    }

    /// Takes an index from `store`, and leaves a slow one there.
    #[doc(hidden)]
    pub fn with_store(
        puzzle: &Puzzle,
        store: Option<&dyn TallyStore>,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let (rows, kept) = (Rows::of(puzzle), store.zip(Some(puzzle)));
        let store = if rows.has_row_without_free_square() {
            Store::Listed(Vec::new())
        } else if rows.n <= ALWAYS_LISTED_SIZE {
            Store::Listed(stream::list(&rows, progress)?)
        } else {
            let index = Index::new(&rows, kept, progress)?;
            match index.len() {
                0 => Store::Listed(Vec::new()),
                1..=MAX_LISTED => Store::Listed(stream::list(&rows, progress)?),
                _ => Store::Indexed(Box::new(index)),
            }
        };
        Ok(Self { puzzle: puzzle.clone(), store })
    }

    /// The first solution of each class of the empty board. They are always listed.
    #[doc(hidden)]
    pub fn fundamental(size: Size, progress: &Progress) -> Result<Self, Cancelled> {
        let puzzle = Puzzle::clamped(size.get());
        let mut stream = FundamentalStream::new(puzzle.size().get());
        let solutions = std::iter::from_fn(|| stream.next(progress).transpose());
        let store = Store::Listed(solutions.collect::<Result<_, _>>()?);
        Ok(Self { puzzle, store })
    }

    /// A catalog that keeps an index however few the solutions are, to compare with the list.
    #[doc(hidden)]
    pub fn indexed(puzzle: &Puzzle) -> Self {
        let index = uninterrupted(|progress| Index::new(&Rows::of(puzzle), None, progress));
        Self { puzzle: puzzle.clone(), store: Store::Indexed(Box::new(index)) }
    }

    /// The puzzle that these solutions solve.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The number of solutions.
    pub fn len(&self) -> u64 {
        match &self.store {
            Store::Listed(solutions) => solutions.len() as u64,
            Store::Indexed(index) => index.len(),
        }
    }

    /// Whether there is no solution.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The solution at `index`.
    pub fn get(&self, index: u64) -> Option<Placement> {
        uninterrupted(|progress| self.page(index, 1, progress)).pop()
    }

    /// All the solutions, in order.
    ///
    /// ```
    /// let catalog = queens::Catalog::new(&"4".parse()?);
    /// assert_eq!(catalog.iter().map(|board| board.column(0)).collect::<Vec<_>>(), [1, 2]);
    /// # Ok::<(), queens::ParsePuzzleError>(())
    /// ```
    pub fn iter(&self) -> CatalogIter<'_> {
        let listed = self.listed();
        CatalogIter {
            listed: listed.unwrap_or_default().iter(),
            searched: listed.is_none().then(|| super::solutions(&self.puzzle)),
        }
    }

    /// The index of `placement`, if it is one of the solutions.
    pub fn rank(&self, placement: &Placement) -> Option<u64> {
        uninterrupted(|progress| self.rank_with_progress(placement, progress))
    }

    /// All the solutions, if they were few enough to precompute.
    #[doc(hidden)]
    pub fn listed(&self) -> Option<&[Placement]> {
        match &self.store {
            Store::Listed(solutions) => Some(solutions),
            Store::Indexed(_) => None,
        }
    }

    /// Up to `len` solutions, from the one at `start`.
    pub(crate) fn page(
        &self,
        start: u64,
        len: usize,
        progress: &Progress,
    ) -> Result<Vec<Placement>, Cancelled> {
        match &self.store {
            Store::Listed(solutions) => {
                let start = usize::try_from(start).unwrap_or(usize::MAX);
                Ok(solutions.iter().skip(start).take(len).cloned().collect())
            }
            Store::Indexed(index) => {
                let Some(first) = index.get(start, progress)? else {
                    return Ok(Vec::new());
                };
                let rows = Rows::of(&self.puzzle);
                let mut walk = Walk::starting_at(&rows, rows.n, &first);
                let solutions = std::iter::from_fn(|| walk.next_solution(progress).transpose());
                solutions.take(len).collect()
            }
        }
    }

    pub(crate) fn rank_with_progress(
        &self,
        placement: &Placement,
        progress: &Progress,
    ) -> Result<Option<u64>, Cancelled> {
        match &self.store {
            Store::Listed(solutions) => {
                Ok(solutions.binary_search(placement).ok().map(|i| i as u64))
            }
            Store::Indexed(_) if !self.puzzle.is_solved_by(placement) => Ok(None),
            Store::Indexed(index) => index.rank(placement, progress),
        }
    }
}

/// The iterator that [`Catalog::iter`] returns.
#[derive(Debug)]
pub struct CatalogIter<'a> {
    listed: std::slice::Iter<'a, Placement>,
    searched: Option<Solutions>,
}

impl Iterator for CatalogIter<'_> {
    type Item = Placement;

    fn next(&mut self) -> Option<Placement> {
        self.listed.next().cloned().or_else(|| self.searched.as_mut()?.next())
    }
}

impl<'a> IntoIterator for &'a Catalog {
    type Item = Placement;
    type IntoIter = CatalogIter<'a>;

    fn into_iter(self) -> CatalogIter<'a> {
        self.iter()
    }
}
