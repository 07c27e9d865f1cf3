//! What the command line accepts.

use crate::{
    board::{Size, Square},
    formats::{
        Format,
        picture::{Colours, Labels, MAX_PIXELS},
    },
    solver::Part,
    words::parse_number,
};
use clap::{Args, Parser, Subcommand, ValueEnum};
use std::path::PathBuf;

/// Browse, count and check solutions of the N-Queens puzzle. With no command, opens the window.
#[derive(Parser)]
#[command(
    name = "queens",
    version,
    after_help = "\
Rows, columns and solutions count from 1.
Exit status: 0 done; 1 no such solution, or a fault found; 2 bad arguments or files."
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open the window
    View(View),
    /// Print solutions in order
    List(List),
    /// Print the solution with a given number
    Show(Show),
    /// Print the number of solutions
    Count(Count),
    /// Print one solution of a board of any size to 10,000,000
    Any(Any),
    /// Print the steps of a textbook backtracking search
    Trace(Trace),
    /// Judge the boards in a program's output
    Check(Check),
    /// Print a script that completes commands and flags in a shell
    Completions {
        #[arg(value_enum, ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

#[derive(Args, Default)]
pub struct View {
    /// A size to 1,000, or a puzzle file
    #[arg(allow_negative_numbers = true)]
    pub board: Option<PathBuf>,
    #[command(flatten)]
    pub marks: Marks,
    /// Open on this solution
    #[arg(long, value_name = "K", value_parser = ordinal)]
    pub solution: Option<u64>,
}

#[derive(Args)]
pub struct List {
    #[command(flatten)]
    pub board: Board,
    /// Start at this solution
    #[arg(long, value_name = "K", value_parser = ordinal, default_value = "1")]
    pub from: u64,
    /// Stop after this many
    #[arg(long, value_name = "M", value_parser = amount)]
    pub limit: Option<u64>,
    /// Only the first of each class of rotations and reflections
    #[arg(long)]
    pub fundamental: bool,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct Show {
    #[command(flatten)]
    pub board: Board,
    /// The solution's number
    #[arg(value_name = "K", value_parser = ordinal, allow_negative_numbers = true)]
    pub number: u64,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct Count {
    #[command(flatten)]
    pub board: Board,
    /// Count classes of rotations and reflections
    #[arg(long, conflicts_with = "part")]
    pub fundamental: bool,
    /// Use this many threads [default: one for each core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Count only part I of K; the parts add up to the whole
    #[arg(long, value_name = "I/K")]
    pub part: Option<Part>,
}

#[derive(Args)]
pub struct Any {
    /// The board's size
    #[arg(allow_negative_numbers = true)]
    pub size: Size,
    /// The same seed gives the same solution
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct Trace {
    /// The board's size, to 32
    #[arg(allow_negative_numbers = true)]
    pub size: Size,
    /// Which textbook search to run
    #[arg(long, value_enum, ignore_case = true, default_value = "recursive")]
    pub algorithm: AlgorithmName,
    /// Stop at the first solution
    #[arg(long)]
    pub first: bool,
    /// Print only the totals
    #[arg(long)]
    pub summary: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum AlgorithmName {
    Recursive,
    Iterative,
}

#[derive(Args)]
pub struct Check {
    /// The program's output; - is standard input
    pub file: PathBuf,
    /// The size of the boards, where the file does not settle it
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub size: Option<Size>,
    /// Count a missing solution as a fault
    #[arg(long)]
    pub all: bool,
    /// Print the verdict as JSON, with every fault
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Board {
    /// A size to 32, or a puzzle file
    #[arg(allow_negative_numbers = true)]
    pub board: PathBuf,
    #[command(flatten)]
    pub marks: Marks,
}

#[derive(Args, Default)]
pub struct Marks {
    /// Fix a queen on this square; may be repeated
    #[arg(long = "queen", value_name = "ROW,COL", value_parser = square)]
    pub queens: Vec<Square>,
    /// Block this square; may be repeated
    #[arg(long = "block", value_name = "ROW,COL", value_parser = square)]
    pub blocked: Vec<Square>,
}

#[derive(Args)]
pub struct Output {
    /// How to write boards [default: by the file's extension, or columns]
    #[arg(long, value_name = "F", value_enum, ignore_case = true)]
    pub format: Option<Format>,
    /// Write to this file, which is replaced only once the new one is whole
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    pub file: Option<PathBuf>,
    /// A picture's width in pixels, to 16,384
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(16..=i64::from(MAX_PIXELS)))]
    pub width: Option<u32>,
    /// A picture's squares
    #[arg(long, alias = "colors", value_enum, ignore_case = true, default_value = "sage")]
    pub colours: Colours,
    /// A picture's rows and columns
    #[arg(long, value_enum, ignore_case = true, default_value = "numbers")]
    pub labels: Labels,
}

fn amount(text: &str) -> Result<u64, &'static str> {
    parse_number(text).ok_or("expected a whole number below 2^64")
}

fn ordinal(text: &str) -> Result<u64, &'static str> {
    parse_number(text)
        .filter(|&number| number > 0)
        .ok_or("solutions are numbered 1, 2, 3 and so on")
}

fn square(text: &str) -> Result<Square, &'static str> {
    let index = |text: &str| text.trim().parse::<usize>().ok()?.checked_sub(1);
    let square = text
        .split_once(',')
        .and_then(|(row, column)| Some(Square::new(index(row)?, index(column)?)));
    square.ok_or("write a square as ROW,COL, both counted from 1, such as 4,2")
}
