//! What a shipped or a graded level must be.

use indexmap::IndexSet;

use super::entity::{Entity, Hue, Kind};
use super::grade::{HARD_KINDS, mirrors_of};
use super::level::Level;
use super::rules::Move;
use super::solve::{Census, Meter, Solver, budget, can_be_arranged, stock};
use crate::job::Job;
use crate::puzzle::{
    Answer, Cell, Claims, Fault, Grade, Grid, Purpose, PuzzleLevel, Search, Symmetry,
};
use crate::{Direction, Status};

/// The gates that `level` fails when it follows the levels in `earlier`.
pub(super) fn faults(level: &Level, earlier: &[Level]) -> Vec<Fault> {
    within(level, earlier, budget(Purpose::Proof))
}

/// The same, with this much work for each search.
pub(super) fn within(level: &Level, earlier: &[Level], budget: u64) -> Vec<Fault> {
    let Level { floor, start, claims, .. } = level;
    let answer = Solver::new(floor, start, budget).finish();
    let mut faults = claims.faults(level, &answer);
    let mut fail = |gate, detail: &str| faults.push(Fault::new(gate, detail));

    if answer == Answer::GaveUp {
        fail("unaided", "the solver gave up");
    }
    if !earlier.is_empty() && is_won_by_switches(level) {
        fail("switches", "switching emitters alone wins");
    }
    match &claims.solution {
        None => fail("solution", "there is no stored solution"),
        Some(moves) => {
            for Entity { kind, cell, .. } in level.unused(moves) {
                fail("used", &format!("no beam leaves the {} at {cell}", kind.keyword()));
            }
        }
    }
    let mut forbid = |gate, stock, what: &str| match can_be_arranged(floor, start, stock, budget) {
        Some(false) => {}
        Some(true) => fail(gate, &format!("{what} wins")),
        None => fail(gate, &format!("the search gave up on whether {what} wins")),
    };
    let has_capacitor = |level: &Level| level.start.capacitors().count() > 0;
    if !has_capacitor(level) {
        for sort in (0..Kind::MIRRORS.len()).filter(|&sort| stock(start)[sort] > 0) {
            let mut fewer = stock(start);
            fewer[sort] -= 1;
            let kind = Kind::MIRRORS[sort].keyword();
            forbid("mirrors", fewer, &format!("an arrangement with one {kind} fewer"));
        }
    } else if earlier.iter().any(has_capacitor) {
        forbid("charge", stock(start), "a single arrangement");
    }
    if let Some(index) = twin(level, earlier) {
        fail("distinct", &format!("it is the same as level {}", index + 1));
    }
    faults
}

/// The gates that `level` fails as a puzzle of `grade`.
pub(super) fn grade_faults(level: &Level, grade: Grade) -> Vec<Fault> {
    // A level from a link or a date has no stored solution, and the gates need one.
    let solve =
        || level.search(&level.start, Purpose::Proof).finish().solution().map(<[_]>::to_vec);
    let solution = level.claims.solution.clone().or_else(solve);
    let level = &Level { claims: Claims { solution, ..level.claims }, ..level.clone() };
    let Level { floor, start, claims, .. } = level;
    // After the whole campaign, no lesson's exemption is left. It may be one of its levels, though.
    let mut faults = faults(level, Level::shipped());
    faults.retain(|fault| fault.gate != "distinct");
    let mut fail = |gate, detail: String| faults.push(Fault::new(gate, detail));

    let mirrors = start.mirrors().count();
    if !mirrors_of(grade).contains(&mirrors) {
        fail("grade", format!("{} puzzles don't have {mirrors} mirrors", grade.keyword()));
    }
    let kinds = level.special_kinds(claims.solution.as_deref().unwrap_or_default());
    if grade == Grade::Hard && kinds < HARD_KINDS {
        fail("special", format!("it uses {kinds} kinds of special piece, not {HARD_KINDS}"));
    }
    if level.hint(start).finish() == Answer::GaveUp {
        fail("hint", "a hint's search gave up".into());
    }
    if start.capacitors().count() == 0 {
        let census = Job::new(async |fuel| {
            let meter = &mut Meter::new(fuel, budget(Purpose::Proof));
            Census::take(floor, start, stock(start), 2, meter).await
        });
        match census.finish() {
            Census { is_whole: true, .. } => {}
            Census { found, .. } if found.len() > 1 => {
                fail("unique", "more than one arrangement wins".into())
            }
            _ => fail("unique", "the search gave up on counting its arrangements".into()),
        }
    }
    faults
}

/// Tries every order of switching, since with capacitors the order matters.
fn is_won_by_switches(level: &Level) -> bool {
    let (mut seen, mut next) = (IndexSet::from([level.start.clone()]), 0);
    while let Some(at) = seen.get_index(next).cloned() {
        let turns = at.emitters().flat_map(|e| level.floor.play(&at, Move::Press(e.cell)));
        seen.extend(turns.map(|(position, _)| position));
        next += 1;
    }
    seen.iter().any(|position| position.status == Status::Won)
}

pub(super) fn twin(level: &Level, others: &[Level]) -> Option<usize> {
    let forms: Vec<_> = Symmetry::all().map(|symmetry| form(level, symmetry)).collect();
    let unturned = Symmetry { mirrored: false, turns: 0 };
    others.iter().position(|other| forms.contains(&form(other, unturned)))
}

/// A level turned, with its colours and portals named in the order in which they then appear, and
/// its mirrors only counted.
fn form(level: &Level, symmetry: Symmetry) -> (Grid, Vec<Cell>, Vec<Entity>, [usize; 2]) {
    let grid = level.floor.grid;
    let mut holes: Vec<_> = level.floor.holes.iter().map(|&c| symmetry.cell(grid, c)).collect();
    let fixed = level.start.entities.iter().filter(|entity| !entity.kind.is_mirror());
    let mut fixed: Vec<_> = fixed
        .map(|e| Entity::new(e.kind, symmetry.cell(grid, e.cell), symmetry.direction(e.facing)))
        .collect();
    holes.sort();
    fixed.sort();
    let (mut hues, mut pairs) = (IndexSet::new(), IndexSet::new());
    let mut name = |hue: Hue| Hue::ALL[hues.insert_full(hue).0];
    for entity in &mut fixed {
        // A bridge or a filter is the same thing when it is described from its other end.
        let is_reversed = entity.facing >= Direction::Down;
        match &mut entity.kind {
            Kind::Emitter(hue) | Kind::Receiver(hue) => *hue = name(*hue),
            Kind::Portal(pair) => *pair = pairs.insert_full(*pair).0 as u8,
            Kind::Filter(front, back) => {
                if is_reversed {
                    std::mem::swap(front, back);
                }
                *front = name(*front);
                *back = name(*back);
            }
            kind if !kind.has_facing() => entity.facing = Direction::Up,
            _ => {}
        }
        if is_reversed && matches!(entity.kind, Kind::Bridge | Kind::Filter(..)) {
            entity.facing = entity.facing.opposite();
        }
    }
    (symmetry.grid(grid), holes, fixed, stock(&level.start))
}
