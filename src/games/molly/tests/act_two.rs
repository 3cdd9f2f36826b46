//! The rooms of act two, through the real scenes.

use super::super::ghost::{Ghost, LONG_STUCK};
use super::super::select::ACT_ONE;
use super::super::sim::solution::Deed;
use super::super::{ENTRY, layout};
use super::hands::{Way, finish};
use super::*;
use crate::kit::{Device, Rect, Robot};
use crate::level::LevelFile;
use crate::save::{LevelResult, Progress};
use crate::scenes::tests::player;

const WIDE: Vec2 = vec2(1280.0, 720.0);
const UPRIGHT: Vec2 = vec2(360.0, 640.0);

fn rooms() -> impl Iterator<Item = (usize, &'static Room)> {
    (1..).zip(Room::campaign()).skip(ACT_ONE)
}

fn open(number: usize, size: Vec2) -> Robot {
    let mut robot = player("");
    robot.system.pixels = size;
    robot.run(&format!("open:molly/{number} settle"));
    robot
}

fn assert_finished(way: Way, size: Vec2, suits: impl Fn(&Room) -> bool) {
    let rooms = rooms().filter(|(_, room)| suits(room));
    let tries: Vec<_> = rooms.map(|(n, _)| finish(&mut open(n, size), way)).collect();
    assert!(tries.len() >= 10 && tries.iter().all(Result::is_ok), "{tries:#?}");
}

#[test]
fn every_room_is_finished_by_mouse_and_keys() {
    assert_finished(Way::Mouse, WIDE, |_| true);
}

#[test]
fn every_room_is_finished_by_touch_on_a_phone() {
    assert_finished(Way::Touch, UPRIGHT, |_| true);
}

#[test]
fn every_room_is_finished_by_pad() {
    assert_finished(Way::Pad, WIDE, |_| true);
}

#[test]
fn every_room_with_nothing_to_carry_is_finished_by_keys_alone() {
    let carries = |deed: &Deed| matches!(deed, Deed::Carry(..) | Deed::Lure(..));
    assert_finished(Way::Keys, WIDE, |room| !room.solution.iter().any(|step| carries(&step.deed)));
}

#[test]
fn by_keys_the_aim_steps_outward_through_what_is_in_reach_and_a_mote_is_carried_along() {
    let mut robot = devices::beside("o650,500 o500,420 o1000,500");
    for mote in [2, 1, MOLLY, 2] {
        robot.run("key:z");
        assert_eq!(on_screen().target(RETICLE.get()), mote);
    }
    robot.run("hold:Space hold:d wait:1 release:d wait:0.5");
    let world = on_screen();
    assert!(world.hands.held == Some(2) && world.motes[2].at.x > 700.0);
}

#[test]
fn heat_and_light_are_each_needed_in_three_rooms_and_the_last_ends_on_a_snap() {
    for verb in [Verb::Heat, Verb::Light] {
        assert!(rooms().filter(|(_, room)| room.needs.contains(&vec![verb])).count() >= 3);
    }
    let (number, last) = rooms().last().unwrap();
    assert!(number >= ACT_ONE + 12 && rooms().all(|(_, room)| !room.solution.is_empty()));
    assert!(matches!(last.solution.last().unwrap().deed, Deed::Snap(..)));
}

#[test]
fn a_save_that_finished_act_one_keeps_its_ending_and_finds_act_two_open() {
    let ids = "wake first-toy raft wall go-quiet sour vault heist lock scale";
    let mut progress = Progress::default();
    for (index, id) in ids.split(' ').map(|id| format!("molly-{id}")).enumerate() {
        assert_eq!(ENTRY.shelf.id(index), id);
        assert!((ENTRY.lock)(&ENTRY, ACT_ONE, &progress).is_some());
        progress.record(&id, LevelResult::new(0, false));
    }
    assert!(ENTRY.is_finished(&progress) && (ENTRY.lock)(&ENTRY, ACT_ONE, &progress).is_none());
    assert!((ENTRY.lock)(&ENTRY, ACT_ONE + 1, &progress).is_some());
}

#[test]
fn every_room_is_seen_whole_with_no_button_over_its_water() {
    for (number, room) in rooms() {
        for size in [UPRIGHT, vec2(640.0, 360.0), vec2(360.0, 800.0), vec2(720.0, 720.0), WIDE] {
            for (device, pick_up) in [(Device::Touch, "tap:200,5"), (Device::Mouse, "hover:5,5")] {
                let mut robot = open(number, size);
                robot.run(pick_up).run("wait:1.5");
                let (world, screen) = (on_screen(), Rect::between(Vec2::ZERO, size));
                let covers = layout::covers(screen, device, &world);
                let chart = room.chart();
                for node in (0..chart.nodes.len()).filter(|&n| chart.nodes[n].clearance > 6.0) {
                    let at = hands::to_screen(&robot, &world, chart.place(node));
                    let is_clear = covers.iter().all(|&(by, radius)| by.distance(at) > radius);
                    assert!(screen.contains(at) && is_clear, "{number} at {size}, {device:?}");
                }
            }
        }
    }
}

#[test]
fn asked_for_on_any_device_the_ghost_acts_and_leaves_the_room_as_it_was() {
    for ask in ["key:h", "tap:Hint", "pad:Y"] {
        let mut robot = open(11, WIDE);
        assert!(robot.find("@ghost").is_err());
        robot.run(ask).run("wait:4");
        let her = robot.find("@molly").unwrap();
        assert!(robot.find("@ghost").unwrap().x < her.x - 150.0, "{ask}");
        assert!(robot.stage.recording().texts.is_empty() && on_screen().motes[1].at.x > 650.0);
        assert!(robot.run("wait:12").find("@ghost").is_err());
    }
}

#[test]
fn the_ghost_goes_on_to_the_payoff() {
    for (number, room) in rooms() {
        let (world, mut ghost) = (World::new(room, 0), Ghost::default());
        let mut lit = 0;
        ghost.call(&world);
        while let Some(act) = &ghost.act {
            lit = act.world.latches[0].done;
            ghost.step(&world);
        }
        assert!(lit >= if number == 13 { 3 } else { 1 }, "{number}");
    }
}

#[test]
fn a_key_keeps_up_with_a_held_direction_and_she_can_still_swim_away_from_it() {
    for (number, x, y, heading) in [
        (11, 730, 276, -1.0),
        (14, 560, 395, -1.0),
        (18, 210, 280, 1.0),
        (20, 520, 262, -1.0),
        (22, 230, 355, 1.0),
    ] {
        let mut world = World::new(&Room::campaign()[number - 1], 1);
        let key = world.motes.iter().rposition(|mote| mote.charge != 0).unwrap();
        let from = world.motes[key].at;
        world.motes[MOLLY].at = vec2(x as f32, y as f32);
        world.motes[MOLLY].charge = -world.motes[key].charge;
        world.run(1.5, |_| swimming(Vec2::X * heading));
        let towed = (world.motes[key].at.x - from.x) * heading;
        assert!(towed > 80.0 && world.linked(MOLLY) == Some(key), "{number}: {towed}");
        world.run(1.5, |_| swimming(Vec2::Y * (y as f32 - from.y).signum()));
        assert!(world.linked(MOLLY).is_none(), "{number}");
    }
    assert!(Room::campaign()[..ACT_ONE].iter().all(|room| !room.tows));
}

#[test]
fn the_dam_is_spoiled_as_soon_as_its_ramp_is_burnt() {
    let mut world = World::new(&Room::campaign()[18], 1);
    world.act(Verb::Heat, world.motes[6].at);
    assert!(world.spoiled().is_some());
}

#[test]
fn the_ghost_comes_unasked_only_when_she_has_long_been_stuck_and_no_prompt_gives_the_idea_away() {
    let mut robot = open(14, WIDE);
    while on_screen().seconds() < LONG_STUCK - 1.5 {
        assert!(robot.run("wait:1").find("@ghost").is_err() && robot.find("@prompt").is_err());
    }
    assert!(robot.run("wait:3").find("@ghost").is_ok());
}

#[test]
fn a_spoiled_room_shows_it_and_is_put_right_in_one_press() {
    for press in ["key:r", "tap:Restart", "pad:Select"] {
        let mut robot = player("");
        let room = format!(r#"{}, "spoiled": ["0 plus"]"#, motes("o600,500"));
        assert!(robot.drop_file(&pool_file(&room)).find("Restart").is_err());
        assert!(robot.run("click:@0 wait:1").find("Restart").is_ok());
        robot.run(press).run("wait:0.1");
        assert_eq!(on_screen().charges(), [1, 0], "{press}");
    }
}
