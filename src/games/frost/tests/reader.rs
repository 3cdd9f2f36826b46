use super::*;
use crate::testing::refusal_of;

#[test]
fn each_rule_of_the_format_is_enforced() {
    let crowded = r#""seeds": 3, "stones": [[1,0],[2,0],[0,1],[1,1],[2,1],[0,2]]"#;
    for (change, cause) in [
        (r#""cols": 2"#, "cols: 2 is out of range: it must be from 3 to 32"),
        (r#""rows": 33"#, "rows: 33 is out of range"),
        (r#""seeds": 0"#, "seeds: 0 is out of range"),
        (r#""seeds": 4"#, "seeds: 4 is out of range"),
        (crowded, "seeds: 3 is more than the number of empty dots, which is 2"),
        (r#""stars": []"#, "stars: expected a list of at least 1"),
        (r#""stars": null"#, r#"the field "stars" is missing"#),
        (r#""stars": [[3,0]]"#, "stars[0]: the cell 3,0 is off the board"),
        (r#""stars": [[0,0],[0,0]]"#, "stars[1]: the cell 0,0 already holds a star"),
        (
            r#""stones": [[1,1]], "embers": [[1,1]]"#,
            "embers[0]: the cell 1,1 already holds a stone",
        ),
        (r#""embers": [[1,1],[1,1]]"#, "already holds an ember"),
        (r#""solution": ["1;1"]"#, "a move is written like 2,3"),
    ] {
        let mut file = serde_json::json!({"cols": 3, "rows": 3, "seeds": 1, "stars": [[0, 0]]});
        let change: serde_json::Map<_, _> = serde_json::from_str(&format!("{{{change}}}")).unwrap();
        file.as_object_mut().unwrap().extend(change);
        let message = refusal_of::<Level>(&file.to_string());
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn stones_and_embers_are_optional() {
    let text = r#"{"cols": 4, "rows": 3, "seeds": 2, "stars": [[3, 1]], "embers": null}"#;
    assert_eq!(Level::from_json(text), Ok(pane(2, ".... | ...* | ....")));
}

#[test]
fn a_sketch_is_checked() {
    let sound = "*.. | .#. | ..!";
    assert_eq!(Level::from_sketch(1, sound), Ok(Level::sketch(1, sound)));
    let huge = ["*".repeat(40), ".".repeat(40), ".".repeat(40)].join("|");
    for drawing in
        ["", "*.. | .. | ....", "*.. | .é. | ...", "*..? | ... | ...", "... | ... | ...", &huge]
    {
        assert!(Level::from_sketch(1, drawing).is_err(), "{drawing}");
    }
    assert!([0, 4].iter().all(|&seeds| Level::from_sketch(seeds, sound).is_err()));
}
