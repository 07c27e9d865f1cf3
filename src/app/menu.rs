//! The top bar: menus and tabs.

use super::{
    command::{Command, PlaceCommand, Saving, Tab},
    settings::Settings,
    widgets::{Action, centred_row},
};
use egui::{Align, Layout, MenuBar, Ui, UiBuilder, vec2};

const HEIGHT: f32 = 30.0;

pub fn show(ui: &mut Ui, tab: Tab, settings: &Settings, commands: &mut Vec<Command>) {
    let bar = egui::Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), HEIGHT));
    let roomy = |style: &mut egui::Style| {
        egui::containers::menu::menu_style(style);
        style.spacing.button_padding = vec2(8.0, 4.0);
        style.spacing.item_spacing = vec2(2.0, 2.0);
    };
    let config = egui::containers::menu::MenuConfig::new().style(roomy);
    let mut menus = ui.new_child(UiBuilder::new().max_rect(bar.shrink2(vec2(0.0, 1.0))));
    MenuBar::new().style(roomy).config(config).ui(&mut menus, |ui| {
        ui.menu_button("File", |ui| items(ui, file_items(tab), commands));
        ui.menu_button("Edit", |ui| items(ui, edit_items(tab), commands));
        Action::new("Help", Command::Help).show(ui, commands);
    });
    centred_row(ui, "tabs", HEIGHT, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = if bar.width() < 800.0 { 11.0 } else { 18.0 };
        for option in Tab::ALL {
            Action::new(option.name(), Command::Show(option)).tab(option == tab).show(ui, commands);
        }
    });
    if tab != Tab::Check {
        let mut ui = ui
            .new_child(UiBuilder::new().max_rect(bar).layout(Layout::right_to_left(Align::Center)));
        let label = if settings.side_panel { "Hide panel" } else { "Show settings" };
        Action::new(label, Command::TogglePanel).tab(false).show(&mut ui, commands);
    }
}

/// A label, a command, and whether it applies to the tab.
type Item = (&'static str, Command, bool);

fn file_items(tab: Tab) -> Vec<Item> {
    let (is_browse, is_place) = (tab == Tab::Browse, tab == Tab::Place);
    vec![
        (
            if is_place { "Open a puzzle…" } else { "Open output to check…" },
            Command::ChooseFile,
            true,
        ),
        ("Save solutions…", Command::Save(Saving::Solutions), is_browse),
        ("Save this solution…", Command::Save(Saving::Shown), is_browse),
        ("Save the puzzle…", Command::Save(Saving::Puzzle), is_place),
        ("Save a picture…", Command::Save(Saving::Picture), true),
        ("Quit", Command::Quit, true),
    ]
}

fn edit_items(tab: Tab) -> Vec<Item> {
    let is_place = tab == Tab::Place;
    vec![
        ("Undo", PlaceCommand::Undo.into(), is_place),
        ("Redo", PlaceCommand::Redo.into(), is_place),
        ("Copy as text", Command::Copy, true),
        ("Copy as image", Command::CopyImage, true),
        ("Paste", Command::RequestPaste, is_place || tab == Tab::Check),
    ]
}

fn items(ui: &mut Ui, items: Vec<Item>, commands: &mut Vec<Command>) {
    ui.set_min_width(220.0);
    for (label, command, applies) in items {
        Action::new(label, command)
            .menu_item()
            .disabled_because((!applies).then_some("This belongs to another tab."))
            .show(ui, commands);
    }
}
