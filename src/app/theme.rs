//! The window's colours, type sizes and spacing, in light and dark.

use super::settings::{Settings, Theme};
use crate::formats::picture::{Tone, look};
use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Stroke,
    Style, TextStyle, ThemePreference, Ui, Vec2, style::ScrollStyle, vec2,
};

/// The layout holds down to this size, in points.
pub const SMALLEST_WINDOW: Vec2 = vec2(640.0, 480.0);
pub const CONTROL_HEIGHT: f32 = 28.0;

pub struct Palette {
    pub panel: Color32,
    /// Behind the board.
    pub canvas: Color32,
    pub control: Color32,
    pub hovered: Color32,
    pub border: Color32,
    pub text: Color32,
    pub weak: Color32,
    /// For text and lines. Filled shapes take `ACCENT` in both themes.
    pub accent: Color32,
    pub selected: Color32,
    pub good: Color32,
    pub bad: Color32,
    /// Behind the line of code that is being run.
    pub marker: Color32,
}

pub const ACCENT: Color32 = colour(look::ACCENT);

const LIGHT: Palette = Palette {
    panel: Color32::WHITE,
    canvas: hex(0xf5f4ef),
    control: Color32::WHITE,
    hovered: hex(0xeff1f5),
    border: hex(0xd8d5cb),
    text: hex(0x15181e),
    weak: hex(0x545b68),
    accent: hex(0x1f57c4),
    selected: hex(0xe0e9fb),
    good: hex(0x166b39),
    bad: hex(0xbb2a23),
    marker: hex(0xfce7a4),
};

const DARK: Palette = Palette {
    panel: hex(0x22252c),
    canvas: hex(0x17191e),
    control: hex(0x2c3039),
    hovered: hex(0x383d48),
    border: hex(0x414754),
    text: hex(0xeceef2),
    weak: hex(0xa4abb8),
    accent: hex(0x8fb5ff),
    selected: hex(0x293c63),
    good: hex(0x6fd39a),
    bad: hex(0xff8d85),
    marker: hex(0x564a1e),
};

const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    colour([red, green, blue])
}

pub const fn colour([red, green, blue]: look::Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

impl Palette {
    pub fn of(ui: &Ui) -> &'static Self {
        if ui.visuals().dark_mode { &DARK } else { &LIGHT }
    }

    pub fn tone(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Neutral => self.accent,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
        }
    }

    fn style(&self, style: &mut Style) {
        style.text_styles = [
            (TextStyle::Small, FontId::proportional(12.5)),
            (TextStyle::Body, FontId::proportional(14.0)),
            (TextStyle::Button, FontId::proportional(14.0)),
            (TextStyle::Heading, FontId::proportional(16.0)),
            (TextStyle::Monospace, FontId::monospace(13.0)),
        ]
        .into();
        // Selected text would take Ctrl+C from the board.
        style.interaction.selectable_labels = false;
        let spacing = &mut style.spacing;
        spacing.item_spacing = vec2(8.0, 6.0);
        spacing.button_padding = vec2(10.0, 4.0);
        spacing.interact_size = vec2(40.0, CONTROL_HEIGHT);
        spacing.menu_margin = Margin::same(6);
        spacing.window_margin = Margin::same(18);
        (spacing.icon_width, spacing.icon_width_inner, spacing.icon_spacing) = (17.0, 10.0, 7.0);
        spacing.combo_height = 340.0;
        spacing.scroll = ScrollStyle {
            foreground_color: true,
            dormant_handle_opacity: 0.3,
            ..ScrollStyle::thin()
        };

        let visuals = &mut style.visuals;
        let border = Stroke::new(1.0, self.border);
        (visuals.panel_fill, visuals.window_fill) = (self.panel, self.panel);
        (visuals.extreme_bg_color, visuals.faint_bg_color) = (self.canvas, self.canvas);
        visuals.text_edit_bg_color = Some(self.control);
        visuals.weak_text_color = Some(self.weak);
        visuals.window_stroke = border;
        visuals.window_corner_radius = CornerRadius::same(10);
        visuals.menu_corner_radius = CornerRadius::same(8);
        visuals.selection.bg_fill = self.selected;
        visuals.selection.stroke = Stroke::new(1.0, self.accent);
        visuals.indent_has_left_vline = false;
        let widgets = &mut visuals.widgets;
        for (widget, fill, outline) in [
            (&mut widgets.noninteractive, self.panel, self.border),
            (&mut widgets.inactive, self.control, self.border),
            (&mut widgets.hovered, self.hovered, self.weak),
            (&mut widgets.active, self.selected, self.accent),
            (&mut widgets.open, self.hovered, self.accent),
        ] {
            (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
            widget.bg_stroke = Stroke::new(1.0, outline);
            widget.fg_stroke = Stroke::new(1.5, self.text);
            widget.corner_radius = CornerRadius::same(6);
            widget.expansion = 0.0;
        }
    }
}

/// The family of headings.
pub fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// The toolkit's own text font is light. Letters that these lack come from the system's fonts.
fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (family, name, bytes) in [
        (FontFamily::Proportional, "Noto Sans", notosans::REGULAR_TTF),
        (bold(), "Noto Sans Bold", notosans::BOLD_TTF),
    ] {
        fonts.font_data.insert(name.into(), FontData::from_static(bytes).into());
        fonts
            .families
            .insert(family, std::iter::once(name.into()).chain(fallbacks.clone()).collect());
    }
    fonts
}

pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.style_mut_of(egui::Theme::Light, |style| LIGHT.style(style));
    ctx.style_mut_of(egui::Theme::Dark, |style| DARK.style(style));
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.fallback_theme = egui::Theme::Light;
    });
}

/// Brings the theme and the scale in line with `settings`.
pub fn follow(ctx: &Context, settings: &Settings, is_presenting: bool) {
    ctx.set_theme(match settings.theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    });
    // A scale too large for the window would push the control that undoes it out of sight.
    let room = (ctx.content_rect().size() * ctx.zoom_factor() / SMALLEST_WINDOW).min_elem();
    let largest = ((room * 20.0 + 0.05).floor() / 20.0).max(1.0);
    let scale = if is_presenting { 0.9 * room } else { f32::from(settings.scale) / 100.0 };
    ctx.set_zoom_factor(((scale * 20.0).round() / 20.0).clamp(0.5, largest));
}
