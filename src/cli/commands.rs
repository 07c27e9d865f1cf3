//! A short function for each command.

use super::{
    Answer,
    arguments::{Any, Challenge, Check, Count, List, Show},
    bar::with_bar,
    board, report, say,
};
use crate::{
    board::{Placement, Puzzle, Size},
    check,
    formats::{
        Format,
        export::Selection,
        file::{self, MAX_INPUT_MIB},
        picture::{Diagram, Picture},
        read::{Options, Unreadable},
    },
    messages::tr,
    solver::{self, Part, Progress, Sequence, TallyStore, challenge},
    words::escaped_path,
};
use anyhow::{Result, anyhow, bail};
use rayon::prelude::*;
use std::{
    io::{BufWriter, ErrorKind, Write, stdin, stdout},
    path::Path,
};

pub fn list(
    List { board, from, limit, fundamental, output }: List,
    cache: Option<&dyn TallyStore>,
) -> Result<Answer> {
    let puzzle = board::puzzle(&board.board, &board.marks)?;
    if fundamental {
        board::require_empty(&puzzle)?;
    }
    let style = output.style(puzzle.size())?;
    let selection = Selection { puzzle, fundamental, skip: from - 1, limit };
    let sequence =
        with_bar(tr!("progress-searching"), true, |progress| selection.sequence(cache, progress))?;
    output
        .destination
        .write(|out, progress| style.write_list(out, &selection, sequence, progress))?;
    Ok(Answer::Yes)
}

pub fn show(
    Show { board, number, output }: Show,
    cache: Option<&dyn TallyStore>,
) -> Result<Answer> {
    let puzzle = board::puzzle(&board.board, &board.marks)?;
    let style = output.style(puzzle.size())?;
    let Some(solution) = find(&puzzle, number, cache)? else { return Ok(Answer::No) };
    output
        .destination
        .write(|out, progress| style.write_one(out, &solution, Some(&puzzle), progress))?;
    Ok(Answer::Yes)
}

/// The solution with this number, or else a message.
pub fn find(
    puzzle: &Puzzle,
    number: u64,
    cache: Option<&dyn TallyStore>,
) -> Result<Option<Placement>> {
    let found = with_bar(tr!("progress-searching"), true, |progress| {
        Sequence::with_store(puzzle, number - 1, cache, progress)?.next(progress)
    })?;
    if found.is_none() {
        say(tr!("cli-no-such-solution", number = number));
    }
    Ok(found)
}

pub fn count(Count { board, fundamental, threads, part }: Count) -> Result<Answer> {
    let puzzle = board::puzzle(&board.board, &board.marks)?;
    if fundamental {
        board::require_empty(&puzzle)?;
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0).into()).build()?;
    let count = with_bar(tr!("progress-counting"), true, |progress| {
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
        say(tr!("cli-size-has-no-solution", size = size));
        return Ok(Answer::No);
    };
    output.destination.write(|out, progress| style.write_one(out, &solution, None, progress))?;
    Ok(Answer::Yes)
}

pub fn puzzle(Challenge { size, difficulty, seed, count, output }: Challenge) -> Result<Answer> {
    let Some(n) = usize::try_from(size).ok().filter(|n| challenge::SIZES.contains(n)) else {
        bail!(tr!(
            "challenge-sizes",
            first = challenge::SIZES.start(),
            last = challenge::SIZES.end()
        ));
    };
    let style = output.style(Size::clamped(n))?;
    if !style.format.is_picture()
        && (count > Some(1) || output.format.is_some_and(|format| format != Format::Grid))
    {
        bail!(tr!("cli-puzzle-formats"));
    }
    let first = seed.unwrap_or_else(challenge::fresh_seed);
    let generate = |index: u64| {
        challenge::generate(n, difficulty, first.wrapping_add(index), &Progress::new())
    };
    let puzzles: Vec<_> =
        (0..count.unwrap_or(1)).into_par_iter().map(generate).collect::<Result<_, _>>()?;
    let diagrams: Vec<_> = puzzles.iter().map(Diagram::of_challenge).collect();
    output.destination.write(|out, progress| match count {
        _ if !style.format.is_picture() => Ok(write!(out, "{}", puzzles[0])?),
        Some(_) => style.write_picture(
            out,
            &Picture::sheet(&diagrams, 1, style.look, style.width),
            progress,
        ),
        None => style.write_diagram(out, &diagrams[0], progress),
    })?;
    Ok(Answer::Yes)
}

pub fn check(Check { file, size, all, json, last, encoding, notation }: Check) -> Result<Answer> {
    let (name, bytes) = match file == Path::new("-") {
        true => (tr!("cli-standard-input"), file::read_from(stdin(), MAX_INPUT_MIB)),
        false => (escaped_path(&file), file::read(&file, MAX_INPUT_MIB)),
    };
    let options = Options { size, notation, encoding, last };
    let judgement = with_bar(tr!("progress-checking"), true, |progress| {
        check::check(bytes?, options, progress)?.settled(all)
    });
    let judgement = judgement.map_err(|error| {
        let cause = match error {
            _ if error.lacks_size() && size.is_none() => {
                tr!("cli-name-the-size", cause = error.to_string())
            }
            Unreadable::Undecoded(_) | Unreadable::UndecodedTotal(_) => {
                tr!("cli-name-the-encoding", cause = error.to_string())
            }
            _ => error.to_string(),
        };
        anyhow!(cause).context(tr!("cli-cannot-check", name = name))
    })?;
    let mut out = BufWriter::new(stdout().lock());
    let write = if json { report::write_json } else { report::write_text };
    let written = write(&judgement, &mut out, all);
    match written.and_then(|()| out.flush()) {
        // A reader that stops early must not turn a fault into success.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(if judgement.has_fault(all) { Answer::No } else { Answer::Yes }),
    }
}
