//! Text, by way of the player's input method. Without one, Xlib's own composes accents.

use std::ffi::{c_char, c_int, c_ulong};
use std::ptr::{null, null_mut};

use super::xlib::{Display, Handle, Window, XEvent, Xlib};

/// The method shows what is being composed in a window of its own.
const PLAIN_STYLE: c_ulong = 0x0408;
const LC_CTYPE: c_int = 0;

unsafe extern "C" {
    fn setlocale(category: c_int, name: *const c_char) -> *const c_char;
}

pub(super) struct InputMethod {
    xlib: &'static Xlib,
    method: Handle,
    context: Handle,
}

impl InputMethod {
    pub(super) fn open(xlib: &'static Xlib, display: Display, window: Window) -> Option<Self> {
        // SAFETY: the display is open, each handle is used only if it isn't null, and the list of
        // names and values ends with a null.
        unsafe {
            setlocale(LC_CTYPE, c"".as_ptr());
            let open = |modifiers: &std::ffi::CStr| {
                (xlib.XSetLocaleModifiers)(modifiers.as_ptr());
                Some((xlib.XOpenIM)(display, null_mut(), null_mut(), null_mut()))
                    .filter(|m| !m.is_null())
            };
            let method = [c"", c"@im=none"].into_iter().find_map(open)?;
            let [style, client] = [c"inputStyle", c"clientWindow"].map(|name| name.as_ptr());
            let context =
                (xlib.XCreateIC)(method, style, PLAIN_STYLE, client, window, null::<c_char>());
            if context.is_null() {
                (xlib.XCloseIM)(method);
                return None;
            }
            (xlib.XSetICFocus)(context);
            Some(Self { xlib, method, context })
        }
    }

    /// What a key's press has typed, which may be a whole phrase.
    pub(super) fn text(&self, press: &XEvent) -> String {
        let mut bytes = [0; 1024];
        // SAFETY: the context is open, and the buffer's size is given. A longer text isn't written.
        let length = unsafe {
            let room = bytes.len() as c_int;
            (self.xlib.Xutf8LookupString)(
                self.context,
                press,
                bytes.as_mut_ptr(),
                room,
                &mut 0,
                &mut 0,
            )
        };
        String::from_utf8_lossy(bytes.get(..length as usize).unwrap_or_default()).into()
    }
}

impl Drop for InputMethod {
    fn drop(&mut self) {
        // SAFETY: both are open, and aren't used again.
        unsafe {
            (self.xlib.XDestroyIC)(self.context);
            (self.xlib.XCloseIM)(self.method);
        }
    }
}
