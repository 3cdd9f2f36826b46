//! A second press never acts on what the first brought up.

use glam::{Vec2, vec2};

use super::*;
use crate::games::{GAMES, LEVEL};
use crate::kit::{Action, Area};
use crate::platform::Phase;
use crate::puzzle::{PuzzleLevel, move_texts};

/// Seconds between the two presses.
const GAPS: [f32; 3] = [0.05, 0.15, 0.3];
const MOUSE_AND_FINGER: [Option<u64>; 2] = [None, Some(0)];

/// The steps to each screen. All begin with some progress to lose, and every level open.
fn screens() -> Vec<String> {
    let settings = "key:p settle";
    let reset = format!("{settings} wheel:900 wait:0.6 click:Reset settle");
    let mut screens = vec![
        String::new(),
        settings.into(),
        format!("{settings} wheel:900 wait:0.6 click:Licences"),
        format!("{reset} click:All"),
        reset,
        "open:bloom/99".into(),
        "open:today".into(),
        "open:bloom settle click:Endless".into(),
        "open:bloom/2 settle key:p settle click:Remix settle open:workshop".into(),
        "open:frost/edit settle key:p".into(),
        "open:frost/edit settle key:h".into(),
        "open:jelly settle click:Achievements".into(),
        "open:bloom/1 settle click:@5,0 settle key:p settle click:Settings".into(),
        format!("{} key:u", LOSSES[1]),
        "open:beams/7 settle click:@0,3 settle click:@0,3 settle".into(),
        format!("won {} wait:0.5 click:Finish wait:1", WINS[0]),
    ];
    screens.extend(LOSSES.into_iter().chain(WINS).map(String::from));
    for id in GAMES.iter().map(|game| game.id) {
        screens.push(format!("open:{id}"));
        screens.extend(["", "key:p", "key:?"].map(|key| format!("open:{id}/2 settle {key}")));
    }
    screens
}

fn arrive(steps: &str, (width, height): (f32, f32)) -> Robot {
    let mut robot = player_with(&Memory::default(), width, height);
    let (won, steps) = steps.strip_prefix("won").map_or((17..18, steps), |steps| (1..18, steps));
    robot.stage.save.edit_settings(|settings| settings.open_all = true);
    robot.win_unseen("bloom", won);
    robot.stage.save.set_place("bloom", "bloom-02", None);
    robot.run(steps).run("settle wait:0.4");
    robot
}

impl Robot {
    fn press_at(&mut self, finger: Option<u64>, at: Vec2) -> &mut Self {
        self.point(finger, Phase::Down, at);
        self.point(finger, Phase::Up, at);
        self
    }

    fn button(&self, action: Action) -> Option<&Area> {
        self.stage.recording().areas.iter().find(|area| area.action == action)
    }

    /// Scrolls a button into sight, and gives a point of it.
    fn reach(&mut self, action: Action, across: f32) -> Vec2 {
        let area = self.button(action).unwrap();
        if let Some((viewport, _)) = self.stage.recording().scroll.filter(|_| area.scrolls) {
            let center = area.rect.center();
            if !viewport.contains(center) {
                self.run(&format!("wheel:{} wait:0.6", center.y - viewport.center().y));
            }
        }
        self.button(action).unwrap().rect.at(across, 0.5)
    }

    /// All that a stray press could spoil: where the player is, and every move, hint and result.
    fn stakes(&self) -> (Vec<String>, String, Vec<Progress>) {
        let progress = GAMES.iter().map(|game| self.progress(game.id).clone()).collect();
        (self.stage.page().addresses, self.data("moves"), progress)
    }
}

fn press_every_button_twice(size: (f32, f32)) {
    let mut cases = 0;
    for steps in screens() {
        let mut robot = arrive(&steps, size);
        let actions: Vec<_> = robot.stage.recording().areas.iter().map(|a| a.action).collect();
        for (action, finger) in actions.iter().flat_map(|&a| MOUSE_AND_FINGER.map(|f| (a, f))) {
            // There are hundreds of tiles, so each gets one gap of the three.
            let is_tile = matches!(action, Action::Press(LEVEL, _));
            let gaps = if is_tile { &GAPS[cases % 3..][..1] } else { &GAPS };
            for &gap in gaps {
                cases += 1;
                if is_tile {
                    robot.run(&steps).run("settle");
                } else {
                    robot = arrive(&steps, size);
                }
                let at = robot.reach(action, [0.5, 0.85, 0.15][cases / 2 % 3]);
                let screen = robot.stage.page().addresses;
                robot.press_at(finger, at).wait(gap);
                let once = robot.stakes();
                robot.press_at(finger, at + vec2(2.0, -2.0)).wait(0.15);
                let twice = robot.stakes();
                let case = format!("{action:?} by {finger:?}, {gap} s apart, at {size:?}: {steps}");
                match action {
                    Action::Undo | Action::Redo => {
                        let key =
                            if action == Action::Undo { "key:u key:u" } else { "key:y key:y" };
                        assert_eq!(twice, arrive(&steps, size).run(key).stakes(), "{case}");
                    }
                    // The board of Crossin' Beams is still falling away, and this hurries it.
                    Action::Next if once.0 == screen && robot.data("game") == "beams" => {
                        assert_eq!([robot.data("level"), twice.1], ["2", "0"], "{case}");
                        assert_eq!(twice.2, once.2, "{case}");
                    }
                    // The first hint may not have come by the second press.
                    Action::Hint => {
                        let hint = |robot: &Robot| (robot.stakes(), robot.shows("Hint +"));
                        let hinted = hint(arrive(&steps, size).run("key:h wait:3"));
                        assert_eq!(hint(robot.run("wait:3")), hinted, "{case}");
                    }
                    // Nor may a puzzle that has to be made.
                    Action::Press("daily" | "grade", _) => {
                        let mut calm = arrive(&steps, size);
                        calm.reach(action, 0.5);
                        let made = calm.press_at(finger, at).run("settle").stakes();
                        assert_eq!(robot.run("settle").stakes(), made, "{case}");
                    }
                    _ => assert_eq!(twice, once, "{case}"),
                }
            }
        }
    }
    assert!(cases > 1500, "{cases}");
}

#[test]
fn every_button_can_be_pressed_twice_upright() {
    press_every_button_twice(SIZES[0]);
}

#[test]
fn every_button_can_be_pressed_twice_on_a_short_screen() {
    press_every_button_twice(SIZES[1]);
}

#[test]
fn every_button_can_be_pressed_twice_on_a_desktop() {
    press_every_button_twice(SIZES[2]);
}

#[test]
fn erase_never_appears_under_the_pointer_however_slow_the_second_press() {
    let list = "key:p settle wheel:900 wait:0.6 click:Reset";
    for size in SIZES.into_iter().chain([(640.0, 400.0)]) {
        for (index, across) in
            (0..6).flat_map(|n| [0.02, 0.3, 0.49, 0.51, 0.7, 0.98].map(|x| (n, x)))
        {
            let mut robot = arrive(list, size);
            let at = robot.reach(Action::Press("game", index), across);
            robot.press_at(Some(0), at).wait(1.0);
            let erase = robot.button(Action::Press("erase", 0)).unwrap().rect;
            assert!(!erase.inset(-20.0).contains(at), "{size:?} {index} {across}");
            assert_eq!(robot.press_at(Some(0), at).progress("bloom").results.len(), 1);
        }
    }
}

#[test]
fn undo_pressed_again_and_again_in_one_spot_keeps_undoing() {
    let slow_too = LOSSES.iter().flat_map(|steps| [0.05, 0.5, 3.0].map(|gap| (steps, gap)));
    for (steps, gap) in
        slow_too.chain(WINS.iter().flat_map(|s| [0.05, 0.5, 1.5].map(|gap| (s, gap))))
    {
        for (size, across) in SIZES.into_iter().flat_map(|size| [0.05, 0.95].map(|x| (size, x))) {
            let mut robot = arrive(steps, size);
            let (at, moves) = (robot.reach(Action::Undo, across), robot.data("moves"));
            for left in (0..moves.parse::<usize>().unwrap()).rev() {
                robot.press_at(Some(0), at).wait(gap);
                assert_eq!(robot.data("moves"), left.to_string(), "{steps} {size:?} {gap}");
            }
            assert!(!robot.cues.contains(&crate::kit::sound::common::HINT));
        }
    }
}

#[test]
fn quick_play_on_a_board_loses_no_press() {
    for (size, verb) in SIZES.into_iter().flat_map(|size| [(size, "tap"), (size, "click")]) {
        for (level, cells) in
            [("bloom/1", "5,0 4,0 3,0"), ("beams/7", "0,3 0,3 0,3"), ("frost/199", "")]
        {
            let mut robot = arrive(&format!("open:{level}"), size);
            let solution = crate::frost::Level::shipped()[198].solution().unwrap();
            let cells =
                if cells.is_empty() { move_texts(solution).join(" ") } else { cells.into() };
            for cell in cells.split(' ') {
                robot.run(&format!("{verb}:@{cell} wait:0.05"));
            }
            assert_eq!(robot.data("moves"), "3", "{level} {size:?}");
        }
        let mut robot = arrive("open:jelly/4", size);
        assert_eq!(robot.run("key:Down key:Up key:Down").data("moves"), "3");
        assert_eq!(robot.run(&format!("{verb}:Undo {verb}:Undo {verb}:Redo")).data("moves"), "2");
    }
}

#[test]
fn a_deliberate_press_on_the_new_screen_is_heard_at_once_elsewhere_and_soon_on_the_spot() {
    let mut robot = arrive("open:bloom/1", SIZES[0]);
    assert_eq!(robot.run("tap:Menu tap:Levels").data("scene"), "select");
    assert_eq!(robot.run("open:bloom/1 settle tap:Back wait:0.55 tap:Back").data("scene"), "title");
}

#[test]
fn a_second_enter_on_undo_undoes_again_and_makes_no_move() {
    for key in ["key:Enter", "key:Space", "pad:A"] {
        let mut robot = arrive(LOSSES[0], SIZES[2]);
        assert_eq!(robot.run(&format!("{key} wait:0.5 {key}")).data("moves"), "2");
    }
}

#[test]
fn a_double_tap_on_a_dot_plants_a_seed_and_on_a_seed_lifts_it() {
    let mut robot = arrive("open:frost/6", SIZES[0]);
    assert_eq!(robot.run("tap:@1,0 wait:0.15 tap:@1,0 wait:1").data("moves"), "1");
    assert_eq!(robot.run("tap:@1,0 wait:0.15 tap:@1,0 wait:1").data("moves"), "0");
    let mut robot = arrive(LOSSES[2], SIZES[0]);
    let seed = robot.find("@1,0").unwrap();
    robot.press_at(Some(0), seed).wait(0.3);
    assert_eq!(robot.press_at(Some(0), seed).run("settle").data("moves"), "1");
}
