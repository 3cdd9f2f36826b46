//! Solutions, and the gates that they are held to.

use super::super::gates::{BUDGET, faults};
use super::*;
use crate::games::commands::Provable;
use crate::level::LevelFile;
use crate::testing::refusal_of;

const TUGBOAT: &str = include_str!("../../../../tests/cases/molly-tugboat.json");
const TOW: &str = r#""solution": ["make molly plus", "lead 0 280,440 860,440 until door 0 open"]"#;

fn tugboat(more: &str) -> String {
    TUGBOAT.replacen('{', &format!("{{{more}, "), 1)
}

fn report(file: &str) -> Vec<String> {
    let room = Room::from_json(file).unwrap();
    faults(&room, 0..3, BUDGET).finish().iter().map(ToString::to_string).collect()
}

#[test]
fn tugboat_is_finished_with_its_solution_and_without_it_the_door_is_named() {
    assert!(report(&tugboat(TOW)).iter().all(|fault| fault.starts_with("idea: random input")));
    let unsolved = report(TUGBOAT);
    assert!(unsolved[0].starts_with("finish") && unsolved[0].contains("doors[0]"), "{unsolved:?}");
}

#[test]
fn a_solution_that_fails_is_told_which_step_and_why() {
    for (steps, why) in [
        (
            r#""swim 400,305 until door 0 open""#,
            "solution[0] (\"swim 400,305 until door 0 open\"): she has no way to 400,305",
        ),
        (
            r#""make molly neutral", "wait until 0 x>3000""#,
            "\"0 x>3000\" never comes, and motes[0] is minus",
        ),
        (r#""heat molly until door 0 open""#, "she has no heat"),
    ] {
        let faults = report(&tugboat(&format!(r#""solution": [{steps}]"#)));
        assert!(faults[0].starts_with("finish") && faults[0].contains(why), "{faults:?}");
    }
}

#[test]
fn a_room_that_needs_no_idea_fails() {
    let faults = report(&pool_file(r#""solution": ["swim 900,450 until molly x>850"]"#));
    assert!(faults.len() == 1 && faults[0].starts_with("idea"), "{faults:?}");
}

#[test]
fn a_wall_too_thin_to_hold_is_warned_of() {
    let warnings = |file: &str| Room::from_json(file).unwrap().warnings();
    assert_eq!(warnings(TUGBOAT), [""; 0]);
    let thin = warnings(&TUGBOAT.replace(",305,45]", ",340,45]"));
    assert!(thin[0].contains("hollows[2]") && thin[0].contains("too thin"), "{thin:?}");
    assert!(Room::campaign().iter().all(|room| room.warnings().is_empty()));
}

#[test]
fn a_step_that_makes_no_sense_is_refused_with_the_reason() {
    for (step, message) in [
        ("dance until door 0 open", "a step is swim X,Y"),
        ("swim 300 until door 0 open", "\"300\" is not a point"),
        ("make 0 red until door 0 open", "plus, neutral or minus"),
        ("heat 1 until door 0 open", "there is no mote 1"),
        ("lure 0 2 1,1 9,9 until door 0 open", "there is no mote 2"),
        ("wait until door 1 open", "there is no door 1"),
        ("wait until 0 é>3", "is not plus, neutral"),
        ("swim 300,480", "its last step needs an \"until\""),
    ] {
        let refusal = refusal_of::<Room>(&tugboat(&format!(r#""solution": ["{step}"]"#)));
        assert!(refusal.contains(message), "{refusal}");
    }
}
