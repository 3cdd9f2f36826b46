use super::super::ENTRY;
use super::super::achievements::ACHIEVEMENTS;
use super::super::sound;
use super::super::tally::Tally;
use super::*;
use crate::kit::Robot;
use crate::level::Export;
use crate::scenes::tests::{assert_laid_out, player, win_puzzle_campaign};

/// Drags from the blob's cell to the next one that way.
fn swipe(flick: Flick) -> String {
    format!("swipe:@{}~@{}", flick.cell, flick.cell.step(flick.way))
}

fn play_level(robot: &mut Robot, number: usize, flicks: &[Flick]) {
    robot.run(&format!("open:jelly settle open:jelly/{number} settle"));
    for &flick in flicks {
        robot.run(&swipe(flick)).run("settle");
    }
}

/// Perfect play earns every star and crown, and two mishaps complete the achievements.
pub(crate) fn win_everything(robot: &mut Robot) {
    win_puzzle_campaign::<Level>("jelly", robot, |_, _, flick| swipe(flick));
    let tally = Tally::of(0..75, robot.progress("jelly"));
    assert_eq!([tally.stars, tally.crowns], [225, 75]);
    let missing = |robot: &Robot| {
        let earned = &robot.progress("jelly").achievements;
        ACHIEVEMENTS
            .iter()
            .map(|(id, _)| *id)
            .filter(|id| !earned.contains(*id))
            .collect::<Vec<_>>()
    };
    assert_eq!(missing(robot), ["fall", "pop"]);
    for (number, flick, title) in [(2, "1,1:L", "Off the table!"), (4, "1,1:R", "Pop!")] {
        play_level(robot, number, &[flick.parse().unwrap()]);
        assert!(robot.run("wait:0.5").shows(title) && robot.data("status") == "lost");
        assert_laid_out(robot);
    }
    assert_eq!(missing(robot), [""; 0]);
    assert!(robot.run("open:jelly settle click:Achievements settle").shows("26 of 26"));
}

#[test]
fn an_achievement_is_toasted_once() {
    let mut robot = player("open:jelly/1 settle key:Right settle");
    assert!(robot.speech.contains("Achievements: All Set, Group Hug"), "{}", robot.speech);
    assert!(!robot.run("key:u settle key:Right settle").speech.contains("Achievement"));
}

#[test]
fn stars_and_the_crown_are_separate_awards_and_the_panel_says_why_each_was_missed() {
    let score = |robot: &Robot| {
        let score =
            &robot.progress("jelly").results[Level::shipped()[1].header.id.as_ref().unwrap()];
        (score.stars, score.crown)
    };
    let mut robot = player("open:jelly/1 settle key:Right settle key:Enter settle");
    robot.run("key:Right settle key:Enter key:Up settle wait:0.5");
    assert!(robot.shows("The blob missed 3 stars") && robot.shows("Crowned for making par"));
    assert_eq!(score(&robot), (0, true));

    let mut robot = player("open:jelly/1 settle key:Up settle");
    assert!(robot.shows("Crown missed") && robot.shows("1 / 1"));
    robot.run("key:Right settle key:Down settle wait:0.5");
    assert!(robot.shows("No crown: 3 flicks, and par is 1"));
}

#[test]
fn a_chapters_last_level_gives_its_tally_and_names_the_next_chapter() {
    let mut robot = player("");
    robot.stage.save.edit_progress("jelly", |progress| {
        let ids = Level::shipped()[..14].iter().map(|level| level.header.id.as_ref().unwrap());
        ids.for_each(|id| progress.record(id, crate::save::LevelResult::new(2, false)));
    });
    play_level(&mut robot, 15, &Level::shipped()[14].best());
    assert!(robot.run("wait:0.5").shows("Cold Storage: 31/45 stars, 1/15 crowns"));
    assert!(robot.shows("On to Kitchen Counter"));
    for (width, height, japanese) in
        [(360.0, 640.0, true), (640.0, 360.0, false), (640.0, 360.0, true)]
    {
        robot.system.pixels = glam::vec2(width, height);
        robot.system.japanese = japanese;
        assert_laid_out(robot.run("wait:0.1"));
    }
}

#[test]
fn keys_and_shoulders_go_round_the_awake_blobs_and_the_choice_follows_a_flick() {
    let mut robot = player("open:jelly/1 settle");
    let mut focus_after = |steps| robot.run(steps).data("focus");
    assert_eq!(focus_after(""), "1,2");
    assert_eq!(focus_after("key:Enter"), "4,3");
    assert_eq!(focus_after("key:Space"), "4,1");
    assert_eq!(focus_after("pad:LeftShoulder"), "4,3");
    assert_eq!(focus_after("pad:Left settle"), "1,3");
    assert_eq!(focus_after("open:jelly/6 settle key:Enter key:Enter key:Enter"), "4,1");
}

#[test]
fn a_tap_a_drag_that_comes_back_and_a_drag_from_nowhere_flick_nothing() {
    let mut robot = player("open:jelly/1 settle click:@1,2 drag:@3,2~@1,2");
    robot.run("touch:@1,2 slide:@3,2 slide:@1,2 lift:@1,2");
    assert_eq!(robot.data("moves"), "0");
    assert_eq!(robot.run("drag:@1,2~@2,2 settle").data("status"), "won");
}

#[test]
fn a_flick_made_during_another_finishes_that_one_and_is_played() {
    let mut robot = player("open:jelly/2 settle key:Right key:Down");
    assert_eq!([robot.data("moves"), robot.run("settle").data("status")], ["2", "won"]);
    assert!(robot.cues.contains(&sound::WIN));
}

#[test]
fn the_slime_lesson_stops_a_monster_clear_of_the_others_and_lets_it_go_again() {
    let mut robot = player("open:jelly/16 settle drag:@3,1~@3,2 settle drag:@1,3~@2,3 settle");
    assert!(robot.speech.contains("Stopped on slime") && robot.speech.contains("2 blobs left"));
    assert!(robot.run("key:Down settle wait:0.5").shows("Perfectly set!"));
}

#[test]
fn a_sleeper_is_refused_and_a_dead_end_suggests_undo() {
    assert_eq!(player("open:jelly/6 settle drag:@1,2~@2,2").speech, "That blob is asleep.");
    let mut robot = player("");
    robot.drop_file(&table("M . . ~ . | o o o . . | Z . . . .").write().line());
    assert!(!robot.shows("Undo.") && robot.run("key:Right settle").shows("Try Undo."));
}

#[test]
fn following_hints_wins_even_after_a_wrong_flick() {
    for number in (3..=75).step_by(6) {
        let level = &Level::shipped()[number - 1];
        let start = level.start();
        let is_safe = |at: &Position| level.status(at) == Status::Playing;
        let wrong =
            level.turns(&start).filter(|(_, turn)| is_safe(&turn.position)).last().unwrap().0;
        let mut robot = player("");
        play_level(&mut robot, number, &[wrong]);
        for _ in 0..40 {
            let hint = robot.hint();
            let ways = [" up.", " down.", " left.", " right."];
            match ways.iter().position(|way| hint.ends_with(way)) {
                Some(nth) => robot.run(["key:Up", "key:Down", "key:Left", "key:Right"][nth]),
                None => robot.run("key:u"),
            };
            if robot.run("settle").data("status") == "won" {
                break;
            }
        }
        assert_eq!(robot.data("status"), "won", "level {number}");
    }
}

#[test]
fn the_next_three_unwon_levels_are_open() {
    let mut robot = player("");
    let open = |robot: &Robot| -> Vec<_> {
        let is_open =
            |&index: &usize| (ENTRY.lock)(&ENTRY, index, robot.progress("jelly")).is_none();
        (0..75).filter(is_open).map(|index| index + 1).collect()
    };
    assert_eq!(open(&robot), [1, 2, 3]);
    robot.win_unseen("jelly", 1..5);
    assert_eq!(open(&robot), [1, 2, 3, 4, 5, 6, 7]);
    let lock = (ENTRY.lock)(&ENTRY, 8, robot.progress("jelly"));
    assert_eq!(lock.unwrap(), "Locked: win 2 more earlier levels to open it");
    robot.win_unseen("jelly", 39..40);
    assert_eq!(open(&robot)[7..], [41]);
}

#[test]
fn three_flicks_after_a_table_is_lost_the_player_is_warned_unless_that_is_turned_off() {
    // The sleeper is walled in.
    let level = table("# # # # # | # M . . # | # . . . # | # . . . # | # # # # # | Z # o o o");
    for hides_lost in [false, true] {
        let mut robot = player("");
        robot.stage.save.edit_settings(|settings| settings.hides_lost = hides_lost);
        robot.drop_file(&level.write().line());
        let warnings = ["Right", "Down", "Left"].map(|key| {
            robot.run(&format!("key:{key} settle wait:0.3")).speech.contains("can't be won")
        });
        assert_eq!(warnings, [false, false, !hides_lost]);
    }
    let robot = player("open:jelly/1 settle key:Up settle key:Down settle key:Up settle wait:0.3");
    assert!(robot.data("moves") == "3" && !robot.speech.contains("can't be won"));
}

#[test]
fn the_board_is_read_out_in_full() {
    let speech = player("open:jelly/46 settle key:i").speech;
    for words in [
        "8 columns and 5 rows",
        "Blob of 2 at column 6, row 2; column 6, row 3.",
        "Buttons of group 1 at column 2, row 3.",
        "Walls at columns 2 to 7, row 1;",
        "Sunken bricks of group 1 at column 7, row 4.",
    ] {
        assert!(speech.contains(words), "{speech}");
    }
}
