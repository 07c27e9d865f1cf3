//! Tables of text.

use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

/// Writes `rows` in columns, of which the first `numeric` are aligned on the right.
pub fn write_aligned(
    rows: &[Vec<String>],
    numeric: usize,
    out: &mut (impl Write + ?Sized),
) -> io::Result<()> {
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();
    for row in rows {
        let pad = |(column, cell): (usize, &String)| {
            let padding = " ".repeat(widths[column] - cell.width());
            if column < numeric { padding + cell } else { cell.clone() + &padding }
        };
        writeln!(
            out,
            "{}",
            row.iter().enumerate().map(pad).collect::<Vec<_>>().join("  ").trim_end()
        )?;
    }
    Ok(())
}

/// The first of `rows` is the header.
pub fn write_markdown(rows: &[Vec<String>], out: &mut (impl Write + ?Sized)) -> io::Result<()> {
    for (index, row) in rows.iter().enumerate() {
        writeln!(out, "| {} |", row.join(" | "))?;
        if index == 0 {
            writeln!(out, "|{}", "---:|".repeat(row.len()))?;
        }
    }
    Ok(())
}
