//! One table of shortcuts, from which the keys, the tooltips and the help all come.

use super::command::{
    BrowseCommand as Browse, CheckCommand as Check, Command, Filter, Menu, PlaceCommand as Place,
    Tab, WatchCommand as Watch, ZoomCommand as Zoom,
};
use crate::messages::{self, tr};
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
    /// The id of a message. Bindings in a row with the same one share a line of the help.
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

    fn zoom(&mut self, wrap: impl Fn(Zoom) -> Command) {
        self.add(PLAIN, Key::Plus, wrap(Zoom::In), "key-zoom-in");
        self.add(PLAIN, Key::Minus, wrap(Zoom::Out), "key-zoom-out");
        self.add(PLAIN, Key::Num0, wrap(Zoom::Fit), "key-fit");
        for (key, across, down) in ARROWS {
            self.add(SHIFT, key, wrap(Zoom::Pan(across, down)), "key-pan");
        }
    }

    fn browse(&mut self) {
        self.tab = Some(Tab::Browse);
        for key in [Key::ArrowRight, Key::PageDown] {
            self.add(PLAIN, key, Browse::Step(1), "key-next-solution");
        }
        for key in [Key::ArrowLeft, Key::PageUp] {
            self.add(PLAIN, key, Browse::Step(-1), "key-previous-solution");
        }
        self.add(PLAIN, Key::Home, Browse::First, "export-first");
        self.add(PLAIN, Key::End, Browse::Last, "export-last");
        self.add(PLAIN, Key::Space, Browse::TogglePlay, "key-play");
        self.add(PLAIN, Key::N, Browse::OpenPicker, "key-pick");
        self.add(PLAIN, Key::G, Browse::ToggleGallery, "key-gallery");
        self.add(PLAIN, Key::F, Browse::ToggleFundamental, "key-fundamental");
        self.add(PLAIN, Key::A, Browse::ShowAll, "key-show-all");
        self.add(PLAIN, Key::E, Command::EditShown, "key-edit-shown");
        self.add(PLAIN, Key::W, Command::WatchShown, "key-watch-shown");
        self.add(PLAIN, Key::C, Browse::Count, "key-count");
        self.add(PLAIN, Key::Escape, Browse::Cancel, "key-stop");
        self.add(CTRL, Key::S, Command::Export, "key-export");
        self.zoom(|zoom| Browse::Zoom(zoom).into());
    }

    fn place(&mut self) {
        self.tab = Some(Tab::Place);
        for (key, across, down) in ARROWS {
            self.add(PLAIN, key, Place::MoveCursor(across.into(), down.into()), "key-cursor");
        }
        for key in [Key::Space, Key::Enter] {
            self.add(PLAIN, key, Place::ToggleQueen(None), "key-queen");
        }
        self.add(PLAIN, Key::X, Place::ToggleBlock(None), "key-block");
        self.add(PLAIN, Key::P, Place::ToggleCross(None), "key-cross");
        for (key, across, down) in ARROWS {
            self.add(SHIFT, key, Place::Carry(across.into(), down.into()), "key-carry");
        }
        self.add(PLAIN, Key::N, Place::NewChallenge, "key-challenge");
        self.add(PLAIN, Key::H, Place::Hint, "key-hint");
        self.add(CTRL, Key::Z, Place::Undo, "key-undo");
        self.add(CTRL, Key::Y, Place::Redo, "key-redo");
        self.add(CTRL_SHIFT, Key::Z, Place::Redo, "key-redo");
        self.add(PLAIN, Key::Delete, Place::Restart, "key-restart");
        self.add(CTRL, Key::Delete, Place::Clear, "key-clear");
        self.add(PLAIN, Key::E, Place::ToggleEditing, "key-edit-givens");
        self.add(PLAIN, Key::B, Command::BrowsePlaced, "key-browse-placed");
        self.add(PLAIN, Key::W, Command::WatchPlaced, "key-watch-placed");
        self.add(PLAIN, Key::C, Place::Count, "key-count-remaining");
        self.add(PLAIN, Key::Escape, Place::Cancel, "key-stop");
        self.add(CTRL, Key::S, Command::SavePuzzle, "key-save-puzzle");
    }

    fn watch(&mut self) {
        self.tab = Some(Tab::Watch);
        self.add(PLAIN, Key::ArrowRight, Watch::Step, "key-step");
        self.add(PLAIN, Key::ArrowLeft, Watch::Back, "key-back");
        self.add(PLAIN, Key::Space, Watch::TogglePlay, "key-play");
        self.add(PLAIN, Key::ArrowUp, Watch::Speed(1), "key-faster");
        self.add(PLAIN, Key::ArrowDown, Watch::Speed(-1), "key-slower");
        self.add(PLAIN, Key::N, Watch::NextSolution, "key-run-to-next");
        self.add(PLAIN, Key::P, Watch::PreviousSolution, "key-run-to-previous");
        self.add(PLAIN, Key::F, Watch::FinishBranch, "key-finish-branch");
        self.add(PLAIN, Key::Home, Watch::Restart, "key-to-start");
        self.add(PLAIN, Key::End, Watch::End, "key-to-end");
        for (key, along) in [(Key::PageDown, 5), (Key::PageUp, -5)] {
            self.add(PLAIN, key, Watch::Skip(along), "key-skip");
        }
        self.add(PLAIN, Key::A, Watch::SwitchAlgorithm, "key-algorithm");
        self.add(PLAIN, Key::S, Watch::SwitchGoal, "key-goal");
        self.add(PLAIN, Key::C, Watch::ToggleCompare, "key-compare");
        self.add(PLAIN, Key::Escape, Watch::Cancel, "key-stop-run");
        self.add(CTRL, Key::S, Command::Export, "key-export");
        self.zoom(|zoom| Watch::Zoom(zoom).into());
    }

    fn check(&mut self) {
        self.tab = Some(Tab::Check);
        for key in [Key::ArrowDown, Key::ArrowRight, Key::PageDown] {
            self.add(PLAIN, key, Check::Step(1), "key-next-board");
        }
        for key in [Key::ArrowUp, Key::ArrowLeft, Key::PageUp] {
            self.add(PLAIN, key, Check::Step(-1), "key-previous-board");
        }
        self.add(PLAIN, Key::Home, Check::Step(i64::MIN), "key-first-board");
        self.add(PLAIN, Key::End, Check::Step(i64::MAX), "key-last-board");
        self.add(PLAIN, Key::A, Check::Filter(Filter::All), "key-list-all");
        self.add(PLAIN, Key::F, Check::Filter(Filter::Faulty), "key-list-faulty");
        self.add(PLAIN, Key::M, Check::Filter(Filter::Missing), "key-list-missing");
        self.add(PLAIN, Key::F5, Check::Reload, "key-reload");
        self.add(PLAIN, Key::E, Check::Example, "key-example");
        self.add(PLAIN, Key::Escape, Check::Cancel, "key-stop-checking");
        self.zoom(|zoom| Check::Zoom(zoom).into());
    }

    fn everywhere(&mut self) {
        self.tab = None;
        self.add(CTRL, Key::Num1, Command::Show(Tab::Browse), "key-browse");
        self.add(CTRL, Key::Num2, Command::Show(Tab::Place), "key-place");
        self.add(CTRL, Key::Num3, Command::Show(Tab::Watch), "key-watch");
        self.add(CTRL, Key::Num4, Command::Show(Tab::Check), "key-check");
        self.add(CTRL, Key::B, Command::FocusSize, "key-size");
        for (key, step) in [(Key::CloseBracket, 1), (Key::OpenBracket, -1)] {
            self.add(PLAIN, key, Command::StepSize(step), "key-step-size");
        }
        self.add(CTRL, Key::C, Command::Copy, "key-copy");
        self.add(CTRL, Key::I, Command::CopyImage, "key-copy-image");
        self.add(CTRL, Key::E, Command::Export, "key-export");
        self.add(CTRL, Key::P, Command::ExportPicture, "key-export-picture");
        self.add(CTRL, Key::V, Command::RequestPaste, "key-paste");
        self.add(CTRL, Key::O, Command::ChooseFile, "key-open");
        self.add(CTRL, Key::L, Command::TypePath, "key-type-path");
        for (key, step) in [(Key::Plus, 1), (Key::Minus, -1)] {
            self.add(CTRL, key, Command::Scale(step), "key-scale");
        }
        self.add(CTRL, Key::Comma, Command::Preferences, "key-preferences");
        for (held, key) in [(Modifiers::ALT, Key::F), (PLAIN, Key::F10)] {
            self.add(held, key, Command::OpenMenu(Menu::File), "key-file-menu");
        }
        self.add(Modifiers::ALT, Key::E, Command::OpenMenu(Menu::Edit), "key-edit-menu");
        self.add(PLAIN, Key::F9, Command::TogglePanel, "key-panel");
        self.add(PLAIN, Key::F11, Command::TogglePresentation, "key-present");
        self.add(PLAIN, Key::F1, Command::Help, "key-help");
        self.add(CTRL, Key::Q, Command::Quit, "key-quit");
    }
}

impl Binding {
    pub fn purpose(&self) -> String {
        messages::format(self.purpose, &[])
    }
}

pub fn binding_of(command: &Command) -> Option<&'static Binding> {
    // A key that serves every tab is named in preference to one tab's own.
    BINDINGS
        .iter()
        .filter(|binding| binding.command == *command)
        .min_by_key(|binding| binding.tab.is_some())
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

/// `Shift+Arrows`
pub fn name_of_arrows(ctx: &Context, held: Modifiers) -> String {
    let (held, arrows) =
        (egui::ModifierNames::NAMES.format(&held, ctx.os().is_mac()), tr!("key-arrows"));
    if held.is_empty() { arrows } else { format!("{held}+{arrows}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_purpose_is_in_the_catalog() {
        for binding in BINDINGS.iter() {
            assert_ne!(binding.purpose(), binding.purpose);
        }
    }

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
