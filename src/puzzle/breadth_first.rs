//! The solver that a puzzle has until it brings a better one.

use indexmap::IndexMap;

use super::{Answer, PuzzleLevel, Search};
use crate::Status;

const MOST_POSITIONS: usize = 200_000;

pub(super) struct BreadthFirst<P: PuzzleLevel> {
    level: P,
    /// In the order found, each with the place of the one that it came from, and the move.
    seen: IndexMap<P::Position, Option<(usize, P::Move)>>,
    next: usize,
}

impl<P: PuzzleLevel> BreadthFirst<P> {
    pub(super) fn new(level: &P, from: &P::Position) -> Self {
        Self { level: level.clone(), seen: [(from.clone(), None)].into(), next: 0 }
    }
}

impl<P: PuzzleLevel> Search<P::Move> for BreadthFirst<P> {
    fn advance(&mut self, mut work: u64) -> Option<Answer<P::Move>> {
        while work > 0 {
            let Some((at, &last)) = self.seen.get_index(self.next) else {
                return Some(Answer::Impossible);
            };
            let moves = match self.level.status(at) {
                Status::Won => {
                    let back = std::iter::successors(last, |&(from, _)| self.seen[from]);
                    let backwards: Vec<_> = back.map(|(_, step)| step).collect();
                    return Some(Answer::Solved(backwards.into_iter().rev().collect()));
                }
                _ if self.seen.len() > MOST_POSITIONS => return Some(Answer::GaveUp),
                Status::Lost => Vec::new(),
                Status::Playing => self.level.moves(at),
            };
            work = work.saturating_sub(1 + moves.len() as u64);
            let at = at.clone();
            for step in moves {
                if let Ok(turn) = self.level.play(&at, step) {
                    self.seen.entry(turn.position).or_insert(Some((self.next, step)));
                }
            }
            self.next += 1;
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Puzzle;
    use crate::games::{bloom, jelly};

    #[test]
    fn it_finds_as_short_a_win_as_a_games_own_solver_or_proves_that_there_is_none() {
        for level in &jelly::Level::shipped()[..20] {
            let answer = BreadthFirst::new(level, &level.start()).finish();
            let moves = answer.solution().unwrap();
            let play = |at, &step| level.play(&at, step).unwrap().position;
            assert_eq!(level.status(&moves.iter().fold(level.start(), play)), Status::Won);
            assert_eq!(moves.len(), level.solver().finish().solution().unwrap().len());
        }
        let level = &bloom::Level::shipped()[0];
        let waste = |at, _| level.play(&at, crate::Cell::new(5, 0)).unwrap().position;
        let hopeless = (0..3).fold(level.start(), waste);
        assert_eq!(BreadthFirst::new(level, &hopeless).finish(), Answer::Impossible);
        let level = &bloom::Level::shipped()[17];
        assert_eq!(BreadthFirst::new(level, &level.start()).finish(), Answer::GaveUp);
    }
}
