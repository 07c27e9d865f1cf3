//! A short function for each command.

use super::{
    Answer,
    arguments::{AlgorithmName, Any, Check, Count, List, Show, Trace},
    bar::with_bar,
    board, say,
};
use crate::{
    board::{Placement, Puzzle},
    check,
    formats::{
        export::Selection,
        file::{self, MAX_INPUT_MIB},
    },
    solver::{
        self, Part, Sequence,
        trace::{Algorithm, Goal, Search},
    },
    words::{escaped_path, grouped},
};
use anyhow::{Context, Result};
use std::{
    io::{BufWriter, ErrorKind, Write, stdin, stdout},
    path::Path,
};

pub fn list(List { board, from, limit, fundamental, output }: List) -> Result<Answer> {
    let puzzle = board::puzzle(&board.board, &board.marks)?;
    if fundamental {
        board::require_empty(&puzzle)?;
    }
    let style = output.style(puzzle.size())?;
    let selection = Selection { puzzle, fundamental, skip: from - 1, limit };
    let sequence = with_bar("Searching", true, |progress| selection.sequence(progress))?;
    output.write(|out, progress| style.write_list(out, &selection, sequence, progress))?;
    Ok(Answer::Yes)
}

pub fn show(Show { board, number, output }: Show) -> Result<Answer> {
    let puzzle = board::puzzle(&board.board, &board.marks)?;
    let style = output.style(puzzle.size())?;
    let Some(solution) = find(&puzzle, number)? else { return Ok(Answer::No) };
    output.write(|out, progress| style.write_one(out, &solution, Some(&puzzle), progress))?;
    Ok(Answer::Yes)
}

/// The solution with this number, or else a message.
pub fn find(puzzle: &Puzzle, number: u64) -> Result<Option<Placement>> {
    let found = with_bar("Searching", true, |progress| {
        Sequence::new(puzzle, number - 1, progress)?.next(progress)
    })?;
    if found.is_none() {
        say(format_args!("there is no solution number {} on this board", grouped(number)));
    }
    Ok(found)
}

pub fn count(Count { board, fundamental, threads, part }: Count) -> Result<Answer> {
    let puzzle = board::puzzle(&board.board, &board.marks)?;
    if fundamental {
        board::require_empty(&puzzle)?;
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0).into()).build()?;
    let count = with_bar("Counting", true, |progress| {
        pool.install(|| match fundamental {
            true => solver::count_classes(puzzle.size(), progress),
            false => solver::count_part(&puzzle, part.unwrap_or(Part::WHOLE), progress),
        })
    })?;
    writeln!(stdout(), "{count}")?;
    Ok(Answer::Yes)
}

pub fn any(Any { size, seed, output }: Any) -> Result<Answer> {
    let style = output.style(size)?;
    let Some(solution) = solver::any(size, seed) else {
        say(format_args!("size {size} has no solution"));
        return Ok(Answer::No);
    };
    output.write(|out, progress| style.write_one(out, &solution, None, progress))?;
    Ok(Answer::Yes)
}

pub fn trace(Trace { size, algorithm, first, summary }: Trace) -> Result<Answer> {
    let algorithm = match algorithm {
        AlgorithmName::Recursive => Algorithm::Recursive,
        AlgorithmName::Iterative => Algorithm::Iterative,
    };
    let mut search = Search::new(size, algorithm, if first { Goal::First } else { Goal::All })?;
    let mut out = BufWriter::new(stdout().lock());
    if summary {
        with_bar("Searching", true, |progress| search.run(Search::step, |_| {}, progress))?;
        let counters = search.counters();
        writeln!(out, "steps: {}", counters.steps)?;
        writeln!(out, "squares tested: {}", counters.tested)?;
        writeln!(out, "queens placed: {}", counters.placed)?;
        writeln!(out, "backtracks: {}", counters.backtracks)?;
        if algorithm == Algorithm::Iterative {
            writeln!(out, "comparisons: {}", counters.comparisons)?;
        }
        writeln!(out, "solutions: {}", counters.solutions)?;
    }
    while search.step() {
        writeln!(out, "{:>6}  {}", search.counters().steps, search.explanation())?;
    }
    out.flush()?;
    Ok(Answer::Yes)
}

pub fn check(Check { file, size, all, json }: Check) -> Result<Answer> {
    let (name, bytes) = match file == Path::new("-") {
        true => ("standard input".into(), file::read_from(stdin(), MAX_INPUT_MIB)),
        false => (escaped_path(&file), file::read(&file, MAX_INPUT_MIB)),
    };
    let judgement = with_bar("Checking", true, |progress| check::check(&bytes?, size, progress));
    let judgement = judgement.with_context(|| format!("cannot check {name}"))?;
    let mut out = BufWriter::new(stdout().lock());
    let written = if json {
        judgement.write_json(&mut out, all)
    } else {
        judgement.write_text(&mut out, all)
    };
    match written.and_then(|()| out.flush()) {
        // A reader that stops early must not turn a fault into success.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(if judgement.has_fault(all) { Answer::No } else { Answer::Yes }),
    }
}
