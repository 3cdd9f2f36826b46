use super::player_with;
use crate::games::{GAMES, LevelId};
use crate::kit::{Rect, Robot, TARGET};
use crate::platform::Memory;
use crate::save::LevelResult;

const SIZES: [(f32, f32); 6] = [
    (360.0, 640.0),
    (640.0, 360.0),
    (1280.0, 720.0),
    (3840.0, 2160.0),
    (844.0, 390.0),
    (768.0, 1024.0),
];

/// On the top screen no text is cut, off the screen or over other text, and every button is on the
/// screen, clear of the others and large enough for a finger.
#[track_caller]
pub(crate) fn assert_laid_out(robot: &Robot) {
    let (recording, density) = (robot.stage.recording(), robot.stage.density());
    let screen = Rect::between(glam::Vec2::ZERO, robot.system.pixels / density);
    let at = format!("{:?} at {}", robot.stage.page().data, robot.system.pixels);
    let viewport = recording.scroll.map_or(screen, |(viewport, _)| viewport);
    let meet = |a: Rect, b: Rect| !a.inset(0.5).overlap(b.inset(0.5)).is_empty();
    let is_within = |rect: Rect, outer: Rect, scrolls: bool| {
        let outer = if scrolls { Rect { y: -1e6, h: 2e6, ..outer } } else { outer }.inset(-0.6);
        outer.contains(rect.min()) && outer.contains(rect.max())
    };
    for (index, text) in recording.texts.iter().enumerate() {
        let (words, scrolls) = (&text.words, recording.scroll.is_some() && text.clip == viewport);
        assert!(
            !text.is_cut && is_within(text.rect, text.clip, scrolls),
            "{words:?} is cut off, {at}"
        );
        assert!(text.size >= 9.0, "{words:?} is too small to read, {at}");
        let seen = text.rect.overlap(text.clip);
        for other in &recording.texts[..index] {
            assert!(
                !meet(seen, other.rect.overlap(other.clip)),
                "{words:?} is over {:?}, {at}",
                other.words
            );
        }
        for area in recording.areas.iter().filter(|area| !area.scrolls && meet(seen, area.rect)) {
            assert!(
                is_within(seen, area.rect.inset(-4.0), false),
                "{words:?} runs into {:?}, {at}",
                area.label
            );
        }
    }
    for (index, area) in recording.areas.iter().enumerate() {
        let (label, across) =
            (&area.label, area.rect.size().min_element() * density / robot.system.ratio);
        assert!(across >= TARGET - 0.1, "{label:?} is only {across} across, {at}");
        assert!(is_within(area.rect, screen, area.scrolls), "{label:?} is off the screen, {at}");
        for other in recording.areas[..index].iter().filter(|other| other.scrolls == area.scrolls) {
            assert!(!meet(area.rect, other.rect), "{label:?} is over {:?}, {at}", other.label);
            assert_ne!(area.action, other.action, "{at}");
        }
    }
}

/// Checks the top screen at every size, in both languages.
pub(super) fn assert_laid_out_everywhere(robot: &mut Robot) {
    let before = (robot.system.pixels, robot.system.japanese);
    robot.run("settle");
    for japanese in [false, true] {
        for (width, height) in SIZES {
            robot.system.pixels = glam::vec2(width, height);
            robot.system.japanese = japanese;
            robot.send(&[]);
            assert_laid_out(robot);
        }
    }
    (robot.system.pixels, robot.system.japanese) = before;
    robot.send(&[]);
}

#[test]
fn the_shells_screens_fit_every_size_in_both_languages() {
    let mut robot = player_with(&Memory::default(), 1280.0, 720.0);
    for steps in [
        "",
        "open:bloom/1 settle open:",
        "click:Settings",
        "click:Licences",
        "key:Escape settle click:Reset",
        "click:All",
        "open:bloom/1 settle key:p",
    ] {
        assert_laid_out_everywhere(robot.run(steps));
    }
    assert_laid_out_everywhere(
        robot.drop_file("{\"moveBudget\": 1, \"goalType\": 7, \"energi\": []}"),
    );
}

#[test]
fn every_games_screens_fit_every_size_in_both_languages() {
    for game in GAMES {
        let (mut robot, id) = (player_with(&Memory::default(), 1280.0, 720.0), game.id);
        assert_laid_out_everywhere(robot.run(&format!("open:{id}")));
        for device in ["key:?", "hover:1,1", "touch:640,360 lift:640,360", "pad:Down"] {
            assert_laid_out_everywhere(robot.run(device));
        }
        robot.stage.save.edit_progress(id, |progress| {
            (0..game.shelf.count())
                .for_each(|index| progress.record(game.shelf.id(index), LevelResult::new(3, true)));
        });
        assert_laid_out_everywhere(robot.run("key:Escape"));
        if let Some(page) = &game.page {
            assert_laid_out_everywhere(
                robot.run(&format!("click:{}", crate::kit::tr!(page.label).replace(' ', "_"))),
            );
        }
        for number in 1..=game.shelf.count() {
            assert_laid_out_everywhere(robot.run(&format!("open:{id}/{number}")));
        }
        assert_laid_out_everywhere(robot.run("key:p"));
    }
}

#[test]
fn the_workshop_and_the_ways_to_other_levels_fit_every_size_in_both_languages() {
    let mut robot = player_with(&Memory::default(), 1280.0, 720.0);
    robot.stage.save.edit_settings(|settings| settings.open_all = true);
    assert_laid_out_everywhere(robot.run("click:Workshop"));
    for id in crate::games::puzzles().map(|game| game.id) {
        for steps in [
            &format!("open:{id}/edit"),
            "key:b",
            "key:b key:h",
            "key:h settle key:p",
            "key:p settle key:n type:A_name_of_some_length",
            "key:Enter settle key:e",
            &format!("open:{id} settle click:Endless"),
            "click:Easy settle key:p",
            "click:Share",
            &format!("open:{id}/daily"),
            &format!("open:{id}/9 settle key:p settle click:Remix"),
        ] {
            assert_laid_out_everywhere(robot.run(steps));
        }
        for _ in 0..crate::games::find(id).unwrap().editor().toolkit.palette.len() {
            assert_laid_out_everywhere(robot.run("key:]"));
        }
    }
    robot.drop_file(include_str!("../../../tests/cases/faults/top-level-array.json"));
    for steps in ["open:today", "open:workshop", "click:Delete", "open:", "click:Open wait:0.2"] {
        assert_laid_out_everywhere(robot.run(steps));
    }
}

#[test]
fn the_panel_of_a_win_fits_every_size_in_both_languages() {
    use super::super::{Route, Start, stage};
    for &game in GAMES.iter().filter(|game| !game.is_real_time) {
        for index in [0, game.campaign_length() - 1] {
            let system = player_with(&Memory::default(), 1280.0, 720.0).system;
            let start =
                Start { route: Route::Level(LevelId::shipped(game, index, 0)), watch: true };
            let mut robot = Robot::new(stage(Box::new(Memory::default()), start), system);
            assert!((0..240).any(|_| robot.run("wait:0.5").data("status") == "won"));
            assert_laid_out_everywhere(robot.run("wait:1"));
        }
    }
}
