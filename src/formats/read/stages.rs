//! The stages that turn the text of one run of a program into claims.

use super::start::Form;
use super::{Excerpt, Options, Output, Reading, Source, Unreadable};
use super::{
    abridged, captions, cases, console, dialect, doubtful, exercises, moves, notation, overlap,
    rewrites, runs, stack, tree,
};
use super::{
    answers, blank, garbled, given, growing, headings, limits, local, margins, menu, scores,
    searches, sections, statistics, steps, subtotals, totals, unchecked, unread, unsolvable,
    wording,
};
use crate::{board::Size, solver::Progress};

/// Reads `text`, a slice of `file`. Its boards take their memory from `budget`.
/// With no claim in it, the reading has no sections.
pub fn read(
    file: Source,
    text: &str,
    has_undecoded: bool,
    budget: &mut usize,
    options: Options,
    progress: &Progress,
) -> Result<Reading, Unreadable> {
    let (mut output, moves) = find_boards(file, text, budget, options, progress)?;
    // A drawing in another notation has now covered its rows. Size 1 has no notation to tell.
    output
        .boards
        .retain(|it| it.size == 1 || options.notation.is_none_or(|named| named == it.notation));
    exercises::skip(&mut output);
    abridged::skip_arrays(&mut output);
    let tables = statistics::tables(text);
    statistics::skip_boards(&mut output, &tables);
    let steps = moves + if options.last { 0 } else { steps::skip(&mut output)? };
    dialect::apply(&mut output);
    abridged::skip_cut(&mut output);
    output.statements = captions::read(&output, progress)?;
    statistics::skip_totals(&mut output, &tables);
    menu::skip(&mut output);
    cases::resolve(&mut output);
    answers::resolve(&mut output);
    let starts = given::take(&mut output);
    headings::resolve(&mut output);
    margins::trim(&mut output);
    let empty_lists = blank::empty_lists(&output);
    blank::read_emptied_lists(&mut output, empty_lists);
    unsolvable::resolve(&mut output);
    doubtful::resolve(&mut output);
    garbled::add(&mut output);
    searches::resolve_empty_answers(&mut output);

    growing::skip_earlier_prints(&mut output);
    runs::merge_drawings(&mut output);
    let is_local = local::is_shown(&output);
    if is_local {
        local::merge_results(&mut output);
    }
    subtotals::skip(&mut output.statements);
    let lone_numbers = totals::lone_numbers(&output);
    totals::resolve_echoes(&mut output);
    wording::learn(&mut output);
    let mut sections = sections::group(&mut output, &starts)?;
    scores::skip(&mut output, &sections);
    if let Some(at) = lone_numbers.filter(|_| output.bare_numbers().nth(1).is_some()) {
        return Err(Unreadable::LoneNumbers(output.line_at(at)));
    }
    if is_local {
        local::doubt_counts(&mut output);
    }
    local::skip_small_counts(&mut output, is_local);
    let unplaced = totals::attach(&output, &mut sections);
    if is_local {
        local::mark(&output, &mut sections);
    }
    limits::mark(&output, &mut sections);
    match (unplaced.as_ref().map(|it| it.value), totals::at_last_prompt(&output)) {
        _ if !sections.is_empty() => {}
        (None | Some(1..), _) if empty_lists > 1 => {
            return Err(Unreadable::EmptyLists(empty_lists));
        }
        (Some(total), last) if last.is_none_or(|it| it as i128 != total) => {
            let pair = totals::may_be_echo(&output).map(Unreadable::TwoNumbers);
            return Err(pair.unwrap_or(Unreadable::TotalWithoutSize(total)));
        }
        (_, Some(number)) => return Err(Unreadable::SizeOrTotal(number)),
        _ => {}
    }
    let hidden_queen = given::attach(&output, &starts, &mut sections);
    let mut lists = sections.iter().filter(|_| has_undecoded && !options.last);
    let undecoded_total = lists.find_map(|it| unchecked::undecoded(&output, it));
    let unchecked =
        if options.last { None } else { unchecked::first(&output, &sections, unplaced) };
    // Where the start was read as a board, a result would be too.
    let draws = starts.iter().any(|it| it.form == Form::Board);
    let excerpt = |at| Excerpt::at(file, output.offset_in_file(at));
    let unread_board = || {
        let at = if draws { None } else { unread::board(&output, &sections) }?;
        Some(Unreadable::UnreadBoard(excerpt(at)))
    };
    let unknown = if sections.is_empty() { unread::line(&output).map(excerpt) } else { None };
    let doubt = undecoded_total.map(Unreadable::UndecodedTotal).or_else(unread_board);
    let judges_totals = !options.last || output.boards.is_empty();
    let doubt = doubt.or(hidden_queen.filter(|_| judges_totals).map(Unreadable::HiddenQueen));
    let boards = output.boards;
    Ok(Reading { boards, sections, steps, doubt, unchecked, unknown, ..Reading::default() })
}

/// The best readings of the text outside the moves of a search, and the number of those moves.
fn find_boards<'a>(
    file: Source<'a>,
    text: &'a str,
    budget: &mut usize,
    options: Options,
    progress: &Progress,
) -> Result<(Output<'a>, usize), Unreadable> {
    let (forms, whole_budget) = (moves::forms(text), *budget);
    let mut without = |forms| {
        *budget = whole_budget;
        let moves = moves::set_aside(text, forms)?;
        let parts = console::without_messages(moves.rest);
        let boards = notation::recognise(text, parts, budget, options, progress)?;
        let size = options.size.map(Size::get);
        let mut output =
            Output { file, text, size, boards, log: moves.extent, ..Output::default() };
        rewrites::mark(&mut output);
        stack::mark(&mut output);
        tree::mark(&mut output);
        overlap::keep_best(&mut output);
        Ok::<_, Unreadable>((output, moves.count))
    };
    let (output, count) = without(&forms.likely)?;
    if forms.likely == forms.certain || moves::are_log(count, &output.boards) {
        return Ok((output, count));
    }
    drop(output);
    without(&forms.certain)
}
