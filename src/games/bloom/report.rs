//! Signal Bloom's side of the commands.

use super::level::{GoalKind, Level, TRAY, rows};
use super::rules::{Position, Wave};
use super::solve::Solver;
use crate::Status;
use crate::level::Record;
use crate::puzzle::{Cell, Claims, Fault, Purpose, Puzzle, PuzzleLevel, Search};

impl Level {
    /// The search that a hint runs: for a shortest win from `from`, within the moves left.
    pub fn hint(&self, from: &Position) -> impl Search<Cell> + use<> {
        Solver::new(self, from, Purpose::Hint)
    }

    /// For the benchmark: each item is one frame's work on a hint that is asked for after `moves`.
    #[doc(hidden)]
    pub fn hint_frames(&self, moves: &[Cell]) -> impl Iterator<Item = ()> {
        self.wait_for_hint(moves)
    }
}

impl PuzzleLevel for Level {
    const SLICE: u64 = 80_000;

    fn search(&self, from: &Position, purpose: Purpose) -> Box<dyn Search<Cell>> {
        Box::new(Solver::new(self, from, purpose))
    }

    fn picture(&self, at: &Position) -> String {
        let tray = TRAY.picture(|cell| {
            let mark = match (self.goal_at(cell), self.kind) {
                (None, _) => String::new(),
                (Some(goal), _) if self.is_met(goal, &at.garden) => "+".into(),
                (Some(goal), GoalKind::Charge) => format!(">{}", goal.target),
                (Some(_), GoalKind::Bloom) => "*".into(),
            };
            match self.capacity(cell) {
                0 => "###".into(),
                capacity => format!("{}/{capacity}{mark}", at.energy(cell)),
            }
        });
        let key = "energy/capacity; >2 must hold 2, * must bloom, + goal met, ### blocked";
        format!("{tray}\n{key}\nmoves left: {}", self.moves_left(at))
    }

    fn report(&self, at: &Position, waves: &[Wave]) -> Record {
        let stars = if self.status(at) == Status::Won { self.stars_in_reach(at) } else { 0 };
        Record::new()
            .with("energy", rows(&at.garden.energy))
            .with("waves", &waves.iter().map(Wave::cells).collect::<Vec<_>>())
            .with("stars", &stars)
    }

    fn claims(&self) -> &Claims<Cell> {
        &self.claims
    }

    fn gates(campaign: &[Self], index: usize) -> Vec<Fault> {
        super::gates::faults(&campaign[index], index + 1)
    }
}
