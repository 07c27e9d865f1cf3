//! The real binary on a real X display, driven by keys as a user would drive it.
//!
//! `.ci/run` runs these under Xvfb. `.ci/platforms` runs the one for every platform again: under
//! Wine with `QUEENS_TEST_EXE` set to the Windows build, and under Weston with `QUEENS_TEST_WESTON`.
#![cfg(all(feature = "gui", target_os = "linux"))]

use std::{
    env, fs,
    path::PathBuf,
    process::{Child, Command},
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};
use tempfile::TempDir;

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

/// The display, which the tests take in turns, and a user who has never run Queens.
struct Desktop {
    weston: Option<Running>,
    home: TempDir,
    state_file: PathBuf,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    fn new() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let home = tempfile::tempdir().expect("a folder");
        let mut state_file = home.path().join("queens/app.ron");
        if env::var_os("QUEENS_TEST_EXE").is_some() {
            let folder = output("wine", &["cmd", "/c", "echo", "%APPDATA%"]);
            state_file = PathBuf::from(output("winepath", &[&folder])).join("queens/data/app.ron");
            fs::remove_file(&state_file).ok();
        }
        let weston = env::var_os("QUEENS_TEST_WESTON").map(|_| {
            let mut weston = Command::new("weston");
            weston.args(["--backend=x11-backend.so", "--socket=wayland-test"]);
            weston.args(["--width=1366", "--height=768"]).env("XDG_RUNTIME_DIR", home.path());
            let weston = Running(weston.spawn().expect("weston"));
            wait_until("Weston listens", || home.path().join("wayland-test").exists());
            weston
        });
        Self { weston, home, state_file, _turn: turn }
    }

    fn open_window(&self) -> Running {
        self.open_window_in("C.UTF-8", "Queens")
    }

    fn open_window_in(&self, locale: &str, title: &str) -> Running {
        let exe = env::var_os("QUEENS_TEST_EXE");
        let mut queens =
            Command::new(exe.as_ref().map_or(env!("CARGO_BIN_EXE_queens"), |_| "wine"));
        queens.args(exe).current_dir(&self.home).env("XDG_DATA_HOME", self.home.path());
        queens.env("LC_ALL", locale).env_remove("LANGUAGE").env_remove("WAYLAND_DISPLAY");
        if self.weston.is_some() {
            queens.env("XDG_RUNTIME_DIR", self.home.path()).env("WAYLAND_DISPLAY", "wayland-test");
            queens.env_remove("DISPLAY");
        }
        let window = Running(queens.spawn().expect("the binary"));
        let title = if self.weston.is_some() { "Weston Compositor" } else { title };
        // xdotool cannot search the kind of title that Weston sets.
        let field = if self.weston.is_some() { "--class" } else { "--name" };
        wait_until("the window has the keyboard", || {
            // There is no window manager to hand it over.
            let pattern = title.split(' ').next_back().unwrap_or(title);
            output("xdotool", &["search", "--onlyvisible", field, pattern, "windowfocus"]);
            output("xdotool", &["getwindowfocus", "getwindowname"]).starts_with(title)
        });
        window
    }

    fn saved(&self) -> String {
        fs::read_to_string(&self.state_file).unwrap_or_default()
    }

    fn expect_saved(&self, text: &str) {
        wait_until(&format!("{text} is saved"), || self.saved().contains(text));
    }

    /// For a key that can be repeated, while the window may not yet be listening.
    fn press_until_saved(&self, key: &str, text: &str) {
        wait_until(&format!("{key} saves {text}"), || {
            press(key);
            self.saved().contains(text)
        });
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

/// The focused window's left, top, width and height.
fn window_rect() -> Vec<u32> {
    let lines = output("xdotool", &["getwindowfocus", "getwindowgeometry", "--shell"]);
    lines.lines().skip(1).take(4).filter_map(|line| line.split_once('=')?.1.parse().ok()).collect()
}

#[test]
#[ignore = "needs an X display of its own"]
fn on_every_platform_keys_work_without_a_click_and_the_position_survives_a_crash() {
    let desktop = Desktop::new();
    let window = desktop.open_window();
    desktop.press_until_saved("End", "8 4 1 3 6 2 7 5");
    press("Right");
    press("Right");
    desktop.expect_saved("1 6 8 3 7 4 2 5");
    drop(window);

    let window = desktop.open_window();
    desktop.press_until_saved("ctrl+2", "Place");
    press("ctrl+1");
    press("Right");
    desktop.expect_saved("1 7 4 6 8 2 5 3");
    quit(window);
}

#[test]
#[ignore = "needs an X display of its own"]
fn a_signal_saves_the_position_and_an_untouched_window_leaves_it() {
    let desktop = Desktop::new();
    let mut window = desktop.open_window();
    expect_copy("1 5 8 6 3 7 2 4");
    press("Left");
    expect_copy("8 4 1 3 6 2 7 5");
    output("sh", &["-c", &format!("kill {}", window.0.id())]);
    assert_eq!(window.0.wait().expect("a status").code(), Some(130));
    assert!(desktop.saved().contains("8 4 1 3 6 2 7 5"));

    let window = desktop.open_window();
    expect_copy("8 4 1 3 6 2 7 5");
    let other_windows_work = desktop.saved().replace("8 4 1 3 6 2 7 5", "1 6 8 3 7 4 2 5");
    fs::write(&desktop.state_file, other_windows_work).expect("a write");
    quit(window);
    assert!(desktop.saved().contains("1 6 8 3 7 4 2 5"));
}

#[test]
#[ignore = "needs an X display of its own"]
fn the_window_leaves_room_for_a_taskbar_and_keeps_its_size_at_a_larger_scale() {
    let desktop = Desktop::new();
    let window = desktop.open_window();
    desktop.press_until_saved("End", "8 4 1 3 6 2 7 5");
    let first = window_rect();
    assert!(first[2] > 1000 && first[3] > 600 && first[1] + first[3] <= 768 - 48 - 30, "{first:?}");
    press("ctrl+plus");
    press("ctrl+plus");
    desktop.expect_saved("scale\\\":125");
    quit(window);
    for (key, columns) in [("Home", "1 5 8 6 3 7 2 4"), ("End", "8 4 1 3 6 2 7 5")] {
        let window = desktop.open_window();
        desktop.press_until_saved(key, columns);
        assert_eq!(window_rect(), first);
        quit(window);
    }
    desktop.expect_saved("scale\\\":125");
}

#[test]
#[ignore = "needs an X display of its own, and a Chinese font"]
fn the_window_follows_the_language_of_the_system() {
    let desktop = Desktop::new();
    let window = desktop.open_window_in("zh_CN.UTF-8", "N 皇后 - Queens");
    desktop.press_until_saved("End", "8 4 1 3 6 2 7 5");
    quit(window);
}
