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
        widgets::{Action, BoardView, Icon, Picker, text_width, under_board},
    },
    messages::tr,
    words::grouped,
};
use egui::{Align, Frame, Layout, Rect, RichText, Sense, Ui, UiBuilder, vec2};

const GLIDE_SECONDS: f64 = 0.28;
const ROW_HEIGHT: f32 = 34.0;
/// From this width on, the buttons have their words.
const WIDE: f32 = 700.0;

impl Browse {
    pub(super) fn show_board(
        &mut self,
        ui: &mut Ui,
        settings: &Settings,
        commands: &mut Vec<Command>,
    ) {
        self.banner(ui, commands);
        under_board("browse controls", 10).show(ui, |ui| self.controls(ui, commands));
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
        let diagram = self.board();
        let view = BoardView::new(&diagram, settings.look()).gliding(columns.as_deref());
        let (_, board) = view.zoomable(&mut self.transform).show(ui);
        if self.total() == Some(0) {
            self.no_solution(ui, board.frame, commands);
        }
    }

    fn no_solution(&self, ui: &mut Ui, board: Rect, commands: &mut Vec<Command>) {
        let text = match self.marks() {
            Some(_) => tr!("browse-puzzle-has-none"),
            None => tr!("browse-size-has-none", n = self.size()),
        };
        let rect = Rect::from_center_size(board.center(), vec2(300.0, 100.0));
        let mut ui =
            ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Center)));
        Frame::popup(ui.style()).inner_margin(14).show(&mut ui, |ui| {
            ui.label(RichText::new(text).size(17.0).color(Palette::of(ui).text));
            if self.watchable().is_some() {
                Action::new(tr!("browse-watch-why"), Command::WatchShown)
                    .primary()
                    .large(120.0)
                    .show(ui, commands);
            }
        });
    }

    /// The buttons stand where the width of the view alone puts them, so Next never moves.
    fn controls(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let (width, is_wide) = (ui.available_width(), ui.available_width() >= WIDE);
        let [previous, next, other] =
            if is_wide { [104.0, 104.0, 92.0] } else { [34.0, 88.0, 34.0] };
        let buttons_width = previous + next + 2.0 * other + 18.0;
        let buttons_left =
            ((width - buttons_width) / 2.0 + 86.0).min(width - buttons_width).floor();
        let number_width = text_width(ui, &grouped(self.total().unwrap_or(0).max(99)));
        let picker_width = number_width + text_width(ui, &self.total_text()) + 56.0;
        let rows = if picker_width <= buttons_left { 1.0 } else { 2.0 };
        let (area, _) =
            ui.allocate_exact_size(vec2(width, rows * (ROW_HEIGHT + 4.0) - 4.0), Sense::hover());
        let row = |ui: &mut Ui, name: &str, left: f32, top: f32| {
            let rect = Rect::from_min_size(
                egui::pos2(area.left() + left.floor(), top),
                vec2(width - left, ROW_HEIGHT),
            );
            let mut row = ui.new_child(
                UiBuilder::new()
                    .id_salt(name)
                    .max_rect(rect)
                    .layout(Layout::left_to_right(Align::Center)),
            );
            row.spacing_mut().item_spacing.x = 6.0;
            row
        };

        let label =
            if self.cursor().is_some() { tr!("browse-solution") } else { tr!("browse-sample") };
        let label_width = Some(text_width(ui, &label) + 6.0)
            .filter(|label| rows > 1.0 || label + picker_width <= buttons_left);
        let needed = picker_width + label_width.unwrap_or(0.0);
        let mut numbers = row(
            ui,
            "number",
            if rows > 1.0 { ((width - needed) / 2.0).max(0.0) } else { buttons_left - needed },
            area.top(),
        );
        label_width.map(|_| numbers.label(label));
        self.picker(&mut numbers, number_width, commands);

        let ui = &mut row(ui, "buttons", buttons_left, area.bottom() - ROW_HEIGHT);
        let has_solutions = self.total() != Some(0);
        let is_first_sample =
            matches!(&self.source, Source::Samples(samples) if samples.index == 0);
        let button = |label, icon, command: BrowseCommand, width| {
            Action::new(label, command)
                .icon(icon)
                .compact(!is_wide)
                .large(width)
                .enabled(has_solutions)
        };
        button(tr!("action-previous"), Icon::Previous, BrowseCommand::Step(-1), previous)
            .enabled(has_solutions && !is_first_sample)
            .show(ui, commands);
        button(tr!("action-next"), Icon::Next, BrowseCommand::Step(1), next)
            .compact(false)
            .primary()
            .show(ui, commands);
        let (play, icon) = if self.playing.is_some() {
            (tr!("action-pause"), Icon::Pause)
        } else {
            (tr!("action-play"), Icon::Play)
        };
        if has_solutions {
            button(play, icon, BrowseCommand::TogglePlay, other).show(ui, commands);
        }
        if self.can_jump() {
            let (gallery, icon) = if self.wants_gallery {
                (tr!("watch-pane-board"), Icon::Board)
            } else {
                (tr!("browse-gallery"), Icon::Gallery)
            };
            button(gallery, icon, BrowseCommand::ToggleGallery, other).show(ui, commands);
        }
    }

    fn total_text(&self) -> String {
        let total = self.cursor().map(|cursor| cursor.total().map_or("?".into(), grouped));
        total.map(|total| tr!("browse-of", total = total)).unwrap_or_default()
    }

    fn picker(&mut self, ui: &mut Ui, width: f32, commands: &mut Vec<Command>) {
        let text = match self.index().map(Number::FromStart).or(self.number()) {
            _ if self.total() == Some(0) => "–".into(),
            Some(Number::FromStart(index)) => grouped(index.saturating_add(1)),
            Some(Number::FromEnd(back)) => format!("−{}", grouped(back.saturating_add(1))),
            None => "?".into(),
        };
        let tip = match (&self.source, self.total()) {
            (Source::Samples(_), _) => tr!("browse-samples-purpose"),
            (_, None) => tr!("browse-uncounted-purpose"),
            (_, Some(_)) => format!("{} (N)", tr!("key-pick")),
        };
        let button = Picker::button(ui, &text, width, self.can_jump()).on_hover_text(tip);
        ui.add(egui::Label::new(RichText::new(self.total_text()).weak()).extend());

        let (n, current) = (self.size().get(), self.index().unwrap_or(0));
        if let Source::Ordered(cursor) = &mut self.source
            && let Some(pages) = cursor.pages.as_mut().filter(|pages| pages.len() > 0)
        {
            let characters = 2 * n + n.saturating_sub(9);
            let picked = self.picker.popup(&button, (current, pages.len()), characters, |row| {
                pages
                    .get(row)
                    .map_or("…".into(), |solution| crate::app::widgets::columns_text(&solution))
            });
            commands.extend(picked.map(|index| BrowseCommand::Pick(index).into()));
        }
    }

    pub(super) fn status_line(&self) -> String {
        let classes = self.counted().and_then(|counted| counted.classes.get().copied());
        let facts = match (self.total(), classes) {
            _ if self.cursor().is_none() => tr!("browse-status-samples"),
            (None, _) if self.cursor().is_some_and(|cursor| cursor.counting().is_some()) => {
                tr!("browse-status-counting")
            }
            (None, _) => tr!("browse-status-uncounted"),
            (Some(0), _) => tr!("browse-status-none"),
            (Some(count), _) if self.is_fundamental() => {
                tr!("browse-status-fundamental", count = count)
            }
            (Some(count), Some(classes)) => {
                tr!("browse-status-both", count = count, classes = classes)
            }
            (Some(count), None) => tr!("count-solutions", count = count),
        };
        format!("{0} × {0}  ·  {facts}", self.size())
    }
}
