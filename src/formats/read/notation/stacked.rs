//! Grids with one cell to a line, as a `print` that ends every line leaves them.

use super::{row::fold, *};

/// No such grid is printed larger.
const MAX_SIZE: usize = 100;

/// Lines in a row that have one cell each.
struct Run<'a> {
    span: Range<usize>,
    /// At most two, with their counts.
    signs: Vec<(&'a str, usize)>,
}

#[derive(Clone, Copy)]
struct Shape<'a> {
    size: usize,
    queen: &'a str,
    square: &'a str,
}

pub fn grids(text: &str, offer: Offer) -> Scanned {
    let Some(mut shape) = runs(text).find_map(|run| run.shape(text)) else { return Ok(()) };
    for run in runs(text) {
        // A damaged board shows no shape, so it has that of the others.
        shape = run.shape(text).unwrap_or(shape);
        let Shape { size: n, queen, square } = shape;
        let mut rest = lines(&text[run.span]).take_while(|&it| it == queen || it == square);
        loop {
            let cells: Vec<_> = rest.by_ref().take(n * n).collect();
            if cells.len() <= n {
                break;
            }
            let at = span(text, cells[0]).start..span(text, cells[cells.len() - 1]).end;
            let mut board =
                Board::new(Method::Stacked, at, &vec![HOLE; cells.len().div_ceil(n)], None);
            for (row, cells) in cells.chunks(n).enumerate() {
                (cells.len() < n).then(|| board.note(Damage::Width { row, found: cells.len() }));
                let queens = cells.iter().zip(1..).filter(|it| *it.0 == queen);
                queens.for_each(|(_, column)| board.place(row, column));
            }
            offer(Board { size: n, is_certain: true, ..board.styled(fold(queen)) })?;
        }
    }
    Ok(())
}

/// A blank line may end each row.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|it| !it.is_empty())
}

fn runs(text: &str) -> impl Iterator<Item = Run<'_>> {
    // Other digits are a size or a total.
    let is_cell = |line: &&str| line.parse().is_ok_and(|sign| !matches!(sign, '2'..='9'));
    let mut rest = lines(text).peekable();
    std::iter::from_fn(move || {
        let first = rest.find(is_cell)?;
        let mut run = Run { span: span(text, first), signs: vec![(first, 1)] };
        while let Some(cell) = rest.next_if(|it| is_cell(it) && run.count(it)) {
            run.span.end = span(text, cell).end;
        }
        Some(run)
    })
}

impl<'a> Run<'a> {
    /// Counts `cell`, unless it is a third sign.
    fn count(&mut self, cell: &'a str) -> bool {
        match self.signs.iter().position(|it| it.0 == cell) {
            Some(at) => self.signs[at].1 += 1,
            None if self.signs.len() < 2 => self.signs.push((cell, 1)),
            None => return false,
        }
        true
    }

    /// `None` unless it is whole boards in which the rarer sign stands once in most rows.
    fn shape(&self, text: &str) -> Option<Shape<'a>> {
        let [a, b] = self.signs[..] else { return None };
        let [(queen, queens), (square, squares)] = if a.1 < b.1 { [a, b] } else { [b, a] };
        let len = queens + squares;
        let misfit = |n: &usize| queens.abs_diff(len / n);
        let sizes = (4..=len.isqrt().min(MAX_SIZE)).filter(|n| len.is_multiple_of(n * n));
        let size = sizes.min_by_key(misfit)?;
        // The marks of a log may be as many as the queens of a grid, but are not spread as they are.
        let (rows, mut cells) = (len / size, lines(&text[self.span.clone()]));
        let has_one = |_: &usize| cells.by_ref().take(size).filter(|&it| it == queen).count() == 1;
        (4 * (0..rows).filter(has_one).count() >= 3 * rows).then_some(Shape { size, queen, square })
    }
}
