//! What a shipped or a graded level must be.

use std::ops::RangeInclusive;

use super::grade::measures;
use super::level::{GoalKind, Level, SPARE_MOVES, TRAY};
use super::solve::{Greedy, Meter, Solver};
use crate::job::Job;
use crate::puzzle::{Answer, Fault, Grade, Purpose, Puzzle, Search, Symmetry};

/// The greedy player's runs for a grade's gate, which neither a rating nor the generator has seen.
const RUNS: u32 = 2000;
const SEED: u64 = 1;

fn par_band(number: usize, act: Option<u8>) -> RangeInclusive<u8> {
    match (number, act) {
        (1, _) => 2..=2,
        (_, Some(1)) => 1..=3,
        (_, Some(2)) => 2..=4,
        _ => 3..=6,
    }
}

fn wins(solver: Solver, taps: u8) -> bool {
    solver.within(taps).finish() != Answer::Impossible
}

fn check_budget(level: &Level, par: u8, mut fail: impl FnMut(&'static str, String)) {
    if level.budget != par + SPARE_MOVES {
        fail("budget", format!("par is {par}, so the budget must be {}", par + SPARE_MOVES));
    }
}

fn check_indirect(level: &Level, par: u8, mut fail: impl FnMut(&'static str, String)) {
    if wins(Solver::new(level, &level.start(), Purpose::Proof).marked_only(), par) {
        fail("indirect", "a par solution taps only marked cells".into());
    }
}

/// The gates that `level` fails as a puzzle of `grade`.
pub(super) fn grade_faults(level: &Level, grade: Grade) -> Vec<Fault> {
    let answer = Solver::new(level, &level.start(), Purpose::Proof).finish();
    let mut faults = level.claims.faults(level, &answer);
    let mut fail = |gate, detail: String| faults.push(Fault::new(gate, detail));
    if answer == Answer::GaveUp {
        fail("grade", "the solver gave up on finding its par".into());
    }
    let Some(par) = answer.solution().map(<[_]>::len) else { return faults };

    check_budget(level, par as u8, &mut fail);
    check_indirect(level, par as u8, &mut fail);
    let (pars, percent) = measures(grade);
    if !pars.contains(&par) {
        fail("grade", format!("{} puzzles don't have a par of {par}", grade.keyword()));
    }
    let greedy = Job::new(async |fuel| {
        Greedy::play(level, par, RUNS, SEED, &mut Meter::new(fuel, u64::MAX)).await
    });
    let greedy = greedy.finish();
    if !greedy.wins_at_most(percent) {
        let wins = greedy.wins;
        fail("greedy", format!("greedy play makes par in {wins} of {RUNS} runs, over {percent}%"));
    }
    if level.hint(&level.start()).finish().solution().is_none_or(|taps| taps.len() > par) {
        fail("hint", "a hint's search gave up on par".into());
    }
    faults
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

    check_budget(level, par, &mut fail);
    let band = par_band(number, level.act);
    if !band.contains(&par) {
        fail("act", format!("par {par} is outside {} to {}", band.start(), band.end()));
    }
    if level.act == Some(1) && level.kind != GoalKind::Charge {
        fail("act", "act 1 has only charge goals".into());
    }
    if number > 1 {
        check_indirect(level, par, &mut fail);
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

/// The same for every way of turning or mirroring a tray.
pub(super) fn form(level: &Level) -> Option<Vec<(u8, u8, Option<u8>)>> {
    let flower = |cell| {
        let target = level.goal_at(cell).map(|goal| goal.target);
        (level.capacity(cell), level.energy[TRAY.index(cell)], target)
    };
    Symmetry::all().map(|way| TRAY.cells().map(|c| flower(way.cell(TRAY, c))).collect()).min()
}

pub(super) fn twin(level: &Level, others: &[Level]) -> Option<usize> {
    let own = form(level);
    others.iter().position(|other| form(other) == own)
}
