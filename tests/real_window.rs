//! The real binary on a real X display, driven by keys as a user would drive it.
//!
//! Needs `xdotool` and `xclip`, and a display of its own:
//! `xvfb-run --server-args=-noreset cargo test --test real_window -- --ignored`
#![cfg(all(feature = "gui", target_os = "linux"))]

use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(90);

/// A process that ends with the test, even a failing one.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn output(program: &str, arguments: &[&str]) -> String {
    let output = Command::new(program).args(arguments).output().expect(program);
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

fn wait_until(what: &str, mut done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !done() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(200));
    }
}

fn press(key: &str) {
    output("xdotool", &["key", key]);
}

fn open_window(home: &Path) -> Running {
    let mut queens = Command::new(env!("CARGO_BIN_EXE_queens"));
    queens.current_dir(home).env("XDG_DATA_HOME", home).env_remove("WAYLAND_DISPLAY");
    let window = Running(queens.spawn().expect("the binary"));
    wait_until("the window has the keyboard", || {
        // There is no window manager to hand it over.
        output("xdotool", &["search", "--onlyvisible", "--name", "^Queens$", "windowfocus"]);
        output("xdotool", &["getwindowfocus", "getwindowname"]) == "Queens"
    });
    window
}

fn expect_copy(columns: &str) {
    wait_until(&format!("Ctrl+C copies {columns}"), || {
        press("ctrl+c");
        output("xclip", &["-out", "-selection", "clipboard"]) == columns
    });
}

fn quit(mut window: Running) {
    press("ctrl+q");
    wait_until("the window closes", || window.0.try_wait().expect("a status").is_some());
    assert!(window.0.wait().expect("a status").success());
}

#[test]
#[ignore = "needs an X display of its own"]
fn keys_work_without_a_click_and_the_position_survives_a_restart() {
    let home = tempfile::tempdir().expect("a folder");
    let window = open_window(home.path());
    expect_copy("1 5 8 6 3 7 2 4");
    press("Left");
    expect_copy("8 4 1 3 6 2 7 5");
    press("Right");
    press("Right");
    expect_copy("1 6 8 3 7 4 2 5");
    quit(window);

    // Stepping on tells a restored position from a clipboard that outlived the first window.
    let window = open_window(home.path());
    expect_copy("1 6 8 3 7 4 2 5");
    press("Right");
    expect_copy("1 7 4 6 8 2 5 3");
    quit(window);
}
