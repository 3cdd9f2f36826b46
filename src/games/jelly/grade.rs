//! Grades: a band of par, and how seldom careless play may win.

use std::ops::RangeInclusive;

use super::careless::Careless;
use super::endless;
use super::level::Level;
use super::rules::Flick;
use crate::job::Job;
use crate::puzzle::{Grade, Graded, Order, Rating};

pub(super) struct Band {
    pub(super) pars: RangeInclusive<usize>,
    /// Careless wins in 1000 runs.
    pub(super) most_careless: u32,
}

impl Band {
    pub(super) fn of(grade: Grade) -> Self {
        match grade {
            Grade::Easy => Self { pars: 3..=4, most_careless: 1000 },
            Grade::Medium => Self { pars: 5..=7, most_careless: 500 },
            Grade::Hard => Self { pars: 8..=12, most_careless: 100 },
        }
    }
}

impl Graded for Level {
    const OPENS_AFTER: usize = 5;

    fn rate(&self, win: &[Flick]) -> Job<'static, Rating> {
        let (level, par) = (self.clone(), win.len());
        Job::new(async move |fuel| {
            let Careless { wins, positions } = Careless::play(&level, 1000, &fuel).await;
            let reaches = |&grade: &Grade| {
                let band = Band::of(grade);
                par >= *band.pars.start() && wins <= band.most_careless
            };
            // Where careless play never wins, room to go wrong still tells two tables apart.
            let score = 300 * par as u32 + (1000 - wins) + (positions as u32).isqrt().min(100);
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
