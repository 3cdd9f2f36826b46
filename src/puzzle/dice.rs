//! Random choices that come out alike on every machine. fastrand's own, by `usize`, differ between
//! the page and the desktop.

use fastrand::Rng;

pub(crate) fn below(rng: &mut Rng, count: usize) -> usize {
    rng.u32(0..count as u32) as usize
}

pub(crate) fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[below(rng, items.len())]
}

pub(crate) fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    (1..items.len()).for_each(|nth| items.swap(nth, below(rng, nth + 1)));
}
