//! What the four turn-based games share.

mod board;
pub(crate) mod dice;
mod grid;
mod hint;
mod history;
mod play;
mod proof;
mod rules;
mod search;
mod view;

pub(crate) use board::{Board, Cursor, draw_beacon, draw_hint, extent, point_out, spot};
pub use grid::Cell;
pub(crate) use grid::{Grid, Symmetry};
pub(crate) use history::History;
pub(crate) use play::{PuzzleGame, make_room};
#[cfg(test)]
pub(crate) use proof::Replayed;
pub(crate) use proof::{Claims, Fault, PuzzleLevel, move_texts, replay};
pub use rules::{BadMove, Puzzle, Refusal, Turn};
pub(crate) use search::Purpose;
pub use search::{Answer, Search};
pub(crate) use view::{Award, Intent, Opening, Played, Stat, Table, Verdict, View, Words, place};
