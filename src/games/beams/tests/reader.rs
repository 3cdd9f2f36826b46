use serde_json::{Value, json};

use super::*;
use crate::level::Export;
use crate::testing::{assert_survives_export, refusal_of};

fn edited(pointer: &str, value: Value) -> String {
    let level = board("Er> . D _ | P1> Frb> P1< Rr< | Ebv . . .");
    let mut file: Value = serde_json::from_str(&level.write().line()).unwrap();
    *file.pointer_mut(pointer).unwrap() = value;
    file.to_string()
}

#[test]
fn each_rule_of_the_format_is_enforced() {
    let entity = |kind, x, y, facing| json!({"kind": kind, "x": x, "y": y, "facing": facing, "color": "red", "on": true});
    for (pointer, value, cause) in [
        ("/cols", json!(17), "cols: 17 is out of range: it must be from 2 to 16"),
        ("/rows", json!(1), "rows: 1 is out of range"),
        ("/holes/0", json!([4, 0]), "holes[0]: the cell 4,0 is off the board"),
        ("/holes/0", json!([0, 0]), "entities[0]: the cell 0,0 is a hole"),
        ("/entities/1/x", json!(0), "entities[1]: the cell 0,0 already has an entity"),
        ("/entities/0/kind", json!("cat"), "entities[0].kind: expected one of \"emitter\""),
        ("/entities/0/facing", json!("NE"), "entities[0].facing: expected one of \"N\""),
        ("/entities/1", entity("mirror", 2, 0, "N"), "facing: expected one of \"NE\""),
        ("/entities/0/color", json!("pink"), "entities[0].color: expected one of"),
        ("/entities/3/backColor", json!(null), "the field \"backColor\" is missing"),
        ("/entities/2/link", json!(-7), "exactly 2 portals must have the link -7, not 1"),
        ("/entities", json!([]), "at least one emitter"),
        ("/entities/5/kind", json!("wall"), "at least one receiver"),
        (
            "/entities/0",
            entity("emitter", 0, 0, "E"),
            "already lost: a beam reaches the dog at 2,0",
        ),
        (
            "/entities",
            json!([entity("emitter", 0, 0, "E"), entity("receiver", 1, 0, "W")]),
            "already won",
        ),
    ] {
        let message = refusal_of::<Level>(&edited(pointer, value));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn keywords_are_read_in_any_case() {
    let plain = Level::from_json(&edited("/cols", json!(4.0))).unwrap();
    for (pointer, word) in [("kind", "EMITTER"), ("facing", "e"), ("color", "Red")] {
        let text = edited(&format!("/entities/0/{pointer}"), json!(word));
        assert_eq!(Level::from_json(&text).unwrap(), plain);
    }
}

#[test]
fn every_shipped_level_survives_export() {
    Level::shipped().iter().for_each(assert_survives_export);
}

#[test]
fn a_sketch_is_a_level_with_a_file() {
    let drawing = "Eb>* . P1< _ | P1> Fbr< C> Rg< | mNE D + #";
    let level = Level::from_sketch(drawing).unwrap();
    assert_eq!(level, board(drawing));
    assert_eq!(Level::from_json(&level.to_json()), Ok(level));
}

#[test]
fn a_sketch_is_checked() {
    let refusal = |drawing: &str| Level::from_sketch(drawing).unwrap_err().to_string();
    for word in ["x", "é", "E", "Er", "mUP", "P0>", "P12>", "Pé", "Cr>", "Rr<*", ".."] {
        let expected = format!("sketch: a board can't begin with {word:?}");
        assert_eq!(refusal(&format!("Er> Rr< | . {word}")), expected);
    }
    let huge = format!("Er>* Rr< {}", "| . . . # ".repeat(300));
    for drawing in ["", "|", "Er> Rr<", "Er> Rr< | P1> .", "Er>* D | Rr< .", ". . | . .", &huge] {
        assert!(refusal(drawing).starts_with("sketch: "), "{drawing}");
    }
}
