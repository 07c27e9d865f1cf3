use crate::user::User;
use egui::{Event, Key, OutputCommand};

#[test]
fn opens_on_the_first_of_92_and_the_dropdown_picks_another() {
    let mut user = User::new();
    user.sees_board("1 5 8 6 3 7 2 4");
    user.sees("of 92");
    user.click("Solution");
    user.click("3: 1 7 4 6 8 2 5 3");
    user.sees_board("1 7 4 6 8 2 5 3");
    user.pick("93");
    user.sees("Only 1 to 92");
    user.enter("Solution number", "92");
    user.sees_board("8 4 1 3 6 2 7 5");
    user.click("Solution");
    user.sees("91: 8 3 1 6 2 5 7 4");
}

#[test]
fn next_and_previous_wrap_round_and_stay_where_they_are() {
    let mut user = User::new();
    let place_of_next = |user: &User| user.control("Next").map(|button| button.rect());
    user.sees("of 92");
    let place = place_of_next(&user);
    user.click("Previous");
    user.sees_number("92");
    assert_eq!(place_of_next(&user), place);
    user.click("Next");
    user.sees_number("1");
    user.sees("All 92 solutions have been shown");
}

#[test]
fn keys_work_without_a_click_but_not_while_typing() {
    let mut user = User::new();
    user.press(Key::ArrowRight);
    user.sees_number("2");
    user.window.event(Event::Copy);
    user.window.step();
    let copied = OutputCommand::CopyText("1 6 8 3 7 4 2 5".into());
    assert!(user.window.output().platform_output.commands.contains(&copied));
    user.press(Key::End);
    user.sees_number("92");
    user.press(Key::Home);
    user.press(Key::Space);
    user.sees_number("3");
    user.click("Pause");
    user.press(Key::Home);
    user.click("Typed board size");
    user.press(Key::ArrowRight);
    user.press(Key::End);
    user.sees_number("1");
}

#[test]
fn the_size_is_typed_or_slid() {
    let mut user = User::new();
    user.set_size(3);
    user.sees("A 3 × 3 board has no solution.");
    assert!(!user.can_use("Next"));
    user.set_size(1);
    user.sees("1 solution,");
    user.set_size(14);
    user.sees("of 365,596");
    let track = user.control("Board size").expect("the slider").rect();
    user.drag(track.center(), track.right_center());
    user.sees("1000 × 1000");
    user.set_size(5000);
    user.sees("size 1 to 1,000");
}

#[test]
fn the_gallery_and_the_forms_lead_to_their_solutions() {
    let mut user = User::new();
    user.click("Gallery");
    user.press(Key::End);
    user.click("Solution 92");
    user.sees_board("8 4 1 3 6 2 7 5");
    user.click("Form 1: solution 1");
    user.sees_board("1 5 8 6 3 7 2 4");
}

#[test]
fn twelve_solutions_are_fundamental_and_one_is_symmetric() {
    let mut user = User::new();
    user.click("Fundamental solutions only");
    user.sees("of 12");
    user.pick("10");
    user.sees_board("3 5 2 8 1 7 4 6");
    user.sees("symmetric under a half turn");
    user.set_size(17);
    assert!(!user.can_use("Fundamental solutions only"));
}

#[test]
fn an_indexed_board_jumps_to_any_number() {
    let mut user = User::new();
    user.set_size(16);
    user.sees("of 14,772,512");
    user.pick("10,000,000");
    user.sees_board("11 2 6 12 16 4 1 3 13 9 7 14 10 15 5 8");
    user.set_size(8);
    user.set_size(16);
    assert!(user.reads("of 14,772,512"), "the index is kept");
}

#[test]
fn a_large_board_steps_uncounted_and_a_count_can_be_cancelled() {
    let mut user = User::new();
    user.set_size(20);
    user.click("Count them");
    user.click("Next");
    let second = queens::solutions(&crate::common::empty(20)).nth(1).expect("a solution");
    user.sees_board(&second.to_string());
    user.click("Cancel");
    user.sees("not counted");
}

#[test]
fn samples_are_labelled_and_previous_goes_back() {
    let sample = |seed| queens::any(crate::common::size(40), seed).expect("solvable").to_string();
    let mut user = User::new();
    user.set_size(40);
    user.sees("Random samples");
    user.click("Next");
    user.sees_board(&sample(1));
    user.click("Previous");
    user.sees_board(&sample(0));
}

#[test]
fn the_size_has_a_key_and_typing_replaces_it() {
    let mut user = User::new();
    user.press_with(egui::Modifiers::COMMAND, Key::B);
    user.send(Event::Text("3".into()));
    user.press(Key::Enter);
    user.click("Watch why");
    user.sees("3 × 3  ·  step");
}
