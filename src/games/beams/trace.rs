//! Following every beam from its source.
//!
//! A ray out of a cell can come from only one ray into it, so beams never merge or loop, and a
//! new charge only adds rays. One pass therefore gives what tracing again and again would.

use super::entity::{Effect, Entity, Kind, Ray};
use crate::puzzle::{Cell, Grid};

pub(super) const MOST_SIDE: i32 = 16;
pub(super) const MOST_CELLS: usize = (MOST_SIDE * MOST_SIDE) as usize;

/// The rays that leave each cell: a bit for each heading, in a group of four for each colour.
#[derive(Clone)]
pub(super) struct Marks {
    grid: Grid,
    cells: [u16; MOST_CELLS],
}

impl Marks {
    /// The bits of one heading, in every colour.
    const HEADING: u16 = 0x1111;

    pub(super) fn new(grid: Grid) -> Self {
        Self { grid, cells: [0; MOST_CELLS] }
    }

    fn at(&self, cell: Cell) -> u16 {
        if self.grid.contains(cell) { self.cells[self.grid.index(cell)] } else { 0 }
    }

    fn bit(ray: Ray) -> u16 {
        1 << (4 * ray.hue as u16 + ray.heading as u16)
    }

    /// Adds a ray, or takes it away again.
    pub(super) fn flip(&mut self, ray: Ray) {
        self.cells[self.grid.index(ray.from)] ^= Self::bit(ray);
    }

    pub(super) fn has(&self, ray: Ray) -> bool {
        self.at(ray.from) & Self::bit(ray) != 0
    }

    pub(super) fn is_dark(&self, cell: Cell) -> bool {
        self.at(cell) == 0
    }

    fn others_ahead(&self, ray: Ray) -> u16 {
        self.at(ray.ahead()) & !(0xF << (4 * ray.hue as u16))
    }

    /// Whether another colour is in the open cell that `ray` is coming into.
    pub(super) fn is_crossed(&self, ray: Ray) -> bool {
        self.others_ahead(ray) != 0
    }

    /// Whether another colour is coming the other way over the same border.
    pub(super) fn is_opposed(&self, ray: Ray) -> bool {
        self.others_ahead(ray) & (Self::HEADING << ray.heading.opposite() as u16) != 0
    }
}

/// A way to lose, with the ray that brought it about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mishap {
    /// It reaches a dog.
    Dog(Ray),
    /// It comes into a tile or a hole that another colour is crossing.
    Crossing(Ray),
    /// It meets another colour coming the other way.
    HeadOn(Ray),
}

impl Mishap {
    pub(super) fn ray(self) -> Ray {
        let (Self::Dog(ray) | Self::Crossing(ray) | Self::HeadOn(ray)) = self;
        ray
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Leg {
    pub(super) ray: Ray,
    /// The place in the trace of the leg that led to it; none at a source.
    pub(super) after: Option<usize>,
    /// The side of an entity that does nothing stops it.
    pub(super) is_stopped: bool,
}

/// Where the beams run in one position.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// Nearest their sources first.
    pub(super) legs: Vec<Leg>,

    pub(super) lit: Vec<Cell>,
    pub(super) mishaps: Vec<Mishap>,
}

impl Trace {
    /// Traces the beams, and charges the capacitors that they reach.
    pub(super) fn run(grid: Grid, entities: &mut [Entity]) -> Self {
        let (mut trace, mut marks) = (Self::default(), Marks::new(grid));
        let mut occupants = [None; MOST_CELLS];
        // The places of each pair of portals, XORed, so that either gives the other without a search.
        let mut pairs = [0_u8; MOST_CELLS];
        trace.legs.reserve(grid.area());
        for (index, entity) in entities.iter().enumerate() {
            occupants[grid.index(entity.cell)] = Some(index as u8);
            if let Kind::Portal(pair) = entity.kind {
                pairs[usize::from(pair)] ^= index as u8;
            }
            if let Some(hue) = entity.power {
                trace.send(entity.sending(hue), None, &mut marks);
            }
        }
        let mut next = 0;
        while let Some(&Leg { ray, .. }) = trace.legs.get(next) {
            let cell = ray.ahead();
            match grid.contains(cell).then(|| occupants[grid.index(cell)].map(usize::from)) {
                None => {}
                Some(None) => {
                    trace.mishaps.extend(marks.is_crossed(ray).then_some(Mishap::Crossing(ray)));
                    trace.send(ray.onward(), Some(next), &mut marks);
                }
                Some(Some(index)) => {
                    let twin = match entities[index].kind {
                        Kind::Portal(pair) => usize::from(pairs[usize::from(pair)]) ^ index,
                        _ => index,
                    };
                    let effect =
                        entities[index].meet(ray, entities.get(twin..=twin).unwrap_or_default());
                    match effect {
                        Effect::Stop => trace.legs[next].is_stopped = true,
                        Effect::Charge(_) => entities[index].power = Some(ray.hue),
                        Effect::Light => {
                            trace.lit.insert(trace.lit.partition_point(|&lit| lit < cell), cell)
                        }
                        Effect::Wake => trace.mishaps.push(Mishap::Dog(ray)),
                        Effect::Pass(_) | Effect::Split(..) => {}
                    }
                    effect.rays().for_each(|out| trace.send(out, Some(next), &mut marks));
                }
            }
            next += 1;
        }

        trace
    }

    fn send(&mut self, ray: Ray, after: Option<usize>, marks: &mut Marks) {
        // Only in a half-built level, with two entities in a cell, can a beam come round again.
        if marks.has(ray) {
            return;
        }
        self.mishaps.extend(marks.is_opposed(ray).then_some(Mishap::HeadOn(ray)));
        marks.flip(ray);
        self.legs.push(Leg { ray, after, is_stopped: false });
    }

    /// The receivers that are lit, in reading order.
    pub fn lit(&self) -> &[Cell] {
        &self.lit
    }

    /// What has gone wrong. Any one loses the level.
    pub fn mishaps(&self) -> &[Mishap] {
        &self.mishaps
    }

    /// Every beam, a cell at a time, nearest the sources first.
    pub fn rays(&self) -> impl Iterator<Item = Ray> + Clone {
        self.legs.iter().map(|leg| leg.ray)
    }

    /// Whether a beam leaves `cell`.
    pub(super) fn leaves(&self, cell: Cell) -> bool {
        self.rays().any(|ray| ray.from == cell)
    }
}
