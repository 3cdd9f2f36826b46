use std::ffi::OsString;

use super::target::{Game, Target, game_parser};
use super::{Failure, print_line};
use crate::games::commands::{Command, Provable};
use crate::level::pack_text;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = game_parser())]
    pub(super) game: Game,
    /// A shipped level's number, from 1, or a level file to tidy [default: all, as a pack]
    level: Option<OsString>,
}

impl Command for Arguments {
    type Output = Result<(), Failure>;

    fn run<L: Provable>(&self, game: Game) -> Self::Output {
        let Target { levels, chosen, .. } = Target::<L>::find(game, self.level.as_deref())?;
        match &levels[chosen] {
            [level] if self.level.is_some() => print_line(&level.write().wrapped()),
            levels => print_line(pack_text(levels.iter().map(L::write)).trim_end()),
        }
    }
}
