//! A move as it is seen: how every flower looks at each moment of its cascade.

use glam::Vec2;

use super::flower::{Flower, draw_drop};
use crate::games::bloom::level::{Level, TRAY};
use crate::games::bloom::palette::{GOLD, THEME};
use crate::games::bloom::rules::{Garden, Wave, only};
use crate::kit::{Canvas, Color, ease};
use crate::puzzle::{Cell, Played, spot};

/// Seconds for the drop to fall, and then for its petal to light.
pub(super) const FALL: f32 = 0.14;
const SOAK: f32 = 0.14;
/// A wave takes this long, unless the cascade would then take longer than that.
const WAVE: f32 = 0.32;
const LONGEST_CASCADE: f32 = 1.65;
/// How long a flower flares, and how long the spent ones take to recover.
const FLARE: f32 = 0.5;
const RECOVERY: f32 = 0.22;

pub(super) struct Show {
    pub(super) tapped: Cell,
    before: Garden,
    pub(super) waves: Vec<Wave>,
}

impl Show {
    pub(super) fn new(played: Played<Level>) -> Self {
        Self { tapped: played.step, before: played.before.garden, waves: played.events }
    }

    fn wave_seconds(&self) -> f32 {
        WAVE.min(LONGEST_CASCADE / self.waves.len() as f32)
    }

    /// When the `nth` wave begins.
    pub(super) fn start_of(&self, nth: usize) -> f32 {
        FALL + SOAK + self.wave_seconds() * nth as f32
    }

    pub(super) fn seconds(&self) -> f32 {
        self.start_of(self.waves.len()) + if self.waves.is_empty() { 0.0 } else { RECOVERY }
    }

    /// The tray once `waves` waves have run.
    fn after(&self, waves: usize) -> Garden {
        let mut tapped = self.before;
        tapped.energy[TRAY.index(self.tapped)] += 1;
        waves.checked_sub(1).map_or(tapped, |last| self.waves[last].after.garden)
    }

    /// How many waves are over at `time`, and how far the next has got.
    fn progress(&self, time: f32) -> (usize, f32) {
        let waves =
            ((time - self.start_of(0)) / self.wave_seconds()).clamp(0.0, self.waves.len() as f32);
        (waves as usize, waves.fract())
    }

    /// The tray as far as it has been seen.
    pub(super) fn garden(&self, time: f32) -> Garden {
        if time < FALL {
            self.before
        } else {
            self.after(self.progress(time + 0.15 * self.wave_seconds()).0)
        }
    }

    pub(super) fn flower(&self, level: &Level, cell: Cell, time: f32) -> Flower {
        let (index, (done, share)) = (TRAY.index(cell), self.progress(time));
        let energy = |garden: Garden| f32::from(garden.energy[index]);
        let bloomed_in = self.waves.iter().position(|wave| wave.bloomed & only(cell) != 0);
        let mut flower = Flower::at_rest(level, &self.garden(time), cell);
        flower.lit = if time < self.start_of(0) {
            let soaked = ease::span(time, FALL, FALL + SOAK);
            ease::mix(energy(self.before), energy(self.after(0)), soaked)
        } else {
            let (from, to) =
                (energy(self.after(done)), energy(self.after((done + 1).min(self.waves.len()))));
            let (begins, ends) = if bloomed_in == Some(done) { (0.25, 0.9) } else { (0.65, 1.0) };
            ease::mix(from, to, ease::smooth(ease::span(share, begins, ends)))
        };
        if let Some(age) = bloomed_in.map(|nth| time - self.start_of(nth)).filter(|&age| age > 0.0)
        {
            let end = self.seconds();
            flower.flare = ease::hump(ease::span(age, 0.0, FLARE).sqrt());
            flower.spent = ease::span(age, 0.15, 0.35)
                * (1.0 - ease::smooth(ease::span(time, end - RECOVERY, end)));
        }
        flower
    }

    /// The falling drop, the rings of each bloom, and energy on its way to the neighbours.
    pub(super) fn draw_over(&self, canvas: &mut Canvas, level: &Level, time: f32) {
        let tapped = spot(self.tapped);
        if time < FALL {
            let fallen = ease::span(time, 0.0, FALL);
            let at = tapped - Vec2::Y * 0.6 * (1.0 - fallen * fallen);
            draw_drop(canvas, at, 0.13, 0.3 + 2.0 * fallen);
        }
        draw_ring(canvas, tapped, ease::span(time, FALL, FALL + SOAK), 0.45, THEME.panel);
        for (nth, wave) in self.waves.iter().enumerate() {
            let age = time - self.start_of(nth);
            let travelled = age / self.wave_seconds();
            for cell in wave.cells() {
                draw_ring(canvas, spot(cell), ease::span(age, 0.0, FLARE), 0.85, GOLD);
                if (0.0..1.0).contains(&travelled) {
                    let fed = TRAY.neighbours(cell).filter(|&next| level.capacity(next) > 0);
                    fed.for_each(|next| draw_mote(canvas, spot(cell), spot(next), travelled));
                }
            }
        }
    }
}

fn draw_ring(canvas: &mut Canvas, at: Vec2, share: f32, reach: f32, color: Color) {
    if share > 0.0 && share < 1.0 {
        let ring = color.alpha(0.8 * (1.0 - share)).stroke(0.05 * (1.2 - share));
        canvas.circle(at, 0.15 + (reach - 0.15) * ease::out(share), ring);
    }
}

fn draw_mote(canvas: &mut Canvas, from: Vec2, to: Vec2, share: f32) {
    let at = |share: f32| from.lerp(to, ease::mix(0.15, 1.0, ease::smooth(share / 0.9)));
    let (head, tail, alive) = (at(share), at(share - 0.3), 1.0 - ease::span(share, 0.85, 1.0));
    canvas.glow(head, 0.3, GOLD.glowing().alpha(0.6 * alive));
    canvas.line(tail, head, 0.08, GOLD.alpha(0.0).along(tail, head, GOLD.alpha(alive)));
    canvas.circle(head, 0.065 * alive, GOLD.lighter(0.7));
}
