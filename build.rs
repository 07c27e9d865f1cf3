//! Gives the Windows executable its icon, manifest and version details.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=assets/windows");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon("assets/windows/queens.ico")
        .set_manifest(include_str!("assets/windows/queens.manifest"))
        .set("ProductName", "Queens")
        .set("FileDescription", "Queens")
        .set("OriginalFilename", "queens.exe")
        .set("LegalCopyright", "MIT or Apache-2.0")
        .compile()
}
