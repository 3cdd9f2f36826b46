use std::cmp::Reverse;

use super::super::ENTRY;
use super::super::clue::Clue;
use super::super::daily::CAMPAIGN;
use super::super::path::Lesson;
use super::*;
use crate::kit::Robot;
use crate::scenes::tests::{assert_laid_out, player};

fn open_levels(robot: &Robot) -> Vec<usize> {
    let is_open = |&index: &usize| (ENTRY.lock)(&ENTRY, index, robot.progress("frost")).is_none();
    (0..CAMPAIGN).filter(is_open).map(|index| index + 1).collect()
}

#[test]
fn the_path_has_the_lessons_and_the_levels_where_reasoning_gains_most_over_guessing() {
    let is_needed = |index: usize| {
        let has_tip = Level::shipped()[index].header.tip.is_some();
        has_tip || index < 10 || index == CAMPAIGN - 1
    };
    let gain = |index: usize| {
        let level = &Level::shipped()[index];
        let guesses = 10_000 * (level.placements() + 1) / (level.wins.unwrap() + 1);
        level.shortlist().tries().filter(|&tries| tries <= 300).map(|tries| guesses / tries)
    };
    let mut path: Vec<_> = (0..20).filter(|&index| is_needed(index)).collect();
    for first in (20..CAMPAIGN).step_by(10) {
        let mut ten: Vec<_> = (first..first + 10).collect();
        ten.sort_by_cached_key(|&index| Reverse((is_needed(index), gain(index))));
        path.extend(&ten[..2]);
    }
    path.sort_unstable();
    assert_eq!((path.len(), ENTRY.path().collect()), (49, path));
}

#[test]
fn a_win_on_the_path_opens_the_next_and_a_window_opens_its_optional_levels() {
    let mut robot = player("");
    assert_eq!(open_levels(&robot), [1, 13, 14, 15, 17, 18, 19, 20]);
    robot.win_unseen("frost", 0..12);
    assert_eq!(open_levels(&robot), Vec::from_iter(1..=20));
    robot.run("open:frost/16 settle").run(&winning_taps(15)).run("wait:0.5 key:Enter settle");
    assert_eq!(robot.data("level"), "21");
    let closed = [23, 31, 32];
    assert_eq!(open_levels(&robot), Vec::from_iter((1..=40).filter(|n| !closed.contains(n))));
}

#[test]
fn a_save_that_went_through_every_level_in_order_keeps_its_place_and_its_ending() {
    let mut robot = player("");
    for won in 1..CAMPAIGN {
        robot.win_unseen("frost", won - 1..won);
        assert_eq!(open_levels(&robot)[won], won + 1);
        assert!(!ENTRY.is_finished(robot.progress("frost")));
    }
    robot.win_unseen("frost", CAMPAIGN - 1..CAMPAIGN);
    assert!(ENTRY.is_finished(robot.progress("frost")));
}

#[test]
fn each_lesson_is_on_the_path_has_its_caption_and_never_misleads() {
    let lessons = (0..CAMPAIGN).filter_map(|index| Some((index, Lesson::of(Some(index))?)));
    assert_eq!(lessons.clone().count(), 5);
    for (index, lesson) in lessons {
        let level = &Level::shipped()[index];
        assert!(!(ENTRY.is_optional)(index) && level.header.tip.is_none());
        assert!(level.shortlist().tries().is_some_and(|tries| tries < 120));
        let clue = Clue::of(level, &[], level.claims.solution.as_ref().unwrap()).unwrap();
        let (caption, thing) = match lesson {
            Lesson::Star => ("freeze the ringed star", Some(Thing::Star)),
            Lesson::Ember => ("choke the ringed ember", Some(Thing::Ember)),
            Lesson::Nearest => ("reaches it first", None),
        };
        assert!(thing.is_none() || thing == level.thing(clue.mark));
        let robot = player(&format!("open:frost/{} settle wait:0.5", index + 1));
        assert!(robot.shows(caption));
        assert_laid_out(&robot);
    }
}
