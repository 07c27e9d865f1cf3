//! A judgement in words. With `all`, every solution is required.

use super::{list, names, tr};
use crate::{
    board::{Conflict, Line, Square},
    check::{Fault, Findings, Judgement, MAX_COUNTED_SIZE, Pattern, TotalCheck, Truth},
    formats::read::{Damage, Excerpt, FirstQueen, Notation, Reading, Spare, Unchecked},
};

/// A log may state thousands of totals. The wrong ones are shown first.
const TOTALS_SHOWN: usize = 10;

/// The verdict on the whole file.
pub fn verdict(judgement: &Judgement, all: bool) -> String {
    summary(&judgement.sections, all)
}

/// `Size 8: The 92 boards are correct.`
pub fn section_verdict(section: &Findings, all: bool) -> String {
    tr!("check-section", size = section.size, verdict = summary(std::slice::from_ref(section), all))
}

fn summary(sections: &[Findings], all: bool) -> String {
    let sum = |count: &dyn Fn(&Findings) -> u64| sections.iter().map(count).sum::<u64>();
    let totals = |verdict| {
        sum(&|s| s.totals.iter().filter(|total| total.is_right() == verdict).count() as u64)
    };
    let (invalid, repeats, wrong) = (sum(&|s| s.invalid), sum(&|s| s.repeats), totals(Some(false)));
    let incomplete = || sections.iter().filter(|section| all && section.is_incomplete());
    let missing = incomplete().map(Findings::missing).sum::<Option<u64>>();
    let faults = [
        (invalid > 0).then(|| tr!("check-found-invalid", count = invalid)),
        (repeats > 0).then(|| tr!("check-found-repeats", count = repeats)),
        (wrong == 1).then(|| tr!("check-found-total")),
        (wrong > 1).then(|| tr!("check-found-totals", count = wrong)),
        incomplete().next().map(|_| match missing {
            Some(count) => tr!("check-found-missing", count = count),
            None => tr!("check-found-missing-uncounted"),
        }),
    ];
    match (sum(&Findings::valid), sections) {
        _ if faults.iter().any(Option::is_some) => {
            tr!("check-found", faults = list(faults.into_iter().flatten()))
        }
        (0, _) if totals(Some(true)) == 0 => tr!("check-nothing-checked"),
        (0, _) => match totals(Some(true)) {
            1 => tr!("check-total-only"),
            count => tr!("check-totals-only", count = count),
        },
        (1, _) => tr!("check-one-correct"),
        (count, [only]) if only.missing() == Some(0) && count == only.correct => {
            tr!("check-all-correct", count = count)
        }
        (count, _) => tr!("check-boards-correct", count = count),
    }
}

/// How the section's boards were read.
pub fn assumptions(judgement: &Judgement, section: &Findings) -> Option<String> {
    let first = judgement.reading.boards[section.boards.clone()].first()?;
    let notation = notation(first.notation);
    let (count, size) = (section.boards.len(), section.size);
    // The base is that of the lists among the drawings.
    let sentence = match section.base.filter(|_| !first.is_drawn()) {
        Some(base) => tr!(
            "check-read-numbered",
            count = count,
            size = size,
            notation = notation,
            base = u64::from(base)
        ),
        None => tr!("check-read", count = count, size = size, notation = notation),
    };
    Some(match first.spare {
        Some(Spare::First) => tr!("check-read-without-first", sentence = sentence),
        Some(Spare::Margin) => tr!("check-read-without-margin", sentence = sentence),
        None => sentence,
    })
}

pub fn skipped(judgement: &Judgement) -> Option<String> {
    let Reading { steps, skipped, ref first_skipped, .. } = judgement.reading;
    if steps > 0 {
        return Some(tr!("check-skipped-steps", count = steps));
    }
    let Excerpt { line, text } = first_skipped.as_ref()?;
    Some(tr!("check-skipped", count = skipped, line = line.to_string(), text = text))
}

/// Explains a fault that may be none, or warns of skipped text that may hide a fault.
pub fn remark(judgement: &Judgement) -> Option<String> {
    if judgement.is_local_log() {
        let valid = judgement.sections.iter().map(Findings::valid).sum::<u64>();
        return Some(tr!("check-local-log", count = valid));
    }
    if let Some(size) = judgement.size_without_first() {
        return Some(tr!("check-zero-unused", size = size));
    }
    Some(match judgement.reading.unchecked? {
        Unchecked::Number { line, value } => {
            tr!("check-total-possible", line = line.to_string(), stated = value.to_string())
        }
        Unchecked::Total { line, value } => {
            tr!("check-total-no-size", line = line.to_string(), stated = value.to_string())
        }
        Unchecked::Size { line, size } => {
            tr!("check-size-idle", line = line.to_string(), size = size)
        }
    })
}

/// The number of a single board, the stated totals, and how many solutions are missing.
pub fn findings(section: &Findings) -> Vec<String> {
    let rank = section
        .rank
        .zip(section.total)
        .map(|(rank, total)| tr!("check-rank", number = rank + 1, total = total));
    let missing = match section.missing().zip(section.total) {
        Some((_, 0)) => Some(tr!("check-no-solution", size = section.size)),
        _ if section.boards.is_empty() => None,
        Some((0, _)) => Some(tr!("check-none-missing")),
        Some((missing, total)) => Some(tr!("check-missing", missing = missing, total = total)),
        None => Some(tr!("check-not-counted", max = MAX_COUNTED_SIZE)),
    };
    // A count of nodes, or `true` printed as 1, cannot be told from a wrong total.
    let is_doubtful = |it: &&TotalCheck| it.is_unlabelled && it.is_right() == Some(false);
    let doubt = section.totals.iter().find(is_doubtful).filter(|_| !section.boards.is_empty());
    let doubt = doubt.map(|it| {
        tr!("check-total-unlabelled", line = it.line.to_string(), stated = it.stated.to_string())
    });
    let (shown, more) = shortlist(&section.totals, TOTALS_SHOWN, |it| it.is_right() == Some(false));
    rank.into_iter()
        .chain(shown.iter().map(|check| total(section, check)))
        .chain((more > 0).then(|| tr!("check-more-totals", count = more)))
        .chain(doubt)
        .chain(missing)
        .collect()
}

/// At most `most` of `items`, and how many are left out. If some are, the faulty ones come first.
pub fn shortlist<T>(items: &[T], most: usize, is_faulty: impl Fn(&T) -> bool) -> (Vec<&T>, usize) {
    let mut shown: Vec<_> = items.iter().collect();
    if items.len() > most {
        shown.sort_by_key(|item| !is_faulty(item));
        shown.truncate(most);
    }
    (shown, items.len().saturating_sub(most))
}

fn total(section: &Findings, check: &TotalCheck) -> String {
    let (stated, size, line) = (check.stated, section.size, check.line.to_string());
    let is_right = check.is_right() == Some(true);
    match check.truth {
        Truth::Unknown => tr!("check-total-unknown", stated = stated),
        Truth::Fundamental(_) if is_right => tr!("check-total-fundamental", stated = stated),
        Truth::Fundamental(classes) => tr!(
            "check-total-fundamental-wrong",
            stated = stated,
            line = line,
            size = size,
            classes = classes
        ),
        Truth::Reduced(classes) => {
            tr!("check-total-reduced", stated = stated, line = line, classes = classes)
        }
        Truth::Partial => tr!("check-total-partial", stated = stated),
        Truth::Given(total, FirstQueen { square, base }) => {
            let (row, column) = (square.row + base, square.column + base);
            let queen = tr!("check-first-queen", row = row, column = column, base = base);
            match is_right {
                true => tr!("check-total-given-right", stated = stated, size = size, queen = queen),
                false => tr!(
                    "check-total-given-wrong",
                    stated = stated,
                    line = line,
                    size = size,
                    total = total,
                    queen = queen
                ),
            }
        }
        // With no board, no other line says which size was read.
        Truth::Counted(_) if is_right && section.boards.is_empty() => {
            tr!("check-total-right-for-size", stated = stated, size = size)
        }
        Truth::Counted(_) if is_right => tr!("check-total-right", stated = stated),
        Truth::Published(_) if is_right => tr!("check-total-published", stated = stated),
        Truth::Counted(total) => {
            tr!("check-total-wrong", stated = stated, line = line, size = size, total = total)
        }
        Truth::Published(total) => {
            tr!("check-total-not-published", stated = stated, line = line, total = total)
        }
    }
}

/// The cells of the table of totals: its header, and then a row for each total with its verdict.
pub fn table<'a>(sections: impl Iterator<Item = &'a Findings>) -> Vec<([String; 4], Option<bool>)> {
    let header = [
        tr!("check-table-size"),
        tr!("check-table-stated"),
        tr!("check-table-true"),
        String::new(),
    ];
    let row = |section: &Findings, check: &TotalCheck| {
        let verdict = match check.is_right() {
            Some(true) => tr!("check-table-right"),
            Some(false) => tr!("check-table-wrong"),
            None => tr!("check-table-unchecked"),
        };
        let (truth, verdict) = match check.truth {
            Truth::Reduced(_) | Truth::Unknown => ("?".into(), verdict),
            Truth::Fundamental(classes) => {
                (classes.to_string(), tr!("check-table-fundamental", verdict = verdict))
            }
            Truth::Partial => (check.stated.to_string(), tr!("check-table-partial")),
            Truth::Counted(total) => (total.to_string(), verdict),
            Truth::Given(total, _) => {
                (total.to_string(), tr!("check-table-given", verdict = verdict))
            }
            Truth::Published(total) => {
                (total.to_string(), tr!("check-table-published", verdict = verdict))
            }
        };
        ([section.size.to_string(), check.stated.to_string(), truth, verdict], check.is_right())
    };
    let rows =
        sections.flat_map(|section| section.totals.iter().map(move |check| row(section, check)));
    std::iter::once((header, None)).chain(rows).collect()
}

/// What is wrong with a board of size `n`, as a clause.
pub fn fault(fault: &Fault, n: usize) -> String {
    let damage = match *fault {
        Fault::Repeat(first) => return tr!("check-repeats", number = (first + 1).to_string()),
        Fault::Attack { first, .. } if names::labels().is_chess(n) => {
            return names::conflict(first, n);
        }
        Fault::Attack { first: Conflict { queens, line }, .. } => {
            let [first, second] = queens.map(|queen| names::labels().row(queen.row, n));
            return tr!("check-attack", first = first, second = second, line = names::line(line));
        }
        Fault::Damage { ref damage, .. } => damage,
    };
    // A board with rows to spare has no ranks.
    let row = |row: usize| names::row(row, if row < n { n } else { usize::MAX });
    match *damage {
        Damage::NoQueens => tr!("check-no-queens"),
        Damage::Count(found, notation) => match notation {
            Notation::Columns => tr!("check-count-numbers", found = found, n = n),
            Notation::Grid | Notation::Fen => tr!("check-count-rows", found = found, n = n),
            Notation::Squares => tr!("check-count-queens", found = found, n = n),
        },
        Damage::Width { row: at, found } => tr!("check-width", row = row(at), found = found, n = n),
        Damage::Unreadable { row: at, ref text } => {
            tr!("check-unreadable", row = row(at), text = text)
        }
        Damage::Garbled { ref text } => tr!("check-garbled", text = text),
        Damage::OffBoard { row: at, written } => {
            tr!("check-off-board", written = written.to_string(), row = row(at))
        }
        Damage::RowOffBoard { written } => {
            tr!("check-row-off-board", written = written.to_string())
        }
        Damage::EmptyRow(at) => tr!("check-empty-row", row = row(at)),
        Damage::SharedRow { row: at, columns: [a, b] } if a == b && at.max(a as usize) < n => {
            tr!("check-named-twice", square = names::square(Square::new(at, a as usize), n))
        }
        Damage::SharedRow { row: at, columns }
            if columns.iter().all(|&column| (column as usize) < n) =>
        {
            let [first, second] = columns.map(|column| names::labels().column(column as usize, n));
            tr!("check-shared-row", first = first, second = second, row = row(at))
        }
        Damage::SharedRow { row: at, .. } => tr!("check-two-in-row", row = row(at)),
    }
}

/// `Board 3, line 5: … (2 attacking pairs).`
pub fn board(judgement: &Judgement, index: usize, found: Option<&Fault>) -> String {
    let (number, line) =
        ((index + 1).to_string(), judgement.reading.boards[index].line.to_string());
    let reason =
        found.map_or_else(|| tr!("check-correct"), |found| fault(found, judgement.size_of(index)));
    let sentence = tr!("check-board", number = number, line = line, reason = reason);
    match found {
        Some(Fault::Attack { pairs, .. } | Fault::Damage { pairs: Some(pairs), .. }) => {
            tr!("check-board-pairs", sentence = sentence, pairs = pairs)
        }
        _ => sentence,
    }
}

pub fn hint(pattern: Pattern) -> String {
    let advice = match pattern {
        Pattern::AllAlike => tr!("hint-all-alike"),
        Pattern::AllEmpty => tr!("hint-all-empty"),
        Pattern::OneDiagonal(Line::Rising) => tr!("hint-rising"),
        Pattern::OneDiagonal(_) => tr!("hint-falling"),
        Pattern::RepeatedColumns => tr!("hint-columns"),
        Pattern::RepeatedRows => tr!("hint-rows"),
        Pattern::MirrorHalf => tr!("hint-mirror-half"),
        Pattern::RowShort => tr!("hint-row-short"),
        Pattern::NothingFound => tr!("hint-nothing-found"),
    };
    tr!("hint-label", advice = advice)
}

pub fn notation(notation: Notation) -> String {
    match notation {
        Notation::Columns => tr!("check-as-columns"),
        Notation::Grid => tr!("check-as-grids"),
        Notation::Squares => tr!("check-as-squares"),
        Notation::Fen => "FEN".into(),
    }
}
