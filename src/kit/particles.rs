//! Sparks, petals and crumbs: things that fly out and fade, and that no rule knows about.

use std::f32::consts::TAU;

use fastrand::Rng;
use glam::{Vec2, vec2};

use super::{Canvas, Color, Frame, Layer, Rect, ease};

const MOST: usize = 600;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Speck {
    Dot,
    /// A line along its flight.
    Streak,
    /// A tumbling leaf.
    Petal,
    /// A tumbling square.
    Chip,
}

/// One burst, in whatever units the particles are drawn in.
#[derive(Clone, Copy)]
pub(crate) struct Burst<'a> {
    pub(crate) speck: Speck,
    pub(crate) count: usize,
    pub(crate) colors: &'a [Color],
    pub(crate) size: f32,
    pub(crate) speed: f32,
    /// How much size, speed and life vary, from 0 for an even ring to 1.
    pub(crate) variety: f32,
    pub(crate) gravity: f32,
    pub(crate) seconds: f32,
}

struct Particle {
    speck: Speck,
    at: Vec2,
    velocity: Vec2,
    color: Color,
    size: f32,
    gravity: f32,
    spin: f32,
    age: f32,
    life: f32,
}

pub(crate) struct Particles {
    all: Vec<Particle>,
    rng: Rng,
}

impl Default for Particles {
    fn default() -> Self {
        Self { all: Vec::new(), rng: Rng::with_seed(1) }
    }
}

impl Particles {
    /// With reduced motion, nothing bursts.
    pub(crate) fn burst(&mut self, frame: &Frame, at: Vec2, burst: Burst) {
        let count = if frame.is_calm() { 0 } else { burst.count.min(MOST - self.all.len()) };
        let first = self.rng.f32();
        for n in 0..count {
            let mut varied = |value: f32| value * (1.0 - burst.variety * self.rng.f32() * 0.75);
            let heading = Vec2::from_angle(TAU * (first + (n as f32 + varied(1.0)) / count as f32));
            self.all.push(Particle {
                speck: burst.speck,
                at,
                velocity: heading * varied(burst.speed),
                color: burst.colors[n % burst.colors.len()],
                size: varied(burst.size),
                life: varied(burst.seconds),
                gravity: burst.gravity,
                spin: self.rng.f32() * 12.0 - 6.0,
                age: 0.0,
            });
        }
    }

    pub(crate) fn update(&mut self, dt: f32) {
        // Drag halves a speed in this many seconds.
        let kept = 1.0 - ease::chase(dt, 0.16);
        self.all.retain_mut(|particle| {
            particle.velocity = particle.velocity * kept + Vec2::Y * particle.gravity * dt;
            particle.at += particle.velocity * dt;
            particle.age += dt;
            particle.age < particle.life
        });
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        for &Particle { speck, at, velocity, color, size, spin, age, life, .. } in &self.all {
            let left = ease::out(1.0 - age / life);
            let (color, size) = (color.alpha(left), size * (0.4 + 0.6 * left));
            let tumbling = || {
                Layer::at(at)
                    .turn(spin * (age + 1.0))
                    .stretch(vec2(1.0, 0.65 + 0.35 * (spin * age * 2.0).cos()))
            };
            let body = Rect::square(Vec2::ZERO, 2.0 * size);
            match speck {
                Speck::Dot => canvas.circle(at, size, color),
                Speck::Streak => canvas.line(at, at - velocity * 0.05, size, color),
                Speck::Petal => {
                    canvas.with(tumbling(), |c| c.rect_corners(body, [size, 0.0, size, 0.0], color))
                }
                Speck::Chip => canvas.with(tumbling(), |c| c.rect(body, size * 0.2, color)),
            }
        }
    }
}
