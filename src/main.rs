//! The `queens` program: a command, or the window.

fn main() -> std::process::ExitCode {
    queens::cli::run(|_| anyhow::bail!("this build has no window; see `queens --help`"))
}
