use std::ffi::OsString;

use super::target::{Game, Target};
use super::{Failure, print_line};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = Game::parser())]
    game: Game,
    /// A shipped level's number, from 1, or the path of a level file [default: every shipped level]
    level: Option<OsString>,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let target = Target::find(arguments.game, arguments.level.as_deref())?;
    // One at a time, because each search may take its whole budget of memory.
    for index in target.chosen.clone() {
        let outcome = target.levels.solve(index)?;
        print_line(&if arguments.json {
            target.record(index).and(outcome.json).line()
        } else {
            format!("{}: {}", target.label(index), outcome.text)
        })?;
    }
    Ok(())
}
