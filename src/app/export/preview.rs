//! The start of the text, or a small copy of the picture, that an export would write.

use super::request::{ExportRequest, Extent, FileType};
use crate::{
    app::{job::Job, services::Services, theme::Palette},
    formats::{export::ExportError, picture::rasterise},
    messages::{self, tr},
    solver::Progress,
};
use egui::{
    Color32, ColorImage, FontId, Rect, Role, Sense, TextureHandle, Ui, WidgetInfo, pos2, vec2,
};

const TEXT_BYTES: usize = 1200;
const PIXELS: u32 = 720;

#[derive(Default)]
pub struct Preview {
    /// The choices that it shows, or is being made for.
    choices: Option<(FileType, Extent, [u64; 2])>,
    job: Option<Job<Result<Content, ExportError>>>,
    content: Option<Result<Content, ExportError>>,
}

enum Content {
    Text(String),
    Image(TextureHandle),
}

impl Preview {
    pub fn update(&mut self, request: &ExportRequest, services: &Services) {
        let choices = Some((request.file_type, request.extent, request.range));
        if std::mem::replace(&mut self.choices, choices) != choices {
            let (request, ctx) = (request.clone(), services.ctx.clone());
            let locale = messages::Locale::current();
            self.content = None;
            self.job = Some(services.spawn(move |_, progress| {
                locale.install();
                Ok(make(request, &ctx, progress))
            }));
        }
        self.content = Job::finish(&mut self.job).or(self.content.take());
    }

    pub fn error(&self) -> Option<&ExportError> {
        self.content.as_ref()?.as_ref().err()
    }

    pub fn show(&self, ui: &mut Ui, height: f32) {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let (painter, palette, inner) = (ui.painter_at(rect), Palette::of(ui), rect.shrink(8.0));
        painter.rect_filled(rect, 6.0, palette.canvas);
        let mut name = tr!("export-preview");
        match &self.content {
            Some(Ok(Content::Text(text))) => {
                painter.with_clip_rect(inner).text(
                    inner.min,
                    egui::Align2::LEFT_TOP,
                    text,
                    FontId::monospace(12.0),
                    palette.text,
                );
                name = format!("{name}: {}", text.lines().next().unwrap_or_default());
            }
            Some(Ok(Content::Image(texture))) => {
                let size = texture.resolution_vec2()
                    * (inner.size() / texture.resolution_vec2()).min_elem();
                let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
                painter.image(
                    texture.id(),
                    Rect::from_center_size(rect.center(), size),
                    whole,
                    Color32::WHITE,
                );
            }
            Some(Err(_)) | None => {}
        }
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
    }
}

fn make(
    request: ExportRequest,
    ctx: &egui::Context,
    progress: &Progress,
) -> Result<Content, ExportError> {
    request.validate()?;
    let Some(file_type) = request.file_type.as_svg() else {
        // The write fails once the buffer is full, which is what stops it.
        let mut buffer = [0; TEXT_BYTES];
        let mut rest = &mut buffer[..];
        request.write(&mut rest, progress).ok();
        let len = TEXT_BYTES - rest.len();
        return Ok(Content::Text(buffer[..len].utf8_chunks().map(|chunk| chunk.valid()).collect()));
    };
    let mut svg = Vec::new();
    ExportRequest { file_type, width: None, ..request }.write(&mut svg, progress)?;
    let pixels = rasterise(&String::from_utf8_lossy(&svg), PIXELS)?;
    let (width, height) = (PIXELS as usize, (pixels.len() / 4 / PIXELS as usize).min(2048));
    let image = ColorImage::from_rgba_premultiplied([width, height], &pixels[..4 * width * height]);
    let options = egui::TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear));
    Ok(Content::Image(ctx.load_texture("preview", image, options)))
}
