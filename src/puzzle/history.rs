//! Undo and redo, without limit. A restart is one more step, so it can be undone too.

use super::{Puzzle, Refusal};
use crate::Status;

struct Step<P: Puzzle> {
    position: P::Position,
    /// The move that led here; none at the start and after a restart.
    by: Option<P::Move>,
    /// A hint was given in the attempt that this is part of.
    hinted: bool,
}

pub(crate) struct History<P: Puzzle> {
    steps: Vec<Step<P>>,
    now: usize,
}

impl<P: Puzzle> History<P> {
    pub(crate) fn new(level: &P) -> Self {
        Self { steps: vec![Step { position: level.start(), by: None, hinted: false }], now: 0 }
    }

    /// Replays the moves of an unfinished attempt, as far as they still make sense.
    pub(crate) fn resume(&mut self, level: &P, moves: &[String], hinted: bool) {
        self.steps[self.now].hinted = hinted;
        for step in moves.iter().map_while(|text| text.parse().ok()) {
            match level.play(self.position(), step) {
                Ok(turn) if level.status(&turn.position) == Status::Playing => {
                    self.push(Step { position: turn.position, by: Some(step), hinted });
                }
                _ => break,
            }
        }
    }

    pub(crate) fn is_hinted(&self) -> bool {
        self.steps[self.now].hinted
    }

    /// Undo doesn't take a hint back, but a restart begins a clean attempt.
    pub(crate) fn mark_hinted(&mut self) {
        let start = self.now - self.move_count();
        self.steps[start].hinted = true;
        let attempt = self.steps[start + 1..].iter_mut().take_while(|step| step.by.is_some());
        attempt.for_each(|step| step.hinted = true);
    }

    pub(crate) fn position(&self) -> &P::Position {
        &self.steps[self.now].position
    }

    /// The position that `undos` presses of Undo would bring back, within this attempt.
    pub(crate) fn earlier(&self, undos: usize) -> Option<&P::Position> {
        (undos <= self.move_count()).then(|| &self.steps[self.now - undos].position)
    }

    /// Moves made since the start or the last restart.
    pub(crate) fn move_count(&self) -> usize {
        self.steps[..=self.now].iter().rev().take_while(|step| step.by.is_some()).count()
    }

    pub(crate) fn moves(&self) -> Vec<P::Move> {
        self.steps[self.now - self.move_count()..=self.now].iter().filter_map(|s| s.by).collect()
    }

    pub(crate) fn play(&mut self, level: &P, step: P::Move) -> Result<Vec<P::Event>, Refusal> {
        let turn = level.play(self.position(), step)?;
        self.push(Step { position: turn.position, by: Some(step), hinted: self.is_hinted() });
        Ok(turn.events)
    }

    /// Goes back to the start, and says whether there was anything to go back from.
    pub(crate) fn restart(&mut self) -> bool {
        let begun = self.move_count() > 0;
        if begun {
            self.push(Step { position: self.steps[0].position.clone(), by: None, hinted: false });
        }
        begun
    }

    fn push(&mut self, step: Step<P>) {
        self.now += 1;
        self.steps.truncate(self.now);
        self.steps.push(step);
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.now > 0
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.now + 1 < self.steps.len()
    }

    pub(crate) fn undo(&mut self) -> bool {
        let possible = self.can_undo();
        self.now -= usize::from(possible);
        possible
    }

    pub(crate) fn redo(&mut self) -> bool {
        let possible = self.can_redo();
        self.now += usize::from(possible);
        possible
    }
}
