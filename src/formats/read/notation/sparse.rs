//! Grids whose empty squares are blank, shaded or boxed, or look like their labels, so that only a
//! queen's place in her line tells her column.

use super::*;

/// Lines are cut into boards before there are more than this many.
const MAX_LINES: usize = 1 << 16;
const FRAME: &str = r#"\s|,;:"\[\]()─-╿"#;
const LABEL: &str = r"[0-9a-hA-H]{1,2}\b";

struct QueenLine {
    span: Range<usize>,
    number: usize,
    label_end: usize,
    /// In characters along the line: its first and last queen, and its first and last square.
    places: [usize; 4],
    is_solid: bool,
}

pub fn grids(text: &str, offer: Offer) -> Scanned {
    let (mut rows, mut had_caption) = (Vec::new(), false);
    for (number, line) in text.lines().enumerate().filter(|(_, line)| line.len() < 2000) {
        let captioned = line.rsplit_once(": ").filter(|(caption, _)| caption.len() > 8);
        let starts_board = !std::mem::replace(&mut had_caption, captioned.is_some()) && had_caption;
        let row = queen_line(text, captioned.map_or(line, |(_, rest)| rest), number);
        let is_caption = line.contains(char::is_alphanumeric) && line.trim().len() > 2;
        let is_break = row.is_none() && (is_caption || 16 * rows.len() > MAX_LINES);
        if starts_board || is_break || rows.len() == MAX_LINES {
            offer_all(&mut std::mem::take(&mut rows), offer)?;
        }
        rows.extend(row);
    }
    offer_all(&mut rows, offer)
}

fn queen_line(text: &str, line: &str, number: usize) -> Option<QueenLine> {
    let label = regex!("^[{FRAME}]*{LABEL}").find(line).map_or("", |label| label.as_str());
    let mut body = &line[label.len()..];
    let is_numeric = !label.is_empty() && has!(body, "^[{FRAME}01]*0[{FRAME}01]*$");
    body = body.trim_end().strip_suffix(label.trim()).filter(|_| !is_numeric).unwrap_or(body);
    let is_drawn = is_numeric || has!(body, r"^([^\pL\pN\x{{fffd}}]|[xXoO{QUEENS}])*$");
    let signs: Vec<_> = regex!("[^{FRAME}]").find_iter(if is_drawn { body } else { "" }).collect();
    let is_only = signs.len() == 1 && has!(body, "[#*@xXoO●★■]");
    let queens = signs.iter().filter(|sign| is_only || has!(sign.as_str(), "[1{QUEENS}]"));
    let label_end = label.chars().count();
    let ends = [queens.clone().next()?, queens.clone().next_back()?, signs.first()?, signs.last()?];
    let places = ends.map(|sign| label_end + body[..sign.start()].chars().count());
    let is_solid = !body.contains(' ') && signs.len() > 2 && !is_numeric;
    Some(QueenLine { span: span(text, line), number, label_end, places, is_solid })
}

fn offer_all(rows: &mut [QueenLine], offer: Offer) -> Scanned {
    let closest = rows.windows(2).map(|pair| pair[1].number - pair[0].number).min();
    for block in rows.chunk_by_mut(|a, b| Some(b.number - a.number) == closest) {
        // Where labels are not padded, a wider one pushes its row to the right.
        if pitch(block, |row| row.places[0] - row.label_end) > pitch(block, |row| row.places[0]) {
            block.iter_mut().for_each(|row| row.places = row.places.map(|it| it - row.label_end));
        }
        let left = block.iter().map(|row| row.places[0]).min().unwrap_or(0);
        let pitch = pitch(block, |row| row.places[0]);
        let column = |place: usize| ((place - left) / pitch + 1) as u32;
        let width = block.iter().map(|row| column(row.places[0]) as usize).max().unwrap_or(0);
        let n = if width >= 4 && block.len().is_multiple_of(width) { width } else { block.len() };
        // Squares beyond the outermost queens belong to a larger board, which lacks rows.
        let reach = (left + 1).saturating_sub(pitch)..left + width * pitch;
        let is_part = block.iter().any(|row| !row.places.iter().all(|it| reach.contains(it)));
        let is_grid =
            n > 1 && n <= (2 * width).clamp(12, 1000) && !block.iter().all(|it| it.is_solid);
        for rows in block.chunks(n).filter(|_| is_grid) {
            let span = rows[0].span.start..rows[n - 1].span.end;
            let mut board = Board::new(Method::Sparse, span, &vec![HOLE; n], None).styled("Q");
            for (row, [first, last, ..]) in rows.iter().map(|line| line.places).enumerate() {
                board.place(row, column(first));
                (last != first).then(|| board.place(row, column(last)));
            }
            board.size += usize::from(is_part && board.is_sound());
            offer(Board { is_certain: n >= 4 && width > 1, ..board })?;
        }
    }
    Ok(())
}

/// The widest square that the queens' places allow.
fn pitch(rows: &[QueenLine], place: fn(&QueenLine) -> usize) -> usize {
    fn gcd(a: usize, b: usize) -> usize {
        if b == 0 { a } else { gcd(b, a % b) }
    }
    rows.iter().map(|row| place(row).abs_diff(place(&rows[0]))).fold(0, gcd).max(1)
}
