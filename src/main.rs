//! Runs a command, or opens the window.

fn main() -> std::process::ExitCode {
    #[cfg(feature = "gui")]
    let open_window = queens::app::open;
    #[cfg(not(feature = "gui"))]
    let open_window =
        |_| anyhow::bail!("this build has no window; `queens --help` lists the commands");
    queens::cli::run(open_window)
}
