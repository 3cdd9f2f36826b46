use super::super::gates::{faults, within};
use super::super::groups::GROUPS;
use super::super::level::GROUP;
use super::*;
use crate::testing::gate_names;

const CORNER: &str = "Er> . . | . . . | mSW Rr^ .";
const RELAY: &str = "Er> . . | . Cv . | mNE . Rr<";

/// A level with the solver's solution stored in it.
fn solved(drawing: &str) -> Level {
    let mut level = board(drawing);
    level.claims.solution = level.answer().solution().map(<[_]>::to_vec);
    level
}

/// The gates that a level fails when it follows another.
fn failed(drawing: &str, after: &str) -> Vec<&'static str> {
    gate_names(&faults(&solved(drawing), &[board(after)]))
}

#[test]
fn a_sound_level_fails_nothing() {
    assert_eq!(failed(CORNER, RELAY), [""; 0]);
}

#[test]
fn a_stored_solution_must_be_there_and_win() {
    let mut level = board(CORNER);
    assert_eq!(gate_names(&faults(&level, &[])), ["solution"]);
    level.claims.solution = Some(vec![Move::Press(Cell::new(0, 0))]);
    assert_eq!(gate_names(&faults(&level, &[])), ["solution"]);
}

#[test]
fn a_level_must_be_winnable() {
    assert_eq!(failed("Er> # . | . . . | mSW Rr^ .", RELAY), ["winnable", "solution"]);
}

#[test]
fn a_search_that_gives_up_fails_the_gates_that_wait_on_it() {
    assert_eq!(gate_names(&within(&solved(CORNER), &[], 10)), ["unaided", "mirrors"]);
}

#[test]
fn only_the_first_level_may_be_won_by_switches_alone() {
    let ready = "Er> mSW | . Rr^";
    assert_eq!(failed(ready, RELAY), ["switches"]);
    assert_eq!(faults(&solved(ready), &[]), []);
    // Red charges the capacitor, and must be off again before blue comes on.
    let in_turn = ". Ebv . . | Er> . C> Rr< | . Rb^ . .";
    assert_eq!(failed(in_turn, CORNER), ["switches"]);
}

#[test]
fn a_beam_must_leave_every_piece_that_can_pass_one() {
    for idle in ["B> .", "+ .", "Frb> .", "S> .", "C> .", "P1> P1<"] {
        assert_eq!(failed(&format!("{CORNER} | {idle}"), "Er> . | . Rr^"), ["used"], "{idle}");
    }
}

#[test]
fn every_mirror_of_either_kind_is_needed() {
    assert_eq!(failed(&format!("{CORNER} | mNE"), RELAY), ["mirrors"]);
    assert_eq!(failed("# Rbv # | Er> . Eb< | tNE Rr^ mNE", RELAY), ["mirrors"]);
}

#[test]
fn after_its_lesson_a_capacitor_level_needs_its_charge() {
    let at_once = "Er> . . | . Cv . | mNE Rr^ .";
    assert_eq!(failed(at_once, CORNER), [""; 0]);
    assert_eq!(failed(at_once, RELAY), ["charge"]);
    assert_eq!(failed(RELAY, at_once), [""; 0]);
}

#[test]
fn turning_recolouring_renumbering_or_moving_the_mirrors_makes_no_new_level() {
    let level = "Er> P1< P2> B> P2< | P1> . Frb< . . | mSW . . Rb^ .";
    let image = "P1> B> P1< P2> Eg< | . . Fyg< . P2< | . Ry^ . mNE .";
    assert!(failed(level, image).contains(&"distinct"));
    assert!(!failed(level, &image.replace("Fyg", "Fgy")).contains(&"distinct"));
    assert_eq!(failed(CORNER, "mNE . Ebv | Rb> . . | . . ."), ["distinct"]);
}

#[test]
fn the_campaign_is_ten_groups_that_begin_with_a_tip_and_end_with_four_mirrors_or_more() {
    assert_eq!(Level::shipped().len(), GROUPS.len() * GROUP);
    for (levels, (group, _)) in Level::shipped().chunks(GROUP).zip(GROUPS) {
        assert!(levels.iter().all(|level| level.group.as_deref() == Some(group)), "{group}");
        assert!(levels[0].header.tip.is_some(), "{group}");
        assert!(
            levels[GROUP - 2..].iter().all(|level| level.start.mirrors().count() >= 4),
            "{group}"
        );
    }
}
