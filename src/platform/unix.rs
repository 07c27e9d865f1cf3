//! Linux and macOS.

use libc::{SIGHUP, SIGINT, SIGTERM};
use std::{
    fs::{File, Metadata, OpenOptions},
    io,
    os::{
        fd::AsRawFd,
        unix::fs::{MetadataExt, OpenOptionsExt, fchown},
    },
    path::Path,
};

/// Runs `clean_up` and exits on Ctrl+C, on a request to terminate, and when the terminal closes.
pub fn on_interrupt(clean_up: impl Fn() + Send + 'static) {
    // `nohup` starts a program with the hangup ignored, and a handler would undo that.
    let wanted = [SIGINT, SIGTERM].into_iter().chain((!is_ignored(SIGHUP)).then_some(SIGHUP));
    let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) else { return };
    std::thread::spawn(move || {
        if signals.forever().next().is_some() {
            clean_up();
            // `exit` would run the graphics driver's exit handlers in the middle of a frame.
            signal_hook::low_level::exit(super::INTERRUPTED);
        }
    });
}

fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros are a valid `sigaction`, and with a null action the call only fills it in.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut current) == 0
            && current.sa_sigaction == libc::SIG_IGN
    }
}

/// Flushes `file` as far as its disk allows.
pub fn sync(file: &File) -> io::Result<()> {
    // On macOS `sync_all` asks for a full sync, which network shares often refuse.
    or_if_refused(file.sync_all(), || {
        // SAFETY: the descriptor stays open while `file` is borrowed.
        let status = unsafe { libc::fsync(file.as_raw_fd()) };
        or_if_refused(if status == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }, || Ok(()))
    })
}

fn or_if_refused(result: io::Result<()>, next: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    let refusals = [libc::ENOTSUP, libc::EOPNOTSUPP, libc::EINVAL, libc::ENOTTY, libc::ENOSYS];
    match result {
        Err(error) if error.raw_os_error().is_some_and(|code| refusals.contains(&code)) => next(),
        other => other,
    }
}

/// Creates a file that only its owner can read.
pub fn create_private(path: &Path) -> io::Result<File> {
    OpenOptions::new().write(true).create_new(true).mode(0o600).open(path)
}

/// Gives `file` the owner and permissions of `original`, where the user and the disk allow it.
pub fn copy_access(file: &File, original: &Metadata) {
    fchown(file, None, Some(original.gid())).ok();
    fchown(file, Some(original.uid()), None).ok();
    file.set_permissions(original.permissions()).ok();
}

/// Whether `path` names a device, a pipe or an open descriptor, which renaming must not replace.
pub fn is_stream(path: &Path) -> bool {
    let descriptors = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"];
    let is_descriptor = descriptors.iter().any(|name| path.starts_with(name));
    path.metadata().is_ok_and(|metadata| is_descriptor || !metadata.is_file())
}

/// Opens what [`is_stream`] accepts. A descriptor that leads to a file keeps what it holds.
pub fn open_stream(path: &Path) -> io::Result<File> {
    OpenOptions::new().append(true).open(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_sync_is_no_error_but_a_failed_one_is() -> io::Result<()> {
        let (_reader, writer) = io::pipe()?;
        let pipe = File::from(std::os::fd::OwnedFd::from(writer));
        assert!(pipe.sync_all().is_err() && sync(&pipe).is_ok());
        assert!(or_if_refused(Err(io::Error::from_raw_os_error(libc::EIO)), || Ok(())).is_err());
        Ok(())
    }
}
