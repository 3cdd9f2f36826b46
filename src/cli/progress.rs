//! Progress on stderr for a command that takes a while: a bar on a terminal, and lines in a log.

use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::{Failure, complain, print_line};

/// A command that ends sooner shows nothing.
const QUIET: Duration = Duration::from_secs(2);
const BETWEEN_DRAWINGS: Duration = Duration::from_millis(100);
const BETWEEN_LINES: Duration = Duration::from_secs(5);
/// The bar crosses one level's share of it in this time, which is the most that a level may take.
const LEVEL_BUDGET: Duration = Duration::from_secs(30);
const STEPS: f64 = 1000.0;

#[derive(Clone, Copy)]
struct Count {
    done: usize,
    total: usize,
    /// When the latest level was done.
    since: Instant,
}

/// How far a command has got with its levels.
pub(super) struct Progress {
    bar: ProgressBar,
    count: Mutex<Count>,
    began: Instant,
}

impl Progress {
    /// Runs `job` on `total` levels. Another thread does the showing, so that the job needn't pause.
    pub(super) fn during<T>(total: usize, job: impl FnOnce(&Self) -> T) -> T {
        let style =
            ProgressStyle::with_template("{wide_bar} {msg}").expect("the template is sound");
        let began = Instant::now();
        let count = Mutex::new(Count { done: 0, total, since: began });
        let progress =
            &Self { bar: ProgressBar::new(STEPS as u64).with_style(style), count, began };
        std::thread::scope(|scope| {
            // Dropping the sender, even in a panic, is what ends the thread.
            let (_running, ended) = mpsc::channel::<()>();
            scope.spawn(move || {
                let mut pause = QUIET;
                while ended.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                    pause = progress.show();
                }
                progress.bar.finish_and_clear();
            });
            job(progress)
        })
    }

    /// Counts one more level as done, out of `total`.
    pub(super) fn count_level(&self, total: usize) {
        let mut count = self.count.lock().expect("nothing panics while counting");
        *count = Count { done: count.done + 1, total, since: Instant::now() };
    }

    /// Prints on stdout without tearing the bar.
    pub(super) fn print_line(&self, line: &str) -> Result<(), Failure> {
        if self.began.elapsed() < QUIET {
            print_line(line)
        } else {
            self.bar.suspend(|| print_line(line))
        }
    }

    /// Gives the time until it should be shown again.
    fn show(&self) -> Duration {
        let Count { done, total, since } =
            *self.count.lock().expect("nothing panics while counting");
        let words = format!("{done}/{total} levels, {} s", self.began.elapsed().as_secs());
        if self.bar.is_hidden() {
            complain("progress", &words);
            return BETWEEN_LINES;
        }
        let part = since.elapsed().div_duration_f64(LEVEL_BUDGET).min(1.0);
        self.bar.set_position((STEPS * (done as f64 + part) / total as f64) as u64);
        self.bar.set_message(words);
        BETWEEN_DRAWINGS
    }
}
