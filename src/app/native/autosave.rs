//! Saving the state from a thread of its own, since an idle window draws no frames.

use super::storage::{Changes, Storage};
use std::{
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    time::Duration,
};

/// The changes of this period are written together.
const DELAY: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Autosave {
    shared: Arc<Shared>,
    wake: mpsc::SyncSender<()>,
}

struct Shared {
    /// Locked during a write, and `None` after the last one.
    storage: Mutex<Option<Storage>>,
    /// All since the start, so that the window that is closed last has the last word.
    changes: Mutex<Changes>,
    error: Mutex<Option<io::Error>>,
}

impl Autosave {
    pub fn start(storage: Storage, ctx: egui::Context) -> Self {
        let (wake, woken) = mpsc::sync_channel(1);
        let storage = Mutex::new(Some(storage));
        let shared = Arc::new(Shared { storage, changes: <_>::default(), error: <_>::default() });
        let autosave = Self { shared: shared.clone(), wake };
        std::thread::spawn(move || {
            let mut was_failing = false;
            while woken.recv().is_ok() {
                std::thread::sleep(DELAY);
                woken.try_recv().ok();
                let error = shared.write(lock(&shared.storage).as_ref()).err();
                // A full disk is reported once, and not at every change.
                if !std::mem::replace(&mut was_failing, error.is_some()) && error.is_some() {
                    *lock(&shared.error) = error;
                    ctx.request_repaint();
                }
            }
        });
        autosave
    }

    pub fn record(&self, change: impl FnOnce(&mut Changes)) {
        change(&mut lock(&self.shared.changes));
        self.wake.try_send(()).ok();
    }

    pub fn take_error(&self) -> Option<io::Error> {
        lock(&self.shared.error).take()
    }

    /// Writes now, for the last time.
    pub fn close(&self) {
        let mut storage = lock(&self.shared.storage);
        self.shared.write(storage.take().as_ref()).ok();
    }
}

impl Shared {
    fn write(&self, storage: Option<&Storage>) -> io::Result<()> {
        let changes = lock(&self.changes).clone();
        storage.map_or(Ok(()), |storage| storage.save(&changes))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
