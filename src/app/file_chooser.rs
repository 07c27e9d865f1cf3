//! Naming a file: in the system's dialog or, where there is none, by typing its path.

use super::{
    command::Input,
    export::ExportRequest,
    job::Job,
    services::Services,
    widgets::{dialog, dialog_buttons, heading, note, toned},
};
use crate::{formats::picture::Tone, messages::tr};
use egui::{Context, Key, TextEdit, Ui, vec2};
use rfd::AsyncFileDialog;
use std::{
    path::{Path, PathBuf},
    pin::Pin,
    time::{Duration, Instant},
};

/// A missing dialog answers as a cancelled one does, but sooner than anyone could cancel.
const QUICKEST_CANCEL: Duration = Duration::from_millis(900);

#[derive(Clone)]
pub enum Purpose {
    Open(Input),
    Save(Box<ExportRequest>),
}

pub struct Choice {
    pub purpose: Purpose,
    pub path: PathBuf,
    /// The user has agreed to replace a file of that name.
    pub may_replace: bool,
}

#[derive(Default)]
pub struct FileChooser {
    /// The purpose travels with the dialog, so its path is used whatever happens meanwhile.
    dialog: Option<Job<(Purpose, Option<PathBuf>, Duration)>>,
    prompt: Option<Prompt>,
    typed: Option<Choice>,
}

struct Prompt {
    purpose: Purpose,
    text: String,
    error: Option<String>,
    /// A file that exists, about which the user has been warned.
    replaces: Option<PathBuf>,
}

impl Purpose {
    fn title(&self) -> String {
        match self {
            Self::Open(Input::Puzzle) => tr!("file-open-puzzle"),
            Self::Open(Input::Output) => tr!("file-open-output"),
            Self::Save(_) => tr!("file-save-as"),
        }
    }
}

impl FileChooser {
    pub fn choose(&mut self, purpose: Purpose, services: &mut Services) {
        let Some(window) = &services.window else { return self.prompt(purpose, None) };
        if Job::status(&self.dialog).is_some() {
            return services.warn(tr!("file-dialog-open"));
        }
        let (dialog, opened) =
            (AsyncFileDialog::new().set_title(purpose.title()).set_parent(window), Instant::now());
        // Some systems need the dialog made on the window's thread. Waiting happens on another.
        let answer: Pin<Box<dyn Future<Output = _> + Send>> = match &purpose {
            Purpose::Save(request) => {
                Box::pin(dialog.set_file_name(request.file_name()).save_file())
            }
            Purpose::Open(_) => Box::pin(dialog.pick_file()),
        };
        self.dialog = Some(services.spawn(move |_, _| {
            let path = pollster::block_on(answer).map(|file| file.path().into());
            Ok((purpose, path, opened.elapsed()))
        }));
    }

    /// Asks for a typed path. `failed` is an earlier one, and what was wrong with it.
    pub fn prompt(&mut self, purpose: Purpose, failed: Option<(&Path, String)>) {
        let (text, error) =
            failed.map(|(path, error)| (path.to_string_lossy().into_owned(), error)).unzip();
        self.prompt =
            Some(Prompt { purpose, text: text.unwrap_or_default(), error, replaces: None });
    }

    pub fn confirm_replacing(&mut self, purpose: Purpose, path: PathBuf) {
        self.prompt(purpose, Some((&path, tr!("file-exists"))));
        self.prompt.iter_mut().for_each(|prompt| prompt.replaces = Some(path.clone()));
    }

    pub fn is_prompting(&self) -> bool {
        self.prompt.is_some()
    }

    pub fn take_choice(&mut self, services: &Services) -> Option<Choice> {
        match Job::finish(&mut self.dialog) {
            // The system's dialog has asked about replacing it.
            Some((purpose, Some(path), _)) => {
                return Some(Choice { purpose, path, may_replace: true });
            }
            Some((purpose, None, waited))
                if cfg!(target_os = "linux") && waited < QUICKEST_CANCEL =>
            {
                self.prompt(purpose, None);
                services.ctx.request_repaint();
            }
            _ => {}
        }
        self.typed.take()
    }

    /// Returns whether a path is being asked for.
    pub fn show(&mut self, ctx: &Context) -> bool {
        let Some(prompt) = &mut self.prompt else { return false };
        if let Some(is_confirmed) = dialog(ctx, "path", 440.0, |ui| prompt.show(ui)) {
            self.typed = self.prompt.take().filter(|_| is_confirmed).and_then(|prompt| {
                let path = prompt.path()?;
                Some(Choice {
                    may_replace: prompt.replaces.as_ref() == Some(&path),
                    path,
                    purpose: prompt.purpose,
                })
            });
            ctx.request_repaint();
        }
        true
    }
}

impl Prompt {
    /// The typed path as a shell would take it: without quotes, and with `~` for the home folder.
    fn path(&self) -> Option<PathBuf> {
        let path = Path::new(self.text.trim().trim_matches(['"', '\'']));
        match path.strip_prefix("~").ok().zip(std::env::home_dir()) {
            Some((rest, home)) => Some(home.join(rest)),
            None => (!path.as_os_str().is_empty()).then(|| path.to_owned()),
        }
    }

    /// `Some(true)` once the path is confirmed, and `Some(false)` on Cancel.
    fn show(&mut self, ui: &mut Ui) -> Option<bool> {
        heading(ui, &self.purpose.title());
        let (question, hint, verb) = match &self.purpose {
            Purpose::Open(Input::Puzzle) => {
                (tr!("file-type-puzzle"), String::new(), tr!("file-open"))
            }
            Purpose::Open(Input::Output) => (tr!("file-type"), String::new(), tr!("file-open")),
            Purpose::Save(request) => (tr!("file-type"), request.file_name(), tr!("file-save")),
        };
        note(ui, &question);
        let field = TextEdit::singleline(&mut self.text)
            .hint_text(hint)
            .margin(vec2(8.0, 5.0))
            .desired_width(f32::INFINITY);
        let field = ui.add(field).accessible_name(tr!("file-path"));
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        self.error.take_if(|_| field.changed());
        if let Some(error) = &self.error {
            toned(ui, Tone::Bad, error);
        }
        let (path, replace) = (self.path(), tr!("file-replace"));
        let replaces = path.is_some() && path == self.replaces;
        let (answer, _) =
            dialog_buttons(ui, if replaces { &replace } else { &verb }, path.is_some(), |_| {});
        // Enter twice must not replace a file unasked.
        answer.or((is_entered && path.is_some() && !replaces).then_some(true))
    }
}
