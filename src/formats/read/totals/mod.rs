//! Chooses which numbers are totals, and gives each its section.

pub mod attach;
pub mod early_stop;
pub mod scores;
pub mod subtotals;
pub mod wording;
