//! The dialog that asks what to export.

use super::{
    preview::Preview,
    request::{ExportRequest, Extent, FileType, Subject},
    state::Export,
};
use crate::{
    app::{
        file_chooser::{FileChooser, Purpose},
        services::Services,
        widgets::{
            choice, dialog, dialog_buttons, field, heading, note, number_box, segmented, switch,
            toned,
        },
    },
    formats::{
        Format,
        picture::{MAX_PIXELS, Tone},
    },
    messages::tr,
    reports::{RunFormat, TableFormat},
    words::grouped,
};
use egui::Ui;

const HUGE_BYTES: u64 = 1_000_000_000;
const NARROWEST_PICTURE: i64 = 16;

impl Export {
    pub fn show(&mut self, chooser: &mut FileChooser, services: &mut Services) {
        let Some((request, preview)) = &mut self.form else { return };
        let mut types_path = false;
        let answer = dialog(&services.ctx, "export", 460.0, |ui| {
            form(ui, request, preview, &mut types_path)
        });
        let purpose = || Purpose::Save(request.clone().into());
        match answer {
            _ if types_path => chooser.prompt(purpose(), None),
            Some(true) => chooser.choose(purpose(), services),
            Some(false) => self.form = None,
            None => return,
        }
        services.ctx.request_repaint();
    }
}

fn form(
    ui: &mut Ui,
    request: &mut ExportRequest,
    preview: &Preview,
    types_path: &mut bool,
) -> Option<bool> {
    heading(ui, &tr!("export-title"));
    let types = request.subject.file_types();
    let is_local = matches!(&request.subject, Subject::Run(run) if run.0.is_local());
    choice(
        ui,
        [&tr!("export-format"), &tr!("export-format-purpose")],
        &mut request.file_type,
        &types,
        |file_type| describe(file_type, is_local),
    );
    extent(ui, request);
    if request.file_type.as_svg().is_some() {
        width(ui, &mut request.width);
    }
    preview.show(ui, (ui.ctx().content_rect().height() - 350.0).clamp(90.0, 240.0));
    let error = match preview.error() {
        _ if request.boards() == 0 => Some(tr!("export-empty-range")),
        error => error.map(|error| tr!("export-impossible", cause = error.to_string())),
    };
    let size = |bytes| tr!("export-size", count = request.boards(), size = byte_size(bytes));
    match (&error, request.estimated_bytes()) {
        (Some(error), _) => toned(ui, Tone::Bad, error),
        (None, Some(bytes @ HUGE_BYTES..)) => {
            toned(ui, Tone::Bad, tr!("export-huge", size = size(bytes)))
        }
        (None, bytes) => note(ui, bytes.map(size).unwrap_or_default()),
    };
    let (answer, save) = dialog_buttons(ui, &tr!("export-save-as"), error.is_none(), |ui| {
        let link = ui.add_enabled(
            error.is_none(),
            egui::Button::new(tr!("export-type-path")).frame_when_inactive(false),
        );
        *types_path = link.on_hover_text(tr!("export-type-path-purpose")).clicked();
    });
    // With the focus there, Enter saves.
    if ui.memory(|memory| memory.focused().is_none())
        && !ui.input(|input| input.pointer.any_down() || input.pointer.any_released())
    {
        save.request_focus();
    }
    answer
}

fn extent(ui: &mut Ui, request: &mut ExportRequest) {
    let Subject::Solutions(solutions) = &request.subject else { return };
    let (total, is_ordered) = (solutions.total(), solutions.scope.is_some());
    if !is_ordered {
        return;
    }
    let extents: Vec<_> = [Some(Extent::Shown), total.map(|_| Extent::All), Some(Extent::Range)]
        .into_iter()
        .flatten()
        .collect();
    let name = |extent| match extent {
        Extent::Shown => tr!("export-this-one"),
        Extent::All => tr!("export-all", total = total.unwrap_or(0)),
        Extent::Range => tr!("export-range"),
    };
    let label = tr!("export-solutions");
    field(ui, &label, |ui| segmented(ui, &label, &mut request.extent, &extents, name));
    if request.extent == Extent::Range {
        field(ui, "", |ui| {
            let names = [tr!("export-first"), tr!("export-last")];
            for (index, (number, name)) in request.range.iter_mut().zip(&names).enumerate() {
                if index > 0 {
                    ui.label("–");
                }
                if let (_, Some(typed)) = number_box(ui, [name, name], *number, 140.0) {
                    *number = (typed.max(1) as u64).min(total.unwrap_or(u64::MAX));
                }
            }
        });
    }
}

fn width(ui: &mut Ui, width: &mut Option<u32>) {
    field(ui, &tr!("export-width"), |ui| {
        let mut is_automatic = width.is_none();
        if switch(
            ui,
            &mut is_automatic,
            &tr!("export-automatic"),
            &tr!("export-automatic-purpose"),
            None,
        )
        .changed()
        {
            *width = (!is_automatic).then_some(1200);
        }
        if let Some(width) = width {
            let unit = tr!("export-pixels");
            if let (_, Some(typed)) = number_box(ui, [&unit, &unit], (*width).into(), 80.0) {
                *width = typed.clamp(NARROWEST_PICTURE, MAX_PIXELS.into()) as u32;
            }
            ui.label(unit);
        }
    });
}

fn describe(file_type: FileType, is_local: bool) -> String {
    let name = file_type.extension().to_uppercase();
    let sample = match file_type {
        FileType::Board(Format::Columns) => "2 4 1 3",
        FileType::Board(Format::Stars) => "- * - -",
        FileType::Board(Format::Grid) => ".Q..",
        FileType::Board(Format::Csv) => "2,4,1,3",
        FileType::Board(Format::Json) => "[[2,4,1,3]]",
        FileType::Board(Format::Leetcode) => "[[\".Q..\", …]]",
        FileType::Board(Format::Algebraic) => "b4 d3 a2 c1",
        FileType::Board(Format::Fen) => "1Q2/3Q/Q3/2Q1",
        FileType::Board(Format::Svg | Format::Png) => return tr!("format-picture", name = name),
        FileType::Run(RunFormat::Svg | RunFormat::Png) if is_local => {
            return tr!("format-plot", name = name);
        }
        FileType::Run(RunFormat::Svg | RunFormat::Png | RunFormat::Dot) => {
            return tr!("format-tree", name = name);
        }
        FileType::Run(RunFormat::Gif) => return tr!("format-animation"),
        FileType::Run(RunFormat::Text) => return tr!("format-steps"),
        FileType::Table(TableFormat::Svg | TableFormat::Png) => {
            return tr!("format-chart", name = name);
        }
        FileType::Table(
            TableFormat::Table | TableFormat::Csv | TableFormat::Markdown | TableFormat::Json,
        ) => return tr!("format-table", name = name),
    };
    tr!("format-text", name = name, sample = sample)
}

fn byte_size(bytes: u64) -> String {
    let units = [(1e12, "TB"), (1e9, "GB"), (1e6, "MB"), (1e3, "kB")].into_iter();
    match units.map(|(unit, name)| (bytes as f64 / unit, name)).find(|(amount, _)| *amount >= 1.0) {
        Some((amount @ ..100.0, name)) => format!("{amount:.1} {name}"),
        Some((amount, name)) => format!("{} {name}", grouped(amount.round() as u64)),
        None => format!("{bytes} B"),
    }
}
