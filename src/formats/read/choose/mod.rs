//! Chooses which readings are boards, and groups them into sections.

pub mod abridged;
pub mod blank;
pub mod dialect;
pub mod doubtful;
pub mod exercises;
pub mod garbled;
pub mod growing;
pub mod margins;
pub mod overlap;
pub mod runs;
pub mod sections;
