//! A room at every limit of the file.

use super::super::gates::faults;
use super::super::play::SURVEY_SLICE;
use super::super::sim::survey::Survey;
use super::*;
use crate::level::LevelFile;
use crate::scenes::tests::player;

const LARGEST: &str = include_str!("../../../../tests/cases/molly-largest.json");

#[test]
fn it_opens_over_many_frames_behind_a_ring_and_then_plays() {
    let mut robot = player("");
    robot.send(&[crate::platform::Event::File {
        role: crate::platform::FileRole::Dropped,
        name: "largest.json".into(),
        bytes: Ok(LARGEST.into()),
    }]);
    assert!(robot.run("wait:0.2").find("@ring").is_ok() && robot.data("busy") == "true");
    robot.run("wait:2 hold:d wait:0.5");
    assert!(robot.find("@ring").is_err() && on_screen().molly().at.x > 750.0);
    robot.run("key:Escape settle wait:1 click:Restart wait:0.05");
    assert!(robot.find("@ring").is_err() && on_screen().seconds() < 0.1);
}

#[test]
fn every_shipped_room_is_charted_in_one_frame() {
    for room in Room::campaign() {
        let uncharted = Room { charted: Default::default(), ..room.clone() };
        assert!(
            Survey::new(&uncharted).job.advance(SURVEY_SLICE).is_some(),
            "{:?}",
            room.header.name
        );
    }
}

#[test]
fn the_stretches_that_a_survey_skips_make_no_difference() {
    for room in Room::campaign().iter().chain([&Room::from_json(LARGEST).unwrap()]) {
        let chart = room.chart();
        for (index, node) in chart.nodes.iter().enumerate().step_by(37) {
            let is_rim = node.clearance == -super::super::sim::chart::PITCH;
            assert!(is_rim || node.clearance == room.clearance(chart.place(index)));
        }
    }
}

#[test]
fn a_gate_that_runs_out_of_budget_says_so_and_a_fault_found_before_then_stands() {
    let report = |room: &str, budget| {
        let faults = faults(&Room::from_json(room).unwrap(), 0..20, budget).finish();
        faults.iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    let largest = report(LARGEST, 1_000_000);
    assert_eq!(largest.len(), 5);
    assert!(largest.iter().all(|fault| fault.ends_with("ran out with 0 of 20 seeds passed")));
    let easy = report(&pool_file(r#""needs": [["take"]]"#), 10_000_000);
    assert!(easy[0].contains("gave up") && easy[2].contains("finishes without take with seed 0"));
}
