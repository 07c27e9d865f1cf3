//! The search being watched, and how commands move it.

use super::run::{Run, Target};
use crate::{
    app::{
        catalogs::{Counted, Scope},
        command::WatchCommand,
        job::Job,
        saved::SavedWatch,
        services::Services,
        settings::{self, SPEEDS, Settings, TOP_SPEED},
        widgets::Lens,
    },
    board::{Placement, Puzzle, Size, Square},
    formats::picture::{Diagram, Tone},
    solver::trace::{Algorithm, Event, Goal, Search, timeline::Timeline},
};
use std::sync::Arc;

/// After a stall, Play does not make up for more than this many seconds.
const LONGEST_FRAME: f64 = 0.05;

/// What a finished run of the whole search has shown.
pub(super) struct Overview {
    pub timeline: Timeline,
    pub solutions: Arc<Counted>,
}

pub struct Watch {
    pub(super) search: Search,
    pub(super) overview: Option<Overview>,
    surveying: Option<Job<Overview>>,
    /// When Play takes its next step.
    pub(super) playing: Option<f64>,
    pub(super) run: Option<Run>,
    /// A run that starts at the next update.
    planned: Option<Target>,
    pub(super) lens: Lens,
    /// The step whose node the tree last brought into view, and the room that it had then.
    pub(super) followed: Option<(u64, egui::Vec2)>,
}

impl Watch {
    fn new(n: usize, algorithm: Algorithm, goal: Goal, planned: Option<Target>) -> Self {
        Self {
            search: Search::clamped(n, algorithm, goal),
            overview: None,
            surveying: None,
            playing: None,
            run: None,
            planned,
            lens: Lens::default(),
            followed: None,
        }
    }

    pub fn restore(saved: &SavedWatch) -> Self {
        let n = if (1..=Puzzle::MAX_SIZE).contains(&saved.size) {
            saved.size
        } else {
            Size::EIGHT.get()
        };
        let algorithm = if saved.iterative { Algorithm::Iterative } else { Algorithm::Recursive };
        let goal = if saved.first_only { Goal::First } else { Goal::All };
        // A step is reached by running there, which on a larger board could take hours.
        let step =
            (saved.step > 0 && saved.size == n && n <= Timeline::MAX_SIZE).then_some(saved.step);
        Self::new(n, algorithm, goal, step.map(Target::Step))
    }

    pub fn save(&self) -> SavedWatch {
        SavedWatch {
            size: self.size().get(),
            iterative: self.search.algorithm() == Algorithm::Iterative,
            first_only: self.search.goal() == Goal::First,
            step: self.step(),
        }
    }

    /// The step that the search is at, or is being brought back to.
    fn step(&self) -> u64 {
        match self.planned.as_ref().or(self.run.as_ref().map(|run| &run.target)) {
            Some(&Target::Step(step)) => step,
            _ => self.search.counters().steps,
        }
    }

    pub fn size(&self) -> Size {
        self.search.size()
    }

    pub fn set_size(&mut self, size: Size) {
        if size != self.size() {
            *self = Self::new(size.get(), self.search.algorithm(), self.search.goal(), None);
        }
    }

    /// Runs to the step that records `solution`.
    pub fn find(&mut self, solution: &Placement) {
        let target = Target::Solution(solution.clone());
        *self = Self::new(solution.rows(), self.search.algorithm(), Goal::All, Some(target));
    }

    pub fn pause(&mut self) {
        self.playing = None;
        self.run.take_if(|run| !matches!(run.target, Target::Step(_) | Target::Solution(_)));
    }

    pub fn apply(&mut self, command: WatchCommand, settings: &mut Settings) {
        let (algorithm, goal) = (self.search.algorithm(), self.search.goal());
        match command {
            WatchCommand::Lens(command) => self.lens.apply(command),
            WatchCommand::Speed(steps) => {
                settings.speed = settings::stepped(&SPEEDS, settings.speed, steps)
            }
            WatchCommand::Use(algorithm, goal) => self.switch_to(algorithm, goal),
            WatchCommand::SwitchAlgorithm if algorithm == Algorithm::Recursive => {
                self.switch_to(Algorithm::Iterative, goal)
            }
            WatchCommand::SwitchAlgorithm => self.switch_to(Algorithm::Recursive, goal),
            WatchCommand::SwitchGoal => {
                self.switch_to(algorithm, if goal == Goal::All { Goal::First } else { Goal::All })
            }
            command => {
                let was_moving = self.playing.take().is_some() | self.run.take().is_some();
                self.planned = None;
                if command == WatchCommand::TogglePlay && !was_moving {
                    if self.search.is_finished() {
                        self.travel(WatchCommand::Restart);
                    }
                    self.playing = Some(0.0);
                }
                self.travel(command);
            }
        }
    }

    /// Both algorithms take the same steps, so the other one takes over at this step.
    fn switch_to(&mut self, algorithm: Algorithm, goal: Goal) {
        if (algorithm, goal) != (self.search.algorithm(), self.search.goal()) {
            let other =
                Self::new(self.size().get(), algorithm, goal, Some(Target::Step(self.step())));
            *self = Self { playing: self.playing, lens: self.lens, ..other };
        }
    }

    fn travel(&mut self, command: WatchCommand) {
        let (step, search) = (self.search.counters().steps, &mut self.search);
        let timeline = self.overview.as_ref().map(|overview| &overview.timeline);
        match (command, timeline) {
            (WatchCommand::Step, _) => _ = search.step(),
            (WatchCommand::Back, _) => _ = search.back(),
            (WatchCommand::Restart, _) => {
                *search = Search::clamped(search.size().get(), search.algorithm(), search.goal())
            }
            (WatchCommand::GoTo(step), Some(timeline)) => *search = timeline.at(step),
            (WatchCommand::GoToTest(path), Some(timeline)) => *search = timeline.testing(&path),
            (WatchCommand::Skip(hundredths), Some(timeline)) => {
                let stride = timeline.last_step().div_ceil(100) as i64;
                *search = timeline.at(step.saturating_add_signed(hundredths * stride));
            }
            (WatchCommand::End, Some(timeline)) => *search = timeline.at(timeline.last_step()),
            (WatchCommand::End, None) => self.planned = Some(Target::End),
            (WatchCommand::NextSolution, _) => self.planned = Some(Target::NextSolution),
            (WatchCommand::PreviousSolution, _) if has_earlier_solution(search) => {
                self.planned = Some(Target::PreviousSolution)
            }
            (WatchCommand::FinishBranch, _) => {
                self.planned = Some(Target::Lift(match search.event() {
                    Event::Accepted(square) => square.row,
                    _ => search.queens().len().saturating_sub(1),
                }));
            }
            _ => {}
        }
    }

    pub fn update(&mut self, speed: f64, services: &Services) {
        self.survey(services);
        let at_top_speed = self.playing.is_some() && speed >= TOP_SPEED;
        if self.playing.is_some() && !at_top_speed {
            self.run.take_if(|run| run.target == Target::End);
        }
        if let Some(target) =
            self.planned.take().or((at_top_speed && self.run.is_none()).then_some(Target::End))
        {
            self.run = Some(Run::start(self.search.clone(), target, services));
        }
        if let Some(run) = &mut self.run {
            self.search = run.latest();
            self.run.take_if(|run| run.status().is_none());
            services.ctx.request_repaint_after_secs(0.04);
        } else if let Some(due) = self.playing {
            let now = services.now();
            let due =
                if due == 0.0 { now } else { due.clamp(now - LONGEST_FRAME, now + 1.0 / speed) };
            let steps = ((now - due) * speed + 1.0).floor().max(0.0);
            (0..steps as u64).for_each(|_| _ = self.search.step());
            let due = due + steps / speed;
            self.playing = Some(due);
            services.ctx.request_repaint_after_secs((due - now).max(0.0) as f32);
        }
        if self.search.is_finished() {
            self.playing = None;
        }
    }

    fn survey(&mut self, services: &Services) {
        let size = self.size();
        if size.get() <= Timeline::MAX_SIZE && self.overview.is_none() {
            let start = Search::clamped(size.get(), self.search.algorithm(), self.search.goal());
            self.surveying.get_or_insert_with(|| {
                services.spawn(move |catalogs, progress| {
                    let timeline = Timeline::new(start, progress)?;
                    Ok(Overview {
                        timeline,
                        solutions: catalogs.count(&Scope::empty(size), progress)?,
                    })
                })
            });
            self.overview = Job::finish(&mut self.surveying);
        }
    }

    pub fn diagram(&self) -> Diagram {
        let (search, n) = (&self.search, self.size().get());
        let mut diagram = Diagram::of_queens(n, search.queens());
        let (row, tried) = match search.event() {
            Event::Refused(square) => {
                diagram.attacks.extend(search.attacker(square).map(|(queen, _)| [queen, square]));
                (diagram.ghost, diagram.highlight) = (Some(square), Some((square, Tone::Bad)));
                (square.row, square.column)
            }
            Event::Accepted(square) => {
                (diagram.ghost, diagram.highlight) = (Some(square), Some((square, Tone::Good)));
                (square.row, square.column)
            }
            Event::Placed(square) => {
                diagram.highlight = Some((square, Tone::Good));
                (square.row, square.column)
            }
            Event::Lifted(square) => {
                (diagram.lifted, diagram.highlight) = (Some(square), Some((square, Tone::Neutral)));
                (square.row, square.column)
            }
            Event::Exhausted(row) => (row, n),
            Event::Start | Event::Solution => (0, 0),
        };
        for square in (0..tried).map(|column| Square::new(row, column)) {
            match search.attacker(square) {
                Some(_) => diagram.refused.push(square),
                None => diagram.explored.push(square),
            }
        }
        diagram
    }
}

pub(super) fn has_earlier_solution(search: &Search) -> bool {
    search.counters().solutions > u64::from(search.event() == Event::Solution)
}
