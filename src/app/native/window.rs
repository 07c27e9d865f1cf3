//! The app as eframe runs it.

use super::{
    autosave::Autosave,
    geometry::{self, WindowState},
    storage::Storage,
};
use crate::{
    app::model::App, formats::file, messages::tr, opening::Opening, platform, words::escaped_path,
};
use egui::{Context, Event, InputState, Ui, ViewportCommand};
use std::sync::Arc;
use winit::window::Window;

pub struct NativeApp {
    app: App,
    window: Arc<Window>,
    window_state: WindowState,
    autosave: Autosave,
    /// The app's state in the previous frame.
    state: String,
    /// Until the user acts, a change is only the app loading, which must not replace the work of
    /// another window.
    is_touched: bool,
    /// A later version's file, until the user has been told of it.
    newer: Option<std::path::PathBuf>,
}

impl NativeApp {
    pub fn new(ctx: &Context, window: Arc<Window>, opening: Opening) -> Self {
        // With the system's locale, Chinese could get the glyphs of a Japanese font.
        ctx.add_font_provider(Arc::new(
            egui_system_font_provider::SystemFontProvider::new().with_locale(Some("zh-Hans")),
        ));
        let storage = Storage::in_data_folder();
        let stored = storage.load();
        let window_state = geometry::restore(&window, stored.window);
        if window_state.maximized {
            // As a command it arrives after the window is shown. X11 ignores it before.
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
        let mut app = App::new(ctx, &stored.state, Opening::default());
        let (state, is_touched) = (app.saved(), opening.size.is_some());
        app.open(opening);
        app.attach(window.clone());
        let autosave = Autosave::start(storage, ctx.clone());
        let saver = autosave.clone();
        platform::on_interrupt(move || finish(&saver));
        Self { app, window, window_state, autosave, state, is_touched, newer: stored.newer }
    }
}

impl eframe::App for NativeApp {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.is_touched |= ui.input(has_user_action);
        if let Some(error) = self.autosave.take_error() {
            let cause = crate::messages::io_error(&error);
            self.app.services.warn(tr!("app-cannot-save-state", cause = cause));
        }
        self.app.show(ui);
        // The language is settled only during the first frame.
        if let Some(path) = self.newer.take() {
            self.app.services.warn(tr!("app-newer-state", path = escaped_path(&path)));
            ui.ctx().request_repaint();
        }

        let state = self.app.saved();
        if self.is_touched && state != self.state {
            self.autosave.record(|changes| changes.note_state(&self.state, &state));
        }
        self.state = state;
        if self.window_state.follow(&self.window) {
            self.autosave.record(|changes| changes.window = Some(self.window_state));
        }
    }

    /// After Cmd+Q on macOS the event loop never returns, so nothing is dropped.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        finish(&self.autosave);
    }
}

impl Drop for NativeApp {
    /// A panic or a lost display skips `on_exit`.
    fn drop(&mut self) {
        finish(&self.autosave);
    }
}

fn finish(autosave: &Autosave) {
    autosave.close();
    file::discard_unfinished();
}

fn has_user_action(input: &InputState) -> bool {
    let is_action = |event: &Event| {
        matches!(
            event,
            Event::Key { .. }
                | Event::PointerButton { .. }
                | Event::Paste(_)
                | Event::AccessKitActionRequest(_)
        )
    };
    input.events.iter().any(is_action) || !input.raw.dropped_files.is_empty()
}
