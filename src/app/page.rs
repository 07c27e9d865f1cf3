//! What the window asks of each tab.

use super::{command::Command, export::Subject, services::Services, settings::Settings};
use crate::{board::Size, formats::picture::Diagram, messages::names};
use egui::{Context, Ui};

pub trait Page {
    /// Takes in finished jobs and starts new ones. Only the tab in view is updated.
    fn update(&mut self, settings: &Settings, services: &mut Services);
    /// The board and the controls under it.
    fn show(&mut self, ui: &mut Ui, settings: &mut Settings, commands: &mut Vec<Command>);
    /// Its part of the side panel, below the board size.
    fn side(&mut self, ui: &mut Ui, settings: &mut Settings, commands: &mut Vec<Command>);
    fn status(&self, ctx: &Context, settings: &Settings) -> String;
    /// The board as it stands.
    fn diagram(&self, settings: &Settings) -> Option<Diagram>;
    /// The size of its board, and the largest that it takes.
    fn sizes(&self) -> (Size, usize);

    /// The whole screen, in presentation mode.
    fn present(&mut self, ui: &mut Ui, settings: &mut Settings, commands: &mut Vec<Command>) {
        self.show(ui, settings, commands);
    }

    /// What stands beside the box of the board size.
    fn beside_size(&mut self, _ui: &mut Ui, _commands: &mut Vec<Command>) {}

    fn copied_text(&self, settings: &Settings) -> Option<String> {
        let queens = self.diagram(settings)?.queens;
        (!queens.is_empty()).then(|| names::columns(queens.iter().map(|queen| queen.column)))
    }

    fn export_subject(&self, settings: &Settings) -> Option<Subject> {
        self.diagram(settings).map(|diagram| Subject::Picture(diagram.into()))
    }

    /// Stops whatever plays by itself.
    fn pause(&mut self) {}
}
