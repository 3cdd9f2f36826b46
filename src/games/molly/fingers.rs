//! A touch screen: which finger swims, which drags, and what they have chosen.

use glam::Vec2;

use super::camera::Camera;
use super::layout::{BUTTON, buttons, stick_home};
use super::sim::room::Verb;
use super::sim::tuning::*;
use super::sim::{MOLLY, World};
use crate::kit::{Phase, Pointer, Rect, ease};

#[derive(Clone, Copy)]
pub(super) struct Finger {
    number: u64,
    /// On the screen.
    pub(super) began: Vec2,
    pub(super) at: Vec2,
    has_moved: bool,
    /// The mote that it landed on, or else Molly.
    mote: usize,
}

#[derive(Default)]
pub(super) struct Fingers {
    /// The selected mote, which may be Molly.
    pub(super) chosen: usize,
    pub(super) thumb: Option<Finger>,
    dragging: Option<Finger>,
    /// The mote that the thumb has just tapped, and the seconds since.
    tapped: Option<(usize, f32)>,
    /// The button touched last, and the seconds since.
    pub(super) touched: Option<(Verb, f32)>,
}

impl Fingers {
    pub(super) fn age(&mut self, dt: f32) {
        ease::age(&mut self.touched, dt, 1.0);
        ease::age(&mut self.tapped, dt, TAP_THEN_DRAG);
    }

    pub(super) fn let_go(&mut self) {
        self.thumb = None;
        self.dragging = None;
    }

    /// How far the stick is pushed, on the screen.
    pub(super) fn stick(&self) -> Vec2 {
        self.thumb.map_or(Vec2::ZERO, |thumb| (thumb.at - thumb.began) / THUMB_THROW)
    }

    /// Where a mote is being dragged to, on the screen.
    pub(super) fn drag(&self) -> Option<Vec2> {
        self.dragging.filter(|finger| finger.has_moved).map(|finger| finger.at)
    }

    /// Takes in one finger's event, and gives the verb whose button it pressed.
    pub(super) fn touch(
        &mut self,
        pointer: Pointer,
        screen: Rect,
        world: &World,
        camera: &Camera,
    ) -> Option<Verb> {
        let Pointer { phase, at, .. } = pointer;
        let number = pointer.finger?;
        if phase != Phase::Down {
            self.slide(number, at);
        }
        if phase != Phase::Move {
            // A finger that lands again has lifted unseen.
            self.lift(number, phase == Phase::Up);
        }
        if phase != Phase::Down {
            return None;
        }
        let button = buttons(screen, world).find(|b| b.1.distance(at) < BUTTON + FINGER_SLOP);
        if let Some((verb, _)) = button {
            self.touched = Some((verb, 0.0));
            self.tapped = None;
            return Some(verb);
        }
        let place = camera.to_room(screen, at);
        let radius = (FINGER_RADIUS / camera.scale(screen)).max(AIM_RADIUS);
        let mote = world.mote_near(place, radius.min(place.distance(world.molly().at)), |_| true);
        let mote = mote.unwrap_or(MOLLY);
        self.land(Finger { number, began: at, at, has_moved: false, mote }, screen, world);
        None
    }

    fn land(&mut self, finger: Finger, screen: Rect, world: &World) {
        let mote = finger.mote;
        let is_free = self.drag().is_none();
        let can_drag = is_free
            && mote != MOLLY
            && world.allows(Verb::Grab)
            && world.motes[mote].is_loose()
            && world.can_reach(mote);
        // A thumb comes to the stick unwatched, so a mote that lies there must be tapped first.
        let is_meant = finger.at.distance(stick_home(screen)) > STICK_CLAIMS
            || self.tapped.is_some_and(|(tapped, _)| tapped == mote);
        if finger.at.x < screen.center().x && self.thumb.is_none() && !(can_drag && is_meant) {
            self.thumb = Some(finger);
        } else if is_free && mote != MOLLY {
            self.chosen = mote;
            self.dragging = Some(finger);
        } else if self.dragging.is_none() {
            self.chosen = MOLLY;
        }
    }

    fn slide(&mut self, number: u64, at: Vec2) {
        for finger in [&mut self.thumb, &mut self.dragging].into_iter().flatten() {
            if finger.number == number {
                finger.has_moved |= finger.began.distance(at) > FINGER_SLOP;
                finger.at = at;
            }
        }
        if let Some(thumb) = &mut self.thumb {
            // The stick trails a thumb that has gone past its rim, so turning back is instant.
            thumb.began = thumb.at + (thumb.began - thumb.at).clamp_length_max(1.3 * THUMB_THROW);
        }
    }

    fn lift(&mut self, number: u64, may_tap: bool) {
        self.dragging.take_if(|finger| finger.number == number);
        let thumb = self.thumb.take_if(|finger| finger.number == number);
        if let Some(thumb) = thumb.filter(|thumb| may_tap && !thumb.has_moved)
            && self.dragging.is_none()
        {
            self.chosen = thumb.mote;
            self.tapped = Some((thumb.mote, 0.0));
        }
    }
}
