//! A mirror in hand: where it is, and which way it will face.
//!
//! A pointer that rests on a tile begins to aim there: sliding toward a corner turns the glass to
//! that corner, and sliding on to another tile carries the mirror as it was.

use glam::{Vec2, Vec3};

use crate::Direction;
use crate::games::beams::entity::Entity;
use crate::games::beams::rules::Move;
use crate::kit::ease;
use crate::puzzle::{Cell, spot};

/// A pointer is at rest once it has kept within this many tiles for this many seconds.
const STILL: f32 = 0.14;
const REST: f32 = 0.28;
/// In tiles from the middle of the one aimed from. Nearer than the first, the mirror faces as it
/// did. The aim ends at the second toward a side, and at the third toward a corner.
const MIDDLE: f32 = 0.27;
const SIDE_REACH: f32 = 0.62;
const CORNER_REACH: f32 = 0.92;

#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub(super) cell: Cell,
    pub(super) age: f32,
    before: Direction,
}

/// In the rules it stays where it was until it is put down.
#[derive(Clone, Copy)]
pub(super) struct Held {
    /// As it was picked up.
    pub(super) mirror: Entity,
    pub(super) facing: Direction,
    /// The cell that it is over, if it is over the board.
    pub(super) over: Option<Cell>,
    pub(super) aim: Option<Aim>,
    /// How it is drawn, gliding after the point that it is held above, and after its facing.
    pub(super) at: Vec3,
    pub(super) turns: f32,
    above: Vec2,
    /// Where the pointer last stopped, and the seconds since.
    resting: (Vec2, f32),
}

/// The corner of its tile that a mirror's glass looks at.
pub(super) fn corner(facing: Direction) -> Vec2 {
    facing.vector() + facing.clockwise().vector()
}

impl Held {
    pub(super) fn new(mirror: Entity) -> Self {
        let above = spot(mirror.cell);
        Self {
            mirror,
            facing: mirror.facing,
            over: Some(mirror.cell),
            aim: None,
            at: above.extend(0.0),
            turns: f32::from(mirror.facing as u8),
            above,
            resting: (above, 0.0),
        }
    }

    pub(super) fn go_to(&mut self, cell: Cell) {
        self.aim = None;
        self.over = Some(cell);
        self.above = spot(cell);
    }

    /// Follows a pointer that is at `ground`, in the cell `under`.
    pub(super) fn follow(&mut self, ground: Vec2, under: Option<Cell>) {
        let has_moved = ground.distance(self.resting.0) > STILL;
        if has_moved {
            self.resting = (ground, 0.0);
        }
        if let Some(Aim { cell, before, .. }) = self.aim {
            let offset = ground - spot(cell);
            let reach = if offset.abs().min_element() < MIDDLE { SIDE_REACH } else { CORNER_REACH };
            if offset.abs().max_element() > reach {
                self.aim = None;
                self.facing = before;
            } else if has_moved {
                let is_pointed_at = |&way: &Direction| corner(way) == offset.signum();
                let pointed = Direction::ALL.into_iter().find(is_pointed_at);
                self.facing = pointed.filter(|_| offset.length() > MIDDLE).unwrap_or(before);
            }
        }
        self.over = self.aim.map(|aim| aim.cell).or(under);
        self.above = self.aim.map_or(ground, |aim| spot(aim.cell));
    }

    /// `may_aim` says that a pointer holds it over a tile on which it could stand.
    pub(super) fn update(&mut self, dt: f32, height: f32, may_aim: bool) {
        self.resting.1 += dt;
        match (&mut self.aim, self.over) {
            (Some(aim), _) => aim.age += dt,
            (None, Some(cell)) if may_aim && self.resting.1 > REST => {
                self.aim = Some(Aim { cell, age: 0.0, before: self.facing });
                self.above = spot(cell);
            }
            _ => {}
        }
        self.at = self.at.lerp(self.above.extend(height), ease::chase(dt, 0.025));
        let to_turn = (f32::from(self.facing as u8) - self.turns + 2.0).rem_euclid(4.0) - 2.0;
        self.turns += to_turn * ease::chase(dt, 0.03);
    }

    /// The move of putting it down, unless that would change nothing.
    pub(super) fn step(&self) -> Option<Move> {
        let from = self.mirror.cell;
        let to = self.over?;
        if self.facing == self.mirror.facing {
            return (to != from).then_some(Move::Carry(from, to));
        }
        Some(Move::Place(from, to, self.facing))
    }
}
