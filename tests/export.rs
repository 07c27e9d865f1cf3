//! Pictures, read back pixel by pixel, and files that are replaced only when whole.

mod common;

use common::{empty, naive, placement};
use queens::{
    Progress, Square,
    formats::{
        Format,
        export::{ExportError, Selection, Style},
        file,
        picture::{Labels, Look, rasterise},
    },
};
use std::{error::Error, fs, io};

struct Image {
    width: usize,
    height: usize,
    rgb: Vec<u8>,
}

impl Image {
    fn decode(bytes: &[u8]) -> Result<Self, png::DecodingError> {
        let mut reader = png::Decoder::new(io::Cursor::new(bytes)).read_info()?;
        let mut rgb = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let info = reader.next_frame(&mut rgb)?;
        Ok(Self { width: info.width as usize, height: info.height as usize, rgb })
    }

    fn green(&self, x: f32, y: f32) -> u8 {
        self.rgb[3 * (y as usize * self.width + x as usize) + 1]
    }

    /// The squares whose middle differs from their corner, on a board at `[left, top]`.
    fn queens(&self, n: usize, [left, top]: [f32; 2], cell: f32) -> Vec<Square> {
        let squares = (0..n * n).map(|index| Square::new(index / n, index % n));
        let is_taken = |square: &Square| {
            let (x, y) = (left + square.column as f32 * cell, top + square.row as f32 * cell);
            let green = |along: f32| self.green(x + along * cell, y + along * cell);
            green(0.55).abs_diff(green(0.1)) > 40
        };
        squares.filter(is_taken).collect()
    }
}

fn style(format: Format, width: Option<u32>) -> Style {
    Style { format, look: Look { labels: Labels::None, ..Look::default() }, width }
}

fn write_all(style: Style, n: usize, out: &mut dyn io::Write) -> Result<(), ExportError> {
    let selection = Selection { puzzle: empty(n), fundamental: false, skip: 0, limit: None };
    let progress = Progress::new();
    style.write_list(out, &selection, selection.sequence(None, &progress)?, &progress)
}

#[test]
fn a_png_has_the_chosen_width_and_shows_the_queens() -> Result<(), Box<dyn Error>> {
    let board = placement("1 5 8 6 3 7 2 4");
    // The wider one is drawn in more than one strip.
    for width in [400, 3200] {
        let mut png = Vec::new();
        style(Format::Png, Some(width)).write_one(&mut png, &board, None, &Progress::new())?;
        let image = Image::decode(&png)?;
        assert_eq!([image.width, image.height], [width as usize; 2]);
        let cell = width as f32 / 8.0;
        assert!(image.queens(8, [0.0; 2], cell).into_iter().eq(board.queens()));
        let corner = |column: f32| image.green((column + 0.1) * cell, 0.1 * cell);
        assert!(corner(0.0) > corner(1.0), "the top left square is light");
    }
    Ok(())
}

#[test]
fn a_sheet_shows_all_92_in_order() -> Result<(), Box<dyn Error>> {
    // Nine boards across, each of 8 squares and a gap of 1; a caption of 1 under each.
    let (cell, mut png) = (24.0, Vec::new());
    write_all(style(Format::Png, Some(82 * cell as u32)), 8, &mut png)?;
    let image = Image::decode(&png)?;
    for (index, solution) in naive(8).iter().enumerate() {
        let corner = [1 + 9 * (index % 9), 1 + 10 * (index / 9)].map(|along| along as f32 * cell);
        assert!(image.queens(8, corner, cell).into_iter().eq(solution.queens()), "{index}");
    }
    Ok(())
}

#[test]
fn an_svg_draws_its_labels_without_a_font() -> Result<(), Box<dyn Error>> {
    let margin_ink = |labels| -> Result<usize, Box<dyn Error>> {
        let style =
            Style { format: Format::Svg, look: Look { labels, ..Look::default() }, width: None };
        let mut svg = Vec::new();
        style.write_one(&mut svg, &placement("1 5 8 6 3 7 2 4"), None, &Progress::new())?;
        let svg = String::from_utf8(svg)?;
        assert!(!svg.contains("<text") && !svg.contains("font"));
        let top_margin = &rasterise(&svg, 360)?[..18 * 360 * 4];
        Ok(top_margin.chunks(4).filter(|pixel| pixel[3] > 128 && pixel[1] < 200).count())
    };
    assert!(margin_ink(Labels::Numbers)? > 50);
    assert_eq!(margin_ink(Labels::Chess)?, 0, "files are lettered below the board");
    Ok(())
}

#[test]
fn the_forecast_of_a_file_size_is_right() -> Result<(), ExportError> {
    for format in [Format::Columns, Format::Grid, Format::Csv, Format::Json, Format::Algebraic] {
        let (style, mut text) = (style(format, None), Vec::new());
        write_all(style, 10, &mut text)?;
        assert_eq!(style.text_bytes(&naive(10)[5], 724), text.len() as u64, "{format:?}");
    }
    Ok(())
}

#[test]
fn a_cancelled_or_failed_write_leaves_the_old_file_and_no_other() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("list.txt");
    fs::write(&path, "old")?;
    let cancelled = file::replace(&path, |out| {
        let selection = Selection { puzzle: empty(20), fundamental: false, skip: 0, limit: None };
        let progress = Progress::new();
        let sequence = selection.sequence(None, &progress)?;
        progress.cancel();
        Style::default().write_list(out, &selection, sequence, &progress)
    });
    assert!(matches!(cancelled, Err(ExportError::Cancelled)));
    let full = file::replace(&path, |out| {
        out.write_all(b"half of it")?;
        Err(io::Error::from(io::ErrorKind::StorageFull))
    });
    assert!(full.is_err());
    assert_eq!(fs::read_to_string(&path)?, "old");
    assert_eq!(fs::read_dir(&folder)?.count(), 1);
    Ok(())
}

#[cfg(unix)]
#[test]
fn replacing_a_file_keeps_its_link_and_its_permissions() -> Result<(), Box<dyn Error>> {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir()?;
    let (target, link) = (folder.path().join("target"), folder.path().join("link"));
    fs::write(&target, "old")?;
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640))?;
    symlink(&target, &link)?;
    file::replace(&link, |out| out.write_all(b"new"))?;
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&target)?, "new");
    assert_eq!(fs::metadata(&target)?.permissions().mode() & 0o777, 0o640);
    Ok(())
}
