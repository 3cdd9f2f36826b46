use std::ffi::OsString;

use super::Failure;
use super::progress::Progress;
use super::target::{Game, Target, game_parser};
use crate::games::commands::{Command, Provable};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = game_parser())]
    pub(super) game: Game,
    /// A shipped level's number, from 1, a level file or an address [default: every shipped level]
    level: Option<OsString>,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
}

impl Command for Arguments {
    type Output = Result<(), Failure>;

    fn run<L: Provable>(&self, game: Game) -> Self::Output {
        let id = game.id;
        let solve = L::SOLVER.ok_or_else(|| {
            format!("{id} is not a puzzle, so it has no solver; `replay {id} ROOM` plays a room")
        })?;
        let target = Target::<L>::find(game, self.level.as_deref())?;
        let count = target.chosen.len();
        Progress::during(count, |progress| {
            // One at a time, because each search may take its whole budget of memory.
            for index in target.chosen.clone() {
                let outcome = solve(&target.levels[index]);
                progress.count_level(count);
                progress.print_line(&if self.json {
                    target.record(index).and(outcome.json).line()
                } else {
                    format!("{}: {}", target.label(index), outcome.text)
                })?;
            }
            Ok(())
        })
    }
}
