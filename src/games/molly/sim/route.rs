//! The way through a room, for the scripted player and the prompts: a breadth-first search over the
//! chart.

use glam::Vec2;

use super::World;
use super::chart::{Chart, PITCH};
use super::shape::Segment;
use super::task::Task;
use super::tuning::*;

const UNSEEN: u32 = u32::MAX;
/// How far from a wall the route keeps.
const BERTH: f32 = MOLLY_RADIUS + 8.0;
/// How near it comes to what is to be worked on.
pub(super) const WORKING_DISTANCE: f32 = 150.0;

pub(crate) struct Route {
    /// The last place first.
    places: Vec<Vec2>,
    /// A search gives up after this many nodes.
    most_nodes: usize,
    /// What its searches have cost since this was last taken, in the units of [`World::work`].
    pub(crate) work: u64,
}

impl Route {
    pub(crate) fn new(most_nodes: usize) -> Self {
        Self { places: Vec::new(), most_nodes, work: 0 }
    }

    /// Finds the way to where `task` is done, or failing that to the raft.
    pub(crate) fn plan(&mut self, world: &World, task: Task) {
        let near = if matches!(task, Task::Swim(_)) { 1.5 * PITCH } else { WORKING_DISTANCE };
        let direct = self.find(world, world.site(task), near);
        let by_raft = || {
            let raft = world.raft?;
            self.find(world, if raft.has_landed { world.room.start } else { raft.at }, PITCH)
        };
        self.places = direct.or_else(by_raft).unwrap_or_default();
    }

    /// Forgets the places that `molly` has passed.
    pub(crate) fn follow(&mut self, molly: Vec2) {
        while let [.., next, last] = self.places[..]
            && next.distance(molly) <= last.distance(molly)
        {
            self.places.pop();
        }
    }

    /// The place this many along, or the last.
    pub(crate) fn ahead(&self, places: usize) -> Option<Vec2> {
        self.places.get(self.places.len().saturating_sub(places)).copied()
    }

    /// The shortest way to within `near` of `goal` and in sight of it.
    fn find(&mut self, world: &World, goal: Vec2, near: f32) -> Option<Vec<Vec2>> {
        let chart = &world.chart;
        let solids: Vec<_> = world.shut_doors().chain(world.room.grilles.iter().copied()).collect();
        let nearby = self.solids_by_node(chart, &solids);
        let start = chart.index(world.molly().at);
        let mut came_from = vec![UNSEEN; chart.nodes.len()];
        let mut queue = vec![start as u32];
        came_from[start] = start as u32;
        self.work += chart.nodes.len() as u64 / 2;
        for next in 0..self.most_nodes {
            let here = *queue.get(next)? as usize;
            let place = chart.place(here);
            self.work += 30 + 20 * u64::from(nearby[here].count_ones());
            if place.distance_squared(goal) < near * near {
                self.work += 200;
                if world.is_in_sight(place, goal) {
                    let back = |&node: &usize| (node != start).then(|| came_from[node] as usize);
                    let nodes = std::iter::successors(Some(here), back);
                    return Some(nodes.map(|node| chart.place(node)).collect());
                }
            }
            let row = chart.columns;
            // Straight steps come first, so that of equal routes the least crooked is found.
            let steps = [1, row, row + 1, row - 1].map(|n| [here + n, here.wrapping_sub(n)]);
            for &there in steps.as_flattened() {
                if came_from.get(there) != Some(&UNSEEN) {
                    continue;
                }
                let ahead = &chart.nodes[there];
                let bars = |n: usize| solids[n].crosses(Segment(place, chart.place(there)));
                let is_open = ahead.clearance > BERTH.min(chart.nodes[here].clearance)
                    && (ahead.torrent == Vec2::ZERO || next == 0)
                    && !bits(nearby[here]).any(bars);
                if is_open {
                    came_from[there] = here as u32;
                    queue.push(there as u32);
                }
            }
        }
        None
    }

    /// For each node, a bit for each of `solids` that a step from it might cross. There are at most
    /// 16 doors and 16 grilles.
    fn solids_by_node(&mut self, chart: &Chart, solids: &[Segment]) -> Vec<u32> {
        let mut nearby = vec![0; chart.nodes.len()];
        for (bit, solid) in solids.iter().enumerate() {
            let samples = (solid.0.distance(solid.1) / PITCH).ceil() as usize;
            for sample in 0..=samples {
                let middle = chart.index(solid.at(sample as f32 / samples as f32));
                let corner = middle.saturating_sub(2 * chart.columns + 2);
                for row in 0..5 {
                    let nodes = nearby.iter_mut().skip(corner + row * chart.columns).take(5);
                    nodes.for_each(|node| *node |= 1 << bit);
                }
            }
            self.work += 40 * samples as u64;
        }
        nearby
    }
}

/// The places of the bits that are set.
fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
