//! Making a room's chart, a tile at a time, so that a huge room can be spread over frames.

use std::array::from_fn;
use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use glam::{Vec2, Vec3};

use super::chart::{Chart, Node, PITCH};
use super::room::{Current, Room};
use super::shape::{NOWHERE, Segment, Tube, clearance, melt};
use super::tuning::*;
use crate::job::Job;

const SIDE: usize = 8;
const TILE: usize = SIDE * SIDE;
/// No node of a tile is this far from its middle.
const TILE_RADIUS: f32 = 0.71 * SIDE as f32 * PITCH;

pub(crate) struct Survey {
    /// It ends at once if the room has been charted before.
    pub(crate) job: Job<'static, Arc<Chart>>,
    /// How much is done, from 0 to 1.
    pub(crate) share: Rc<Cell<f32>>,
}

/// Some neighbouring nodes. Their places are kept by axis, so that several are measured at once.
struct Tile {
    xs: [f32; TILE],
    ys: [f32; TILE],
    /// One for each node measured against a stretch of a tube, and the like.
    work: usize,
}

impl Survey {
    pub(crate) fn new(room: &Room) -> Self {
        let room = room.clone();
        let share = Rc::new(Cell::new(0.0));
        let done = Rc::clone(&share);
        let job = Job::new(async move |fuel| {
            if let Some(chart) = room.charted.0.get() {
                return Arc::clone(chart);
            }
            let mut chart = Chart::blank(room.bounds());
            let tiles = chart.columns.div_ceil(SIDE) * chart.rows().div_ceil(SIDE);
            for nth in 0..tiles {
                done.set(nth as f32 / tiles as f32);
                fuel.left().await;
                fuel.burn(survey_tile(&room, &mut chart, nth) as u64);
            }
            Arc::clone(room.charted.0.get_or_init(|| Arc::new(chart.closed())))
        });
        Self { job, share }
    }
}

/// Gives the work that it took.
fn survey_tile(room: &Room, chart: &mut Chart, nth: usize) -> usize {
    let across = chart.columns.div_ceil(SIDE);
    // The last tiles overlap their neighbours, so that every tile is whole.
    let left = (nth % across * SIDE).min(chart.columns - SIDE);
    let top = (nth / across * SIDE).min(chart.rows() - SIDE);
    let indices: [usize; TILE] = from_fn(|n| (top + n / SIDE) * chart.columns + left + n % SIDE);
    let places = indices.map(|index| chart.place(index));
    let mut tile = Tile { xs: places.map(|at| at.x), ys: places.map(|at| at.y), work: 16 * TILE };
    let hollows = tile.melted(&room.hollows);
    let rocks = tile.melted(&room.rocks);
    let mut nodes: [Node; TILE] = from_fn(|n| Node {
        clearance: clearance(places[n], hollows[n], rocks[n]),
        ..Node::default()
    });
    for current in &room.currents {
        let (depths, stretches) = tile.depths(&current.tube);
        for n in (0..TILE).filter(|&n| depths[n] > 0.0) {
            let stretch = &current.tube.spine[stretches[n] as usize..];
            add_flow(&mut nodes[n], current, [stretch[0], stretch[1]], places[n], depths[n]);
            tile.work += 8;
        }
    }
    for (index, node) in indices.into_iter().zip(nodes) {
        let current = node.current.clamp_length_max(1.2 * CURRENT);
        chart.nodes[index] = Node { current, ..node };
    }
    tile.work
}

impl Tile {
    /// How far each node is inside `tubes`, melted together.
    fn melted(&mut self, tubes: &[Tube]) -> [f32; TILE] {
        tubes.iter().fold([NOWHERE; TILE], |before, tube| {
            let (depths, _) = self.depths(tube);
            from_fn(|n| melt(before[n], depths[n]))
        })
    }

    /// How far each node is inside `tube`, and the stretch of its spine that it is deepest in.
    fn depths(&mut self, tube: &Tube) -> ([f32; TILE], [u32; TILE]) {
        let middle =
            Vec2::new(self.xs[0] + self.xs[TILE - 1], self.ys[0] + self.ys[TILE - 1]) / 2.0;
        let bounds = |pair: &[Vec3]| {
            let away = Segment(pair[0].truncate(), pair[1].truncate()).distance(middle);
            let least = pair[0].z.min(pair[1].z) - away - TILE_RADIUS;
            least..pair[0].z.max(pair[1].z) - away + TILE_RADIUS
        };
        let bounds: Vec<_> = tube.spine.windows(2).map(bounds).collect();
        let assured = bounds.iter().map(|depth| depth.start).fold(f32::MIN, f32::max);
        self.work += 3 * TILE + 6 * bounds.len();
        let mut depths = [f32::MIN; TILE];
        let mut stretches = [0; TILE];
        // Most stretches are too far off to be the deepest anywhere in the tile.
        for stretch in (0..bounds.len()).filter(|&n| bounds[n].end >= assured) {
            let found = self.depths_in(tube.spine[stretch], tube.spine[stretch + 1]);
            for n in 0..TILE {
                let is_deeper = found[n] > depths[n];
                stretches[n] = if is_deeper { stretch as u32 } else { stretches[n] };
                depths[n] = if is_deeper { found[n] } else { depths[n] };
            }
            self.work += TILE;
        }
        (depths, stretches)
    }

    /// [`Tube::depth`] for one stretch, in plain numbers, which the compiler can do four at a time.
    fn depths_in(&self, from: Vec3, to: Vec3) -> [f32; TILE] {
        let run = to - from;
        let squared = run.truncate().length_squared().max(1e-6);
        let mut depths = [0.0; TILE];
        for (depth, (x, y)) in depths.iter_mut().zip(self.xs.iter().zip(&self.ys)) {
            let share = (((x - from.x) * run.x + (y - from.y) * run.y) / squared).clamp(0.0, 1.0);
            let off_x = from.x + run.x * share - x;
            let off_y = from.y + run.y * share - y;
            *depth = from.z + run.z * share - (off_x * off_x + off_y * off_y).sqrt();
        }
        depths
    }
}

/// Adds the push of a current, at a `point` that is `depth` inside one stretch of it.
fn add_flow(node: &mut Node, current: &Current, [from, to]: [Vec3; 2], point: Vec2, depth: f32) {
    if node.clearance <= -PITCH {
        return;
    }
    let stretch = Segment(from.truncate(), to.truncate());
    let strength = (depth / CURRENT_EDGE).min(1.0);
    let along = stretch.heading();
    if current.is_torrent {
        node.torrent += strength * (along * TORRENT + along.perp() * TORRENT_WASH);
    } else {
        let middle = from.lerp(to, stretch.share(point));
        let inward = (middle.truncate() - point) / middle.z;
        node.current += strength * CURRENT * (along + inward * CURRENT_GATHERS);
    }
}
