//! Things to reason with before the last seed is down, drawn in units of one cell.

use glam::Vec2;

use super::growth::{Fate, Growth};
use super::things::{draw_cross, draw_cross_badge};
use crate::Direction;
use crate::games::frost::level::{Level, Thing};
use crate::games::frost::palette::{EMBER, ICE, NIGHT, ROSE, TINTS, flake};
use crate::kit::{Canvas, Layer, ease};
use crate::puzzle::{Cell, Cursor, spot};

/// Seconds for a forecast to fade in.
const FADE: f32 = 0.2;

/// The first steps of the frost, as they would go with no more seeds than these.
pub(super) struct Forecast {
    seeds: Vec<Cell>,
    growth: Growth,
    age: f32,
}

impl Forecast {
    pub(super) fn new(level: &Level, seeds: Vec<Cell>) -> Self {
        let turn = level.forecast(seeds.clone());
        Self { seeds, growth: Growth::new(level, &turn.position, &turn.events), age: 0.0 }
    }

    pub(super) fn update(&mut self, level: &Level, seeds: Vec<Cell>, dt: f32) {
        if seeds != self.seeds {
            // While some seed stays where it is, a fade would only make its branches blink.
            let carries_on = !seeds.is_empty() && seeds.first() == self.seeds.first();
            *self =
                Self { age: if carries_on { self.age } else { 0.0 }, ..Self::new(level, seeds) };
        }
        self.age += dt;
    }

    fn shown(&self) -> f32 {
        ease::out(self.age / FADE)
    }

    /// Dashes for its branches, beneath whatever stands on the glass.
    pub(super) fn draw_branches(&self, canvas: &mut Canvas) {
        let branches =
            self.growth.twigs.iter().map(|twig| (twig.parent(), twig.cell, TINTS[twig.seed]));
        let touches = self.growth.touches.iter().map(|&(from, ember)| (from, ember, EMBER));
        for (from, to, color) in branches.chain(touches) {
            let (at, color) =
                (|share| spot(from).lerp(spot(to), share), color.alpha(0.6 * self.shown()));
            for start in [0.26, 0.57] {
                canvas.line(at(start), at(start + 0.17), 0.05, color);
            }
            canvas.circle(spot(to), 0.12, color);
        }
    }

    /// What would be choked, and any ember that would melt it.
    pub(super) fn draw_marks(&self, canvas: &mut Canvas, level: &Level) {
        let choked =
            level.grid.cells().filter(|&cell| matches!(self.growth.fate(cell), Fate::Choked(_)));
        for cell in choked {
            canvas.with(Layer::at(spot(cell)).alpha(self.shown()), |canvas| {
                let (at, color) = match level.thing(cell) {
                    Some(Thing::Star) => return draw_cross_badge(canvas, 1.0),
                    Some(Thing::Dot) => (Vec2::ZERO, ROSE.alpha(0.7)),
                    _ => (Vec2::splat(0.26), ICE),
                };
                canvas.circle(at, 0.15, NIGHT.darker(0.1).blur(0.06));
                draw_cross(canvas, at, 0.105, 0.055, color);
            });
        }
        for &(_, ember) in &self.growth.touches {
            canvas.circle(spot(ember), 0.46, EMBER.alpha(self.shown()).stroke(0.05));
        }
    }
}

/// Lines out from the cursor as far as the first stone, which a finger doesn't hide: bands along
/// its row and column, and threads along its diagonals.
pub(super) fn draw_guides(canvas: &mut Canvas, level: &Level, cursor: &Cursor) {
    let ray = |step: &dyn Fn(Cell) -> Cell| {
        let is_glass = |cell: &Cell| level.thing(*cell).is_some_and(|thing| thing != Thing::Stone);
        let cells = std::iter::successors(Some(cursor.cell), |&cell| Some(step(cell)));
        spot(cells.take_while(is_glass).last().unwrap_or(cursor.cell)) - spot(cursor.cell)
    };
    for way in Direction::ALL {
        let band = (ray(&|cell| cell.step(way)), 0.6, ICE.alpha(0.045));
        let thread = (ray(&|cell| cell.step(way).step(way.clockwise())), 0.025, ICE.alpha(0.16));
        for (reach, width, color) in [band, thread] {
            if reach != Vec2::ZERO {
                let from = cursor.at + reach.normalize() * 0.75;
                canvas.line(from, cursor.at + reach, width, color.alpha(cursor.shown));
            }
        }
    }
}

/// The placements that have lost since the level was opened, the latest last.
#[derive(Default)]
pub(super) struct Attempts(Vec<Vec<Cell>>);

impl Attempts {
    pub(super) fn add(&mut self, seeds: &[Cell]) {
        self.0.retain(|known| known != seeds);
        self.0.push(seeds.to_vec());
    }

    /// A ring on each dot where the last seed has lost already, with the others as they are
    /// `planted`, and a faint flake wherever the latest attempt had one.
    pub(super) fn draw(&self, canvas: &mut Canvas, planted: &[Cell]) {
        let lifted = |seeds: &[Cell]| -> Vec<_> {
            seeds.iter().copied().filter(|seed| !planted.contains(seed)).collect()
        };
        for seeds in self.0.iter().filter(|seeds| seeds.len() == planted.len() + 1) {
            if let [last] = lifted(seeds)[..] {
                canvas.circle(spot(last), 0.28, ICE.alpha(0.07));
                canvas.circle(spot(last), 0.28, ICE.alpha(0.4).stroke(0.035));
            }
        }
        for seed in self.0.last().map(|seeds| lifted(seeds)).unwrap_or_default() {
            canvas.icon(flake, spot(seed), 0.46, ICE.darker(0.55));
        }
    }
}
