//! Finds arrangements by following the beams, and deciding each tile as a beam first reaches it.
//!
//! A tile is left open or given a mirror, in every facing, so shields are covered. Each emitter is
//! tried on and off. The mirrors left over need as many tiles that no beam reaches.

use super::bound::{Chart, least_turns};
use crate::Direction;
use crate::games::beams::entity::{Effect, Entity, Kind, Ray};
use crate::games::beams::rules::{Floor, Position};
use crate::games::beams::trace::{Marks, Trace};
use crate::puzzle::Cell;

/// Only this many wanted rays guide the search, which keeps each step cheap on a crowded board.
const MOST_CHARTS: usize = 8;

/// Whatever may be put on a tile. The other two facings of a two-sided mirror are the same.
const PLACINGS: [(usize, Direction); 6] = [
    (0, Direction::Up),
    (0, Direction::Right),
    (0, Direction::Down),
    (0, Direction::Left),
    (1, Direction::Up),
    (1, Direction::Right),
];

/// How many mirrors there are of each of [`Kind::MIRRORS`].
pub(crate) type Stock = [usize; 2];

pub(crate) fn stock(at: &Position) -> Stock {
    Kind::MIRRORS.map(|kind| at.mirrors().filter(|mirror| mirror.kind == kind).count())
}

/// The rays that light every receiver.
pub(super) fn winning_rays(at: &Position) -> Vec<Ray> {
    let wanted =
        |entity: &Entity| Some(Ray::entering(entity.cell, entity.facing, entity.kind.hue()?));
    at.receivers().filter_map(wanted).collect()
}

/// A position without its spare mirrors, and its beams.
pub(crate) struct Arrangement {
    pub(crate) position: Position,
    pub(crate) trace: Trace,
}

pub(super) enum Found {
    One(Arrangement),
    NoMore,
}

#[derive(Clone, Copy, PartialEq)]
enum Square {
    Tile,
    Hole,
    Taken(u8),
}

/// The part of the search's state that a choice keeps a copy of.
#[derive(Clone, Copy, Default)]
struct Progress {
    /// How many rays have been followed, and how many sources decided.
    followed: usize,
    sources: usize,
    stock: Stock,
    /// Faces of placed mirrors that could turn another beam for nothing.
    loose_faces: usize,
    /// The emitter being followed has done nothing yet. If it never does, it is better off.
    is_idle: bool,
}

struct Choice {
    before: Progress,
    rays: usize,
    entities: usize,
    /// The ray that has come to an undecided tile; none for the choice of an emitter's switch.
    ray: Option<Ray>,
    tried: usize,
}

/// Lists the arrangements that lose nothing and have every wanted ray, fewest mirrors first.
pub(super) struct Arranger {
    floor: Floor,
    wanted: Vec<Ray>,
    charts: Vec<Chart>,
    /// What the charged capacitors send, and then what the emitters can.
    sources: Vec<Ray>,
    charged: usize,
    /// The fixed entities, and then the mirrors placed so far.
    entities: Vec<Entity>,
    fixed: usize,
    squares: Vec<Square>,
    /// Every ray so far. It is both the queue to follow and the trail to undo.
    rays: Vec<Ray>,
    marks: Marks,
    now: Progress,
    choices: Vec<Choice>,
    stock: Stock,
    /// How many mirrors this round places, and whether more might have led further.
    limit: usize,
    was_limited: bool,
    is_stuck: bool,
    pub(super) work: u64,
}

impl Arranger {
    /// Takes the fixed entities and the charges from `at`.
    pub(super) fn new(floor: &Floor, at: &Position, stock: Stock, wanted: Vec<Ray>) -> Self {
        let mut entities = at.entities.clone();
        entities.retain(|entity| !entity.kind.is_mirror());
        let bare = |cell| if floor.is_tile(cell) { Square::Tile } else { Square::Hole };
        let mut squares: Vec<_> = floor.grid.cells().map(bare).collect();
        let mut sources: Vec<_> =
            at.capacitors().filter_map(|entity| Some(entity.sending(entity.power?))).collect();
        let charged = sources.len();
        for (index, entity) in entities.iter().enumerate() {
            squares[floor.grid.index(entity.cell)] = Square::Taken(index as u8);
            if let Kind::Emitter(hue) = entity.kind {
                sources.push(entity.sending(hue));
            }
        }
        let charts: Vec<_> =
            wanted.iter().take(MOST_CHARTS).map(|&ray| Chart::new(floor, &entities, ray)).collect();
        Self {
            work: (16 * squares.len() * charts.len()) as u64,
            floor: floor.clone(),
            wanted,
            charts,
            sources,
            charged,
            fixed: entities.len(),
            entities,
            squares,
            rays: Vec::new(),
            marks: Marks::new(floor.grid),
            now: Progress { stock, ..Progress::default() },
            choices: Vec::new(),
            stock,
            limit: 0,
            was_limited: false,
            is_stuck: false,
        }
    }

    /// Searches until it finds something, or its count of work has reached `until`.
    pub(super) fn advance(&mut self, until: u64) -> Option<Found> {
        while self.work < until {
            self.work += 1;
            if self.is_stuck {
                if self.choices.is_empty() && !self.deepen() {
                    return Some(Found::NoMore);
                }
                self.is_stuck = !self.choose_again();
            } else if let Some(&ray) = self.rays.get(self.now.followed) {
                self.now.followed += 1;
                self.is_stuck = !self.follow(ray);
            } else if self.now.is_idle {
                self.is_stuck = true;
            } else if let Some(&ray) = self.sources.get(self.now.sources) {
                self.now.sources += 1;
                self.is_stuck =
                    !if self.now.sources > self.charged { self.open(None) } else { self.send(ray) };
            } else {
                self.is_stuck = true;
                if let Some(arrangement) = self.arrangement() {
                    return Some(Found::One(arrangement));
                }
            }
        }
        None
    }

    /// Before it has begun: the turns that the wanted rays need, if no beam is in another's way.
    pub(super) fn fewest_turns(&self) -> Option<usize> {
        least_turns(&self.charts, &self.marks, [&[], &self.sources])
    }

    fn placed(&self) -> usize {
        self.entities.len() - self.fixed
    }

    /// Begins a round with one more mirror, if that could find anything.
    fn deepen(&mut self) -> bool {
        if !self.was_limited || self.limit == self.stock[0] + self.stock[1] {
            return false;
        }
        self.limit += 1;
        self.was_limited = false;
        self.rewind(Progress { stock: self.stock, ..Progress::default() }, 0, self.fixed);
        true
    }

    fn rewind(&mut self, to: Progress, rays: usize, entities: usize) {
        self.now = to;
        self.rays.drain(rays..).for_each(|ray| self.marks.flip(ray));
        for mirror in self.entities.drain(entities..) {
            self.squares[self.floor.grid.index(mirror.cell)] = Square::Tile;
        }
    }

    /// This and the methods below give false at a dead end.
    fn send(&mut self, ray: Ray) -> bool {
        self.marks.flip(ray);
        self.rays.push(ray);
        !self.marks.is_opposed(ray)
    }

    fn follow(&mut self, ray: Ray) -> bool {
        let (grid, cell) = (self.floor.grid, ray.ahead());
        if !grid.contains(cell) {
            return true;
        }
        match self.squares[grid.index(cell)] {
            Square::Taken(index) => self.strike(usize::from(index), ray),
            Square::Tile if self.marks.is_dark(cell) && self.placed() < self.limit => {
                self.open(Some(ray))
            }
            square => {
                self.was_limited |= square == Square::Tile && self.placed() == self.limit;
                !self.marks.is_crossed(ray) && self.send(ray.onward())
            }
        }
    }

    fn strike(&mut self, index: usize, ray: Ray) -> bool {
        let effect = self.entities[index].meet(ray, &self.entities);
        // A portal looks through the entities for its twin.
        if let Kind::Portal(_) = self.entities[index].kind {
            self.work += self.fixed as u64 / 32;
        }
        self.now.is_idle &= !matches!(effect, Effect::Light | Effect::Charge(_));
        effect != Effect::Wake && effect.rays().all(|out| self.send(out))
    }

    fn open(&mut self, ray: Option<Ray>) -> bool {
        let (rays, entities) = (self.rays.len(), self.entities.len());
        self.choices.push(Choice { before: self.now, rays, entities, ray, tried: 0 });
        self.choose_again()
    }

    /// Goes back to the latest choice, and takes its next option.
    fn choose_again(&mut self) -> bool {
        let Some(choice) = self.choices.last_mut() else { return true };
        let Choice { before, rays, entities, ray, tried } = *choice;
        choice.tried += 1;
        self.rewind(before, rays, entities);
        let is_alive = match (ray, PLACINGS.get(tried)) {
            (Some(ray), Some(&(sort, facing))) => self.place(ray, sort, facing),
            (None, _) if tried == 0 => {
                self.now.is_idle = true;
                self.send(self.sources[self.now.sources - 1])
            }
            // The last option is to leave the tile open, or the emitter off.
            _ => {
                self.choices.pop();
                ray.is_none_or(|ray| self.send(ray.onward()))
            }
        };
        is_alive && self.is_in_reach()
    }

    fn place(&mut self, ray: Ray, sort: usize, facing: Direction) -> bool {
        if self.now.stock[sort] == 0 {
            return false;
        }
        let (index, rays) = (self.entities.len(), self.rays.len());
        self.now.stock[sort] -= 1;
        self.entities.push(Entity::new(Kind::MIRRORS[sort], ray.ahead(), facing));
        self.squares[self.floor.grid.index(ray.ahead())] = Square::Taken(index as u8);
        let is_alive = self.strike(index, ray);
        // A face that has turned a beam is of no more use: a second beam on it would run back up
        // the first, to a source or a splitter's side, and stop.
        let is_shield = self.rays.len() == rays;
        self.now.loose_faces += usize::from(is_shield || sort == 1);
        is_alive
    }

    fn is_in_reach(&mut self) -> bool {
        let live = [&self.rays[self.now.followed..], &self.sources[self.now.sources..]];
        self.work += (self.charts.len() * (live[0].len() + live[1].len()) / 4) as u64;
        let Some(turns) = least_turns(&self.charts, &self.marks, live) else { return false };
        let left = self.limit - self.placed();
        let is_in_reach = turns <= left + left.min(self.now.stock[1]) + self.now.loose_faces;
        self.was_limited |= !is_in_reach;
        is_in_reach
    }

    /// With every beam followed: the arrangement, if it is a new one that does all that is wanted.
    fn arrangement(&mut self) -> Option<Arrangement> {
        if self.placed() < self.limit || !self.wanted.iter().all(|&ray| self.marks.has(ray)) {
            return None;
        }
        self.work += 4 * self.squares.len() as u64;
        let is_parking =
            |&(cell, &square): &(Cell, &Square)| square == Square::Tile && self.marks.is_dark(cell);
        let parking = self.floor.grid.cells().zip(&self.squares).filter(is_parking).count();
        if parking < self.now.stock[0] + self.now.stock[1] {
            return None;
        }
        let mut entities = self.entities.clone();
        for entity in &mut entities {
            if let Kind::Emitter(hue) = entity.kind {
                entity.power = self.marks.has(entity.sending(hue)).then_some(hue);
            }
        }
        let (position, trace) = self.floor.settle(entities);
        Some(Arrangement { position, trace })
    }
}
