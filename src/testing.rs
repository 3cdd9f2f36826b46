//! Checks that every game's tests make, written once.

use std::fmt::Debug;

use fastrand::Rng;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use crate::games::commands::{Provable, Replay};
use crate::job::Job;
use crate::level::{self, Export, LevelFile, LevelJson};
use crate::puzzle::Fault;

/// Settings for a property test that tries the same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A job's output, and how many slices of that size it took.
pub(crate) fn sliced<T>(mut job: Job<T>, slice: u64) -> (T, usize) {
    (1..).find_map(|slices| Some((job.advance(slice)?, slices))).unwrap()
}

/// The names of the gates that failed.
pub(crate) fn gate_names(faults: &[Fault]) -> Vec<&'static str> {
    faults.iter().map(|fault| fault.gate).collect()
}

/// The message with which the reader refuses `text`.
pub(crate) fn refusal_of<L: LevelFile>(text: &str) -> String {
    level::first_level::<L>(text).err().expect("the level should be refused").to_string()
}

/// Holds `replay --json` to worked cases, one a line, from a separate implementation of the rules.
pub(crate) fn assert_cases_agree<L: Provable>(cases: &str) {
    assert!(cases.lines().count() > 0);
    for (index, line) in cases.lines().enumerate() {
        let case: Value = serde_json::from_str(line).unwrap();
        let number = index + 1;
        let level = level::first_level::<L>(&case["level"].to_string())
            .unwrap_or_else(|error| panic!("case {number}: {error}"));
        let moves = serde_json::from_value(case["moves"].clone()).unwrap();
        let outcome = level
            .replay(&Replay { moves, ..Replay::default() })
            .unwrap_or_else(|error| panic!("case {number}: {error}"));
        let report: Value = serde_json::from_str(&outcome.json.line()).unwrap();
        for (key, expected) in case["expect"].as_object().unwrap() {
            assert_eq!(&report[key], expected, "case {number}, {key}");
        }
    }
}

pub(crate) fn assert_survives_export<L: Export + PartialEq + Debug>(level: &L) {
    let file = LevelJson::parse("export", level.write().wrapped().as_bytes()).unwrap();
    let pack = file.read::<L>().unwrap();
    assert_eq!(pack.warnings, [""; 0]);
    assert_eq!(&pack.levels[0], level);
}

/// Reads a damaged copy of `level`'s file. It is refused in one line, or is a level in full.
pub(crate) fn assert_mutant_is_handled<L: Export + PartialEq + Debug>(level: &L, seed: u64) {
    let mut rng = Rng::with_seed(seed);
    let mut json: Value = serde_json::from_str(&level.write().line()).unwrap();
    (0..rng.u32(0..3)).for_each(|_| mutate_value(&mut json, &mut rng));
    let mut bytes = json.to_string().into_bytes();
    if rng.u32(0..4) == 0 {
        let at = rng.u32(0..bytes.len() as u32) as usize;
        match rng.u32(0..3) {
            0 => bytes.truncate(at),
            1 => bytes[at] = rng.u8(..),
            _ => drop(bytes.remove(at)),
        }
    }
    match LevelJson::parse("mutant", &bytes).and_then(|file| file.read::<L>()) {
        Ok(pack) => assert_survives_export(&pack.levels[0]),
        Err(error) => {
            let message = error.to_string();
            assert!(message.starts_with("mutant: ") && !message.contains('\n'), "{message}");
        }
    }
}

fn mutate_value(value: &mut Value, rng: &mut Rng) {
    const ODD: [&str; 10] =
        ["null", "-1", "255", "1e300", "0.5", "\"\"", "[]", "{}", "true", "9223372036854775807"];
    let mut pick = |count: usize| rng.u32(0..count as u32) as usize;
    match (pick(12), value) {
        (1.., Value::Object(fields)) if !fields.is_empty() => {
            let index = pick(fields.len());
            mutate_value(fields.values_mut().nth(index).unwrap(), rng);
        }
        (1, Value::Array(items)) if !items.is_empty() => items.push(items[0].clone()),
        (2, Value::Array(items)) => drop(items.pop()),
        (3.., Value::Array(items)) if !items.is_empty() => {
            let index = pick(items.len());
            mutate_value(&mut items[index], rng);
        }
        (4.., value @ Value::Number(_)) => *value = pick(14).into(),
        (_, value) => *value = serde_json::from_str(ODD[pick(ODD.len())]).unwrap(),
    }
}
