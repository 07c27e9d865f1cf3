//! Indexes kept on disk, and builds that are cut off and continued.

mod common;

use common::{empty, published_total};
use queens::{
    Cancelled, Catalog, Progress, Puzzle, Square,
    formats::cache::IndexCache,
    solver::{Tallies, TallyStore},
};
use std::{fs, io, path::Path, time::Duration};

/// Saves after every slice, however short, and may then cancel the build.
struct Eager<'a> {
    cache: IndexCache,
    cancels: Option<&'a Progress>,
}

impl TallyStore for Eager<'_> {
    fn load(&self, puzzle: &Puzzle) -> Option<Tallies> {
        self.cache.load(puzzle)
    }

    fn save(&self, puzzle: &Puzzle, tallies: &Tallies) {
        self.cache.save(puzzle, tallies);
        self.cancels.inspect(|progress| progress.cancel());
    }

    fn slice(&self) -> Duration {
        Duration::ZERO
    }
}

fn build(folder: &Path, puzzle: &Puzzle, is_cut_off: bool) -> Result<Catalog, Cancelled> {
    let progress = Progress::new();
    let store =
        Eager { cache: IndexCache::new(folder.into()), cancels: is_cut_off.then_some(&progress) };
    Catalog::with_store(puzzle, Some(&store), &progress)
}

fn assert_right(catalog: &Catalog) {
    let fresh = Catalog::new(catalog.puzzle());
    assert_eq!(catalog.len(), fresh.len());
    for index in (0..20).map(|place| (fresh.len() - 1) * place / 19) {
        assert_eq!(catalog.get(index), fresh.get(index));
    }
}

#[test]
fn a_build_that_is_cut_off_continues_and_is_not_made_twice()
-> Result<(), Box<dyn std::error::Error>> {
    let mut blocked = empty(15);
    blocked.block(Square::new(3, 4))?;
    for puzzle in [empty(15), empty(16), blocked] {
        let folder = tempfile::tempdir()?;
        let kept = || IndexCache::new(folder.path().into()).load(&puzzle).expect("saved");
        let mut done = 0;
        for _ in 0..2 {
            assert!(build(folder.path(), &puzzle, true).is_err());
            assert!(kept().done > done && !kept().is_whole());
            done = kept().done;
        }
        assert_right(&build(folder.path(), &puzzle, false)?);
        // Any further slice would cancel this one.
        assert_right(&build(folder.path(), &puzzle, true)?);
    }
    Ok(())
}

#[test]
fn a_damaged_or_foreign_file_is_ignored() -> Result<(), Box<dyn std::error::Error>> {
    let (folder, other) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let only_file =
        |folder: &Path| fs::read_dir(folder)?.next().expect("a file").map(|entry| entry.path());
    build(folder.path(), &empty(15), false)?;
    build(other.path(), &empty(16), false)?;
    let (path, foreign) = (only_file(folder.path())?, fs::read(only_file(other.path())?)?);
    let whole = fs::read(&path)?;
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    let cache = IndexCache::new(folder.path().into());
    for bytes in [&flipped, &whole[..whole.len() - 8], &foreign, b"", b"hello"] {
        fs::write(&path, bytes)?;
        assert_eq!(cache.load(&empty(15)), None);
    }
    assert_right(&build(folder.path(), &empty(15), false)?);
    assert_eq!(fs::read(&path)?, whole);
    Ok(())
}

#[test]
fn a_folder_that_cannot_be_made_is_no_error() -> io::Result<()> {
    let file = tempfile::NamedTempFile::new()?;
    let catalog = build(&file.path().join("cache"), &empty(15), false);
    assert_eq!(catalog.map(|catalog| catalog.len()), Ok(published_total(15)));
    Ok(())
}

#[test]
fn two_builds_can_share_a_folder() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let run = || assert_right(&build(folder.path(), &empty(15), false).expect("not cancelled"));
    std::thread::scope(|scope| {
        scope.spawn(run);
        run();
    });
    assert_eq!(fs::read_dir(&folder)?.count(), 1);
    Ok(())
}

#[test]
fn old_files_make_room_and_other_files_stay() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    for name in ["old.index", "notes.txt"] {
        let file = fs::File::create(folder.path().join(name))?;
        file.set_len(64 << 20)?;
        file.set_modified(std::time::UNIX_EPOCH + Duration::from_secs(1 << 30))?;
    }
    assert!(build(folder.path(), &empty(15), true).is_err());
    assert!(!folder.path().join("old.index").exists() && folder.path().join("notes.txt").exists());
    Ok(())
}
