//! The scripted player's wishes, carried out on each device through the real scenes. They reach the
//! device 200 ms late, and then take as long again as the device makes them.

use super::super::camera::Camera;
use super::super::layout::stick_home;
use super::super::sim::player::Player;
use super::super::sim::task::Task;
use super::play::by_hand;
use super::*;
use crate::kit::{Rect, Robot};
use crate::platform::{Event, PadButton, PadState, Phase};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Way {
    Mouse,
    Touch,
    Pad,
    Keys,
}

/// The seconds that a hand takes between one tap or key and the next.
const BETWEEN_PRESSES: f32 = 0.15;

/// Where a place in the room is on the screen, worked out from two that are marked.
pub(super) fn to_screen(robot: &Robot, world: &World, place: Vec2) -> Vec2 {
    let [start, exit] = ["@start", "@exit"].map(|name| robot.find(name).unwrap());
    let run = world.room.exit - world.room.start;
    let turn = (exit - start).rotate(vec2(run.x, -run.y)) / run.length_squared();
    start + turn.rotate(place - world.room.start)
}

/// Open water beside her, where the reticle means Molly herself.
fn beside_her(world: &World) -> Vec2 {
    let places = [Vec2::ZERO, Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y];
    let mut places = places.into_iter().map(|way| world.molly().at + way * 50.0);
    places.find(|&at| world.target(Some(at)) == MOLLY).unwrap_or(world.molly().at)
}

#[derive(Default)]
struct Hands {
    before: Input,
    /// A press that waits for the aim to reach its mote.
    pending: Option<(Verb, usize)>,
    last_press: f32,
    finger: Option<Vec2>,
}

impl Hands {
    fn may_press(&mut self, world: &World) -> bool {
        let is_rested = world.seconds() - self.last_press > BETWEEN_PRESSES;
        if is_rested {
            self.last_press = world.seconds();
        }
        is_rested
    }

    fn mouse(&mut self, robot: &mut Robot, world: &World, input: Input) {
        let aim = to_screen(robot, world, input.aim.unwrap_or(beside_her(world)));
        robot.send(&by_hand(Input { aim: Some(aim), ..input }, self.before, Vec2::ZERO));
        self.before = input;
    }

    fn touch(&mut self, robot: &mut Robot, world: &World, input: Input) {
        let aim = to_screen(robot, world, input.aim.unwrap_or(world.molly().at));
        match (self.finger, self.pending) {
            (Some(at), _) if !input.grab => {
                robot.point(Some(1), Phase::Up, at);
                self.finger = None;
            }
            (Some(_), _) => robot.point(Some(1), Phase::Move, aim),
            (None, _) if input.grab && self.may_press(world) => {
                robot.point(Some(1), Phase::Down, aim);
                robot.point(Some(1), Phase::Move, aim + 2.0 * FINGER_SLOP);
                self.finger = Some(aim);
            }
            (None, Some((verb, mote))) if self.may_press(world) => {
                let mut at = to_screen(robot, world, world.motes[mote].at);
                if world.target(RETICLE.get()) == mote {
                    at = robot.find(&format!("@{}", verb.keyword())).unwrap();
                    self.pending = None;
                }
                [Phase::Down, Phase::Up].into_iter().for_each(|p| robot.point(Some(1), p, at));
            }
            _ => {}
        }
        let screen = Rect::between(Vec2::ZERO, robot.system.pixels);
        let thumb = stick_home(screen) + Camera::way_on(screen, input.swim) * THUMB_THROW;
        robot.point(Some(0), Phase::Move, thumb);
    }

    fn pad(&mut self, robot: &mut Robot, world: &World, input: Input) {
        let reticle = RETICLE.get().unwrap_or(world.molly().at);
        let place =
            |mote: usize| if mote == MOLLY { beside_her(world) } else { world.motes[mote].at };
        let aim = self.pending.map(|(_, mote)| place(mote)).or(input.aim).unwrap_or(reticle);
        let is_aimed =
            |mote| world.target(Some(reticle)) == mote && reticle.distance(aim) < 0.7 * AIM_RADIUS;
        let is_holding = world.hands.held.is_some();
        let button = match self.pending {
            _ if is_holding && !input.grab => Some(PadButton::A),
            _ if !is_holding && input.grab && is_aimed(world.target(Some(aim))) => {
                Some(PadButton::A)
            }
            Some((Verb::Give, mote)) if is_aimed(mote) => Some(PadButton::RightTrigger),
            Some((Verb::Take, mote)) if is_aimed(mote) => Some(PadButton::LeftTrigger),
            Some((Verb::Heat, mote)) if is_aimed(mote) => Some(PadButton::LeftShoulder),
            Some((Verb::Light, mote)) if is_aimed(mote) => Some(PadButton::RightShoulder),
            _ => None,
        };
        let button = button.filter(|_| self.may_press(world));
        self.pending.take_if(|_| button.is_some());
        let sticks = [input.swim, ((aim - reticle) / 20.0).clamp_length_max(1.0)];
        let buttons = button.map_or(0, PadButton::bit);
        robot.send(&[Event::Pad(PadState { buttons, sticks })]);
    }

    fn keys(&mut self, robot: &mut Robot, world: &World, input: Input) {
        let aimed = world.target(RETICLE.get());
        let wanted = self.pending.map_or(world.target(input.aim), |(_, mote)| mote);
        let must_step = match (world.hands.wrestle, world.hands.held) {
            (Some(wrestle), _) => !wrestle.is_pushing,
            (_, Some(held)) => aimed == held,
            _ => aimed != wanted && (input.grab || self.pending.is_some()),
        };
        let grab = input.grab && (world.hands.held.is_some() || aimed == wanted);
        let held = Input { swim: input.swim, grab, ..Input::default() };
        // The first event is the mouse's.
        robot.send(&by_hand(held, self.before, Vec2::ZERO)[1..]);
        self.before = held;
        if (must_step || self.pending.is_some()) && self.may_press(world) {
            let verb = self.pending.take_if(|_| !must_step);
            let key = verb.map_or('z', |(verb, _)| ['x', 'c', ' ', 'q', 'e'][verb as usize]);
            robot.run(&format!("key:{key}"));
        }
    }
}

/// Plays the open room to its exit, with no text drawn on the way.
pub(super) fn finish(robot: &mut Robot, way: Way) -> Result<(), String> {
    let mut player = Player::new(1);
    let mut hands = Hands::default();
    let mut clock = on_screen().seconds();
    match way {
        Way::Touch => {
            let screen = Rect::between(Vec2::ZERO, robot.system.pixels);
            robot.point(Some(0), Phase::Down, stick_home(screen));
        }
        Way::Pad => _ = robot.run("pad:X"),
        Way::Mouse | Way::Keys => {}
    }
    let mut input = Input::default();
    while robot.data("status") == "playing" {
        assert!(robot.stage.recording().texts.is_empty(), "{}", robot.address());
        let world = on_screen();
        if world.seconds() > 150.0 || world.spoiled().is_some() {
            let places: Vec<_> = world.motes.iter().map(|m| (m.at.round(), m.charge)).collect();
            let name = &world.room.header.name;
            return Err(format!("{name:?} by {way:?}: {:?} with {places:?}", world.duty()));
        }
        // A tap takes frames, and the player must think once for each step of them.
        input.press = None;
        while clock < world.seconds() - STEP / 2.0 {
            let next = player.input(&world);
            input = Input { press: next.press.or(input.press), ..next };
            clock += STEP;
        }
        let press = input.press.map(|verb| (verb, world.target(input.aim)));
        // One who sees that a press is no longer wanted doesn't make it.
        let is_wanted = |&(verb, mote): &(Verb, usize)| {
            verb == Verb::Heat || world.duty().task == Task::Press(verb, mote)
        };
        hands.pending = press.or(hands.pending).filter(is_wanted);
        match way {
            Way::Mouse => hands.mouse(robot, &world, input),
            Way::Touch => hands.touch(robot, &world, input),
            Way::Pad => hands.pad(robot, &world, input),
            Way::Keys => hands.keys(robot, &world, input),
        }
    }
    if way == Way::Mouse {
        robot.send(&by_hand(Input::default(), hands.before, Vec2::ZERO));
    }
    Ok(())
}
