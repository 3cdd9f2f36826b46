//! A player who taps any gold heart. A tray can fool the greedy player and still fall to this one.

use fastrand::Rng;

use super::bound::Goals;
use super::meter::Meter;
use crate::games::bloom::level::Level;
use crate::games::bloom::rules::Bed;
use crate::puzzle::Puzzle;

const WORK_TO_TAP: usize = 16;

/// How many runs in a hundred win within so many `taps`.
pub(crate) async fn careless_wins(
    level: &Level,
    taps: usize,
    rng: &mut Rng,
    meter: &mut Meter,
) -> u32 {
    let goals = Goals::new(level);
    let shape = level.shape();
    let start = Bed::new(level, &level.start().garden);
    let mut tap = |bed: &Bed| {
        let ripe = shape.open & bed.within(1);
        let mut cells = if ripe == 0 { shape.open } else { ripe };
        (0..rng.u32(0..cells.count_ones())).for_each(|_| cells &= cells - 1);
        Some(bed.tap(&shape, cells.trailing_zeros() as usize).bed)
    };
    let mut wins = 0;
    for _ in 0..100 {
        let mut beds = std::iter::successors(Some(start), &mut tap).take(taps + 1);
        wins += u32::from(beds.any(|bed| goals.lack(&bed) == 0));
    }
    meter.spend((100 * taps * WORK_TO_TAP) as u64).await;
    wins
}
