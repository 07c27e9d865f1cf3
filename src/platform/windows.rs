//! Windows.

use std::{
    fs::{File, Metadata, OpenOptions},
    io,
    path::{Component, Path, Prefix},
};

/// Runs `clean_up` and exits on Ctrl+C, and when the console closes.
pub fn on_interrupt(clean_up: impl Fn() + Send + 'static) {
    let handler = move || {
        clean_up();
        std::process::exit(super::INTERRUPTED);
    };
    ctrlc::set_handler(handler).ok();
}

/// Flushes `file` to its disk.
pub fn sync(file: &File) -> io::Result<()> {
    file.sync_all()
}

/// Creates a file, which takes its access rules from its folder.
pub fn create_private(path: &Path) -> io::Result<File> {
    File::create_new(path)
}

/// Gives `file` the attributes of `original`, where the disk allows it.
pub fn copy_access(file: &File, original: &Metadata) {
    file.set_permissions(original.permissions()).ok();
}

/// Whether `path` names a device such as `NUL`, or a pipe, which renaming must not replace.
pub fn is_stream(path: &Path) -> bool {
    // Windows spells each of them `\\.\NAME` in an absolute path.
    std::path::absolute(path).is_ok_and(|path| match path.components().next() {
        Some(Component::Prefix(prefix)) => matches!(prefix.kind(), Prefix::DeviceNS(_)),
        _ => false,
    })
}

/// Opens what [`is_stream`] accepts.
pub fn open_stream(path: &Path) -> io::Result<File> {
    OpenOptions::new().write(true).open(path)
}

/// Closes the console if no other program uses it, as after a double click.
#[cfg(feature = "gui")]
pub fn release_own_console() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
    let mut processes = [0; 2];
    // SAFETY: the buffer has the stated length, and `FreeConsole` has no preconditions.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}

/// The part of `monitor` that the taskbar leaves free, in pixels.
#[cfg(feature = "gui")]
pub fn work_area(monitor: &winit::monitor::MonitorHandle) -> Option<egui::Rect> {
    use windows_sys::Win32::Graphics::Gdi::{GetMonitorInfoW, MONITORINFO};
    use winit::platform::windows::MonitorHandleExtWindows;
    let mut info = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: `info` states its own size. A stale handle makes the call fail.
    let found = unsafe { GetMonitorInfoW(monitor.hmonitor() as _, &mut info) } != 0;
    let (area, corner) = (info.rcWork, |x, y| egui::pos2(x as f32, y as f32));
    found.then(|| {
        egui::Rect::from_min_max(corner(area.left, area.top), corner(area.right, area.bottom))
    })
}
