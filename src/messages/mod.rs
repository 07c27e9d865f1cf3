//! Sentences for the window and the command line, from the catalogs in `assets/locales`.
//!
//! The language and the square labels belong to the thread that shows the text. Jobs return
//! values, which are worded when they are shown.

pub mod check;
mod errors;
mod language;
pub mod names;
pub mod steps;

pub use errors::{io_error, puzzle_error, size_error};
pub use language::Language;

use crate::{board::Size, formats::picture::Labels, words::grouped};
use fluent_bundle::{FluentArgs, FluentValue};
use std::{cell::Cell, time::Duration};

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
    static LABELS: Cell<Labels> = const { Cell::new(Labels::Numbers) };
}

/// The message with this id in the current language: `tr!("check-rank", number = 1, total = 92)`.
macro_rules! tr {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::messages::format($id, &[$((stringify!($name), &$value)),*])
    };
}
pub(crate) use tr;

/// What a message's variable can hold. Counts get thousands separators, and choose plural forms.
pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

impl Argument for u64 {
    fn value(&self) -> FluentValue<'_> {
        // Fluent's numbers are floats, which would round a count above 2^53.
        if *self < 1000 { (*self).into() } else { grouped(*self).into() }
    }
}

impl Argument for i128 {
    fn value(&self) -> FluentValue<'_> {
        // A stated total is a `u64` with a sign.
        let sign = if *self < 0 { "-" } else { "" };
        format!("{sign}{}", grouped(self.unsigned_abs() as u64)).into()
    }
}

impl Argument for usize {
    fn value(&self) -> FluentValue<'_> {
        if *self < 1000 { (*self).into() } else { grouped(*self as u64).into() }
    }
}

impl Argument for Size {
    fn value(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'_> {
        self.as_str().into()
    }
}

impl Argument for str {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        (**self).value()
    }
}

pub fn format(id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let bundle = LANGUAGE.get().bundle();
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
        return id.to_owned();
    };
    let arguments: FluentArgs =
        arguments.iter().map(|(name, value)| (*name, value.value())).collect();
    bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
}

pub fn set_language(language: Language) {
    LANGUAGE.set(language);
}

pub fn set_labels(labels: Labels) {
    LABELS.set(labels);
}

/// This thread's language and labels, for a thread that writes text on its behalf.
#[derive(Clone, Copy)]
pub struct Locale(Language, Labels);

impl Locale {
    pub fn current() -> Self {
        Self(LANGUAGE.get(), LABELS.get())
    }

    pub fn install(self) {
        set_language(self.0);
        set_labels(self.1);
    }
}

/// For text that programs read, and for the library's own messages.
pub fn in_english<T>(word: impl FnOnce() -> T) -> T {
    let before = Locale::current();
    Locale(Language::English, Labels::Numbers).install();
    let worded = word();
    before.install();
    worded
}

/// `40 s`, `3 min`
pub fn duration(seconds: f64) -> String {
    let rounded = |unit: f64| (seconds / unit).ceil() as u64;
    match seconds {
        ..100.0 => tr!("time-seconds", count = rounded(1.0)),
        ..6000.0 => tr!("time-minutes", count = rounded(60.0)),
        ..200_000.0 => tr!("time-hours", count = rounded(3600.0)),
        _ => tr!("time-days", count = rounded(86_400.0)),
    }
}

/// The time left if it is known, and otherwise the time spent.
pub fn timing(elapsed: Duration, left: Option<Duration>) -> String {
    match left {
        Some(left) => tr!("progress-left", time = duration(left.as_secs_f64().max(1.0))),
        None => tr!("progress-spent", time = duration(elapsed.as_secs_f64())),
    }
}

/// `a, b, c`
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(&tr!("list-separator"))
}
