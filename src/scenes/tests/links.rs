//! Levels in links.

use fastrand::Rng;
use proptest::prelude::*;
use serde_json::Value;

use super::*;
use crate::games::{self, Code, Entry, GAMES, LevelId};
use crate::kit::Mesher;
use crate::level::{Grid, LevelJson, Sheet, code};
use crate::save::SaveData;
use crate::scenes::{Route, address};
use crate::testing::seeded;

fn shipped_code(game: &'static Entry, index: usize) -> Code {
    LevelId::shipped(game, index, 0).code().unwrap()
}

fn link(game: &str, number: usize) -> String {
    format!("{game}/play/{}", shipped_code(games::find(game).unwrap(), number - 1).text)
}

fn parse(text: &str) -> Route {
    address::parse(text, &SaveData::default(), 0)
}

/// A level file without what a code leaves out, and with each list of places in one order.
fn essence(game: &Entry, file: &str) -> Value {
    let mut level: Value = serde_json::from_str(file).unwrap();
    let fields = level.as_object_mut().unwrap();
    fields.remove("id");
    if game.is_real_time {
        return level;
    }
    fields.retain(|key, _| {
        !["act", "level", "element", "group", "wins", "solution"].contains(&key.as_str())
    });
    let mut links = Vec::new();
    for (key, field) in
        fields.iter_mut().filter(|(key, _)| !["capacities", "energy"].contains(&key.as_str()))
    {
        let Some(list) = field.as_array_mut() else { continue };
        for item in list.iter_mut() {
            if let Some(link) = item.get_mut("link") {
                links.extend((!links.contains(link)).then(|| link.clone()));
                *link = links.iter().position(|known| known == link).into();
            } else if key == "tunnels" {
                let mut ends: Vec<_> = item
                    .as_array()
                    .unwrap()
                    .chunks(2)
                    .map(|end| Value::from(end).to_string())
                    .collect();
                ends.sort();
                *item = ends.into();
            }
        }
        list.sort_by_key(Value::to_string);
    }
    level
}

/// Each shipped level of `game`, as `export` prints it.
fn exported(game: &'static Entry) -> Vec<String> {
    struct Lines;
    impl games::commands::Command for Lines {
        type Output = Vec<String>;

        fn run<L: games::commands::Provable>(&self, _: &'static Entry) -> Vec<String> {
            L::campaign().iter().map(|level| level.write().line()).collect()
        }
    }
    games::run(&Lines, game)
}

#[test]
fn every_shipped_level_comes_back_from_a_short_code() {
    games::load_strings();
    for &game in GAMES {
        for (index, file) in exported(game).into_iter().enumerate() {
            let code = shipped_code(game, index);
            assert_eq!(essence(game, &code.file().unwrap().compact()), essence(game, &file));
            let mut bare: Value = serde_json::from_str(&file).unwrap();
            bare.as_object_mut()
                .unwrap()
                .retain(|key, _| !["name", "title", "tip"].contains(&key.as_str()));
            let bare = LevelJson::parse("", bare.to_string().as_bytes()).unwrap();
            let text = game.codec.as_ref().unwrap().encode(Some(&bare), 0).unwrap();
            assert!(text.bytes().all(|letter| letter.is_ascii_alphanumeric()));
            assert!(
                text.len() <= if game.is_real_time { 1500 } else { 100 },
                "{} {}: {}",
                game.id,
                index + 1,
                text.len()
            );
        }
    }
}

#[test]
fn the_largest_levels_come_back_from_their_codes() {
    games::load_strings();
    for (game, text) in [
        ("bloom", include_str!("../../../tests/cases/bloom-worst.json")),
        ("jelly", include_str!("../../../tests/cases/jelly-worst.json")),
        ("molly", include_str!("../../../tests/cases/molly-largest.json")),
        ("frost", include_str!("../../../tests/cases/frost-worst.json")),
        ("beams", include_str!("../../../tests/cases/beams-worst.json")),
    ] {
        let file = LevelJson::parse("", text.as_bytes());
        let Route::Level(first) = Route::file(games::find(game).unwrap(), file) else {
            panic!("{game}")
        };
        for level in first.onward() {
            let Route::Level(back) = parse(&level.public_address().unwrap()) else {
                panic!("{game}")
            };
            assert_eq!(back.code().unwrap().text, level.code().unwrap().text);
        }
    }
}

/// These are released: each must open as that level for ever. Add to the file, and never change it.
#[test]
fn the_sample_codes_open_as_they_did() {
    games::load_strings();
    let samples: Vec<_> = include_str!("../../../tests/cases/codes.txt").lines().collect();
    assert!(samples.len() >= 2 * GAMES.len());
    for [address, file] in samples.as_chunks().0 {
        let Route::Level(level) = parse(address) else { panic!("{address}") };
        assert_eq!(
            essence(level.game, &level.code().unwrap().file().unwrap().compact()),
            essence(level.game, file)
        );
    }
}

/// A sheet that has been scribbled on with the game's own tools.
fn scribbled(game: &'static Entry, rng: &mut Rng) -> Sheet {
    let toolkit = game.editor().toolkit;
    let mut sheet = shipped_code(game, rng.usize(..game.shelf.count())).sheet().unwrap();
    for _ in 0..rng.u8(..12) {
        let cell = sheet.grid.cell(rng.usize(..sheet.grid.area()));
        (toolkit.paint)(&mut sheet, cell, *rng.choice(toolkit.palette).unwrap());
        while let Some(change) = rng.choice(toolkit.changes).filter(|_| rng.bool()) {
            sheet[cell] = (change.apply)(sheet[cell]);
        }
    }
    sheet
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_legal_level_comes_back_with_its_words_in_any_script(seed: u64, name in "\\PC{0,80}", tip in "\\PC{0,300}") {
        games::load_strings();
        let mut rng = Rng::with_seed(seed);
        let game = games::puzzles().nth(rng.usize(..4)).unwrap();
        let words = |text: &str| Some(crate::level::plain(text));
        let sheet = Sheet { name: words(&name), tip: words(&tip), ..scribbled(game, &mut rng) };
        let model = (game.editor().build)(&sheet, &[]);
        prop_assert_eq!(Code::read(&Code::of(game, &model.sheet()).text).unwrap().sheet(), Some(model.sheet()));
        if let Route::Level(level) = Route::file(game, LevelJson::parse("", model.file().as_bytes())) {
            let Route::Level(back) = parse(&level.public_address().unwrap()) else { panic!() };
            prop_assert_eq!(essence(game, &back.code().unwrap().file().unwrap().compact()), essence(game, &model.file()));
        }
    }

    #[test]
    fn no_text_makes_the_parser_panic(lead in "(jelly/play/|molly/edit/|1[bjmfc]|#|%)?", text in "\\PC{0,40}[a-zA-Z0-9%/ ]{0,60}") {
        games::load_strings();
        prop_assert!(!matches!(parse(&(lead + &text)), Route::Level(_)));
    }
}

#[test]
fn a_code_cut_short_or_with_any_character_changed_is_refused() {
    games::load_strings();
    for game in GAMES.iter().map(|game| game.id) {
        let link = link(game, 1);
        for at in
            (game.len() + "/play/".len()..link.len()).step_by(if game == "molly" { 23 } else { 1 })
        {
            let letters =
                crate::level::ALPHABET.chars().step_by(if game == "molly" { 9 } else { 1 });
            let changed =
                letters.map(|letter| format!("{}{letter}{}", &link[..at], &link[at + 1..]));
            let dropped = format!("{}{}", &link[..at], &link[at + 1..]);
            for text in changed.chain([link[..at].into(), dropped]).filter(|text| *text != link) {
                assert!(
                    matches!(parse(&text), Route::Refused(_, why) if why.contains("altered")),
                    "{text}"
                );
            }
        }
    }
    let why =
        |text: &str| if let Route::Refused(_, why) = parse(text) { why } else { panic!("{text}") };
    assert!(why(&link("jelly", 9).to_lowercase()).contains("capital and small letters"));
    assert!(
        why(&link("jelly", 9).replace("jelly/", "bloom/"))
            .contains("of Jelly Monsters, not of Signal Bloom")
    );
    assert!(why(&format!("molly/play/1m{}", "zZ".repeat(4 << 20))).contains("altered"));
    let bomb = miniz_oxide::deflate::compress_to_vec(&vec![b' '; 20 << 20], 9);
    assert!(why(&code::seal('m', &bomb)).contains("altered"));
}

/// The checksum is made right after each mutation, so that it reaches the decoder and the games.
/// `FUZZ_CASES=1000000` runs it for longer.
#[test]
fn no_payload_makes_the_decoder_or_a_game_panic() {
    let cases = std::env::var("FUZZ_CASES").map_or(20_000, |cases| cases.parse().unwrap());
    let (mut rng, mut robot, mut mesher, mut opened) =
        (Rng::with_seed(cases), player(""), Mesher::default(), 0);
    for _ in 0..cases {
        let game = *rng.choice(GAMES).unwrap();
        let text = shipped_code(game, rng.usize(..game.shelf.count().min(60))).text;
        let (letter, mut payload) = code::unseal(&text).unwrap();
        if let Some(mut sheet) = Sheet::unpack(&payload).filter(|_| rng.bool()) {
            if rng.u8(..4) == 0 {
                sheet.grid = Grid::new(rng.i32(1..36), rng.i32(1..36));
                sheet.cells = sheet.cells.iter().copied().cycle().take(sheet.grid.area()).collect();
            }
            let (at, bits) = (rng.usize(..sheet.cells.len()), rng.u32(1..22));
            sheet.cells[at] = rng.u32(..1 << bits);
            // Some limits are on how many there are of a piece.
            let piece = *rng.choice(&sheet.cells).unwrap();
            for _ in 0..if rng.u8(..4) == 0 { rng.usize(..80) } else { 0 } {
                let at = rng.usize(..sheet.cells.len());
                sheet.cells[at] = piece;
            }
            payload = sheet.pack();
        } else {
            let at = rng.usize(..payload.len());
            match rng.u8(..4) {
                0 => payload.truncate(at),
                1 => payload.insert(at, rng.u8(..)),
                _ => payload[at] ^= 1 << rng.u8(..8),
            }
        }
        let address = format!(
            "{}/{}/{}",
            game.id,
            rng.choice(["play", "edit"]).unwrap(),
            code::seal(letter, &payload)
        );
        if matches!(parse(&address), Route::Level(_) | Route::Edit(..)) && rng.u8(..8) == 0 {
            opened += 1;
            if opened % 20 == 0 {
                robot = player("");
            }
            robot.run(&format!("open:{address} key:Enter key:i")).stage.draw(&mut mesher);
        }
    }
    assert!(opened > cases / 400);
}

#[test]
fn a_link_opens_its_level_however_it_is_passed_on() {
    let (clean, mut robot) = (link("beams", 40), player(""));
    let (code, (head, tail)) = (clean.rsplit('/').next().unwrap(), clean.split_at(50));
    for text in [
        format!("https://example.org/games/play/?a=1#{clean}"),
        format!("Try this one! ({clean})."),
        format!("{clean}?utm_source=chat&x=y"),
        format!("{clean} is harder than it looks"),
        format!("> {head}\r\n> {tail}\r\n"),
        format!("{head}\u{200B}{tail}だよ"),
        clean.replace('/', "%252F"),
        clean.replace('/', "\\/").replace("beams", "Beams"),
        format!("  `{code}`\n"),
    ] {
        for event in [Event::Address(text.clone()), Event::Pasted(text.clone())] {
            robot.run("open:").send(&[event]);
            assert_eq!(
                [robot.address(), robot.data("scene"), robot.data("level")],
                [&clean, "play", ""],
                "{text}"
            );
        }
    }
    robot.send(&[Event::Pasted("see you at 5/6".into())]);
    assert!(robot.address() == clean && robot.speech.contains("holds no link"));
    robot.send(&[Event::Pasted(clean[..clean.len() - 3].into())]);
    assert!(robot.shows("cut short or altered"));
    assert_eq!(robot.run("key:Escape").address(), clean);
    robot.send(&[Event::Pasted("I like this: jelly/12".into())]);
    assert_eq!(robot.address(), "jelly/12");
}

#[test]
fn a_received_level_is_listed_with_its_position_and_result_and_counts_toward_no_tally() {
    let memory = Memory::default();
    let mut robot = player_with(&memory, 1280.0, 720.0);
    robot.run(&format!(
        "open:{} settle open:{} settle click:@0,5 settle",
        link("molly", 2),
        link("bloom", 1)
    ));
    let mut robot = robot.run("open:").reloaded(&memory);
    assert!(
        robot.run("click:Open settle").shows("Signal Bloom, begun") && robot.shows("First Toy")
    );
    assert_eq!(robot.run("click:First_Light settle").data("moves"), "1");
    robot.run("click:@0,5 settle wait:1 click:Share settle");
    assert_eq!(robot.shared(), link("bloom", 1));
    assert!(robot.run("open: settle click:Open settle").shows("Signal Bloom, won, 3 stars"));
    assert_eq!(robot.bloom_stars(), "0 / 54");
    for number in 1..=30 {
        robot.run(&format!("open:{}", link("frost", number)));
    }
    assert_eq!(robot.progress("frost").files.len(), 20);
}

#[test]
fn a_pasted_file_opens_and_is_shared_as_a_link_and_a_shipped_level_by_its_number() {
    let mut robot = player("click:Open settle");
    robot.send(&[Event::Pasted(format!("```json\n{}\n```", exported(GAMES[1])[4]))]);
    robot.run("settle key:p settle click:Share settle");
    assert_eq!(robot.shared(), link("jelly", 5));
    for id in GAMES.iter().map(|game| game.id) {
        robot.run(&format!("open:{id}/2 settle key:p settle click:Share settle"));
        assert_eq!(robot.shared(), format!("{id}/2"));
    }
}
