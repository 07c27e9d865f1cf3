//! The verdict in the side panel: on the file, on each section, and on the totals.

use super::report::{Report, Source};
use crate::{
    app::{
        command::{CheckCommand, Command},
        theme::Palette,
        widgets::{Action, card, note, toned, toned_heading},
    },
    board::Size,
    check::{Findings, Suggestion},
    formats::{
        picture::Tone,
        read::{Options, Unreadable},
    },
    messages::{check as words, steps, tr},
    solver::size_with_total,
};
use egui::{Grid, Label, RichText, ScrollArea, Ui};

/// Of more sections, the faulty ones are shown first. The command's report has them all.
const MAX_SECTIONS_SHOWN: usize = 40;

fn tone(has_fault: bool) -> Tone {
    if has_fault { Tone::Bad } else { Tone::Good }
}

pub fn show(
    ui: &mut Ui,
    report: &Report,
    options: Options,
    all: bool,
    commands: &mut Vec<Command>,
) {
    let judgement = &report.judgement;
    toned_heading(ui, tone(judgement.has_fault(all)), words::verdict(judgement, all));
    let is_alone = judgement.sections.len() == 1;
    let (shown, more) =
        words::shortlist(&judgement.sections, MAX_SECTIONS_SHOWN, |it| it.has_fault(all));
    let (totals_only, listed): (Vec<_>, Vec<_>) =
        shown.into_iter().partition(|section| section.boards.is_empty() && !is_alone);
    for section in listed {
        if !is_alone {
            let text = RichText::new(words::section_verdict(section, all))
                .color(Palette::of(ui).tone(tone(section.has_fault(all))));
            let link = ui.add(egui::Link::new(text)).on_hover_text(tr!("check-go-to-section"));
            commands.extend(
                link.clicked().then(|| CheckCommand::ShowBoard(section.boards.start).into()),
            );
        }
        if is_alone || section.has_fault(all) {
            words::findings(section).into_iter().for_each(|line| _ = ui.label(line));
            hint(ui, section, commands);
        }
    }
    if !totals_only.is_empty() {
        table(ui, &totals_only);
        totals_only
            .iter()
            .find(|section| section.pattern.is_some())
            .inspect(|section| hint(ui, section, commands));
    }
    if more > 0 {
        note(ui, tr!("check-more-sections", count = more));
    }
    words::remark(judgement).into_iter().for_each(|line| _ = ui.label(line));
    if let Some(line) = judgement.reading.undecoded {
        ui.label(tr!("check-undecoded", line = line.to_string()));
        offer_gbk(ui, options, commands);
    }
    if let Some(suggestion) = report.suggestion {
        let (label, options) = match suggestion {
            Suggestion::Last => (tr!("check-suggest-last"), Options { last: true, ..options }),
            Suggestion::Notation(notation) => (
                tr!("check-suggest-notation", notation = words::notation(notation)),
                Options { notation: Some(notation), ..options },
            ),
        };
        Action::new(label, CheckCommand::ReadWith(options)).show(ui, commands);
    }
    let assumptions = words::assumptions(judgement, &judgement.sections[0]).filter(|_| is_alone);
    assumptions.into_iter().chain(words::skipped(judgement)).for_each(|line| _ = note(ui, line));
}

pub fn show_error(
    ui: &mut Ui,
    error: &Unreadable,
    source: &Source,
    options: Options,
    commands: &mut Vec<Command>,
) {
    toned(ui, Tone::Bad, tr!("check-failed", name = source.name(), cause = error.to_string()));
    match error {
        _ if error.lacks_size() && options.size.is_none() => ask_for_size(ui, error, commands),
        Unreadable::Undecoded(_) | Unreadable::UndecodedTotal(_) => {
            offer_gbk(ui, options, commands)
        }
        _ => {}
    }
}

/// The size that a total is right for is only offered: a faulty program may print another's total.
fn ask_for_size(ui: &mut Ui, error: &Unreadable, commands: &mut Vec<Command>) {
    ui.label(tr!("check-name-the-size"));
    if let Unreadable::TotalWithoutSize(total, _) = error
        && let Some(size) = size_with_total(*total)
    {
        let assume = CheckCommand::Assume(Some(Size::clamped(size)));
        Action::new(tr!("check-suggest-size", size = size), assume).show(ui, commands);
    }
}

fn offer_gbk(ui: &mut Ui, options: Options, commands: &mut Vec<Command>) {
    let gbk = Options { encoding: Some(encoding_rs::GBK), ..options };
    if gbk != options {
        Action::new(tr!("check-read-as-gbk"), CheckCommand::ReadWith(gbk)).show(ui, commands);
    }
}

fn hint(ui: &mut Ui, section: &Findings, commands: &mut Vec<Command>) {
    let Some(pattern) = section.pattern else { return };
    card(ui, Palette::of(ui).marker, |ui| {
        ui.label(words::hint(pattern));
        for &mistake in pattern.mistakes() {
            Action::new(
                tr!("check-watch-mistake", mistake = steps::mistake(mistake)),
                Command::WatchMistake(mistake),
            )
            .show(ui, commands);
        }
    });
}

/// A total must be read whole, so a wide table scrolls.
fn table(ui: &mut Ui, sections: &[&Findings]) {
    let palette = Palette::of(ui);
    let grid = Grid::new("totals").min_col_width(30.0).min_row_height(18.0).spacing([12.0, 1.0]);
    ScrollArea::horizontal().id_salt("totals").show(ui, |ui| {
        grid.show(ui, |ui| {
            for (cells, is_right) in words::table(sections.iter().copied()) {
                let colour = if is_right == Some(false) { palette.bad } else { palette.text };
                for cell in cells {
                    ui.add(Label::new(RichText::new(cell).size(13.0).color(colour)).extend());
                }
                ui.end_row();
            }
        });
    });
}
