//! What the lessons point out unasked.

use rustc_hash::FxHashSet;

use crate::Status;
use crate::games::beams::entity::Entity;
use crate::games::beams::level::Level;
use crate::games::beams::rules::Move;
use crate::puzzle::{Cell, PuzzleState};

/// These first levels teach the moves.
const GUIDED_LEVELS: usize = 2;

/// The next move of a guided level, for as long as its mirrors are on the way to the solution.
pub(super) fn next_move(puzzle: &PuzzleState<Level>) -> Option<Move> {
    if puzzle.context.campaign_index? >= GUIDED_LEVELS || puzzle.status != Status::Playing {
        return None;
    }
    let mut position = puzzle.level.start.clone();
    for &step in puzzle.level.claims.solution.iter().flatten() {
        if position.mirrors().eq(puzzle.position.mirrors()) {
            return Some(step);
        }
        position = puzzle.level.floor.play(&position, step).ok()?.0;
    }
    None
}

/// One piece of each kind that no earlier level has.
pub(super) fn newcomers(puzzle: &PuzzleState<Level>) -> Vec<Cell> {
    let Some(index @ GUIDED_LEVELS..) = puzzle.context.campaign_index else { return Vec::new() };
    let earlier = Level::shipped()[..index].iter().flat_map(|level| &level.start.entities);
    let mut known: FxHashSet<_> = earlier.map(|entity| entity.kind.keyword()).collect();
    let is_new = |entity: &&Entity| known.insert(entity.kind.keyword());
    puzzle.level.start.entities.iter().filter(is_new).map(|entity| entity.cell).collect()
}
