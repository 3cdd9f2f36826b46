//! How many frames a hint takes after wrong moves, and how long each of those frames is.

use std::time::{Duration, Instant};

use fastrand::Rng;
use knock_on::{LevelError, Puzzle, Status, beams, bloom, frost, jelly};

use crate::report;

/// The numbers of random moves. A walk ends early if it loses or finds no move.
const DEPTHS: [usize; 10] = [1, 2, 3, 4, 5, 6, 8, 12, 25, 60];
/// About how many hints are asked for in each game.
const HINTS: usize = 3000;
/// Guesses at a safe move, and then as many at any move that the rules allow.
const GUESSES: usize = 2000;
const USUAL_FRAME: Duration = Duration::from_millis(2);
const LONGEST_FRAME: Duration = Duration::from_millis(16);

/// The frames of a hint that is asked for after some moves.
type Hint<P> = for<'a> fn(&'a P, &'a [<P as Puzzle>::Move]) -> Box<dyn Iterator<Item = ()> + 'a>;

/// Reports on one game: its shipped levels, some `named` positions in them, and its worst levels.
macro_rules! game {
    ($game:ident, $named:expr, $worst:expr) => {{
        let hint: Hint<$game::Level> =
            |level, moves| Box::new(knock_on::puzzle::hint_frames(level, moves));
        let name = stringify!($game);
        report_shipped(name, $game::Level::shipped(), hint, $named);
        report_worst(name, &levels($worst, $game::Level::from_json), hint);
    }};
}

pub fn run() {
    let named = [(17, "3,0"), (17, "2,0 0,0")];
    game!(bloom, &named, include_str!("../../tests/cases/bloom-worst.json"));
    game!(jelly, &[], include_str!("../../tests/cases/jelly-worst.json"));
    game!(frost, &[], include_str!("../../tests/cases/frost-worst.json"));
    game!(beams, &[], include_str!("../../tests/cases/beams-worst.json"));
}

/// Each level of a pack.
fn levels<Level>(pack: &str, read: fn(&str) -> Result<Level, LevelError>) -> Vec<Level> {
    let texts = crate::pack_levels(pack).into_iter().map(|level| level.to_string());
    texts.map(|text| read(&text).expect("it is a level")).collect()
}

fn report_shipped<P: Puzzle>(game: &str, levels: &[P], hint: Hint<P>, named: &[(usize, &str)]) {
    let mut rng = Rng::with_seed(1);
    let mut waits = Vec::new();
    let mut slices = Vec::new();
    for (level, number) in levels.iter().zip(1..) {
        for &depth in DEPTHS.iter().cycle().take(HINTS / levels.len()) {
            let moves = wander(level, depth, &mut rng);
            let frames = time_frames(level, &moves, hint);
            waits.push((frames.len(), number));
            slices.extend(frames);
        }
    }
    waits.sort();
    slices.sort();
    let (most, number) = percentile(&waits, 100);
    let count = waits.len();
    report(&format!("{game}: frames for 99% of {count} hints"), percentile(&waits, 99).0, 60);
    report(&format!("{game}: frames for the slowest (level {number})"), most, 180);
    report(&format!("{game}: 99% of their frames"), percentile(&slices, 99), USUAL_FRAME);
    for &(number, text) in named {
        let moves: Vec<_> = text.split(' ').flat_map(str::parse).collect();
        let frames = hint(&levels[number - 1], &moves).count();
        report(&format!("{game}: frames for level {number} after {text}"), frames, 60);
    }
}

fn report_worst<P: Puzzle>(game: &str, levels: &[P], hint: Hint<P>) {
    let mut rng = Rng::with_seed(1);
    let mut most = 0;
    let mut slices = Vec::new();
    for level in levels {
        let frames = time_frames(level, &wander(level, 3, &mut rng), hint);
        most = most.max(frames.len());
        slices.extend(frames);
    }
    slices.sort();
    report(&format!("{game}: frames for a hint on the worst levels"), most, 600);
    report(&format!("{game}: 99% of their frames"), percentile(&slices, 99), USUAL_FRAME);
    report(&format!("{game}: their longest frame"), percentile(&slices, 100), LONGEST_FRAME);
}

fn percentile<T: Copy>(sorted: &[T], percent: usize) -> T {
    sorted[(sorted.len() * percent).div_ceil(100) - 1]
}

/// The time of each frame. It is the least of three runs, which leaves out other programs' turns.
fn time_frames<P: Puzzle>(level: &P, moves: &[P::Move], hint: Hint<P>) -> Vec<Duration> {
    let run = || {
        let frames = hint(level, moves);
        let mut last = Instant::now();
        let lap = |()| std::mem::replace(&mut last, Instant::now()).elapsed();
        frames.map(lap).collect::<Vec<_>>()
    };
    let runs = [run(), run(), run()];
    (0..runs[0].len()).map(|nth| runs[0][nth].min(runs[1][nth]).min(runs[2][nth])).collect()
}

/// Up to `depth` random moves that don't win. They put off losing until the last, if they can.
fn wander<P: Puzzle>(level: &P, depth: usize, rng: &mut Rng) -> Vec<P::Move> {
    let mut position = level.start();
    let mut moves = Vec::new();
    while moves.len() < depth {
        let may_lose = moves.len() + 1 == depth;
        let found = (0..2 * GUESSES).find_map(|guess| {
            let step = guess_move(rng).parse().ok()?;
            let next = level.play(&position, step).ok()?.position().clone();
            let status = level.status(&next);
            let is_allowed = status == Status::Lost && (may_lose || guess > GUESSES);
            (status == Status::Playing || is_allowed).then_some((step, next))
        });
        let Some((step, next)) = found else { break };
        moves.push(step);
        position = next;
    }
    moves
}

/// The text of a move in one game or another.
fn guess_move(rng: &mut Rng) -> String {
    let [x, y, to_x, to_y] = [(); 4].map(|()| rng.u32(0..12));
    match rng.u32(0..4) {
        0 => format!("{x},{y}"),
        1 => format!("{x},{y}:{}", ["U", "D", "L", "R"][to_x as usize % 4]),
        _ => format!("{x},{y}:{to_x},{to_y}"),
    }
}
