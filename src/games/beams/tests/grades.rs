use std::collections::BTreeSet;

use super::super::gates::faults;
use super::*;
use crate::puzzle::{Grade, Graded, Order, Rating};
use crate::testing::{assert_survives_export, gate_names};

fn rating(level: &Level) -> Rating {
    level.rate(level.answer().solution().unwrap()).finish()
}

/// Its kinds of entity, and whether it has holes and several colours.
fn features(level: &Level) -> impl Iterator<Item = &'static str> {
    let kinds = level.start.entities.iter().map(|entity| entity.kind);
    let hues: BTreeSet<_> = kinds.clone().filter_map(|kind| kind.hue()).collect();
    let kinds = kinds.map(|kind| kind.keyword());
    kinds
        .chain((hues.len() > 1).then_some("colours"))
        .chain(level.floor.holes.first().map(|_| "hole"))
}

#[test]
fn a_grade_follows_the_mirrors_that_are_needed_and_the_special_pieces() {
    let ratings = [2, 4, 5, 6, 48].map(|number| rating(&Level::shipped()[number - 1]));
    let [easy, medium, hard] = Grade::ALL.map(Some);
    assert_eq!(ratings.map(|rating| rating.grade), [None, easy, medium, medium, hard]);
    assert!(ratings.is_sorted_by_key(|rating| rating.score));
    assert_eq!(rating(&board("Er> . . | . . . | mSW Rr^ . | mNE mNE mNE")).grade, None);
}

#[test]
fn a_grades_gates_count_mirrors_special_pieces_and_arrangements() {
    let failed =
        |number: usize, grade| gate_names(&Level::shipped()[number - 1].grade_faults(grade));
    assert_eq!(failed(5, Grade::Medium), [""; 0]);
    assert_eq!(failed(5, Grade::Easy), ["grade"]);
    assert_eq!(failed(6, Grade::Hard), ["special"]);
    assert_eq!(failed(3, Grade::Easy), ["unique"]);
}

#[test]
fn generated_levels_pass_their_gates_are_rated_as_ordered_and_all_differ() {
    let mut made = Vec::new();
    for grade in Grade::ALL {
        for seed in 0..12 {
            let level = Level::generate(Order::new(seed, grade)).finish();
            assert_eq!(level.grade_faults(grade), [], "{}", level.to_text(&level.start));
            assert_eq!(rating(&level).grade, Some(grade));
            assert_eq!(faults(&level, &made), []);
            assert_survives_export(&level);
            made.push(level);
        }
    }
    assert_eq!(made.iter().flat_map(features).collect::<BTreeSet<_>>().len(), 14);
}

#[test]
fn the_size_of_the_slices_changes_no_level() {
    for order in Grade::ALL.map(|grade| Order::new(99, grade)) {
        let mut job = Level::generate(order);
        let sliced = (1..).find_map(|nth| job.advance(700 + nth % 100));
        assert_eq!(sliced, Some(Level::generate(order).finish()));
    }
}

#[test]
fn an_easy_level_has_nothing_that_the_campaign_has_yet_to_teach() {
    for taught in [Level::OPENS_AFTER, 7, 13, 19, 25, 31, 37, 43, 48] {
        let known: BTreeSet<_> = Level::shipped()[..taught].iter().flat_map(features).collect();
        for seed in 0..10 {
            let level = Level::generate(Order { seed, grade: Grade::Easy, taught }).finish();
            assert_eq!(features(&level).find(|new| !known.contains(new)), None, "{taught}");
        }
    }
}
