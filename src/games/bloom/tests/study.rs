use super::*;
use crate::puzzle::{Answer, PuzzleLevel, Study};

/// Par 2, by two taps on the cell between the goals.
const SOUND: &str = "0/2>1 0/2 0/2>1 | # 0/2>1";

/// The one finding's key and cells, if there is any.
fn finding(budget: u8, drawing: &str) -> Option<(&'static str, Vec<Cell>)> {
    let level = tray(budget, drawing);
    let mut flaws = level.find_idle(level.prove().finish().solution().unwrap()).finish();
    assert!(flaws.len() <= 1);
    flaws.pop().map(|flaw| (flaw.key, flaw.cells))
}

#[test]
fn every_shipped_par_is_proved_within_thirty_slices() {
    for level in Level::shipped() {
        let answer = level.prove().advance(30 * Level::SLICE).unwrap();
        assert_eq!(answer.solution().map(<[_]>::len), level.claims.par);
    }
    assert_eq!(tray(1, SOUND).prove().finish(), Answer::Impossible);
}

#[test]
fn a_tight_tray_has_no_finding() {
    assert_eq!(finding(4, SOUND), None);
}

#[test]
fn a_budget_should_be_par_and_two() {
    assert_eq!(finding(5, SOUND), Some(("bloom.advice.budget", vec![])));
}

#[test]
fn par_on_the_goals_alone_is_pointed_out() {
    assert_eq!(finding(4, "0/3>2"), Some(("bloom.advice.direct", vec![Cell::new(0, 0)])));
}

#[test]
fn a_flower_that_never_blooms_could_be_a_stone() {
    let found = finding(4, &format!("{SOUND} 0/3"));
    assert_eq!(found, Some(("bloom.advice.flower", vec![Cell::new(2, 1)])));
}

#[test]
fn a_goal_that_the_others_imply_is_idle() {
    let found = finding(4, "# 0/2>1 | 0/2>1 0/2 0/2>1 | # 0/2>1");
    assert_eq!(found, Some(("bloom.advice.goal", vec![Cell::new(1, 0)])));
}
