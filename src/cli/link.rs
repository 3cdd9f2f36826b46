use std::ffi::OsString;

use super::target::{Game, Target, game_parser};
use super::{Failure, print_line};
use crate::games::commands::{Command, Provable};
use crate::level::LevelJson;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = game_parser())]
    pub(super) game: Game,
    /// A shipped level's number, from 1, a level file or an address [default: every shipped level]
    level: Option<OsString>,
}

impl Command for Arguments {
    type Output = Result<(), Failure>;

    fn run<L: Provable>(&self, game: Game) -> Self::Output {
        let target = Target::<L>::find(game, self.level.as_deref())?;
        for index in target.chosen.clone() {
            let label = target.label(index);
            let file = LevelJson::parse(&label, target.levels[index].write().line().as_bytes())?;
            let code = game.codec.as_ref().and_then(|codec| codec.encode(Some(&file), 0));
            let code = code.ok_or(format!("{label} is too large for a link"))?;
            print_line(&game.play_address(&code))?;
        }
        Ok(())
    }
}
