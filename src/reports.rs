//! What the window and the commands both write about searches: a run, and a comparison.

use crate::{
    formats::{
        Format,
        export::{ExportError, Style},
        picture::{Picture, chart::Chart},
        run, table,
    },
    messages::{steps, tr},
    solver::{
        Progress,
        engine::{Machine, Measurement, Setup},
    },
};
use clap::ValueEnum;
use std::{
    io::{BufWriter, Write},
    path::Path,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum RunFormat {
    /// A line for each step
    Text,
    /// The search tree, or the plot of h
    Svg,
    /// The same in pixels
    Png,
    /// The search tree for Graphviz
    Dot,
    /// An animation
    Gif,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum TableFormat {
    Table,
    Csv,
    #[value(alias = "md")]
    Markdown,
    Json,
    /// A chart
    Svg,
    Png,
}

/// The format that the extension of `path` names.
pub fn format_of<F: ValueEnum>(path: &Path) -> Option<F> {
    F::from_str(path.extension()?.to_str()?, true).ok()
}

impl RunFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Dot => "dot",
            Self::Gif => "gif",
        }
    }

    /// Refuses at once what cannot be written.
    pub fn check(self, setup: &Setup) -> Result<(), ExportError> {
        match self {
            Self::Text => Ok(()),
            Self::Dot if setup.is_local() => Err(ExportError::NoTree),
            Self::Svg | Self::Png | Self::Dot | Self::Gif => {
                run::check_size(setup, self == Self::Gif)
            }
        }
    }

    pub fn write(
        self,
        setup: &Setup,
        style: Style,
        out: &mut dyn Write,
        progress: &Progress,
    ) -> Result<(), ExportError> {
        self.check(setup)?;
        match self {
            Self::Text => write_steps(setup, out, progress),
            Self::Svg | Self::Png => write_picture(
                &run::picture(setup, &style, progress)?,
                self == Self::Png,
                out,
                progress,
            ),
            Self::Dot => run::write_dot(setup, &style, out),
            Self::Gif => run::write_gif(setup, &style, out, progress),
        }
    }
}

fn write_picture(
    picture: &Picture,
    is_png: bool,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<(), ExportError> {
    let format = if is_png { Format::Png } else { Format::Svg };
    Style { format, ..Style::default() }.write_picture(out, picture, progress)
}

fn write_steps(setup: &Setup, out: &mut dyn Write, progress: &Progress) -> Result<(), ExportError> {
    let (mut machine, mut out) = (setup.machine(), BufWriter::new(out));
    while machine.step() {
        progress.check()?;
        writeln!(out, "{:>6}  {}", machine.steps(), steps::sentence(setup, &*machine))?;
    }
    Ok(out.flush()?)
}

/// The totals of a run, as `name: value` lines. Programs read them, so they stay English.
pub fn write_summary(
    setup: &Setup,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<(), ExportError> {
    let (mut machine, n) = (setup.machine(), setup.n() as u64);
    progress.begin(if setup.is_local() || setup.first_only { 0 } else { n.pow(4) });
    let report = |machine: &(dyn Machine + 'static)| {
        let first_queens = machine.path().into_iter().zip([3, 2, 1, 0]);
        progress.set(first_queens.map(|(queen, place)| queen.column as u64 * n.pow(place)).sum());
    };
    machine.finish(progress, report)?;
    let counters = machine.counters();
    if let Some(h) = machine.last_step().cost() {
        let columns: Vec<_> =
            machine.path().iter().map(|queen| (queen.column + 1).to_string()).collect();
        writeln!(
            out,
            "moves: {}\nattacking pairs: {h}\nsolutions: {}",
            counters.moves, counters.solutions
        )?;
        return Ok(writeln!(out, "board: {}", columns.join(" "))?);
    }
    writeln!(out, "steps: {}\nsquares tested: {}", counters.steps, counters.tested)?;
    writeln!(out, "queens placed: {}\nbacktracks: {}", counters.placed, counters.backtracks)?;
    if setup.algorithm.name == "iterative" {
        writeln!(out, "comparisons: {}", counters.comparisons)?;
    }
    Ok(writeln!(out, "solutions: {}", counters.solutions)?)
}

/// What the column `seconds` measures.
pub fn time_note() -> String {
    tr!("compare-time-note")
}

/// Pictures have only small Latin letters, so their labels are the names of the command line.
pub fn comparison_picture(rows: &[Measurement], width: Option<u32>) -> Picture {
    let titles = ["size".into(), "queens placed, or moves (log scale)".into()];
    Picture::figure(
        &Chart::of_measurements(rows, str::to_owned, titles).figure(run::CHART_SIZE),
        width,
    )
}

impl TableFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Table => "txt",
            Self::Csv => "csv",
            Self::Markdown => "md",
            Self::Json => "json",
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }

    pub fn write(
        self,
        rows: &[Measurement],
        width: Option<u32>,
        out: &mut dyn Write,
        progress: &Progress,
    ) -> Result<(), ExportError> {
        let header = Measurement::COLUMNS.map(String::from).to_vec();
        let cells: Vec<_> =
            std::iter::once(header).chain(rows.iter().map(Measurement::cells)).collect();
        match self {
            Self::Table => table::write_aligned(&cells, usize::MAX, out)?,
            Self::Csv => cells.iter().try_for_each(|row| writeln!(out, "{}", row.join(",")))?,
            Self::Markdown => table::write_markdown(&cells, out)?,
            Self::Json => writeln!(out, "{}", serde_json::json!(rows))?,
            Self::Svg | Self::Png => {
                write_picture(&comparison_picture(rows, width), self == Self::Png, out, progress)?
            }
        }
        Ok(out.flush()?)
    }
}
