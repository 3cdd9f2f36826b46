//! What a scene is given each frame, and what it may ask for.

use std::ops::Range;

use glam::Vec2;

use super::input::Input;
use super::sound::{Cue, Wanted};
use super::strings::sentence;
use super::{Action, Control, Device, Icon, Key, Rect};
use crate::platform::{Request, SystemState, Typing};
use crate::save::Save;

/// All that the scenes asked for in one frame.
#[derive(Default)]
pub(crate) struct Outbox {
    pub(crate) sounds: Wanted,
    pub(crate) speech: Vec<String>,
    pub(crate) requests: Vec<Request>,
    pub(crate) rumble: f32,
    pub(super) toasts: Vec<(Icon, String)>,
    pub(super) stays_awake: bool,
}

/// One frame's time and input, and the way to the save and the speakers.
pub struct Frame<'a> {
    pub(super) bounds: Rect,
    pub(super) dt: f32,
    pub(super) calm: bool,
    pub(super) device: Device,
    pub(super) actions: Vec<Action>,
    pub(super) presses: Vec<Control>,
    pub(super) typed: Vec<Typing>,
    pub(super) input: &'a Input,
    pub(super) outbox: &'a mut Outbox,
    /// This is the scene's first frame.
    pub(crate) is_first: bool,
    /// This is its first frame on top again, since the scene over it closed.
    pub(crate) is_resumed: bool,
    /// Where the last press was, if a finger or the mouse made it.
    pub(crate) last_press: Option<Vec2>,
    pub(crate) system: SystemState,
    pub(crate) save: &'a mut Save,
}

impl Frame<'_> {
    /// The whole screen, as [`Canvas::bounds`](super::Canvas::bounds) gives it.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The seconds since the last frame. A long stall counts as a tenth of a second.
    pub fn dt(&self) -> f32 {
        self.dt
    }

    /// Whether the player has asked for reduced motion.
    pub fn is_calm(&self) -> bool {
        self.calm
    }

    /// What the player has asked for since the last frame, in order.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// Whether `action` is among them.
    pub fn has(&self, action: Action) -> bool {
        self.actions.contains(&action)
    }

    /// Tells a screen reader.
    pub fn say(&mut self, words: impl AsRef<str>) {
        self.outbox.speech.push(sentence(words.as_ref()));
    }

    /// Tells a screen reader the scene's name, whenever it comes to the top.
    pub(crate) fn introduce(&mut self, name: impl FnOnce() -> String) {
        if self.is_first || self.is_resumed {
            self.say(name());
        }
    }

    /// Keeps frames coming. Without it they stop some seconds after the last input.
    pub fn stay_awake(&mut self) {
        self.outbox.stays_awake = true;
    }

    /// Says that this frame has done a slice of some long work, so that no other is added to it.
    pub(crate) fn mark_busy(&mut self) {
        self.outbox.sounds.is_frame_full = true;
        self.stay_awake();
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.outbox.sounds.is_frame_full
    }

    /// Hides `action` from whoever reads this frame next, and says whether it was there.
    pub(crate) fn take(&mut self, action: Action) -> bool {
        let was_there = self.has(action);
        self.actions.retain(|&other| other != action);
        was_there
    }

    pub(crate) fn device(&self) -> Device {
        self.device
    }

    /// The keys and pad buttons that have gone down since the last frame, however briefly.
    pub(crate) fn presses(&self) -> &[Control] {
        &self.presses
    }

    /// Whether that key is down just now.
    pub fn is_key_held(&self, key: Key) -> bool {
        self.is_held(Control::Key(key))
    }

    pub(crate) fn is_held(&self, control: Control) -> bool {
        self.input.is_held(control)
    }

    /// The left and right sticks, each at most 1 long.
    pub(crate) fn sticks(&self) -> [Vec2; 2] {
        self.input.sticks()
    }

    /// Where the mouse was last seen.
    pub(crate) fn mouse(&self) -> Option<Vec2> {
        self.input.mouse
    }

    /// Plays a sound, at the volume that the player has set for effects.
    pub fn play(&mut self, cue: Cue) {
        self.play_at(cue, 1.0);
    }

    pub(crate) fn play_at(&mut self, cue: Cue, volume: f32) {
        self.outbox.sounds.effects.push((cue, volume));
    }

    /// How many seconds before its moment a sound must start, so as to be heard at it.
    pub(crate) fn sound_delay(&self) -> f32 {
        self.system.sound_delay
    }

    /// The moments whose sounds must start now, as a show's clock runs through `passed`. Those that
    /// come too soon after its start begin with it.
    pub(crate) fn heard(&self, passed: &Range<f32>) -> Range<f32> {
        let early = |time: f32| if time > 0.0 { time + self.sound_delay() } else { time };
        early(passed.start)..early(passed.end)
    }

    /// Has these effects made ready, in order, so that none holds up the frame it is first played in.
    pub(crate) fn prepare(&mut self, cues: impl IntoIterator<Item = Cue>) {
        self.outbox.sounds.coming.extend(cues);
    }

    /// Keeps a loop sounding for this frame. At volume 0 it is only made ready.
    pub(crate) fn hold(&mut self, cue: Cue, volume: f32) {
        self.outbox.sounds.held.push((cue, volume));
    }

    /// Shakes the pad for this frame, from 0 to 1.
    pub(crate) fn rumble(&mut self, strength: f32) {
        self.outbox.rumble = self.outbox.rumble.max(strength.min(1.0));
    }

    /// Shows, and says, a message that takes no focus.
    pub(crate) fn toast(&mut self, icon: Icon, words: String) {
        self.say(&words);
        self.outbox.toasts.push((icon, words));
    }

    pub(crate) fn request(&mut self, request: Request) {
        self.outbox.requests.push(request);
    }
}
