//! Opening the window, and surviving the two libraries that panic when a device is missing.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::conf::Conf;
use macroquad::miniquad::conf::LinuxBackend;

use crate::platform::devices::Backend;

static OPENED: AtomicBool = AtomicBool::new(false);

const NO_DISPLAY: &str =
    "there is no display with OpenGL to open a window on; the other commands work without one";

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

pub(super) fn backend() -> Backend {
    #[cfg(target_os = "linux")]
    return if is_set("DISPLAY") { Backend::X11 } else { Backend::WAYLAND };
    #[cfg(not(target_os = "linux"))]
    Backend::WINDOWS_OR_MACOS
}

/// The size that a window of `wanted` logical pixels should have, where it was given that many
/// physical ones. It keeps its shape, and leaves room on the `screen` for bars and borders.
#[cfg(any(target_os = "linux", windows))]
pub(super) fn scaled_size(wanted: glam::Vec2, ratio: f32, screen: glam::Vec2) -> glam::Vec2 {
    (wanted * ratio.min((0.85 * screen / wanted).min_element()).max(1.0)).round()
}

/// Runs `game` in a window until either ends. `prepare` is called as soon as there is a driver.
pub(crate) fn open_window<T: 'static>(
    mut conf: Conf,
    prepare: fn() -> T,
    game: impl AsyncFnOnce(T) + 'static,
) -> Result<(), String> {
    #[cfg(windows)]
    super::windows::leave_own_console();
    // The launcher entry has this name too, which is how a desktop pairs the two.
    conf.miniquad_conf.platform.linux_wm_class = crate::platform::APP;
    if cfg!(target_os = "linux") {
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
            super::speaker::note_death();
        } else if OPENED.load(Ordering::Relaxed) {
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

#[cfg(all(test, any(target_os = "linux", windows)))]
mod tests {
    use glam::vec2;

    use super::*;

    #[test]
    fn a_window_on_a_dense_screen_grows_as_far_as_it_fits() {
        let size = |ratio, screen| scaled_size(vec2(1280.0, 720.0), ratio, screen);
        assert_eq!(size(2.0, vec2(3840.0, 2160.0)), vec2(2560.0, 1440.0));
        assert_eq!(size(1.5, vec2(1920.0, 1080.0)), vec2(1632.0, 918.0));
        assert_eq!(size(1.0, vec2(1366.0, 768.0)), vec2(1280.0, 720.0));
    }
}
