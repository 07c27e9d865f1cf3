//! The commands that run textbook searches: `trace` and `compare`.

use super::{
    Answer,
    arguments::{Board, Destination, amount},
    bar::with_bar,
    board, say,
};
use crate::{
    board::{Placement, Puzzle},
    formats::Format,
    messages::{self, tr},
    reports::{self, RunFormat, TableFormat},
    solver::engine::{ALGORITHMS, Algorithm, Comparison, Mistake, Parameters, Setup},
};
use anyhow::{Result, bail};
use clap::{
    Args, ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};
use std::{
    io::{IsTerminal, stderr},
    ops::RangeInclusive,
};

#[derive(Args)]
pub struct Trace {
    #[command(flatten)]
    board: Board,
    /// Which search to run
    #[arg(long, ignore_case = true, default_value = "recursive", value_parser = algorithm())]
    algorithm: &'static Algorithm,
    /// Stop at the first solution
    #[arg(long)]
    first: bool,
    /// Print only the totals
    #[arg(long)]
    summary: bool,
    /// Run the recursive search with a classic bug
    #[arg(long, value_enum, ignore_case = true)]
    mistake: Option<Mistake>,
    /// The first board of a local search, such as "5 6 7 4 5 6 7 6"
    #[arg(long, value_name = "COLUMNS", value_parser = placement)]
    start: Option<Placement>,
    #[command(flatten)]
    local: Local,
    /// What to write [default: by the file's extension, or text]
    #[arg(long, value_name = "F", value_enum, ignore_case = true, conflicts_with = "summary")]
    format: Option<RunFormat>,
    #[command(flatten)]
    destination: Destination,
}

#[derive(Args)]
pub struct Compare {
    /// A size, or a range such as 4..12
    #[arg(value_parser = sizes)]
    sizes: RangeInclusive<usize>,
    /// The searches to run [default: all]
    #[arg(long, value_name = "A,B", value_delimiter = ',', ignore_case = true, value_parser = algorithm())]
    algorithms: Vec<&'static Algorithm>,
    /// Stop backtracking at the first solution
    #[arg(long)]
    first: bool,
    /// Runs of each search, with one seed after another [default: 1, and 20 for a local search]
    #[arg(long, value_name = "R", value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    runs: Option<u64>,
    #[command(flatten)]
    local: Local,
    /// How to write the results [default: by the file's extension, or table]
    #[arg(long, value_name = "F", value_enum, ignore_case = true)]
    format: Option<TableFormat>,
    #[command(flatten)]
    destination: Destination,
}

#[derive(Args)]
struct Local {
    /// The same seed gives the same local search
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Moves in a row that hill climbing may make without lowering h
    #[arg(long, value_name = "K", default_value_t = 0, value_parser = amount)]
    sideways: u64,
    /// How often hill climbing may start again
    #[arg(long, value_name = "K", default_value_t = 0, value_parser = amount)]
    restarts: u64,
    /// A local search stops after this many moves or generations
    #[arg(long, value_name = "M", default_value_t = Parameters::default().max_moves, value_parser = amount)]
    max_moves: u64,
}

impl Local {
    fn parameters(&self) -> Parameters {
        let Self { seed, sideways, restarts, max_moves } = *self;
        Parameters { seed, sideways, restarts, max_moves, ..Parameters::default() }
    }
}

fn algorithm() -> impl TypedValueParser<Value = &'static Algorithm> {
    let names = PossibleValuesParser::new(ALGORITHMS.iter().map(|algorithm| algorithm.name));
    names.map(|name| Algorithm::named(&name).unwrap_or(Algorithm::RECURSIVE))
}

fn placement(text: &str) -> Result<Placement, String> {
    let columns = text.replace([',', ';', '[', ']'], " ").parse();
    columns.map_err(|_| tr!("cli-bad-start"))
}

fn sizes(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (first, last) =
        ["..=", "..", "-"].iter().find_map(|sign| text.split_once(sign)).unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first @ 1..), Ok(last @ ..=Puzzle::MAX_SIZE)) if first <= last => Ok(first..=last),
        _ => Err(tr!("cli-bad-sizes")),
    }
}

pub fn trace(arguments: Trace) -> Result<Answer> {
    let Trace { board, algorithm, first, summary, mistake, start, local, format, destination } =
        arguments;
    let puzzle = board::puzzle(&board.board, &board.marks)?;
    let setup = Setup {
        algorithm,
        puzzle,
        first_only: first,
        mistake,
        start,
        parameters: local.parameters(),
    };
    if setup.active_mistake() != mistake {
        bail!(tr!("cli-mistake-needs-recursive"));
    } else if setup.is_local() && !setup.puzzle.is_empty() {
        bail!(tr!("cli-local-needs-empty"));
    } else if setup
        .start
        .as_ref()
        .is_some_and(|start| !setup.is_local() || start.size() != setup.puzzle.size())
    {
        bail!(tr!("cli-start-misplaced", n = setup.n()));
    }
    messages::set_labels(destination.labels);
    let extensions = RunFormat::value_variants().iter().map(|format| format.extension());
    match destination.format(format, extensions)?.unwrap_or(RunFormat::Text) {
        RunFormat::Text if summary => destination
            .write_after(|out, progress| reports::write_summary(&setup, out, progress))?,
        _ if summary => bail!(tr!("cli-summary-is-text")),
        format => {
            destination.refuse_terminal(matches!(format, RunFormat::Png | RunFormat::Gif))?;
            format.check(&setup)?;
            destination.write(|out, progress| {
                format.write(&setup, destination.style(Format::Svg), out, progress)
            })?;
        }
    }
    Ok(Answer::Yes)
}

pub fn compare(
    Compare { sizes, algorithms, first, runs, local, format, destination }: Compare,
) -> Result<Answer> {
    let extensions = TableFormat::value_variants().iter().map(|format| format.extension());
    let format = destination.format(format, extensions)?.unwrap_or(TableFormat::Table);
    destination.refuse_terminal(format == TableFormat::Png)?;
    let algorithms = if algorithms.is_empty() { ALGORITHMS.iter().collect() } else { algorithms };
    let comparison =
        Comparison { sizes, algorithms, first_only: first, runs, parameters: local.parameters() };
    let rows = with_bar(tr!("progress-comparing"), true, |progress| comparison.run(progress))?;
    destination.write(|out, progress| format.write(&rows, destination.width, out, progress))?;
    if format == TableFormat::Table && stderr().is_terminal() {
        say(reports::time_note());
    }
    Ok(Answer::Yes)
}
