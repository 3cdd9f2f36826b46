//! Real moves: to an arrangement, without a loss or a stray charge on the way; or else anywhere.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::arrange::Arrangement;
use super::meter::{GaveUp, Meter};
use crate::games::beams::entity::{Entity, Kind};
use crate::games::beams::rules::{Charges, Floor, Move, Position};
use crate::puzzle::{Cell, Grid};
use crate::{Direction, Status};

/// A move nearer the goal counts for this many moves made, which keeps routes short and quick.
const GREED: usize = 2;
/// A route is given up after this many positions, and this many more for each move that it needs.
const PATIENCE: (usize, usize) = (60, 12);

/// An arrangement to be reached.
pub(super) struct Goal {
    mirrors: Vec<Entity>,
    emitters: Vec<Entity>,
    grid: Grid,
    /// For each cell, whether a beam reaches it, so that no spare mirror may stand there.
    reserved: Vec<bool>,
    charges: Charges,
    wins: bool,
}

impl Goal {
    pub(super) fn new(grid: Grid, Arrangement { position, trace }: &Arrangement) -> Self {
        let mut reserved = vec![false; grid.area()];
        for cell in trace.rays().map(|ray| ray.ahead()).filter(|&cell| grid.contains(cell)) {
            reserved[grid.index(cell)] = true;
        }
        Self {
            mirrors: position.mirrors().copied().collect(),
            emitters: position.emitters().copied().collect(),
            grid,
            reserved,
            charges: position.charges(),
            wins: position.status == Status::Won,
        }
    }

    fn is_reserved(&self, cell: Cell) -> bool {
        self.reserved[self.grid.index(cell)]
    }

    /// About how many moves away it is. The switches count only once the mirrors are right, so
    /// that switching off for safety is no step back.
    pub(super) fn distance(&self, at: &Position) -> usize {
        let turns = |mirror: &Entity, slot: &Entity| {
            let period = if slot.kind == Kind::Mirror { 4 } else { 2 };
            (slot.facing as usize + 4 - mirror.facing as usize) % period
        };
        let mut spare: Vec<_> = at.mirrors().collect();
        let (mut moves, mut vacant) = (0, Vec::new());
        for slot in &self.mirrors {
            match spare.iter().position(|m| (m.cell, m.kind) == (slot.cell, slot.kind)) {
                Some(index) => moves += turns(spare.swap_remove(index), slot),
                None => vacant.push(slot),
            }
        }
        for slot in vacant {
            let alike = (0..spare.len()).filter(|&index| spare[index].kind == slot.kind);
            if let Some(index) = alike.min_by_key(|&index| turns(spare[index], slot)) {
                moves += 1 + turns(spare.swap_remove(index), slot);
            }
        }
        match moves + spare.iter().filter(|mirror| self.is_reserved(mirror.cell)).count() {
            0 => at.emitters().zip(&self.emitters).filter(|(now, then)| now != then).count(),
            moves => moves + self.emitters.len(),
        }
    }

    /// The work of finding a [`distance`](Self::distance), which matches each slot to a mirror.
    pub(super) fn work_to_measure(&self, at: &Position) -> u64 {
        ((at.entities.len() + self.mirrors.len() * at.mirrors().count()) / 8) as u64
    }

    /// The moves worth trying: a mirror goes to its place, out of the way, or in front of a charged
    /// capacitor to stop its beam for a while.
    fn moves(&self, floor: &Floor, at: &Position) -> Vec<Move> {
        let trace = floor.trace(at);
        let mut places: Vec<_> = self.mirrors.iter().map(|slot| slot.cell).collect();
        for capacitor in at.capacitors().filter(|capacitor| capacitor.power.is_some()) {
            let line =
                std::iter::successors(Some(capacitor.cell), |c| Some(c.step(capacitor.facing)));
            let mut line = line.skip(1).take_while(|&cell| floor.grid.contains(cell));
            places.extend(line.find(|&cell| floor.is_tile(cell) && at.at(cell).is_none()));
        }
        let parking = floor.free_tiles(at).filter(|&cell| !self.is_reserved(cell));
        let parking: Vec<_> = parking.map(|cell| (trace.leaves(cell), cell)).collect();
        let mut moves = Vec::new();
        for from in at.mirrors().map(|mirror| mirror.cell) {
            let aside = parking.iter().min_by_key(|&&(is_lit, to)| (is_lit, from.distance(to)));
            let places = places.iter().copied().chain(aside.map(|&(_, to)| to));
            moves.extend(places.map(|to| Move::Carry(from, to)));
            moves.push(Move::Press(from));
        }
        moves.extend(at.emitters().map(|emitter| Move::Press(emitter.cell)));
        moves
    }
}

/// A mirror can be turned in safety with the emitters off, so only a capacitor's beam makes it
/// matter that one can be placed and faced at once.
fn every_move(floor: &Floor, at: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    for mirror in at.mirrors().filter(|_| at.capacitors().next().is_some()) {
        for to in floor.free_tiles(at).chain([mirror.cell]) {
            let facings = Direction::ALL.into_iter().filter(|&facing| facing != mirror.facing);
            moves.extend(facings.map(|facing| Move::Place(mirror.cell, to, facing)));
        }
    }
    moves.extend(floor.moves(at));
    moves
}

pub(super) enum Outcome {
    Arrived(Position, Vec<Move>),
    Failed,
    OutOfMemory,
}

/// How a position was first reached.
struct Link {
    by: Option<(usize, Move)>,
    moves: usize,
}

/// A best-first search of moves. With no goal it tries every move, and fails only if none wins.
pub(super) async fn find(
    floor: &Floor,
    start: &Position,
    goal: Option<&Goal>,
    meter: &mut Meter,
) -> Result<Outcome, GaveUp> {
    let patience = goal.map_or(usize::MAX, |goal| PATIENCE.0 + PATIENCE.1 * goal.distance(start));
    let entities = start.entities.len();
    let mut seen = IndexMap::with_hasher(FxBuildHasher);
    seen.insert(start.clone(), Link { by: None, moves: 0 });
    let mut open = BinaryHeap::from([(Reverse(0), 0)]);
    for _ in 0..patience {
        meter.left().await?;
        let Some((_, from)) = open.pop() else { break };
        let before = seen.keys()[from].clone();
        meter.spend((floor.grid.area() * entities / 4) as u64);
        let steps = goal.map_or_else(|| every_move(floor, &before), |g| g.moves(floor, &before));
        for step in steps.into_iter().rev() {
            meter.left().await?;
            meter.spend(4 + entities as u64 / 4);
            let Ok((position, trace)) = floor.play(&before, step) else { continue };
            meter.spend((40 + 2 * entities + trace.legs.len()) as u64);
            if position.status == Status::Lost || seen.contains_key(&position) {
                continue;
            }
            let link = Link { by: Some((from, step)), moves: seen[from].moves + 1 };
            let charges = position.charges();
            let is_there = |goal: &Goal| !goal.wins && goal.charges == charges;
            if position.status == Status::Won || goal.is_some_and(is_there) {
                let links = std::iter::successors(link.by, |&(from, _)| seen[from].by);
                let mut moves: Vec<_> = links.map(|(_, step)| step).collect();
                moves.reverse();
                return Ok(Outcome::Arrived(position, moves));
            }
            let mut rank = link.moves;
            if let Some(goal) = goal {
                let mut pairs = charges.iter().zip(&goal.charges);
                if pairs.any(|(now, then)| now.is_some() && now != then) {
                    continue;
                }
                meter.spend(goal.work_to_measure(&position));
                rank += GREED * goal.distance(&position);
            }
            open.push((Reverse(rank), seen.insert_full(position, link).0));
            if !meter.can_keep(seen.len() * (entities + 12)) {
                return meter.left().await.map(|_| Outcome::OutOfMemory);
            }
        }
    }
    Ok(Outcome::Failed)
}
