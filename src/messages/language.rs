//! The languages, and their catalogs.

use fluent_bundle::{FluentResource, FluentValue, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    Chinese,
}

/// Each language with its tag, its own name for itself, and its catalog.
const LANGUAGES: &[(Language, &str, &str, &str)] = &[
    (Language::English, "en", "English", include_str!("../../assets/locales/en.ftl")),
    (Language::Chinese, "zh", "简体中文", include_str!("../../assets/locales/zh-CN.ftl")),
];

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        LANGUAGES.iter().map(|entry| entry.0)
    }

    /// Takes `zh`, `zh-Hans-CN` and `zh_CN.UTF-8` alike.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_', '.']).next()?;
        LANGUAGES.iter().find(|entry| entry.1.eq_ignore_ascii_case(primary)).map(|entry| entry.0)
    }

    pub fn own_name(self) -> &'static str {
        LANGUAGES[self as usize].2
    }

    pub(super) fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; LANGUAGES.len()] =
            [const { OnceLock::new() }; LANGUAGES.len()];
        BUNDLES[self as usize].get_or_init(|| {
            let (_, tag, _, catalog) = LANGUAGES[self as usize];
            let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
            // Terminals and the window's fonts show the isolation marks as boxes.
            bundle.set_use_isolating(false);
            bundle.add_function("CAPITALIZE", |values, _| capitalize(values)).expect("a new name");
            let resource = FluentResource::try_new(catalog.into()).expect("a tested catalog");
            bundle.add_resource_overriding(resource);
            bundle
        })
    }
}

fn capitalize<'a>(values: &[FluentValue<'a>]) -> FluentValue<'a> {
    match values {
        // A square such as `a4` keeps its small letter.
        [FluentValue::String(text)]
            if text.get(..2).is_some_and(|start| start.chars().all(char::is_alphabetic)) =>
        {
            (text[..1].to_ascii_uppercase() + &text[1..]).into()
        }
        [other, ..] => other.clone(),
        [] => FluentValue::Error,
    }
}
