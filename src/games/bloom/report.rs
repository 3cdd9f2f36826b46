//! Signal Bloom's side of the commands.

use super::level::{GoalKind, Level, TRAY, rows};
use super::rules::{Position, Wave};
use crate::Status;
use crate::games::commands::{Report, Twin};
use crate::level::Record;
use crate::puzzle::{Cell, Claims, Fault, Puzzle};

impl Report for Level {
    const TWIN: Twin<Self> = super::gates::twin;
    const GATES: fn(&[Self], usize) -> Vec<Fault> =
        |campaign, index| super::gates::faults(&campaign[index], index + 1);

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
}
