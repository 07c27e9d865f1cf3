//! Keys, clicks and sizes in any order, faster than the jobs can follow.

use crate::{common::seeded, user::User};
use egui::{Key, Modifiers, PointerButton, pos2};
use proptest::{prelude::*, sample::select};

#[derive(Clone, Debug)]
enum Input {
    Key(Modifiers, Key),
    Click([f32; 2], PointerButton),
    Drag([f32; 2], [f32; 2]),
    Size(usize),
}

fn inputs() -> impl Strategy<Value = Vec<Input>> {
    use Key::*;
    let plain = vec![
        ArrowLeft, ArrowRight, ArrowUp, ArrowDown, Home, End, Space, PageUp, PageDown, Escape,
        Delete, Plus, Minus, A, B, C, E, F, G, H, M, N, P, S, W, X,
    ];
    // Below the menus and left of the side panel, where no click opens a file dialog.
    let point = || (20.0..760.0_f32, 70.0..890.0_f32).prop_map(<[f32; 2]>::from);
    let buttons = select(vec![PointerButton::Primary, PointerButton::Secondary]);
    let input = prop_oneof![
        12 => select(plain).prop_map(|key| Input::Key(Modifiers::NONE, key)),
        3 => select(vec![Num1, Num2, Num3, Num4, Z, Y]).prop_map(|key| Input::Key(Modifiers::COMMAND, key)),
        4 => (point(), buttons).prop_map(|(at, button)| Input::Click(at, button)),
        1 => (point(), point()).prop_map(|(from, to)| Input::Drag(from, to)),
        2 => select(vec![1, 2, 3, 4, 6, 7, 12, 13, 15, 19, 23, 32, 33, 1000]).prop_map(Input::Size),
    ];
    prop::collection::vec(input, 80)
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 50, ..seeded(3) })]

    #[test]
    fn nothing_panics_and_the_position_in_place_survives_a_restart(inputs in inputs()) {
        let mut user = User::new();
        for input in inputs {
            match input {
                Input::Key(held, key) => user.press_with(held, key),
                Input::Click([x, y], button) => user.click_at(pos2(x, y), button),
                Input::Drag(from, to) => user.drag(from.into(), to.into()),
                Input::Size(n) if user.can_use("Typed board size") => user.set_size(n),
                Input::Size(_) => {}
            }
        }
        let place = |user: &User| {
            serde_json::from_str::<serde_json::Value>(&user.saved()).map(|saved| saved["place"].clone())
        };
        prop_assert_eq!(place(&user)?, place(&user.restart())?);
    }
}
