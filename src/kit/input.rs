//! Every device becomes one list of actions, in the order they happened.

use std::collections::VecDeque;

use glam::Vec2;

use super::About;
use crate::Direction;
use crate::platform::{Event, Key, KeyPress, PadButton, PadState, Phase, Pointer, Typing};

/// A second tap within this many seconds is the rest of a double tap.
pub(crate) const DOUBLE_TAP: f32 = 0.4;
/// A held pad button repeats after this long, and then this often. Keys repeat as the system says.
const REPEAT_DELAY: f32 = 0.38;
const REPEAT_PERIOD: f32 = 0.11;
/// The left stick acts as a D-pad from this far out, until it is back within this far.
const STICK_PRESS: f32 = 0.6;
const STICK_RELEASE: f32 = 0.35;
/// A worn stick rests this far from its centre.
const DEAD_ZONE: f32 = 0.18;

/// Something that the player asked for, with any device.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action {
    /// An arrow, WASD, the D-pad or the left stick.
    Move(Direction),
    /// Enter, or A.
    Choose,
    /// Space, or the right shoulder. Where nothing can be picked up, it chooses.
    Grab,
    /// Q, or the left shoulder.
    Previous,
    /// Escape, or B.
    Back,
    /// U, Z or Ctrl+Z, or X.
    Undo,
    /// Y or Ctrl+Shift+Z, or Y.
    Redo,
    /// R, or Select.
    Restart,
    /// H, or the right trigger.
    Hint,
    /// P, or Start.
    Menu,
    /// M.
    Mute,
    /// F.
    Fullscreen,
    /// The question mark.
    Help,
    /// I: read out the goal and the board.
    Describe,
    /// On to the next level.
    Next,
    /// A button of the scene's own, by its name and number.
    Press(&'static str, usize),
    /// A slider was set, from 0 to 1.
    Slide(&'static str, f32),
    /// The mouse or a finger, anywhere but on a button.
    Point(Pointer),
    /// Whatever was held or dragged has been let go of, unseen.
    LetGo,
}

impl Action {
    /// Whether it is the beginning of a choice, by any device.
    pub(crate) fn is_press(self) -> bool {
        matches!(self, Self::Choose | Self::Grab | Self::Point(Pointer { phase: Phase::Down, .. }))
    }
}

/// The kind of device that was used last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "they are as they are named")]
pub enum Device {
    #[default]
    Mouse,
    Touch,
    Keys,
    Pad,
}

impl Device {
    /// Its name in the keys of strings.
    pub(crate) fn keyword(self) -> &'static str {
        ["mouse", "touch", "keys", "pad"][self as usize]
    }

    /// Whether the player steers a focus ring, and so needs to see one.
    pub(crate) fn has_ring(self) -> bool {
        matches!(self, Self::Keys | Self::Pad)
    }
}

/// A key or a pad's button, for a real-time game that reads them as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Key(Key),
    Pad(PadButton),
}

/// One thing waiting to be delivered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Queued {
    Action(Action),
    Pressed(Control),
    Wheel(f32),
}

#[derive(Default)]
pub(crate) struct Input {
    pub(super) queue: VecDeque<Queued>,
    /// None until the player has touched anything.
    pub(super) device: Option<Device>,
    pub(super) mouse: Option<Vec2>,
    /// The screen has a box to type in, so letters are text, and this is what has been typed.
    pub(super) is_typing: bool,
    pub(super) typed: Vec<Typing>,
    keys: Vec<Key>,
    /// The fingers on the screen, and whether there have been two since it was last clear.
    fingers: Vec<u64>,
    is_pinching: bool,
    pad: PadState,
    stick: Option<Direction>,
    /// The action that a held pad repeats, and the seconds until it next does.
    repeating: Option<(Action, f32)>,
}

impl Input {
    /// `density` is physical pixels to a unit. `scene` is the one on top.
    pub(super) fn feed(&mut self, event: &Event, density: f32, scene: &About) {
        let real_time = scene.is_real_time;
        match *event {
            Event::Typed(ref typing) if self.is_typing => self.typed.push(typing.clone()),
            Event::KeyDown(KeyPress { key: Key::Space | Key::Letter(_) | Key::Other, .. })
                if self.is_typing => {}
            Event::KeyDown(press) => self.key_down(press, scene),
            Event::KeyUp(key) => self.keys.retain(|&held| held != key),
            Event::Pointer(pointer) => {
                let at = pointer.at / density;
                match pointer.finger {
                    Some(_) => self.device = Some(Device::Touch),
                    // A window that opens under a still mouse is told that it moved.
                    None if self.mouse.replace(at) == Some(at) && pointer.phase == Phase::Move => {
                        return;
                    }
                    None => self.device = Some(Device::Mouse),
                }
                if !self.is_pinch(pointer, real_time) {
                    self.act(Action::Point(Pointer { at, ..pointer }));
                }
            }
            Event::Wheel(distance) => self.queue.push_back(Queued::Wheel(distance)),
            Event::Pad(state) => self.pad_changed(state),
            Event::Focus(false) => {
                self.keys.clear();
                self.fingers.clear();
                self.repeating = None;
                self.act(Action::LetGo);
                if real_time {
                    self.act(Action::Menu);
                }
            }
            _ => {}
        }
    }

    fn act(&mut self, action: Action) {
        self.queue.push_back(Queued::Action(action));
    }

    /// Follows the fingers. Outside a real-time game a second one cancels what the first began, and
    /// neither does anything more.
    fn is_pinch(&mut self, pointer: Pointer, real_time: bool) -> bool {
        let Some(finger) = pointer.finger else { return false };
        if pointer.phase != Phase::Move {
            self.fingers.retain(|&other| other != finger);
        }
        if pointer.phase == Phase::Down {
            self.is_pinching = !real_time && !self.fingers.is_empty();
            self.fingers.extend((!real_time).then_some(finger));
            if self.is_pinching {
                self.act(Action::LetGo);
            }
        }
        self.is_pinching
    }

    fn key_down(&mut self, press: KeyPress, scene: &About) {
        let typed = press.letter.filter(|_| !press.ctrl).map(|letter| letter.to_ascii_lowercase());
        let own = scene.shortcuts.iter().find(|(letter, _)| {
            let is_latin = typed.is_some_and(|typed| typed.is_ascii());
            if is_latin {
                typed == Some(*letter)
            } else {
                !press.ctrl && press.key == Key::Letter(*letter)
            }
        });
        let action = match key_action(press, scene.keys) {
            moving @ Some(Action::Move(_)) => moving,
            usual => own.map(|&(_, action)| action).or(usual),
        };
        if action.is_some() || scene.is_real_time {
            self.device = Some(Device::Keys);
        }
        if !press.ctrl && !self.keys.contains(&press.key) {
            self.keys.push(press.key);
        }
        if !press.ctrl && !press.repeat {
            self.queue.push_back(Queued::Pressed(Control::Key(press.key)));
        }
        // Repeats that have piled up behind slow frames would run on after the key is let go.
        let wanted = |&action: &Action| !press.repeat || (repeats(action) && self.queue.len() < 2);
        self.queue.extend(action.filter(wanted).map(Queued::Action));
    }

    fn pad_changed(&mut self, state: PadState) {
        let before = std::mem::replace(&mut self.pad, state);
        let mut actions = Vec::new();
        for button in
            PadButton::ALL.into_iter().filter(|b| state.buttons & !before.buttons & b.bit() != 0)
        {
            self.queue.push_back(Queued::Pressed(Control::Pad(button)));
            actions.extend(pad_action(button));
        }
        let tilt = |way: Direction| state.sticks[0].dot(way.vector());
        if self.stick.is_none_or(|way| tilt(way) < STICK_RELEASE) {
            let ways = Direction::ALL.into_iter().filter(|&way| tilt(way) > STICK_PRESS);
            self.stick = ways.max_by(|&a, &b| tilt(a).total_cmp(&tilt(b)));
            actions.extend(self.stick.map(Action::Move));
        }
        if state.buttons & !before.buttons != 0 || self.sticks() != [Vec2::ZERO; 2] {
            self.device = Some(Device::Pad);
        }
        for action in actions {
            self.act(action);
            self.repeating = repeats(action).then_some((action, REPEAT_DELAY));
        }
    }

    pub(super) fn tick(&mut self, dt: f32) {
        let Some((action, wait)) = self.repeating.take() else { return };
        let by_button =
            |b: PadButton| self.is_held(Control::Pad(b)) && pad_action(b) == Some(action);
        if PadButton::ALL.into_iter().any(by_button) || self.stick.map(Action::Move) == Some(action)
        {
            let due = wait <= dt;
            self.repeating = Some((action, if due { REPEAT_PERIOD } else { wait - dt }));
            self.queue.extend(due.then_some(Queued::Action(action)));
        }
    }

    pub(super) fn is_held(&self, control: Control) -> bool {
        match control {
            Control::Key(key) => self.keys.contains(&key),
            Control::Pad(button) => self.pad.buttons & button.bit() != 0,
        }
    }

    pub(super) fn sticks(&self) -> [Vec2; 2] {
        let reach =
            |stick: Vec2| ((stick.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
        self.pad.sticks.map(|stick| stick.normalize_or_zero() * reach(stick))
    }

    pub(super) fn is_busy(&self) -> bool {
        !self.queue.is_empty() || self.repeating.is_some()
    }
}

fn repeats(action: Action) -> bool {
    matches!(action, Action::Move(_) | Action::Undo | Action::Redo)
}

fn key_action(press: KeyPress, claimed: &str) -> Option<Action> {
    // A layout with no Latin letters still gets its shortcuts, by position.
    let typed =
        press.letter.filter(char::is_ascii_graphic).map(|letter| letter.to_ascii_lowercase());
    let letter = typed.or(if let Key::Letter(letter) = press.key { Some(letter) } else { None });
    if press.ctrl {
        return match (letter?, press.shift) {
            ('z', false) => Some(Action::Undo),
            ('z', true) | ('y', false) => Some(Action::Redo),
            _ => None,
        };
    }
    // Position is tried first, so a key that moves never also fires a shortcut.
    Some(match press.key {
        Key::Up | Key::Letter('w') => Action::Move(Direction::Up),
        Key::Right | Key::Letter('d') => Action::Move(Direction::Right),
        Key::Down | Key::Letter('s') => Action::Move(Direction::Down),
        Key::Left | Key::Letter('a') => Action::Move(Direction::Left),
        Key::Enter => Action::Choose,
        Key::Space => Action::Grab,
        Key::Escape => Action::Back,
        Key::Letter(place) if claimed.contains(place) => return None,
        Key::Letter('q') => Action::Previous,
        _ => match letter? {
            'u' | 'z' => Action::Undo,
            'y' => Action::Redo,
            'r' => Action::Restart,
            'h' => Action::Hint,
            'p' => Action::Menu,
            'm' => Action::Mute,
            'f' => Action::Fullscreen,
            'i' => Action::Describe,
            '?' => Action::Help,
            _ => return None,
        },
    })
}

fn pad_action(button: PadButton) -> Option<Action> {
    Some(match button {
        PadButton::A => Action::Choose,
        PadButton::B => Action::Back,
        PadButton::X => Action::Undo,
        PadButton::Y => Action::Redo,
        PadButton::LeftShoulder => Action::Previous,
        PadButton::RightShoulder => Action::Grab,
        PadButton::LeftTrigger => return None,
        PadButton::RightTrigger => Action::Hint,
        PadButton::Select => Action::Restart,
        PadButton::Start => Action::Menu,
        PadButton::Up => Action::Move(Direction::Up),
        PadButton::Down => Action::Move(Direction::Down),
        PadButton::Left => Action::Move(Direction::Left),
        PadButton::Right => Action::Move(Direction::Right),
    })
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    fn typed(position: char, letter: char, ctrl: bool) -> KeyPress {
        KeyPress {
            key: Key::Letter(position),
            letter: Some(letter),
            ctrl,
            shift: false,
            repeat: false,
        }
    }

    fn actions(input: &mut Input) -> Vec<Action> {
        let only_actions =
            |queued| if let Queued::Action(action) = queued { Some(action) } else { None };
        input.queue.drain(..).filter_map(only_actions).collect()
    }

    #[test]
    fn on_azerty_the_key_that_moves_up_undoes_only_with_control() {
        assert_eq!(key_action(typed('w', 'z', false), ""), Some(Action::Move(Direction::Up)));
        assert_eq!(key_action(typed('w', 'z', true), ""), Some(Action::Undo));
        assert_eq!(key_action(typed('z', 'w', false), ""), None);
    }

    #[test]
    fn shortcuts_follow_the_letter_typed_or_else_the_position() {
        assert_eq!(key_action(typed('y', 'z', false), ""), Some(Action::Undo));
        assert_eq!(key_action(typed('r', 'к', false), ""), Some(Action::Restart));
        assert_eq!(key_action(typed('c', 'c', true), ""), None);
    }

    #[test]
    fn losing_focus_lets_go_of_every_key_and_pauses_a_real_time_game() {
        let mut input = Input::default();
        let real_time = About { is_real_time: true, ..About::default() };
        input.feed(&Event::KeyDown(typed('x', 'x', false)), 1.0, &real_time);
        assert!(input.is_held(Control::Key(Key::Letter('x'))));
        input.feed(&Event::Focus(false), 1.0, &real_time);
        assert!(!input.is_held(Control::Key(Key::Letter('x'))));
        assert_eq!(actions(&mut input), [Action::LetGo, Action::Menu]);
    }

    #[test]
    fn a_held_stick_repeats_until_the_pad_is_unplugged() {
        let mut input = Input::default();
        input.feed(
            &Event::Pad(PadState { buttons: 0, sticks: [vec2(0.9, 0.2), Vec2::ZERO] }),
            1.0,
            &About::default(),
        );
        (0..55).for_each(|_| input.tick(0.01));
        assert_eq!(actions(&mut input), [Action::Move(Direction::Right); 3]);
        input.feed(&Event::Pad(PadState::default()), 1.0, &About::default());
        (0..55).for_each(|_| input.tick(0.01));
        assert_eq!(actions(&mut input), []);
    }
}
