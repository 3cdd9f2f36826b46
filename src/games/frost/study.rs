//! What an author is told of a pane.

use super::bits::{Bits, Rows};
use super::level::{Level, Thing};
use super::solve::{Sweep, WORK_TO_BEGIN, budget};
use crate::job::{Fuel, Job};
use crate::puzzle::{Answer, Cell, Flaw, MOST_WAYS, Purpose, Study};

/// With more winning placements than this, no piece is looked into.
const MOST_WINS: usize = 10_000;

impl Study for Level {
    fn prove(&self) -> Job<'static, Answer<Cell>> {
        let level = self.clone();
        Job::new(async move |fuel| {
            let mut sweep = Sweep::begin(&level, budget(Purpose::Hint), &fuel).await;
            match sweep.next(&fuel).await {
                Some(seeds) => Answer::Solved(seeds),
                None if sweep.is_whole => Answer::Impossible,
                None => Answer::GaveUp,
            }
        })
    }

    fn count_ways(&self, _: &[Cell]) -> Job<'static, Option<u32>> {
        let level = self.clone();
        Job::new(async move |fuel| {
            let mut sweep = Sweep::begin(&level, budget(Purpose::Hint), &fuel).await;
            for ways in 0..MOST_WAYS {
                if sweep.next(&fuel).await.is_none() {
                    return sweep.is_whole.then_some(ways);
                }
            }
            Some(MOST_WAYS)
        })
    }

    fn find_idle(&self, win: &[Cell]) -> Job<'static, Vec<Flaw>> {
        let (level, win) = (self.clone(), win.to_vec());
        Job::new(async move |fuel| {
            let mut inspector = Inspector { budget: budget(Purpose::Hint), fuel: &fuel };
            let mut flaws = Vec::new();
            if inspector.has_spare_seed(&level).await {
                flaws.push(Flaw::new("frost.advice.seeds", "seeds"));
            }
            if let Some(wins) = inspector.wins(&level, MOST_WINS).await {
                inspector.add_idle_pieces(&level, &win, &wins, &mut flaws).await;
            }
            flaws
        })
    }
}

/// Runs many sweeps on one budget.
struct Inspector<'a> {
    budget: u64,
    fuel: &'a Fuel,
}

impl Inspector<'_> {
    async fn has_spare_seed(&mut self, level: &Level) -> bool {
        for seeds in 1..level.seeds {
            let fewer = Level { seeds, ..level.clone() };
            let mut sweep = Sweep::begin(&fewer, self.budget, self.fuel).await;
            let wins = sweep.next(self.fuel).await.is_some();
            self.budget = sweep.budget;
            if wins {
                return true;
            }
        }
        false
    }

    /// Every winning placement as a number, in order. None if there are more than `most`, or the
    /// budget runs out.
    async fn wins(&mut self, level: &Level, most: usize) -> Option<Vec<u32>> {
        let mut sweep = Sweep::begin(level, self.budget, self.fuel).await;
        let mut wins = Vec::new();
        while wins.len() <= most
            && let Some(seeds) = sweep.next(self.fuel).await
        {
            let mut places: Vec<_> = seeds.iter().map(|&s| level.grid.index(s) as u32).collect();
            places.sort_unstable();
            wins.push(places.into_iter().fold(0, |number, place| number << 10 | place));
        }
        self.budget = sweep.budget;
        self.fuel.spend(wins.len() as u64).await;
        wins.sort_unstable();
        sweep.is_whole.then_some(wins)
    }

    async fn add_idle_pieces(
        &mut self,
        level: &Level,
        win: &[Cell],
        wins: &[u32],
        flaws: &mut Vec<Flaw>,
    ) {
        let frost = level.grow(win.to_vec()).position.frozen;
        for (thing, advice, field) in [
            (Thing::Ember, "frost.advice.ember", "embers"),
            (Thing::Star, "frost.advice.star", "stars"),
            (Thing::Stone, "frost.advice.stone", "stones"),
        ] {
            // A pane needs a star.
            let is_needed = thing == Thing::Star && level.count(thing) == 1;
            for cell in level.all(thing).into_iter().filter(|_| !is_needed) {
                let setup = 3 * WORK_TO_BEGIN * level.grid.area() as u64;
                let Some(left) = self.budget.checked_sub(setup) else { return };
                self.budget = left;
                self.fuel.spend(setup).await;
                let mut rest = level.clone();
                rest.put(cell, Thing::Dot);
                // A stone that shapes the winning frost is at work, whatever else would win.
                let changed = rest.grow(win.to_vec()).position.frozen & !Rows::only(cell);
                if changed == frost & !Rows::only(cell)
                    && self.wins(&rest, wins.len()).await.is_some_and(|others| others == wins)
                {
                    flaws.push(Flaw::new(advice, field).at(cell));
                }
            }
        }
    }
}
