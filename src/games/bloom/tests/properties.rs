use std::collections::HashSet;

use fastrand::Rng;
use proptest::prelude::*;

use super::super::solve::Solver;
use super::*;
use crate::Status;
use crate::puzzle::{Answer, History, Purpose, Puzzle, Search, move_texts, replay};
use crate::testing::{assert_mutant_is_handled, assert_survives_export, seeded};

/// A level that the reader would accept, whose open cells lie in the top left `side` squared.
fn random_level(rng: &mut Rng, side: i32, budget: u8) -> Level {
    loop {
        let mut level = tray(budget, if rng.bool() { "" } else { "0/1*" });
        level.goals.clear();
        for cell in TRAY.cells().filter(|cell| cell.x < side && cell.y < side) {
            let capacity = rng.u8(0..=4);
            level.capacity[TRAY.index(cell)] = capacity;
            level.energy[TRAY.index(cell)] = capacity.saturating_sub(rng.u8(1..=2));
            if capacity > 1 && rng.u8(0..3) == 0 {
                let target = if level.kind == GoalKind::Bloom { 0 } else { rng.u8(1..capacity) };
                level.goals.push(Goal { cell, target });
            }
        }
        if level.status(&level.start()) == Status::Playing {
            return level;
        }
    }
}

/// Par, by trying every tap on `cells` in every position.
fn brute_force(level: &Level, cells: &[Cell]) -> Option<usize> {
    let mut positions = HashSet::from([level.start()]);
    (1..=level.budget.into()).find(|_| {
        let turns = positions.iter().flat_map(|at| cells.iter().map(|&cell| level.play(at, cell)));
        positions = turns.map(|turn| turn.unwrap().position).collect();
        positions.iter().any(|at| level.status(at) == Status::Won)
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_cascade_ends_with_no_cell_blooming_twice(seed: u64) {
        let level = random_level(&mut Rng::with_seed(seed), 6, 1);
        for cell in level.open_cells() {
            let turn = level.play(&level.start(), cell).unwrap();
            let bloomed: Vec<_> = turn.events.iter().flat_map(|wave| wave.cells()).collect();
            prop_assert_eq!(bloomed.len(), bloomed.iter().collect::<HashSet<_>>().len());
            prop_assert!(level.open_cells().all(|c| turn.position.energy(c) < level.capacity(c)));
        }
    }

    #[test]
    fn undo_and_redo_restore_exactly(seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let level = random_level(&mut rng, 6, 8);
        let mut history = History::new(&level);
        let mut seen = vec![(level.start(), vec![])];
        for _ in 0..20 {
            let cell = Cell::new(rng.i32(0..6), rng.i32(0..6));
            let changed =
                if rng.u8(0..8) == 0 { history.restart() } else { history.play(&level, cell).is_ok() };
            if changed {
                seen.push((history.position().clone(), history.moves()));
            }
        }
        for expected in seen.iter().rev().skip(1) {
            prop_assert!(history.undo());
            prop_assert_eq!(&(history.position().clone(), history.moves()), expected);
        }
        prop_assert!(!history.undo());
        for (expected, _) in &seen[1..] {
            prop_assert!(history.redo());
            prop_assert_eq!(history.position(), expected);
        }
    }

    #[test]
    fn the_solvers_par_equals_brute_force(seed: u64, small: bool) {
        let (side, budget) = if small { (3, 7) } else { (5, 4) };
        let level = random_level(&mut Rng::with_seed(seed), side, budget);
        let solver = || Solver::new(&level, &level.start(), Purpose::Proof);
        let marked = level.goals.iter().map(|goal| goal.cell).collect();
        for (mut solver, cells) in [(solver(), level.open_cells().collect()), (solver().marked_only(), marked)] {
            let cells: Vec<_> = cells;
            let answer = std::iter::repeat_with(|| solver.advance(7)).flatten().next().unwrap();
            prop_assert_ne!(&answer, &Answer::GaveUp);
            prop_assert_eq!(answer.solution().map(<[Cell]>::len), brute_force(&level, &cells));
            if let Some(moves) = answer.solution() {
                let end = replay(&level, &move_texts(moves)).unwrap();
                prop_assert_eq!(level.status(&end.position), Status::Won);
            }
        }
    }

    #[test]
    fn a_level_survives_export(seed: u64) {
        assert_survives_export(&random_level(&mut Rng::with_seed(seed), 6, 5));
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn the_reader_never_panics_on_a_mutated_file(seed: u64) {
        assert_mutant_is_handled(&random_level(&mut Rng::with_seed(seed), 6, 5), seed);
    }
}
