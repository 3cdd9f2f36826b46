use std::io;

use fastrand::Rng;
use proptest::prelude::*;
use serde_json::json;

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
    save.edit_progress("bloom", |progress| progress.record(level, Score::new(stars, false)));
}

fn stars(save: &Save) -> Vec<u8> {
    save.document().progress("bloom").results.values().map(|score| score.stars).collect()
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
    assert_eq!(json(&save.document().text()), json(VERSION_1));
    assert_eq!(save.document().progress("bloom").attempt("bloom-02").unwrap().moves, ["0,0"]);
    assert_eq!(save.document().settings.language.as_deref(), Some("ja"));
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
    assert!(both.document().settings.open_all && both.document().settings.music.muted);
}

#[test]
fn a_reset_stays_reset_but_an_import_ignores_it() {
    let memory = Memory::default();
    let (mut one, mut other) = (open(&memory), open(&memory));
    win(&mut other, "a", 3);
    let exported = other.document().text();
    one.reset("bloom");
    win(&mut other, "b", 1);
    assert_eq!(stars(&open(&memory)), [1]);
    one.import(exported.as_bytes()).unwrap();
    assert_eq!(stars(&open(&memory)), [3, 1]);
    assert_eq!(one.import(b"{\"cols\": 3}"), Err(Unreadable::Broken));
}

fn random_document(rng: &mut Rng) -> Document {
    let mut save = open(&Memory::default());
    for _ in 0..rng.u32(0..14) {
        let (game, level) = (format!("game-{}", rng.u8(0..2)), format!("level-{}", rng.u8(0..3)));
        let number = rng.u8(0..4);
        match rng.u8(0..12) {
            0 => save.reset(&game),
            1 => save.set_place(&game, &level),
            2 => save.edit_settings(|settings| settings.music.percent = number),
            3 => save
                .edit_progress(&game, |p| p.keep_attempt(&level, vec![number.to_string()], false)),
            4 => save.edit_progress(&game, |p| p.dailies.extend([i32::from(number)])),
            5 => save.edit_progress(&game, |p| p.totals.extend([(level, number.into())])),
            _ => save.edit_progress(&game, |p| p.record(&level, Score::new(number, rng.bool()))),
        }
    }
    Document::clone(save.document())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn merging_is_commutative_and_idempotent_and_lowers_nothing_but_by_a_reset(seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let (one, other) = (random_document(&mut rng), random_document(&mut rng));
        let merged = |ours: &Document, theirs: &Document| {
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
