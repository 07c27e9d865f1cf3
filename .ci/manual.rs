//! Writes the manual pages into the folder that the first argument names.

fn main() -> anyhow::Result<()> {
    let folder = std::env::args_os().nth(1).ok_or(anyhow::anyhow!("name a folder"))?;
    Ok(clap_mangen::generate_to(queens::cli::command(), folder)?)
}
