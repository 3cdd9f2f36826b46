//! Keys, mouse and touch from macroquad, in the order they happened.
//!
//! Its polling functions merge presses within a frame and hide quick taps, so this subscribes.

use glam::vec2;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use super::{Event, Key, KeyPress, Phase, Pointer, Typing};

/// The ways in which miniquad's back ends differ in what they send.
#[derive(Clone, Copy, Default)]
pub(super) struct Backend {
    /// A key and the letter that it typed are two events, in one order or the other.
    letter_follows_key: bool,
    /// Logical pixels for each unit of a wheel event.
    pub(super) wheel_step: f32,
}

impl Backend {
    /// Its wheel counts in notches.
    #[cfg(any(target_os = "linux", test))]
    pub(super) const X11: Self = Self { letter_follows_key: false, wheel_step: 90.0 };
    /// A notch is 10 to 15, by the compositor.
    #[cfg(any(target_os = "linux", test))]
    pub(super) const WAYLAND: Self = Self { letter_follows_key: true, wheel_step: 7.0 };
    #[cfg(any(windows, target_os = "macos", test))]
    pub(super) const WINDOWS_OR_MACOS: Self = Self { letter_follows_key: true, wheel_step: 1.0 };
    #[cfg(any(target_arch = "wasm32", test))]
    pub(super) const PAGE: Self = Self { letter_follows_key: false, wheel_step: 1.0 };
}

pub(super) struct Devices {
    subscriber: usize,
    backend: Backend,
}

impl Devices {
    pub(super) fn new(backend: Backend) -> Self {
        // As a mouse, a cancelled touch would never release its button.
        macroquad::input::simulate_mouse_with_touch(false);
        Self { subscriber: register_input_subscriber(), backend }
    }

    pub(super) fn events(&self) -> Vec<Event> {
        let mut collector = Collector { backend: self.backend, ..Collector::default() };
        repeat_all_miniquad_input(&mut collector, self.subscriber);
        // macroquad keeps every letter typed until it is asked for.
        macroquad::input::clear_input_queue();
        collector.events
    }
}

#[derive(Default)]
struct Collector {
    events: Vec<Event>,
    backend: Backend,
    letter: Option<char>,
}

impl Collector {
    fn mouse(&mut self, phase: Phase, button: MouseButton, x: f32, y: f32) {
        if matches!(button, MouseButton::Left | MouseButton::Right) {
            let secondary = button == MouseButton::Right;
            self.events.push(Event::Pointer(Pointer {
                finger: None,
                phase,
                at: vec2(x, y),
                secondary,
            }));
        }
    }
}

impl EventHandler for Collector {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, typed: char, mods: KeyMods, _: bool) {
        let letter = match u8::try_from(typed) {
            // Windows and macOS type Ctrl+Z as the 26th control character.
            Ok(nth @ 1..=26) if mods.ctrl => char::from(b'a' + nth - 1),
            _ => typed,
        };
        match self.events.last_mut() {
            Some(Event::KeyDown(press)) if self.backend.letter_follows_key => {
                press.letter = press.letter.or(Some(letter))
            }
            _ => self.letter = Some(letter).filter(|_| !self.backend.letter_follows_key),
        }
        // AltGr comes as Control and Alt together, and macOS types its arrows in a private range.
        let is_shortcut = mods.logo || (mods.ctrl && !mods.alt);
        if !is_shortcut && !typed.is_control() && !('\u{F700}'..='\u{F8FF}').contains(&typed) {
            self.events.push(Event::Typed(Typing::Letter(typed)));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        let (mut letter, ctrl) = (self.letter.take(), mods.ctrl || mods.logo);
        if matches!(code, KeyCode::Backspace | KeyCode::Delete) {
            self.events.push(Event::Typed(Typing::Backspace));
            letter = Some(KeyPress::ERASE);
        }
        if !mods.alt {
            let press = KeyPress { key: key(code), letter, ctrl, shift: mods.shift, repeat };
            self.events.push(Event::KeyDown(press));
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.events.push(Event::KeyUp(key(code)));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse(Phase::Move, MouseButton::Left, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse(Phase::Down, button, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse(Phase::Up, button, x, y);
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.events.push(Event::Wheel(-y * self.backend.wheel_step));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        let pointer = Pointer { finger: Some(id), phase, at: vec2(x, y), secondary: false };
        self.events.push(Event::Pointer(pointer));
    }

    // Despite their names, these two report the loss and return of focus.
    fn window_minimized_event(&mut self) {
        self.events.push(Event::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.events.push(Event::Focus(true));
    }
}

fn key(code: KeyCode) -> Key {
    match code {
        KeyCode::Up => Key::Up,
        KeyCode::Right => Key::Right,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Space => Key::Space,
        KeyCode::Escape => Key::Escape,
        // A letter's code is that of its capital in ASCII.
        _ => match u8::try_from(code as u16) {
            Ok(capital @ b'A'..=b'Z') => Key::Letter(capital.to_ascii_lowercase().into()),
            _ => Key::Other,
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is made of a key that types `letter`, sent as that back end's source sends it.
    fn sent(backend: Backend, keys: &[(KeyCode, Option<char>, KeyMods)]) -> Vec<Event> {
        let mut collector = Collector { backend, ..Collector::default() };
        for &(code, letter, mods) in keys {
            let (before, after) =
                if backend.letter_follows_key { (None, letter) } else { (letter, None) };
            before.into_iter().for_each(|letter| collector.char_event(letter, mods, false));
            collector.key_down_event(code, mods, false);
            after.into_iter().for_each(|letter| collector.char_event(letter, mods, false));
        }
        collector.events
    }

    fn presses(events: &[Event]) -> Vec<(Key, Option<char>)> {
        let press = |event: &Event| match event {
            Event::KeyDown(press) => Some((press.key, press.letter)),
            _ => None,
        };
        events.iter().filter_map(press).collect()
    }

    fn typed(events: &[Event]) -> String {
        let letter = |event: &Event| match event {
            Event::Typed(Typing::Letter(letter)) => Some(*letter),
            Event::Typed(_) => Some('<'),
            _ => None,
        };
        events.iter().filter_map(letter).collect()
    }

    #[test]
    fn a_letter_is_paired_with_its_own_key_on_every_back_end() {
        let plain = KeyMods::default();
        let keys = [
            (KeyCode::W, Some('z'), plain),
            (KeyCode::Left, None, plain),
            (KeyCode::U, Some('u'), plain),
        ];
        for backend in [Backend::X11, Backend::WAYLAND, Backend::WINDOWS_OR_MACOS, Backend::PAGE] {
            let events = sent(backend, &keys);
            let wanted =
                [(Key::Letter('w'), Some('z')), (Key::Left, None), (Key::Letter('u'), Some('u'))];
            assert_eq!(presses(&events), wanted);
            assert_eq!(typed(&events), "zu");
        }
    }

    #[test]
    fn control_z_is_z_on_qwertz_under_windows_and_types_nothing() {
        let ctrl = KeyMods { ctrl: true, ..KeyMods::default() };
        let events = sent(Backend::WINDOWS_OR_MACOS, &[(KeyCode::Y, Some('\u{1A}'), ctrl)]);
        assert_eq!(presses(&events), [(Key::Letter('y'), Some('z'))]);
        assert_eq!(typed(&events), "");
    }

    #[test]
    fn altgr_and_backspace_type_but_the_arrows_of_macos_do_not() {
        let plain = KeyMods::default();
        let keys = [
            (KeyCode::Q, Some('@'), KeyMods { ctrl: true, alt: true, ..plain }),
            (KeyCode::Up, Some('\u{F700}'), plain),
            (KeyCode::Backspace, Some('\u{7F}'), plain),
        ];
        assert_eq!(typed(&sent(Backend::WINDOWS_OR_MACOS, &keys)), "@<");
    }

    #[test]
    fn a_notch_of_the_wheel_scrolls_about_as_far_everywhere() {
        let notches = [
            (Backend::X11, 1.0),
            (Backend::WAYLAND, 10.0),
            (Backend::WAYLAND, 15.0),
            (Backend::WINDOWS_OR_MACOS, 120.0),
        ];
        for (backend, notch) in notches {
            let mut collector = Collector { backend, ..Collector::default() };
            collector.mouse_wheel_event(0.0, -notch);
            assert!(matches!(collector.events[..], [Event::Wheel(70.0..=120.0)]), "{notch}");
        }
    }
}
