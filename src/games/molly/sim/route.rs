//! The scripted player's way through a room: a breadth-first search over the chart.

use glam::Vec2;

use super::World;
use super::chart::PITCH;
use super::shape::Segment;
use super::tuning::*;

const UNSEEN: u32 = u32::MAX;
/// How far from a wall the route keeps.
const BERTH: f32 = MOLLY_RADIUS + 8.0;

/// The places along the shortest way to within `near` of `goal` and in sight of it, the last first.
pub(super) fn find(world: &World, goal: Vec2, near: f32) -> Option<Vec<Vec2>> {
    let chart = &world.chart;
    let solids: Vec<_> = world.shut_doors().chain(world.room.grilles.iter().copied()).collect();
    let start = chart.index(world.molly().at);
    let (mut came_from, mut queue) = (vec![UNSEEN; chart.nodes.len()], vec![start as u32]);
    came_from[start] = start as u32;
    let mut next = 0;
    while let Some(here) = queue.get(next).map(|&here| here as usize) {
        next += 1;
        let (place, node) = (chart.place(here), &chart.nodes[here]);
        if place.distance_squared(goal) < near * near && world.is_in_sight(place, goal) {
            let back = |&node: &usize| (node != start).then(|| came_from[node] as usize);
            return Some(std::iter::successors(Some(here), back).map(|n| chart.place(n)).collect());
        }
        let row = chart.columns;
        // Straight steps come first, so that of equal routes the least crooked is found.
        let steps = [1, row, row + 1, row - 1].map(|n| [here + n, here.wrapping_sub(n)]);
        let near_solids = solids.iter().any(|solid| solid.distance(place) < 2.0 * PITCH);
        for &there in steps.as_flattened() {
            if came_from.get(there) != Some(&UNSEEN) {
                continue;
            }
            let ahead = &chart.nodes[there];
            let is_open = ahead.clearance > BERTH.min(node.clearance)
                && (ahead.torrent == Vec2::ZERO || next == 1)
                && !(near_solids
                    && solids
                        .iter()
                        .any(|solid| solid.crosses(Segment(place, chart.place(there)))));
            if is_open {
                came_from[there] = here as u32;
                queue.push(there as u32);
            }
        }
    }
    None
}
