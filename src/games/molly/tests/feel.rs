use super::super::gates::flailing;
use super::*;
use crate::level::LevelFile;

/// Two opposites, the first swung away and the reticle still on the second.
fn wrestling(seed: u64) -> (World, Vec2, Vec2) {
    let room = Room::from_json(&pool_file(&motes("+400,400 -600,400"))).unwrap();
    let mut world = World::new(&room, seed);
    world.run(0.1, |world| grabbing(world.motes[1].at));
    let second = world.motes[2].at;
    assert!(world.run(0.3, |_| grabbing(second)).contains(&Kind::Wrestle));
    let anchor = world.hands.wrestle.unwrap().anchor;
    (world, anchor, second)
}

#[test]
fn opposites_120_apart_lunge_together_and_rest() {
    for seed in 0..20 {
        let room = Room::from_json(&pool_file(&motes("+900,400 -1020,400"))).unwrap();
        let mut world = World::new(&room, seed);
        while world.gap(1, 2) > 2.0 * MOTE_RADIUS + 0.5 && world.seconds() < 1.0 {
            world.wait(STEP);
        }
        assert!((0.2..0.45).contains(&world.seconds()), "{}", world.seconds());
        for _ in 0..200 {
            world.wait(STEP);
            assert!(world.gap(1, 2) < 2.0 * MOTE_RADIUS + 1.0);
            assert!(world.gap(1, 2) > 2.0 * MOTE_RADIUS - 1.0);
        }
        assert!(world.bonds.is_empty());
    }
}

#[test]
fn nothing_is_still_and_nothing_coasts() {
    let mut world = pool(&motes("o900,400"));
    world.wait(0.2);
    for _ in 0..100 {
        world.wait(STEP);
        assert!(world.motes.iter().all(|mote| mote.at != mote.was));
    }
    world.run(1.0, |_| swimming(Vec2::X));
    let speed = world.molly().velocity.x;
    world.wait(0.1);
    assert!((0.42..0.58).contains(&(world.molly().velocity.x / speed)));
}

#[test]
fn a_steady_push_closes_the_gap_by_effort_and_snaps() {
    for seed in 0..50 {
        let (mut world, anchor, _) = wrestling(seed);
        let began = world.seconds();
        while !world.run(STEP, |_| grabbing(anchor)).contains(&Kind::Snap) {
            assert!(world.gap(1, 2) > 45.0 - 23.0 * world.hands.effort() - 0.1);
            assert!(world.seconds() - began < 0.9, "seed {seed}");
        }
        assert!(world.seconds() - began > 0.75);
        assert_eq!((world.bonds.clone(), world.hands.held), (vec![[1, 2]], None));
    }
}

#[test]
fn the_snap_freezes_the_world_for_50_ms_and_knocks_her_back() {
    let (mut world, anchor, _) = wrestling(1);
    assert!((0..200).any(|_| world.run(STEP, |_| grabbing(anchor)).contains(&Kind::Snap)));
    let before = world.molly().at;
    world.run(0.05, |_| grabbing(anchor));
    assert_eq!(world.molly().at, before);
    world.run(0.4, |_| grabbing(anchor));
    assert!(world.molly().at.distance(anchor) > before.distance(anchor) + 30.0);
    assert_eq!(world.hands.held, None, "Grab must be pressed afresh");
    world.wait(1.0);
    assert!((world.gap(1, 2) - BOND_LENGTH).abs() < 4.0);
}

#[test]
fn flicks_never_snap() {
    for (seed, period) in (0..).zip([0.1, 0.2, 0.4, 0.8]) {
        let (mut world, anchor, second) = wrestling(seed);
        let flicking = |world: &World| {
            let is_out = world.seconds() % period < period / 2.0;
            grabbing(if is_out { anchor } else { second })
        };
        assert!(!world.run(10.0, flicking).contains(&Kind::Snap));
        assert!(world.hands.wrestle.is_some());
    }
}

#[test]
fn merely_holding_never_snaps() {
    let (mut world, _, second) = wrestling(1);
    assert!(!world.run(20.0, |_| grabbing(second)).contains(&Kind::Snap));
    assert!(world.hands.wrestle.is_some());
}

#[test]
fn grabbing_a_clinging_pair_never_snaps_wherever_the_reticle_is() {
    for n in 0..49 {
        let mut world = pool(&format!(r#""verbs": ["grab"], {}"#, motes("+670,500 -690,500")));
        let aim = vec2(680.0, 500.0) + 7.0 * (vec2((n % 7) as f32, (n / 7) as f32) - 3.0);
        let kinds = world.run(4.0, |_| grabbing(aim));
        assert!(kinds.contains(&Kind::Did(Verb::Grab)) && !kinds.contains(&Kind::Snap), "{aim}");
    }
}

#[test]
fn an_opposite_that_lunges_onto_what_she_holds_is_taken_but_never_snaps_unasked() {
    for x in (730..900).step_by(10) {
        let mut world = pool(&motes("+600,500 -860,500"));
        world.run(0.1, |world| grabbing(world.motes[1].at));
        let kinds = world.run(5.0, |_| grabbing(vec2(x as f32, 500.0)));
        assert!(kinds.contains(&Kind::Wrestle) && !kinds.contains(&Kind::Snap), "{x}");
    }
}

#[test]
fn letting_go_early_springs_them_apart() {
    let (mut world, anchor, _) = wrestling(1);
    world.run(0.6, |_| grabbing(anchor));
    let gap = world.gap(1, 2);
    world.wait(0.08);
    assert!(world.gap(1, 2) > gap + 30.0 && world.bonds.is_empty());
    assert_eq!(world.charges(), [1, 1, -1]);
}

#[test]
fn a_hard_yank_breaks_a_bond_and_a_gentle_pull_does_not() {
    let bonded = || pool(&format!(r#""bonds": [[0, 1]], {}"#, motes("o450,400 o426,400")));
    for (speed, breaks) in [(400.0, false), (20_000.0, true)] {
        let mut world = bonded();
        let pulling =
            |world: &World| grabbing(vec2((450.0 + speed * world.seconds()).min(690.0), 400.0));
        assert_eq!(world.run(1.0, pulling).contains(&Kind::Break), breaks, "{speed}");
    }
}

const MEMBRANE: &str = r#""membranes": [[[620, 100], [620, 800]]]"#;

#[test]
fn nothing_charged_crosses_a_membrane_at_any_speed() {
    for (charge, speed) in ["+", "-"].into_iter().flat_map(|c| [1e2, 1e3, 1e4, 1e7].map(|s| (c, s)))
    {
        let mut world = pool(&format!("{MEMBRANE}, {}", motes(&format!("{charge}596,300"))));
        world.motes.iter_mut().for_each(|mote| mote.velocity = vec2(speed, 0.1 * speed));
        assert!(world.run(1.5, |_| swimming(Vec2::X)).contains(&Kind::Bounce));
        assert!(world.motes.iter().all(|mote| mote.at.x < 620.0), "{charge} at {speed}");
    }
}

#[test]
fn nothing_charged_crosses_a_membrane_held_thrown_or_heated() {
    let mut world = pool(&format!("{MEMBRANE}, {}", motes("+560,420 +580,560 -590,300")));
    let mut kinds = world.run(0.05, |world| grabbing(world.motes[1].at));
    kinds.extend(world.run(2.0, |_| grabbing(vec2(900.0, 450.0))));
    kinds.extend(world.run(0.3, |_| grabbing(vec2(350.0, 500.0))));
    kinds.extend(world.run(0.08, |_| grabbing(vec2(900.0, 500.0))));
    kinds.extend(world.wait(0.5));
    for _ in 0..30 {
        kinds.extend(world.act(Verb::Heat, vec2(570.0, world.molly().at.y)));
        kinds.extend(world.run(0.1, |_| swimming(Vec2::X)));
    }
    for kind in [Kind::Did(Verb::Grab), Kind::Release, Kind::Did(Verb::Heat), Kind::Bounce] {
        assert!(kinds.contains(&kind), "{kind:?}");
    }
    assert!(!kinds.contains(&Kind::Pass) && world.motes.iter().all(|mote| mote.at.x < 620.0));
}

#[test]
fn long_random_input_makes_no_nan_buries_nothing_and_gets_nothing_charged_through() {
    use super::super::sim::shape::Segment;
    for (room, seed) in Room::campaign().iter().zip(100..) {
        let (mut world, mut flailer) = (World::new(room, seed), flailing(seed));
        while world.seconds() < 240.0 {
            world.step(&flailer(&world).0);
            assert!(world.hands.effort().is_finite());
            for mote in world.motes.iter().filter(|mote| mote.is_loose()) {
                assert!(mote.at.is_finite() && mote.velocity.is_finite());
                assert!(world.chart.clearance(mote.at) > 0.0, "{:?}: {mote:?}", room.header.name);
                let crosses = |membrane: &Segment| membrane.crosses(Segment(mote.was, mote.at));
                assert!(mote.charge == 0 || !room.membranes.iter().any(crosses));
            }
        }
    }
}
