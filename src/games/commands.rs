//! What the commands ask of a game's levels.

use super::Entry;
use crate::level::{Export, Record};
use crate::puzzle::{
    self, Answer, Claims, Editable, Fault, Findings, Grade, Order, Purpose, move_texts,
};

/// A command, written once for every game. [`run`](super::run) finds the type of level.
pub(crate) trait Command {
    type Output;

    fn run<L: Provable>(&self, game: &'static Entry) -> Self::Output;
}

/// Makes a pack from a seed, and reports each level that is done, with how many there are in all.
pub(crate) type Generator<L> = fn(u64, &(dyn Fn(usize) + Sync)) -> Result<Vec<L>, String>;

/// The place among some others of the same board, perhaps turned or mirrored.
pub(crate) type Twin<L> = fn(&L, &[L]) -> Option<usize>;

/// Makes a puzzle to order, and finds the gates of a grade that a level fails.
pub(crate) struct Grader<L> {
    pub(crate) generate: fn(Order) -> L,
    pub(crate) faults: fn(&L, Grade) -> Vec<Fault>,
    pub(crate) twin: Twin<L>,
}

/// What a command found about one level, in words and as JSON.
pub(crate) struct Outcome {
    pub(crate) text: String,
    pub(crate) json: Record,
}

/// The arguments of `replay`.
#[derive(Default)]
pub(crate) struct Replay {
    pub(crate) moves: Vec<String>,
    pub(crate) seed: Option<u64>,
    pub(crate) without: Vec<String>,
}

/// A kind of level that the commands can work on. Every puzzle is one already.
pub(crate) trait Provable: Export {
    const SOLVER: Option<fn(&Self) -> Outcome> = None;
    const GENERATOR: Option<Generator<Self>> = None;
    const GRADER: Option<Grader<Self>> = None;

    fn replay(&self, request: &Replay) -> Result<Outcome, String>;

    /// The gates that it fails as an author's level, which has no place in a campaign.
    fn check_alone(&self) -> Vec<Fault>;

    /// What the workshop would tell its author, none of which fails it.
    fn advice(&self) -> Vec<String> {
        Vec::new()
    }

    /// What looks wrong with it, but fails no gate.
    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }

    fn check_in(campaign: &[Self], index: usize) -> Vec<Fault> {
        campaign[index].check_alone()
    }
}

/// A puzzle's side of the commands.
pub(crate) trait Report: Editable {
    const GENERATOR: Option<Generator<Self>> = None;
    /// The gates that a level of the campaign fails.
    const GATES: fn(&[Self], usize) -> Vec<Fault>;
    const TWIN: Twin<Self>;

    fn claims(&self) -> &Claims<Self::Move>;

    /// The board as text, for `replay`.
    fn picture(&self, at: &Self::Position) -> String;

    /// The fields that this game adds to `replay --json`. `events` are the last move's.
    fn report(&self, at: &Self::Position, events: &[Self::Event]) -> Record;

    /// The answer of `solve`, and the fields that this game adds to it.
    fn solve(&self) -> (Answer<Self::Move>, Record) {
        (self.search(&self.start(), Purpose::Proof).finish(), Record::new())
    }
}

impl<P: Report> Provable for P {
    const SOLVER: Option<fn(&Self) -> Outcome> = Some(solve);
    const GENERATOR: Option<Generator<Self>> = <P as Report>::GENERATOR;
    const GRADER: Option<Grader<Self>> = Some(Grader {
        generate: |order| P::generate(order).finish(),
        faults: P::grade_faults,
        twin: P::TWIN,
    });

    fn replay(&self, request: &Replay) -> Result<Outcome, String> {
        if request.seed.is_some() || !request.without.is_empty() {
            return Err("--seed and --without are not for a puzzle, which takes moves".into());
        }
        let end = puzzle::replay(self, &request.moves)?;
        let (status, moves) = (self.status(&end.position).keyword(), request.moves.len());
        let json = Record::new().with("status", status).with("moves", &moves);
        Ok(Outcome {
            text: format!("{}\n{status} after {}", self.picture(&end.position), count(moves)),
            json: json.and(self.report(&end.position, &end.events)),
        })
    }

    fn check_alone(&self) -> Vec<Fault> {
        self.claims().faults(self, &self.search(&self.start(), Purpose::Proof).finish())
    }

    fn check_in(campaign: &[Self], index: usize) -> Vec<Fault> {
        P::GATES(campaign, index)
    }

    fn advice(&self) -> Vec<String> {
        let (findings, study) = Findings::seek(self);
        study.finish();
        let findings = findings.borrow();
        let ways = findings.ways_in_words().filter(|_| findings.ways > Some(1));
        let ways = ways.map(|ways| format!("solution: There are {ways} to win that are as good."));
        ways.into_iter().chain(findings.idle.iter().map(|flaw| flaw.advice())).collect()
    }
}

fn solve<P: Report>(level: &P) -> Outcome {
    let (answer, more) = level.solve();
    let solution = answer.solution().map(move_texts);
    let mut text = match &solution {
        Some(moves) => format!("solved in {}: {}", count(moves.len()), moves.join(" ")),
        None if answer == Answer::GaveUp => "gave-up: the search ran out of budget".into(),
        None => answer.keyword().into(),
    };
    if more != Record::new() {
        text += &format!(" ({})", more.words());
    }
    let json = Record::new().with("result", answer.keyword()).maybe("solution", &solution);
    Outcome { text, json: json.and(more) }
}

fn count(moves: usize) -> String {
    format!("{moves} move{}", if moves == 1 { "" } else { "s" })
}
