//! What the commands ask of a puzzle: a search, a report, and its gates.

use std::fmt::{self, Display};

use super::hint::Hinter;
use super::{Answer, History, Purpose, Puzzle, Search};
use crate::Status;
use crate::level::{Field, Fields, LevelFile, Problem, Record};

/// A puzzle's level with all that the commands and the hints need of it.
pub(crate) trait PuzzleLevel: Puzzle + LevelFile {
    /// The work that a hint's search does each frame: about half a millisecond's worth on the desktop.
    const SLICE: u64;

    /// Looks for a win from `from`. Where the game has a par, the win is a shortest one.
    fn search(&self, from: &Self::Position, purpose: Purpose) -> Box<dyn Search<Self::Move>>;

    /// The answer of `solve`, and the fields that this game adds to it.
    fn solve(&self) -> (Answer<Self::Move>, Record) {
        (self.search(&self.start(), Purpose::Proof).finish(), Record::new())
    }

    /// The frames for which a hint, asked for after `moves`, keeps the player waiting.
    fn wait_for_hint(&self, moves: &[Self::Move]) -> impl Iterator<Item = ()> {
        let mut history = History::new(self);
        moves.iter().for_each(|&step| drop(history.play(self, step)));
        let is_shipped = Self::campaign().iter().any(|level| std::ptr::eq(level, self));
        let mut hinter = Hinter::new(self, is_shipped);
        hinter.ask();
        std::iter::from_fn(move || hinter.is_seeking().then(|| _ = hinter.advance(self, &history)))
    }

    /// The board as text, for `replay`.
    fn picture(&self, at: &Self::Position) -> String;

    /// The fields that this game adds to `replay --json`. `events` are the last move's.
    fn report(&self, at: &Self::Position, events: &[Self::Event]) -> Record;

    fn claims(&self) -> &Claims<Self::Move>;

    /// The gates that `campaign[index]` fails.
    fn gates(campaign: &[Self], index: usize) -> Vec<Fault>;

    /// A new pack, for a game that has a generator. It reports levels done and levels in all.
    fn generate(
        _seed: u64,
        _progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Result<Vec<Self>, String> {
        Err("its levels are authored, so it has no generator".into())
    }
}

/// A gate that a level fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub(crate) gate: &'static str,
    detail: String,
}

impl Fault {
    pub(crate) fn new(gate: &'static str, detail: impl Into<String>) -> Self {
        Self { gate, detail: detail.into() }
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.gate, self.detail)
    }
}

/// What a level file says of its own answer. No solver reads this; `check` tests it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Claims<Move> {
    pub(crate) par: Option<usize>,
    pub(crate) solution: Option<Vec<Move>>,
}

impl<Move> Default for Claims<Move> {
    fn default() -> Self {
        Self { par: None, solution: None }
    }
}

impl<Move: std::str::FromStr<Err: Display> + Display> Claims<Move> {
    pub(crate) fn read(fields: &Fields) -> Result<Self, Problem> {
        Ok(Self {
            par: fields.optional("par", |field| field.integer(1..=9999))?,
            solution: fields.optional("solution", |field| field.list(Field::parsed))?,
        })
    }

    pub(crate) fn write(&self) -> Record {
        let solution = self.solution.as_deref().map(move_texts);
        Record::new().maybe("par", &self.par).maybe("solution", &solution)
    }

    /// The gates that every level faces, an author's too, given what a search of it found.
    pub(crate) fn faults<P: Puzzle<Move = Move>>(
        &self,
        level: &P,
        found: &Answer<Move>,
    ) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut shown_to_win = false;
        if let Some(solution) = &self.solution {
            match replay(level, &move_texts(solution)).map(|end| level.status(&end.position)) {
                Ok(Status::Won) => shown_to_win = true,
                Ok(_) => faults.push(Fault::new("solution", "the stored solution doesn't win")),
                Err(refusal) => faults.push(Fault::new("solution", refusal)),
            }
        }
        faults.extend(match (found, self.par) {
            (Answer::Solved(best), Some(par)) if best.len() != par => {
                Some(Fault::new("par", format!("par is {}, not {par}", best.len())))
            }
            (Answer::Impossible, _) => Some(Fault::new("winnable", "the level can't be won")),
            (Answer::GaveUp, _) if !shown_to_win => {
                Some(Fault::new("winnable", "the solver gave up, and no stored solution wins"))
            }
            (Answer::GaveUp, Some(_)) => {
                Some(Fault::new("par", "the solver gave up on proving it"))
            }
            _ => None,
        });
        faults
    }
}

pub(crate) fn move_texts(moves: &[impl Display]) -> Vec<String> {
    moves.iter().map(ToString::to_string).collect()
}

/// Where a list of moves ended.
pub(crate) struct Replayed<P: Puzzle> {
    pub(crate) position: P::Position,
    /// Of the last move.
    pub(crate) events: Vec<P::Event>,
}

/// Plays `moves` from the start. A refusal gives the move's place in the list and the reason.
pub(crate) fn replay<P: Puzzle>(
    level: &P,
    moves: &[impl AsRef<str>],
) -> Result<Replayed<P>, String> {
    let mut end = Replayed { position: level.start(), events: Vec::new() };
    for (index, text) in moves.iter().map(AsRef::as_ref).enumerate() {
        let refused = |why: &dyn Display| format!("move {} ({text}) is refused: {why}", index + 1);
        let step = text.parse().map_err(|why| refused(&why))?;
        let turn = level.play(&end.position, step).map_err(|why| refused(&why))?;
        end = Replayed { position: turn.position, events: turn.events };
    }
    Ok(end)
}
