//! Real layouts, on a server of the test's own. It needs `Xvfb` and `setxkbmap`.

use std::ffi::CString;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use super::keyboard::Keyboard;
use super::xlib;
use crate::platform::{Event, Key};

const SHIFT: u32 = 1;
const SECOND_LAYOUT: u32 = 1 << 13;
/// The keys at these letters on a QWERTY keyboard.
const W: u8 = 25;
const Y: u8 = 29;
const Z: u8 = 52;
const SLASH: u8 = 61;

struct Server {
    process: Child,
    display: String,
}

impl Server {
    fn new() -> Self {
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"]);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut number = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { process, display: format!(":{}", number.trim()) }
    }

    fn keyboard(&self, layouts: &str) -> Keyboard {
        let set = Command::new("setxkbmap").arg(layouts).env("DISPLAY", &self.display).status();
        assert!(set.unwrap().success());
        let xlib = xlib::functions().unwrap();
        let name = CString::new(self.display.as_str()).unwrap();
        // SAFETY: the name outlives the call.
        let display = unsafe { (xlib.XOpenDisplay)(name.as_ptr()) };
        assert!(!display.is_null());
        Keyboard::new(xlib, display)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// Presses a key and lets it go, which must be seen as the same key.
fn tap(keyboard: &mut Keyboard, code: u8, state: u32) -> (Key, Option<char>) {
    let Some(Event::KeyDown(press)) = keyboard.press(code, state) else { panic!("no press") };
    assert_eq!(keyboard.release(code), Some(Event::KeyUp(press.key)));
    (press.key, press.letter)
}

#[test]
fn a_layout_with_no_latin_letters_goes_by_position() {
    let server = Server::new();
    let codes = (24..=33).chain(38..=46).chain(52..=58);
    for (layouts, state) in [("ru", 0), ("gr", 0), ("il", 0), ("ara", 0), ("us,ru", SECOND_LAYOUT)]
    {
        let mut keyboard = server.keyboard(layouts);
        for (code, letter) in codes.clone().zip("qwertyuiopasdfghjklzxcvbnm".chars()) {
            for state in [state, state | SHIFT] {
                assert_eq!(
                    tap(&mut keyboard, code, state),
                    (Key::Letter(letter), None),
                    "{layouts}"
                );
            }
        }
    }
    assert_eq!(tap(&mut server.keyboard("ara"), SLASH, SHIFT), (Key::Other, Some('?')));
}

#[test]
fn a_latin_layout_follows_the_letter_even_as_the_second() {
    let server = Server::new();
    for (layouts, state, code) in [("de", 0, Y), ("fr", 0, W), ("ru,us", SECOND_LAYOUT, Z)] {
        let pressed = tap(&mut server.keyboard(layouts), code, state);
        assert_eq!(pressed, (Key::Letter('z'), Some('z')), "{layouts}");
    }
}

#[test]
fn a_key_held_through_a_change_of_layout_repeats_and_comes_up_as_itself() {
    let server = Server::new();
    let mut keyboard = server.keyboard("ru,fr");
    keyboard.press(W, 0);
    let again = keyboard.press(W, SECOND_LAYOUT);
    assert!(matches!(again, Some(Event::KeyDown(press)) if press.repeat));
    assert_eq!(keyboard.release(W), Some(Event::KeyUp(Key::Letter('w'))));
}

#[test]
fn a_key_let_go_in_another_window_is_no_repeat_afterwards() {
    let server = Server::new();
    let mut keyboard = server.keyboard("us");
    keyboard.press(W, 0);
    keyboard.forget_released();
    assert!(matches!(keyboard.press(W, 0), Some(Event::KeyDown(press)) if !press.repeat));
}
