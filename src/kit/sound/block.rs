//! Blocks of frames, worked on four at a time.
//!
//! The page is built for size, so its compiler neither packs frames together nor inlines unasked.

use wide::f32x4;

/// Pitch and loudness are worked out once for this many frames, and ramp between.
pub(super) const BLOCK: usize = 64;
pub(super) type Block = [f32x4; BLOCK / 4];
pub(super) const SILENCE: Block = [f32x4::ZERO; BLOCK / 4];

pub(super) fn frames(block: &Block) -> &[f32; BLOCK] {
    bytemuck::cast_ref(block)
}

pub(super) fn frames_mut(block: &mut Block) -> &mut [f32; BLOCK] {
    bytemuck::cast_mut(block)
}

/// Four of one value. Built for size, `splat` is a loop, and so is any sum of a lane and a number.
#[inline(always)]
pub(super) const fn all(value: f32) -> f32x4 {
    f32x4::from_array([value, value, value, value])
}

/// The sine of a number of turns, by a polynomial.
#[inline(always)]
pub(super) fn sine(turns: f32x4) -> f32x4 {
    // Adding and taking away this rounds to the nearest whole number.
    const ROUNDER: f32x4 = all(12_582_912.0);
    let x = turns - ((turns + ROUNDER) - ROUNDER);
    let x = x.fast_min(all(0.5) - x).fast_max(all(-0.5) - x);
    let squared = x * x;
    let tail = all(81.340_77) - squared * all(70.993_43);
    x * (all(6.283_164) + squared * (all(-41.337_143) + squared * tail))
}

/// Bends what is too loud instead of breaking it.
#[inline(always)]
pub(super) fn limit(samples: f32x4) -> f32x4 {
    const KNEE: f32 = 0.6;
    const CEILING: f32 = 0.9;
    let under = samples.fast_min(all(KNEE)).fast_max(all(-KNEE));
    let over = samples - under;
    under + over / (all(1.0) + over.abs() * all(1.0 / (CEILING - KNEE)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sine_is_true_to_a_part_in_ten_thousand() {
        for turns in (-300..300).map(|n| n as f32 / 97.0) {
            let error = sine(all(turns)).to_array()[0] - (turns * std::f32::consts::TAU).sin();
            assert!(error.abs() < 1e-4, "{turns}");
        }
    }
}
