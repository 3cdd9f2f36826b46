//! What the lessons point out unasked.

use crate::Status;
use crate::games::beams::entity::Entity;
use crate::games::beams::level::Level;
use crate::games::beams::rules::Move;
use crate::puzzle::{Cell, Table};

/// These first levels teach the moves.
const GUIDED_LEVELS: usize = 2;

/// The next move of a guided level, for as long as its mirrors are on the way to the solution.
pub(super) fn next_move(table: &Table<Level>) -> Option<Move> {
    table
        .opening
        .index
        .filter(|&index| index < GUIDED_LEVELS && table.status == Status::Playing)?;
    let mut position = table.level.start.clone();
    for &step in table.level.claims.solution.iter().flatten() {
        if position.mirrors().eq(table.position.mirrors()) {
            return Some(step);
        }
        position = table.level.floor.play(&position, step).ok()?.0;
    }
    None
}

/// One piece of each kind that no earlier level has.
pub(super) fn newcomers(table: &Table<Level>) -> Vec<Cell> {
    let Some(index @ GUIDED_LEVELS..) = table.opening.index else { return Vec::new() };
    let earlier = Level::shipped()[..index].iter().flat_map(|level| &level.start.entities);
    let mut known: Vec<_> = earlier.map(|entity| entity.kind.keyword()).collect();
    let is_new = |entity: &&Entity| {
        let is_new = !known.contains(&entity.kind.keyword());
        known.push(entity.kind.keyword());
        is_new
    };
    table.level.start.entities.iter().filter(is_new).map(|entity| entity.cell).collect()
}
