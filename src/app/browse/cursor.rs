//! A place in an ordered list of solutions. It can always step, and jump once they are counted.

use super::pages::Pages;
use crate::{
    app::{
        catalogs::{Counted, Effort, Scope},
        job::{Job, Status},
        outlook::Outlook,
        services::Services,
    },
    board::Placement,
    messages::tr,
    solver::{Direction, neighbour},
};
use std::sync::Arc;

/// A held key must not queue up minutes of searching.
const MAX_STEPS_OWED: i64 = 16;

/// Both count from 0. Without a total, one end says nothing about the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    FromStart(u64),
    FromEnd(u64),
}

pub struct Cursor {
    pub scope: Scope,
    pub shown: Option<Placement>,
    /// Of the solution shown.
    pub number: Option<Number>,
    pub pages: Option<Pages>,
    pub outlook: Outlook,
    /// A jump, and then steps, that are still to be made.
    wanted: Option<Number>,
    steps_owed: i64,
    /// A finished search found no solution at all.
    has_no_solution: bool,
    count_wanted: bool,
    counting: Option<Job<Arc<Counted>>>,
    search: Option<Job<Found>>,
}

enum Found {
    /// The first or the last solution.
    End(Option<Placement>, Direction),
    Neighbour(Placement, Direction),
    /// The solution at the other end, after a step off this one.
    Wrapped(Option<Placement>, Direction),
    Rank(Option<u64>),
}

impl Number {
    fn index(self, len: u64) -> Option<u64> {
        match self {
            Self::FromStart(index) => (index < len).then_some(index),
            Self::FromEnd(back) => len.checked_sub(back)?.checked_sub(1),
        }
    }

    fn of_end(direction: Direction) -> Self {
        match direction {
            Direction::Forwards => Self::FromStart(0),
            Direction::Backwards => Self::FromEnd(0),
        }
    }

    fn stepped(self, step: i64) -> Option<Self> {
        match self {
            Self::FromStart(index) => index.checked_add_signed(step).map(Self::FromStart),
            Self::FromEnd(back) => back.checked_add_signed(-step).map(Self::FromEnd),
        }
    }
}

impl Cursor {
    /// On the first solution. No work starts before the first update.
    pub fn new(scope: Scope) -> Self {
        Self {
            shown: None,
            number: None,
            pages: None,
            outlook: Outlook::default(),
            wanted: Some(Number::FromStart(0)),
            steps_owed: 0,
            has_no_solution: false,
            count_wanted: scope.effort() <= Effort::Seconds,
            counting: None,
            search: None,
            scope,
        }
    }

    /// Shows `solution`, which must be in the scope.
    pub fn put(&mut self, solution: Placement, number: Option<Number>) {
        self.stop_searching();
        (self.shown, self.number) = (Some(solution), number);
    }

    pub fn jump(&mut self, to: Number) {
        self.stop_searching();
        self.wanted = Some(to);
    }

    pub fn step(&mut self, steps: i64) {
        Job::clear_panic(&mut self.search);
        self.steps_owed = (self.steps_owed + steps).clamp(-MAX_STEPS_OWED, MAX_STEPS_OWED);
    }

    pub fn count(&mut self) {
        Job::clear_panic(&mut self.counting);
        self.count_wanted = self.scope.effort() < Effort::Hopeless;
    }

    /// Stops the search if there is one, and otherwise the count.
    pub fn cancel(&mut self) {
        if self.search.is_some() {
            self.stop_searching();
        } else {
            (self.counting, self.count_wanted, self.outlook) = (None, false, Outlook::default());
        }
    }

    fn stop_searching(&mut self) {
        (self.search, self.wanted, self.steps_owed) = (None, None, 0);
    }

    pub fn total(&self) -> Option<u64> {
        self.pages.as_ref().map(Pages::len).or(self.has_no_solution.then_some(0))
    }

    /// Of the solution shown or on its way.
    pub fn index(&self) -> Option<u64> {
        match self.wanted.or(self.number)? {
            Number::FromStart(index) => Some(index),
            Number::FromEnd(_) => None,
        }
    }

    pub fn is_moving(&self) -> bool {
        !self.has_no_solution && (self.wanted.is_some() || self.steps_owed != 0)
    }

    pub fn counting(&self) -> Option<Status> {
        Job::status(&self.counting)
    }

    pub fn searching(&self) -> Option<Status> {
        Job::status(&self.search)
    }

    pub fn update(&mut self, services: &mut Services) {
        match &mut self.pages {
            Some(pages) => pages.update(),
            None => self.await_catalog(services),
        }
        // Twice, so that a search started now can end in this frame.
        for _ in 0..2 {
            if let Some(found) = Job::finish(&mut self.search) {
                self.take(found, services);
            }
            if self.search.is_none() && !self.has_no_solution {
                match self.pages {
                    Some(_) => self.look_up(services),
                    None => self.walk(services),
                }
            }
        }
    }

    fn await_catalog(&mut self, services: &Services) {
        let known = services.catalogs.get(&self.scope);
        if known.is_none() && !self.count_wanted && self.scope.effort() < Effort::Hopeless {
            self.count_wanted = self.outlook.update(&self.scope, services);
        }
        if known.is_none() && self.count_wanted && self.counting.is_none() {
            let scope = self.scope.clone();
            self.counting =
                Some(services.spawn(move |catalogs, progress| catalogs.count(&scope, progress)));
        }
        if let Some(counted) = known.or_else(|| Job::finish(&mut self.counting)) {
            self.has_no_solution = counted.catalog.is_empty();
            self.pages = Some(Pages::new(&services.ctx, counted));
            (self.counting, self.search) = (None, None);
        }
    }

    fn look_up(&mut self, services: &mut Services) {
        let Some(pages) = &mut self.pages else { return };
        let (len, known) = (pages.len(), self.wanted.or(self.number));
        if let (None, Some(solution)) = (known, self.shown.clone()) {
            let counted = pages.counted.clone();
            self.search = Some(services.spawn(move |_, progress| {
                counted.catalog.rank_with_progress(&solution, progress).map(Found::Rank)
            }));
            return;
        }
        let from = known.and_then(|number| number.index(len)).unwrap_or(0);
        let unwrapped = from as i64 + std::mem::take(&mut self.steps_owed);
        if unwrapped >= len as i64 {
            services.tell(all_shown(Some(len)));
        }
        let index = unwrapped.rem_euclid(len as i64) as u64;
        self.wanted = Some(Number::FromStart(index));
        if let Some(solution) = pages.get(index) {
            (self.shown, self.number) = (Some(solution), self.wanted.take());
            pages.look_around(index);
        }
    }

    fn walk(&mut self, services: &Services) {
        // The last fundamental solution is too far from the end to walk to.
        let Scope::All(puzzle) = &self.scope else { return };
        let (from, direction) = match (self.wanted, self.steps_owed) {
            (Some(Number::FromStart(_)), _) => (None, Direction::Forwards),
            (Some(Number::FromEnd(_)), _) => (None, Direction::Backwards),
            (None, 0) => return,
            (None, 1..) => (self.shown.clone(), Direction::Forwards),
            (None, _) => (self.shown.clone(), Direction::Backwards),
        };
        let puzzle = puzzle.clone();
        self.search = Some(services.spawn(move |_, progress| {
            Ok(match (neighbour(&puzzle, from.as_ref(), direction, progress)?, from) {
                (found, None) => Found::End(found, direction),
                (Some(found), _) => Found::Neighbour(found, direction),
                (None, _) => {
                    Found::Wrapped(neighbour(&puzzle, None, direction, progress)?, direction)
                }
            })
        }));
    }

    fn take(&mut self, found: Found, services: &mut Services) {
        let step = |direction| if direction == Direction::Forwards { 1 } else { -1 };
        match found {
            Found::Rank(rank) => self.number = Some(Number::FromStart(rank.unwrap_or(0))),
            Found::Neighbour(solution, direction) => {
                self.steps_owed -= step(direction);
                self.number = self.number.and_then(|number| number.stepped(step(direction)));
                self.shown = Some(solution);
            }
            Found::Wrapped(solution, direction) => {
                self.steps_owed -= step(direction);
                if direction == Direction::Forwards {
                    services.tell(all_shown(self.index().map(|last| last + 1)));
                }
                (self.shown, self.number) = (solution, Some(Number::of_end(direction)));
            }
            Found::End(solution, direction) => {
                if self.wanted.take().is_none() {
                    self.steps_owed -= step(direction);
                }
                self.has_no_solution = solution.is_none();
                (self.shown, self.number) = (solution, Some(Number::of_end(direction)));
            }
        }
    }
}

fn all_shown(total: Option<u64>) -> String {
    match total {
        Some(1) => tr!("browse-only-one"),
        Some(total) => tr!("browse-wrapped", total = total),
        None => tr!("browse-wrapped-uncounted"),
    }
}
