//! System calls that the standard library lacks, with one file for each family of systems.
#![allow(unsafe_code, reason = "system calls are foreign functions")]

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// The exit status after Ctrl+C or a request to terminate.
const INTERRUPTED: i32 = 130;
