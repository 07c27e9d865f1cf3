//! Judging each section: its boards, its totals, and the solutions that it lacks.

use super::{Pattern, Verdict};
use crate::{
    board::{Placement, Puzzle, Size},
    formats::read::{Board, Certainty, FirstQueen, Reading, Section, Total},
    solver::{self, Cancelled, Catalog, Classes, Part, Progress, Sequence, published_total},
};
use std::{collections::HashMap, collections::hash_map::Entry, ops::Range};

/// Above this size the true total would take too long to count for each check.
pub const MAX_COUNTED_SIZE: usize = 18;
/// How many missing solutions are looked up in the main section, and in each other one.
const MISSING_LISTED: [usize; 2] = [10_000, 100];

#[derive(Debug)]
pub struct Findings {
    pub size: Size,
    pub base: Option<u8>,
    /// Indexes into the file's boards.
    pub boards: Range<usize>,
    /// How many different solutions it has.
    pub correct: u64,
    pub invalid: u64,
    pub repeats: u64,
    /// The true total, where it was counted.
    pub total: Option<u64>,
    pub totals: Vec<TotalCheck>,
    /// The first solutions that it lacks, each with its index among all.
    pub first_missing: Vec<(u64, Placement)>,
    /// The index among all solutions of the main section's only board.
    pub rank: Option<u64>,
    pub pattern: Option<Pattern>,
    /// False for a total that merely stands beside the boards of other sizes.
    expects_boards: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct TotalCheck {
    pub stated: i128,
    pub line: u32,
    pub truth: Truth,
    /// It is a number alone on its line.
    pub is_unlabelled: bool,
    /// It would be wrong if the first queen's square were counted in the other way.
    pub(super) is_ambiguous: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Truth {
    Counted(u64),
    Published(u64),
    /// The stated number counts the fundamental solutions, of which there are so many.
    Fundamental(u64),
    /// So many solutions are fundamental, but the stated number is no fault: it is right if only
    /// some symmetries are left out, or comes from a search that may miss solutions.
    Reduced(u64),
    /// So many solutions have the queen that the program was given.
    Given(u64, FirstQueen),
    /// The stated number is that of the solutions which the search found before it stopped on purpose.
    Partial,
    Unknown,
}

impl TotalCheck {
    pub fn is_right(&self) -> Option<bool> {
        match self.truth {
            Truth::Counted(total)
            | Truth::Published(total)
            | Truth::Fundamental(total)
            | Truth::Given(total, _) => Some(self.stated == total.into()),
            Truth::Partial => Some(true),
            Truth::Reduced(_) | Truth::Unknown => None,
        }
    }
}

impl Findings {
    /// How many of its boards are solutions, alike or not.
    pub fn valid(&self) -> u64 {
        self.boards.len() as u64 - self.invalid
    }

    pub fn missing(&self) -> Option<u64> {
        self.total.map(|total| total - self.correct)
    }

    /// No file can hold all the solutions of an uncounted size.
    pub fn is_incomplete(&self) -> bool {
        self.expects_boards && self.missing() != Some(0)
    }

    pub fn has_fault(&self, all: bool) -> bool {
        self.invalid + self.repeats > 0
            || self.totals.iter().any(|total| total.is_right() == Some(false))
            || all && self.is_incomplete()
    }

    /// A wrong total if there is one, and otherwise the last. `None` if that is below 0, or may
    /// rightly count only some solutions.
    pub fn stated_total(&self) -> Option<u64> {
        let totals = self.totals.iter().filter(|total| match total.truth {
            Truth::Fundamental(_) | Truth::Reduced(_) | Truth::Partial | Truth::Given(..) => {
                total.is_right() == Some(false)
            }
            _ => true,
        });
        totals.max_by_key(|total| total.is_right() == Some(false))?.stated.try_into().ok()
    }
}

/// The correct boards of a section, in the order of solutions.
pub(super) struct Solutions<'a> {
    boards: &'a [Board],
    sorted: Vec<u32>,
}

impl Solutions<'_> {
    pub fn iter(&self) -> impl Iterator<Item = Placement> {
        self.sorted.iter().filter_map(|&index| self.boards[index as usize].placement())
    }

    pub fn contains(&self, solution: &Placement) -> bool {
        let order =
            |&index: &u32| self.boards[index as usize].placement().as_ref().cmp(&Some(solution));
        self.sorted.binary_search_by(order).is_ok()
    }

    /// Whether there are `count` of them, and none is a rotation or reflection of another.
    fn are_unrelated(&self, count: u64) -> bool {
        let is_alone =
            |it: Placement| it.forms().iter().all(|form| *form == it || !self.contains(form));
        self.sorted.len() as u64 == count && self.iter().all(is_alone)
    }
}

pub(super) fn judge(
    reading: &Reading,
    main: usize,
    verdicts: &mut [Verdict],
    progress: &Progress,
) -> Result<Vec<Findings>, Cancelled> {
    let mut counts = HashMap::new();
    let mut judge = |(index, section): (usize, &Section)| {
        let (n, boards) = (section.size.get(), &reading.boards[..]);
        let solutions = find_solutions(boards, section, verdicts, progress)?;
        let (puzzle, correct) = (Puzzle::clamped(n), solutions.sorted.len() as u64);
        let (mut rank, mut first_missing) = (None, Vec::new());
        if n <= MAX_COUNTED_SIZE
            && index == main
            && section.boards.len() == 1
            && let Some(only) = solutions.iter().next()
        {
            let catalog = Catalog::with_progress(&puzzle, progress)?;
            rank = catalog.rank_with_progress(&only, progress)?;
            counts.insert(n, catalog.len());
        }
        if n <= MAX_COUNTED_SIZE && !counts.contains_key(&n) {
            counts.insert(n, solver::count_part(&puzzle, Part::WHOLE, progress)?);
        }
        let total = counts.get(&n).copied();
        let wanted = total.map_or(0, |total| {
            MISSING_LISTED[usize::from(index != main)].min((total - correct) as usize)
        });
        if wanted > 0 && (index == main || !section.is_summary) {
            let (mut all, mut present) =
                (Sequence::new(&puzzle, 0, progress)?, solutions.iter().peekable());
            let mut rank = 0;
            while first_missing.len() < wanted
                && let Some(solution) = all.next(progress)?
            {
                first_missing
                    .extend(present.next_if_eq(&solution).is_none().then_some((rank, solution)));
                rank += 1;
            }
        }
        let own = &verdicts[section.boards.clone()];
        let invalid = own.iter().filter(|verdict| **verdict == Verdict::Invalid).count() as u64;
        let repeats = own.iter().filter(|it| matches!(it, Verdict::Repeat(_))).count() as u64;
        let mut findings = Findings {
            size: section.size,
            base: section.base,
            boards: section.boards.clone(),
            correct,
            invalid,
            repeats,
            total,
            totals: check_totals(section, &solutions, total, progress)?,
            first_missing,
            rank,
            pattern: None,
            expects_boards: !section.is_summary || boards.is_empty(),
        };
        findings.pattern =
            Pattern::find(section, &findings, &boards[section.boards.clone()], &solutions);
        Ok(findings)
    };
    let mut sections =
        reading.sections.iter().enumerate().map(&mut judge).collect::<Result<Vec<_>, _>>()?;
    Pattern::drop_refuted(&mut sections);
    Ok(sections)
}

/// Sorting finds the repeats in a fraction of the memory of a hash table.
fn find_solutions<'a>(
    boards: &'a [Board],
    section: &Section,
    verdicts: &mut [Verdict],
    progress: &Progress,
) -> Result<Solutions<'a>, Cancelled> {
    let solves =
        |&index: &usize| boards[index].placement().is_some_and(|board| board.is_solution());
    let mut sorted: Vec<u32> =
        section.boards.clone().filter(solves).map(|index| index as u32).collect();
    progress.check()?;
    sorted.sort_by_key(|&index| &boards[index as usize].values);
    sorted.iter().for_each(|&index| verdicts[index as usize] = Verdict::Correct);
    sorted.dedup_by(|&mut later, &mut first| {
        let is_repeat = boards[later as usize].values == boards[first as usize].values;
        if is_repeat && !section.may_repeat {
            verdicts[later as usize] = Verdict::Repeat(first);
        }
        is_repeat
    });
    Ok(Solutions { boards, sorted })
}

fn check_totals(
    section: &Section,
    solutions: &Solutions,
    counted: Option<u64>,
    progress: &Progress,
) -> Result<Vec<TotalCheck>, Cancelled> {
    let published = published_total(section.size.get()).map_or(Truth::Unknown, Truth::Published);
    let truth = counted.map_or(published, Truth::Counted);
    let (mut checks, mut completions, mut classes) = (Vec::new(), HashMap::new(), None);
    for total in &section.totals {
        let is_unlabelled = total.certainty == Certainty::Alone;
        let mut check = TotalCheck {
            stated: total.value,
            line: total.line,
            truth,
            is_unlabelled,
            is_ambiguous: false,
        };
        let mut readings = Vec::new();
        for &queen in &total.first_queen {
            if let Entry::Vacant(new) = completions.entry(queen.square) {
                let puzzle = Puzzle::with_marks(section.size.get(), &[queen.square], &[]);
                new.insert(solver::count_part(&puzzle, Part::WHOLE, progress)?);
            }
            readings.push((completions[&queen.square], queen));
        }
        // Of the numbers that it may mean, it is held against the nearest.
        let distance = |count: u64| total.value.abs_diff(count.into());
        let nearest = readings.iter().min_by_key(|it| distance(it.0));
        if let Some(&(count, queen)) =
            nearest.filter(|it| Some(distance(it.0)) < counted.map(distance))
        {
            check.truth = Truth::Given(count, queen);
            // A faulty search finds nothing far more often than it finds another square's count.
            check.is_ambiguous = count == 0 && readings.iter().any(|it| it.0 > 0);
        }
        // Boards that are one of each class show what is counted, whatever the words.
        let is_listed = |count| counted.is_some() && count > 1 && solutions.are_unrelated(count);
        if (check.is_right() == Some(false) || total.certainty == Certainty::Fundamental)
            && let Ok(count) = u64::try_from(total.value)
            && (total.certainty.is_limited() || is_listed(count))
        {
            if let (None, Some(all)) = (classes, counted) {
                classes = Some(solver::classes(section.size, all, progress)?);
            }
            let Some(truth) = up_to_symmetry(section, total, check.truth, classes) else {
                continue;
            };
            check.truth = truth;
        }
        let is_found = section.stopped_at.is_some_and(|it| it > 0 && total.value == it.into());
        if is_found && check.is_right() == Some(false) {
            check.truth = Truth::Partial;
        }
        checks.push(check);
    }
    Ok(checks)
}

/// What a `total` is held against that may leave out symmetries. `plain` is its truth if it does not,
/// and `None` is returned if it may count any part of the solutions.
fn up_to_symmetry(
    section: &Section,
    total: &Total,
    plain: Truth,
    classes: Option<Classes>,
) -> Option<Truth> {
    let is_second =
        total.certainty.is_limited() && section.totals.iter().any(|it| !it.certainty.is_limited());
    let Some(Classes { fundamental, partly_reduced }) = classes else {
        return (!is_second).then_some(Truth::Unknown);
    };
    let counts = |count: &u64| total.value == (*count).into();
    // A search that may miss some solutions may miss some classes.
    let is_whole = !section.is_local && total.first_queen.is_empty();
    let is_unchecked = match total.certainty {
        _ if counts(&fundamental) => false,
        Certainty::Fundamental => !is_whole,
        Certainty::Reduced | Certainty::Distinct if is_second => {
            !is_whole || partly_reduced.iter().any(counts)
        }
        Certainty::Reduced if is_whole => partly_reduced.iter().any(counts),
        _ => return (!is_second).then_some(plain),
    };
    Some(if is_unchecked { Truth::Reduced(fundamental) } else { Truth::Fundamental(fundamental) })
}
