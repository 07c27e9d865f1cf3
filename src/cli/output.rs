//! Where results go.

use super::{
    arguments::{Destination, Output},
    bar::with_bar,
};
use crate::{
    board::Size,
    formats::{
        Format,
        export::{ExportError, Style},
        file,
        picture::Look,
    },
    messages::tr,
    platform, reports,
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
    /// The style asked for, if it can write boards of this size.
    pub fn style(&self, size: Size) -> Result<Style> {
        let extensions = Format::value_variants().iter().map(|format| format.extension());
        let format = self.destination.format(self.format, extensions)?.unwrap_or_default();
        self.destination.refuse_terminal(format == Format::Png)?;
        let style = self.destination.style(format);
        style.check(size)?;
        Ok(style)
    }
}

impl Destination {
    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// The format that is `chosen`, or that the file's name asks for. A well-known type of file
    /// that has none of the `extensions` is refused.
    pub fn format<'a, F: ValueEnum>(
        &self,
        chosen: Option<F>,
        extensions: impl Iterator<Item = &'a str>,
    ) -> Result<Option<F>> {
        let format = chosen.or_else(|| reports::format_of(self.path()?));
        if let Some(path) = self.path().filter(|path| format.is_none() && Format::is_foreign(path))
        {
            bail!(tr!(
                "cli-foreign-type",
                path = escaped_path(path),
                extensions = Format::list_extensions(extensions)
            ));
        }
        Ok(format)
    }

    pub fn refuse_terminal(&self, is_binary: bool) -> Result<()> {
        if is_binary && self.path().is_none() && stdout().is_terminal() {
            bail!(tr!("cli-picture-in-terminal"));
        }
        Ok(())
    }

    pub fn style(&self, format: Format) -> Style {
        Style {
            format,
            look: Look { colours: self.colours, labels: self.labels },
            width: self.width,
        }
    }

    pub fn write(
        &self,
        write: impl FnOnce(&mut dyn Write, &Progress) -> Result<(), ExportError>,
    ) -> Result<()> {
        let Some(path) = self.path() else {
            let wants_bar = !stdout().is_terminal();
            let written = with_bar(tr!("progress-writing"), wants_bar, |progress| {
                write(&mut stdout().lock(), progress)
            });
            return written.with_context(|| tr!("cli-cannot-write-output"));
        };
        platform::on_interrupt(file::discard_unfinished);
        let written = with_bar(tr!("progress-writing"), true, |progress| {
            file::replace(path, |out| write(out, progress))
        });
        written.with_context(|| tr!("cli-cannot-write", path = escaped_path(path)))
    }

    /// For a short text that takes long to make, so that a terminal gets a progress bar too.
    pub fn write_after(
        &self,
        make: impl FnOnce(&mut dyn Write, &Progress) -> Result<(), ExportError>,
    ) -> Result<()> {
        let mut text = Vec::new();
        with_bar(tr!("progress-searching"), true, |progress| make(&mut text, progress))?;
        self.write(|out, _| Ok(out.write_all(&text)?))
    }
}
