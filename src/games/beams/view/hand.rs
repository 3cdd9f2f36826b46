//! From taps, drags and keys to moves.

use glam::Vec2;

use super::camera::Camera;
use super::held::Held;
use crate::games::beams::entity::Entity;
use crate::games::beams::rules::{Floor, Move, Position};
use crate::games::beams::sound;
use crate::games::beams::trace::Trace;
use crate::games::beams::words::describe;
use crate::kit::sound::common;
use crate::kit::{Action, Device, Frame, Phase, Pointer, tr};
use crate::puzzle::{Cell, Cursor};
use crate::{Direction, Status};

/// A press becomes a drag once it has moved this share of a tile, and at least this many units.
const SLOP: (f32, f32) = (0.25, 9.0);
/// How high a mirror is carried. Over a finger it is higher, so that it can be seen.
const CARRIED: f32 = 0.45;
const CARRIED_BY_TOUCH: f32 = 1.25;

#[derive(Clone, Copy)]
struct Press {
    finger: Option<u64>,
    began: Vec2,
    cell: Cell,
}

pub(super) struct Hand {
    pub(super) cursor: Cursor,
    pub(super) held: Option<Held>,
    press: Option<Press>,
}

fn mirror_at(position: &Position, cell: Cell) -> Option<Entity> {
    position.at(cell).copied().filter(|entity| entity.kind.is_mirror())
}

fn turn_back(mirror: Entity) -> Move {
    Move::Place(mirror.cell, mirror.cell, mirror.facing.anticlockwise())
}

impl Hand {
    pub(super) fn new(floor: &Floor, cell: Cell) -> Self {
        Self { cursor: Cursor::new(floor.grid, cell), held: None, press: None }
    }

    /// Lets go of everything, and gives what was held.
    pub(super) fn empty(&mut self) -> Option<Held> {
        self.press = None;
        self.held.take()
    }

    pub(super) fn input(
        &mut self,
        action: Action,
        camera: &Camera,
        position: &Position,
        frame: &mut Frame,
    ) -> Option<Move> {
        if let (Action::Point(pointer), Some(press)) = (action, self.press)
            && (pointer.finger != press.finger || pointer.secondary)
        {
            return None;
        }
        // A mirror in hand goes by the floor alone, so that it can be set down behind anything.
        let is_holding = self.held.is_some();
        let pick = |at| if is_holding { camera.floor_cell(at) } else { camera.pick(at, position) };
        let chosen = self.cursor.input(action, pick, frame);
        let cell = self.cursor.cell;
        let mirror = mirror_at(position, cell);
        match (action, &mut self.held) {
            (Action::Point(pointer), _) if !pointer.secondary => {
                return self.point(pointer, pick(pointer.at), camera, position, frame);
            }
            (Action::Point(pointer), None) if pointer.phase == Phase::Down => {
                return mirror_at(position, pick(pointer.at)?).map(turn_back);
            }
            (Action::Previous, None) => return mirror.map(turn_back),
            (Action::Move(_), Some(held)) => held.go_to(cell),
            (Action::Choose | Action::Previous, Some(held)) => {
                let turn = if action == Action::Choose {
                    Direction::clockwise
                } else {
                    Direction::anticlockwise
                };
                held.facing = turn(held.facing);
                frame.play(sound::TURN.variant(held.facing as u8));
                frame.say(describe(
                    &Entity { facing: held.facing, ..held.mirror },
                    &Trace::default(),
                ));
            }
            (Action::Grab, Some(_)) => return self.put_down(frame),
            (Action::Grab, None) if let Some(mirror) = mirror => {
                self.pick_up(mirror, frame);
                frame.say(tr!("beams.lifted"));
            }
            (Action::Back, Some(_)) => {
                frame.take(Action::Back);
                self.put_back(frame);
            }
            (Action::LetGo, _) => drop(self.empty()),
            _ => return chosen.map(Move::Press),
        }
        None
    }

    fn point(
        &mut self,
        pointer: Pointer,
        under: Option<Cell>,
        camera: &Camera,
        position: &Position,
        frame: &mut Frame,
    ) -> Option<Move> {
        if pointer.phase == Phase::Down {
            self.press =
                under.map(|cell| Press { finger: pointer.finger, began: pointer.at, cell });
        }
        if let (Some(press), None) = (self.press, self.held)
            && press.began.distance(pointer.at) > (SLOP.0 * camera.tile).max(SLOP.1)
            && let Some(mirror) = mirror_at(position, press.cell)
        {
            self.pick_up(mirror, frame);
        }
        if let Some(held) = &mut self.held {
            let before = held.facing;
            held.follow(camera.ground(pointer.at), camera.floor_cell(pointer.at));
            self.cursor.cell = held.over.unwrap_or(self.cursor.cell);
            if held.facing != before {
                frame.play_at(sound::TURN.variant(held.facing as u8), 0.6);
            }
        }
        match (pointer.phase, self.held) {
            (Phase::Cancel, _) => drop(self.empty()),
            (Phase::Up, Some(_)) => return self.put_down(frame),
            (Phase::Up, None) => {
                let tapped =
                    self.press.take().map(|press| press.cell).filter(|&c| under == Some(c));
                return tapped.filter(|&cell| position.at(cell).is_some()).map(Move::Press);
            }
            _ => {}
        }
        None
    }

    fn pick_up(&mut self, mirror: Entity, frame: &mut Frame) {
        self.held = Some(Held::new(mirror));
        frame.play(sound::LIFT);
    }

    /// The mirror stays in hand until the move is played or refused.
    fn put_down(&mut self, frame: &mut Frame) -> Option<Move> {
        let step = self.held?.step();
        if step.is_none() {
            self.put_back(frame);
        }
        step
    }

    fn put_back(&mut self, frame: &mut Frame) {
        self.empty();
        frame.play_at(sound::LAND, 0.6);
        frame.say(tr!("beams.put-back"));
    }

    /// After a refusal a pointer has let go, but the keys still hold the mirror.
    pub(super) fn refused(&mut self) {
        if self.press.is_some() {
            self.empty();
        }
    }

    pub(super) fn update(&mut self, floor: &Floor, position: &Position, frame: &mut Frame) {
        self.cursor.update(frame, position.status == Status::Playing);
        if let Some(held) = &mut self.held {
            let height = if frame.device() == Device::Touch { CARRIED_BY_TOUCH } else { CARRIED };
            let could_stand = |cell| {
                cell == held.mirror.cell || (floor.is_tile(cell) && position.at(cell).is_none())
            };
            let may_aim = self.press.is_some() && held.over.is_some_and(could_stand);
            let was_aiming = held.aim.is_some();
            held.update(frame.dt(), height, may_aim);
            if held.aim.is_some() && !was_aiming {
                frame.play(common::FOCUS);
            }
        }
    }
}
