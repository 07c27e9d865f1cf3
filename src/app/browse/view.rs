//! The board and the controls below it.

use super::{
    cursor::Number,
    state::{Browse, Source},
};
use crate::{
    app::{
        command::{BrowseCommand, Command},
        settings::Settings,
        theme::Palette,
        widgets::{Action, BoardView, Picker, centred_row, text_width, under_board},
    },
    words::{counted, grouped},
};
use egui::{Align2, FontId, Frame, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2};

const GLIDE_SECONDS: f64 = 0.28;
/// What the buttons take beside the number and the total.
const BUTTONS_WIDTH: f32 = 545.0;

impl Browse {
    pub fn show(&mut self, ui: &mut Ui, settings: &Settings, commands: &mut Vec<Command>) {
        self.banner(ui, commands);
        under_board("browse controls", 12).show(ui, |ui| self.controls(ui, commands));
        if self.wants_gallery && self.can_jump() {
            return self.show_gallery(ui, settings.look(), commands);
        }
        let seconds = match (settings.glide, self.playing) {
            (false, _) => 0.0,
            (true, Some(_)) => GLIDE_SECONDS.min(0.8 / settings.pace),
            (true, None) => GLIDE_SECONDS,
        };
        let (shown, now) = (self.shown().cloned(), ui.input(|input| input.time));
        let columns = shown.and_then(|shown| self.glide.columns(&shown, now, seconds));
        if columns.is_some() {
            ui.ctx().request_repaint();
        }
        let diagram = self.diagram();
        let view = BoardView::new(&diagram, settings.look()).gliding(columns.as_deref());
        let (_, board) = view.lens(&mut self.lens).show(ui);
        if self.total() == Some(0) {
            let text = match self.marks() {
                Some(_) => "This puzzle has no solution.".into(),
                None => format!("A {0} × {0} board has no solution.", self.size()),
            };
            plaque(ui, board.frame, &text);
        }
    }

    fn controls(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let number_width = text_width(ui, &grouped(self.widest_number()));
        let fits = |width: f32| ui.available_width() >= width + 2.0 * number_width;
        let (roomy, one_row) = (fits(BUTTONS_WIDTH), fits(BUTTONS_WIDTH - 215.0));
        if !one_row {
            centred_row(ui, "number", 34.0, |ui| {
                self.number_controls(ui, number_width, true, commands)
            });
        }
        let short = one_row && !roomy;
        let (has_solutions, is_first_sample) = (
            self.total() != Some(0),
            matches!(&self.source, Source::Samples(samples) if samples.index == 0),
        );
        centred_row(ui, "buttons", 34.0, |ui| {
            let previous = Action::new("‹ Previous", BrowseCommand::Step(-1))
                .large(96.0)
                .shortened(short, "‹");
            previous.enabled(has_solutions && !is_first_sample).show(ui, commands);
            if one_row {
                self.number_controls(ui, number_width, roomy, commands);
            }
            let [next, other] = if short { [68.0, 62.0] } else { [96.0, 72.0] };
            Action::new("Next ›", BrowseCommand::Step(1))
                .primary()
                .large(next)
                .enabled(has_solutions)
                .show(ui, commands);
            let play = if self.playing.is_some() { "Pause" } else { "Play" };
            Action::new(play, BrowseCommand::TogglePlay)
                .large(other)
                .enabled(has_solutions)
                .show(ui, commands);
            let gallery = if self.wants_gallery && self.can_jump() { "Board" } else { "Gallery" };
            Action::new(gallery, BrowseCommand::ToggleGallery)
                .large(72.0)
                .disabled_because(self.why_no_jump())
                .show(ui, commands);
        });
    }

    /// At least as many digits as the total will have, so that nothing moves when it arrives.
    fn widest_number(&self) -> u64 {
        let n = self.size().get();
        // The totals grow about as n! / 2.4^n.
        let digits = (1..=n.min(22)).map(|k| (k as f64 / 2.4).log10()).sum::<f64>().ceil();
        let digits = if n > 22 { 4 } else { (digits as u32).max(2) };
        self.total().unwrap_or(0).max(10_u64.pow(digits) - 1)
    }

    fn why_no_jump(&self) -> Option<&'static str> {
        match (&self.source, self.total()) {
            (Source::Samples(_), _) => Some("Samples have no order and no total."),
            (_, None) => Some("This needs the solutions to be counted."),
            (_, Some(0)) => Some("There is no solution."),
            _ => None,
        }
    }

    fn number_controls(
        &mut self,
        ui: &mut Ui,
        width: f32,
        labelled: bool,
        commands: &mut Vec<Command>,
    ) {
        if labelled {
            ui.add_space(6.0);
            ui.label(if self.cursor().is_some() { "Solution" } else { "Sample" });
        }
        let text = match self.index().map(Number::FromStart).or(self.number()) {
            _ if self.total() == Some(0) => "–".into(),
            Some(Number::FromStart(index)) => grouped(index.saturating_add(1)),
            Some(Number::FromEnd(0)) => "last".into(),
            Some(Number::FromEnd(back)) => format!("last − {}", grouped(back)),
            None => "?".into(),
        };
        let tip = self.why_no_jump().unwrap_or("Pick a solution, or type its number (N)");
        let button = Picker::button(ui, &text, width, self.can_jump()).on_hover_text(tip);
        let total = match (self.cursor(), self.total()) {
            (None, _) => String::new(),
            (_, Some(total)) => format!("of {}", grouped(total)),
            (_, None) => "of ?".into(),
        };
        let room = vec2(width + 22.0, 34.0);
        ui.allocate_ui_with_layout(room, *ui.layout(), |ui| {
            ui.set_min_size(room);
            ui.add(egui::Label::new(RichText::new(total).weak()).extend());
        });

        let (n, current) = (self.size().get(), self.index().unwrap_or(0));
        if let Source::Ordered(cursor) = &mut self.source
            && let Some(pages) = cursor.pages.as_mut().filter(|pages| pages.len() > 0)
        {
            let characters = 2 * n + n.saturating_sub(9);
            let picked = self.picker.popup(&button, (current, pages.len()), characters, |row| {
                pages.get(row).map_or("…".into(), |solution| solution.to_string())
            });
            commands.extend(picked.map(|index| BrowseCommand::Pick(index).into()));
        }
    }

    pub fn status(&self) -> String {
        let facts = match (self.total(), self.counted().and_then(|counted| counted.classes)) {
            _ if self.cursor().is_none() => "random samples".into(),
            (None, _) if self.cursor().is_some_and(|cursor| cursor.counting().is_some()) => {
                "counting…".into()
            }
            (None, _) => "not counted".into(),
            (Some(0), _) => "no solution".into(),
            (Some(total), _) if self.is_fundamental() => counted(total, "fundamental solution"),
            (Some(total), Some(classes)) => {
                format!("{}, {} fundamental", counted(total, "solution"), grouped(classes))
            }
            (Some(total), None) => format!("{} of this puzzle", counted(total, "solution")),
        };
        format!("{0} × {0}  ·  {facts}", self.size())
    }
}

/// A message in the middle of the board.
fn plaque(ui: &Ui, board: Rect, text: &str) {
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    let galley = painter.layout_no_wrap(text.to_owned(), FontId::proportional(18.0), palette.text);
    let rect = Align2::CENTER_CENTER.anchor_size(board.center(), galley.size());
    painter.add(Frame::popup(ui.style()).paint(rect.expand2(vec2(14.0, 8.0))));
    painter.galley(rect.min, galley, palette.text);
    ui.interact(rect, ui.scope_id().with("plaque"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
}
