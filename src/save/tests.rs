use std::io;

use fastrand::Rng;
use proptest::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};

use super::*;
use crate::platform::Memory;
use crate::testing::seeded;

const VERSION_1: &str = include_str!("../../tests/saves/version-1.json");

fn holding(text: &str) -> Memory {
    let memory = Memory::default();
    memory.write("", text.as_bytes()).unwrap();
    memory
}

fn open(memory: &Memory) -> Save {
    Save::open(Box::new(memory.clone()))
}

fn stored(memory: &Memory, suffix: &str) -> String {
    String::from_utf8(memory.read(suffix).unwrap().unwrap()).unwrap()
}

fn win(save: &mut Save, level: &str, stars: u8) {
    save.edit_progress("bloom", |progress| progress.record(level, LevelResult::new(stars, false)));
}

fn stars(save: &Save) -> Vec<u8> {
    save.data().progress("bloom").results.values().map(|score| score.stars).collect()
}

fn attempt(moves: &[&str]) -> Attempt {
    let mut attempt = Attempt::default();
    attempt.moves = moves.iter().map(|&step| step.into()).collect();
    attempt
}

/// Storage that can be read, but has no room.
struct Full(Memory);

impl Storage for Full {
    fn read(&self, suffix: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(suffix)
    }

    fn write(&self, _: &str, _: &[u8]) -> io::Result<()> {
        Err(io::ErrorKind::StorageFull.into())
    }

    fn name(&self, suffix: &str) -> String {
        self.0.name(suffix)
    }
}

#[test]
fn the_version_1_sample_opens_whole() {
    let mut save = open(&holding(VERSION_1));
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(json(&save.data().text()), json(VERSION_1));
    assert_eq!(save.data().progress("bloom").attempt("bloom-02").unwrap().moves, ["0,0"]);
    assert_eq!(save.data().settings.language.as_deref(), Some("ja"));
    assert_eq!((stars(&save), save.new_notices()), (vec![2], vec![]));
}

#[test]
fn unknown_ids_and_fields_are_kept() {
    let future = json!({"version": 1, "hat": 1, "settings": {"hat": 2}, "games": {
        "golf": {"results": {"golf-1": {"stars": 1}}},
        "bloom": {"hat": 3, "results": {"a": {"stars": 1, "hat": 4}}}}});
    let memory = holding(&future.to_string());
    win(&mut open(&memory), "a", 3);
    let after: Value = serde_json::from_str(&stored(&memory, "")).unwrap();
    for path in [
        "/hat",
        "/settings/hat",
        "/games/bloom/hat",
        "/games/bloom/results/a/hat",
        "/games/golf/results/golf-1/stars",
    ] {
        assert_eq!(after.pointer(path), future.pointer(path), "{path}");
    }
}

#[test]
fn a_broken_save_is_set_aside_unchanged_and_never_over_another() {
    let memory = holding("{\"version\": 1, \"games\": {");
    assert_eq!(open(&memory).new_notices(), [Notice::SetAside("memory.broken-1".into())]);
    assert_eq!(open(&memory).new_notices(), []);
    memory.write("", b"{\"version\": 1, \"games\": 7}").unwrap();
    open(&memory);
    assert_eq!(stored(&memory, ".broken-1"), "{\"version\": 1, \"games\": {");
    assert_eq!(stored(&memory, ".broken-2"), "{\"version\": 1, \"games\": 7}");
}

#[test]
fn a_volume_out_of_range_costs_only_itself_whether_opened_or_imported() {
    const DAMAGED: &str = include_str!("../../tests/saves/percent-300.json");
    let memory = holding(DAMAGED);
    let mut save = open(&memory);
    assert_eq!((stars(&save), save.data().settings.music.percent), (vec![3], 60));
    assert_eq!(save.new_notices(), [Notice::Mended("memory.broken-1".into())]);
    assert_eq!(stored(&memory, ".broken-1"), DAMAGED);
    assert_eq!(open(&memory).new_notices(), []);

    let mut other = open(&Memory::default());
    assert_eq!((other.import(DAMAGED.as_bytes()), stars(&other)), (Ok(false), vec![3]));
    assert_eq!(open(&holding(&DAMAGED.replace("300", "40.0"))).data().settings.music.percent, 40);
    let unsaid = DAMAGED.replace("\"percent\": 300", "\"muted\": false");
    assert_eq!(open(&holding(&unsaid)).data().settings.music.percent, 60);
}

#[test]
fn impossible_stars_and_unknown_ids_are_in_no_tally() {
    for bad in [-1, 4, 200] {
        let results =
            json!({"bloom-01": {"stars": bad}, "bloom-02": {"stars": 2}, "golf": {"stars": 3}});
        let memory =
            holding(&json!({"version": 1, "games": {"bloom": {"results": results}}}).to_string());
        let robot = crate::scenes::tests::player_with(&memory, 640.0, 360.0);
        assert_eq!(
            (robot.bloom_stars(), robot.progress("bloom").results.len()),
            ("2 / 54".into(), 3)
        );
    }
}

#[test]
fn a_newer_save_is_left_alone() {
    let memory = holding("{\"version\": 2, \"games\": []}");
    let mut save = open(&memory);
    win(&mut save, "a", 3);
    assert_eq!((stars(&save), save.new_notices()), (vec![3], vec![Notice::Newer]));
    assert_eq!(stored(&memory, ""), "{\"version\": 2, \"games\": []}");
}

#[test]
fn with_a_full_disk_play_goes_on_and_the_player_is_told_once() {
    let mut save = Save::open(Box::new(Full(Memory::default())));
    win(&mut save, "a", 1);
    assert_eq!(save.new_notices(), [Notice::Unwritable]);
    win(&mut save, "b", 2);
    assert_eq!((stars(&save), save.new_notices()), (vec![1, 2], vec![]));
}

#[test]
fn two_windows_keep_the_best_of_each() {
    let memory = Memory::default();
    let (mut one, mut other) = (open(&memory), open(&memory));
    win(&mut one, "a", 3);
    win(&mut other, "a", 1);
    win(&mut other, "b", 2);
    one.edit_settings(|settings| settings.open_all = true);
    other.edit_settings(|settings| settings.music.muted = true);
    let both = open(&memory);
    assert_eq!(stars(&both), [3, 2]);
    assert!(both.data().settings.open_all && both.data().settings.music.muted);
}

#[test]
fn a_reset_stays_reset_but_an_import_ignores_it() {
    let memory = Memory::default();
    let (mut one, mut other) = (open(&memory), open(&memory));
    win(&mut other, "a", 3);
    let exported = other.data().text();
    one.reset("bloom");
    win(&mut other, "b", 1);
    assert_eq!(stars(&open(&memory)), [1]);
    one.import(exported.as_bytes()).unwrap();
    assert_eq!(stars(&open(&memory)), [3, 1]);
    assert_eq!(one.import(b"{\"cols\": 3}"), Err(Unreadable::Broken));
}

fn random_document(rng: &mut Rng) -> SaveData {
    let mut save = open(&Memory::default());
    for _ in 0..rng.u32(0..14) {
        let (game, level) = (format!("game-{}", rng.u8(0..2)), format!("level-{}", rng.u8(0..3)));
        let number = rng.u8(0..4);
        match rng.u8(0..12) {
            0 => save.reset(&game),
            1 => save.set_place(&game, &level, None),
            2 => save.edit_settings(|settings| settings.music.percent = number),
            3 => save
                .edit_progress(&game, |p| p.keep_attempt(&level, attempt(&[&number.to_string()]))),
            6 => save.keep_level(&game, &level, &"x".repeat(MAX_KEPT_BYTES / 2), String::new()),
            7 => save.keep_level(&game, &level, "code", number.to_string()),
            8 if number == 0 => save.delete_draft(&level),
            8 => _ = save.keep_draft(Some(&level), &number.to_string()),
            4 => save.edit_progress(&game, |p| p.dailies.extend([i32::from(number)])),
            5 => save.edit_progress(&game, |p| p.totals.extend([(level, number.into())])),
            _ => save
                .edit_progress(&game, |p| p.record(&level, LevelResult::new(number, rng.bool()))),
        }
    }
    SaveData::clone(save.data())
}

/// A save with every field in use, in two games.
fn full_save() -> Value {
    let mut save = open(&holding(VERSION_1));
    save.edit_settings(Settings::toggle_mute);
    save.set_place("frost", "begun", Some(9));
    for game in ["bloom", "frost"] {
        save.edit_progress(game, |progress| {
            let mut begun = attempt(&["0,0", "1,1", "2,2"]);
            begun.earlier_moves = vec!["3,3".into(), "4,4".into()];
            begun.earlier_hinted = true;
            progress.keep_attempt("begun", begun);
            progress.record("won", LevelResult::new(3, true));
            progress.dailies.extend([7, 8, 9]);
            progress.dailies_begun.extend([9, 10]);
            progress.achievements.extend(["one".into(), "two".into()]);
            progress.ending = Ending::Seen;
            progress.dailies_late.extend([3, 4]);
        });
        save.keep_level(game, "0123", "{}", String::new());
        save.keep_level(game, "4567", "code", "endless/easy".into());
        save.keep_draft(None, game);
    }
    serde_json::from_str(&save.data().text()).unwrap()
}

/// The JSON pointer of every value within `value`.
fn pointers(value: &Value, at: &str) -> Vec<String> {
    let inside: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, v)| (key.clone(), v)).collect(),
        Value::Array(items) => items.iter().enumerate().map(|(n, v)| (n.to_string(), v)).collect(),
        _ => Vec::new(),
    };
    let within = |(key, value)| {
        let at = format!("{at}/{key}");
        [pointers(value, &at), vec![at]].concat()
    };
    inside.into_iter().flat_map(within).collect()
}

fn any_value() -> impl Strategy<Value = Value> {
    let odd = json!([null, true, "", "40", [], [[]], [null], {}, {"stars": "x"}, 0.5, 40.0, 1e300, u64::MAX]);
    prop_oneof![
        3 => prop::sample::select(odd.as_array().unwrap().clone()),
        1 => (-300..300).prop_map(Value::from),
        1 => any::<i64>().prop_map(Value::from),
    ]
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Each case puts its value in every place in turn.
    #[test]
    fn damage_to_any_one_value_costs_only_that_value(bad in any_value()) {
        let whole = full_save();
        let places = pointers(&whole, "");
        prop_assert!(places.len() > 90);
        for place in &places {
            let mut damaged = whole.clone();
            *damaged.pointer_mut(place).unwrap() = bad.clone();
            let memory = holding(&damaged.to_string());
            let mut save = open(&memory);
            let notices = save.new_notices();
            if place == "/version" && bad.as_u64() > Some(1) {
                prop_assert_eq!((notices, stored(&memory, "")), (vec![Notice::Newer], damaged.to_string()));
                continue;
            }
            let kept: Value = serde_json::from_str(&stored(&memory, "")).unwrap();
            let list = place.rsplit_once('/').unwrap().0;
            for other in places.iter().filter(|other| !format!("{other}/").starts_with(&format!("{place}/"))) {
                let value = whole.pointer(other).unwrap();
                if value.is_object() || value.is_array() {
                    continue;
                }
                let is_neighbour = other.rsplit_once('/').unwrap().0 == list && whole.pointer(list).unwrap().is_array();
                if !is_neighbour {
                    prop_assert_eq!(kept.pointer(other), Some(value), "{} after damage to {}", other, place);
                } else if !list.ends_with("oves") || other < place {
                    // A move after a lost one can't be played.
                    prop_assert!(kept.pointer(list).unwrap().as_array().unwrap().contains(value), "{}", other);
                }
            }
            // A value that is legal there is no damage. Anything else must have been copied.
            if SaveData::deserialize(&damaged).is_err() || damaged["version"] != 1 {
                prop_assert_eq!(notices, [Notice::Mended("memory.broken-1".into())]);
                prop_assert_eq!(stored(&memory, ".broken-1"), damaged.to_string());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn merging_is_commutative_and_idempotent_and_lowers_nothing_but_by_a_reset(seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let (one, other) = (random_document(&mut rng), random_document(&mut rng));
        let merged = |ours: &SaveData, theirs: &SaveData| {
            let mut ours = ours.clone();
            ours.absorb(theirs.clone());
            ours
        };
        let both = merged(&one, &other);
        prop_assert_eq!(&both, &merged(&other, &one));
        prop_assert_eq!(&both, &merged(&both, &other));
        prop_assert_eq!(&both, &merged(&both, &both));
        for (game, before) in one.games.iter().filter(|(game, p)| p.resets == both.games[*game].resets) {
            for (level, score) in &before.results {
                let after = &both.games[game].results[level];
                prop_assert!(after.stars >= score.stars && after.crown >= score.crown);
            }
        }
    }
}
