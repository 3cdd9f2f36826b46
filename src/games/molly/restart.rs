//! Restart. Its key is next to Light's, so a key or a pad's button must be held to mean it.

use super::sim::tuning::RESTART_HOLD;
use crate::kit::{Action, Control, Frame, PadButton};

const SELECT: Control = Control::Pad(PadButton::Select);

#[derive(Default)]
pub(super) struct Restart {
    /// What is being held, and for how many seconds.
    hold: Option<(Control, f32)>,
}

impl Restart {
    /// Takes in a frame, and says whether the room is to begin again. A room that
    /// `is_spoiled` has nothing to lose, so one press is enough.
    pub(super) fn is_due(&mut self, frame: &Frame, is_spoiled: bool) -> bool {
        if is_spoiled && frame.has(Action::Restart) {
            return true;
        }
        if frame.has(Action::LetGo) {
            self.hold = None;
        }
        // Pressed along with another button, Select is heard a frame before its action.
        if frame.presses().contains(&SELECT) {
            self.hold = Some((SELECT, 0.0));
        } else if frame.has(Action::Restart) {
            // The letter R may be on any key, and it is the last that went down.
            match frame.presses().last() {
                Some(&key @ Control::Key(_)) => self.hold = Some((key, 0.0)),
                _ if self.hold.is_some_and(|(control, _)| control == SELECT) => {}
                // Nothing was pressed, so it comes from the pause menu.
                _ => return true,
            }
        }
        let is_leaving = [Action::Menu, Action::Back, Action::Help].map(|action| frame.has(action));
        self.hold.take_if(|(control, _)| !frame.is_held(*control) || is_leaving.contains(&true));
        if let Some((_, seconds)) = &mut self.hold {
            *seconds += frame.dt();
        }
        self.share() >= Some(1.0)
    }

    /// How much of the hold has passed, if there is one.
    pub(super) fn share(&self) -> Option<f32> {
        self.hold.map(|(_, seconds)| seconds / RESTART_HOLD)
    }
}
