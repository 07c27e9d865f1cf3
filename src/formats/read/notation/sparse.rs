//! Grids in which only a queen's place in her line tells her column: their squares are blank,
//! shaded or marked, or look like their labels or walls.

use super::{row::fold, *};
use std::{cmp::Ordering, collections::BTreeSet, iter::once};

/// Lines are cut into boards before there are more than this many.
const MAX_LINES: usize = 1 << 16;
const FRAME: &str = r#"\s|,;:"\[\]()─-╿"#;
const LABEL: &str = r"[0-9a-hA-H]{1,2}\b";

struct QueenLine<'a> {
    queen: &'a str,
    span: Range<usize>,
    number: usize,
    /// In characters or squares from its label: its first and last queen, and its first and last square.
    places: [usize; 4],
    signs: usize,
    /// Its commonest sign but the queen, and how often it has it.
    square: (&'a str, usize),
    /// The first sign that is neither.
    other: Option<&'a str>,
    /// The first number of a matrix's row, which was taken for its label.
    label: Option<&'a str>,
    /// `grid` reads such rows, and a second reading of each board would double the memory.
    is_solid: bool,
}

/// Any sign is the queen if it solves a board near the end of the text, whatever else the rows hold.
pub fn grids(text: &str, offer: Offer) -> Scanned {
    let tail = tail(text, 20_000);
    let has_slip = |it: &Board| {
        matches!(it.first_damage(), Some(Damage::Unreadable { .. } | Damage::Width { .. }))
    };
    let solves = |&sign: &Option<&str>| {
        let is_chance =
            |it: &Board| sign.is_some_and(|it| has!(it, r"\d")) && is_ragged(&tail[it.span()]);
        boards(tail, sign)
            .any(|it| it.is_certain && (it.is_sound() || has_slip(&it)) && !is_chance(&it))
    };
    let signs: BTreeSet<_> =
        tail.matches(|sign: char| !sign.is_whitespace()).chain(["[]"]).collect();
    let is_common = |sign: &&str| tail.lines().filter(|line| line.contains(sign)).nth(3).is_some();
    let signs = signs.into_iter().filter(is_common).take(100);
    boards(text, once(None).chain(signs.map(Some)).find(solves).flatten()).try_for_each(offer)
}

/// Whether more than one line differs from the others in its count of numbers. A matrix draws every
/// square, unlike lists of columns that share a number.
fn is_ragged(rows: &str) -> bool {
    let counts = rows.lines().map(|it| numbers(it).count()).filter(|&it| it > 0);
    let least = counts.clone().min().unwrap_or(0);
    let most = counts.clone().max().unwrap_or(0);
    [least, most].iter().all(|&usual| counts.clone().filter(|&it| it != usual).count() > 1)
}

fn boards(text: &str, queen: Option<&str>) -> impl Iterator<Item = Board> {
    let mut rows = Vec::<QueenLine>::new();
    // A closing caption ends the last boards.
    let lines = text.lines().filter(|line| line.len() < 2000).chain(["the end"]);
    lines.enumerate().flat_map(move |(number, line)| {
        let row = queen_line(text, line, number, queen);
        let is_caption = line.contains(char::is_alphanumeric) && line.trim().len() > 2;
        // Where a row may hold any sign, only their number tells it from a caption.
        let is_break = match row.as_ref().zip(rows.last()) {
            Some((new, old)) => {
                let [below, above] = [new, old].map(|it| &text[it.span.clone()]);
                queen.is_some() && new.signs.abs_diff(old.signs) > 1
                    || is_banner(above, below)
                    || is_banner(below, above)
            }
            None => is_caption || 16 * rows.len() > MAX_LINES,
        };
        let done = (is_break || rows.len() == MAX_LINES).then(|| cut(&std::mem::take(&mut rows)));
        rows.extend(row);
        done.unwrap_or_default()
    })
}

/// The 1 of `~~~1~~~` looks like a queen, but the `row` beside it lacks the ornament.
fn is_banner(line: &str, row: &str) -> bool {
    has!(line, r"^\s*[[:punct:]]{{3,}}\pL*\.?\d+[[:punct:]]{{3,}}\s*$")
        && !row.contains(&line.trim_start()[..1])
}

fn queen_line<'a>(
    text: &str,
    line: &'a str,
    number: usize,
    queen: Option<&str>,
) -> Option<QueenLine<'a>> {
    // A word makes the digits beside it one number, as in `Step: 13`, `h = 2000` or `1000 tries`.
    // So does the point of `0.1617`.
    let has_count =
        || has!(line, r"({WORD}|\pL *=)[ :=#]*[1-9]\d|\b[1-9]\d+ ?({WORD})|\d\.\d+[2-9]");
    let lacks = |queen: &str| !line.contains(queen) || has!(queen, r"\d") && has_count();
    if queen.is_some_and(lacks) || line.contains('\u{fffd}') {
        return None;
    }
    // A row behind a caption is in line with those below it, if they are as far indented.
    let before_bracket = || line.split_once(':').filter(|it| it.1.starts_with('['));
    let captioned =
        line.split_once(": ").or_else(before_bracket).filter(|it| has!(it.0, "{WORD}|>"));
    let (indent, line) =
        captioned.map_or((0, line), |it| (line.len() - line.trim_start().len(), it.1));
    // `9.1`, `8皇后` and `第1步` are no rows of squares behind their labels.
    if has!(line, r"^\s*(\d+(\.\d+|皇后:?)|第 ?\d+ ?\p{{Han}}+:?)\s*$") {
        return None;
    }
    let label = regex!("^[{FRAME}]*{LABEL}").find(line).filter(|_| queen.is_none());
    let (label, mut body) = line.split_at(label.map_or(0, |label| label.end()));
    let is_numeric = !label.is_empty() && has!(body, r"^[{FRAME}01._-]*[0._-][{FRAME}01._-]*$");
    body = body.trim_end().strip_suffix(label.trim()).filter(|_| !is_numeric).unwrap_or(body);
    let is_drawn = is_numeric || has!(body, r"^([^\pL\pN]|[xXoO{QUEENS}])*$|^\t*Q\d\d?$");
    let is_drawn = is_drawn || queen.is_some() && !has!(body, r"\pL{{3}}| #\d+ ");
    let signs: Vec<_> =
        regex!(r"\[\]|Q\d+|[^{FRAME}]").find_iter(if is_drawn { body } else { "" }).collect();
    // `7 x 7` is a size, and no row between its labels.
    let is_only = signs.len() == 1 && has!(body, "[#*@xXoO●★■]") && !has!(line, r"\d ?[xX*] ?\d");
    let is_queen = |sign: &str| queen.map_or(is_only || has!(sign, "[1{QUEENS}]"), |it| it == sign);
    // A sign that stands only at both ends is a wall.
    let is_wall = |sign: &str| !is_queen(sign) && body.matches(sign).count() == 2;
    let signs = match &signs[..] {
        [first, inner @ .., last] if first.as_str() == last.as_str() && is_wall(first.as_str()) => {
            inner
        }
        all => all,
    };
    let queens = signs.iter().filter(|sign| is_queen(sign.as_str()));
    let ends = [queens.clone().next()?, queens.clone().next_back()?, signs.first()?, signs.last()?];
    // A matrix draws every square, so counting them allows for wider labels and columns.
    let places = ends.map(|sign| match is_numeric {
        true => signs.partition_point(|it| it.start() < sign.start()),
        false => indent + body[..sign.start()].chars().count(),
    });
    let is_solid =
        queen.is_none() && !body.contains(char::is_whitespace) && signs.len() > 2 && !is_numeric;
    let queen = fold(ends[0].as_str());
    let mut squares = signs.iter().map(|it| it.as_str()).filter(|&it| it != ends[0].as_str());
    let tally = |sign| (sign, squares.clone().filter(|&it| it == sign).count());
    let square = squares.clone().take(3).map(tally).max_by_key(|it| it.1).unwrap_or_default();
    let other = squares.find(|&it| it != square.0);
    let (span, signs, label) = (span(text, line), signs.len(), is_numeric.then_some(label));
    Some(QueenLine { queen, span, number, places, signs, square, other, label, is_solid })
}

fn cut(rows: &[QueenLine]) -> Vec<Board> {
    let mut boards = Vec::new();
    let closest = rows.windows(2).map(|pair| pair[1].number - pair[0].number).min();
    for block in rows.chunk_by(|a, b| Some(b.number - a.number) == closest) {
        let left = block.iter().map(|row| row.places[0]).min().unwrap_or(0);
        // The widest square that the queens' places allow.
        let pitch = block.iter().map(|row| row.places[0] - left).fold(0, gcd).max(1);
        let column = |place: usize| ((place - left) / pitch + 1) as u32;
        let width = block.iter().map(|row| column(row.places[0]) as usize).max().unwrap_or(0);
        // Squares beyond the outermost queens belong to a larger board, which lacks rows.
        let is_part = block.iter().map(|row| row.places).any(|[queen, _, first, last]| {
            queen == left && queen >= first + pitch
                || column(queen) as usize == width && last >= queen + pitch
        });
        // Boards that touch have as many rows as columns, but one of them may lack a row.
        let is_series = width >= 4 && !is_part && (block.len() + 1) % width <= 1;
        let n = if is_series { width.min(block.len()) } else { block.len() };
        // Labels differ, or they are the first column. Without it, a board may solve the size before.
        let is_cropped =
            block.windows(2).any(|it| it[0].label.is_some() && it[0].label == it[1].label);
        let is_grid = (2..=(2 * width).clamp(12, 1000)).contains(&n)
            && !is_cropped
            && !block.iter().all(|it| it.is_solid);
        for rows in block.chunks(n).filter(|_| is_grid) {
            let span = rows[0].span.start..rows[rows.len() - 1].span.end;
            let mut board =
                Board::new(Method::Sparse, span, &vec![HOLE; n], None).styled(rows[0].queen);
            for (row, [first, last, ..]) in rows.iter().map(|line| line.places).enumerate() {
                board.place(row, column(first));
                (last != first).then(|| board.place(row, column(last)));
            }
            board.size += usize::from(is_part && board.is_sound());
            if let Some(slip) = slip(rows).filter(|_| board.is_sound()) {
                board.note(slip);
            }
            boards.push(Board { is_certain: n >= 4 && width > 1, ..board });
        }
    }
    boards
}

/// Where the other rows draw each square with one sign, a short row or another sign is a slip.
/// Marks or counts would be many.
fn slip(rows: &[QueenLine]) -> Option<Damage> {
    let n = rows.len();
    let usual = rows.iter().map(|it| it.square).max_by_key(|it| it.1).filter(|it| it.1 + 1 == n)?;
    let odd = || rows.iter().enumerate().filter(|it| it.1.square != usual || it.1.signs != n);
    let strays: usize = odd().map(|it| it.1.signs.saturating_sub(it.1.square.1 + 1).max(1)).sum();
    let (row, line) = odd().next().filter(|_| n > 3 && 2 * strays <= n)?;
    match line.signs.cmp(&n) {
        Ordering::Less => Some(Damage::Width { row, found: line.signs }),
        Ordering::Equal => Some(Damage::unreadable(row, line.other?)),
        // It may end in a note.
        Ordering::Greater => None,
    }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
