use crate::{common::naive, user::User};
use egui::{Key, Modifiers};
use std::{fs, io, path::Path};

fn save(user: &mut User, path: &Path) {
    if !user.can_use("Path") {
        user.click("Type a path…");
    }
    user.type_path(path);
}

#[test]
fn solutions_are_saved_and_a_file_is_replaced_only_when_asked() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("all.txt");
    let mut user = User::new();
    user.sees("of 92");
    user.click("File");
    user.click("Export…");
    user.sees("92 boards, about 1.5 kB.");
    save(&mut user, &path);
    user.sees("Saved ");
    let lines: Vec<_> = naive(8).iter().map(|solution| format!("{solution}\n")).collect();
    assert_eq!(fs::read_to_string(&path)?, lines.concat());

    user.press_with(Modifiers::COMMAND, Key::S);
    user.click("A range");
    user.enter("First solution", "17");
    user.enter("Last solution", "19");
    save(&mut user, &folder.path().join("all.pdf"));
    user.sees("This cannot be saved as .pdf. Use .txt, .csv");
    save(&mut user, &folder.path().join("nowhere/all.txt"));
    user.sees("Cannot write ");
    save(&mut user, &path);
    user.sees("exists already");
    assert_eq!(fs::read_to_string(&path)?, lines.concat());
    user.click("Replace");
    user.sees("Saved ");
    assert_eq!(fs::read_to_string(&path)?, lines[16..19].concat());
    Ok(())
}

#[test]
fn a_huge_file_is_announced_and_can_be_cancelled() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let mut user = User::new();
    user.set_size(17);
    user.sees("of 95,815,104");
    user.press_with(Modifiers::COMMAND, Key::S);
    user.sees("about 4.0 GB. That is a huge file.");
    save(&mut user, &folder.path().join("all.txt"));
    user.click("Cancel saving");
    user.sees("No file was changed.");
    let is_empty = || fs::read_dir(&folder).is_ok_and(|files| files.count() == 0);
    user.wait_until("an empty folder", |_| is_empty());
    Ok(())
}

#[test]
fn place_saves_its_puzzle_and_its_picture() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let puzzle = "4\n. Q . .\n. . . .\n. . . *\n. . . .\n";
    let mut user = User::returning_to(&format!(r#"{{"tab":"Place","place":{puzzle:?}}}"#));
    for (key, name, start) in [(Key::S, "puzzle.txt", puzzle), (Key::P, "board.svg", "<svg")] {
        user.press_with(Modifiers::COMMAND, key);
        save(&mut user, &folder.path().join(name));
        user.sees(&format!("Saved {}", folder.path().join(name).display()));
        assert!(fs::read_to_string(folder.path().join(name))?.starts_with(start));
    }
    user.press_with(Modifiers::COMMAND, Key::I);
    user.sees("Copied the board as an image.");
    Ok(())
}
