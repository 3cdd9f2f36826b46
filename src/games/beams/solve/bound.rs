//! The fewest turns that beams must still make, which cuts off most of a search.

use std::collections::VecDeque;

use crate::Direction;
use crate::games::beams::entity::{Entity, Hue, Kind, Ray};
use crate::games::beams::rules::Floor;
use crate::games::beams::trace::Marks;
use crate::puzzle::Grid;

const UNREACHABLE: u8 = u8::MAX;

/// How far every ray is from one that is wanted, if no beam or mirror were in the way.
pub(super) struct Chart {
    grid: Grid,
    wanted: Ray,
    turns: Vec<u8>,
    /// The fewest turns from any splitter.
    from_splitter: u8,
}

impl Chart {
    /// Works backward from `wanted`, among the `fixed` entities.
    pub(super) fn new(floor: &Floor, fixed: &[Entity], wanted: Ray) -> Self {
        let grid = floor.grid;
        let turns = vec![UNREACHABLE; 16 * grid.area()];
        let mut chart = Self { grid, wanted, turns, from_splitter: UNREACHABLE };
        let mut occupants = vec![None; grid.area()];
        fixed.iter().for_each(|entity| occupants[grid.index(entity.cell)] = Some(entity));
        let mut open = VecDeque::from([(wanted, 0)]);
        while let Some((ray, turns)) = open.pop_front() {
            if !grid.contains(ray.from) || chart.turns(ray) <= turns {
                continue;
            }
            let slot = chart.slot(ray);
            chart.turns[slot] = turns;
            let Some(entity) = occupants[grid.index(ray.from)] else {
                open.push_front((Ray::entering(ray.from, ray.heading.opposite(), ray.hue), turns));
                if floor.is_tile(ray.from) {
                    let right = ray.heading.clockwise();
                    let more = (turns + 1).min(UNREACHABLE - 1);
                    let turned = |side| (Ray::entering(ray.from, side, ray.hue), more);
                    open.extend([right, right.opposite()].map(turned));
                }
                continue;
            };
            let way_in = entity.twin(fixed).unwrap_or(entity);
            for (side, hue) in Direction::ALL.into_iter().flat_map(|s| Hue::ALL.map(|h| (s, h))) {
                let before = Ray::entering(way_in.cell, side, hue);
                if way_in.meet(before, fixed).rays().any(|out| out == ray) {
                    open.push_front((before, turns));
                    if entity.kind == Kind::Splitter {
                        chart.from_splitter = chart.from_splitter.min(turns);
                    }
                }
            }
        }
        chart
    }

    fn slot(&self, ray: Ray) -> usize {
        16 * self.grid.index(ray.from) + 4 * ray.hue as usize + ray.heading as usize
    }

    fn turns(&self, ray: Ray) -> u8 {
        self.turns[self.slot(ray)]
    }
}

/// The fewest turns in which the rays in `live` could bring every chart's wanted ray, if at all.
///
/// Two wanted rays share no turn after their last splitters, so those parts add up.
pub(super) fn least_turns(charts: &[Chart], marks: &Marks, live: [&[Ray]; 2]) -> Option<usize> {
    let (mut longest, mut sum) = (0, 0);
    for chart in charts.iter().filter(|chart| !marks.has(chart.wanted)) {
        let nearest =
            |rays: &[Ray]| rays.iter().fold(UNREACHABLE, |n, &ray| n.min(chart.turns(ray)));
        let turns = nearest(live[0]).min(nearest(live[1]));
        if turns == UNREACHABLE {
            return None;
        }
        longest = longest.max(usize::from(turns));
        sum += usize::from(turns.min(chart.from_splitter));
    }
    Some(longest.max(sum))
}
