//! The command line. docs/command-line.md is its manual.

mod arguments;
mod bar;
mod board;
mod commands;
mod output;

use crate::{
    board::{Placement, Puzzle, Size},
    formats::export::ExportError,
};
use anyhow::{Result, bail};
use arguments::{Arguments, Command, View};
use clap::{CommandFactory, Parser};
use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

/// The largest board that the window shows.
pub const MAX_VIEW_SIZE: usize = 1000;

/// What the window is asked to open on, in place of what it last showed.
#[derive(Clone, Debug, Default)]
pub struct Opening {
    pub size: Option<Size>,
    /// Only if it has queens or blocked squares.
    pub puzzle: Option<Puzzle>,
    /// A solution, and its index from 0.
    pub solution: Option<(u64, Placement)>,
}

enum Answer {
    Yes,
    No,
}

/// Runs the command that the arguments name.
pub fn run(open_window: impl FnOnce(Opening) -> Result<()>) -> ExitCode {
    let answer = match Arguments::parse().command.unwrap_or(Command::View(View::default())) {
        Command::View(arguments) => view(arguments, open_window),
        Command::List(arguments) => commands::list(arguments),
        Command::Show(arguments) => commands::show(arguments),
        Command::Count(arguments) => commands::count(arguments),
        Command::Any(arguments) => commands::any(arguments),
        Command::Trace(arguments) => commands::trace(arguments),
        Command::Check(arguments) => commands::check(arguments),
        Command::Completions { shell } => completions(shell),
    };
    match answer {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // Each of our errors already words its own cause.
            say(error.chain().take(2).map(ToString::to_string).collect::<Vec<_>>().join(": "));
            ExitCode::from(2)
        }
    }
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
    open_window: impl FnOnce(Opening) -> Result<()>,
) -> Result<Answer> {
    let has_marks = !marks.queens.is_empty() || !marks.blocked.is_empty();
    let mut opening = Opening::default();
    if let Some(board) = board.or_else(|| (has_marks || solution.is_some()).then(|| "8".into())) {
        match board::size(&board)? {
            Some(size) if size.get() > MAX_VIEW_SIZE => {
                bail!("the window shows boards to size 1,000")
            }
            Some(size) if !has_marks && solution.is_none() => opening.size = Some(size),
            _ => {
                let puzzle = board::puzzle(&board, &marks)?;
                if let Some(number) = solution {
                    let Some(found) = commands::find(&puzzle, number)? else {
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
