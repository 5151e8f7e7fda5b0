//! The count that a long run shows on a terminal.

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// A run shorter than this shows no progress.
const PROGRESS_DELAY: Duration = Duration::from_millis(500);

pub struct Progress {
    started: Instant,
    done: u64,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new() -> Self {
        Self { started: Instant::now(), done: 0, bar: None }
    }

    /// Counts a module, and keeps the bar out of the way while `print` runs.
    pub fn step<T>(&mut self, print: impl FnOnce() -> T) -> T {
        self.done += 1;
        if self.bar.is_none()
            && self.started.elapsed() > PROGRESS_DELAY
            && std::io::stderr().is_terminal()
        {
            let style = ProgressStyle::with_template("{spinner} checked {human_pos} modules").ok();
            self.bar = style.map(|style| ProgressBar::new_spinner().with_style(style));
        }
        let Some(bar) = &self.bar else { return print() };
        bar.set_position(self.done);
        bar.suspend(print)
    }
}
