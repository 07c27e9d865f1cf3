//! Everything that a menu, a button or a key can ask for.

use crate::{
    board::{Placement, Size, Square},
    formats::read::Options,
    messages::tr,
    solver::engine::{Mistake, Setup},
};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tab {
    #[default]
    Browse,
    Place,
    Watch,
    Check,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Browse, Self::Place, Self::Watch, Self::Check];

    pub fn name(self) -> String {
        match self {
            Self::Browse => tr!("tab-browse"),
            Self::Place => tr!("tab-place"),
            Self::Watch => tr!("tab-watch"),
            Self::Check => tr!("tab-check"),
        }
    }

    pub fn input(self) -> Option<Input> {
        match self {
            Self::Browse | Self::Watch => None,
            Self::Place => Some(Input::Puzzle),
            Self::Check => Some(Input::Output),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Show(Tab),
    SetSize(i64),
    StepSize(i64),
    FocusSize,
    /// One step up or down the interface scales.
    Scale(isize),
    TogglePanel,
    TogglePresentation,
    OpenMenu(Menu),
    Help,
    Preferences,
    /// Closes the warning, as any command does.
    Dismiss,
    Quit,
    Copy,
    CopyImage,
    /// Asks the system for the clipboard, which then arrives as `Paste`.
    RequestPaste,
    Paste(String),
    ChooseFile,
    TypePath,
    Open(PathBuf),
    Export,
    ExportPicture,
    SavePuzzle,
    CancelSave,
    /// From Browse to Place.
    EditShown,
    /// From Browse to Watch.
    WatchShown,
    /// From Place to Browse.
    BrowsePlaced,
    /// From Place to Watch.
    WatchPlaced,
    /// From Check to Watch.
    WatchMistake(Mistake),
    Browse(BrowseCommand),
    Place(PlaceCommand),
    Watch(WatchCommand),
    Check(CheckCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    File,
    Edit,
}

/// What a file or a pasted text is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Puzzle,
    Output,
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
    Zoom(ZoomCommand),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ZoomCommand {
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
    /// In a locked puzzle this pencils a cross.
    ToggleBlock(Option<Square>),
    ToggleCross(Option<Square>),
    Move(Square, Square),
    /// Across and down.
    MoveCursor(isize, isize),
    /// Moves the cursor together with the queen under it.
    Carry(isize, isize),
    Undo,
    Redo,
    /// Back to the givens.
    Restart,
    Clear,
    ToggleEditing,
    NewChallenge,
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
    /// One step up or down the speeds.
    Speed(isize),
    Use(Box<Setup>),
    ToggleCompare,
    RunComparison,
    SwitchAlgorithm,
    SwitchGoal,
    Cancel,
    Zoom(ZoomCommand),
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
    ReadWith(Options),
    Filter(Filter),
    /// The board with this index in the file.
    ShowBoard(usize),
    Select(u64),
    Step(i64),
    Cancel,
    Zoom(ZoomCommand),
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
