//! What a shipped level must be.

use super::bands::recipe;
use super::level::{Level, Thing};
use super::solve::Sweep;
use crate::job::Job;
use crate::puzzle::{Fault, Purpose, Symmetry};

/// The fewest seeds that can win, if that is fewer than the level gives.
pub(super) fn fewer_seeds(level: &Level) -> Job<'_, Option<usize>> {
    Job::new(async |fuel| {
        for seeds in 1..level.seeds {
            let fewer = Level { seeds, ..level.clone() };
            if fuel.run(Sweep::new(&fewer, &[], Purpose::Proof).census(&fewer, 0)).await.found > 0 {
                return Some(seeds);
            }
        }
        None
    })
}

/// Whether it has embers that never spoil a placement that would win without them.
pub(super) fn has_idle_embers(level: &Level, wins: u64) -> Job<'_, bool> {
    let mut cold = level.clone();
    level.all(Thing::Ember).into_iter().for_each(|ember| cold.put(ember, Thing::Dot));
    // Whatever wins with the embers wins without them, so it is enough to find one win more.
    let count = Sweep::over(&cold, &[], level.all(Thing::Dot), Purpose::Proof).census(&cold, wins);
    Job::new(async move |fuel| cold != *level && fuel.run(count).await.found <= wins)
}

/// The place among `others` of the same board, perhaps turned or mirrored.
pub(super) fn twin(level: &Level, others: &[Level]) -> Option<usize> {
    let grid = level.grid;
    let is_image = |other: &Level, symmetry: Symmetry| {
        let agrees = |cell| level.thing(cell) == other.thing(symmetry.cell(grid, cell));
        symmetry.grid(grid) == other.grid && grid.cells().all(agrees)
    };
    others.iter().position(|other| Symmetry::all().any(|symmetry| is_image(other, symmetry)))
}

/// The gates that `level` fails as level `number`, counted from 1, after the levels `earlier`.
pub(super) fn faults(level: &Level, number: usize, earlier: &[Level]) -> Vec<Fault> {
    let census = level.census();
    let mut faults = level.claims.faults(level, &census.answer());
    let mut fail = |gate, detail: String| faults.push(Fault::new(gate, detail));
    if level.claims.solution.is_none() {
        fail("solution", "there is no stored solution".into());
    }
    let (band, placements) = (recipe(number).band, census.placements());
    match census.wins() {
        None => fail("band", "the count ran out of budget".into()),
        Some(wins) => {
            if !band.wins(placements).contains(&wins) {
                let rate = format!("{wins} of {placements} placements win");
                fail("band", format!("{rate}, which is outside {band}"));
            }
            if let Some(claimed) = level.wins.filter(|&claimed| claimed != wins) {
                fail("wins", format!("{wins} placements win, not {claimed}"));
            }
            if has_idle_embers(level, wins).finish() {
                fail("embers", "no placement that loses would win without the embers".into());
            }
        }
    }
    if let Some(seeds) = fewer_seeds(level).finish() {
        fail("seeds", format!("it can be won with {seeds} of its {} seeds", level.seeds));
    }
    if let Some(index) = twin(level, earlier) {
        fail("twin", format!("it is the board of level {}, turned or mirrored", index + 1));
    }
    faults
}
