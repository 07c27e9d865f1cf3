use crate::{common::data, user::User};
use egui::{Event, Key, Modifiers, PointerButton};

fn with_queens(squares: &[(u8, u8)]) -> User {
    let mut user = User::in_tab("Place");
    for &(row, column) in squares {
        user.click_at(user.square(row, column), PointerButton::Primary);
    }
    user
}

#[test]
fn a_conflict_is_named_and_every_change_can_be_undone() {
    let mut user = with_queens(&[(1, 1), (2, 2)]);
    user.sees("Conflict: ");
    user.drag(user.square(2, 2), user.square(2, 5));
    user.sees_board("1 5");
    user.sees("1 solution is still possible.");
    user.click("Undo");
    user.sees_board("1 2");
    user.click("Redo");
    user.click("Clear");
    user.sees("No queens.");
    user.click("Undo");
    user.set_size(5);
    user.click("Undo");
    user.sees("2 of 8 queens placed");
    user.restart().sees_board("1 5");
}

#[test]
fn blocked_squares_narrow_the_solutions() {
    let mut user = User::in_tab("Place");
    for (row, column) in [(3, 3), (6, 6), (6, 7), (7, 4)] {
        user.click_at(user.square(row, column), PointerButton::Secondary);
    }
    user.sees("65 solutions are still possible.");
    user.click("Say if it can be finished");
    assert!(!user.reads("65"));
}

#[test]
fn hints_point_out_a_dead_end_and_then_fill_the_board() {
    let mut user = with_queens(&[(1, 1), (2, 3)]);
    user.sees("No solution from here.");
    user.click("Hint");
    user.sees("Take back the queen on row 2, column 3.");
    user.click_at(user.square(2, 3), PointerButton::Primary);
    for placed in 2..=8 {
        let text = format!("{placed} of 8 queens placed");
        while !user.reads(&text) && !user.reads("Solved") {
            user.press(Key::H);
        }
    }
    user.sees("Solved: this is number ");
}

#[test]
fn the_keyboard_places_moves_and_reads_the_figures() {
    let mut user = User::in_tab("Place");
    user.click("Solutions through each square");
    user.press(Key::ArrowDown);
    user.sees("On row 1, column 1: 4 solutions");
    user.press(Key::Space);
    user.press_with(Modifiers::SHIFT, Key::ArrowRight);
    user.sees_board("2");
    user.press(Key::ArrowDown);
    user.press(Key::X);
    user.sees("Blocked: row 2, column 2.");
}

#[test]
fn the_way_to_browse_and_back() {
    let mut user = with_queens(&[(1, 4)]);
    user.click("Browse these 18");
    user.sees("With 1 fixed queen");
    user.sees("of 18");
    user.sees_board("4 1 5 8 2 7 3 6");
    assert!(!user.can_use("Fundamental solutions only"));
    user.click("All solutions");
    user.sees_number("29");
    user.click("Edit this board");
    user.sees("Solved: this is number 29 of 92.");
    user.click("Undo");
    user.sees_board("4");
}

#[test]
fn puzzles_are_opened_and_pasted_and_a_bad_one_changes_nothing() {
    let mut user = User::in_tab("Place");
    user.open(&data("samples/puzzles/blocked.txt"));
    user.sees("65 solutions");
    user.send(Event::Paste("8/8/8/3Q4/1Q6/8/8/8 w - - 0 1".into()));
    user.sees("2 solutions are still possible.");
    user.send(Event::Paste(".Q..\n..o.\n".into()));
    user.sees("line 2, column 3");
    user.sees("2 solutions are still possible.");
}

#[test]
fn a_large_board_is_judged_without_a_count() {
    let mut user = User::in_tab("Place");
    user.set_size(32);
    user.sees("This position can be finished.");
}

#[test]
fn a_mac_blocks_by_control_click_clears_by_backspace_and_never_reads_ctrl() {
    let mut user = User::in_tab("Place");
    user.window.ctx.set_os(egui::os::OperatingSystem::Mac);
    let pos = user.square(2, 3);
    user.window.hover_at(pos);
    for pressed in [true, false] {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::CTRL);
        let event = egui::Event::PointerButton { pos, button, pressed, modifiers };
        user.window.event_modifiers(event, modifiers);
    }
    user.sees("Blocked: row 2, column 3.");
    user.press(Key::Backspace);
    assert!(!user.reads("Blocked:"));
    user.press(Key::F1);
    assert!(user.reads("Cmd+Z") && !user.reads("Ctrl"));
}

fn saved(user: &User, pointer: &str) -> serde_json::Value {
    let saved: serde_json::Value = serde_json::from_str(&user.saved()).expect("JSON");
    saved.pointer(pointer).cloned().unwrap_or_default()
}

#[test]
fn a_challenge_keeps_its_givens_and_its_secret_and_hints_solve_it() {
    let mut user = User::in_tab("Place");
    user.click("Hard");
    user.press(Key::N);
    user.sees("Hard challenge");
    let start = saved(&user, "/place");
    let puzzle: queens::Puzzle =
        start.as_str().and_then(|text| text.parse().ok()).expect("a puzzle");
    let given = puzzle.queens().next().expect("a given queen");
    user.click_at(user.square(given.row as u8 + 1, given.column as u8 + 1), PointerButton::Primary);
    assert_eq!(saved(&user, "/place"), start);
    assert!(!user.reads("still possible"));
    // The challenge is random. A hard one needs a cross, but may begin with forced queens.
    while !user.reads("Ruled out: ") {
        user.click("Hint");
        user.sees("Look at ");
        user.click("Why?");
        user.click("Make the move");
    }

    let mut user = user.restart();
    user.sees("Hard challenge");
    user.sees("Ruled out: ");
    for _ in 0..200 {
        user.press(Key::H);
    }
    user.sees("Solved. Well done!");
    assert!(user.can_use("Next challenge"));
    user.press(Key::Delete);
    assert_eq!(saved(&user, "/place"), start);
}

#[test]
fn a_hopeless_puzzle_names_the_rows_and_columns_to_blame() {
    let mut user = User::in_tab("Place");
    let rows = ["..".to_owned() + &"*".repeat(30) + "\n", ".".repeat(32) + "\n"];
    user.send(Event::Paste(rows[1].repeat(29) + &rows[0].repeat(3)));
    user.sees("Rows 30–32 need 3 queens, but have free squares in only 2 columns: 1, 2.");
}
