//! Hints from any position, worked out a slice at a time.

use rustc_hash::FxHashMap;

use super::{Answer, History, Purpose, PuzzleLevel, Search};
use crate::Status;

/// After this many searches have given up, earlier positions are no longer searched.
const PATIENCE: u32 = 3;
/// A hint's slices grow to their full size over this many frames, because a page runs a solver
/// slowly until the browser has seen that it is worth optimizing.
const WARMING: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hint<Move> {
    Play(Move),
    /// No win from here: that is `proved`, or else the search gave up. `undos` leads back to a
    /// position known to be winnable, if there is one.
    Stuck {
        proved: bool,
        undos: Option<usize>,
    },
}

/// A search that is working back through the history.
struct Seeking<Move> {
    undos: usize,
    search: Option<Box<dyn Search<Move>>>,
    /// The present position is proved lost.
    proved: bool,
    gave_up: u32,
    slices: u64,
}

pub(super) struct Hinter<P: PuzzleLevel> {
    /// The next move from every position on a plan. Following it can't go round in a circle,
    /// because a new plan replaces the old one wherever they meet.
    plans: FxHashMap<P::Position, P::Move>,
    seeking: Option<Seeking<P::Move>>,
    /// `check` has proved that the level can be won from its start.
    is_shipped: bool,
}

impl<P: PuzzleLevel> Hinter<P> {
    pub(super) fn new(level: &P, is_shipped: bool) -> Self {
        let mut hinter = Self { plans: FxHashMap::default(), seeking: None, is_shipped };
        // A proved solution is the first plan, so that a hint agrees with the level's tip.
        if let Some(solution) = level.claims().solution.as_ref().filter(|_| is_shipped) {
            hinter.learn(level, &level.start(), solution);
        }
        hinter
    }

    pub(super) fn ask(&mut self) {
        self.seeking.get_or_insert(Seeking {
            undos: 0,
            search: None,
            proved: false,
            gave_up: 0,
            slices: 0,
        });
    }

    pub(super) fn abandon(&mut self) {
        self.seeking = None;
    }

    pub(super) fn is_seeking(&self) -> bool {
        self.seeking.is_some()
    }

    /// Keeps `moves`, which win from `from`, as the plan.
    fn learn(&mut self, level: &P, from: &P::Position, moves: &[P::Move]) {
        let mut position = from.clone();
        for &step in moves {
            let Ok(turn) = level.play(&position, step) else { return };
            self.plans.insert(std::mem::replace(&mut position, turn.position), step);
        }
    }

    /// Does one frame's work, and gives the hint once there is one.
    pub(super) fn advance(&mut self, level: &P, history: &History<P>) -> Option<Hint<P::Move>> {
        let mut seeking = self.seeking.take()?;
        let stuck =
            |seeking: &Seeking<_>, undos| Some(Hint::Stuck { proved: seeking.proved, undos });
        let Some(position) = history.earlier(seeking.undos) else { return stuck(&seeking, None) };
        let is_proved_start = self.is_shipped && seeking.undos == history.depth();
        match (seeking.undos, self.plans.get(position)) {
            (0, Some(&step)) => return Some(Hint::Play(step)),
            (undos @ 1.., plan) if plan.is_some() || is_proved_start => {
                return stuck(&seeking, Some(undos));
            }
            _ => {}
        }
        let answer = if level.status(position) != Status::Playing {
            Some(Answer::Impossible)
        } else if seeking.gave_up >= PATIENCE {
            Some(Answer::GaveUp)
        } else {
            seeking.slices += 1;
            seeking
                .search
                .get_or_insert_with(|| level.search(position, Purpose::Hint))
                .advance(P::SLICE * seeking.slices.min(WARMING) / WARMING)
        };
        if let Some(answer) = answer {
            seeking.search = None;
            if let Answer::Solved(moves) = &answer {
                self.learn(level, position, moves);
            }
            if !self.plans.contains_key(position) {
                seeking.proved |= seeking.undos == 0 && answer == Answer::Impossible;
                seeking.gave_up += u32::from(answer == Answer::GaveUp);
                seeking.undos += 1;
            }
        }
        self.seeking = Some(seeking);
        None
    }
}
