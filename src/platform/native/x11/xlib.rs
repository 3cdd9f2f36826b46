//! The few parts of Xlib and GLX that the game calls itself.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;

use libloading::Library;

pub(super) type Display = *mut c_void;
pub(super) type Window = c_ulong;
pub(super) type KeySym = c_ulong;
/// An input method, or its context for one window.
pub(super) type Handle = *mut c_void;
type ErrorHandler = Option<extern "C" fn(Display, *mut c_void) -> c_int>;

/// An `XEvent`, with the fields that those of keys, buttons and motion share.
#[repr(C)]
#[derive(Default)]
pub(super) struct XEvent {
    pub(super) kind: c_int,
    _serial_to_time: [c_ulong; 7],
    pub(super) x: c_int,
    pub(super) y: c_int,
    _on_root: [c_int; 2],
    /// The modifiers, and the layout in use.
    pub(super) state: c_uint,
    /// Which key or button.
    pub(super) code: c_uint,
    _room_for_other_kinds: [c_long; 16],
}

/// An `XEvent` that is a message to the window manager.
#[repr(C)]
#[derive(Default)]
pub(super) struct XClientMessage {
    pub(super) kind: c_int,
    pub(super) _serial_to_display: [c_ulong; 3],
    pub(super) window: Window,
    pub(super) subject: c_ulong,
    pub(super) format: c_int,
    pub(super) data: [c_ulong; 5],
    pub(super) _room_for_other_kinds: [c_long; 12],
}

#[repr(C)]
#[derive(Default)]
pub(super) struct XWindowAttributes {
    _geometry: [c_int; 6],
    _visual_and_root: [c_ulong; 2],
    _class_to_backing_store: [c_int; 4],
    _backing_planes_to_colormap: [c_ulong; 4],
    _map_state: [c_int; 2],
    _all_event_masks: c_long,
    pub(super) your_event_mask: c_long,
    _rest: [c_long; 3],
}

macro_rules! functions {
    ($($library:literal $name:ident($($argument:tt)*) -> $result:ty;)*) => {
        #[expect(non_snake_case, reason = "they keep the names that their manuals use")]
        pub(super) struct Xlib {
            $(pub(super) $name: unsafe extern "C" fn($($argument)*) -> $result,)*
        }

        fn load() -> Option<Xlib> {
            // SAFETY: the signatures are those of the libraries' headers.
            unsafe { Some(Xlib { $($name: function($library, stringify!($name))?,)* }) }
        }
    };
}

functions! {
    "libGL.so.1" glXGetCurrentDisplay() -> Display;
    "libGL.so.1" glXGetCurrentDrawable() -> Window;
    "libX11.so.6" XCreateIC(Handle, ...) -> Handle;
    "libX11.so.6" XDefaultRootWindow(Display) -> Window;
    "libX11.so.6" XDefaultScreen(Display) -> c_int;
    "libX11.so.6" XDisplayHeight(Display, c_int) -> c_int;
    "libX11.so.6" XDisplayWidth(Display, c_int) -> c_int;
    "libX11.so.6" XCloseIM(Handle) -> c_int;
    "libX11.so.6" XDestroyIC(Handle) -> ();
    "libX11.so.6" XFilterEvent(&mut XEvent, Window) -> c_int;
    "libX11.so.6" XInternAtom(Display, *const c_char, c_int) -> c_ulong;
    "libX11.so.6" XOpenIM(Display, Handle, Handle, Handle) -> Handle;
    "libX11.so.6" XSendEvent(Display, Window, c_int, c_long, &XClientMessage) -> c_int;
    "libX11.so.6" XSetICFocus(Handle) -> ();
    "libX11.so.6" XSetLocaleModifiers(*const c_char) -> *const c_char;
    "libX11.so.6" Xutf8LookupString(Handle, &XEvent, *mut u8, c_int, &mut KeySym, &mut c_int) -> c_int;
    "libX11.so.6" XGetWindowAttributes(Display, Window, &mut XWindowAttributes) -> c_int;
    "libX11.so.6" XNextEvent(Display, &mut XEvent) -> c_int;
    "libX11.so.6" XOpenDisplay(*const c_char) -> Display;
    "libX11.so.6" XPending(Display) -> c_int;
    "libX11.so.6" XQueryKeymap(Display, &mut [u8; 32]) -> c_int;
    "libX11.so.6" XRefreshKeyboardMapping(&mut XEvent) -> c_int;
    "libX11.so.6" XSelectInput(Display, Window, c_long) -> c_int;
    "libX11.so.6" XSetErrorHandler(ErrorHandler) -> ErrorHandler;
    "libX11.so.6" XSync(Display, c_int) -> c_int;
    "libX11.so.6" XkbLookupKeySym(Display, u8, c_uint, &mut c_uint, &mut KeySym) -> c_int;
    "libX11.so.6" XkbSetDetectableAutoRepeat(Display, c_int, *mut c_int) -> c_int;
}

/// `F` must be the function's own type.
unsafe fn function<F: Copy>(library: &str, name: &str) -> Option<F> {
    // SAFETY: these libraries are safe to load, and leaking one keeps its functions valid.
    unsafe {
        let library = Box::leak(Box::new(Library::new(library).ok()?));
        library.get(name.as_bytes()).ok().map(|symbol| *symbol)
    }
}

pub(super) fn functions() -> Option<&'static Xlib> {
    static XLIB: LazyLock<Option<Xlib>> = LazyLock::new(load);
    XLIB.as_ref()
}

/// The functions, and miniquad's connection to the server. None under Wayland, or without GLX.
pub(super) fn current() -> Option<(&'static Xlib, Display)> {
    let xlib = functions()?;
    // SAFETY: it may be called at any time, and answers for this thread only.
    let display = unsafe { (xlib.glXGetCurrentDisplay)() };
    (!display.is_null()).then_some((xlib, display))
}
