//! What a shipped level must be, and a level of each grade.

use super::bands::recipe;
use super::grade::{self, LONGEST_SHORTLIST};
use super::level::{Level, Thing};
use super::rules::Step;
use super::solve::{Sweep, budget};
use crate::job::Job;
use crate::puzzle::{Cell, Fault, Grade, Purpose, Symmetry};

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

pub(super) fn grade_faults(level: &Level, grade: Grade) -> Vec<Fault> {
    let census = level.census();
    let mut faults = level.claims.faults(level, &census.answer());
    let mut fail = |gate, detail: String| faults.push(Fault::new(gate, detail));
    if level.seeds != grade::seeds(grade) {
        fail("band", format!("it has {} of the {} seeds", level.seeds, grade::seeds(grade)));
    }
    if let Some(seeds) = fewer_seeds(level).finish() {
        fail("seeds", format!("it can be won with {seeds} of its {} seeds", level.seeds));
    }
    match (census.wins(), census.answer().solution()) {
        (Some(1), Some(win)) => {
            let shortlist = shortlist(level, LONGEST_SHORTLIST + 1);
            if shortlist.len() > LONGEST_SHORTLIST {
                fail("shortlist", format!("it has more than {LONGEST_SHORTLIST} placements"));
            } else if !shortlist.iter().any(|seeds| win.iter().all(|seed| seeds.contains(seed))) {
                fail("shortlist", "the winning placement isn't on it".into());
            }
        }
        (Some(wins), _) => fail("single", format!("{wins} placements win")),
        (None, _) => fail("single", "the count ran out of budget".into()),
    }
    faults
}

/// Up to the `most` placements of the nearest-seed shortlist. It is worked out from the rules that
/// the window plays by, and shares no table with the generator.
pub(super) fn shortlist(level: &Level, most: usize) -> Vec<Vec<Cell>> {
    let (mut cold, grid, marks) = (level.clone(), level.grid, level.marks());
    level.all(Thing::Ember).into_iter().for_each(|ember| cold.put(ember, Thing::Dot));
    // For a seed in each cell and each mark: when it is first touched, and whether it then freezes.
    let fates = |seed: Cell| -> Vec<Option<(usize, bool)>> {
        let turn = cold.grow(vec![seed]);
        let fate = |&mark: &Cell| {
            let touches = |step: &Step| grid.neighbours(mark).any(|cell| step.fresh.has(cell));
            Some((turn.events.iter().position(touches)?, turn.position.frozen.has(mark)))
        };
        marks.iter().map(fate).collect()
    };
    let fates: Vec<_> = grid.cells().map(fates).collect();
    let is_star: Vec<_> = marks.iter().map(|&m| level.thing(m) == Some(Thing::Star)).collect();
    let passes = move |seeds: &[Cell]| {
        let wrong = (0..is_star.len()).position(|nth| {
            let touches = || seeds.iter().filter_map(|&seed| fates[grid.index(seed)][nth]);
            let freezes = touches().min().is_some_and(|(when, freezes)| {
                freezes && touches().filter(|touch| touch.0 == when).count() == 1
            });
            freezes != is_star[nth]
        });
        (wrong.is_none(), 2 + 2 * wrong.unwrap_or(is_star.len()) as u64)
    };
    let list = Job::new(async |fuel| {
        let mut sweep = Sweep::begin(level, budget(Purpose::Proof), &fuel).await.by(passes);
        let mut list = Vec::new();
        while list.len() < most
            && let Some(seeds) = sweep.next(&fuel).await
        {
            list.push(seeds);
        }
        list
    });
    list.finish()
}
