//! Its hints, and what a win is worth.

use super::daily::OPENS_AFTER;
use super::level::{Level, Thing};
use super::palette::flake;
use super::rules::Position;
use super::solve::{SLICE, Sweep};
use crate::Status;
use crate::kit::{Icon, tr};
use crate::puzzle::{Cell, Played, Progress, Purpose, PuzzleLevel, PuzzleState, Search};

impl PuzzleLevel for Level {
    const SLICE: u64 = SLICE;

    fn search(&self, from: &Position, purpose: Purpose) -> Box<dyn Search<Cell>> {
        Box::new(Sweep::new(self, &from.seeds, purpose))
    }

    fn moves(&self, _: &Position) -> Vec<Cell> {
        self.all(Thing::Dot)
    }

    fn solution(&self) -> Option<&[Cell]> {
        self.claims.solution.as_deref()
    }

    fn reward(
        puzzle: &PuzzleState<Self>,
        _: &Played<Self>,
        progress: &mut Progress,
    ) -> Option<(Icon, String)> {
        if puzzle.status != Status::Won {
            return None;
        }
        let opens_them =
            puzzle.context.campaign_index == Some(OPENS_AFTER - 1) && progress.dailies.is_empty();
        opens_them.then(|| (flake as Icon, tr!("frost.today.opened")))
    }
}
