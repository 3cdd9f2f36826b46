//! Keys, mouse and fullscreen under X11, on a connection of our own.
//!
//! miniquad names a key by its symbol in the first layout, so every Russian letter is unknown to it.
//! And macroquad ungrabs the pointer each frame, which cuts a drag off at the window's edge. It can
//! only let go of a grab that its own connection holds.

mod keyboard;
#[cfg(test)]
mod tests;
mod typing;
mod xlib;

use std::ffi::{c_int, c_long, c_void};

use glam::{Vec2, vec2};

use crate::platform::devices::Backend;
use crate::platform::{Event, KeyPress, Phase, Pointer, Typing};
use keyboard::Keyboard;
use typing::InputMethod;
use xlib::{Display, Window, XClientMessage, XEvent, XWindowAttributes, Xlib};

// The kinds of event.
const KEY_PRESS: c_int = 2;
const KEY_RELEASE: c_int = 3;
const BUTTON_PRESS: c_int = 4;
const BUTTON_RELEASE: c_int = 5;
const MOTION: c_int = 6;
const FOCUS_IN: c_int = 9;
const FOCUS_OUT: c_int = 10;
const CLIENT_MESSAGE: c_int = 33;
const MAPPING: c_int = 34;

// The masks that ask for them.
const KEYS: c_long = 0b11;
const BUTTONS: c_long = 0b11 << 2;
const POINTER_MOTION: c_long = 1 << 6;
const FOCUS: c_long = 1 << 21;
const TO_THE_MANAGER: c_long = 0b11 << 19;
/// Buttons, crossings, and every sort of motion.
const WHOLE_POINTER: c_long = 0xFFF << 2;

const LEFT_BUTTON: u32 = 1;
const RIGHT_BUTTON: u32 = 3;
const WHEEL_UP: u32 = 4;
const WHEEL_DOWN: u32 = 5;

/// How many ids a driver may use up between the making of the window and of its drawable.
const MOST_IDS_BETWEEN: usize = 256;

pub(super) struct NativeWindow {
    xlib: &'static Xlib,
    display: Display,
    window: Window,
    keyboard: Keyboard,
    /// Only while there is text to type, or it would take the keys that play.
    input_method: Option<InputMethod>,
}

impl NativeWindow {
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
            Some(Self { xlib, display, window, keyboard, input_method: None })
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
                if self.input_method.is_some() && (self.xlib.XFilterEvent)(&mut event, 0) != 0 {
                    continue;
                }
                let translated = self.translate(&event);
                if let (Some(method), Some(Event::KeyDown(press))) =
                    (&self.input_method, &translated)
                {
                    let text = if press.ctrl { String::new() } else { method.text(&event) };
                    let letters = text.chars().filter(|letter| !letter.is_control());
                    let erasure =
                        (press.letter == Some(KeyPress::ERASE)).then_some(Typing::Backspace);
                    events.extend(letters.map(Typing::Letter).chain(erasure).map(Event::Typed));
                }
                events.extend(translated);
            }
        }
    }

    pub(super) fn set_typing(&mut self, is_typing: bool) {
        let open = || InputMethod::open(self.xlib, self.display, self.window);
        self.input_method = is_typing.then(open).flatten();
    }

    pub(super) fn screen_size(&self) -> Vec2 {
        let Self { xlib, display, .. } = *self;
        // SAFETY: the display is open.
        unsafe {
            let screen = (xlib.XDefaultScreen)(display);
            let sides = [xlib.XDisplayWidth, xlib.XDisplayHeight];
            sides.map(|side| side(display, screen) as f32).into()
        }
    }

    /// miniquad unmaps the window to do this, after which a manager has forgotten where it was.
    pub(super) fn set_fullscreen(&mut self, is_fullscreen: bool) {
        let Self { xlib, display, window, .. } = *self;
        // SAFETY: the display is open, and the message is as large as any event.
        unsafe {
            let [subject, state] = [c"_NET_WM_STATE", c"_NET_WM_STATE_FULLSCREEN"]
                .map(|name| (xlib.XInternAtom)(display, name.as_ptr(), 0));
            let data = [is_fullscreen.into(), state, 0, 1, 0];
            let kind = CLIENT_MESSAGE;
            let message =
                XClientMessage { kind, window, subject, format: 32, data, ..Default::default() };
            (xlib.XSendEvent)(
                display,
                (xlib.XDefaultRootWindow)(display),
                0,
                TO_THE_MANAGER,
                &message,
            );
            (xlib.XSync)(display, 0);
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
            (BUTTON_PRESS, WHEEL_UP) => Event::Wheel(-Backend::X11.wheel_step),
            (BUTTON_PRESS, WHEEL_DOWN) => Event::Wheel(Backend::X11.wheel_step),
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
