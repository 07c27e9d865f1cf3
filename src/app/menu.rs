//! The top bar: menus and tabs.

use super::{
    command::{Command, Input, Menu, PlaceCommand, Tab},
    widgets::{Action, Icon, centred_row},
};
use crate::messages::tr;
use egui::{Align, Context, Id, Layout, MenuBar, Popup, Ui, UiBuilder, vec2};

const HEIGHT: f32 = 30.0;

fn request_id() -> Id {
    Id::unique("menu to open")
}

/// Opens `menu` when the bar is next drawn, with the focus on its first item.
pub fn request(ctx: &Context, menu: Menu) {
    ctx.data_mut(|data| data.insert_temp(request_id(), Some(menu)));
}

pub fn show(ui: &mut Ui, tab: Tab, commands: &mut Vec<Command>) {
    let bar = egui::Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), HEIGHT));
    let roomy = |style: &mut egui::Style| {
        egui::containers::menu::menu_style(style);
        style.spacing.button_padding = vec2(8.0, 4.0);
        style.spacing.item_spacing = vec2(2.0, 2.0);
    };
    let config = egui::containers::menu::MenuConfig::new().style(roomy);
    let requested: Option<Menu> = ui.data(|data| data.get_temp(request_id())).flatten();
    let mut menus = ui.new_child(UiBuilder::new().max_rect(bar.shrink2(vec2(0.0, 1.0))));
    MenuBar::new().style(roomy).config(config).ui(&mut menus, |ui| {
        for (menu, name) in [(Menu::File, tr!("menu-file")), (Menu::Edit, tr!("menu-edit"))] {
            let shown = ui.menu_button(name, |ui| {
                ui.set_min_width(240.0);
                for (index, (label, command)) in items(menu, tab).into_iter().enumerate() {
                    let item = Action::new(label, command).menu_item().show(ui, commands);
                    // A popup is invisible while it is measured, and takes no focus then.
                    if index == 0 && requested == Some(menu) && !ui.is_sizing_pass() {
                        item.request_focus();
                        ui.data_mut(|data| data.remove::<Option<Menu>>(request_id()));
                    }
                }
            });
            if requested == Some(menu) && shown.inner.is_none() {
                Popup::open_id(ui.ctx(), Popup::default_response_id(&shown.response));
                ui.ctx().request_repaint();
            }
            shown.response.on_hover_text(super::keys::name_of(ui.ctx(), &Command::OpenMenu(menu)));
        }
        Action::new(tr!("key-help"), Command::Help).show(ui, commands);
    });
    let is_narrow = bar.width() < 860.0;
    centred_row(ui, "tabs", HEIGHT, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = if is_narrow { 10.0 } else { 18.0 };
        for option in Tab::ALL {
            Action::new(option.name(), Command::Show(option)).tab(option == tab).show(ui, commands);
        }
    });
    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(bar).layout(Layout::right_to_left(Align::Center)));
    ui.spacing_mut().item_spacing.x = 2.0;
    Action::new(tr!("menu-side-panel"), Command::TogglePanel)
        .only(Icon::Panel)
        .quiet()
        .show(&mut ui, commands);
    Action::new(tr!("menu-present"), Command::TogglePresentation)
        .only(Icon::FullScreen)
        .quiet()
        .show(&mut ui, commands);
    Action::new(tr!("preferences-title"), Command::Preferences)
        .icon(Icon::Sliders)
        .compact(is_narrow)
        .quiet()
        .show(&mut ui, commands);
}

/// Those that apply to `tab`.
fn items(menu: Menu, tab: Tab) -> Vec<(String, Command)> {
    let is_puzzle = tab.input() == Some(Input::Puzzle);
    let items = match menu {
        Menu::File => vec![
            (is_puzzle, tr!("menu-open-puzzle"), Command::ChooseFile),
            (!is_puzzle, tr!("menu-open-output"), Command::ChooseFile),
            (true, tr!("menu-type-path"), Command::TypePath),
            (is_puzzle, tr!("menu-save-puzzle"), Command::SavePuzzle),
            (true, tr!("menu-export"), Command::Export),
            (true, tr!("menu-preferences"), Command::Preferences),
            (true, tr!("key-quit"), Command::Quit),
        ],
        Menu::Edit => vec![
            (is_puzzle, tr!("key-undo"), PlaceCommand::Undo.into()),
            (is_puzzle, tr!("key-redo"), PlaceCommand::Redo.into()),
            (true, tr!("menu-copy-text"), Command::Copy),
            (true, tr!("menu-copy-image"), Command::CopyImage),
            (tab.input().is_some(), tr!("action-paste"), Command::RequestPaste),
        ],
    };
    items.into_iter().filter(|item| item.0).map(|(_, label, command)| (label, command)).collect()
}
