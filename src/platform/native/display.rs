//! Opening the window, and surviving the two libraries that panic when a device is missing.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::conf::Conf;
use macroquad::miniquad::conf::LinuxBackend;

static OPENED: AtomicBool = AtomicBool::new(false);

const NO_DISPLAY: &str =
    "there is no display with OpenGL to open a window on; the other commands work without one";

/// Runs `game` in a window until either ends. `prepare` is called as soon as there is a driver.
pub(crate) fn open_window<T: 'static>(
    mut conf: Conf,
    prepare: fn() -> T,
    game: impl AsyncFnOnce(T) + 'static,
) -> Result<(), String> {
    if cfg!(target_os = "linux") {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        conf.miniquad_conf.platform.linux_backend =
            match (is_set("DISPLAY"), is_set("WAYLAND_DISPLAY")) {
                (true, _) => LinuxBackend::X11Only,
                (false, true) => LinuxBackend::WaylandOnly,
                (false, false) => return Err(NO_DISPLAY.into()),
            };
    }
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if info.location().is_some_and(|at| at.file().contains("quad-snd")) {
            super::speaker::retire_this_thread();
        }
        if OPENED.load(Ordering::Relaxed) {
            usual(info);
        }
    }));
    let run = AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf, async move {
            OPENED.store(true, Ordering::Relaxed);
            game(prepare()).await;
        });
    });
    panic::catch_unwind(run).map_err(|cause| {
        if OPENED.load(Ordering::Relaxed) { panic::resume_unwind(cause) } else { NO_DISPLAY.into() }
    })
}
