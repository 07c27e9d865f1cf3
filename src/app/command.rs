//! Everything that a menu, a button or a key can ask for.

use crate::{
    board::{Placement, Size, Square},
    solver::trace::{Algorithm, Goal},
};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tab {
    #[default]
    Browse,
    Place,
    Watch,
    Check,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Browse, Self::Place, Self::Watch, Self::Check];

    pub fn name(self) -> &'static str {
        match self {
            Self::Browse => "Browse",
            Self::Place => "Place",
            Self::Watch => "Watch",
            Self::Check => "Check",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Show(Tab),
    SetSize(i64),
    /// One step up or down the interface scales.
    Scale(isize),
    TogglePanel,
    Help,
    Quit,
    Copy,
    CopyImage,
    /// Asks the system for the clipboard, which then arrives as `Paste`.
    RequestPaste,
    Paste(String),
    ChooseFile,
    Open(PathBuf),
    Save(Saving),
    CancelSave,
    /// From Browse to Place.
    EditShown,
    /// From Browse to Watch.
    WatchShown,
    /// From Place to Browse.
    BrowsePlaced,
    Browse(BrowseCommand),
    Place(PlaceCommand),
    Watch(WatchCommand),
    Check(CheckCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    Solutions,
    Shown,
    Picture,
    Puzzle,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BrowseCommand {
    Step(i64),
    First,
    Last,
    /// The solution at this index, on the large board.
    Pick(u64),
    /// A rotation or reflection, with its index among all solutions if that is known.
    ShowForm(Placement, Option<u64>),
    OpenPicker,
    TogglePlay,
    ToggleGallery,
    ToggleFundamental,
    ShowAll,
    Count,
    Cancel,
    Lens(LensCommand),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LensCommand {
    In,
    Out,
    Fit,
    /// Across and down, in steps.
    Pan(i8, i8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlaceCommand {
    /// On this square, or under the cursor.
    ToggleQueen(Option<Square>),
    ToggleBlock(Option<Square>),
    Move(Square, Square),
    /// Across and down.
    MoveCursor(isize, isize),
    /// Moves the cursor together with the queen under it.
    Carry(isize, isize),
    Undo,
    Redo,
    Clear,
    Hint,
    Count,
    Cancel,
}

#[derive(Clone, Debug, PartialEq)]
pub enum WatchCommand {
    Step,
    Back,
    TogglePlay,
    Restart,
    End,
    NextSolution,
    PreviousSolution,
    FinishBranch,
    GoTo(u64),
    /// Along the timeline, in hundredths of it.
    Skip(i64),
    /// To the test of the last square of this path, the columns of the first rows.
    GoToTest(Vec<usize>),
    /// One step up or down the speeds.
    Speed(isize),
    Use(Algorithm, Goal),
    SwitchAlgorithm,
    SwitchGoal,
    Cancel,
    Lens(LensCommand),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Filter {
    #[default]
    All,
    Faulty,
    Missing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CheckCommand {
    Example,
    Reload,
    /// The size to read the boards as, or none to work it out.
    Assume(Option<Size>),
    Filter(Filter),
    Select(u64),
    Step(i64),
    Cancel,
    Lens(LensCommand),
}

impl From<BrowseCommand> for Command {
    fn from(command: BrowseCommand) -> Self {
        Self::Browse(command)
    }
}

impl From<PlaceCommand> for Command {
    fn from(command: PlaceCommand) -> Self {
        Self::Place(command)
    }
}

impl From<WatchCommand> for Command {
    fn from(command: WatchCommand) -> Self {
        Self::Watch(command)
    }
}

impl From<CheckCommand> for Command {
    fn from(command: CheckCommand) -> Self {
        Self::Check(command)
    }
}
