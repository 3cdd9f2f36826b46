//! Finding walls too thin to hold. Hollows melt together across a narrow gap, so an author can
//! write a wall and get a leak.

use glam::Vec2;

use crate::games::molly::sim::room::Room;
use crate::games::molly::sim::shape::{Segment, way};

/// The narrowest gap between two hollows that leaves a wall which nothing gets through.
const THINNEST: f32 = 48.0;
/// A wall is safe where it is this deep, whatever it is made of.
const SOLID: f32 = 12.0;
/// Walls that meet at a wider angle than this are a corner, and are meant to end.
const FACING: f32 = 0.96;
/// One warning speaks for this much wall.
const SAME_WALL: f32 = 300.0;
const MOST: usize = 5;

/// The hollow that a place is deepest in, before they melt.
struct Nearest {
    hollow: usize,
    /// Negative outside it.
    depth: f32,
    outward: Vec2,
}

fn nearest(room: &Room, place: Vec2) -> Nearest {
    let mut best = Nearest { hollow: 0, depth: f32::MIN, outward: Vec2::X };
    for (hollow, tube) in room.hollows.iter().enumerate() {
        for ends in tube.spine.windows(2) {
            let share = Segment(ends[0].truncate(), ends[1].truncate()).share(place);
            let middle = ends[0].lerp(ends[1], share);
            let depth = middle.z - middle.truncate().distance(place);
            if depth > best.depth {
                best = Nearest { hollow, depth, outward: way(middle.truncate(), place) };
            }
        }
    }
    best
}

pub(super) fn warnings(room: &Room) -> Vec<String> {
    let chart = room.chart();
    let mut found = Vec::<Vec2>::new();
    let mut warnings = Vec::new();
    for (index, node) in chart.nodes.iter().enumerate() {
        let place = chart.place(index);
        let is_told = found.iter().any(|other| other.distance(place) < SAME_WALL);
        if node.clearance.abs() > 2.0 * SOLID || is_told || found.len() == MOST {
            continue;
        }
        let near = nearest(room, place);
        let shore = place + near.outward * near.depth;
        let far = nearest(room, shore + near.outward * THINNEST);
        let gap = THINNEST - far.depth;
        let middle = shore + near.outward * gap / 2.0;
        let is_thin = near.depth < 0.0 && far.depth > 0.0 && gap > 0.0;
        if is_thin && far.outward.dot(near.outward) < -FACING && chart.clearance(middle) > -SOLID {
            found.push(place);
            warnings.push(format!(
                "the wall between hollows[{}] and hollows[{}] at {:.0},{:.0} is too thin to hold: \
                 it is {:.0} px, and needs {THINNEST}",
                near.hollow,
                far.hollow,
                middle.x,
                middle.y,
                gap.floor()
            ));
        }
    }
    warnings
}
