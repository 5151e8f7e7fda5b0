//! Temporary folders that are removed even if the user interrupts the command.

use std::io;
use std::path::Path;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, PoisonError};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// While any of its folders exists, a signal waits. The last one to go lets it end the process.
pub struct Scratch {
    folders: Mutex<usize>,
    is_idle: Arc<AtomicBool>,
    /// The signal that waits, or 0.
    caught: Arc<AtomicUsize>,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let (is_idle, caught) = (Arc::new(AtomicBool::new(true)), Arc::default());
        for signal in [SIGINT, SIGTERM] {
            flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
            flag::register_conditional_default(signal, Arc::clone(&is_idle))?;
        }
        Ok(Self { folders: Mutex::default(), is_idle, caught })
    }

    pub fn with_folder<T>(&self, work: impl FnOnce(&Path) -> T) -> io::Result<T> {
        self.count(1);
        let folder = tempfile::Builder::new().prefix("ptxkit-").tempdir();
        let result = folder.map(|folder| work(folder.path()));
        self.count(-1);
        // Another thread is about to end the process, and work that was cut short has nothing to tell.
        while self.caught.load(SeqCst) != 0 {
            std::thread::park();
        }
        result
    }

    fn count(&self, change: isize) {
        let mut folders = self.folders.lock().unwrap_or_else(PoisonError::into_inner);
        *folders = folders.saturating_add_signed(change);
        self.is_idle.store(*folders == 0, SeqCst);
        if let (0, signal @ 1..) = (*folders, self.caught.load(SeqCst)) {
            let _ = low_level::emulate_default_handler(signal as i32);
        }
    }
}
