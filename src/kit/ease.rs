//! Curves for motion. Each takes a share of the way from 0 to 1, and clamps it.

use std::f32::consts::PI;

/// How far `time` has got between `from` and `to`.
pub(crate) fn span(time: f32, from: f32, to: f32) -> f32 {
    ((time - from) / (to - from)).clamp(0.0, 1.0)
}

pub(crate) fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Starts and ends at rest.
pub(crate) fn smooth(share: f32) -> f32 {
    let t = share.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Starts fast and comes to rest.
pub(crate) fn out(share: f32) -> f32 {
    1.0 - (1.0 - share.clamp(0.0, 1.0)).powi(3)
}

/// Overshoots a little, and settles back.
pub(crate) fn pop(share: f32) -> f32 {
    let left = 1.0 - share.clamp(0.0, 1.0);
    1.0 - left * left * (3.0 * left - 2.0)
}

/// From 0 up to 1 and back.
pub(crate) fn hump(share: f32) -> f32 {
    (share.clamp(0.0, 1.0) * PI).sin().max(0.0)
}

/// Swings to and fro about 0 some `times`, and dies away.
pub(crate) fn wobble(share: f32, times: f32) -> f32 {
    let t = share.clamp(0.0, 1.0);
    (t * times * 2.0 * PI).sin() * (1.0 - t).powi(2)
}

/// The share of the way to a target to go in `dt`, so that half is gone in `half_life` seconds at
/// any frame rate.
pub(crate) fn chase(dt: f32, half_life: f32) -> f32 {
    1.0 - (-dt / half_life).exp2()
}

/// Ages something that has lately happened, and forgets it after `lifetime` seconds.
pub(crate) fn age<T>(recent: &mut Option<(T, f32)>, dt: f32, lifetime: f32) {
    recent.take_if(|(_, age)| {
        *age += dt;
        *age >= lifetime
    });
}

/// A fixed number from 0 to 1 for each `seed`, to scatter scenery without keeping any state.
pub(crate) fn scatter(seed: usize) -> f32 {
    dice(seed).f32()
}

/// A fixed point of the unit square for each `seed`.
pub(crate) fn scatter_point(seed: usize) -> glam::Vec2 {
    let mut dice = dice(seed);
    glam::vec2(dice.f32(), dice.f32())
}

fn dice(seed: usize) -> fastrand::Rng {
    // Neighbouring seeds give alike first numbers, so they are spread apart first.
    fastrand::Rng::with_seed((seed as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15))
}

/// Smooth noise from -1 to 1, turning about once for each unit of `time`.
pub(crate) fn noise(seed: usize, time: f32) -> f32 {
    let at = |step: f32| {
        scatter(seed.wrapping_mul(7919).wrapping_add(step as i32 as u16 as usize)) * 2.0 - 1.0
    };
    mix(at(time.floor()), at(time.floor() + 1.0), smooth(time - time.floor()))
}
