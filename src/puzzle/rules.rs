//! The shape of a turn-based game's rules.

use std::fmt::{self, Display};
use std::hash::Hash;
use std::str::FromStr;

use crate::{BadMove, Status};

/// The rules of a turn-based game, as they apply to one level.
///
/// The window, the commands, undo and the save all go through [`play`](Self::play), so what the
/// player sees can't differ from what happened.
pub trait Puzzle: Sized {
    /// Everything that a move can change.
    type Position: Clone + Eq + Hash;
    /// A move. Its text is what `knock-on replay` takes and the save keeps.
    type Move: Copy + Eq + FromStr<Err = BadMove> + Display;
    /// Something that happened during a move, for the view to animate.
    type Event;

    /// The position before any move.
    fn start(&self) -> Self::Position;

    /// Makes a move, or says why the rules don't allow it.
    fn play(&self, from: &Self::Position, step: Self::Move) -> Result<Turn<Self>, Refusal>;

    /// Whether the level is won or lost in that position.
    fn status(&self, at: &Self::Position) -> Status;
}

/// What a move led to.
pub struct Turn<P: Puzzle> {
    pub(crate) position: P::Position,
    pub(crate) events: Vec<P::Event>,
}

impl<P: Puzzle> Turn<P> {
    /// A turn that ends in `position`.
    pub fn new(position: P::Position, events: Vec<P::Event>) -> Self {
        Self { position, events }
    }

    /// The position after the move.
    pub fn position(&self) -> &P::Position {
        &self.position
    }

    /// What happened on the way, in order.
    pub fn events(&self) -> &[P::Event] {
        &self.events
    }
}

/// Why the rules don't allow a move. Each game keeps its own as constants, so they compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal(&'static str);

impl Refusal {
    pub(crate) const OVER: Self = Self("the level is already over");
    pub(crate) const OFF_BOARD: Self = Self("that cell is off the board");

    /// `reason` is a lower-case clause, such as "that cell is blocked".
    pub const fn new(reason: &'static str) -> Self {
        Self(reason)
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl std::error::Error for Refusal {}
