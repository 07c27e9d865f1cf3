//! What the command line accepts.

use crate::{
    board::{Size, Square},
    formats::{
        Format,
        picture::{Colours, Labels, MAX_PIXELS},
        read::Notation,
    },
    messages::{Language, size_error, tr},
    solver::{Part, challenge::Difficulty},
    words::parse_number,
};
use clap::{Args, Parser, Subcommand};
use encoding_rs::Encoding;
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
    /// The language of reports, traces and errors: en or zh [env: QUEENS_LANG]
    #[arg(long, global = true, value_name = "LANG", value_parser = language)]
    pub lang: Option<Language>,
    /// Neither use nor keep the indexes of large boards in the cache folder
    #[arg(long, global = true)]
    pub no_cache: bool,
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
    /// Make a challenge with one solution that needs no guessing
    Puzzle(Challenge),
    /// Print or draw the steps of a search
    Trace(super::searches::Trace),
    /// Compare searches over a range of sizes
    #[command(
        after_help = "solved counts the runs that found a solution; the later columns are means.\nseconds is the wall time of the step-by-step machine, on one thread and without output."
    )]
    Compare(super::searches::Compare),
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
    #[arg(long, value_name = "I/K", value_parser = part)]
    pub part: Option<Part>,
}

#[derive(Args)]
pub struct Any {
    /// The board's size
    #[arg(allow_negative_numbers = true, value_parser = size)]
    pub size: Size,
    /// The same seed gives the same solution
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct Challenge {
    /// The board's size, from 6 to 16
    #[arg(allow_negative_numbers = true)]
    pub size: i64,
    /// The reasoning that it needs
    #[arg(long, value_enum, ignore_case = true, default_value = "medium")]
    pub difficulty: Difficulty,
    /// The same seed gives the same challenge [default: a new one each time]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Draw a worksheet of this many, with one seed after another
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u64).range(1..=100))]
    pub count: Option<u64>,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct Check {
    /// The program's output; - is standard input
    pub file: PathBuf,
    /// The size of the boards, where the file does not settle it
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = size)]
    pub size: Option<Size>,
    /// Count a missing solution as a fault
    #[arg(long)]
    pub all: bool,
    /// Print the verdict as JSON, with every fault
    #[arg(long)]
    pub json: bool,
    /// Judge only the last board, as for the log of a local search
    #[arg(long)]
    pub last: bool,
    /// The file's encoding, such as gbk [default: UTF-8, or UTF-16 by its byte order mark]
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
    /// Read boards in this notation only
    #[arg(long, value_enum, ignore_case = true)]
    pub notation: Option<Notation>,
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
    #[command(flatten)]
    pub destination: Destination,
}

#[derive(Args)]
pub struct Destination {
    /// Write to this file, which is replaced only once the new one is whole
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    pub file: Option<PathBuf>,
    /// A picture's width in pixels, to 16,384
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(16..=i64::from(MAX_PIXELS)))]
    pub width: Option<u32>,
    /// A picture's squares
    #[arg(long, alias = "colors", value_enum, ignore_case = true, default_value = "sage")]
    pub colours: Colours,
    /// How rows and columns are labelled
    #[arg(long, value_enum, ignore_case = true, default_value = "numbers")]
    pub labels: Labels,
}

pub fn amount(text: &str) -> Result<u64, String> {
    parse_number(text).ok_or_else(|| tr!("cli-bad-amount"))
}

fn ordinal(text: &str) -> Result<u64, String> {
    parse_number(text).filter(|&number| number > 0).ok_or_else(|| tr!("cli-bad-ordinal"))
}

fn square(text: &str) -> Result<Square, String> {
    let index = |text: &str| text.trim().parse::<usize>().ok()?.checked_sub(1);
    let square = text
        .split_once(',')
        .and_then(|(row, column)| Some(Square::new(index(row)?, index(column)?)));
    square.ok_or_else(|| tr!("cli-bad-square"))
}

fn size(text: &str) -> Result<Size, String> {
    text.parse().map_err(size_error)
}

fn part(text: &str) -> Result<Part, String> {
    text.parse().map_err(|_| tr!("cli-bad-part"))
}

fn language(text: &str) -> Result<Language, String> {
    Language::from_tag(text).ok_or_else(|| tr!("cli-bad-language"))
}

fn encoding(text: &str) -> Result<&'static Encoding, String> {
    Encoding::for_label_no_replacement(text.as_bytes()).ok_or_else(|| tr!("cli-bad-encoding"))
}
