//! The solver, in three phases.
//!
//! 1. A [`Survey`] looks for winning arrangements from each set of charges that could be reached.
//!    If there is none, the level is impossible.
//! 2. A [`Route`] to each arrangement in turn finds the real moves, the nearest arrangement first.
//! 3. If no route gets through, as when a live beam pins a mirror, every move is tried.

mod arrange;
mod bound;
mod route;
mod survey;

pub(super) use arrange::stock;
use arrange::{Arranger, Found, winning_rays};
use route::{Goal, Outcome, Route};
use survey::{Plans, Survey};

use super::entity::Kind;
use super::rules::{Floor, Move, Position};
use crate::Status;
use crate::puzzle::{Answer, Grid, Purpose, Search};

/// How much work a search may do. A unit is about one step of a beam.
pub(super) fn budget(purpose: Purpose) -> u64 {
    match purpose {
        Purpose::Hint | Purpose::WayBack => 14_000_000,
        Purpose::Proof => 1_000_000_000,
    }
}

/// The most entities that a search keeps in memory: a tenth of its budget, up to this.
const MOST_KEPT: u64 = 24_000_000;

/// Whether some one arrangement wins with the charges of `at`, and `without` one mirror of a kind.
/// None if the search gave up.
pub(super) fn can_be_arranged(
    floor: &Floor,
    at: &Position,
    without: Option<Kind>,
    budget: u64,
) -> Option<bool> {
    let mut stock = stock(at);
    for (count, kind) in stock.iter_mut().zip(Kind::MIRRORS) {
        *count = count.saturating_sub(usize::from(without == Some(kind)));
    }
    let found = Arranger::new(floor, at, stock, winning_rays(at)).advance(budget);
    found.map(|found| matches!(found, Found::One(_)))
}

/// A position that real moves have reached, and the arrangements still to try from it.
struct Stage {
    position: Position,
    moves: Vec<Move>,
    untried: Vec<(usize, Goal)>,
}

enum Phase {
    Surveying(Box<Survey>),
    Routing { plans: Plans, stages: Vec<Stage>, route: Option<Route> },
    Wandering(Route),
    Done(Answer<Move>),
}

pub(super) struct Solver {
    floor: Floor,
    start: Position,
    phase: Phase,
    budget: u64,
    most_kept: usize,
    work: u64,
}

impl Solver {
    pub(super) fn new(floor: &Floor, start: &Position, budget: u64) -> Self {
        let most_kept = MOST_KEPT.min(budget / 10) as usize;
        let phase = match start.status {
            Status::Playing => Phase::Surveying(Box::new(Survey::new(floor, start, stock(start)))),
            Status::Won => Phase::Done(Answer::Solved(Vec::new())),
            Status::Lost => Phase::Done(Answer::Impossible),
        };
        Self { floor: floor.clone(), start: start.clone(), phase, budget, most_kept, work: 0 }
    }

    /// Does up to about `work` in the present phase, and gives the next if this one is over.
    fn step(&mut self, work: u64) -> Option<Phase> {
        match &mut self.phase {
            Phase::Surveying(survey) => {
                let is_finished = survey.advance(work);
                self.work = survey.work;
                if survey.kept > self.most_kept {
                    return Some(Phase::Done(Answer::GaveUp));
                }
                if !is_finished {
                    return None;
                }
                if !survey.has_win() {
                    return Some(Phase::Done(Answer::Impossible));
                }
                let plans = survey.take_plans();
                let stages =
                    vec![Stage::new(self.floor.grid, &plans, self.start.clone(), Vec::new())];
                Some(Phase::Routing { plans, stages, route: None })
            }
            Phase::Routing { plans, stages, route } => {
                let Some(stage) = stages.last_mut() else {
                    return Some(Phase::Wandering(Route::new(&self.start, None)));
                };
                let Some(going) = route else {
                    match stage.next_goal(&mut self.work) {
                        None => drop(stages.pop()),
                        goal => *route = Some(Route::new(&stage.position, goal)),
                    }
                    return None;
                };
                let is_full = going.kept() > self.most_kept;
                let outcome = if is_full {
                    Outcome::Failed
                } else {
                    going.step(&self.floor, &mut self.work)?
                };
                *route = None;
                let Outcome::Arrived(position, moves) = outcome else { return None };
                let moves = [&stage.moves[..], &moves].concat();
                if position.status == Status::Won {
                    return Some(Phase::Done(Answer::Solved(moves)));
                }
                stages.push(Stage::new(self.floor.grid, plans, position, moves));
                None
            }
            Phase::Wandering(route) if route.kept() > self.most_kept => {
                Some(Phase::Done(Answer::GaveUp))
            }
            Phase::Wandering(route) => {
                Some(Phase::Done(match route.step(&self.floor, &mut self.work)? {
                    Outcome::Arrived(_, moves) => Answer::Solved(moves),
                    Outcome::Failed => Answer::Impossible,
                }))
            }
            Phase::Done(_) => None,
        }
    }
}

impl Stage {
    fn new(grid: Grid, plans: &Plans, position: Position, moves: Vec<Move>) -> Self {
        let plans = plans.get(&position.charges()).into_iter().flatten();
        let untried = plans.map(|(stages, plan)| (*stages, Goal::new(grid, plan))).collect();
        Self { position, moves, untried }
    }

    /// Takes the nearest of the goals that have the fewest stages after them.
    fn next_goal(&mut self, work: &mut u64) -> Option<Goal> {
        *work +=
            self.untried.iter().map(|(_, goal)| goal.work_to_measure(&self.position)).sum::<u64>();
        let ranks =
            self.untried.iter().map(|(stages, goal)| (*stages, goal.distance(&self.position)));
        let (_, best) = ranks.zip(0..).min()?;
        Some(self.untried.swap_remove(best).1)
    }
}

impl Search<Move> for Solver {
    fn advance(&mut self, work: u64) -> Option<Answer<Move>> {
        let until = self.work.saturating_add(work);
        loop {
            match &self.phase {
                Phase::Done(answer) => return Some(answer.clone()),
                _ if self.work >= self.budget => return Some(Answer::GaveUp),
                _ if self.work >= until => return None,
                _ => {}
            }
            if let Some(phase) = self.step(until.min(self.budget) - self.work) {
                self.phase = phase;
            }
        }
    }
}
