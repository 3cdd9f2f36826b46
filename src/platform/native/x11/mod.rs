//! Keys and mouse under X11, read on a connection of our own.
//!
//! miniquad names a key by its symbol in the first layout, so every Russian letter is unknown to it.
//! And macroquad ungrabs the pointer each frame, which cuts a drag off at the window's edge. It can
//! only let go of a grab that its own connection holds.

mod keyboard;
#[cfg(test)]
mod tests;
mod xlib;

use std::ffi::{c_int, c_long, c_void};

use glam::vec2;

use crate::platform::devices::WHEEL_STEP;
use crate::platform::{Event, Phase, Pointer};
use keyboard::Keyboard;
use xlib::{Display, Window, XEvent, XWindowAttributes, Xlib};

// The kinds of event.
const KEY_PRESS: c_int = 2;
const KEY_RELEASE: c_int = 3;
const BUTTON_PRESS: c_int = 4;
const BUTTON_RELEASE: c_int = 5;
const MOTION: c_int = 6;
const FOCUS_IN: c_int = 9;
const FOCUS_OUT: c_int = 10;
const MAPPING: c_int = 34;

// The masks that ask for them.
const KEYS: c_long = 0b11;
const BUTTONS: c_long = 0b11 << 2;
const POINTER_MOTION: c_long = 1 << 6;
const FOCUS: c_long = 1 << 21;
/// Buttons, crossings, and every sort of motion.
const WHOLE_POINTER: c_long = 0xFFF << 2;

const LEFT_BUTTON: u32 = 1;
const RIGHT_BUTTON: u32 = 3;
const WHEEL_UP: u32 = 4;
const WHEEL_DOWN: u32 = 5;

/// How many ids a driver may use up between the making of the window and of its drawable.
const MOST_IDS_BETWEEN: usize = 256;

pub(super) struct Connection {
    xlib: &'static Xlib,
    display: Display,
    keyboard: Keyboard,
}

impl Connection {
    /// Takes the window's input over. If it can't, miniquad goes on reporting it.
    pub(super) fn open() -> Option<Self> {
        let (xlib, theirs) = xlib::current()?;
        let (window, their_mask) = find_window(xlib, theirs)?;
        // SAFETY: both displays are open when they are used, and this is the window's own thread.
        unsafe {
            let display = (xlib.XOpenDisplay)(std::ptr::null());
            if display.is_null() {
                return None;
            }
            let keyboard = Keyboard::new(xlib, display);
            // Only one connection at a time may ask for a window's buttons.
            (xlib.XSelectInput)(theirs, window, their_mask & !(KEYS | WHOLE_POINTER | FOCUS));
            (xlib.XSync)(theirs, 0);
            (xlib.XSelectInput)(display, window, KEYS | BUTTONS | POINTER_MOTION | FOCUS);
            (xlib.XSync)(display, 0);
            Some(Self { xlib, display, keyboard })
        }
    }

    pub(super) fn poll(&mut self, events: &mut Vec<Event>) {
        let mut event = XEvent::default();
        // SAFETY: the display is never closed, and `event` has room for any kind.
        unsafe {
            while (self.xlib.XPending)(self.display) > 0 {
                (self.xlib.XNextEvent)(self.display, &mut event);
                if event.kind == MAPPING {
                    (self.xlib.XRefreshKeyboardMapping)(&mut event);
                }
                events.extend(self.translate(&event));
            }
        }
    }

    fn translate(&mut self, event: &XEvent) -> Option<Event> {
        let at = vec2(event.x as f32, event.y as f32);
        let mouse =
            |phase, secondary| Event::Pointer(Pointer { finger: None, phase, at, secondary });
        Some(match (event.kind, event.code) {
            (KEY_PRESS, code) => self.keyboard.press(code as u8, event.state)?,
            (KEY_RELEASE, code) => self.keyboard.release(code as u8)?,
            (BUTTON_PRESS, LEFT_BUTTON) => mouse(Phase::Down, false),
            (BUTTON_PRESS, RIGHT_BUTTON) => mouse(Phase::Down, true),
            (BUTTON_RELEASE, LEFT_BUTTON) => mouse(Phase::Up, false),
            (BUTTON_RELEASE, RIGHT_BUTTON) => mouse(Phase::Up, true),
            (BUTTON_PRESS, WHEEL_UP) => Event::Wheel(-WHEEL_STEP),
            (BUTTON_PRESS, WHEEL_DOWN) => Event::Wheel(WHEEL_STEP),
            (MOTION, _) => mouse(Phase::Move, false),
            (FOCUS_IN, _) => {
                self.keyboard.forget_released();
                Event::Focus(true)
            }
            (FOCUS_OUT, _) => Event::Focus(false),
            _ => return None,
        })
    }
}

/// miniquad's window, and the events that it asked for.
///
/// It doesn't tell the window's id. But ids are given out in order, and it made the window just before
/// the drawable.
fn find_window(xlib: &Xlib, display: Display) -> Option<(Window, c_long)> {
    extern "C" fn ignore(_: Display, _: *mut c_void) -> c_int {
        0
    }
    // SAFETY: the display is open, and asking about an id that is no window only raises an error.
    unsafe {
        let usual = (xlib.XSetErrorHandler)(Some(ignore));
        let ids = (1..=(xlib.glXGetCurrentDrawable)()).rev().take(MOST_IDS_BETWEEN);
        let mut masks = ids.map(|id| {
            let mut attributes = XWindowAttributes::default();
            (xlib.XGetWindowAttributes)(display, id, &mut attributes);
            (id, attributes.your_event_mask)
        });
        let found = masks.find(|(_, mask)| mask & BUTTONS != 0);
        (xlib.XSetErrorHandler)(usual);
        found
    }
}

/// Whether miniquad has events waiting, where that can be seen from inside a frame.
///
/// Its own blocking loop would do, but that pads, drops and saved files don't wake it.
pub(super) fn has_events() -> Option<bool> {
    let (xlib, display) = xlib::current()?;
    // SAFETY: the display is open, and this is the window's own thread.
    Some(unsafe { (xlib.XPending)(display) } > 0)
}
