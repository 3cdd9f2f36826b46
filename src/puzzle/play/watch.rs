//! A level that plays itself, for `--watch`.

use std::collections::VecDeque;

use crate::job::Job;
use crate::kit::{Frame, icons, tr};
use crate::puzzle::{Answer, Purpose, PuzzleLevel, search};

/// Seconds before the first move, between moves, and after the last.
const FIRST_PAUSE: f32 = 1.0;
const PAUSE: f32 = 0.45;
const LAST_PAUSE: f32 = 2.0;
/// An author's level may need a long search, which may then take most of each frame.
const LONG_SLICES: u64 = 12;

pub(super) struct Watcher<Move> {
    search: Option<Job<'static, Answer<Move>>>,
    moves: VecDeque<Move>,
    pause: f32,
    /// The work that the search does each frame.
    work: u64,
}

impl<Move: Copy + 'static> Watcher<Move> {
    pub(super) fn new<P: PuzzleLevel<Move = Move>>(level: &P, is_shipped: bool) -> Self {
        let (purpose, work) = if is_shipped {
            (Purpose::Hint, P::SLICE)
        } else {
            (Purpose::Proof, LONG_SLICES * P::SLICE)
        };
        let stored = level.solution().map(<[_]>::to_vec).filter(|moves| !moves.is_empty());
        let search = stored.is_none().then(|| search::job(level.search(&level.start(), purpose)));
        Self { search, moves: stored.unwrap_or_default().into(), pause: FIRST_PAUSE, work }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.search.is_none() && self.moves.is_empty() && self.pause <= 0.0
    }

    pub(super) fn next_move(&mut self, is_busy: bool, frame: &mut Frame) -> Option<Move> {
        if self.is_finished() {
            return None;
        }
        frame.stay_awake();
        if let Some(search) = &mut self.search {
            frame.mark_busy();
            match search.advance(self.work)? {
                Answer::Solved(moves) => self.moves = moves.into(),
                Answer::Impossible => frame.toast(icons::hint, tr!("hint.impossible")),
                Answer::GaveUp => frame.toast(icons::hint, tr!("hint.gave-up")),
            }
            self.search = None;
        }
        self.pause -= if is_busy { 0.0 } else { frame.dt() };
        let step = if self.pause <= 0.0 { self.moves.pop_front()? } else { return None };
        self.pause = if self.moves.is_empty() { LAST_PAUSE } else { PAUSE };
        Some(step)
    }
}
