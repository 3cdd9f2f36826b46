use super::super::gates::faults;
use super::*;
use crate::testing::gate_names;

/// Par 2, by two taps on the cell between the goals.
const SOUND: &str = "0/2>1 0/2 0/2>1 | # 0/2>1";

fn failed(level: Level, act: u8) -> Vec<&'static str> {
    gate_names(&faults(&Level { act: Some(act), ..level }, 2))
}

#[test]
fn a_sound_level_fails_nothing() {
    assert_eq!(failed(tray(4, SOUND), 1), [""; 0]);
}

#[test]
fn a_level_must_be_winnable() {
    assert_eq!(failed(tray(1, SOUND), 1), ["winnable"]);
}

#[test]
fn the_budget_is_par_plus_two() {
    assert_eq!(failed(tray(5, SOUND), 1), ["budget"]);
}

#[test]
fn a_stored_par_is_true_and_a_stored_solution_wins() {
    let claiming = |par, solution| Level { claims: Claims { par, solution }, ..tray(4, SOUND) };
    assert_eq!(failed(claiming(Some(3), None), 1), ["par"]);
    assert_eq!(failed(claiming(None, Some(vec![Cell::new(1, 0)])), 1), ["solution"]);
}

#[test]
fn each_act_has_its_pars_and_goals() {
    assert_eq!(failed(tray(4, SOUND), 3), ["act"]);
    assert_eq!(failed(tray(3, "0/1* 0/1 0/2 | 0/1"), 1), ["act", "indirect"]);
}

#[test]
fn only_the_first_level_may_be_won_on_its_marked_cells_alone() {
    let level = Level { act: Some(1), ..tray(4, "0/3>2") };
    assert_eq!(gate_names(&faults(&level, 2)), ["indirect"]);
    assert_eq!(faults(&level, 1), []);
}

#[test]
fn in_act_three_few_cells_begin_a_par_solution() {
    let twice = "0/2>1 0/2 0/2>1 | # 0/2>1 | # | 0/2>1 1/2 0/2>1";
    assert_eq!(failed(tray(5, twice), 3), ["opening"]);
    assert_eq!(failed(tray(5, &format!("{twice} # 0/4")), 3), [""; 0]);
}
