//! The model player, who takes the tap that leaves the least lack, and breaks ties at random.

use fastrand::Rng;

use super::bound::Goals;
use super::meter::Meter;
use crate::games::bloom::level::{Level, TRAY};
use crate::games::bloom::rules::Bed;
use crate::puzzle::Puzzle;
use crate::puzzle::dice::below;

const WORK_TO_TAP: u64 = 3;

/// How its runs went.
#[derive(Clone, Copy)]
pub(crate) struct Greedy {
    pub(crate) runs: u32,
    pub(crate) wins: u32,
    /// The lack that they were left with, all together.
    pub(crate) lack: u32,
}

impl Greedy {
    /// Plays so many `runs` of at most `taps` each. Those that are in the same position go together.
    pub(crate) async fn play(
        level: &Level,
        taps: usize,
        runs: u32,
        seed: u64,
        meter: &mut Meter,
    ) -> Self {
        let rng = &mut Rng::with_seed(seed);
        let goals = Goals::new(level);
        let shape = level.shape();
        let mut crowds = vec![(Bed::new(level, &level.start().garden), runs)];
        for _ in 0..taps {
            for (bed, count) in std::mem::take(&mut crowds) {
                let mut work = u64::from(count) + crowds.len() as u64;
                let mut best = Vec::new();
                let mut least = u8::MAX;
                for cell in level.open_cells() {
                    let tapped = bed.tap(&shape, TRAY.index(cell));
                    work += WORK_TO_TAP + u64::from(tapped.waves);
                    let lack = goals.lack(&tapped.bed);
                    if lack < least {
                        least = lack;
                        best.clear();
                    }
                    best.extend((lack == least).then_some((tapped.bed, 0)));
                }
                // Those that have won stop here.
                for _ in (0..count).filter(|_| least > 0) {
                    let choice = below(rng, best.len());
                    best[choice].1 += 1;
                }
                for (next, count) in best.into_iter().filter(|choice| choice.1 > 0) {
                    match crowds.iter_mut().find(|crowd| crowd.0 == next) {
                        Some(crowd) => crowd.1 += count,
                        None => crowds.push((next, count)),
                    }
                }
                meter.spend(work).await;
            }
        }
        Self {
            runs,
            wins: runs - crowds.iter().map(|crowd| crowd.1).sum::<u32>(),
            lack: crowds.iter().map(|(bed, count)| u32::from(goals.lack(bed)) * count).sum(),
        }
    }

    pub(crate) fn wins_at_most(self, percent: u32) -> bool {
        100 * self.wins <= percent * self.runs
    }
}
