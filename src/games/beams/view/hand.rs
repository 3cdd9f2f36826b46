//! From taps, drags and keys to moves.

use glam::{Vec2, Vec3};

use super::camera::Camera;
use crate::games::beams::rules::{Floor, Move, Position};
use crate::games::beams::sound;
use crate::kit::{Action, Device, Frame, Phase, Pointer, ease, tr};
use crate::puzzle::{Cell, Cursor, spot};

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

/// A mirror that has been picked up. In the rules it stays where it was until it is put down.
#[derive(Clone, Copy)]
pub(super) struct Held {
    pub(super) from: Cell,
    /// The cell that it is over, if it is over the board.
    pub(super) over: Option<Cell>,
    /// Where it is drawn, gliding after the point that it is held above.
    pub(super) at: Vec3,
    above: Vec2,
}

pub(super) struct Hand {
    pub(super) cursor: Cursor,
    pub(super) held: Option<Held>,
    press: Option<Press>,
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
        let (cell, is_mirror) =
            (self.cursor.cell, position.mirrors().any(|m| m.cell == self.cursor.cell));
        match (action, &mut self.held) {
            (Action::Point(pointer), _) if !pointer.secondary => {
                return self.point(pointer, pick(pointer.at), camera, position, frame);
            }
            (Action::Move(_), Some(held)) => {
                held.over = Some(cell);
                held.above = spot(cell);
            }
            (Action::Choose | Action::Grab, Some(_)) => return self.put_down(frame),
            (Action::Grab, None) if is_mirror => {
                self.pick_up(cell, frame);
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
            && position.mirrors().any(|mirror| mirror.cell == press.cell)
        {
            self.pick_up(press.cell, frame);
        }
        if let Some(held) = &mut self.held {
            held.over = camera.floor_cell(pointer.at);
            held.above = camera.ground(pointer.at);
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

    fn pick_up(&mut self, from: Cell, frame: &mut Frame) {
        let above = spot(from);
        self.held = Some(Held { from, over: Some(from), at: above.extend(0.0), above });
        frame.play(sound::LIFT);
    }

    /// The mirror stays in hand until the move is played or refused.
    fn put_down(&mut self, frame: &mut Frame) -> Option<Move> {
        let Held { from, over, .. } = self.held?;
        let step = over.filter(|&to| to != from).map(|to| Move::Carry(from, to));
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

    pub(super) fn update(&mut self, frame: &Frame, is_live: bool) {
        self.cursor.update(frame, is_live);
        if let Some(held) = &mut self.held {
            let height = if frame.device() == Device::Touch { CARRIED_BY_TOUCH } else { CARRIED };
            held.at = held.at.lerp(held.above.extend(height), ease::chase(frame.dt(), 0.025));
        }
    }
}
