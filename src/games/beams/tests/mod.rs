mod gates;
mod grades;
mod nudge;
pub(crate) mod play;
mod properties;
mod reader;
mod rules;
mod solver;
mod study;

use super::level::Level;
use super::rules::{Move, Position};
use super::sketch;
use crate::Status;
use crate::games::commands::Report;
use crate::level::Header;
use crate::puzzle::{Answer, Cell, Claims, Purpose, Puzzle, PuzzleLevel, move_texts, replay};

/// A level drawn as [`sketch::board`] reads it.
fn board(drawing: &str) -> Level {
    let (floor, entities) = sketch::board(drawing);
    let start = floor.settle(entities).0;
    let links = (1..=9).filter(|link| drawing.contains(&format!("P{link}"))).collect();
    Level { header: Header::default(), claims: Claims::default(), group: None, floor, start, links }
}

impl Level {
    /// The position after some moves, written with spaces between them.
    #[track_caller]
    fn after(&self, moves: &str) -> Position {
        replay(self, &moves.split_whitespace().collect::<Vec<_>>()).unwrap().position
    }

    /// The solver's answer, once any solution in it has been played and seen to win.
    #[track_caller]
    fn answer(&self) -> Answer<Move> {
        let answer = self.search(&self.start, Purpose::Proof).finish();
        if let Some(moves) = answer.solution() {
            assert_eq!(self.after(&move_texts(moves).join(" ")).status, Status::Won);
        }
        answer
    }
}
