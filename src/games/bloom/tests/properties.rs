use std::collections::HashSet;

use fastrand::Rng;
use proptest::prelude::*;

use super::super::aim::Aim;
use super::super::rules::Position;
use super::super::solve::{Greedy, Meter, Solver};
use super::*;
use crate::Status;
use crate::job::Job;
use crate::puzzle::{Answer, History, Purpose, Puzzle, Search, Study, move_texts, replay};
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

/// The chance that greedy play wins within so many `taps`, worked out exactly.
fn greedy_chance(level: &Level, at: &Position, taps: usize) -> f64 {
    let lack = |at: &Position| level.goals.iter().map(|&g| level.lack(g, &at.garden)).sum::<u8>();
    if lack(at) == 0 || taps == 0 {
        return f64::from(lack(at) == 0);
    }
    let mut next: Vec<_> = level.open_cells().map(|c| level.cascade(at, c).position).collect();
    let least = next.iter().map(lack).min();
    next.retain(|at| Some(lack(at)) == least);
    next.iter().map(|at| greedy_chance(level, at, taps - 1)).sum::<f64>() / next.len() as f64
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_greedy_player_wins_as_often_as_it_should(seed: u64) {
        let level = random_level(&mut Rng::with_seed(seed), 4, 3);
        let runs = Job::new(async |fuel| {
            Greedy::play(&level, 3, 4000, seed, &mut Meter::new(fuel, u64::MAX)).await
        });
        let share = f64::from(runs.finish().wins) / 4000.0;
        prop_assert!((share - greedy_chance(&level, &level.start(), 3)).abs() < 0.035);
    }

    #[test]
    fn the_count_of_ways_equals_brute_force(seed: u64) {
        let level = random_level(&mut Rng::with_seed(seed), 4, 4);
        let Answer::Solved(win) = level.prove().finish() else { return Ok(()) };
        let mut plays = HashSet::from([(level.start(), [0_u8; 36])]);
        for _ in &win {
            for (at, tally) in std::mem::take(&mut plays) {
                for cell in level.open_cells() {
                    let mut tally = tally;
                    tally[TRAY.index(cell)] += 1;
                    plays.insert((level.play(&at, cell).unwrap().position, tally));
                }
            }
        }
        plays.retain(|(at, _)| level.status(at) == Status::Won);
        let ways: HashSet<_> = plays.into_iter().map(|(_, tally)| tally).collect();
        prop_assert_eq!(level.count_ways(&win).finish(), Some(ways.len().min(100) as u32));
    }

    #[test]
    fn every_nudge_is_true_of_a_win_from_its_position(seed: u64) {
        let level = random_level(&mut Rng::with_seed(seed), 4, 6);
        let mut at = level.start();
        while let Answer::Solved(win) = level.hint(&at).finish() && !win.is_empty() {
            let Aim { flower, is_prepared, served } = Aim::of(&level, &at, &win);
            let after = |taps| win[..taps].iter().fold(at.clone(), |at, &c| level.play(&at, c).unwrap().position);
            prop_assert_eq!(level.status(&after(win.len())), Status::Won);
            let blooms = |&nth: &usize| !level.play(&after(nth), win[nth]).unwrap().events.is_empty();
            let first = (0..win.len()).find(blooms);
            prop_assert_eq!(flower, first.map(|nth| win[nth]));
            prop_assert_eq!(is_prepared, first.is_some_and(|nth| win[..nth] != vec![win[nth]; nth]));
            let [before, then] = first.map_or([0, win.len()], |nth| [nth, nth + 1]).map(after);
            for &goal in &level.goals {
                let gains = then.energy(goal.cell) > before.energy(goal.cell);
                let is_helped = gains || level.is_met(goal, &then.garden);
                let is_served = is_helped && !level.is_met(goal, &before.garden);
                prop_assert_eq!(served.contains(&goal.cell), is_served);
            }
            at = after(1);
        }
    }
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
