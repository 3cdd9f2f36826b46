//! Holding a level to its claims.

use std::fmt::{self, Display};

use super::{Answer, Claims, Puzzle, move_texts};
use crate::Status;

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

impl<Move: Display> Claims<Move> {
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
