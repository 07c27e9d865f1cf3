//! The app as eframe runs it.

use super::{
    autosave::Autosave,
    geometry::{self, WindowState},
    storage::Storage,
};
use crate::{app::model::App, cli::Opening, formats::file, platform, words::escaped_path};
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
}

impl NativeApp {
    pub fn new(ctx: &Context, window: Arc<Window>, opening: Opening) -> Self {
        let storage = Storage::in_data_folder();
        let stored = storage.load();
        let window_state = geometry::restore(ctx, &window, stored.window);
        if window_state.maximized {
            // As a command it arrives after the window is shown. X11 ignores it before.
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
        let mut app = App::new(ctx, &stored.state, Opening::default());
        let (state, is_touched) = (app.saved(), opening.size.is_some());
        app.open(opening);
        app.attach(window.clone());
        if let Some(path) = &stored.newer {
            app.services.tell(format!(
                "A later version of Queens wrote {}. It is kept; this version saves beside it.",
                escaped_path(path)
            ));
        }
        let autosave = Autosave::start(storage, ctx.clone());
        let saver = autosave.clone();
        platform::on_interrupt(move || finish(&saver));
        Self { app, window, window_state, autosave, state, is_touched }
    }
}

impl eframe::App for NativeApp {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.is_touched |= ui.input(has_user_action);
        if let Some(error) = self.autosave.take_error() {
            let cause = file::cause(&error);
            self.app.services.warn(format!("Cannot save the settings and the position: {cause}."));
        }
        self.app.show(ui);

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
