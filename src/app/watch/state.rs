//! The search being watched, and how commands move it.

use super::{compare::Compare, tree::TreeView};
use crate::{
    app::{
        command::{Command, WatchCommand},
        export::Subject,
        job::Job,
        page::Page,
        saved::SavedWatch,
        services::Services,
        settings::{self, SPEEDS, Settings, TOP_SPEED},
    },
    board::{Placement, Puzzle, Size},
    formats::{picture::Diagram, run},
    messages::tr,
    solver::engine::{
        ALGORITHMS, Algorithm, Family, Machine, Replay, Setup, Step, Survey, Target,
        first_difference,
    },
};
use egui::Ui;
use std::time::{Duration, Instant};

/// After a stall, Play does not make up for more than this many seconds.
const LONGEST_FRAME: f64 = 0.05;
/// The search runs this long in each frame, so the window never waits for it.
const SLICE: Duration = Duration::from_millis(10);
/// How many steps before a solution "Watch how this is found" begins to play.
const LEAD_IN: u64 = 24;

pub struct Watch {
    pub(super) setup: Setup,
    pub(super) replay: Replay,
    pub(super) survey: Option<Survey>,
    surveying: Option<Job<Option<(Survey, Replay)>>>,
    is_surveyed: bool,
    /// Where the search is running to, and since when.
    pub(super) target: Option<(Target, Instant)>,
    /// When Play takes its next step, and the step at which it stops.
    pub(super) playing: Option<(f64, u64)>,
    /// The first step at which a mistake shows.
    pub(super) difference: Option<u64>,
    pub(super) tree: TreeView,
    pub(super) compare: Compare,
}

impl Watch {
    fn new(setup: Setup, compare: Compare) -> Self {
        Self {
            replay: Replay::new(&setup),
            survey: None,
            surveying: None,
            is_surveyed: false,
            target: None,
            playing: None,
            difference: setup.active_mistake().and_then(|_| first_difference(&setup)),
            tree: TreeView::default(),
            compare,
            setup,
        }
    }

    pub fn restore(saved: &SavedWatch) -> Self {
        let is_in_range = (1..=Puzzle::MAX_SIZE).contains(&saved.size);
        let n = if is_in_range { saved.size } else { Size::EIGHT.get() };
        let algorithm = saved
            .algorithm
            .as_deref()
            .and_then(Algorithm::named)
            .unwrap_or(&ALGORITHMS[usize::from(saved.iterative)]);
        let puzzle =
            saved.puzzle.as_ref().and_then(|text| text.parse().ok()).unwrap_or(Puzzle::clamped(n));
        let start = saved.start.as_ref().and_then(|text| text.parse().ok());
        let setup = Setup {
            algorithm,
            puzzle,
            first_only: saved.first_only,
            mistake: saved.mistake,
            start,
            parameters: saved.parameters,
        };
        let mut watch = Self::new(setup, Compare::default());
        // A step is reached by running there, which for a later one could take hours.
        if is_in_range && saved.step <= Survey::MAX_STEPS {
            watch.go_to(Target::Step(saved.step));
        }
        watch
    }

    pub fn save(&self) -> SavedWatch {
        let setup = &self.setup;
        SavedWatch {
            size: setup.n(),
            algorithm: Some(setup.algorithm.name.into()),
            iterative: false,
            puzzle: (!setup.puzzle.is_empty()).then(|| setup.puzzle.to_string()),
            first_only: setup.first_only,
            mistake: setup.mistake,
            start: setup.start.as_ref().map(Placement::to_string),
            parameters: setup.parameters,
            step: self.step(),
        }
    }

    pub(super) fn machine(&self) -> &(dyn Machine + 'static) {
        self.replay.machine()
    }

    /// The step that the search is at, or is being brought to.
    fn step(&self) -> u64 {
        match self.target {
            Some((Target::Step(step), _)) if step != u64::MAX => step,
            _ => self.machine().steps(),
        }
    }

    pub fn open(&mut self, setup: Setup) {
        *self = Self::new(setup, std::mem::take(&mut self.compare));
        self.compare.is_shown = false;
    }

    pub fn set_size(&mut self, size: Size) {
        if size != self.setup.puzzle.size() {
            let setup =
                Setup { puzzle: Puzzle::clamped(size.get()), start: None, ..self.setup.clone() };
            *self = Self::new(setup, std::mem::take(&mut self.compare));
        }
    }

    /// The present algorithm if it is of this `family`, and otherwise the family's first.
    fn algorithm_of(&self, family: Family) -> &'static Algorithm {
        std::iter::once(self.setup.algorithm)
            .chain(&ALGORITHMS)
            .find(|algorithm| algorithm.family == family)
            .unwrap_or(Algorithm::RECURSIVE)
    }

    /// Plays the search as it arrives at `solution`, or without one from its start.
    pub fn find(&mut self, puzzle: Puzzle, solution: Option<Placement>) {
        self.open(Setup::new(self.algorithm_of(Family::Backtracking), puzzle));
        match solution {
            Some(solution) => self.go_to(Target::Board(solution)),
            None => self.playing = Some((0.0, u64::MAX)),
        }
    }

    /// A queen in each row starts a local search, and any other position backtracking.
    pub fn start_from(&mut self, puzzle: &Puzzle) {
        let n = puzzle.size().get();
        let columns: Vec<_> = puzzle.queens().map(|queen| queen.column).collect();
        let start = Placement::new(&columns)
            .ok()
            .filter(|_| puzzle.queens().map(|queen| queen.row).eq(0..n));
        let (family, puzzle) = if start.is_some() {
            (Family::LocalSearch, Puzzle::clamped(n))
        } else {
            (Family::Backtracking, puzzle.clone())
        };
        self.open(Setup {
            algorithm: self.algorithm_of(family),
            puzzle,
            start,
            ..self.setup.clone()
        });
    }

    fn go_to(&mut self, target: Target) {
        self.replay.aim(&target);
        self.target = Some((target, Instant::now()));
    }

    pub fn apply(&mut self, command: WatchCommand, settings: &mut Settings, services: &Services) {
        let (setup, step, machine) = (self.setup.clone(), self.step(), self.machine());
        let target = match command {
            WatchCommand::Zoom(command) => return self.tree.apply(command),
            WatchCommand::Speed(steps) => {
                return settings.speed = settings::stepped(&SPEEDS, settings.speed, steps);
            }
            WatchCommand::Use(setup) => return self.switch_to(*setup),
            WatchCommand::SwitchGoal => {
                return self.switch_to(Setup { first_only: !setup.first_only, ..setup });
            }
            WatchCommand::SwitchAlgorithm => {
                let next =
                    ALGORITHMS.iter().skip_while(|&algorithm| algorithm != setup.algorithm).nth(1);
                return self
                    .switch_to(Setup { algorithm: next.unwrap_or(Algorithm::RECURSIVE), ..setup });
            }
            WatchCommand::ToggleCompare | WatchCommand::RunComparison => {
                self.pause();
                self.compare.is_shown =
                    !self.compare.is_shown || command == WatchCommand::RunComparison;
                return self.compare.run_if(
                    command == WatchCommand::RunComparison,
                    setup.parameters,
                    services,
                );
            }
            WatchCommand::Cancel => {
                self.compare.cancel();
                None
            }
            WatchCommand::TogglePlay if self.playing.is_some() || self.target.is_some() => None,
            WatchCommand::TogglePlay => {
                if machine.is_finished() {
                    self.replay.go_to(&Target::Step(0));
                }
                return self.playing = Some((0.0, u64::MAX));
            }
            WatchCommand::Step => Some(Target::Step(step + 1)),
            WatchCommand::Back => Some(Target::Step(step.saturating_sub(1))),
            WatchCommand::Restart => Some(Target::Step(0)),
            WatchCommand::End => Some(Target::Step(u64::MAX)),
            WatchCommand::GoTo(step) => Some(Target::Step(step)),
            WatchCommand::Skip(hundredths) => self.survey.as_ref().map(|survey| {
                Target::Step(
                    step.saturating_add_signed(hundredths * survey.last_step.div_ceil(100) as i64),
                )
            }),
            WatchCommand::NextSolution => Some(Target::Solution(machine.counters().solutions + 1)),
            WatchCommand::PreviousSolution => self.previous_solution().map(Target::Solution),
            WatchCommand::FinishBranch => Some(Target::Lift(
                (machine.path().len()
                    + usize::from(matches!(machine.last_step(), Step::Accepted { .. })))
                .max(1),
            )),
        };
        (self.playing, self.target) = (None, None);
        target.into_iter().for_each(|target| self.go_to(target));
    }

    /// The number of the latest solution before this step.
    pub(super) fn previous_solution(&self) -> Option<u64> {
        let is_on_one = matches!(self.machine().last_step(), Step::Solution | Step::Solved);
        Some(self.machine().counters().solutions - u64::from(is_on_one))
            .filter(|&number| number > 0)
    }

    /// The two textbook searches take the same steps, so one takes over where the other is.
    fn switch_to(&mut self, setup: Setup) {
        let is_textbook = |setup: &Setup| {
            ALGORITHMS[..2].contains(setup.algorithm) && setup.active_mistake().is_none()
        };
        let keeps_step =
            is_textbook(&setup) && is_textbook(&self.setup) && setup.puzzle == self.setup.puzzle;
        let (step, playing) = (self.step(), self.playing);
        self.open(setup);
        if keeps_step {
            self.go_to(Target::Step(step));
            self.playing = playing;
        }
    }

    /// Books the steps that Play owes.
    fn play(&mut self, speed: f64, services: &Services) {
        let Some((due, last)) = self.playing.filter(|_| self.target.is_none()) else { return };
        let now = services.now();
        let due = if due == 0.0 { now } else { due.clamp(now - LONGEST_FRAME, now + 1.0 / speed) };
        let steps = ((now - due) * speed + 1.0).floor().max(0.0);
        let goal =
            if speed >= TOP_SPEED { last } else { last.min(self.machine().steps() + steps as u64) };
        // What a slow search does not manage in this frame is not made up for.
        self.run_for_a_slice(&Target::Step(goal));
        let due = due + steps / speed;
        self.playing =
            (self.machine().steps() < last && !self.machine().is_finished()).then_some((due, last));
        services.ctx.request_repaint_after_secs((due - now).max(0.0) as f32);
    }

    /// Returns whether `target` was reached.
    fn run_for_a_slice(&mut self, target: &Target) -> bool {
        let deadline = Instant::now() + SLICE;
        while !self.replay.approach(target) {
            if Instant::now() >= deadline {
                return false;
            }
        }
        true
    }
}

impl Page for Watch {
    fn update(&mut self, settings: &Settings, services: &mut Services) {
        self.compare.update();
        if !self.is_surveyed {
            let setup = self.setup.clone();
            self.surveying.get_or_insert_with(|| {
                services.spawn(move |_, progress| Survey::new(&setup, progress))
            });
            let surveyed = Job::finish(&mut self.surveying);
            self.is_surveyed = surveyed.is_some();
            if let Some((survey, replay)) = surveyed.flatten() {
                self.replay.adopt(replay);
                self.survey = Some(survey);
                self.target.iter().for_each(|(target, _)| self.replay.aim(target));
            }
        }
        self.play(settings.speed, services);
        if let Some((target, since)) = self.target.take() {
            services.ctx.request_repaint();
            if !self.run_for_a_slice(&target) {
                self.target = Some((target, since));
            } else if matches!(target, Target::Board(_)) {
                let arrival = self.machine().steps();
                self.replay.go_to(&Target::Step(arrival.saturating_sub(LEAD_IN)));
                self.playing = Some((0.0, arrival));
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, settings: &mut Settings, commands: &mut Vec<Command>) {
        match self.compare.is_shown {
            true => self.compare.show(ui),
            false => self.show_run(ui, settings, commands),
        }
    }

    fn present(&mut self, ui: &mut Ui, settings: &mut Settings, commands: &mut Vec<Command>) {
        match self.compare.is_shown {
            true => self.compare.show(ui),
            false => self.present_run(ui, settings, commands),
        }
    }

    fn side(&mut self, ui: &mut Ui, _: &mut Settings, commands: &mut Vec<Command>) {
        match self.compare.is_shown {
            true => self.compare.side(ui, commands),
            false => self.show_side(ui, commands),
        }
    }

    fn beside_size(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let action =
            crate::app::widgets::Action::new(tr!("watch-compare"), WatchCommand::ToggleCompare);
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if self.compare.is_shown { action.tab(true) } else { action }.show(ui, commands)
        });
    }

    fn status(&self, _: &egui::Context, _: &Settings) -> String {
        format!("{0} × {0}  ·  {1}", self.setup.n(), self.step_name())
    }

    fn diagram(&self, _: &Settings) -> Option<Diagram> {
        Some(run::diagram(&self.setup, self.machine()))
    }

    fn sizes(&self) -> (Size, usize) {
        (self.setup.puzzle.size(), Puzzle::MAX_SIZE)
    }

    fn copied_text(&self, _: &Settings) -> Option<String> {
        let queens = self.setup.queens(self.machine());
        let board = (!queens.is_empty())
            .then(|| crate::messages::names::columns(queens.iter().map(|queen| queen.column)));
        if self.compare.is_shown { self.compare.text() } else { board }
    }

    fn export_subject(&self, settings: &Settings) -> Option<Subject> {
        match self.compare.is_shown {
            true => (!self.compare.rows.is_empty())
                .then(|| Subject::Comparison(self.compare.rows.clone())),
            false => Some(Subject::Run((self.setup.clone(), self.diagram(settings)?).into())),
        }
    }

    fn pause(&mut self) {
        self.playing = None;
    }
}
