//! Rules out every arrangement but the planted one, with as few holes, walls and dogs as it can.

use fastrand::Rng;

use super::cast::{BRIDGES, WALLS, knows};
use super::outline::Outline;
use super::plant::Plot;
use crate::games::beams::entity::{Entity, Kind};
use crate::games::beams::rules::{Floor, Position};
use crate::games::beams::solve::{Arrangement, Census, Meter, stock};
use crate::games::beams::trace::Trace;
use crate::puzzle::dice::below;
use crate::puzzle::{Cell, Order};
use crate::{Direction, Status};

/// For each grade, how often something may be put in a rival's way.
const MOST_BLOCKS: [usize; 3] = [2, 3, 3];
/// As many as the busiest level of the campaign that has no maze of walls.
const MOST_ENTITIES: usize = 18;
/// Each block is chosen to stop most of this many arrangements.
const RIVALS: usize = 8;
const CHOICE_WORK: u64 = 1_500;

/// A board that only one arrangement wins.
pub(super) struct Draft {
    pub(super) floor: Floor,
    pub(super) won: Position,
    pub(super) blocks: usize,
    /// What it took to prove that.
    pub(super) work: u64,
}

/// A pair of holes, a pair of walls, or one piece.
struct Block {
    /// None for holes.
    kind: Option<Kind>,
    cells: [Cell; 2],
    facing: Direction,
}

impl Block {
    fn stops(&self, Arrangement { position, trace }: &Arrangement) -> bool {
        let is_across = |way: Direction| way as usize % 2 != self.facing as usize % 2;
        let mut rays = trace.rays().filter(|ray| self.cells.contains(&ray.from));
        position.mirrors().any(|mirror| self.cells.contains(&mirror.cell))
            || match self.kind {
                None => false,
                Some(Kind::Bridge) => rays.any(|ray| is_across(ray.heading)),
                Some(_) => rays.next().is_some(),
            }
    }
}

pub(super) async fn tighten(
    outline: &Outline,
    plot: Plot,
    order: Order,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Option<Draft> {
    let mut floor = outline.floor.clone();
    let (mut won, trace) = floor.settle(plot.entities);
    let most = MOST_BLOCKS[order.grade as usize];
    for blocks in 0..=most {
        if won.status != Status::Won || won.entities.len() > MOST_ENTITIES {
            return None;
        }
        let before = meter.spent;
        let wanted = if blocks == most { 2 } else { RIVALS };
        let census = Census::take(&floor, &won, stock(&won), wanted, meter).await;
        if census.is_exactly(1) {
            return Some(Draft { floor, won, blocks, work: meter.spent - before });
        }
        // Each mirror that a rival saves takes at least one more block to win back, as a rule.
        let saved = won.mirrors().count() - census.found.first()?.position.mirrors().count();
        if blocks + saved.max(1) > most {
            return None;
        }
        meter.spend(CHOICE_WORK);
        let choices = choices(outline, &floor, &won, &trace, &plot.kept, order);
        let stopped = |block: &Block| census.found.iter().filter(|way| block.stops(way)).count();
        let ranked = choices.into_iter().map(|block| (stopped(&block), below(rng, 64), block));
        let (.., block) = ranked.filter(|rank| rank.0 > 0).max_by_key(|rank| (rank.0, rank.1))?;
        let count = if block.cells[0] == block.cells[1] { 1 } else { 2 };
        for &cell in &block.cells[..count] {
            match block.kind {
                Some(kind) => won.entities.push(Entity::new(kind, cell, block.facing)),
                None => floor.holes.insert(floor.holes.partition_point(|&hole| hole < cell), cell),
            }
        }
    }
    None
}

/// Every block that leaves the planted beams as they are, and the outline symmetric.
fn choices(
    outline: &Outline,
    floor: &Floor,
    won: &Position,
    trace: &Trace,
    kept: &[Cell],
    order: Order,
) -> Vec<Block> {
    let is_free = |cell| floor.is_tile(cell) && won.at(cell).is_none() && !kept.contains(&cell);
    let count = |kind| won.entities.iter().filter(|entity| entity.kind == kind).count();
    let mut blocks = Vec::new();
    for cell in floor.grid.cells().filter(|&cell| is_free(cell)) {
        let twin = outline.symmetry.cell(floor.grid, cell);
        let mut offer =
            |kind, other, facing| blocks.push(Block { kind, cells: [cell, other], facing });
        let mut rays = trace.rays().filter(|ray| ray.from == cell);
        match (rays.next(), rays.next()) {
            (None, _) if knows(order, WALLS) => {
                if count(Kind::Dog) < 2 {
                    offer(Some(Kind::Dog), cell, Direction::Up);
                }
                if twin >= cell && is_free(twin) && !trace.leaves(twin) && count(Kind::Wall) < 3 {
                    offer(Some(Kind::Wall), twin, Direction::Up);
                }
            }
            (Some(ray), None) if knows(order, BRIDGES) && count(Kind::Bridge) == 0 => {
                offer(Some(Kind::Bridge), cell, ray.heading)
            }
            _ => {}
        }
        if twin >= cell && is_free(twin) {
            offer(None, twin, Direction::Up);
        }
    }
    blocks
}
