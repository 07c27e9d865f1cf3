//! Indexes kept in the user's cache folder. docs/counting.md describes the files.

use super::file;
use crate::{
    board::Puzzle,
    solver::{Tallies, TallyStore},
};
use std::{fs, io, path::PathBuf, time::SystemTime};

const MAX_FOLDER_BYTES: u64 = 64 << 20;
const MAX_FILE_MIB: u64 = 16;
const EXTENSION: &str = "index";

#[derive(Clone, Debug)]
pub struct IndexCache {
    folder: PathBuf,
}

impl IndexCache {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// In `QUEENS_CACHE_DIR`, or else where the system keeps caches.
    pub fn of_user() -> Option<Self> {
        let chosen = std::env::var_os("QUEENS_CACHE_DIR").filter(|folder| !folder.is_empty());
        let usual =
            || Some(directories::ProjectDirs::from("", "", "queens")?.cache_dir().to_owned());
        chosen.map(PathBuf::from).or_else(usual).map(Self::new)
    }

    /// The header names the version and the whole puzzle, so no other file can be taken for it.
    fn header_and_path(&self, puzzle: &Puzzle) -> (String, PathBuf) {
        let header = format!("queens index {}\n{puzzle}", Tallies::VERSION);
        let name =
            format!("{}-{:08x}.{EXTENSION}", puzzle.size(), crc32fast::hash(header.as_bytes()));
        (header, self.folder.join(name))
    }

    fn write(&self, puzzle: &Puzzle, tallies: &Tallies) -> io::Result<()> {
        let (header, path) = self.header_and_path(puzzle);
        let counts = [tallies.tasks as u64, tallies.done as u64];
        let mut bytes = header.into_bytes();
        bytes.extend(counts.iter().chain(&tallies.by_key).flat_map(|word| word.to_le_bytes()));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        fs::create_dir_all(&self.folder)?;
        // Writing to a pipe of that name would never return.
        if path.exists() && !path.is_file() {
            return Ok(());
        }
        file::replace(&path, |out| out.write_all(&bytes))?;
        self.trim()
    }

    /// Removes the files that were used least recently, until the rest fit the limit.
    fn trim(&self) -> io::Result<()> {
        let paths = fs::read_dir(&self.folder)?.flatten().map(|entry| entry.path());
        let ours =
            paths.filter(|path| path.extension().is_some_and(|extension| extension == EXTENSION));
        let mut files: Vec<_> =
            ours.filter_map(|path| Some((path.metadata().ok()?, path))).collect();
        files.sort_by_key(|(metadata, _)| std::cmp::Reverse(metadata.modified().ok()));
        let mut total = 0;
        for (metadata, path) in files {
            total += metadata.len();
            if total > MAX_FOLDER_BYTES {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }
}

impl TallyStore for IndexCache {
    fn load(&self, puzzle: &Puzzle) -> Option<Tallies> {
        let (header, path) =
            Some(self.header_and_path(puzzle)).filter(|(_, path)| path.is_file())?;
        let bytes = file::read(&path, MAX_FILE_MIB).ok()?;
        let (content, checksum) = bytes.split_last_chunk()?;
        let body = content
            .strip_prefix(header.as_bytes())
            .filter(|_| crc32fast::hash(content).to_le_bytes() == *checksum)?;
        let mut words = body.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
        let (tasks, done) = (words.next()? as usize, words.next()? as usize);
        fs::File::options()
            .append(true)
            .open(path)
            .and_then(|file| file.set_modified(SystemTime::now()))
            .ok();
        Some(Tallies { tasks, done, by_key: words.collect() })
    }

    /// A cache that cannot be written is no error. Another process may be further on.
    fn save(&self, puzzle: &Puzzle, tallies: &Tallies) {
        if self
            .load(puzzle)
            .is_none_or(|kept| kept.tasks != tallies.tasks || kept.done < tallies.done)
        {
            self.write(puzzle, tallies).ok();
        }
    }
}
