//! Looks through the text that was skipped for what may hide a fault.

pub mod unchecked;
pub mod unread;
