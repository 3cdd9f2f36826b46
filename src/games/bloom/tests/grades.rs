use std::collections::BTreeSet;

use super::super::gates::form;
use super::super::solve::{Meter, careless_wins};
use super::*;
use crate::job::Job;
use crate::puzzle::{Grade, Graded, Order, Study};
use crate::testing::{assert_survives_export, gate_names};

fn grade_of(level: &Level) -> Option<Grade> {
    level.rate(level.prove().finish().solution().unwrap()).finish().grade
}

#[test]
fn a_grade_follows_par_and_how_often_greed_makes_it() {
    let [easy, medium, hard] = Grade::ALL.map(Some);
    let grades = [4, 2, 9, 10, 17].map(|number| grade_of(&Level::shipped()[number - 1]));
    assert_eq!(grades, [None, easy, easy, medium, hard]);
}

#[test]
fn a_grades_gates_are_its_par_the_greedy_player_the_budget_and_indirection() {
    let shipped = Level::shipped();
    for (level, grade, gates) in [
        (&shipped[9], Grade::Medium, &[][..]),
        (&shipped[9], Grade::Hard, &["grade"]),
        (&shipped[8], Grade::Medium, &["greedy"]),
        (&tray(5, "0/3>2"), Grade::Easy, &["budget", "indirect"]),
    ] {
        assert_eq!(gate_names(&level.grade_faults(grade)), gates);
    }
}

#[test]
fn no_two_generated_trays_are_alike_and_each_is_of_its_grade() {
    let orders = (0..60).map(|seed| Order::new(seed, Grade::ALL[seed as usize % 3]));
    let mut forms = BTreeSet::new();
    for order in orders {
        let level = Level::generate(order).finish();
        assert_survives_export(&level);
        assert!(forms.insert(form(&level)), "{order:?}");
        assert!(grade_of(&level) >= Some(order.grade), "{order:?}");
        assert_eq!(level.grade_faults(order.grade), [], "{order:?}");
    }
}

#[test]
fn a_tray_made_in_small_slices_is_the_same() {
    let order = Order::new(99, Grade::Hard);
    let mut job = Level::generate(order);
    let sliced = std::iter::repeat_with(|| job.advance(777)).flatten().next();
    assert_eq!(sliced.unwrap(), Level::generate(order).finish());
}

#[test]
fn an_easy_tray_has_no_stone_or_bloom_goal_until_the_campaign_has() {
    let news = |level: &Level| [level.open_cells().count() < 36, level.kind == GoalKind::Bloom];
    let has = |levels: &[Level]| [0, 1].map(|nth| levels.iter().any(|level| news(level)[nth]));
    for taught in Level::OPENS_AFTER..10 {
        let make = |seed| Level::generate(Order { seed, grade: Grade::Easy, taught }).finish();
        let made: Vec<_> = (0..12).map(make).collect();
        assert_eq!(has(&made), has(&Level::shipped()[..taught]), "{taught}");
    }
}

#[test]
fn the_careless_player_taps_gold_hearts_evenly() {
    let wins = |drawing| {
        let rng = &mut fastrand::Rng::with_seed(1);
        let level = tray(3, drawing);
        Job::new(async |fuel| careless_wins(&level, 1, rng, &mut Meter::new(fuel, 0)).await)
            .finish()
    };
    assert_eq!(["1/2 0/2>1", "0/2>1 # 1/2"].map(wins), [100, 0]);
    assert!((35..65).contains(&wins("1/2 0/2>1 # 1/2")));
}
