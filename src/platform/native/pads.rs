//! Pads on the desktop, through gilrs.

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder};
use gilrs::{Axis, Button, EventType, Gilrs};
use glam::vec2;

use crate::platform::{Event, PadButton, PadState};

/// In the order of [`PadButton::ALL`].
#[rustfmt::skip]
const BUTTONS: [Button; 14] = [
    Button::South, Button::East, Button::West, Button::North, Button::LeftTrigger,
    Button::RightTrigger, Button::LeftTrigger2, Button::RightTrigger2, Button::Select,
    Button::Start, Button::DPadUp, Button::DPadDown, Button::DPadLeft, Button::DPadRight,
];

#[derive(Default)]
pub(super) struct Pads {
    gilrs: Option<Gilrs>,
    polls: u32,
    /// It stops when dropped, so it is kept and only its gain changes.
    effect: Option<Effect>,
    strength: f32,
    is_unfocused: bool,
}

impl Pads {
    pub(super) fn poll(&mut self, events: &mut Vec<Event>) {
        // Finding the pads is slow enough to be kept out of the first frame.
        self.polls = self.polls.saturating_add(1);
        if self.polls == 2 {
            self.gilrs = Gilrs::new().ok();
        }
        let Some(gilrs) = &mut self.gilrs else { return };
        while let Some(event) = gilrs.next_event() {
            if matches!(event.event, EventType::Connected | EventType::Disconnected) {
                self.effect = None;
                self.strength = 0.0;
            }
            events.push(Event::Pad(state(gilrs)));
        }
    }

    /// gilrs hears a pad whichever window has the focus, so this drops what was meant for another.
    pub(super) fn heed_focus(&mut self, events: Vec<Event>) -> Vec<Event> {
        let mut kept = Vec::new();
        for event in events {
            match event {
                Event::Focus(has_focus) => self.is_unfocused = !has_focus,
                Event::Pad(_) if self.is_unfocused => continue,
                _ => {}
            }
            kept.extend((event == Event::Focus(false)).then(|| Event::Pad(PadState::default())));
            kept.push(event);
        }
        kept
    }

    pub(super) fn rumble(&mut self, strength: f32) {
        if std::mem::replace(&mut self.strength, strength) == strength {
            return;
        }
        if self.effect.is_none() {
            self.effect = self.gilrs.as_mut().and_then(new_effect);
        }
        if let Some(effect) = &self.effect {
            // A pad that can't rumble just now is no reason to stop the game.
            let _ = effect.set_gain(strength);
            let _ = if strength > 0.0 { effect.play() } else { effect.stop() };
        }
    }
}

fn state(gilrs: &Gilrs) -> PadState {
    let mut state = PadState::default();
    for (_, pad) in gilrs.gamepads() {
        for (ours, theirs) in PadButton::ALL.into_iter().zip(BUTTONS) {
            state.buttons |= if pad.is_pressed(theirs) { ours.bit() } else { 0 };
        }
        state.sticks[0] += vec2(pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY));
        state.sticks[1] += vec2(pad.value(Axis::RightStickX), -pad.value(Axis::RightStickY));
    }
    state
}

fn new_effect(gilrs: &mut Gilrs) -> Option<Effect> {
    let able = gilrs.gamepads().filter(|(_, pad)| pad.is_ff_supported());
    let able: Vec<_> = able.map(|(id, _)| id).collect();
    let motor = |kind| BaseEffect { kind, ..BaseEffect::default() };
    EffectBuilder::new()
        .add_effect(motor(BaseEffectType::Strong { magnitude: u16::MAX }))
        .add_effect(motor(BaseEffectType::Weak { magnitude: u16::MAX / 2 }))
        .gamepads(&able)
        .finish(gilrs)
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pad_is_let_go_and_unheard_while_another_window_has_the_focus() {
        let pad = |buttons| Event::Pad(PadState { buttons, ..PadState::default() });
        let [away, back] = [false, true].map(Event::Focus);
        let mut pads = Pads::default();
        assert_eq!(pads.heed_focus(vec![pad(1), away.clone(), pad(2)]), [pad(1), pad(0), away]);
        assert_eq!(pads.heed_focus(vec![pad(4), back.clone(), pad(8)]), [back, pad(8)]);
    }
}
