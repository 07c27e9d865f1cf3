//! Boards of which a printer, a notebook or Ctrl+C left only a part. That is no fault of the program.

use crate::formats::read::{
    board::Board,
    numbers::{head, tail},
    output::Output,
    vocabulary::*,
};
use std::ops::Range;

/// Says that the output above or below it is lost, or was never printed. `^^^Case 1^^^` does not.
const CUT: &str = r"\^C\pL?(\PL|$)|KeyboardInterrupt|[Oo]utput (is )?truncated";

/// The dots that a notebook leaves for the middle of an output would be a row of a grid.
pub fn name_cut(text: String) -> String {
    let is_cut = head(&text).contains("\nOutput is truncated");
    if is_cut { text.replacen("\n...\n", "\n(output truncated)\n", 1) } else { text }
}

/// Drops what was read in arrays that NumPy and the like print with their middle or end left out.
pub fn skip_arrays(output: &mut Output) {
    if !output.text.contains("...") && !output.text.contains('…') {
        return;
    }
    const TWO_CELLS: &str = r#"(\d\.?|["'])[ ,]+["'\d-]"#;
    // `(index)` heads the column numbers of a table in Node.
    let gap =
        regex!(r"\(index\)|{TWO_CELLS}[^\s\])]*[ ,|]+(\.\.\.|…)(\]| \d+ more|[ ,]+\S*{TWO_CELLS})");
    let is_whole = |board| !gap.is_match(output.lines_of(board)) || board.is_sound();
    output.retain_boards(output.boards.iter().map(is_whole).collect());
}

/// Drops the short boards at a cut.
pub fn skip_cut(output: &mut Output) {
    if has!(output.text, "{CUT}") {
        let sizes = output.boards.iter().filter(|it| it.is_certain).map(|it| it.size);
        let n = sizes.max().unwrap_or(0);
        let is_kept = |it: &Board| it.values.len() >= n || !is_at_cut(output.text, it.span());
        output.retain_boards(output.boards.iter().map(is_kept).collect());
    }
}

/// Whether a cut lies right above or below `span`, with no words or numbers between.
pub fn is_at_cut(text: &str, span: Range<usize>) -> bool {
    let has_words = |line: &&str| line.contains(char::is_alphanumeric);
    let above = tail(&text[..span.start], 500);
    let below = &text[span.end..text.floor_char_boundary(span.end + 500)];
    let near = [above.lines().rfind(has_words), below.lines().find(has_words)];
    near.into_iter().flatten().any(|line| has!(line, "{CUT}"))
}
