//! Making a level to order.
//!
//! A round draws an [`outline`] and a [`cast`]. It [`plant`]s winning beams at random, and then
//! [`tighten`]s the board until nothing else wins. Most tries fail. Of those that don't, it keeps
//! the one that asks for most thought with least clutter.

mod cast;
mod outline;
mod plant;
mod tighten;

use fastrand::Rng;

use cast::Cast;
use outline::Outline;
use tighten::Draft;

use super::entity::{Entity, Hue, Kind};
use super::grade::effort;
use super::level::Level;
use super::rules::{Floor, Move, Position};
use super::solve::{Census, Meter, fewest_turns, solve, stock};
use crate::Direction;
use crate::job::Fuel;
use crate::level::Header;
use crate::puzzle::{Answer, Cell, Claims, Order};

/// For each grade, the work of a round, and the most for one search within it.
const ROUND_WORK: [u64; 3] = [400_000, 2_000_000, 4_000_000];
const SEARCH_WORK: [u64; 3] = [40_000, 150_000, 500_000];
/// For each grade, the fewest [`detours`]. With none, each beam could be solved by itself.
const LEAST_DETOURS: [usize; 3] = [0, 1, 2];
/// A round that has found nothing is given up after this part of its work.
const PATIENCE: u64 = 2;
/// The most work for the last checks, which is well within a hint's.
const FINISH_WORK: u64 = 4_000_000;

pub(super) async fn generate(order: Order, fuel: Fuel) -> Level {
    let rng = &mut Rng::with_seed(order.seed ^ ((order.grade as u64) << 32));
    loop {
        let mut drafts = round(order, rng, &fuel).await;
        // The best may yet fail, as when a capacitor can't be charged safely.
        for _ in 0..3 {
            let Some(best) = (0..drafts.len()).max_by_key(|&nth| drafts[nth].0) else { break };
            let meter = &mut Meter::new(fuel.clone(), FINISH_WORK);
            if let Some(level) = finish(drafts.swap_remove(best).1, meter).await {
                return level;
            }
        }
    }
}

/// Drafts of one outline and cast, each with its merit.
async fn round(order: Order, rng: &mut Rng, fuel: &Fuel) -> Vec<(i32, Draft)> {
    let outline = Outline::draw(order, rng);
    let cast = Cast::draw(order, rng);
    let work = ROUND_WORK[order.grade as usize];
    let mut drafts = Vec::new();
    let mut spent = 0;
    while spent < if drafts.is_empty() { work / PATIENCE } else { work } {
        fuel.left().await;
        let meter = &mut Meter::new(fuel.clone(), SEARCH_WORK[order.grade as usize]);
        let plot = plant::plant(&outline, &cast.script(rng), rng, meter);
        if let Some(plot) = plot
            && let Some(draft) = tighten::tighten(&outline, plot, order, rng, meter).await
        {
            let detours = detours(&draft);
            if detours >= LEAST_DETOURS[order.grade as usize] {
                drafts.push((merit(&draft, detours, &cast), draft));
            }
        }
        spent += meter.spent;
    }
    drafts
}

/// The turns beyond those that each receiver would need by itself: the first idea fails.
fn detours(Draft { floor, won, .. }: &Draft) -> usize {
    let [plain, two_sided] = stock(won);
    (plain + 2 * two_sided).saturating_sub(fewest_turns(floor, won))
}

fn merit(Draft { floor, won, blocks, work }: &Draft, detours: usize, cast: &Cast) -> i32 {
    let fixed = won.entities.iter().filter(|entity| !entity.kind.is_mirror());
    let touching = |one: &Entity| fixed.clone().filter(|e| e.cell.distance(one.cell) == 1).count();
    let crowding: usize = fixed.clone().map(touching).sum();
    let length = floor.trace(won).legs.len();
    let has_dog = cast.wants_dog && fixed.clone().any(|entity| entity.kind == Kind::Dog);
    let good = 12 * detours.min(3) + length + effort(*work) as usize + 20 * usize::from(has_dog);
    good as i32 - (5 * blocks + 2 * crowding) as i32
}

/// Puts the mirrors away, and makes sure of all that tightening doesn't show.
async fn finish(Draft { floor, won, .. }: Draft, meter: &mut Meter) -> Option<Level> {
    let start = put_away(&floor, &won);
    let mut shortcuts = Vec::new();
    for sort in (0..Kind::MIRRORS.len()).filter(|&sort| stock(&won)[sort] > 0) {
        let mut fewer = stock(&won);
        fewer[sort] -= 1;
        shortcuts.push((won.clone(), fewer));
    }
    if let Some(nth) = won.entities.iter().position(|entity| entity.kind == Kind::Capacitor) {
        let charges = Hue::ALL.map(Some).into_iter().chain([None]);
        for charge in charges.filter(|&charge| charge != won.entities[nth].power) {
            let mut other = won.clone();
            other.entities[nth].power = charge;
            shortcuts.push((other, stock(&won)));
        }
    }
    for (at, stock) in shortcuts {
        if !Census::take(&floor, &at, stock, 1, meter).await.is_exactly(0) {
            return None;
        }
    }
    let Ok(Answer::Solved(moves)) = solve(&floor, &start, meter).await else { return None };
    let portals = start.entities.iter().filter(|entity| matches!(entity.kind, Kind::Portal(_)));
    moves.iter().any(|step| matches!(step, Move::Carry(..))).then_some(Level {
        header: Header::default(),
        links: (1..=portals.count() as i64 / 2).collect(),
        claims: Claims { par: None, solution: Some(moves) },
        group: None,
        floor,
        start,
    })
}

/// With everything off, and the mirrors in as neat a row as there is room for.
fn put_away(floor: &Floor, won: &Position) -> Position {
    let mut start = won.clone();
    start.entities.retain(|entity| !entity.kind.is_mirror());
    start.entities.iter_mut().for_each(|entity| entity.power = None);
    let count = won.mirrors().count();
    let free: Vec<_> = floor.free_tiles(&start).collect();
    // The free tiles nearest a cell, where a step out of its row counts for several along it.
    let rack = |middle: Cell| {
        let distance = |cell: Cell| cell.distance(middle) + 2 * (cell.y - middle.y).abs();
        let mut left = free.clone();
        let mut cells = Vec::new();
        let mut untidiness = middle.y.min(floor.grid.rows - 1 - middle.y) * 2 - middle.y / 3;
        while cells.len() < count
            && let Some(nearest) = (0..left.len()).min_by_key(|&nth| distance(left[nth]))
        {
            untidiness += distance(left[nearest]);
            cells.push(left.swap_remove(nearest));
        }
        (untidiness, cells)
    };
    let (_, cells) = free.iter().map(|&cell| rack(cell)).min().unwrap_or_default();
    let mirrors = won.mirrors().zip(cells);
    start.entities.extend(mirrors.map(|(m, cell)| Entity::new(m.kind, cell, Direction::Right)));
    floor.settle(start.entities).0
}
