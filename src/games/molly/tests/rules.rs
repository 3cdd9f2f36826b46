use super::*;
use crate::level::LevelFile;

const NOWHERE: Vec2 = vec2(300.0, 500.0);

#[test]
fn give_and_take_act_on_the_mote_within_30_px_and_else_on_molly() {
    let mut world = pool(&motes("o700,500"));
    world.act(Verb::Take, vec2(700.0, 528.0));
    assert_eq!(world.charges(), [1, -1]);
    world.act(Verb::Take, vec2(700.0, 534.0));
    assert_eq!(world.charges(), [0, -1]);
    assert_eq!(world.act(Verb::Take, vec2(700.0, 500.0)), [Kind::Dud]);
}

#[test]
fn her_hands_reach_220_px_and_not_through_a_wall_or_membrane_but_through_a_grille() {
    let barriers = r#""rocks": [[[500, 400, 30]]], "membranes": [[[420, 450], [420, 550]]],
        "grilles": [[[450, 570], [550, 570]]]"#;
    for (at, kind) in [
        ("740,500", Kind::Miss),
        ("500,320", Kind::Miss),
        ("370,500", Kind::Miss),
        ("500,640", Kind::Did(Verb::Give)),
    ] {
        let mut world = pool(&format!("{barriers}, {}", motes(&format!("o{at}"))));
        assert_eq!(world.act(Verb::Give, world.motes[1].at), [kind], "{at}");
        assert_eq!(world.molly().charge, 1);
    }
}

#[test]
fn a_like_charge_flees_her_and_an_opposite_comes_and_does_not_drive_her_along() {
    let (mut like, mut opposite) = (pool(&motes("+600,500")), pool(&motes("-600,500")));
    like.wait(1.5);
    opposite.wait(6.0);
    assert!(like.gap(MOLLY, 1) > 170.0 && opposite.gap(MOLLY, 1) < 26.0);
    assert!(opposite.molly().at.distance(vec2(500.0, 500.0)) < 50.0);
}

#[test]
fn a_mote_let_go_while_moving_is_thrown() {
    let mut world = pool(&motes("o400,400"));
    world.run(0.1, |_| grabbing(vec2(400.0, 400.0)));
    world.run(0.07, |_| grabbing(vec2(650.0, 400.0)));
    let from = world.motes[1].at;
    world.wait(0.6);
    assert!(world.motes[1].at.x > from.x + 150.0);
}

#[test]
fn a_current_carries_loose_motes_and_not_molly() {
    let current = r#""currents": [{"path": [[300, 450, 150], [1200, 450, 150]]}]"#;
    let mut world = pool(&format!("{current}, {}", motes("o600,400")));
    world.wait(3.0);
    assert!(world.motes[1].at.x > 730.0 && (world.molly().at.x - 500.0).abs() < 25.0);
}

#[test]
fn sour_raises_a_charge_every_1_2_s_and_acting_restarts_its_timer() {
    let zone = r#""zones": [{"air": "sour", "at": [700, 450], "size": [900, 600]}]"#;
    let mut world = pool(&format!("{zone}, {}", motes("-900,400")));
    world.wait(1.1);
    world.act(Verb::Take, NOWHERE);
    assert_eq!(world.charges(), [0, -1]);
    world.wait(1.1);
    assert_eq!(world.charges(), [0, 0]);
    world.act(Verb::Take, NOWHERE);
    world.wait(1.1);
    assert_eq!(world.charges(), [-1, 1]);
    world.wait(5.0);
    assert_eq!(world.charges(), [1, 1]);
}

#[test]
fn soapy_moves_every_charge_toward_zero_and_its_timer_drains_outside() {
    let zone = r#""zones": [{"air": "soapy", "at": [700, 450], "radius": 230}]"#;
    let mut world = pool(&format!("{zone}, {}", motes("-800,400")));
    world.wait(0.5);
    world.run(1.2, |_| swimming(Vec2::NEG_X));
    assert_eq!((world.charges(), world.molly().steeped), (vec![1, 0], 0.0));
}

#[test]
fn neutral_she_passes_a_membrane_and_charged_inside_it_she_is_thrown_to_her_centres_side() {
    for (x, ends_beyond) in [(616.0, false), (624.0, true)] {
        let mut world = pool(r#""membranes": [[[620, 100], [620, 800]]]"#);
        world.act(Verb::Take, NOWHERE);
        while world.molly().at.x < x - 2.0 {
            assert!(!world.run(STEP, |_| swimming(Vec2::X)).contains(&Kind::Bounce));
        }
        world.act(Verb::Give, NOWHERE);
        world.wait(0.5);
        assert_eq!(world.molly().at.x > 620.0, ends_beyond);
    }
}

#[test]
fn a_grille_stops_only_molly() {
    let mut world =
        pool(&format!(r#""grilles": [[[620, 100], [620, 800]]], {}"#, motes("+580,500")));
    world.run(2.0, |_| swimming(Vec2::X));
    assert!(world.molly().at.x < 620.0 && world.motes[1].at.x > 620.0);
}

#[test]
fn heat_throws_and_unbonds_what_is_within_150_px() {
    let pairs = motes("o620,400 o644,400 o900,400 o924,400");
    let mut world = pool(&format!(r#""bonds": [[0, 1], [2, 3]], {pairs}"#));
    world.act(Verb::Heat, vec2(600.0, 400.0));
    world.wait(0.4);
    assert_eq!(world.bonds, [[3, 4]]);
    assert!(world.motes[1].at.x > 700.0 && world.motes[3].at.x < 920.0);
}

#[test]
fn light_flips_the_one_charged_mote_under_the_reticle() {
    let mut world = pool(&motes("+600,400 +625,400 o400,400"));
    world.act(Verb::Light, vec2(600.0, 400.0));
    world.act(Verb::Light, vec2(400.0, 400.0));
    world.act(Verb::Light, NOWHERE);
    assert_eq!(world.charges(), [1, -1, 1, 0]);
}

#[test]
fn each_notch_of_the_lock_latches_and_both_open_the_door() {
    let mut world = pool(
        r#""motes": [{"at": [680, 500], "tag": "dial"}],
        "doors": [{"span": [[1000, 100], [1000, 800]], "opens": "lock"}]"#,
    );
    let mut turn = |verb, times| {
        (0..times).for_each(|_| drop(world.act(verb, vec2(680.0, 500.0))));
        (world.lock.dial, world.lock.latched, world.wait(1.0).contains(&Kind::Door))
    };
    assert_eq!(turn(Verb::Heat, 3), (-2, [true, false], false));
    assert_eq!(turn(Verb::Light, 3), (1, [true, false], false));
    assert_eq!(turn(Verb::Light, 1), (2, [true, true], true));
}

#[test]
fn a_verb_that_has_not_arrived_is_refused_once_for_each_press() {
    let mut world = pool(&format!(r#""verbs": ["give", "take"], {}"#, motes("+600,400")));
    assert_eq!(world.act(Verb::Heat, vec2(600.0, 400.0)), [Kind::Lack(Verb::Heat)]);
    assert_eq!(world.run(0.2, |world| grabbing(world.motes[1].at)), [Kind::Lack(Verb::Grab)]);
}

#[test]
fn the_torrent_washes_her_back_and_the_raft_carries_her_and_returns_for_her() {
    use super::super::sim::player::Player;
    let room = &Room::campaign()[2];
    let ferry = room.ferry.unwrap();
    for degrees in (-80..=80).step_by(10) {
        let mut world = World::new(room, 1);
        world.motes[MOLLY].at = ferry.0;
        world.run(8.0, |_| swimming(Vec2::from_angle((degrees as f32).to_radians())));
        assert!(ferry.share(world.molly().at) < 0.6, "at {degrees}°");
    }
    let (mut world, mut player) = (World::new(room, 1), Player::new(1));
    while !world.raft.is_some_and(|raft| raft.has_landed) && world.seconds() < 60.0 {
        world.step(&player.input(&world));
    }
    assert!(world.molly().at.distance(ferry.1) < RAFT_RADIUS);
    world.run(1.5, |_| swimming(Vec2::NEG_X));
    world.wait(6.0);
    assert!(world.raft.unwrap().at.distance(ferry.0) < 20.0);
}
