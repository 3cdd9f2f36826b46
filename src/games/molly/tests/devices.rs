//! Each device, through the real scenes.

use super::*;
use crate::kit::Robot;
use crate::platform::Phase;
use crate::scenes::tests::player;

pub(super) fn beside(drawing: &str) -> Robot {
    let mut robot = player("");
    robot.drop_file(&pool_file(&motes(drawing)));
    robot
}

/// Gives the seconds until the snap, and holds that the rumble rose all the way to it.
fn push(robot: &mut Robot) -> f32 {
    assert!(on_screen().hands.wrestle.is_some());
    let mut rumbles = Vec::new();
    while on_screen().bonds.is_empty() && rumbles.len() < 600 {
        robot.rumble = 0.0;
        robot.send(&[]);
        rumbles.push(robot.rumble);
    }
    assert!(rumbles.is_sorted() && rumbles[0] < 0.2 && rumbles[rumbles.len() - 2] > 0.7);
    rumbles.len() as f32 / 60.0
}

const PAIR: &str = "+400,380 -610,380";

#[test]
fn a_steady_push_snaps_in_time_with_keys_and_mouse() {
    let mut robot = beside(PAIR);
    robot.run("hover:@0 hold:Space wait:0.1 hover:@1 wait:0.4 hover:@0");
    assert!((0.4..1.5).contains(&push(&mut robot)));
}

#[test]
fn a_steady_push_snaps_in_time_by_touch() {
    let mut robot = beside(PAIR);
    robot.run("touch:@0 slide:@1 wait:0.4 slide:@0");
    assert!((0.4..1.5).contains(&push(&mut robot)));
}

#[test]
fn a_steady_push_snaps_in_time_with_a_pad_and_a_then_takes_hold_afresh() {
    let mut robot = beside("+680,500 -320,500");
    robot.run("sticks:0,0,1,0 wait:0.15 sticks:0,0,0,0 pad:A sticks:0,0,-1,0");
    assert!((0..120).any(|_| robot.run("wait:0.02").rumble > 0.0));
    robot.run("sticks:0,0,0,0 wait:1");
    assert_eq!(on_screen().hands.effort(), 0.0);
    let axis = on_screen().hands.wrestle.unwrap().axis;
    robot.run(&format!("sticks:0,0,{},{}", axis.x, axis.y));
    assert!((0.4..1.5).contains(&push(&mut robot)));
    robot.run("sticks:0,0,0,0 wait:0.2");
    assert_eq!(on_screen().hands.held, None);
}

#[test]
fn on_a_pad_the_reticle_keeps_its_offset_and_a_takes_hold_and_lets_go() {
    let mut robot = beside("o590,500");
    robot.run("pad:A wait:0.3 sticks:0,-1,0,0 wait:0.4 sticks:0,0,0,0 wait:0.6");
    let world = on_screen();
    assert!(world.molly().at.y < 430.0);
    assert!((world.motes[1].at - world.molly().at).distance(vec2(SWING, 0.0)) < 5.0);
    robot.run("pad:A wait:0.1");
    assert_eq!(on_screen().hands.held, None);
}

#[test]
fn a_hold_taken_with_a_pad_ends_when_the_mouse_takes_over() {
    let mut robot = beside("o590,500");
    robot.run("pad:A wait:0.3");
    assert_eq!(on_screen().hands.held, Some(1));
    robot.run("hover:100,100 wait:0.1");
    assert_eq!(on_screen().hands.held, None);
}

#[test]
fn every_button_does_its_verb() {
    for [aim, give, take, light, heat] in [
        ["hover:@0", "click:@0", "right-click:@0", "key:e", "key:q"],
        ["hover:@0", "click:@0", "key:c", "key:e", "key:q"],
        ["pad:X", "pad:RightTrigger", "pad:LeftTrigger", "pad:RightShoulder", "pad:LeftShoulder"],
        ["tap:@0", "tap:@give", "tap:@take", "tap:@light", "tap:@heat"],
    ] {
        let mut robot = player("");
        robot.drop_file(&pool_file(r#""motes": [{"at": [590, 500], "fixed": true}]"#)).run(aim);
        for (press, charge) in [(give, 1), (light, -1), (give, 0), (take, -1)] {
            robot.run(press);
            assert_eq!(on_screen().charges(), [1, charge], "{press}");
        }
        robot.run(heat);
        assert!(on_screen().motes[1].hot > 0.0, "{heat}");
    }
}

#[test]
fn a_tap_selects_a_mote_which_the_selection_follows_or_molly() {
    let mut robot = beside("o600,500");
    robot.run("tap:@0 tap:@give wait:1 tap:@take");
    assert!(on_screen().gap(MOLLY, 1) > 160.0 && on_screen().charges() == [1, 0]);
    robot.run("tap:@molly tap:@take");
    assert_eq!(on_screen().charges(), [0, 0]);
}

#[test]
fn a_click_just_behind_a_fleeing_mote_still_falls_on_it() {
    let mut robot = beside("o640,500");
    let at = robot.run("click:@0").find("@0").unwrap();
    assert!((0..60).any(|_| robot.run("wait:0.02").find("@0").unwrap().distance(at) > 36.0));
    robot.run(&format!("right-click:{},{}", at.x, at.y));
    assert_eq!(on_screen().charges(), [1, 0]);
}

#[test]
fn one_thumb_swims_while_the_other_presses() {
    let mut robot = beside("o1000,300");
    robot.run("touch:100,600 slide:150,600");
    let take = robot.find("@take").unwrap();
    [Phase::Down, Phase::Up].into_iter().for_each(|phase| robot.point(Some(7), phase, take));
    robot.run("wait:0.5");
    assert!(on_screen().molly().velocity.x > 200.0 && on_screen().molly().charge == 0);
}

#[test]
fn losing_focus_pauses_and_lets_go() {
    let mut robot = beside("o600,500");
    robot.run("hover:@0 hold:Space hold:d wait:0.2");
    robot.send(&[crate::platform::Event::Focus(false)]);
    let paused = robot.run("settle").data("scene");
    let seconds = on_screen().seconds();
    robot.run("wait:1");
    assert_eq!((paused.as_str(), on_screen().seconds()), ("menu", seconds));
    robot.run("key:Escape wait:1");
    assert!(on_screen().hands.held.is_none() && on_screen().molly().velocity.length() < 40.0);
}

#[test]
fn upright_a_room_runs_up_the_screen_and_every_device_goes_the_way_that_it_points() {
    for up in ["hold:w", "sticks:0,-1,0,0", "touch:80,560 slide:80,500"] {
        let mut robot = beside("o590,500");
        robot.system.pixels = vec2(360.0, 640.0);
        let ahead = robot.run("wait:0.1").find("@exit").unwrap() - robot.find("@molly").unwrap();
        assert!(ahead.y < -5.0 * ahead.x.abs());
        robot.run("click:@0");
        assert_eq!(on_screen().charges(), [1, 1]);
        robot.run(up).run("wait:0.3");
        assert!(on_screen().molly().velocity.normalize().x > 0.9, "{up}");
    }
    let mut robot = beside("o500,400");
    robot.system.pixels = vec2(360.0, 640.0);
    robot.run("sticks:0,0,-0.7,0.7 wait:0.22 sticks:0,0,0,0 pad:RightTrigger");
    assert_eq!(on_screen().charges(), [1, 1]);
}
