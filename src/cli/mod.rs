//! The command line. docs/command-line.md is its manual.

mod arguments;
mod bar;
mod board;
mod commands;
mod output;
mod report;
mod searches;

use crate::{
    formats::{cache::IndexCache, export::ExportError},
    messages::{self, Language, tr},
    opening::{MAX_VIEW_SIZE, Opening},
    solver::TallyStore,
};
use anyhow::{Result, bail};
use arguments::{Arguments, Command, View};
use clap::{CommandFactory, Parser};
use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

enum Answer {
    Yes,
    No,
}

/// Runs the command that the arguments name.
pub fn run(open_window: impl FnOnce(Opening) -> Result<()>) -> ExitCode {
    let language = requested_language();
    messages::set_language(language.unwrap_or_default());
    let Arguments { command, no_cache, .. } = Arguments::parse();
    let cache = IndexCache::of_user().filter(|_| !no_cache);
    let store = cache.as_ref().map(|cache| cache as &dyn TallyStore);
    let answer = match command.unwrap_or(Command::View(View::default())) {
        Command::View(arguments) => view(arguments, store, |opening| {
            open_window(Opening { language, cache: cache.clone(), ..opening })
        }),
        Command::List(arguments) => commands::list(arguments, store),
        Command::Show(arguments) => commands::show(arguments, store),
        Command::Count(arguments) => commands::count(arguments),
        Command::Any(arguments) => commands::any(arguments),
        Command::Trace(arguments) => searches::trace(arguments),
        Command::Compare(arguments) => searches::compare(arguments),
        Command::Puzzle(arguments) => commands::puzzle(arguments),
        Command::Check(arguments) => commands::check(arguments),
        Command::Completions { shell } => completions(shell),
    };
    match answer {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let word = |cause: &(dyn std::error::Error + 'static)| {
                cause.downcast_ref().map_or_else(|| cause.to_string(), messages::io_error)
            };
            say(error.chain().map(word).collect::<Vec<_>>().join(&tr!("cli-cause-separator")));
            ExitCode::from(2)
        }
    }
}

/// Read ahead of the other arguments, whose errors are worded while they are parsed.
fn requested_language() -> Option<Language> {
    let arguments: Vec<_> =
        std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let flag = arguments.iter().enumerate().rev().find_map(|(index, word)| {
        match word.strip_prefix("--lang")? {
            "" => arguments.get(index + 1).cloned(),
            value => value.strip_prefix('=').map(String::from),
        }
    });
    Language::from_tag(&flag.or_else(|| std::env::var("QUEENS_LANG").ok())?)
}

/// The description of the commands, from which the manual pages are made.
pub fn command() -> clap::Command {
    Arguments::command()
}

fn completions(shell: clap_complete::Shell) -> Result<Answer> {
    // The generator panics when a write fails, as one to a closed pipe does.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "queens", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Answer::Yes)
}

fn view(
    View { board, marks, solution }: View,
    store: Option<&dyn TallyStore>,
    open_window: impl FnOnce(Opening) -> Result<()>,
) -> Result<Answer> {
    let has_marks = !marks.queens.is_empty() || !marks.blocked.is_empty();
    let mut opening = Opening::default();
    if let Some(board) = board.or_else(|| (has_marks || solution.is_some()).then(|| "8".into())) {
        match board::size(&board)? {
            Some(size) if size.get() > MAX_VIEW_SIZE => {
                bail!(tr!("cli-view-limit", max = MAX_VIEW_SIZE))
            }
            Some(size) if !has_marks && solution.is_none() => opening.size = Some(size),
            _ => {
                let puzzle = board::puzzle(&board, &marks)?;
                if let Some(number) = solution {
                    let Some(found) = commands::find(&puzzle, number, store)? else {
                        return Ok(Answer::No);
                    };
                    opening.solution = Some((number - 1, found));
                }
                opening.size = Some(puzzle.size());
                opening.puzzle = Some(puzzle).filter(|puzzle| !puzzle.is_empty());
            }
        }
    }
    open_window(opening)?;
    Ok(Answer::Yes)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = match error.downcast_ref() {
        Some(ExportError::Io(cause)) => Some(cause),
        _ => error.downcast_ref::<io::Error>(),
    };
    cause.is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe)
}

/// Writes a message to standard error, which may itself be closed.
fn say(message: impl Display) {
    writeln!(io::stderr(), "queens: {message}").ok();
}

/// What opening the window comes to in a build without one.
pub fn no_window() -> anyhow::Error {
    anyhow::anyhow!(tr!("cli-no-window"))
}
