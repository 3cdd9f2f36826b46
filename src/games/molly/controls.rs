//! Keys, a mouse, a pad and fingers, each filling the one input struct.

use std::collections::VecDeque;

use glam::Vec2;

use super::camera::Camera;
use super::fingers::Fingers;
use super::sim::room::Verb;
use super::sim::shape::Segment;
use super::sim::tuning::*;
use super::sim::{Input, Kind, MOLLY, World};
use super::stepper::Stepper;
use crate::kit::{Action, Control, Device, Frame, Key, PadButton, Phase, Pointer};

/// Each way to swim, and what means it.
const WAYS: [(Vec2, [Control; 3]); 4] = [
    (Vec2::NEG_Y, [Control::Key(Key::Up), letter('w'), Control::Pad(PadButton::Up)]),
    (Vec2::X, [Control::Key(Key::Right), letter('d'), Control::Pad(PadButton::Right)]),
    (Vec2::Y, [Control::Key(Key::Down), letter('s'), Control::Pad(PadButton::Down)]),
    (Vec2::NEG_X, [Control::Key(Key::Left), letter('a'), Control::Pad(PadButton::Left)]),
];

/// Each verb that is pressed, and what means it. The mouse's buttons come as pointers instead.
const VERBS: [(Verb, &[Control]); 4] = [
    (Verb::Give, &[letter('x'), Control::Pad(PadButton::RightTrigger)]),
    (Verb::Take, &[letter('c'), Control::Pad(PadButton::LeftTrigger)]),
    (Verb::Heat, &[letter('q'), Control::Pad(PadButton::LeftShoulder)]),
    (Verb::Light, &[letter('e'), Control::Pad(PadButton::RightShoulder)]),
];

/// The key that steps the aim.
const STEP_AIM: Control = letter('z');

const fn letter(letter: char) -> Control {
    Control::Key(Key::Letter(letter))
}

/// What steers the reticle.
#[derive(Clone, Copy, Default, PartialEq)]
enum Aim {
    /// The mote that the keys have stepped to. A mouse takes over as soon as it moves.
    #[default]
    Keys,
    Mouse,
    /// Its offset from Molly.
    Pad(Vec2),
    /// The mote that the fingers have chosen.
    Touch,
}

#[derive(Default)]
pub(super) struct Controls {
    aim: Aim,
    swim: Vec2,
    /// The mouse or the dragging finger, in the room.
    pointer: Option<Vec2>,
    /// The mote that the mouse was last on, for as long as it stays near.
    hovered: Option<usize>,
    is_grabbing: bool,
    /// A has taken hold.
    is_latched: bool,
    /// Presses wait here for a step, each with the place that it was aimed at by the mouse.
    presses: VecDeque<(Verb, Option<Vec2>)>,
    pub(super) fingers: Fingers,
    stepper: Stepper,
}

impl Controls {
    /// Takes in a frame's devices.
    pub(super) fn read(&mut self, frame: &Frame, world: &World, camera: &Camera) {
        let screen = frame.bounds();
        let to_room = |at: Vec2| camera.to_room(screen, at);
        self.fingers.age(frame.dt());
        self.aim = match (frame.device(), self.aim) {
            (Device::Pad, Aim::Pad(_)) => self.aim,
            (Device::Pad, _) => Aim::Pad(Vec2::X * SWING),
            (Device::Touch, _) => Aim::Touch,
            (Device::Mouse, _) | (_, Aim::Mouse) => Aim::Mouse,
            _ => Aim::Keys,
        };
        // Only the pad could undo its own hold, and it may have been unplugged.
        self.is_latched &= matches!(self.aim, Aim::Pad(_));
        for &action in frame.actions() {
            if matches!(action, Action::Point(Pointer { finger: None, .. })) {
                self.aim = Aim::Mouse;
            }
            match action {
                Action::Point(pointer @ Pointer { finger: Some(_), .. }) => {
                    let verb = self.fingers.touch(pointer, screen, world, camera);
                    self.presses.extend(verb.map(|verb| (verb, None)));
                }
                Action::Point(Pointer { phase: Phase::Down, secondary, at, .. }) => {
                    let verb = if secondary { Verb::Take } else { Verb::Give };
                    self.presses.push_back((verb, Some(self.forgive(to_room(at), world))));
                }
                Action::LetGo => {
                    self.fingers.let_go();
                    self.is_latched = false;
                }
                _ => {}
            }
        }
        for &control in frame.presses() {
            let meant = VERBS.iter().find(|(_, by)| by.contains(&control));
            self.presses.extend(meant.map(|&(verb, _)| (verb, None)));
            self.is_latched ^= control == Control::Pad(PadButton::A);
            if control == STEP_AIM {
                self.aim = Aim::Keys;
                self.stepper.step(world);
            } else if meant.is_some() || control == Control::Key(Key::Space) {
                self.stepper.begin_round();
            }
        }
        self.stepper.follow(world);
        let held = WAYS.iter().filter(|(_, by)| by.iter().any(|&control| frame.is_held(control)));
        let thumb = self.fingers.stick();
        let swim = held.map(|&(way, _)| way).sum::<Vec2>() + frame.sticks()[0] + thumb;
        self.swim = Camera::way_from(screen, swim.clamp_length_max(1.0));
        let dragged = self.fingers.drag();
        self.is_grabbing = dragged.is_some() || frame.is_held(Control::Key(Key::Space));
        self.pointer = if self.aim == Aim::Mouse { frame.mouse() } else { dragged }.map(to_room);
        let aimed = self.pointer.map(|pointer| self.forgive(pointer, world));
        self.hovered = Some(world.target(aimed)).filter(|&mote| mote != MOLLY);
        if let Aim::Pad(offset) = &mut self.aim {
            *offset =
                steer(*offset, Camera::way_from(screen, frame.sticks()[1]), frame.dt(), world);
        }
    }

    /// The reticle trails a mote that has just drifted from under the mouse. Otherwise a click that
    /// was a moment late would fall on Molly herself.
    fn forgive(&self, pointer: Vec2, world: &World) -> Vec2 {
        let is_adrift = world.hands.held.is_none() && world.target(Some(pointer)) == MOLLY;
        let lost = self.hovered.filter(|_| is_adrift).map(|mote| world.motes[mote].at);
        let near = lost.filter(|at| at.distance(pointer) < MOUSE_STICKS);
        near.map_or(pointer, |at| at + (pointer - at).clamp_length_max(0.8 * AIM_RADIUS))
    }

    pub(super) fn aims_by_keys(&self) -> bool {
        self.aim == Aim::Keys
    }

    /// Where the reticle is, in the room.
    pub(super) fn reticle(&self, world: &World) -> Option<Vec2> {
        match self.aim {
            Aim::Keys => self.stepper.reticle(world),
            Aim::Mouse => self.pointer.map(|pointer| self.forgive(pointer, world)),
            Aim::Pad(offset) => Some(world.molly().at + offset),
            // A drag begins on the mote itself, however wide of it the finger is by now.
            Aim::Touch if world.hands.held.is_some() && self.pointer.is_some() => self.pointer,
            Aim::Touch => {
                let mote = self.fingers.chosen;
                let selected = &world.motes[mote];
                (mote != MOLLY && selected.seat.is_none()).then_some(selected.at)
            }
        }
    }

    /// The input for the next step.
    pub(super) fn input(&mut self, world: &World) -> Input {
        let has_let_go =
            |kind| matches!(kind, Kind::Release | Kind::Snap | Kind::Miss | Kind::Lack(_));
        if world.events.iter().any(|event| has_let_go(event.kind)) && world.hands.held.is_none() {
            self.is_latched = false;
        }
        let (press, aimed) = self.presses.pop_front().unzip();
        let aim = aimed.flatten().or(self.reticle(world));
        // A that finds nothing to hold stays unlatched, or the next press would seem to do nothing.
        self.is_latched &= world.hands.held.is_some() || world.target(aim) != MOLLY;
        Input { swim: self.swim, aim, grab: self.is_grabbing || self.is_latched, press }
    }
}

/// The reticle's offset from Molly, moved by the right stick.
fn steer(offset: Vec2, stick: Vec2, dt: f32, world: &World) -> Vec2 {
    let molly = world.molly().at;
    let is_on_mote = world.hands.held.is_none() && world.target(Some(molly + offset)) != MOLLY;
    let speed = PAD_AIM_SPEED * stick.length() * if is_on_mote { PAD_AIM_DRAG } else { 1.0 };
    let path = Segment(molly + offset, molly + offset + stick * speed * dt);
    match world.hands.wrestle {
        // A thumb can't hold a stick half way, so a push that meets the first mote stays on it.
        Some(wrestle)
            if stick.dot(wrestle.axis) > 0.0 && path.distance(wrestle.anchor) < PULL_BEYOND =>
        {
            path.0 + (wrestle.anchor - path.0).clamp_length_max(speed * dt) - molly
        }
        _ => (path.1 - molly).clamp_length_max(REACH.max(offset.length())),
    }
}
