use std::collections::BTreeSet;

use fastrand::Rng;
use glam::{Vec2, vec2};

use super::player;
use crate::games::GAMES;
use crate::kit::{Mesher, Robot};
use crate::platform::{Event, Key, KeyPress, PadState, Phase, Pointer, SceneKind};

const EVENTS: usize = 100_000;

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.u32(..items.len() as u32) as usize]
}

pub(super) fn random_event(rng: &mut Rng, robot: &Robot) -> Event {
    const KEYS: [Key; 8] =
        [Key::Up, Key::Right, Key::Down, Key::Left, Key::Enter, Key::Enter, Key::Space, Key::Other];
    let letter = char::from(pick(rng, b"wasdqecuuzyrhhpmfi?"));
    let key = if rng.u8(..3) == 0 { Key::Letter(letter) } else { pick(rng, &KEYS) };
    let press = |key, letter, rng: &mut Rng| KeyPress {
        key,
        letter,
        ctrl: rng.u8(..20) == 0,
        shift: rng.bool(),
        repeat: rng.u8(..9) == 0,
    };
    let recording = robot.stage.recording();
    let buttons = recording.areas.iter().map(|area| area.rect.center());
    let mut places: Vec<_> = buttons
        .chain(recording.landmarks.iter().map(|mark| mark.1))
        .map(|at| at * robot.stage.density())
        .collect();
    places.extend([(); 3].map(|()| (vec2(rng.f32(), rng.f32()) * 1.2 - 0.1) * robot.system.pixels));
    match rng.u32(..1000) {
        0..300 => {
            Event::KeyDown(press(key, Some(letter).filter(|_| key == Key::Letter(letter)), rng))
        }
        300..420 => Event::KeyUp(key),
        420..425 => Event::KeyDown(press(Key::Escape, None, rng)),
        425..930 => Event::Pointer(Pointer {
            finger: pick(rng, &[None, None, Some(0), Some(1)]),
            phase: pick(
                rng,
                &[
                    Phase::Down,
                    Phase::Down,
                    Phase::Move,
                    Phase::Move,
                    Phase::Up,
                    Phase::Up,
                    Phase::Cancel,
                ],
            ),
            at: pick(rng, &places),
            secondary: rng.u8(..10) == 0,
        }),
        930..945 => Event::Wheel(rng.f32() * 800.0 - 400.0),
        945..985 => Event::Pad(PadState {
            buttons: rng.u32(..) & rng.u32(..) & rng.u32(..),
            sticks: [(); 2].map(|()| vec2(rng.f32(), rng.f32()) * 2.0 - 1.0),
        }),
        985..991 => Event::Focus(rng.bool()),
        _ => {
            let game = pick(rng, GAMES);
            Event::Address(format!("{}/{}", game.id, rng.u32(..=game.shelf.count() as u32)))
        }
    }
}

#[test]
fn random_input_never_panics_or_gets_stuck() {
    let (mut rng, mut robot, mut mesher) = (Rng::with_seed(1), player(""), Mesher::default());
    let (mut sent, mut seen) = (0, BTreeSet::new());
    while sent < EVENTS {
        for _ in 0..400 {
            let mut events: Vec<_> =
                (0..rng.u8(..3)).map(|_| random_event(&mut rng, &robot)).collect();
            // Half of all presses are let go of where they began, which makes a click.
            if let (Some(&Event::Pointer(pointer)), true) = (events.last(), rng.bool()) {
                events.push(Event::Pointer(Pointer { phase: Phase::Up, ..pointer }));
            }
            if rng.u8(..) == 0 {
                robot.system.pixels = pick(
                    &mut rng,
                    &[
                        Vec2::ZERO,
                        vec2(9.0, 900.0),
                        vec2(360.0, 640.0),
                        vec2(640.0, 360.0),
                        vec2(1280.0, 720.0),
                        vec2(3840.0, 2160.0),
                    ],
                );
                robot.system.ratio = pick(&mut rng, &[1.0, 1.5, 3.0]);
                robot.system.japanese = rng.bool();
            }
            robot.send(&events);
            if rng.u8(..40) == 0 {
                robot.stage.draw(&mut mesher);
                let vertices = mesher.batches().iter().flat_map(|batch| &batch.vertices);
                assert!(
                    vertices.into_iter().all(|vertex| vertex.position.is_finite()),
                    "{:?}",
                    robot.stage.page()
                );
            }
            sent += events.len();
            seen.insert((robot.data("scene"), robot.data("game")));
        }
        // From wherever that led, everything comes to rest, and Escape is heard.
        robot.send(&[Event::Pad(PadState::default()), Event::Focus(false)]);
        let before = robot.run("settle").stage.page();
        let is_heard = (0..2).any(|_| robot.run("key:Escape settle").stage.page() != before);
        assert!(is_heard || before.kind == SceneKind::Title, "{before:?}");
    }
    for game in GAMES {
        assert!(
            ["select", "play"].iter().all(|&scene| seen.contains(&(scene.into(), game.id.into()))),
            "{}",
            game.id
        );
    }
}
