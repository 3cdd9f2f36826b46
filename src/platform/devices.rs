//! Keys, mouse and touch from macroquad, in the order they happened.
//!
//! Its polling functions merge presses within a frame and hide quick taps, so this subscribes.

use glam::vec2;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use super::{Event, Key, KeyPress, Phase, Pointer};

/// Logical pixels for each unit of a wheel event. Only X11 counts in notches.
pub(super) const WHEEL_STEP: f32 = if cfg!(target_os = "linux") { 90.0 } else { 1.0 };

pub(super) struct Devices {
    subscriber: usize,
}

impl Devices {
    pub(super) fn new() -> Self {
        // As a mouse, a cancelled touch would never release its button.
        macroquad::input::simulate_mouse_with_touch(false);
        Self { subscriber: register_input_subscriber() }
    }

    pub(super) fn events(&self) -> Vec<Event> {
        let mut collector = Collector { letter_follows_key: cfg!(windows), ..Collector::default() };
        repeat_all_miniquad_input(&mut collector, self.subscriber);
        // macroquad keeps every letter typed until it is asked for.
        macroquad::input::clear_input_queue();
        collector.events
    }
}

#[derive(Default)]
struct Collector {
    events: Vec<Event>,
    /// A key and the letter that it typed are two events, and platforms differ on their order.
    letter_follows_key: bool,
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

    fn char_event(&mut self, letter: char, _: KeyMods, _: bool) {
        match self.events.last_mut() {
            Some(Event::KeyDown(press)) if self.letter_follows_key => press.letter = Some(letter),
            _ => self.letter = Some(letter).filter(|_| !self.letter_follows_key),
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        let (letter, ctrl) = (self.letter.take(), mods.ctrl || mods.logo);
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
        self.events.push(Event::Wheel(-y * WHEEL_STEP));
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

    #[test]
    fn a_letter_is_paired_with_its_own_key_in_either_order() {
        for letter_follows_key in [false, true] {
            let mut collector = Collector { letter_follows_key, ..Collector::default() };
            let mods = KeyMods::default();
            if !letter_follows_key {
                collector.char_event('z', mods, false);
            }
            collector.key_down_event(KeyCode::W, mods, false);
            if letter_follows_key {
                collector.char_event('z', mods, false);
            }
            collector.key_down_event(KeyCode::Left, mods, false);
            let pairs = collector.events.iter().map(|event| match event {
                Event::KeyDown(press) => (press.key, press.letter),
                other => panic!("{other:?}"),
            });
            assert!(pairs.eq([(Key::Letter('w'), Some('z')), (Key::Left, None)]));
        }
    }
}
