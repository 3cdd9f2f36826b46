use super::*;
use crate::level::LevelFile;
use crate::testing::{assert_mutant_is_handled, assert_survives_export, refusal_of};

#[test]
fn every_room_survives_export() {
    Room::campaign().iter().for_each(assert_survives_export);
}

#[test]
fn a_damaged_room_is_refused_or_read_in_full() {
    for (room, seed) in Room::campaign().iter().cycle().zip(0..1500) {
        assert_mutant_is_handled(room, seed);
    }
}

#[test]
fn a_refusal_names_the_field_and_the_cause() {
    let door = |rest| format!(r#""doors": [{{"span": [[800, 100], [800, 800]], {rest}}}]"#);
    for (more, message) in [
        (motes("o20,20"), "motes[0]: 20,20 is inside a wall"),
        (motes("o600,400 +602,400"), "motes[1]: it is in the same place as motes[0]"),
        (r#""motes": [{"at": [600, 400], "charge": 2}]"#.into(), "charge: 2 is out of range"),
        (r#""bonds": [[0, 1]]"#.into(), "bonds[0][0]: the room has no motes"),
        (r#""membranes": [[[5, 5], [5, 5]]]"#.into(), "its two ends are the same"),
        (r#""zones": [{"air": "sour", "at": [5, 5]}]"#.into(), "either a \"radius\" or a \"size\""),
        (r#""currents": [{"path": [[5, 5, 50]]}]"#.into(), "needs two knots"),
        (door(r#""opens": "lock""#), "doors[0]: it needs 1 tagged \"dial\", and the room has 0"),
        (door(r#""opens": "raft""#), "a raft needs a \"ferry\""),
    ] {
        let refusal = refusal_of::<Room>(&pool_file(&more));
        assert!(refusal.contains(message), "{refusal}");
    }
    let won = r#"{"start": [300, 300], "exit": [310, 300], "hollows": [[[300, 300, 200]]]}"#;
    assert!(refusal_of::<Room>(won).contains("already won"));
}

#[test]
fn the_smallest_and_the_largest_rooms_can_be_played_and_drawn() {
    for hollows in [
        "[[0, 0, 16], [130, 0, 16]]".to_owned(),
        ["[[0, 0, 600], [4000, 4000, 600]]"; 16].join(","),
    ] {
        let mut robot = crate::scenes::tests::player("");
        robot.drop_file(&format!(
            r#"{{"start": [0, 0], "exit": [120, 0], "hollows": [{hollows}]}}"#
        ));
        robot.run("hold:Left hold:Up wait:1").stage.draw(&mut crate::kit::Mesher::default());
        assert!(robot.data("scene") == "play" && on_screen().molly().at.is_finite());
    }
}
