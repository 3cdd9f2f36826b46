//! How hard a level is.

use std::ops::RangeInclusive;

use super::level::Level;
use super::rules::Move;
use super::solve::{Census, Meter, stock};
use super::study::spare_mirrors;
use crate::job::Job;
use crate::puzzle::{Grade, Graded, Order, Rating};

/// A hard level has this many kinds of special piece.
pub(super) const HARD_KINDS: usize = 2;
/// The most work for each of a rating's two searches.
const RATING_WORK: u64 = 400_000;
/// Ways beyond these make a level no easier.
const MANY_WAYS: usize = 12;

pub(super) fn mirrors_of(grade: Grade) -> RangeInclusive<usize> {
    match grade {
        Grade::Easy => 2..=3,
        Grade::Medium => 4..=4,
        Grade::Hard => 5..=7,
    }
}

/// How many times `work` has doubled, in quarters.
pub(super) fn effort(work: u64) -> u32 {
    u128::from(work.clamp(1, 1 << 30)).pow(4).ilog2()
}

impl Level {
    /// How many kinds of special piece it has, but for those that `moves` send no beam through.
    pub(super) fn special_kinds(&self, moves: &[Move]) -> usize {
        let unused = self.unused(moves);
        let mut kinds = Vec::new();
        for entity in self.start.entities.iter().filter(|entity| entity.kind.is_special()) {
            let is_unused = unused
                .iter()
                .any(|other| other == entity || other.twin(&self.start.entities) == Some(entity));
            if !is_unused && !kinds.contains(&entity.kind.keyword()) {
                kinds.push(entity.kind.keyword());
            }
        }
        kinds.len()
    }
}

impl Graded for Level {
    const OPENS_AFTER: usize = 5;

    /// The model player follows the beams and tries each mirror, as the solver does. It struggles
    /// with more mirrors, more dead ends, and fewer ways to win.
    fn rate(&self, win: &[Move]) -> Job<'static, Rating> {
        let level = self.clone();
        let win = win.to_vec();
        Job::new(async move |fuel| {
            let Level { floor, start, .. } = &level;
            let meter = &mut Meter::hasty(fuel.clone(), RATING_WORK);
            let mirrors = start.mirrors().count() - spare_mirrors(floor, start, meter).await.len();
            let kinds = level.special_kinds(&win);
            let end = level.end_of(&win);
            let meter = &mut Meter::new(fuel, RATING_WORK);
            let ways = Census::take(floor, &end, stock(&end), MANY_WAYS, meter).await.found.len();
            let is_reached = |&grade: &Grade| {
                mirrors >= *mirrors_of(grade).start()
                    && (grade < Grade::Hard || kinds >= HARD_KINDS)
            };
            let score = 500 * mirrors + 100 * kinds + 240 / ways.max(1);
            Rating {
                grade: Grade::ALL.into_iter().rfind(is_reached),
                score: score as u32 + 2 * effort(meter.spent / ways.max(1) as u64),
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
