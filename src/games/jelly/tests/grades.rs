use std::collections::BTreeSet;

use super::super::careless::Careless;
use super::super::element::Element;
use super::super::gates::{careless_wins, essence};
use super::super::solve::SLICE;
use super::*;
use crate::job::Job;
use crate::puzzle::{Grade, Graded, Order};
use crate::testing::{assert_survives_export, gate_names, sliced};

fn shipped(number: usize) -> &'static Level {
    &Level::shipped()[number - 1]
}

#[test]
fn both_careless_players_always_win_the_slight_levels_and_hardly_ever_the_wall() {
    let always = [13, 15, 18, 32, 34, 39, 44, 47].map(|number| (number, 970..=1000));
    for (number, expected) in always.into_iter().chain([(60, 730..=870), (61, 0..=20)]) {
        let level = shipped(number);
        let rater = Job::new(async |fuel| Careless::play(level, 1000, &fuel).await).finish();
        for wins in [rater.wins, careless_wins(level)] {
            assert!(expected.contains(&wins), "level {number}: {wins}");
        }
    }
}

#[test]
fn a_grade_asks_for_its_par_and_for_careless_play_to_fail() {
    let failed = |level: &Level, grade| gate_names(&level.grade_faults(grade));
    let rating = |level: &Level| level.rate(&level.best()).finish();
    assert_eq!(failed(shipped(61), Grade::Medium), [""; 0]);
    assert_eq!(failed(shipped(61), Grade::Hard), ["band"]);
    assert!(failed(shipped(60), Grade::Medium).contains(&"careless"));
    let ratings = [1, 60, 61].map(|number| rating(shipped(number)));
    assert_eq!(ratings.map(|rating| rating.grade), [None, Some(Grade::Easy), Some(Grade::Medium)]);
    assert!(ratings.is_sorted_by_key(|rating| rating.score));
}

#[test]
fn generated_tables_pass_their_gates_and_all_differ() {
    let mut essences = BTreeSet::new();
    for grade in Grade::ALL {
        let mut elements = BTreeSet::new();
        for seed in 0..24 {
            let level = Level::generate(Order::new(seed, grade)).finish();
            assert_eq!(level.grade_faults(grade), [], "{grade:?} {seed}");
            assert_eq!(level.rate(level.solution().unwrap()).finish().grade, Some(grade));
            assert_survives_export(&level);
            assert!(essences.insert(essence(&level)), "{grade:?} {seed}");
            elements.extend(level.elements().map(Element::keyword));
        }
        assert!(elements.len() >= 6, "{grade:?} has only {elements:?}");
    }
}

#[test]
fn a_table_is_the_same_however_its_making_is_sliced() {
    for grade in Grade::ALL {
        let make = |slice| sliced(Level::generate(Order::new(5, grade)), slice).0;
        assert_eq!(make(SLICE), make(777));
    }
}

#[test]
fn an_easy_table_has_only_what_has_been_taught() {
    for (taught, known) in [(0, ""), (5, ""), (6, "sleepers"), (15, "ice sleepers")] {
        let mut elements = BTreeSet::new();
        for seed in 0..12 {
            let level = Level::generate(Order { seed, grade: Grade::Easy, taught }).finish();
            assert!(taught > 0 || level[List::Spikes] == Default::default());
            elements.extend(level.elements().map(Element::keyword));
        }
        assert_eq!(Vec::from_iter(elements).join(" "), known);
    }
}
