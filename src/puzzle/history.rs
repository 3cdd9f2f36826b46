//! Undo and redo, without limit. A restart is one more step, so it can be undone too.

use super::{Puzzle, Refusal, move_texts};
use crate::Status;
use crate::save::Attempt;

/// What led to a position.
enum Cause<Move> {
    /// The level began, or began again.
    Start,
    Move(Move),
    /// These moves took the place of all the attempt's earlier ones.
    Rewrite(Vec<Move>),
}

struct Step<P: Puzzle> {
    position: P::Position,
    cause: Cause<P::Move>,
    /// A hint was given in the attempt that this is part of.
    hinted: bool,
}

pub(crate) struct History<P: Puzzle> {
    steps: Vec<Step<P>>,
    now: usize,
}

impl<P: Puzzle> History<P> {
    pub(crate) fn new(level: &P) -> Self {
        let start = Step { position: level.start(), cause: Cause::Start, hinted: false };
        Self { steps: vec![start], now: 0 }
    }

    /// Takes up a saved attempt, as far as its moves still make sense.
    pub(crate) fn resume(&mut self, level: &P, saved: &Attempt) {
        for (moves, hinted) in
            [(&saved.earlier_moves, saved.earlier_hinted), (&saved.moves, saved.hinted)]
        {
            self.restart();
            self.steps[self.now].hinted = hinted;
            for step in moves.iter().map_while(|text| text.parse().ok()) {
                match level.play(self.position(), step) {
                    Ok(turn) if level.status(&turn.position) == Status::Playing => {
                        self.push(turn.position, Cause::Move(step));
                    }
                    _ => break,
                }
            }
        }
    }

    /// What the save should keep: this attempt, and the one that Undo would bring back before it.
    pub(crate) fn to_save(&self, level: &P) -> Attempt {
        let kept = |end: usize| {
            let status = level.status(&self.steps[end].position);
            let mut attempt = Attempt::default();
            if status != Status::Won {
                attempt.hinted = self.steps[end].hinted;
                attempt.moves = move_texts(&self.moves_to(end));
                // Nobody wants to come back to a loss, so the fatal move isn't kept.
                attempt.moves.pop_if(|_| status == Status::Lost);
            }
            attempt
        };
        let mut saved = kept(self.now);
        let end = (0..self.start()).rfind(|&n| self.is_start(n + 1) && !self.is_start(n));
        if let Some(earlier) =
            end.filter(|_| level.status(self.position()) != Status::Won).map(kept)
        {
            saved.earlier_moves = earlier.moves;
            saved.earlier_hinted = earlier.hinted;
        }
        saved
    }

    pub(crate) fn is_hinted(&self) -> bool {
        self.steps[self.now].hinted
    }

    /// Undo doesn't take a hint back, but a restart begins a clean attempt.
    pub(crate) fn mark_hinted(&mut self) {
        let start = self.start();
        let end = (start + 1..self.steps.len()).find(|&n| self.is_start(n));
        let attempt = start..end.unwrap_or(self.steps.len());
        self.steps[attempt].iter_mut().for_each(|step| step.hinted = true);
    }

    pub(crate) fn position(&self) -> &P::Position {
        &self.steps[self.now].position
    }

    fn is_start(&self, index: usize) -> bool {
        matches!(self.steps[index].cause, Cause::Start)
    }

    /// Where this attempt began.
    fn start(&self) -> usize {
        (0..=self.now).rfind(|&index| self.is_start(index)).unwrap_or(0)
    }

    /// The presses of Undo that lead back to the start of this attempt.
    pub(crate) fn depth(&self) -> usize {
        self.now - self.start()
    }

    /// The moves made since the start, or since they were last rewritten.
    fn run(&self) -> usize {
        self.steps[..=self.now]
            .iter()
            .rev()
            .take_while(|step| matches!(step.cause, Cause::Move(_)))
            .count()
    }

    /// How many earlier positions lead to this one. Before a rewrite, only the start is sure to.
    pub(crate) fn ancestors(&self) -> usize {
        self.depth().min(self.run() + 1)
    }

    /// The presses of Undo that bring back the `nth` of them, where 0 is this position.
    pub(crate) fn undos_to(&self, nth: usize) -> usize {
        if nth <= self.run() { nth } else { self.depth() }
    }

    pub(crate) fn ancestor(&self, nth: usize) -> Option<&P::Position> {
        (nth <= self.ancestors()).then(|| &self.steps[self.now - self.undos_to(nth)].position)
    }

    /// The move that led here, and the position that it was made in.
    pub(crate) fn last_move(&self) -> Option<(&P::Position, P::Move)> {
        let Cause::Move(step) = self.steps[self.now].cause else { return None };
        Some((&self.steps[self.now - 1].position, step))
    }

    /// The moves that lead from the start to this position.
    pub(crate) fn moves(&self) -> Vec<P::Move> {
        self.moves_to(self.now)
    }

    pub(crate) fn move_count(&self) -> usize {
        self.moves().len()
    }

    fn moves_to(&self, end: usize) -> Vec<P::Move> {
        let mut moves = Vec::new();
        for step in self.steps[..=end].iter().rev() {
            match &step.cause {
                Cause::Move(step) => moves.push(*step),
                Cause::Rewrite(all) => {
                    moves.extend(all.iter().rev());
                    break;
                }
                Cause::Start => break,
            }
        }
        moves.reverse();
        moves
    }

    pub(crate) fn play(&mut self, level: &P, step: P::Move) -> Result<Vec<P::Event>, Refusal> {
        let turn = level.play(self.position(), step)?;
        self.push(turn.position, Cause::Move(step));
        Ok(turn.events)
    }

    /// Goes to where `moves` lead from the start, in one step that Undo takes back.
    pub(crate) fn rewrite(&mut self, level: &P, moves: Vec<P::Move>) -> Result<(), Refusal> {
        let play = |at, &step| level.play(&at, step).map(|turn| turn.position);
        let position = moves.iter().try_fold(level.start(), play)?;
        self.push(position, Cause::Rewrite(moves));
        Ok(())
    }

    /// Whether there is a move or a hint for a restart to clear.
    pub(crate) fn can_restart(&self) -> bool {
        self.move_count() > 0 || self.is_hinted()
    }

    /// Begins a clean attempt, and says whether this one wasn't.
    pub(crate) fn restart(&mut self) -> bool {
        let possible = self.can_restart();
        if possible {
            self.push(self.steps[0].position.clone(), Cause::Start);
            self.steps[self.now].hinted = false;
        }
        possible
    }

    fn push(&mut self, position: P::Position, cause: Cause<P::Move>) {
        let hinted = self.is_hinted();
        self.now += 1;
        self.steps.truncate(self.now);
        self.steps.push(Step { position, cause, hinted });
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
