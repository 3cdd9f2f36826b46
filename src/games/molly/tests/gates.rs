use super::super::gates::{BUDGET, faults};
use super::*;
use crate::games::commands::{Provable, Replay};
use crate::level::LevelFile;
use crate::testing::gate_names;

fn failed(more: &str) -> Vec<&'static str> {
    gate_names(&faults(&Room::from_json(&pool_file(more)).unwrap(), 0..4, BUDGET).finish())
}

const MEMBRANE: &str = r#""membranes": [[[800, 100], [800, 800]]]"#;

#[test]
fn a_room_that_needs_what_it_claims_passes() {
    assert_eq!(failed(&format!(r#"{MEMBRANE}, "needs": [["take"]]"#)), [""; 0]);
}

#[test]
fn what_rides_a_current_is_given_the_charge_that_its_cup_wants() {
    let room = r#""motes": [{"at": [600, 450], "charge": 1, "tag": "debris"}],
        "currents": [{"path": [[500, 450, 320], [1100, 450, 320]]}],
        "doors": [{"span": [[1150, 100], [1150, 800]], "opens": "cup", "at": [1100, 450],
            "radius": 200, "wants": "debris", "charge": 0}]"#;
    assert_eq!(failed(room), [""; 0]);
}

#[test]
fn a_room_that_cannot_be_finished_fails() {
    assert_eq!(failed(r#""grilles": [[[800, 100], [800, 800]]]"#), ["finish", "recover"]);
}

#[test]
fn a_room_that_random_input_can_spoil_fails_unless_it_shows_it() {
    // A torrent behind her washes her into a corner with no way back.
    let room = r#""currents": [{"path": [[420, 0, 60], [420, 900, 60]], "torrent": true}]"#;
    let failed = |more: &str| {
        gate_names(&faults(&Room::from_json(&pool_file(more)).unwrap(), 0..20, BUDGET).finish())
    };
    assert_eq!(failed(room), ["recover"]);
    assert_eq!(failed(&format!(r#"{room}, "spoiled": ["molly x<420"]"#)), [""; 0]);
}

#[test]
fn a_room_that_can_be_done_without_a_verb_that_it_claims_fails() {
    assert_eq!(failed(r#""needs": [["take"]]"#), ["needs"]);
    assert_eq!(failed(&format!(r#"{MEMBRANE}, "needs": [["grab"]]"#)), ["needs"]);
}

#[test]
#[ignore = "five minutes or more; `check molly` tries 20 seeds"]
fn the_gates_hold_under_other_seeds() {
    let rooms = Room::campaign().iter();
    let faults: Vec<_> =
        rooms.map(|room| (&room.header.name, faults(room, 20..320, u64::MAX).finish())).collect();
    assert!(faults.iter().all(|(_, faults)| faults.is_empty()), "{faults:#?}");
}

fn replay(number: usize, without: &[&str]) -> Result<serde_json::Value, String> {
    let without = without.iter().map(|&verb| verb.into()).collect();
    let outcome = Room::campaign()[number - 1].replay(&Replay { without, ..Replay::default() })?;
    Ok(serde_json::from_str(&outcome.json.line()).unwrap())
}

#[test]
fn replay_reports_every_kind_of_event_in_order() {
    let mut kinds = Vec::new();
    for report in [2, 3, 4, 9].map(|number| replay(number, &[]).unwrap()) {
        let events = report["events"].as_array().unwrap();
        assert!(report["status"] == "won" && events.iter().map(|e| e["t"].as_f64()).is_sorted());
        kinds.extend(events.iter().map(|event| event["kind"].clone()));
    }
    for kind in "give take grab heat light wrestle snap bounce pass door".split(' ') {
        assert!(kinds.contains(&kind.into()), "{kind}");
    }
}

#[test]
fn replay_without_a_needed_verb_stops_at_three_minutes() {
    assert_eq!(replay(1, &["take"]).unwrap()["status"], "won");
    let report = replay(1, &["give", "Take"]).unwrap();
    assert!(report["status"] == "playing" && report["seconds"] == 180.0);
    assert!(replay(1, &["swim"]).unwrap_err().contains("not \"swim\""));
}
