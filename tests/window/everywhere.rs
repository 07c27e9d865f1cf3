//! What holds in every tab: saved state, names, layout and rest.

use crate::{
    common::{data, placement, size},
    user::{User, name},
};
use egui::{Key, Modifiers, Rect, Role, accesskit::Action, vec2};
use egui_kittest::kittest::NodeT;
use queens::opening::Opening;
use serde_json::Value;

const TABS: [&str; 4] = ["Browse", "Place", "Watch", "Check"];

fn saved(user: &User) -> Value {
    serde_json::from_str(&user.saved()).expect("JSON")
}

#[test]
fn settings_and_position_come_back() {
    let mut user = User::new();
    user.set_size(10);
    user.pick("500");
    user.press_with(Modifiers::COMMAND, Key::Comma);
    user.click("Dark");
    let mut user = user.restart();
    user.sees("of 724");
    user.sees_number("500");
    assert_eq!(user.window.ctx.theme(), egui::Theme::Dark);
}

/// Everything in `part` is in `whole`.
fn assert_holds(whole: &Value, part: &Value) {
    match part.as_object() {
        Some(fields) => fields.iter().for_each(|(key, value)| assert_holds(&whole[key], value)),
        None => assert_eq!(whole, part),
    }
}

#[test]
fn saved_state_of_version_2_opens_whole() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::fs::read_to_string(data("saved-state-2.json"))?;
    let mut user = User::returning_to(&text);
    user.sees("step 7");
    assert_holds(&saved(&user), &serde_json::from_str(&text)?);
    Ok(())
}

#[test]
fn labels_name_the_squares_in_every_message() {
    for (labels, conflict) in
        [("Chess", "a8 and b7"), ("From 0", "row 0, column 0 and row 1, column 1")]
    {
        let mut user = User::returning_to(r#"{"tab":"Place"}"#);
        user.send(egui::Event::Paste("Q7/1Q6/8/8/8/8/8/8".into()));
        user.press_with(Modifiers::COMMAND, Key::Comma);
        user.click(labels);
        user.press(Key::Escape);
        user.sees(conflict);
    }
}

#[test]
fn the_menus_open_by_keyboard() {
    let mut user = User::new();
    user.press_with(Modifiers::ALT, Key::F);
    user.sees("Open output to check…");
}

#[test]
fn saved_state_of_version_1_opens_whole() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::fs::read_to_string(data("saved-state-1.json"))?;
    let mut user = User::returning_to(&text);
    user.sees("Queens on b4. Blocked: d2.");
    let (mut then, now) = (serde_json::from_str::<Value>(&text)?, saved(&user));
    then["version"] = 2.into();
    let watch = then["watch"].as_object_mut().expect("an object");
    assert_eq!(watch.remove("iterative"), Some(true.into()));
    watch.insert("algorithm".into(), "iterative".into());
    assert_holds(&now, &then);
    user.click("Browse");
    user.sees_number("3");
    user.click("Watch");
    user.sees("5 × 5  ·  step 7");
    Ok(())
}

#[test]
fn damaged_saved_state_gives_the_defaults() {
    let settled = |text: &str| {
        let mut user = User::returning_to(text);
        user.sees("of 92");
        user.sees_board("1 5 8 6 3 7 2 4");
        saved(&user)
    };
    let defaults = settled("");
    for text in [
        "{\"settings\":{\"the",
        "[1, 2]",
        r#"{"tab":"Fly","settings":{"scale":0,"pace":-1,"speed":1e300},"place":"??"}"#,
        r#"{"browse":{"size":0},"watch":{"size":33}}"#,
        r#"{"browse":{"size":99999999999,"number":5}}"#,
        r#"{"browse":{"size":8,"number":93}}"#,
        r#"{"browse":{"size":8,"solution":"1 2 3 4 5 6 7 8","puzzle":"?"}}"#,
    ] {
        assert_eq!(settled(text), defaults, "{text}");
    }
}

#[test]
fn the_command_line_overrides_what_was_saved() {
    let solution = Some((1, placement("3 1 4 2")));
    let opening = Opening { size: Some(size(4)), solution, ..Opening::default() };
    let mut user = User::opening(r#"{"tab":"Watch"}"#, opening);
    user.sees_board("3 1 4 2");
    user.sees_number("2");
}

#[test]
fn every_control_has_a_name_and_fits_from_the_smallest_window_to_4k() {
    for screen in [vec2(640.0, 480.0), vec2(900.0, 700.0), vec2(3840.0, 2160.0)] {
        let mut user = User::new();
        user.window.set_size(screen);
        for tab in TABS {
            user.click(tab);
            if tab == "Check" {
                user.click("Try an example");
            }
            user.sees("Board of size");
            user.window.run_steps(3);
            let is_control = |node: &egui_kittest::Node| {
                let node = node.accesskit_node();
                node.data().supports_action(Action::Focus) && node.role() != Role::ScrollBar
            };
            let board = user.nodes().find(|node| name(node).starts_with("Board of size"));
            let board = board.expect("just seen").rect();
            assert!(board.height() >= screen.y / 3.0, "{tab}: {board} in {screen}");
            assert!(Rect::from_min_size(egui::Pos2::ZERO, screen).contains_rect(board));
            for control in user.nodes().filter(is_control) {
                let (name, rect) = (name(&control), control.rect());
                assert!(!name.is_empty(), "{tab}: {control:?}");
                assert!(rect.left() >= 0.0 && rect.right() <= screen.x, "{name} in {screen}");
                assert!(!rect.intersects(board), "{name} covers the board in {screen}");
            }
        }
    }
}

#[test]
fn an_idle_window_asks_for_no_repaint() {
    let mut user = User::new();
    for tab in TABS {
        user.click(tab);
        user.window.remove_cursor();
        user.window.step();
        user.wait_until("rest", |user| {
            let viewport = &user.window.output().viewport_output[&egui::ViewportId::ROOT];
            viewport.repaint_delay == std::time::Duration::MAX
        });
    }
}

#[test]
fn help_explains_the_puzzle_and_lists_the_keys() {
    let mut user = User::new();
    user.press(Key::F1);
    user.sees("acktracking");
    user.sees("Copy the board as text");
    user.press(Key::Escape);
    assert!(!user.reads("Copy the board as text"));
}
