use serde_json::{Value, json};

use super::*;
use crate::level::Export;
use crate::testing::refusal_of;

fn edited(pointer: &str, value: Value) -> String {
    let mut file: Value = serde_json::from_str(&tray(4, "0/3>2 0/1").write().line()).unwrap();
    *file.pointer_mut(pointer).unwrap() = value;
    file.to_string()
}

#[test]
fn each_rule_of_the_format_is_enforced() {
    let goal = |x, target| json!({"x": x, "y": 0, "target": target});
    for (pointer, value, cause) in [
        ("/moveBudget", json!(21), "moveBudget: 21 is out of range"),
        ("/capacities/0/0", json!(5), "capacities[0][0]: 5 is out of range"),
        ("/capacities/1", json!([1, 2]), "capacities[1]: expected a list of 6"),
        ("/energy/0/0", json!(3), "cell 0,0 has a capacity of 3"),
        ("/energy/0/0", json!(2), "already won"),
        ("/goalTargets", json!([]), "at least 1"),
        ("/goalTargets/0", goal(0, 3), "goalTargets[0].target: 3 is out of range"),
        ("/goalTargets/0", goal(1, 1), "can hold no charge"),
        ("/goalTargets/0", goal(2, 1), "2,0 is blocked"),
        ("/goalTargets/0", goal(6, 1), "6,0 is off the board"),
        ("/goalTargets", json!([goal(0, 1), goal(0, 2)]), "marked twice"),
        ("/goalType", json!("bloom"), "a bloom goal has no target"),
    ] {
        let message = refusal_of::<Level>(&edited(pointer, value));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_matrices_are_ignored_at_a_blocked_cell() {
    assert_eq!(Level::from_json(&edited("/energy/5/5", json!(77))), Ok(tray(4, "0/3>2 0/1")));
}
