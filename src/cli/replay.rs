use std::ffi::OsString;

use super::progress::Progress;
use super::target::{Game, Target, game_parser};
use super::{Failure, print_line};
use crate::games::commands::{Command, Provable, Replay};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = game_parser())]
    pub(super) game: Game,
    /// A shipped level's number, from 1, a level file or an address
    level: OsString,
    /// Moves such as 2,3 (column, then row, from 0)
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// For a real-time game: the seed of its randomness
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// For a real-time game: a verb that the scripted player may not use; may be repeated
    #[arg(long, value_name = "VERB")]
    without: Vec<String>,
}

impl Command for Arguments {
    type Output = Result<(), Failure>;

    fn run<L: Provable>(&self, game: Game) -> Self::Output {
        let target = Target::<L>::find(game, Some(&self.level))?;
        let request =
            Replay { moves: self.moves.clone(), seed: self.seed, without: self.without.clone() };
        let outcome = Progress::during(1, |_| target.levels[target.chosen.start].replay(&request))?;
        print_line(&if self.json { outcome.json.line() } else { outcome.text })
    }
}
