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

/// Whether the window has events waiting, where that can be seen from inside a frame.
///
/// miniquad's own blocking loop would do, but that pads, drops and saved files don't wake it.
#[cfg(target_os = "linux")]
pub(super) fn has_events() -> Option<bool> {
    use std::ffi::{c_int, c_void};
    use std::sync::LazyLock;

    use libloading::Library;

    // SAFETY: miniquad has already loaded both, so no initializer runs again.
    static LIBRARIES: LazyLock<Option<(Library, Library)>> = LazyLock::new(|| unsafe {
        Some((Library::new("libGL.so.1").ok()?, Library::new("libX11.so.6").ok()?))
    });
    let (gl, x11) = LIBRARIES.as_ref()?;
    // SAFETY: the signatures are those of GLX and Xlib, and this is the window's own thread.
    unsafe {
        let display =
            gl.get::<unsafe extern "C" fn() -> *mut c_void>(b"glXGetCurrentDisplay").ok()?();
        let pending = x11.get::<unsafe extern "C" fn(*mut c_void) -> c_int>(b"XPending").ok()?;
        (!display.is_null()).then(|| pending(display) > 0)
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) fn has_events() -> Option<bool> {
    None
}
