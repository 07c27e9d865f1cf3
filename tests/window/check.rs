use crate::{
    common::data,
    user::{User, name},
};
use egui::Event;
use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn it_explains_itself_and_offers_an_example() {
    let mut user = User::in_tab("Check");
    user.sees("Is your N-Queens program right?");
    user.click("Try an example");
    user.sees("boards in the example");
    user.sees("share a diagonal");
}

#[test]
fn pasted_text_is_filtered_to_the_faulty_and_the_missing() {
    let mut user = User::in_tab("Check");
    user.send(Event::Paste("2 4 1 3\n1 2 3 4\n2 4 1 3\n".into()));
    user.click("Faulty 2");
    user.sees("Board 2, line 2: the queens in rows 1 and 2 share a diagonal.");
    user.click("Next");
    user.sees("it repeats board 1");
    user.click("Missing 1");
    user.sees_board("3 1 4 2");
}

#[test]
fn reload_reads_again_and_an_unreadable_file_leaves_no_verdict() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("out.txt");
    fs::write(&path, "2 4 1 3\n")?;
    let mut user = User::in_tab("Check");
    user.open(&path);
    user.sees("Missing 1");
    fs::write(&path, "2 4 1 3\n3 1 4 2\n")?;
    user.click("Reload");
    user.sees("Missing 0");
    fs::write(&path, "\0")?;
    user.click("Reload");
    user.sees("it is a binary file");
    assert!(!user.reads("All 2") && !user.reads("correct"));
    Ok(())
}

#[test]
fn a_file_dropped_on_browse_is_checked() {
    let mut user = User::new();
    let file = Dropped(data("samples/fifty-two-of-92.txt"));
    user.window.input_mut().dropped_files.push(Arc::new(file));
    user.sees("Missing 40");
}

#[test]
fn sections_and_totals_have_their_own_verdicts() {
    let mut user = User::in_tab("Check");
    user.send(Event::Paste(
        "n = 4\n2 4 1 3\n3 1 4 2\ntotal: 2\nn = 5\n1 3 5 2 4\ntotal: 11\n".into(),
    ));
    user.sees("Size 4: ");
    user.sees("size 5 has 10 solutions");
}

#[test]
fn the_size_is_that_of_the_board_in_view() {
    let mut user = User::in_tab("Check");
    user.send(Event::Paste("n = 4\n2 4 1 3\n3 1 4 2\nn = 5\n1 3 5 4 2\n".into()));
    user.sees("Board 3, line 5");
    user.click("Auto");
    user.sees("Read 3 boards of size 5");
}

#[test]
fn a_fault_is_shown_however_many_sections_stand_before_it() {
    let mut user = User::in_tab("Check");
    let right = "n = 4\n2 4 1 3\nn = 5\n1 3 5 2 4\n".repeat(25);
    user.send(Event::Paste(right + "n = 6\n2 4 6 1 3 5\ntotal: 5\n"));
    user.sees("size 6 has 4 solutions");
    user.sees("Sections that are not shown: 11.");
}

#[test]
fn a_table_shows_its_totals_whole() {
    let mut user = User::in_tab("Check");
    user.send(Event::Paste("n=10: 724\nn=11: 2680\nn=12: 142000000\n".into()));
    user.sees("142000000");
    let width = |text| user.nodes().find(|it| name(it) == text).expect(text).rect().width();
    assert!(width("142000000") > 2.5 * width("724"));
}

#[test]
fn totals_alone_lack_no_boards_unless_all_are_expected() {
    let mut user = User::in_tab("Check");
    user.send(Event::Paste("n=5: 10\nn=6: 4\n".into()));
    user.sees("Expect every solution");
    assert!(!user.reads("Missing"));
    user.click("Expect every solution");
    user.sees("Missing 14");
}

#[test]
fn a_number_in_unknown_words_is_named() {
    let mut user = User::in_tab("Check");
    user.send(Event::Paste("2 4 1 3\n3 1 4 2\n--36--\n".into()));
    user.sees("The number 36 in line 3 was not checked");
}

#[test]
fn one_click_gives_a_lone_total_its_size() {
    let mut user = User::in_tab("Check");
    user.send(Event::Paste("Total: 724".into()));
    user.sees("does not say which size was run");
    user.click("I ran it with size 10");
    user.sees("The stated total, 724, is right");
}

#[test]
fn one_click_reads_gbk() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("out.txt");
    fs::write(&path, encoding_rs::GBK.encode("2 4 1 3\n3 1 4 2\n共有3个解\n").0)?;
    let mut user = User::in_tab("Check");
    user.open(&path);
    user.click("Read it as Chinese (GBK)");
    user.sees("The stated total, 3, is wrong");

    fs::write(&path, encoding_rs::GBK.encode("1 3 5 2 4\n1 4 2 5 3\n共有2个解\n").0)?;
    let mut user = User::in_tab("Check");
    user.open(&path);
    user.sees("may state a wrong total");
    user.click("Read it as Chinese (GBK)");
    user.sees("The stated total, 2, is wrong");
    Ok(())
}
