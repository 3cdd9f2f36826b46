//! What the workshop and `check` tell an author.

use super::level::{Level, MOST_MOVES, SPARE_MOVES, TRAY};
use super::rules::{CellSet, only};
use super::solve::{HINT_WORK, Meter, Solver, ways};
use crate::job::Job;
use crate::puzzle::{Answer, Cell, Flaw, MOST_WAYS, Purpose, Puzzle, Study};

const WAYS: usize = MOST_WAYS as usize;

impl Study for Level {
    fn prove(&self) -> Job<'static, Answer<Cell>> {
        let solver = Solver::shortest(self);
        Job::new(async move |fuel| solver.run(&mut Meter::new(fuel, HINT_WORK)).await)
    }

    fn count_ways(&self, win: &[Cell]) -> Job<'static, Option<u32>> {
        let level = self.clone();
        let par = win.len();
        Job::new(async move |fuel| {
            Some(ways(&level, par, WAYS, &mut Meter::new(fuel, HINT_WORK)).await?.len() as u32)
        })
    }

    fn find_idle(&self, win: &[Cell]) -> Job<'static, Vec<Flaw>> {
        let level = self.clone();
        let par = win.len();
        Job::new(async move |fuel| {
            let meter = &mut Meter::new(fuel, HINT_WORK);
            let mut flaws = Vec::new();
            let budget = par + usize::from(SPARE_MOVES);
            if usize::from(level.budget) != budget && budget <= usize::from(MOST_MOVES) {
                flaws.push(Flaw::new("bloom.advice.budget", "moveBudget").with("n", budget));
            }
            let solver = Solver::new(&level, &level.start(), Purpose::WayBack);
            if let Answer::Solved(taps) = solver.marked_only().within(par as u8).run(meter).await {
                let tapped = taps.into_iter().fold(0, |cells, cell| cells | only(cell));
                flaws.extend(advice("bloom.advice.direct", "goalTargets", tapped));
            }
            if let Some(ways) = ways(&level, par, WAYS, meter).await.filter(|w| w.len() < WAYS) {
                let flowers = idle_flowers(&level, par, &ways, meter).await;
                flaws.extend(advice("bloom.advice.flower", "capacities", flowers));
                let goals = idle_goals(&level, par, ways.len(), meter).await;
                flaws.extend(advice("bloom.advice.goal", "goalTargets", goals));
            }
            flaws
        })
    }
}

fn advice(key: &'static str, field: &str, cells: CellSet) -> Option<Flaw> {
    let flaw = Flaw::new(key, field).with("n", cells.count_ones());
    let marked = TRAY.cells().filter(|&cell| cells & only(cell) != 0);
    (cells != 0).then(|| marked.fold(flaw, Flaw::at))
}

/// Whether a level in which `count` ways are known to win at `par` has no others, and none shorter.
async fn has_just(level: &Level, par: usize, count: usize, meter: &mut Meter) -> bool {
    let found = ways(level, par, count + 1, meter).await;
    found.is_some_and(|ways| ways.len() == count && ways.iter().all(|way| way.len() == par))
}

/// The flowers that could all be stones: none is a goal, or blooms in any way.
async fn idle_flowers(level: &Level, par: usize, ways: &[Vec<Cell>], meter: &mut Meter) -> CellSet {
    let shape = level.shape();
    let mut idle = shape.open & !shape.marked;
    for way in ways {
        idle &= !level.outcome(way).bloomed;
        meter.spend(100).await;
    }
    let mut bare = level.clone();
    for cell in TRAY.cells().filter(|&cell| idle & only(cell) != 0) {
        bare.capacity[TRAY.index(cell)] = 0;
        bare.energy[TRAY.index(cell)] = 0;
    }
    if idle != 0 && has_just(&bare, par, ways.len(), meter).await { idle } else { 0 }
}

/// Goals that can all be dropped, because whatever meets the others at par meets them too.
async fn idle_goals(level: &Level, par: usize, count: usize, meter: &mut Meter) -> CellSet {
    let mut kept = level.clone();
    let mut idle = 0;
    for goal in &level.goals {
        let mut fewer = kept.clone();
        fewer.goals.retain(|other| other != goal);
        if has_just(&fewer, par, count, meter).await {
            kept = fewer;
            idle |= only(goal.cell);
        }
    }
    idle
}
