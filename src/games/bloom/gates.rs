//! What a shipped level must be.

use std::ops::RangeInclusive;

use super::level::{GoalKind, Level};
use super::solve::Solver;
use crate::puzzle::{Answer, Fault, Purpose, Puzzle, Search};

/// Moves beyond par that the budget allows, so that three stars mean a perfect game.
const SPARE_MOVES: u8 = 2;

fn par_band(number: usize, act: Option<u8>) -> RangeInclusive<u8> {
    match (number, act) {
        (1, _) => 2..=2,
        (_, Some(1)) => 1..=3,
        (_, Some(2)) => 2..=4,
        _ => 3..=6,
    }
}

/// The gates that `level` fails as the campaign's level `number`, counted from 1.
pub(super) fn faults(level: &Level, number: usize) -> Vec<Fault> {
    let start = level.start();
    let answer = Solver::new(level, &start, Purpose::Proof).finish();
    let mut faults = level.claims.faults(level, &answer);
    let Some(par) = answer.solution().map(|moves| moves.len() as u8) else {
        return faults;
    };
    let mut fail = |gate, detail: String| faults.push(Fault::new(gate, detail));

    if level.budget != par + SPARE_MOVES {
        fail("budget", format!("par is {par}, so the budget must be {}", par + SPARE_MOVES));
    }
    let band = par_band(number, level.act);
    if !band.contains(&par) {
        fail("act", format!("par {par} is outside {} to {}", band.start(), band.end()));
    }
    if level.act == Some(1) && level.kind != GoalKind::Charge {
        fail("act", "act 1 has only charge goals".into());
    }
    let wins = |solver: Solver, taps| solver.within(taps).finish() != Answer::Impossible;
    if number > 1 && wins(Solver::new(level, &start, Purpose::Proof).marked_only(), par) {
        fail("indirect", "a par solution taps only marked cells".into());
    }
    if level.act == Some(3) {
        let turns = level.open_cells().filter_map(|cell| level.play(&start, cell).ok());
        let solvers = turns.map(|turn| Solver::new(level, &turn.position, Purpose::Proof));
        let openings = solvers.map(|solver| usize::from(wins(solver, par - 1))).sum::<usize>();
        let open = level.open_cells().count();
        if openings * 4 > open {
            fail("opening", format!("{openings} of the {open} open cells begin a par solution"));
        }
    }
    faults
}
