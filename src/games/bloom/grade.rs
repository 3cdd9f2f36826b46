//! How hard a level is.

use std::ops::RangeInclusive;

use super::level::Level;
use super::solve::{Greedy, Meter};
use crate::job::Job;
use crate::puzzle::{Cell, Grade, Graded, Order, Rating};

const RATING_RUNS: u32 = 400;

/// A grade's pars, and the most runs in a hundred in which the greedy player may make par.
pub(super) fn measures(grade: Grade) -> (RangeInclusive<usize>, u32) {
    match grade {
        Grade::Easy => (2..=3, 100),
        Grade::Medium => (3..=3, 25),
        Grade::Hard => (4..=5, 10),
    }
}

impl Graded for Level {
    const OPENS_AFTER: usize = 5;

    /// The score rises with par, with the greedy player's failures, and with how far short they fall.
    fn rate(&self, win: &[Cell]) -> Job<'static, Rating> {
        let level = self.clone();
        let par = win.len();
        Job::new(async move |fuel| {
            let meter = &mut Meter::new(fuel, u64::MAX);
            let greedy = Greedy::play(&level, par, RATING_RUNS, 0, meter).await;
            let is_reached = |&grade: &Grade| {
                let (pars, percent) = measures(grade);
                par >= *pars.start() && greedy.wins_at_most(percent)
            };
            let Greedy { runs, wins, lack } = greedy;
            Rating {
                grade: Grade::ALL.into_iter().rfind(is_reached),
                score: 500 * par as u32 + 800 * (runs - wins) / runs + (40 * lack / runs).min(400),
            }
        })
    }

    fn generate(order: Order) -> Job<'static, Self> {
        Job::new(async move |fuel| super::generate::generate(order, fuel).await)
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn grade_faults(&self, grade: Grade) -> Vec<crate::puzzle::Fault> {
        super::gates::grade_faults(self, grade)
    }
}
