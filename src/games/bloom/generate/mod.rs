//! Making a level to order.
//!
//! It lays out a [`tray`], and climbs to the few taps that do most on it. Those are the answer.
//! Then it marks goals that they meet, until nothing shorter or more direct meets them all. Of the
//! trays on which the greedy and the careless player do badly enough, it keeps the liveliest.

mod tray;

use fastrand::Rng;

use tray::{Plan, Tray};

use super::grade::measures;
use super::level::{Goal, GoalKind, Level, SPARE_MOVES, TRAY};
use super::rules::{Bed, CellSet, Shape, only};
use super::solve::{Greedy, HINT_WORK, Meter, Solver, careless_wins};
use crate::job::Fuel;
use crate::puzzle::dice::{below, pick};
use crate::puzzle::{Answer, Cell, Claims, Order, Purpose, Puzzle};

/// For each grade, the work of a round.
const ROUND_WORK: [u64; 3] = [500_000, 2_500_000, 9_000_000];
/// For each grade, the most waves in a cascade of the answer, so that it can be foreseen.
const MOST_WAVES: [u8; 3] = [6, 7, 8];
/// The most work on one tray, which is well within a hint's.
const TRAY_WORK: u64 = 2_000_000;
const WORK_TO_LAY_OUT: u64 = 1_000;
/// The steps of a climb, for each tap of the answer.
const CLIMB: usize = 60;
const GOALS: std::ops::RangeInclusive<usize> = 3..=8;
/// So that other runs agree, the greedy player may win only a third as often as the grade allows.
const RUNS: u32 = 300;
const MARGIN: u32 = 3;
/// For each grade, the most runs in a hundred in which the careless player may make par.
const MOST_CARELESS: [u32; 3] = [35, 8, 3];

pub(super) async fn generate(order: Order, fuel: Fuel) -> Level {
    let rng = &mut Rng::with_seed(order.seed ^ ((order.grade as u64) << 32));
    loop {
        let Some(mut level) = round(order, rng, &fuel).await else { continue };
        // A hint must find its own way, within a share of its work.
        let meter = &mut Meter::new(fuel.clone(), HINT_WORK / 4);
        if let Answer::Solved(taps) = Solver::shortest(&level).run(meter).await {
            level.claims = Claims { par: Some(taps.len()), solution: Some(taps) };
            return level;
        }
    }
}

/// The best level with one outline, kind of goal and par.
async fn round(order: Order, rng: &mut Rng, fuel: &Fuel) -> Option<Level> {
    let plan = Plan::draw(order, rng);
    let (pars, percent) = measures(order.grade);
    let par = pick(rng, &[*pars.start(), *pars.end()]);
    let mut best: Option<(i32, Level)> = None;
    let mut spent = 0;
    while spent < ROUND_WORK[order.grade as usize] {
        let meter = &mut Meter::new(fuel.clone(), TRAY_WORK);
        meter.spend(WORK_TO_LAY_OUT).await;
        let tray = plan.tray(par as u8 + SPARE_MOVES, rng);
        let answer = climb(&tray, par, MOST_WAVES[order.grade as usize], rng, meter).await;
        if let Some(answer) = answer
            && let Some(level) = mark_goals(&tray, &answer, rng, meter).await
        {
            let greedy = Greedy::play(&level, par, RUNS, rng.u64(..), meter).await;
            let merit = merit(&level, &answer, greedy);
            if (percent == 100 || greedy.wins_at_most(percent / MARGIN))
                && best.as_ref().is_none_or(|best| merit > best.0)
                && careless_wins(&level, par, rng, meter).await
                    <= MOST_CARELESS[order.grade as usize]
            {
                best = Some((merit, level));
            }
        }
        spent += TRAY_WORK - meter.left();
    }
    best.map(|(_, level)| level)
}

/// Some taps, and what they do.
struct Play {
    taps: Vec<Cell>,
    end: Bed,
    bloomed: CellSet,
    cascades: u32,
    /// How many flowers bloom at the last tap.
    finale: u32,
}

impl Play {
    /// None if a cascade is too long to foresee, or the last tap sets off too little.
    fn new(start: Bed, shape: &Shape, taps: Vec<Cell>, most_waves: u8) -> Option<Self> {
        let mut play = Self { taps, end: start, bloomed: 0, cascades: 0, finale: 0 };
        for &cell in &play.taps {
            let tapped = play.end.tap(shape, TRAY.index(cell));
            if tapped.waves > most_waves {
                return None;
            }
            play.end = tapped.bed;
            play.bloomed |= tapped.bloomed;
            play.cascades += u32::from(tapped.waves > 0);
            play.finale = tapped.bloomed.count_ones();
        }
        (play.finale >= 4).then_some(play)
    }
}

/// The energy that a goal on all of `orbit` could ask them to gain, if it is to be met at the `end`.
fn gain(level: &Level, orbit: CellSet, end: &Bed, bloomed: CellSet) -> u8 {
    let first = orbit.trailing_zeros() as usize;
    let lack = level.capacity[first] - level.energy[first];
    match level.kind {
        GoalKind::Bloom => lack * u8::from(orbit & !bloomed == 0),
        GoalKind::Charge => (1..lack).filter(|&less| orbit & !end.within(less) == 0).count() as u8,
    }
}

/// Changes a tap or two at a time, toward the play that could meet the most goals.
async fn climb(
    Tray { level, orbits }: &Tray,
    par: usize,
    most_waves: u8,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Option<Play> {
    const WORK_A_TAP: usize = 14;
    let cells: Vec<_> = level.open_cells().collect();
    let shape = level.shape();
    let start = Bed::new(level, &level.start().garden);
    let mut best: Option<(u32, Play)> = None;
    for _ in 0..CLIMB * par {
        let mut taps = match &best {
            Some((_, play)) => play.taps.clone(),
            None => (0..par).map(|_| pick(rng, &cells)).collect(),
        };
        let cell = pick(rng, &cells);
        (0..1 + below(rng, 2)).for_each(|_| taps[below(rng, par)] = cell);
        let Some(play) = Play::new(start, &shape, taps, most_waves) else { continue };
        let worth = |&orbit: &CellSet| {
            u32::from(gain(level, orbit, &play.end, play.bloomed)) * orbit.count_ones()
        };
        let worth = 2 * orbits.iter().map(worth).sum::<u32>() + play.bloomed.count_ones();
        if best.as_ref().is_none_or(|best| worth >= best.0) {
            best = Some((worth, play));
        }
    }
    meter.spend((CLIMB * par * par * WORK_A_TAP) as u64).await;
    best.map(|(_, play)| play)
        .filter(|play| 5 * play.bloomed.count_ones() as usize >= 2 * cells.len())
}

/// The tray with goals that `answer` meets, and no shorter win, nor one that taps only goals.
async fn mark_goals(tray: &Tray, answer: &Play, rng: &mut Rng, meter: &mut Meter) -> Option<Level> {
    let mut level = tray.level.clone();
    let par = answer.taps.len() as u8;
    let tapped = answer.taps.iter().fold(0, |cells, &cell| cells | only(cell));
    let asked = |orbit| gain(&tray.level, orbit, &answer.end, answer.bloomed);
    // Goals that ask for much come first, and those that give the answer's taps away last.
    let rank = |&orbit: &CellSet| {
        (3 * asked(orbit) + 4 * u8::from(orbit & tapped == 0) + rng.u8(0..5), orbit)
    };
    let mut unmarked: Vec<_> = tray.orbits.iter().filter(|&&o| asked(o) > 0).map(rank).collect();
    loop {
        let mut rival = None;
        if level.goals.len() >= *GOALS.start() {
            let solver = || Solver::new(&level, &level.start(), Purpose::WayBack);
            let mut found = solver().marked_only().within(par).run(meter).await;
            if found == Answer::Impossible {
                found = solver().within(par - 1).run(meter).await;
            }
            if found == Answer::Impossible {
                level.goals.sort_by_key(|goal| goal.cell);
                return Some(level);
            }
            rival = Some(level.outcome(found.solution()?));
        }
        let is_missed = |orbit| {
            rival.is_none_or(|rival| gain(&level, orbit, &rival.bed, rival.bloomed) < asked(orbit))
        };
        let (_, orbit) = unmarked.iter().copied().filter(|&(_, orbit)| is_missed(orbit)).max()?;
        unmarked.retain(|other| other.1 != orbit);
        for cell in TRAY.cells().filter(|&cell| orbit & only(cell) != 0) {
            let charge = level.energy[TRAY.index(cell)] + asked(orbit);
            let target = if level.kind == GoalKind::Charge { charge } else { 0 };
            level.goals.push(Goal { cell, target });
        }
        if level.goals.len() > *GOALS.end() {
            return None;
        }
    }
}

/// Most of the tray takes part, a small cascade or two prepares a large one, and greed fails.
/// On a tray that is nearly all ripe, it hardly matters where a tap goes.
fn merit(level: &Level, answer: &Play, greedy: Greedy) -> i32 {
    let shape = level.shape();
    let idle = (shape.open & !shape.marked & !answer.bloomed).count_ones();
    let failures = 6 * (greedy.runs - greedy.wins) / greedy.runs;
    let lively = answer.finale.min(14) + 4 * answer.cascades.min(3) + failures;
    let ripe = (shape.open & Bed::new(level, &level.start().garden).within(1)).count_ones();
    let overripe = ripe.saturating_sub(shape.open.count_ones() / 2);
    lively as i32 - (2 * idle + overripe) as i32 - level.goals.len() as i32
}
