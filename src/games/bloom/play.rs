//! Its hints, and what a win is worth.

use super::level::Level;
use super::rules::Position;
use super::solve::Solver;
use crate::puzzle::{Cell, LevelResult, Purpose, PuzzleLevel, Search};

impl Level {
    /// The search that a hint runs: for a shortest win from `from`, within the moves left.
    pub fn hint(&self, from: &Position) -> impl Search<Cell> + use<> {
        Solver::new(self, from, Purpose::Hint)
    }
}

impl PuzzleLevel for Level {
    const SLICE: u64 = 80_000;

    fn search(&self, from: &Position, purpose: Purpose) -> Box<dyn Search<Cell>> {
        Box::new(Solver::new(self, from, purpose))
    }

    fn moves(&self, _: &Position) -> Vec<Cell> {
        self.open_cells().collect()
    }

    fn solution(&self) -> Option<&[Cell]> {
        self.claims.solution.as_deref()
    }

    fn score(&self, at: &Position, _: usize) -> LevelResult {
        LevelResult::new(self.stars_in_reach(at), false)
    }
}
