//! One table of shortcuts, from which the keys, the tooltips and the help all come.

use super::command::{
    BrowseCommand as Browse, CheckCommand as Check, Command, Filter, LensCommand as Lens,
    PlaceCommand as Place, Saving, Tab, WatchCommand as Watch,
};
use egui::{Context, Event, FocusDirection, Id, Key, KeyboardShortcut, Modifiers, Popup};
use std::sync::LazyLock;

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);
const ARROWS: [(Key, i8, i8); 4] = [
    (Key::ArrowLeft, -1, 0),
    (Key::ArrowRight, 1, 0),
    (Key::ArrowUp, 0, -1),
    (Key::ArrowDown, 0, 1),
];

pub struct Binding {
    /// `None` for every tab.
    pub tab: Option<Tab>,
    pub shortcut: KeyboardShortcut,
    pub command: Command,
    /// Bindings in a row with the same purpose share a line of the help.
    pub purpose: &'static str,
}

#[derive(Default)]
struct Table {
    bindings: Vec<Binding>,
    tab: Option<Tab>,
}

pub static BINDINGS: LazyLock<Vec<Binding>> = LazyLock::new(|| {
    let mut table = Table::default();
    table.browse();
    table.place();
    table.watch();
    table.check();
    table.everywhere();
    table.bindings
});

impl Table {
    fn add(
        &mut self,
        held: Modifiers,
        key: Key,
        command: impl Into<Command>,
        purpose: &'static str,
    ) {
        let (shortcut, command) = (KeyboardShortcut::new(held, key), command.into());
        self.bindings.push(Binding { tab: self.tab, shortcut, command, purpose });
    }

    fn lens(&mut self, wrap: impl Fn(Lens) -> Command, [zoom, fit, pan]: [&'static str; 3]) {
        self.add(PLAIN, Key::Plus, wrap(Lens::In), zoom);
        self.add(PLAIN, Key::Minus, wrap(Lens::Out), zoom);
        self.add(PLAIN, Key::Num0, wrap(Lens::Fit), fit);
        for (key, across, down) in ARROWS {
            self.add(SHIFT, key, wrap(Lens::Pan(across, down)), pan);
        }
    }

    fn board_lens(&mut self, wrap: impl Fn(Lens) -> Command) {
        self.lens(wrap, ["Zoom a board above size 32", "Show the whole board", "Pan the board"]);
    }

    fn browse(&mut self) {
        self.tab = Some(Tab::Browse);
        self.add(PLAIN, Key::ArrowRight, Browse::Step(1), "Next solution");
        self.add(PLAIN, Key::ArrowLeft, Browse::Step(-1), "Previous solution");
        self.add(PLAIN, Key::Home, Browse::First, "First solution");
        self.add(PLAIN, Key::End, Browse::Last, "Last solution");
        self.add(PLAIN, Key::Space, Browse::TogglePlay, "Play or pause");
        self.add(PLAIN, Key::N, Browse::OpenPicker, "Pick a solution, or type its number");
        self.add(PLAIN, Key::G, Browse::ToggleGallery, "Gallery of all solutions");
        self.add(PLAIN, Key::F, Browse::ToggleFundamental, "Fundamental solutions only");
        self.add(PLAIN, Key::A, Browse::ShowAll, "Back to all solutions");
        self.add(PLAIN, Key::E, Command::EditShown, "Edit this board in Place");
        self.add(PLAIN, Key::W, Command::WatchShown, "Watch the search reach this solution");
        self.add(PLAIN, Key::C, Browse::Count, "Count and number the solutions");
        self.add(PLAIN, Key::Escape, Browse::Cancel, "Stop counting or searching");
        self.add(CTRL, Key::S, Command::Save(Saving::Solutions), "Save solutions");
        self.board_lens(|lens| Browse::Lens(lens).into());
    }

    fn place(&mut self) {
        self.tab = Some(Tab::Place);
        for (key, across, down) in ARROWS {
            self.add(PLAIN, key, Place::MoveCursor(across.into(), down.into()), "Move the cursor");
        }
        for key in [Key::Space, Key::Enter] {
            self.add(PLAIN, key, Place::ToggleQueen(None), "Add or remove a queen");
        }
        self.add(PLAIN, Key::X, Place::ToggleBlock(None), "Block or free a square");
        for (key, across, down) in ARROWS {
            self.add(SHIFT, key, Place::Carry(across.into(), down.into()), "Move the queen");
        }
        self.add(PLAIN, Key::H, Place::Hint, "Add a good queen, or point to a bad one");
        self.add(CTRL, Key::Z, Place::Undo, "Undo");
        self.add(CTRL, Key::Y, Place::Redo, "Redo");
        self.add(CTRL_SHIFT, Key::Z, Place::Redo, "Redo");
        self.add(PLAIN, Key::Delete, Place::Clear, "Clear the board");
        self.add(PLAIN, Key::B, Command::BrowsePlaced, "Browse the solutions that remain");
        self.add(PLAIN, Key::C, Place::Count, "Count the solutions that remain");
        self.add(PLAIN, Key::Escape, Place::Cancel, "Stop counting or searching");
        self.add(CTRL, Key::S, Command::Save(Saving::Puzzle), "Save the puzzle");
    }

    fn watch(&mut self) {
        self.tab = Some(Tab::Watch);
        self.add(PLAIN, Key::ArrowRight, Watch::Step, "One step on");
        self.add(PLAIN, Key::ArrowLeft, Watch::Back, "One step back");
        self.add(PLAIN, Key::Space, Watch::TogglePlay, "Play or pause");
        self.add(PLAIN, Key::ArrowUp, Watch::Speed(1), "Faster");
        self.add(PLAIN, Key::ArrowDown, Watch::Speed(-1), "Slower");
        self.add(PLAIN, Key::N, Watch::NextSolution, "Run to the next solution");
        self.add(PLAIN, Key::P, Watch::PreviousSolution, "Run back to the previous solution");
        self.add(PLAIN, Key::F, Watch::FinishBranch, "Run until the latest queen is lifted");
        self.add(PLAIN, Key::Home, Watch::Restart, "Back to the empty board");
        self.add(PLAIN, Key::End, Watch::End, "Run to the end");
        self.add(PLAIN, Key::PageDown, Watch::Skip(5), "Skip along the timeline");
        self.add(PLAIN, Key::PageUp, Watch::Skip(-5), "Skip along the timeline");
        self.add(PLAIN, Key::A, Watch::SwitchAlgorithm, "Switch the algorithm");
        self.add(PLAIN, Key::S, Watch::SwitchGoal, "Stop at the first solution, or find all");
        self.add(PLAIN, Key::Escape, Watch::Cancel, "Stop a long run where it is");
        self.lens(
            |lens| Watch::Lens(lens).into(),
            ["Zoom the tree", "Fit the tree", "Pan the tree"],
        );
    }

    fn check(&mut self) {
        self.tab = Some(Tab::Check);
        for key in [Key::ArrowDown, Key::ArrowRight] {
            self.add(PLAIN, key, Check::Step(1), "Next board");
        }
        for key in [Key::ArrowUp, Key::ArrowLeft] {
            self.add(PLAIN, key, Check::Step(-1), "Previous board");
        }
        self.add(PLAIN, Key::Home, Check::Step(i64::MIN), "First board");
        self.add(PLAIN, Key::End, Check::Step(i64::MAX), "Last board");
        self.add(PLAIN, Key::A, Check::Filter(Filter::All), "List every board");
        self.add(PLAIN, Key::F, Check::Filter(Filter::Faulty), "List the faulty boards");
        self.add(PLAIN, Key::M, Check::Filter(Filter::Missing), "List the missing solutions");
        self.add(PLAIN, Key::F5, Check::Reload, "Read the file again");
        self.add(PLAIN, Key::E, Check::Example, "Check an example with faults");
        self.add(PLAIN, Key::Escape, Check::Cancel, "Stop checking");
        self.board_lens(|lens| Check::Lens(lens).into());
    }

    fn everywhere(&mut self) {
        self.tab = None;
        self.add(CTRL, Key::Num1, Command::Show(Tab::Browse), "Browse the solutions");
        self.add(CTRL, Key::Num2, Command::Show(Tab::Place), "Place queens by hand");
        self.add(CTRL, Key::Num3, Command::Show(Tab::Watch), "Watch backtracking");
        self.add(CTRL, Key::Num4, Command::Show(Tab::Check), "Check a program's output");
        self.add(CTRL, Key::C, Command::Copy, "Copy the board as text");
        self.add(CTRL, Key::I, Command::CopyImage, "Copy the board as an image");
        self.add(CTRL, Key::P, Command::Save(Saving::Picture), "Save a picture of the board");
        self.add(
            CTRL,
            Key::V,
            Command::RequestPaste,
            "Paste a puzzle in Place, or output in Check",
        );
        self.add(CTRL, Key::O, Command::ChooseFile, "Open a puzzle in Place, or output to check");
        for (key, step) in [(Key::Plus, 1), (Key::Minus, -1)] {
            self.add(CTRL, key, Command::Scale(step), "Larger or smaller interface");
        }
        self.add(PLAIN, Key::F9, Command::TogglePanel, "Show or hide the side panel");
        self.add(PLAIN, Key::F1, Command::Help, "Help");
        self.add(CTRL, Key::Q, Command::Quit, "Quit");
    }
}

pub fn binding_of(command: &Command) -> Option<&'static Binding> {
    BINDINGS.iter().find(|binding| binding.command == *command)
}

/// Lets the focused widget `id` keep the keys that move things.
pub fn claim_arrows(ctx: &Context, id: Id) {
    ctx.data_mut(|data| data.insert_temp(arrows_id(), id));
}

fn arrows_id() -> Id {
    Id::unique("widget that keeps the arrow keys")
}

/// Takes this frame's shortcuts out of the input, unless the user is typing or in a popup.
pub fn take_commands(ctx: &Context, tab: Tab) -> Vec<Command> {
    if ctx.text_edit_focused() || Popup::is_any_open(ctx) {
        return Vec::new();
    }
    let focused = ctx.memory(|memory| memory.focused());
    let arrows_claimed =
        focused.is_some() && focused == ctx.data(|data| data.get_temp(arrows_id()));
    let is_arrow = |key| ARROWS.iter().any(|arrow| arrow.0 == key);
    let (mut commands, mut took_arrow) = (Vec::new(), false);
    let mut command_for = |event: &Event| match *event {
        Event::Copy => Some(Command::Copy),
        Event::Paste(ref text) => Some(Command::Paste(text.clone())),
        Event::Key { key: Key::Space | Key::Enter, .. } if focused.is_some() => None,
        Event::Key { key, .. }
            if arrows_claimed && (is_arrow(key) || matches!(key, Key::Home | Key::End)) =>
        {
            None
        }
        Event::Key { key, pressed: true, modifiers, .. } => {
            let command = bound(tab, key, modifiers)?;
            took_arrow |= is_arrow(key);
            Some(command)
        }
        _ => None,
    };
    ctx.input_mut(|input| {
        input.events.retain(|event| command_for(event).map(|found| commands.push(found)).is_none());
    });
    if took_arrow {
        // The key has done its job here, so it must not move the focus as well.
        ctx.memory_mut(|memory| {
            memory.move_focus(FocusDirection::None);
            focused.inspect(|&id| memory.surrender_focus(id));
        });
    }
    commands
}

fn bound(tab: Tab, key: Key, mut held: Modifiers) -> Option<Command> {
    // Keyboards differ in whether these need Shift, and `=` shares a key with `+` on many.
    held.shift &= !matches!(key, Key::Plus | Key::Equals | Key::Minus | Key::Num0);
    let key = match key {
        Key::Equals => Key::Plus,
        // The key that a Mac marks "delete".
        Key::Backspace => Key::Delete,
        key => key,
    };
    let binding = BINDINGS.iter().find(|binding| {
        binding.tab.is_none_or(|own| own == tab)
            && binding.shortcut.logical_key == key
            && held.matches_exact(binding.shortcut.modifiers)
    });
    binding.map(|binding| binding.command.clone())
}

/// The name of the shortcut that sends `command`.
pub fn name_of(ctx: &Context, command: &Command) -> String {
    binding_of(command).map(|binding| name(ctx, &binding.shortcut)).unwrap_or_default()
}

/// `Ctrl+C`, or `Cmd+C` on a Mac, in words that every font has.
pub fn name(ctx: &Context, shortcut: &KeyboardShortcut) -> String {
    shortcut.format(&egui::ModifierNames::NAMES, ctx.os().is_mac())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_shortcut_hides_another() {
        for Binding { tab, shortcut, command, .. } in BINDINGS.iter() {
            for tab in Tab::ALL.into_iter().filter(|&other| tab.is_none_or(|own| own == other)) {
                let found = bound(tab, shortcut.logical_key, shortcut.modifiers);
                assert_eq!(found.as_ref(), Some(command));
            }
        }
    }
}
