//! Every short win. Two that tap the same cells equally often are one way, whatever their order.

use super::bound::Goals;
use super::cascades::Cascades;
use super::meter::Meter;
use super::{STEP, top_up};
use crate::games::bloom::level::{CELLS, Level, TRAY};
use crate::games::bloom::rules::Bed;
use crate::puzzle::{Cell, Puzzle};

const WORK_TO_KEEP: u64 = 60;

/// A bed on the way to a win, and the cascades from it.
struct Stage {
    bed: Bed,
    cascades: Cascades,
    /// The taps that are left, and how many of them its cascades take just now.
    left: u8,
    taps: u8,
}

struct Walk<'a> {
    level: &'a Level,
    goals: Goals,
    /// Only the first `depth` are in use.
    stages: Vec<Stage>,
    depth: usize,
    ways: Vec<Vec<Cell>>,
    tallies: Vec<[u8; CELLS]>,
    work: u64,
}

/// One order of each way to win within `par` taps, until there are `most`. None if it gave up.
pub(crate) async fn ways(
    level: &Level,
    par: usize,
    most: usize,
    meter: &mut Meter,
) -> Option<Vec<Vec<Cell>>> {
    let bed = Bed::new(level, &level.start().garden);
    let shape = level.shape();
    let stage = |_| Stage { bed, cascades: Cascades::new(shape), left: 0, taps: 0 };
    let mut walk = Walk {
        level,
        goals: Goals::new(level),
        stages: (0..par).map(stage).collect(),
        depth: 0,
        ways: Vec::new(),
        tallies: Vec::new(),
        work: super::WORK_TO_BEGIN,
    };
    walk.arrive(bed, par as u8);
    loop {
        while walk.work < STEP && walk.depth > 0 && walk.ways.len() < most {
            walk.step();
        }
        meter.spend(std::mem::take(&mut walk.work)).await;
        if walk.depth == 0 || walk.ways.len() >= most {
            return Some(walk.ways);
        }
        if meter.left() == 0 {
            return None;
        }
    }
}

impl Walk<'_> {
    fn step(&mut self) {
        let stage = &mut self.stages[self.depth - 1];
        if !stage.cascades.is_finished() {
            if let Some(bed) = stage.cascades.step(&mut self.work) {
                let left = stage.left - stage.taps;
                self.arrive(bed, left);
            }
            return;
        }
        self.work += 1;
        stage.taps += 1;
        let Stage { bed, left, taps, .. } = *stage;
        let is_hopeless =
            taps == left && self.goals.least_in_one_cascade(&bed, left, &mut self.work) > left;
        if taps > left || is_hopeless {
            self.depth -= 1;
        } else {
            stage.cascades.begin(bed, taps);
        }
    }

    fn arrive(&mut self, bed: Bed, left: u8) {
        self.work += 1;
        let more = self.goals.top_up(&bed);
        if more.is_some_and(|more| more <= left) {
            self.keep(&bed);
        }
        if left > 0 && more != Some(0) {
            let stage = &mut self.stages[self.depth];
            stage.bed = bed;
            stage.left = left;
            stage.taps = 0;
            self.depth += 1;
        }
    }

    fn keep(&mut self, bed: &Bed) {
        self.work += WORK_TO_KEEP;
        let mut way = Vec::new();
        for Stage { cascades, taps, .. } in &self.stages[..self.depth] {
            let taps = cascades.taps[..usize::from(*taps)].iter().rev();
            way.extend(taps.map(|&index| TRAY.cell(index.into())));
        }
        way.extend(top_up(self.level, bed));
        let mut tally = [0; CELLS];
        way.iter().for_each(|&cell| tally[TRAY.index(cell)] += 1);
        if !self.tallies.contains(&tally) {
            self.tallies.push(tally);
            self.ways.push(way);
        }
    }
}
