//! What a user can do to the window, and see in it.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, vec2};
use egui_kittest::{
    Harness, Node,
    kittest::{NodeT, Queryable},
};
use queens::{app::App, messages::Language, opening::Opening};
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct User {
    pub window: Harness<'static, Option<App>>,
}

pub fn name(node: &Node) -> String {
    let node = node.accesskit_node();
    if node.role() == Role::Label { node.value() } else { node.label() }.unwrap_or_default()
}

impl User {
    pub fn new() -> Self {
        Self::returning_to("")
    }

    pub fn returning_to(saved: &str) -> Self {
        Self::opening(saved, Opening::default())
    }

    pub fn opening(saved: &str, opening: Opening) -> Self {
        let opening = Opening { language: opening.language.or(Some(Language::English)), ..opening };
        let builder = Harness::builder().with_size([1180.0, 900.0]).with_step_dt(1.0 / 30.0);
        let saved = saved.to_owned();
        let frame = move |ui: &mut egui::Ui, app: &mut Option<App>| {
            app.get_or_insert_with(|| App::new(ui.ctx(), &saved, opening.clone())).show(ui);
        };
        Self { window: builder.build_ui_state(frame, None) }
    }

    pub fn in_tab(tab: &str) -> Self {
        let mut user = Self::new();
        user.click(tab);
        user
    }

    pub fn restart(self) -> Self {
        Self::returning_to(&self.saved())
    }

    pub fn saved(&self) -> String {
        self.window.state().as_ref().expect("made in the first frame").saved()
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.window.query_all_by(|node| node.role() != Role::TextRun)
    }

    pub fn reads(&self, text: &str) -> bool {
        self.nodes().any(|node| name(&node).contains(text))
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            let shown = || self.nodes().map(|node| name(&node)).collect::<Vec<_>>();
            assert!(start.elapsed() < PATIENCE, "never saw {what:?} in {:?}", shown());
            std::thread::sleep(Duration::from_millis(2));
            self.window.step();
        }
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) {
        self.wait_until(text, |user| user.reads(text));
    }

    /// `columns` has the queens' columns, from the first row down.
    #[track_caller]
    pub fn sees_board(&mut self, columns: &str) {
        let squares = columns.split(' ').zip(1..).map(|(c, row)| format!("row {row}, column {c}"));
        self.sees(&format!("Queens on {}.", squares.collect::<Vec<_>>().join("; ")));
    }

    #[track_caller]
    pub fn sees_number(&mut self, number: &str) {
        self.wait_until(number, |user| {
            user.control("Solution").and_then(|box_| box_.value()).as_deref() == Some(number)
        });
    }

    /// Of several with one name, the last: a menu or a dialog lies above the rest.
    pub fn control(&self, wanted: &str) -> Option<Node<'_>> {
        let is_control = |node: &Node| node.accesskit_node().role() != Role::Label;
        self.nodes().filter(|node| is_control(node) && name(node) == wanted).last()
    }

    pub fn can_use(&self, control: &str) -> bool {
        self.control(control).is_some_and(|node| !node.accesskit_node().is_disabled())
    }

    #[track_caller]
    pub fn click(&mut self, control: &str) {
        self.wait_until(control, |user| user.can_use(control));
        self.settle();
        self.control(control).expect("just seen").click();
        self.settle();
    }

    pub fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    pub fn press_with(&mut self, held: Modifiers, key: Key) {
        self.window.key_press_modifiers(held, key);
        self.settle();
    }

    pub fn send(&mut self, event: Event) {
        self.window.event(event);
        self.settle();
    }

    /// Replaces what the field holds, and presses Enter.
    #[track_caller]
    pub fn enter(&mut self, field: &str, text: &str) {
        self.click(field);
        self.press_with(Modifiers::COMMAND, Key::A);
        self.send(Event::Text(text.into()));
        self.press(Key::Enter);
    }

    /// The dialog must have the focus in its field.
    pub fn type_path(&mut self, path: &std::path::Path) {
        self.wait_until("the path field", |user| user.can_use("Path"));
        self.press_with(Modifiers::COMMAND, Key::A);
        self.send(Event::Text(path.to_string_lossy().into()));
        self.press(Key::Enter);
    }

    pub fn open(&mut self, path: &std::path::Path) {
        self.press_with(Modifiers::COMMAND, Key::L);
        self.type_path(path);
    }

    pub fn choose(&mut self, dropdown: &str, item: &str) {
        self.click(dropdown);
        self.click(item);
    }

    pub fn set_size(&mut self, n: usize) {
        self.enter("Typed board size", &n.to_string());
    }

    pub fn pick(&mut self, number: &str) {
        self.click("Solution");
        self.enter("Solution number", number);
    }

    /// The middle of a square of the 8 × 8 board, counted from 1.
    pub fn square(&self, row: u8, column: u8) -> Pos2 {
        let board = self.window.get_by_label_contains("Board of size 8").rect();
        board.lerp_inside(vec2(f32::from(column) - 0.5, f32::from(row) - 0.5) / 8.0)
    }

    pub fn click_at(&mut self, pos: Pos2, button: PointerButton) {
        self.window.hover_at(pos);
        for pressed in [true, false] {
            let modifiers = Modifiers::NONE;
            self.window.event(Event::PointerButton { pos, button, pressed, modifiers });
        }
        self.settle();
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.window.hover_at(from);
        self.window.drag_at(from);
        (1..=8).for_each(|step| self.window.hover_at(from.lerp(to, step as f32 / 8.0)));
        self.window.drop_at(to);
        self.settle();
    }

    /// A command takes effect in the frame after its click, and a new popup is measured first.
    fn settle(&mut self) {
        self.window.run_steps(3);
    }
}
