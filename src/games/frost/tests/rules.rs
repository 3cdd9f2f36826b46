use super::super::rules::{ON_EMBER, ON_SEED, ON_STAR, ON_STONE};
use super::*;
use crate::Status::{Lost, Playing, Won};
use crate::games::commands::Report;
use crate::puzzle::Refusal;
use crate::testing::assert_cases_agree;

#[test]
fn the_worked_cases_agree() {
    assert_cases_agree::<Level>(include_str!("../../../../tests/cases/frost.jsonl"));
}

#[test]
fn one_seed_on_an_open_board_grows_as_oeis_a147562() {
    let level = Level::bare(Grid::new(32, 32), 1);
    let end = level.end("15,15");
    let report = level.report(&end.position, &end.events).line();
    assert!(report.contains(r#""growth":[1,5,9,21,25,37,49,85,89,101,113,149,161,197,233,341,"#));
}

#[test]
fn a_cell_with_one_frozen_neighbour_freezes_and_one_with_two_is_choked() {
    assert_eq!(pane(1, ".*. | ... | ...").after("1,1"), (Won, "xox | ooo | xox".into()));
    assert_eq!(pane(1, "*.. | ... | ...").after("1,1"), (Lost, "xox | ooo | xox".into()));
}

#[test]
fn nothing_grows_until_the_last_seed_is_down() {
    assert_eq!(pane(2, ".!* | ... | ...").after("0,0"), (Playing, "o!* | ... | ...".into()));
}

#[test]
fn a_stone_neither_freezes_nor_counts_as_frozen() {
    assert_eq!(pane(1, "*#. | ... | ...").after("1,1"), (Won, "o#o | ooo | xox".into()));
}

#[test]
fn a_star_that_the_frost_never_reaches_loses() {
    assert_eq!(pane(1, "*#. | #.. | ...").after("2,2"), (Lost, "*#o | #xo | ooo".into()));
}

#[test]
fn the_step_that_would_freeze_an_ember_freezes_nothing() {
    assert_eq!(pane(1, "..! | *.. | ...").after("0,0"), (Lost, "oo! | ox. | ...".into()));
}

#[test]
fn an_ember_beside_a_seed_melts_it_at_once() {
    assert_eq!(pane(1, ".!. | *.. | ...").after("0,0"), (Lost, "o!. | *.. | ...".into()));
}

#[test]
fn an_ember_that_goes_from_no_frozen_neighbour_to_two_is_safe() {
    assert_eq!(pane(1, "!*. | ... | ...").after("1,1").0, Won);
    assert_eq!(pane(2, ".!. | *.* | ...").after("0,0 2,0").0, Won);
}

#[test]
fn a_forecast_sees_two_steps_ahead_of_a_lone_seed_and_no_further() {
    let forecast = |drawing| pane(1, drawing).forecast(vec![Cell::new(0, 0)]).position;
    assert_eq!(forecast("..!. | .... | *...").touched.cells(), [Cell::new(2, 0)]);
    let far = forecast("...! | .... | *...");
    assert_eq!((far.frozen.count(), far.touched.count()), (5, 0));
}

#[test]
fn a_seed_goes_only_on_an_empty_dot() {
    let level = pane(2, "*#! | ... | ...");
    let from = level.end("1,1").position;
    for (x, y, why) in [
        (0, 0, ON_STAR),
        (1, 0, ON_STONE),
        (2, 0, ON_EMBER),
        (1, 1, ON_SEED),
        (3, 0, Refusal::OFF_BOARD),
        (i32::MIN, i32::MAX, Refusal::OFF_BOARD),
    ] {
        assert_eq!(level.play(&from, Cell::new(x, y)).err(), Some(why));
    }
    let over = level.end("1,1 0,2").position;
    assert_eq!(level.play(&over, Cell::new(2, 2)).err(), Some(Refusal::OVER));
}

#[test]
fn the_tip_is_true_that_diagonals_never_freeze_on_open_glass() {
    for grid in (3..=8).flat_map(|cols| (3..=cols).map(move |rows| Grid::new(cols, rows))) {
        for seed in grid.cells() {
            let frozen = Level::bare(grid, 1).grow(vec![seed]).position.frozen();
            let is_diagonal = |cell: &Cell| (cell.x - seed.x).abs() == (cell.y - seed.y).abs();
            assert_eq!(frozen.into_iter().filter(is_diagonal).collect::<Vec<_>>(), [seed]);
        }
    }
}
