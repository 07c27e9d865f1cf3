//! Runs a command, or opens the window.

fn main() -> std::process::ExitCode {
    #[cfg(feature = "gui")]
    let open_window = queens::app::open;
    #[cfg(not(feature = "gui"))]
    let open_window = |_| Err(queens::cli::no_window());
    queens::cli::run(open_window)
}
