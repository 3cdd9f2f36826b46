//! The solver, in three phases.
//!
//! 1. A [`survey`] looks for winning arrangements from each set of charges that could be reached.
//!    If there is none, the level is impossible.
//! 2. A [`route`] to each arrangement in turn finds the real moves, the nearest arrangement first.
//! 3. If no route gets through, as when a live beam pins a mirror, every move is tried.

mod arrange;
mod bound;
mod census;
mod meter;
mod route;
mod survey;

pub(super) use arrange::{Arrangement, stock};
use arrange::{Arranger, Found, Stock, winning_rays};
pub(super) use census::Census;
use meter::GaveUp;
pub(super) use meter::Meter;
use route::{Goal, Outcome};
use survey::Plans;

use super::rules::{Floor, Move, Position};
use crate::Status;
use crate::job::Job;
use crate::puzzle::{Answer, Grid, Purpose, Search};

/// How much work a search may do. A unit is about one step of a beam.
pub(super) fn budget(purpose: Purpose) -> u64 {
    match purpose {
        Purpose::Hint | Purpose::WayBack => 14_000_000,
        Purpose::Proof => 1_000_000_000,
    }
}

/// Whether some one arrangement wins with the charges of `at`, and this `stock` of mirrors.
/// None if the search gave up.
#[cfg_attr(target_arch = "wasm32", expect(dead_code))]
pub(super) fn can_be_arranged(
    floor: &Floor,
    at: &Position,
    stock: Stock,
    budget: u64,
) -> Option<bool> {
    let found = Arranger::new(floor, at, stock, winning_rays(at)).advance(budget);
    found.map(|found| matches!(found, Found::One(_)))
}

/// The turns that would light every receiver, if no beam were in another's way.
pub(super) fn fewest_turns(floor: &Floor, at: &Position) -> usize {
    Arranger::new(floor, at, stock(at), winning_rays(at)).fewest_turns().unwrap_or(0)
}

/// A position that real moves have reached, and the arrangements still to try from it.
struct Stage {
    position: Position,
    moves: Vec<Move>,
    untried: Vec<(usize, Goal)>,
}

impl Stage {
    fn new(grid: Grid, plans: &Plans, position: Position, moves: Vec<Move>) -> Self {
        let plans = plans.get(&position.charges()).into_iter().flatten();
        let untried = plans.map(|(stages, plan)| (*stages, Goal::new(grid, plan))).collect();
        Self { position, moves, untried }
    }

    /// Takes the nearest of the goals that have the fewest stages after them.
    fn next_goal(&mut self, meter: &mut Meter) -> Option<Goal> {
        let goals = self.untried.iter();
        meter.spend(goals.clone().map(|(_, goal)| goal.work_to_measure(&self.position)).sum());
        let ranks = goals.map(|(stages, goal)| (*stages, goal.distance(&self.position)));
        let (_, best) = ranks.zip(0..).min()?;
        Some(self.untried.swap_remove(best).1)
    }
}

pub(super) async fn solve(
    floor: &Floor,
    start: &Position,
    meter: &mut Meter,
) -> Result<Answer<Move>, GaveUp> {
    match start.status {
        Status::Playing => {}
        Status::Won => return Ok(Answer::Solved(Vec::new())),
        Status::Lost => return Ok(Answer::Impossible),
    }
    let Some(plans) = survey::plans(floor, start, meter).await? else {
        return Ok(Answer::Impossible);
    };
    let mut stages = vec![Stage::new(floor.grid, &plans, start.clone(), Vec::new())];
    while let Some(stage) = stages.last_mut() {
        meter.left().await?;
        let Some(goal) = stage.next_goal(meter) else {
            stages.pop();
            continue;
        };
        let outcome = route::find(floor, &stage.position, Some(&goal), meter).await?;
        let Outcome::Arrived(position, moves) = outcome else { continue };
        let moves = [&stage.moves[..], &moves].concat();
        if position.status == Status::Won {
            return Ok(Answer::Solved(moves));
        }
        stages.push(Stage::new(floor.grid, &plans, position, moves));
    }
    match route::find(floor, start, None, meter).await? {
        Outcome::Arrived(_, moves) => Ok(Answer::Solved(moves)),
        Outcome::Failed => Ok(Answer::Impossible),
        Outcome::OutOfMemory => Err(GaveUp),
    }
}

pub(super) struct Solver {
    job: Job<'static, Answer<Move>>,
    /// Kept, because a job gives its output only once.
    answer: Option<Answer<Move>>,
}

impl Solver {
    pub(super) fn new(floor: &Floor, start: &Position, budget: u64) -> Self {
        let floor = floor.clone();
        let start = start.clone();
        let job = Job::new(async move |fuel| {
            solve(&floor, &start, &mut Meter::new(fuel, budget)).await.unwrap_or(Answer::GaveUp)
        });
        Self { job, answer: None }
    }
}

impl Search<Move> for Solver {
    fn advance(&mut self, work: u64) -> Option<Answer<Move>> {
        self.answer = self.answer.take().or_else(|| self.job.advance(work));
        self.answer.clone()
    }
}
