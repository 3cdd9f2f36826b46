//! The sounds, crumbs and shakes of a flick, as its show passes each of them.

use std::ops::Range;

use glam::{Vec2, vec2};

use super::body::{Body, LIME, RASPBERRY};
use super::show::{Moment, SWELL, Show, TEETER};
use super::things::FROST;
use crate::games::jelly::bits::{Bits, Cells};
use crate::games::jelly::flick::{ASLEEP, Beat};
use crate::games::jelly::level::Level;
use crate::games::jelly::palette::GOLD;
use crate::games::jelly::sound;
use crate::kit::{Burst, Canvas, Color, Cue, Frame, Particles, Speck, ease};
use crate::puzzle::spot;

const DROPLETS: Burst = Burst {
    speck: Speck::Dot,
    count: 7,
    colors: &[RASPBERRY],
    size: 0.06,
    speed: 3.4,
    variety: 0.8,
    gravity: 3.0,
    seconds: 0.5,
};
const SPRINKLES: Burst = Burst {
    speck: Speck::Chip,
    count: 16,
    colors: &[GOLD, RASPBERRY, FROST, LIME],
    size: 0.08,
    speed: 10.0,
    variety: 0.9,
    gravity: 4.0,
    seconds: 1.8,
};

#[derive(Default)]
pub(super) struct Effects {
    particles: Particles,
    /// The table's last jolt, and its age.
    jolt: (Vec2, f32),
}

impl Effects {
    pub(super) fn update(&mut self, dt: f32) {
        self.particles.update(dt);
        self.jolt.1 += dt;
    }

    pub(super) fn shake(&self) -> Vec2 {
        self.jolt.0 * ease::wobble(self.jolt.1 / 0.3, 2.0)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        self.particles.draw(canvas);
    }

    fn splash(&mut self, frame: &Frame, at: Vec2, color: Color, count: usize) {
        self.particles.burst(frame, at, Burst { colors: &[color], count, ..DROPLETS });
    }

    /// Sets off whatever `show` does while its time runs through `passed`.
    pub(super) fn pass(
        &mut self,
        level: &Level,
        show: &Show,
        passed: &Range<f32>,
        frame: &mut Frame,
    ) {
        let heard = frame.heard(passed);
        for moment in &show.moments {
            let delay = match moment.beat {
                Beat::Fall => TEETER - 0.1,
                Beat::Pop(_) => SWELL,
                _ => 0.0,
            };
            if let Some(cue) = cue_of(moment).filter(|_| heard.contains(&(moment.at + delay))) {
                frame.play(cue);
            }
            if passed.contains(&(moment.at + delay)) {
                self.set_off(level, moment, &Body::of(level, &show.before, moment.blob), frame);
            }
        }
        // As it lands, blobs merge, and some may wake.
        let Some(after) = show.after.filter(|_| heard.contains(&show.landing)) else { return };
        let blobs = level.blobs(&after).len();
        if blobs < level.blobs(&show.before).len() {
            frame.play(sound::MERGE.variant(blobs.min(4) as u8));
        }
        if show.before.kinds[ASLEEP] != after.kinds[ASLEEP] {
            frame.play(sound::WAKE);
        }
    }

    fn set_off(&mut self, level: &Level, moment: &Moment, body: &Body, frame: &mut Frame) {
        let (color, size) = (body.colors()[0], body.cells.len().min(4) as u8);
        let spots = |set: Cells| level.cells(set).into_iter().map(spot);
        match moment.beat {
            Beat::Block { solid, shattered } => {
                spots(solid).for_each(|at| self.splash(frame, at - moment.way * 0.5, color, 5));
                spots(shattered).for_each(|at| self.splash(frame, at, FROST, 9));
                let force = (moment.run.min(4) * usize::from(size + 2)) as f32 / 24.0;
                self.jolt = (moment.way * 0.06 * force, 0.0);
                frame.rumble(0.5 * force);
            }
            Beat::Stick(slime) => spots(slime).for_each(|at| self.splash(frame, at, LIME, 9)),
            Beat::Pop(_) => {
                let burst =
                    Burst { colors: &[color], count: 14, speed: 8.0, size: 0.1, ..DROPLETS };
                for &cell in &body.cells {
                    self.particles.burst(frame, spot(cell) + moment.offset, burst);
                }
                self.jolt = (vec2(0.08, 0.05), 0.0);
                frame.rumble(0.8);
            }
            _ => {}
        }
    }

    pub(super) fn celebrate(&mut self, level: &Level, blob: Cells, frame: &Frame) {
        let count = 60 / blob.count();
        for cell in level.cells(blob) {
            self.particles.burst(frame, spot(cell), Burst { count, ..SPRINKLES });
        }
    }
}

fn cue_of(moment: &Moment) -> Option<Cue> {
    let size = moment.blob.count().min(4) as u8;
    Some(match moment.beat {
        Beat::Step { pushed, .. } if !pushed.is_empty() => sound::SCRAPE,
        Beat::Step { .. } if moment.run == 0 => sound::FLICK.variant(size),
        Beat::Bounce(_) => sound::BOING,
        Beat::Press { .. } => sound::CLUNK,
        Beat::Jump { .. } => sound::WARP,
        Beat::Block { shattered, .. } if shattered.is_empty() => sound::BUMP.variant(size),
        Beat::Block { .. } => sound::SHATTER,
        Beat::Stick(_) => sound::SQUELCH,
        Beat::Fall => sound::FALL,
        Beat::Pop(_) => sound::POP,
        Beat::Start(_) | Beat::Step { .. } => return None,
    })
}
