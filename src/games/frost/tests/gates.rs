use super::super::bands::{Band, recipe};
use super::super::daily::{CAMPAIGN, DAILIES};
use super::super::gates::{faults, twin};
use super::super::generate;
use super::*;
use crate::puzzle::{Claims, Symmetry};
use crate::testing::gate_names;

fn shipped(number: usize) -> Level {
    Level::shipped()[number - 1].clone()
}

fn failed(level: &Level, number: usize) -> Vec<&'static str> {
    gate_names(&faults(level, number, &[]))
}

/// With a stored solution that wins, if anything does.
fn solved(mut level: Level) -> Level {
    level.claims.solution = level.census().answer().solution().map(<[_]>::to_vec);
    level
}

#[test]
fn a_sound_level_fails_nothing() {
    assert_eq!(failed(&shipped(31), 31), [""; 0]);
}

#[test]
fn a_level_stores_a_solution_that_wins() {
    let storing = |solution| Level { claims: Claims { par: None, solution }, ..shipped(2) };
    assert_eq!(failed(&storing(Some(vec![Cell::new(2, 2)])), 2), ["solution"]);
    assert_eq!(failed(&storing(None), 2), ["solution"]);
}

#[test]
fn a_level_can_be_won() {
    assert!(failed(&pane(1, "*#. | #.. | ..."), 1).contains(&"winnable"));
}

#[test]
fn the_guess_rate_is_neither_above_nor_below_its_band() {
    assert_eq!(failed(&shipped(1), 3), ["band"]);
    assert_eq!(failed(&shipped(11), 3), ["band"]);
    assert_eq!(Band(100, 400).wins(250), 3..=10);
}

#[test]
fn a_stored_count_is_true() {
    assert_eq!(failed(&Level { wins: Some(15), ..shipped(1) }, 1), ["wins"]);
}

#[test]
fn no_fewer_seeds_can_win() {
    assert_eq!(failed(&solved(pane(2, "..... | ..... | ..*.. | ..... | .....")), 1), ["seeds"]);
    let two_would_do = solved(Level { seeds: 3, wins: None, ..shipped(6) });
    assert!(failed(&two_would_do, 6).contains(&"seeds"));
}

#[test]
fn embers_must_spoil_some_placement() {
    assert_eq!(failed(&solved(pane(1, "!#... | #.... | ..*.. | ..... | .....")), 1), ["embers"]);
}

#[test]
fn no_level_is_an_earlier_one_turned_or_mirrored() {
    let level = shipped(31);
    for symmetry in Symmetry::all() {
        let mut image = Level::bare(symmetry.grid(level.grid), level.seeds);
        for (cell, &thing) in level.grid.cells().zip(&level.things) {
            image.put(symmetry.cell(level.grid, cell), thing);
        }
        assert_eq!(gate_names(&faults(&level, 31, &[shipped(1), image])), ["twin"]);
    }
}

#[test]
fn every_band_lies_within_those_of_the_design() {
    for number in 3..=CAMPAIGN + DAILIES {
        let recipe = recipe(number);
        let (Band(least, most), is_breather) = (recipe.band, number > 15 && number % 5 == 0);
        let allowed = match (number, recipe.seeds) {
            (..=10, 1) => 1000..=5000,
            (..=10, 2) => 400..=1700,
            (201.., 1 | 2) => 50..=600,
            (_, 1) if is_breather => 800..=2500,
            (_, 2) if is_breather => 200..=600,
            (_, 1) => 200..=1200,
            (_, 2) => 10..=400,
            (11..=200, 3) if !is_breather && recipe.stars[0] >= 8 && recipe.embers[0] >= 3 => {
                1..=35
            }
            other => panic!("{other:?} has no band"),
        };
        assert!(allowed.contains(&least) && allowed.contains(&most), "level {number}");
    }
}

#[test]
fn embers_and_the_third_seed_arrive_with_a_tip_and_no_board_passes_eleven() {
    let levels = Level::shipped();
    let with_ember = levels.iter().position(|level| level.count(Thing::Ember) > 0).unwrap();
    let with_third = levels.iter().position(|level| level.seeds == 3).unwrap();
    assert_eq!((levels.len(), with_ember + 1), (290, 11));
    assert!(levels[with_ember].header.tip.as_ref().unwrap().contains("ember"));
    assert!(levels[with_third].header.tip.as_ref().unwrap().contains("Three seeds"));
    assert!(levels.iter().all(|level| level.grid.cols.max(level.grid.rows) <= 11));
}

#[test]
fn another_seed_makes_another_sound_pack_on_any_number_of_threads() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| generate::pack(77, &|_| ()).unwrap())
    };
    let pack = on(1);
    assert_eq!(pack, on(5));
    assert_ne!(pack[30].header.id, shipped(31).header.id);
    for (index, level) in pack.iter().enumerate() {
        assert_eq!(faults(level, index + 1, &pack[..index]), [], "level {}", index + 1);
    }
}

#[test]
fn the_generator_replaces_a_level_that_repeats_an_earlier_one() {
    let levels = generate::without_twins(1, vec![shipped(1), shipped(3), shipped(3)]).unwrap();
    assert_eq!((twin(&levels[2], &levels[..2]), failed(&levels[2], 3)), (None, vec![]));
}
