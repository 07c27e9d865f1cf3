//! Which language the window speaks.

use super::{services::Services, settings::Settings};
use crate::messages::{self, Language, tr};
use egui::{Context, FontId, ViewportCommand};

#[derive(Default)]
pub struct LanguageSwitch {
    /// From the command line. It holds until the user chooses another.
    pub requested: Option<Language>,
    pub system: Option<Language>,
    /// The setting, and the language that was wanted, in the previous frame.
    applied: Option<(Option<Language>, Language)>,
    in_use: Language,
}

/// Whether some font has the letters of `language`.
pub fn can_show(ctx: &Context, language: Language) -> bool {
    ctx.fonts_mut(|fonts| fonts.has_glyphs(&FontId::proportional(14.0), language.own_name()))
}

pub fn font_advice() -> String {
    tr!("language-needs-font")
}

impl LanguageSwitch {
    /// Makes this frame's messages follow the settings.
    pub fn follow(&mut self, settings: &Settings, services: &mut Services) {
        self.requested
            .take_if(|_| self.applied.is_some_and(|(setting, _)| setting != settings.language));
        let wanted = self.requested.or(settings.language).or(self.system).unwrap_or_default();
        let is_change = self
            .applied
            .replace((settings.language, wanted))
            .is_none_or(|(_, before)| before != wanted);
        if is_change {
            self.in_use = if can_show(&services.ctx, wanted) { wanted } else { Language::English };
        }
        messages::set_language(self.in_use);
        messages::set_labels(settings.labels);
        if is_change {
            services.ctx.send_viewport_cmd(ViewportCommand::Title(tr!("app-title")));
            (services.status, services.warning) = (None, (self.in_use != wanted).then(font_advice));
        }
    }
}
