//! The stages that turn the text of one run of a program into claims.

use super::{
    choose::{
        abridged, blank, dialect, doubtful, exercises, garbled, growing, margins, overlap, runs,
        sections,
    },
    error::Unreadable,
    input::{
        answers, cases, given, headings, menu,
        start::{Form, Start},
    },
    log::{array, local, moves, searches, stack, statistics, steps, tree, unsolvable},
    notation,
    options::Options,
    output::Output,
    prose::captions,
    reading::Reading,
    section::{Section, Total},
    skipped::{unchecked, unread},
    source::{Excerpt, Source},
    text::console,
    totals::{attach, early_stop, scores, subtotals, wording},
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
    let starts = set_input_aside(&mut output);
    let empty_lists = choose_boards(&mut output);
    let (mut sections, unplaced) = group(&mut output, &starts)?;
    if sections.is_empty() {
        require_size(&output, unplaced.as_ref(), empty_lists)?;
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
        array::mark(&mut output);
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

/// Drops what was typed or offered, and returns the first queens that the program was given.
fn set_input_aside(output: &mut Output) -> Vec<Start> {
    menu::skip(output);
    cases::resolve(output);
    answers::resolve(output);
    let starts = given::take(output);
    headings::resolve(output);
    starts
}

/// Leaves each board that the program claims, once. Returns how many empty lists there were.
fn choose_boards(output: &mut Output) -> usize {
    margins::trim(output);
    let empty_lists = blank::empty_lists(output);
    blank::read_emptied_lists(output, empty_lists);
    unsolvable::resolve(output);
    doubtful::resolve(output);
    garbled::add(output);
    searches::resolve_empty_answers(output);
    growing::skip_earlier_prints(output);
    runs::merge_drawings(output);
    empty_lists
}

/// The sections with their totals, and a total that has no size.
fn group(
    output: &mut Output,
    starts: &[Start],
) -> Result<(Vec<Section>, Option<Total>), Unreadable> {
    let is_local = local::is_shown(output);
    if is_local {
        local::merge_results(output);
    }
    subtotals::skip(&mut output.statements);
    let lone_numbers = attach::lone_numbers(output);
    attach::resolve_echoes(output);
    wording::learn(output);
    let mut sections = sections::group(output, starts, is_local)?;
    scores::skip(output, &sections);
    if let Some(at) = lone_numbers.filter(|_| output.bare_numbers().nth(1).is_some()) {
        return Err(Unreadable::LoneNumbers(output.line_at(at)));
    }
    if is_local {
        local::doubt_counts(output);
    }
    local::skip_small_counts(output, is_local);
    let unplaced = attach::to_sections(output, &mut sections);
    if is_local {
        local::mark(output, &mut sections);
    }
    early_stop::mark(output, &mut sections);
    Ok((sections, unplaced))
}

/// Refuses a text with no section if it has an answer that only lacks its size.
fn require_size(
    output: &Output,
    unplaced: Option<&Total>,
    empty_lists: usize,
) -> Result<(), Unreadable> {
    match (unplaced, attach::at_last_prompt(output)) {
        (None | Some(Total { value: 1.., .. }), _) if empty_lists > 1 => {
            Err(Unreadable::EmptyLists(empty_lists))
        }
        (Some(total), last) if last.is_none_or(|it| it as i128 != total.value) => {
            let pair = attach::may_be_echo(output).map(Unreadable::TwoNumbers);
            Err(pair.unwrap_or(Unreadable::TotalWithoutSize(total.value, total.certainty)))
        }
        (_, Some(number)) => Err(Unreadable::SizeOrTotal(number)),
        _ => Ok(()),
    }
}
