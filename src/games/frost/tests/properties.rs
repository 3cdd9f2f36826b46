use fastrand::Rng;
use proptest::prelude::*;

use super::super::bits::{Bits, Rows};
use super::super::report::solved;
use super::super::solve::Sweep;
use super::*;
use crate::puzzle::{Answer, Purpose, PuzzleLevel, Search, Symmetry};
use crate::testing::{assert_mutant_is_handled, assert_survives_export, seeded};

/// A level of that size, and a placement of its seeds.
pub(super) fn random_level(cols: i32, rows: i32, seed: u64) -> (Level, Vec<Cell>) {
    let mut rng = Rng::with_seed(seed);
    let mut level = Level::bare(Grid::new(cols, rows), rng.u32(1..=3) as usize);
    let mut cells: Vec<_> = level.grid.cells().collect();
    let counts = [rng.u32(1..=2), rng.u32(0..=3) / 2, rng.u32(0..=cells.len() as u32 / 4)];
    let mut take = |count| -> Vec<_> {
        (0..count).map(|_| cells.swap_remove(rng.u32(0..cells.len() as u32) as usize)).collect()
    };
    let seeds = take(level.seeds as u32);
    for (thing, count) in [Thing::Star, Thing::Ember, Thing::Stone].into_iter().zip(counts) {
        take(count).into_iter().for_each(|cell| level.put(cell, thing));
    }
    (level, seeds)
}

/// The rules as they are written, one cell at a time: the cells of each step, and whether it wins.
fn grow_slowly(level: &Level, seeds: &[Cell]) -> (Vec<Vec<Cell>>, bool) {
    let grid = level.grid;
    let (mut steps, mut frozen) = (Vec::new(), vec![false; grid.area()]);
    let mut fresh: Vec<_> = grid.cells().filter(|cell| seeds.contains(cell)).collect();
    while !fresh.is_empty() {
        if fresh.iter().any(|&cell| level.thing(cell) == Some(Thing::Ember)) {
            return (steps, false);
        }
        fresh.iter().for_each(|&cell| frozen[grid.index(cell)] = true);
        let freezes = |&cell: &Cell| {
            let beside = grid.neighbours(cell).filter(|&next| frozen[grid.index(next)]).count();
            beside == 1 && !frozen[grid.index(cell)] && level.thing(cell) != Some(Thing::Stone)
        };
        steps.push(std::mem::replace(&mut fresh, grid.cells().filter(freezes).collect()));
    }
    (steps, level.all(Thing::Star).into_iter().all(|star| frozen[grid.index(star)]))
}

pub(super) fn every_placement(dots: &[Cell], seeds: usize) -> Vec<Vec<Cell>> {
    let Some(fewer) = seeds.checked_sub(1) else { return vec![Vec::new()] };
    let ending_at = |last: usize| {
        every_placement(&dots[..last], fewer)
            .into_iter()
            .map(move |rest| [rest, vec![dots[last]]].concat())
    };
    (0..dots.len()).flat_map(ending_at).collect()
}

/// Sides that fit one word, its widest, and sides that need a word for each row, up to the widest.
fn side() -> impl Strategy<Value = i32> {
    prop_oneof![3 => 3..=11, 2 => Just(11), 2 => 12..=32, 1 => Just(32)]
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn the_fast_growth_is_the_cell_by_cell_one(cols in side(), rows in side(), seed: u64) {
        let (level, seeds) = random_level(cols, rows, seed);
        let (steps, wins) = grow_slowly(&level, &seeds);
        let turn = level.grow(seeds.clone());
        prop_assert_eq!(turn.events.iter().map(|step| step.frozen()).collect::<Vec<_>>(), steps);
        prop_assert_eq!(level.status(&turn.position) == Status::Won, wins);
        prop_assert_eq!(level.pane().judge(Rows::of(seeds.clone())).0, wins);
        if cols.max(rows) <= u128::SIDE {
            prop_assert_eq!(level.pane().judge(u128::of(seeds)).0, wins);
        }
    }

    #[test]
    fn a_level_survives_export_and_a_damaged_one_is_handled(cols in 3..=8, rows in 3..=8, seed: u64) {
        let (level, _) = random_level(cols, rows, seed);
        assert_survives_export(&level);
        assert_mutant_is_handled(&level, seed);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_count_is_that_of_trying_every_placement_slowly(
        (cols, rows) in prop_oneof![4 => (3..=5, 3..=5), 1 => Just((11, 3)), 1 => Just((3, 12))],
        seed: u64,
    ) {
        let (level, _) = random_level(cols, rows, seed);
        let (census, mut all) = (level.census(), every_placement(&level.all(Thing::Dot), level.seeds));
        prop_assert_eq!(census.placements(), all.len() as u64);
        all.retain(|seeds| grow_slowly(&level, seeds).1);
        prop_assert_eq!(census.wins(), Some(all.len() as u64));
        for cell in level.grid.cells() {
            let through = all.iter().filter(|seeds| seeds.contains(&cell)).count();
            prop_assert_eq!(census.wins_through(cell), through as u64);
        }
    }

    #[test]
    fn turning_or_mirroring_a_board_keeps_its_count(cols in 3..=11, rows in 3..=5, seed: u64) {
        let (level, _) = random_level(cols, rows, seed);
        for symmetry in Symmetry::all() {
            let mut image = Level::bare(symmetry.grid(level.grid), level.seeds);
            for (cell, &thing) in level.grid.cells().zip(&level.things) {
                image.put(symmetry.cell(level.grid, cell), thing);
            }
            prop_assert_eq!(image.census().wins(), level.census().wins());
        }
    }

    #[test]
    fn a_hint_fits_the_seeds_already_down(cols in 3..=5, rows in 3..=5, seed: u64) {
        let (level, seeds) = random_level(cols, rows, seed);
        let from = level.play(&level.start(), seeds[0]).unwrap().position;
        let mut search = level.search(&from, Purpose::Hint);
        // The smallest of slices, so that it is taken up again after every placement.
        match std::iter::repeat_with(|| search.advance(1)).flatten().next().unwrap() {
            Answer::Solved(rest) => {
                prop_assert_eq!(rest.len() + 1, level.seeds);
                prop_assert!(grow_slowly(&level, &[&seeds[..1], &rest].concat()).1);
            }
            answer => {
                prop_assert_eq!(answer, Answer::Impossible);
                prop_assert_eq!(level.census().wins_through(seeds[0]), 0);
            }
        }
    }
}

#[test]
fn a_count_that_runs_out_of_budget_leaves_wins_out() {
    let solve = |level: &Level| {
        let sweep = Sweep::new(level, &[], Purpose::Proof).with_budget(100_000);
        let (answer, counts) = solved(&sweep.census(level, u64::MAX).finish());
        (answer.keyword(), counts.line())
    };
    let mut level = Level::bare(Grid::new(32, 32), 3);
    level.put(Cell::new(0, 0), Thing::Star);
    assert_eq!(solve(&level), ("solved", r#"{"placements":177910271}"#.into()));

    [(1, 0), (0, 1)].into_iter().for_each(|(x, y)| level.put(Cell::new(x, y), Thing::Stone));
    assert_eq!(solve(&level).0, "gave-up");
    assert_eq!(Sweep::new(&level, &[], Purpose::Hint).with_budget(1000).finish(), Answer::GaveUp);
}
