//! Grades: how many seeds there are to think about, and how little guessing helps.

use super::endless;
use super::level::Level;
use super::nearest::Shortlist;
use super::solve::{SLICE, Sweep};
use crate::job::Job;
use crate::puzzle::{Cell, Grade, Graded, Order, Rating};

pub(super) const LONGEST_SHORTLIST: usize = 3;
/// For each grade: a level that more than one guess in this many wins is too loose for it.
const LEAST_ODDS: [u64; 3] = [10, 100, 1000];
/// For each of a rating's two sweeps. It covers boards like the shipped ones, and samples others.
const BUDGET: u64 = 30 * SLICE;
/// In hundredths. Beyond this the model player is guessing, which is no harder, only longer.
const MOST_TRIES: u64 = 800;

pub(super) fn seeds(grade: Grade) -> usize {
    grade as usize + 1
}

/// The logarithm of a number of hundredths that is at least one whole, in 256ths of a doubling.
/// It runs straight from one power of two to the next.
fn doublings(hundredths: u64) -> u32 {
    let scaled = hundredths.max(100) * 256 / 100;
    let whole = scaled.ilog2() - 8;
    256 * whole + (scaled >> whole) as u32 - 256
}

impl Graded for Level {
    const OPENS_AFTER: usize = 10;

    fn rate(&self, _: &[Cell]) -> Job<'static, Rating> {
        let level = self.clone();
        Job::new(async move |fuel| {
            let sweep = Sweep::begin(&level, BUDGET, &fuel).await;
            let census = fuel.run(sweep.census(&level, u64::MAX)).await;
            let odds = 100 * census.tried / census.found.max(1);
            let tries = Shortlist::of(&level, BUDGET, &fuel).await.tries();
            let tries = tries.unwrap_or(MOST_TRIES).min(MOST_TRIES);
            let reaches = |&grade: &Grade| {
                level.seeds >= seeds(grade) && odds >= 100 * LEAST_ODDS[grade as usize]
            };
            let score = doublings(odds) + doublings(tries) / 2;
            Rating { grade: Grade::ALL.into_iter().rfind(reaches), score }
        })
    }

    fn generate(order: Order) -> Job<'static, Self> {
        Job::new(async move |fuel| endless::make(order, &fuel).await)
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn grade_faults(&self, grade: Grade) -> Vec<crate::puzzle::Fault> {
        super::gates::grade_faults(self, grade)
    }
}
