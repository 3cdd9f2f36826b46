use super::super::gates::{shortlist, twin};
use super::super::solve::SLICE;
use super::*;
use crate::puzzle::{Grade, Graded, Order, PuzzleLevel};
use crate::testing::{assert_survives_export, gate_names, sliced};

fn shipped(number: usize) -> &'static Level {
    &Level::shipped()[number - 1]
}

#[test]
fn the_nearest_seed_wins_most_of_the_campaign_within_three_tries() {
    let regular = (31..200).filter(|number| number % 5 != 0);
    let tries: Vec<_> = regular.map(|number| shipped(number).shortlist().tries()).collect();
    let prompt = tries.iter().flatten().filter(|&&tries| tries <= 300).count();
    let hopeless = tries.iter().filter(|tries| tries.is_none()).count();
    assert_eq!([tries.len(), prompt, hopeless], [136, 119, 6]);
}

#[test]
fn the_gate_and_the_model_player_draw_up_the_same_shortlist() {
    for level in Level::shipped()[..140].iter().step_by(3) {
        assert_eq!(shortlist(level, usize::MAX).len() as u64, level.shortlist().length);
    }
}

#[test]
fn a_grade_asks_for_its_seeds_one_win_and_a_short_shortlist() {
    let failed = |level: &Level, grade| gate_names(&level.grade_faults(grade));
    assert_eq!(failed(shipped(21), Grade::Easy), [""; 0]);
    assert_eq!(failed(shipped(21), Grade::Medium), ["band"]);
    assert_eq!(failed(shipped(22), Grade::Easy), ["single"]);
    assert_eq!(failed(&pane(2, "*.. | ### | ..."), Grade::Medium), ["seeds", "single"]);
    // Among panes with one win, the model player misses some and has too many ideas about others.
    let random = (0..3000).map(|seed| super::properties::random_level(5, 4, seed).0);
    let mut kinds = [0; 2];
    for level in random.filter(|level| level.seeds == 2 && level.census().wins() == Some(1)) {
        let list = level.shortlist();
        let is_fair = list.length <= 3 && list.wins == 1;
        assert_eq!(failed(&level, Grade::Medium).contains(&"shortlist"), !is_fair);
        kinds[usize::from(is_fair)] += 1;
    }
    assert!(kinds.iter().all(|&count| count > 0), "{kinds:?}");
}

#[test]
fn a_rating_rises_with_the_seeds_and_the_odds() {
    let rate = |level: &Level| level.rate(level.solution().unwrap()).finish();
    let ratings = [1, 21, 69, 167].map(|number| rate(shipped(number)));
    assert_eq!(ratings[0].grade, None);
    assert_eq!(ratings[1..].iter().flat_map(|r| r.grade).collect::<Vec<_>>(), Grade::ALL);
    assert!(ratings.is_sorted_by_key(|rating| rating.score));
}

#[test]
fn generated_panes_pass_their_gates_and_all_differ() {
    let mut made = Vec::new();
    for (grade, count) in Grade::ALL.into_iter().zip([200, 40, 12]) {
        for seed in 0..count {
            let level = Level::generate(Order::new(seed, grade)).finish();
            assert_eq!(level.grade_faults(grade), [], "{grade:?} {seed}");
            assert_eq!(level.rate(level.solution().unwrap()).finish().grade, Some(grade));
            assert_survives_export(&level);
            assert_eq!(twin(&level, &made), None, "{grade:?} {seed}");
            made.push(level);
        }
    }
}

#[test]
fn a_pane_is_the_same_however_its_making_is_sliced() {
    for grade in Grade::ALL {
        let make = |slice| sliced(Level::generate(Order::new(5, grade)), slice).0;
        assert_eq!(make(SLICE), make(777));
    }
}

#[test]
fn an_easy_pane_has_only_what_has_been_taught() {
    for (taught, known) in [(0, [false, false]), (10, [true, false]), (11, [true, true])] {
        let make = |seed| Level::generate(Order { seed, grade: Grade::Easy, taught }).finish();
        let made: Vec<_> = (0..12).map(make).collect();
        let has = |thing| made.iter().any(|level| level.count(thing) > 0);
        assert_eq!([Thing::Stone, Thing::Ember].map(has), known);
    }
}
