//! Where the buttons are on the screen.

use glam::{Vec2, vec2};

use super::sim::World;
use super::sim::room::Verb;
use super::sim::tuning::THUMB_THROW;
use crate::kit::{Device, GAP, Rect, TARGET};

/// The radius of a verb's button, the stick, a button in the corner, and a verb's badge.
pub(super) const BUTTON: f32 = 30.0;
pub(super) const STICK: f32 = THUMB_THROW + 8.0;
pub(super) const CORNER: f32 = 19.0;
pub(super) const BADGE: f32 = 14.0;

/// Where the buttons of the verbs that she has are.
pub(super) fn buttons(screen: Rect, world: &World) -> impl Iterator<Item = (Verb, Vec2)> {
    let places = [
        (Verb::Give, vec2(46.0, 84.0)),
        (Verb::Take, vec2(114.0, 46.0)),
        (Verb::Heat, vec2(114.0, 122.0)),
        (Verb::Light, vec2(46.0, 160.0)),
    ];
    let had = places.into_iter().filter(|&(verb, _)| world.allows(verb));
    had.map(move |(verb, inset)| (verb, screen.max() - inset))
}

/// Where the stick rests until a thumb lands.
pub(super) fn stick_home(screen: Rect) -> Vec2 {
    vec2(78.0, screen.bottom() - 84.0)
}

pub(super) fn pause(screen: Rect) -> Vec2 {
    vec2(screen.right() - GAP - TARGET / 2.0, GAP + TARGET / 2.0)
}

pub(super) fn hint(screen: Rect) -> Vec2 {
    vec2(GAP + TARGET / 2.0, pause(screen).y)
}

/// With no buttons to tell which verbs she has, a row of badges does.
pub(super) fn badges(screen: Rect) -> [(Verb, Vec2); 5] {
    let first = vec2(GAP + BADGE + 2.0, screen.bottom() - GAP - BADGE - 2.0);
    Verb::NAMES.map(|(_, verb)| (verb, first + Vec2::X * 2.2 * BADGE * verb as usize as f32))
}

/// The middle and radius of everything that is drawn over the room.
pub(super) fn covers(screen: Rect, device: Device, world: &World) -> Vec<(Vec2, f32)> {
    let mut covers = vec![(pause(screen), CORNER), (hint(screen), CORNER)];
    if device == Device::Touch {
        covers.push((stick_home(screen), STICK));
        covers.extend(buttons(screen, world).map(|(_, at)| (at, BUTTON)));
    } else {
        covers.extend(badges(screen).map(|(_, at)| (at, BADGE)));
    }
    covers
}
