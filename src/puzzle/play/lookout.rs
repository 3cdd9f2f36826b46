//! Notices, unasked, that the player has been playing on in a position that can't be won.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::Status;
use crate::job::Job;
use crate::kit::Frame;
use crate::puzzle::{Answer, History, Purpose, Puzzle, PuzzleLevel, search};

/// It keeps quiet for this many moves, so that it gives away no single one.
const PATIENCE: usize = 3;

type Search<P> = Job<'static, Answer<<P as Puzzle>::Move>>;

pub(super) struct Lookout<P: PuzzleLevel> {
    search: Option<(P::Position, Search<P>)>,
    /// For each position that has been searched, whether it is proved lost.
    is_lost: FxHashMap<P::Position, bool>,
    /// The lost positions of which the player has been warned, and will be again on the way back.
    warned: FxHashSet<P::Position>,
}

impl<P: PuzzleLevel> Lookout<P> {
    pub(super) fn new() -> Self {
        Self { search: None, is_lost: FxHashMap::default(), warned: FxHashSet::default() }
    }

    pub(super) fn warns_of(&self, position: &P::Position) -> bool {
        self.warned.contains(position)
    }

    /// Does a frame's share of looking, and says whether that has raised the warning.
    pub(super) fn advance(&mut self, level: &P, history: &History<P>, frame: &mut Frame) -> bool {
        let here = history.position();
        let is_due = !self.warns_of(here) && level.status(here) == Status::Playing;
        let Some(earlier) = history.ancestor(PATIENCE).filter(|_| is_due) else { return false };
        let was_warned = history.ancestor(1).is_some_and(|last| self.warns_of(last));
        match self.is_lost.get(earlier) {
            _ if was_warned => _ = self.warned.insert(here.clone()),
            Some(true) => {
                self.warned.extend((0..=PATIENCE).filter_map(|nth| history.ancestor(nth).cloned()));
                return true;
            }
            Some(false) => {}
            None => self.look_at(level, earlier, frame),
        }
        false
    }

    fn look_at(&mut self, level: &P, position: &P::Position, frame: &mut Frame) {
        frame.mark_busy();
        self.search.take_if(|(searched, _)| searched != position);
        let begin = || (position.clone(), search::job(level.search(position, Purpose::WayBack)));
        if let Some(answer) = self.search.get_or_insert_with(begin).1.advance(P::SLICE / 2) {
            self.is_lost.insert(position.clone(), answer == Answer::Impossible);
            self.search = None;
        }
    }
}
