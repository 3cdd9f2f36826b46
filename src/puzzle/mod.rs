//! What the four turn-based games share.

mod grid;
mod history;
mod proof;
mod rules;
mod search;

pub use grid::Cell;
pub(crate) use grid::{Grid, Symmetry};
pub(crate) use history::History;
pub(crate) use proof::{Claims, Fault, PuzzleLevel, Replayed, move_texts, replay};
pub use rules::{BadMove, Puzzle, Refusal, Turn};
pub(crate) use search::Purpose;
pub use search::{Answer, Search};
