//! Its hints, and what a win is worth.

use super::achievements;
use super::feats::Deed;
use super::level::Level;
use super::palette::trophy;
use super::rules::{Flick, Position};
use super::solve::{Limits, SLICE};
use crate::kit::strings::listed;
use crate::kit::{Icon, tr};
use crate::puzzle::{LevelResult, Played, Progress, Purpose, PuzzleLevel, PuzzleState, Search};

impl PuzzleLevel for Level {
    const SLICE: u64 = SLICE;

    fn search(&self, from: &Position, purpose: Purpose) -> Box<dyn Search<Flick>> {
        self.searcher(from, Limits::of(purpose))
    }

    fn moves(&self, at: &Position) -> Vec<Flick> {
        self.turns(at).map(|(flick, _)| flick).collect()
    }

    fn solution(&self) -> Option<&[Flick]> {
        self.claims.solution.as_deref()
    }

    fn score(&self, at: &Position, moves: usize) -> LevelResult {
        LevelResult::new(self.stars(at), self.claims.par.is_some_and(|par| moves <= par))
    }

    fn reward(
        puzzle: &PuzzleState<Self>,
        played: &Played<Self>,
        progress: &mut Progress,
    ) -> Option<(Icon, String)> {
        let earned = achievements::earn(&Deed::of(puzzle, played), progress);
        let names = listed(earned.iter().map(|id| tr!(&format!("jelly.award.{id}"))));
        (!earned.is_empty())
            .then(|| (trophy as Icon, tr!("jelly.awards.toast", n = earned.len(), names = names)))
    }
}
