//! Replacing a file only once the new one is whole.

use crate::platform;
use std::{
    fs::{self, File, OpenOptions},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

/// The limit that Linux has too.
const MAX_LINKS: usize = 40;

/// Temporary files that are being written, for a program that must stop at once.
fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes the temporary files of writes that are still going on. Call it just before exiting.
pub fn discard_unfinished() {
    for path in unfinished().drain(..) {
        fs::remove_file(path).ok();
    }
}

/// Writes beside `path` and renames, so that a failure leaves an existing file as it was. Pipes
/// and devices are written directly.
pub fn replace<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    replace_unless(path, write, || Ok(()))
}

/// Like [`replace`], and `last_check` can call it off after the sync, which may take seconds.
pub fn replace_unless<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
    last_check: impl FnOnce() -> Result<(), E>,
) -> Result<(), E> {
    if platform::is_stream(path) {
        return write(&mut platform::open_stream(path)?);
    }
    let target = follow_links(path)?;
    let existing = fs::metadata(&target).ok();
    if existing.is_some() {
        // Opening refuses a folder and a read-only file, which renaming would not.
        OpenOptions::new().append(true).open(&target)?;
    }
    // The copy of a file is private until it gets that file's permissions.
    let create = |path: &Path| match existing {
        Some(_) => platform::create_private(path),
        None => File::create_new(path),
    };
    let mut temporary = {
        let (mut unfinished, folder) = (unfinished(), target.parent().unwrap_or(&target));
        let temporary = tempfile::Builder::new().prefix(".queens-").make_in(folder, create)?;
        unfinished.push(temporary.path().to_owned());
        temporary
    };
    let name = temporary.path().to_owned();
    let written = write(temporary.as_file_mut()).and_then(|()| {
        if let Some(metadata) = &existing {
            platform::copy_access(temporary.as_file(), metadata);
        }
        platform::sync(temporary.as_file())?;
        last_check()?;
        temporary.persist(&target).map_err(|failure| failure.error)?;
        Ok(())
    });
    unfinished().retain(|path| *path != name);
    written
}

/// Where `path` leads, even if no file is there yet. Writing there keeps a link a link.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its links form a loop"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calling_off_after_the_sync_keeps_the_old_file() -> io::Result<()> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("list.txt");
        fs::write(&path, "old")?;
        let cancel = || Err(io::ErrorKind::Interrupted.into());
        assert!(replace_unless(&path, |out| out.write_all(b"new"), cancel).is_err());
        assert_eq!((fs::read_to_string(&path)?, fs::read_dir(&folder)?.count()), ("old".into(), 1));
        Ok(())
    }

    #[cfg(unix)]
    #[test]
    fn the_copy_of_a_file_is_private_until_it_takes_its_place() -> io::Result<()> {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("private.txt");
        fs::write(&path, "old")?;
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640))?;
        let modes = || -> io::Result<Vec<u32>> {
            let mode = |entry: fs::DirEntry| Ok(entry.metadata()?.permissions().mode() & 0o777);
            fs::read_dir(&folder)?.map(|entry| mode(entry?)).collect()
        };
        replace(&path, |_| modes().map(|modes| assert!(modes.contains(&0o600), "{modes:?}")))?;
        assert_eq!(modes()?, [0o640]);
        Ok(())
    }

    #[cfg(unix)]
    #[test]
    fn a_dangling_link_stays_a_link_and_a_loop_is_refused() -> io::Result<()> {
        let folder = tempfile::tempdir()?;
        let [link, circle] = ["link", "circle"].map(|name| folder.path().join(name));
        std::os::unix::fs::symlink("target.txt", &link)?;
        std::os::unix::fs::symlink("circle", &circle)?;
        replace(&link, |out| out.write_all(b"new"))?;
        assert!(link.is_symlink() && fs::read(folder.path().join("target.txt"))? == b"new");
        assert!(replace(&circle, |out| out.write_all(b"new")).is_err() && circle.is_symlink());
        Ok(())
    }
}
