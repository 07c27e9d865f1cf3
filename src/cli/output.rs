//! Where results go.

use super::{arguments::Output, bar::with_bar};
use crate::{
    board::Size,
    formats::{
        Format,
        export::{ExportError, Style},
        file,
        picture::Look,
    },
    platform,
    solver::Progress,
    words::escaped_path,
};
use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use std::{
    io::{IsTerminal, Write, stdout},
    path::Path,
};

impl Output {
    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// The style asked for, if it can write boards of this size.
    pub fn style(&self, size: Size) -> Result<Style> {
        if let Some(path) =
            self.path().filter(|path| self.format.is_none() && Format::is_foreign(path))
        {
            bail!(
                "cannot write {}: queens does not make that type of file. Use {}, or choose with --format",
                escaped_path(path),
                Format::extensions(Format::value_variants())
            );
        }
        let format = self.format.or_else(|| Format::of_path(self.path()?)).unwrap_or_default();
        if format == Format::Png && self.path().is_none() && stdout().is_terminal() {
            bail!("a PNG cannot be shown in a terminal; name a file with -o");
        }
        let style = Style {
            format,
            look: Look { colours: self.colours, labels: self.labels },
            width: self.width,
        };
        style.check(size)?;
        Ok(style)
    }

    pub fn write(
        &self,
        write: impl FnOnce(&mut dyn Write, &Progress) -> Result<(), ExportError>,
    ) -> Result<()> {
        let Some(path) = self.path() else {
            let wants_bar = !stdout().is_terminal();
            let written =
                with_bar("Writing", wants_bar, |progress| write(&mut stdout().lock(), progress));
            return written.context("cannot write the output");
        };
        platform::on_interrupt(file::discard_unfinished);
        let written =
            with_bar("Writing", true, |progress| file::replace(path, |out| write(out, progress)));
        written.with_context(|| format!("cannot write {}", escaped_path(path)))
    }
}
