//! What a key means in the layout that is in use.

use std::ffi::c_uint;

use rustc_hash::FxHashMap;

use super::xlib::{Display, KeySym, Xlib};
use crate::platform::{Event, Key, KeyPress};

// The bits of an event's state.
const SHIFT: c_uint = 1;
const CONTROL: c_uint = 1 << 2;
const ALT: c_uint = 1 << 3;
const SUPER: c_uint = 1 << 6;
const LAYOUT: c_uint = 3 << 13;

/// Each row of a QWERTY keyboard, after the code of its first key.
const ROWS: [(u8, &str); 3] = [(24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];
const ARABIC_QUESTION_MARK: KeySym = 0x5BF;
const BACKSPACE: KeySym = 0xFF08;
const DELETE: KeySym = 0xFFFF;

pub(super) struct Keyboard {
    xlib: &'static Xlib,
    display: Display,
    /// By code, so that a key comes up as what it went down as, though the layout has changed.
    held: FxHashMap<u8, Key>,
}

impl Keyboard {
    pub(super) fn new(xlib: &'static Xlib, display: Display) -> Self {
        // SAFETY: the display is open. Without this, a held key comes up before each repeat.
        unsafe { (xlib.XkbSetDetectableAutoRepeat)(display, 1, std::ptr::null_mut()) };
        Self { xlib, display, held: FxHashMap::default() }
    }

    pub(super) fn press(&mut self, code: u8, state: c_uint) -> Option<Event> {
        let (key, letter) = self.meaning(code, state);
        let repeat = self.held.contains_key(&code);
        let key = *self.held.entry(code).or_insert(key);
        let ctrl = state & (CONTROL | SUPER) != 0;
        let press = KeyPress { key, letter, ctrl, shift: state & SHIFT != 0, repeat };
        (state & ALT == 0).then_some(Event::KeyDown(press))
    }

    pub(super) fn release(&mut self, code: u8) -> Option<Event> {
        self.held.remove(&code).map(Event::KeyUp)
    }

    /// A key that came up in another window would seem to be repeating when it is next pressed.
    pub(super) fn forget_released(&mut self) {
        let mut down = [0; 32];
        // SAFETY: the display is open.
        unsafe { (self.xlib.XQueryKeymap)(self.display, &mut down) };
        self.held.retain(|&code, _| down[usize::from(code / 8)] & (1 << (code % 8)) != 0);
    }

    /// The key, and what it typed.
    fn meaning(&self, code: u8, state: c_uint) -> (Key, Option<char>) {
        let typed = character(self.symbol(code, state));
        let plain_key = |code| key(self.symbol(code, state & LAYOUT));
        let is_latin = qwerty().any(|(code, _)| matches!(plain_key(code), Key::Letter(_)));
        match qwerty().find(|&(at, _)| at == code) {
            // Punctuation would hide the position: Arabic has a tilde on Shift+Z.
            Some((_, letter)) if !is_latin => (Key::Letter(letter), typed.filter(|&c| c == '?')),
            _ => (plain_key(code), typed),
        }
    }

    fn symbol(&self, code: u8, state: c_uint) -> KeySym {
        let mut symbol = 0;
        // SAFETY: the display is open, and any code may be asked about.
        unsafe { (self.xlib.XkbLookupKeySym)(self.display, code, state, &mut 0, &mut symbol) };
        symbol
    }
}

/// The code of each letter's key.
fn qwerty() -> impl Iterator<Item = (u8, char)> {
    ROWS.into_iter().flat_map(|(first, letters)| (first..).zip(letters.chars()))
}

/// Only Latin-1, whose symbols are its code points. No shortcut lies outside it.
fn character(symbol: KeySym) -> Option<char> {
    match symbol {
        0 => None,
        ARABIC_QUESTION_MARK => Some('?'),
        BACKSPACE | DELETE => Some(KeyPress::ERASE),
        _ => u8::try_from(symbol).ok().map(char::from),
    }
}

fn key(symbol: KeySym) -> Key {
    match symbol {
        0xFF51 => Key::Left,
        0xFF52 => Key::Up,
        0xFF53 => Key::Right,
        0xFF54 => Key::Down,
        0xFF0D | 0xFF8D => Key::Enter,
        0xFF1B => Key::Escape,
        0x20 => Key::Space,
        _ => character(symbol).filter(char::is_ascii_lowercase).map_or(Key::Other, Key::Letter),
    }
}
