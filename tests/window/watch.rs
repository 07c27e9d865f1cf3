use crate::user::User;
use egui::Key;

#[test]
fn steps_go_forwards_and_backwards() {
    let mut user = User::in_tab("Watch");
    for _ in 0..3 {
        user.click("Step");
    }
    user.sees("Row 2, column 1 is attacked along a column by the queen in row 1.");
    user.click("Back");
    user.sees("Place a queen on row 1, column 1");
    user.click("Finish this branch");
    user.sees("Lift the queen from row 1, column 1");
    user.sees("Solutions found: 4");
    user.click("Previous solution");
    user.sees_board("1 7 5 8 2 4 6 3");
    user.click("Restart");
    user.sees("Squares tested: 0");
}

#[test]
fn both_algorithms_reach_the_known_counts() {
    for algorithm in ["Recursive", "Iterative"] {
        let mut user = User::in_tab("Watch");
        user.choose("Algorithm", algorithm);
        user.click("Next solution");
        user.sees("Squares tested: 876");
        user.sees("Queens placed: 113");
        assert_eq!(user.reads("Comparisons"), algorithm == "Iterative");
        user.press(Key::End);
        user.sees("Squares tested: 15,720");
        user.click("Stop at the first solution");
        user.press(Key::End);
        user.sees("Squares tested: 876");
        assert!(!user.can_use("Step"));
    }
}

#[test]
fn the_timeline_goes_to_any_step_and_the_step_is_remembered() {
    let mut user = User::in_tab("Watch");
    user.wait_until("the timeline", |user| user.can_use("Timeline"));
    user.control("Timeline").expect("just seen").set_value_accesskit(12_345.0);
    user.sees("step 12,345 of");
    user.restart().sees("step 12,345 of");
}

#[test]
fn browse_leads_to_the_step_that_finds_its_solution() {
    let mut user = User::new();
    user.pick("92");
    user.click("Watch how this is found");
    user.sees("Pause");
    user.sees("solution 92 is 8 4 1 3 6 2 7 5");
}

#[test]
fn size_algorithm_and_tab_can_change_at_top_speed() {
    let mut user = User::returning_to(r#"{"tab":"Watch","settings":{"speed":1e9}}"#);
    user.set_size(20);
    user.click("Play");
    user.sees("Pause");
    user.wait_until("a step", |user| !user.reads("Squares tested: 0"));
    user.press(Key::A);
    user.click("Browse");
    user.click("Watch");
    user.click("Play");
    user.set_size(3);
    user.click("Play");
    user.sees("so this board has no solution");
}

#[test]
fn a_long_run_can_be_stopped() {
    let mut user = User::in_tab("Watch");
    user.set_size(32);
    user.click("Next solution");
    user.click("Stop");
    user.sees("Solutions found: 0");
    assert!(user.can_use("Play") && user.can_use("Back"));
}

#[test]
fn every_algorithm_runs_to_its_end() {
    let mut user = User::in_tab("Watch");
    for index in 0..9 {
        user.press(Key::End);
        user.wait_until("the end", |user| !user.can_use("Step") && user.can_use("Back"));
        assert_eq!(user.reads("Solutions found: 92"), index < 5);
        user.press(Key::A);
    }
}

#[test]
fn place_leads_to_a_search_from_its_position() {
    let mut user = User::in_tab("Place");
    user.click_at(user.square(1, 4), egui::PointerButton::Primary);
    user.click("Watch from here");
    user.press(Key::End);
    user.sees("Solutions found: 18");
}

#[test]
fn a_mistake_leads_to_its_first_difference() {
    let mut user = User::in_tab("Watch");
    user.choose("Mistake", "One diagonal only");
    user.click("Go to the first difference");
    user.sees("passes the test, though");
}

#[test]
fn a_clicker_makes_one_step_in_a_presentation() {
    let mut user = User::in_tab("Watch");
    for key in [Key::F11, Key::PageDown, Key::PageDown, Key::PageDown, Key::PageUp] {
        user.press(key);
    }
    user.sees("Place a queen on row 1, column 1");
}

#[test]
fn the_comparison_gives_a_table_to_copy() {
    let mut user = User::in_tab("Watch");
    user.click("Compare");
    user.click("Stop at the first solution");
    user.click("Run");
    user.sees("2056");
    assert!(user.can_use("Copy table"));
}
