use std::ffi::OsString;

use super::progress::Progress;
use super::target::{Game, Target};
use super::{Failure, print_line};
use crate::games::commands::Replay;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = Game::parser())]
    game: Game,
    /// A shipped level's number, from 1, or the path of a level file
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

pub(super) fn run(arguments: Arguments) -> Result<(), Failure> {
    let Arguments { game, level, moves, json, seed, without } = arguments;
    let target = Target::find(game, Some(&level))?;
    let request = Replay { moves, seed, without };
    let outcome = Progress::during(1, |_| target.levels.replay(target.chosen.start, &request))?;
    print_line(&if json { outcome.json.line() } else { outcome.text })
}
