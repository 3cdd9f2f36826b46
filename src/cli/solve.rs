use std::ffi::OsString;

use super::Failure;
use super::progress::Progress;
use super::target::{Game, Target};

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
    let count = target.chosen.len();
    Progress::during(count, |progress| {
        // One at a time, because each search may take its whole budget of memory.
        for index in target.chosen.clone() {
            let outcome = target.levels.solve(index)?;
            progress.count_level(count);
            progress.print_line(&if arguments.json {
                target.record(index).and(outcome.json).line()
            } else {
                format!("{}: {}", target.label(index), outcome.text)
            })?;
        }
        Ok(())
    })
}
