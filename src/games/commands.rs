//! The commands, written once for every game, behind a trait object for the catalogue.

use std::marker::PhantomData;

use crate::level::{Document, Header, LevelError, LevelFile, Record, pack_text};
use crate::puzzle::{self, Answer, Fault, Purpose, PuzzleLevel, move_texts};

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
pub(crate) trait Provable: LevelFile {
    fn replay(&self, request: &Replay) -> Result<Outcome, String>;
    fn solve(&self) -> Result<Outcome, String>;

    /// The gates that it fails as an author's level, which has no place in a campaign.
    fn check_alone(&self) -> Vec<Fault>;
    fn check_in(campaign: &[Self], index: usize) -> Vec<Fault>;

    fn generate(seed: u64, progress: &(dyn Fn(usize, usize) + Sync)) -> Result<Vec<Self>, String>;
}

impl<P: PuzzleLevel> Provable for P {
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

    fn solve(&self) -> Result<Outcome, String> {
        let (answer, more) = PuzzleLevel::solve(self);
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
        Ok(Outcome { text, json: json.and(more) })
    }

    fn check_alone(&self) -> Vec<Fault> {
        self.claims().faults(self, &self.search(&self.start(), Purpose::Proof).finish())
    }

    fn check_in(campaign: &[Self], index: usize) -> Vec<Fault> {
        P::gates(campaign, index)
    }

    fn generate(seed: u64, progress: &(dyn Fn(usize, usize) + Sync)) -> Result<Vec<Self>, String> {
        <P as PuzzleLevel>::generate(seed, progress)
    }
}

fn count(moves: usize) -> String {
    format!("{moves} move{}", if moves == 1 { "" } else { "s" })
}

/// One game's commands.
pub(crate) trait Commands: Sync {
    fn shipped(&self) -> Box<dyn Levels>;

    /// An author's levels, and the warnings that reading them gave.
    fn read(&self, file: &Document) -> Result<(Box<dyn Levels>, Vec<String>), LevelError>;

    /// The text of a new pack.
    fn generate(
        &self,
        seed: u64,
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Result<String, String>;
}

/// Some levels of one game, whichever it is.
pub(crate) trait Levels: Sync {
    fn count(&self) -> usize;
    fn header(&self, index: usize) -> &Header;
    fn write(&self, index: usize) -> Record;
    fn replay(&self, index: usize, request: &Replay) -> Result<Outcome, String>;
    fn solve(&self, index: usize) -> Result<Outcome, String>;
    fn check(&self, index: usize) -> Vec<Fault>;
}

/// The commands of the game whose levels are `L`.
pub(crate) struct CommandsOf<L>(PhantomData<L>);

impl<L> CommandsOf<L> {
    pub(crate) const NEW: Self = Self(PhantomData);
}

impl<L: Provable> Commands for CommandsOf<L> {
    fn shipped(&self) -> Box<dyn Levels> {
        Box::new(Loaded { levels: L::campaign().to_vec(), shipped: true })
    }

    fn read(&self, file: &Document) -> Result<(Box<dyn Levels>, Vec<String>), LevelError> {
        let pack = file.read::<L>()?;
        Ok((Box::new(Loaded { levels: pack.levels, shipped: false }), pack.warnings))
    }

    fn generate(
        &self,
        seed: u64,
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Result<String, String> {
        Ok(pack_text(L::generate(seed, progress)?.iter().map(L::write)))
    }
}

struct Loaded<L> {
    levels: Vec<L>,
    shipped: bool,
}

impl<L: Provable> Levels for Loaded<L> {
    fn count(&self) -> usize {
        self.levels.len()
    }

    fn header(&self, index: usize) -> &Header {
        self.levels[index].header()
    }

    fn write(&self, index: usize) -> Record {
        self.levels[index].write()
    }

    fn replay(&self, index: usize, request: &Replay) -> Result<Outcome, String> {
        self.levels[index].replay(request)
    }

    fn solve(&self, index: usize) -> Result<Outcome, String> {
        self.levels[index].solve()
    }

    fn check(&self, index: usize) -> Vec<Fault> {
        if self.shipped {
            L::check_in(&self.levels, index)
        } else {
            self.levels[index].check_alone()
        }
    }
}
