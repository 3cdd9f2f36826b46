use serde_json::{Value, json};

use super::*;
use crate::testing::{assert_survives_export, refusal_of};

fn with(more: Value) -> String {
    let mut file = json!({"cols": 4, "rows": 3, "monsters": [[0, 0], [3, 0]],
        "targets": [[1, 0], [2, 0], [3, 0]], "walls": [[0, 2]]});
    more.as_object().unwrap().iter().for_each(|(key, value)| file[key] = value.clone());
    file.to_string()
}

#[test]
fn each_rule_of_the_format_is_enforced() {
    for (more, cause) in [
        (json!({"cols": 13}), "cols: 13 is out of range"),
        (json!({"rows": 2}), "rows: 2 is out of range"),
        (json!({"monsters": [[0, 0]]}), "monsters: expected a list of 2 to 12"),
        (json!({"monsters": null}), "\"monsters\" is missing"),
        (json!({"monsters": [[0, 0], [1, 0]]}), "already won"),
        (json!({"targets": [[1, 0], [2, 0]]}), "targets: expected a list of 3"),
        (json!({"targets": [[1, 0], [2, 0], [1, 0]]}), "targets[2]: the cell 1,0 is listed twice"),
        (json!({"ice": [[4, 0]]}), "ice[0]: the cell 4,0 is off the board"),
        (json!({"ice": [[0, 0]]}), "ice[0]: the cell 0,0 is in monsters too"),
        (json!({"spikes": [[1, 0]]}), "targets[0]: the cell 1,0 is in spikes too"),
        (json!({"springs": [[1, 0]]}), "is in springs too"),
        (json!({"walls": [[1, 0]]}), "is in walls too"),
        (json!({"slime": [[1, 1]], "ice": [[1, 1]]}), "slime[0]: the cell 1,1 is in ice too"),
        (json!({"slime": [[1, 1]], "buttons": [[1, 1, 0]]}), "is in buttons too"),
        (json!({"green": [[1, 1]]}), "green[0]: the cell 1,1 holds no monster"),
        (json!({"tunnels": [[1, 1, 1, 1]]}), "tunnels[0]: the cell 1,1 is listed twice"),
        (json!({"tunnels": [[1, 1, 2]]}), "tunnels[0]: expected a list of 4"),
        (json!({"buttons": [[1, 1, 8]]}), "buttons[0][2]: 8 is out of range"),
        (json!({"bricks": [[1, 1, 0], [1, 1, 1]]}), "bricks[1]: the cell 1,1 is listed twice"),
        (json!({"bricksDown": [[1, 1]]}), "holds no brick"),
        (json!({"bricks": [[0, 0, 0]], "bricksDown": [[0, 0]]}), "is in bricks too"),
        (json!({"element": "lava"}), "element: expected one of \"sleepers\""),
    ] {
        let message = refusal_of::<Level>(&with(more));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_things_that_may_share_a_cell_do() {
    let level = Level::from_json(&with(json!({
        "crates": [[1, 0]], "slime": [[0, 0], [1, 0]], "bricks": [[2, 0, 7]], "buttons": [[1, 1, 3]],
        "sleepers": [[0, 0]], "green": [[0, 0]], "hypno": [[0, 0]], "element": "Crates",
    })));
    assert_eq!(level.unwrap().shows(""), "ZGH~ C~o oB7 Mo | . b3 . . | # . . .");
}

#[test]
fn every_shipped_level_survives_export() {
    Level::shipped().iter().for_each(assert_survives_export);
}

#[test]
fn each_example_is_a_table_that_needs_its_mechanic() {
    use super::super::element::Element;
    let named = Element::KEYWORDS.map(|(name, element)| (name, Some(element)));
    for (name, element) in named.into_iter().chain([("sliding", None)]) {
        let path = format!("{}/examples/jelly_{name}.rs", env!("CARGO_MANIFEST_DIR"));
        let source = std::fs::read_to_string(path).unwrap();
        let constant = |name| {
            source
                .split_once(name)
                .unwrap()
                .1
                .split_once(" =")
                .unwrap()
                .1
                .split_once(';')
                .unwrap()
                .0
        };
        let level = Level::from_sketch(constant("const TABLE").trim().trim_matches('"')).unwrap();
        let flicks = constant("const FLICKS").split('"').skip(1).step_by(2);
        let flicks: Vec<Flick> = flicks.map(|text| text.parse().unwrap()).collect();
        assert_eq!(level.elements().last(), element, "{name}");
        let (par, stars) = (level.best().len(), level.stars(&level.after(&level.best())));
        // The window's par is the number of flicks that the example plays.
        assert_eq!((flicks.len(), stars), (par, 3), "{name}");
        assert_eq!(level.stars(&level.after(&flicks)), 3, "{name}");
        let idle = element.map(|e| super::super::gates::idle_edits(&level, e, par, 9999).count());
        assert_eq!(idle.unwrap_or(0), 0, "{name}");
    }
}

#[test]
fn a_sketch_is_checked() {
    let sketch = |row: &str| Level::from_sketch(&format!("M . M | o o o | {row}"));
    for (row, cause) in [
        (". .", "equal rows"),
        (&". . . |".repeat(40), "equal rows"),
        (". . é", "é is not a cell"),
        (". . b8", "b8 is not a cell"),
        (". . t", "t is not a cell"),
        (". . t0", "t0 must have two mouths"),
        ("t1 t1 t1", "t1 must have two mouths"),
        (". . o", "expected a list of 3"),
        (". . #*", "is in walls too"),
    ] {
        let message = sketch(row).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert!(Level::from_sketch("").is_err());
    assert_eq!(sketch("t3 _7 t3").unwrap().shows(""), "M . M | o o o | t0 _7 t0");
}
