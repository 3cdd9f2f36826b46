use std::ffi::OsString;

use super::target::{Game, Target};
use super::{Failure, print_line};
use crate::level::pack_text;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = Game::parser())]
    game: Game,
    /// A shipped level's number, from 1, or a level file to tidy [default: all, as a pack]
    level: Option<OsString>,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let Target { levels, chosen, .. } = Target::find(arguments.game, arguments.level.as_deref())?;
    if arguments.level.is_some() && chosen.len() == 1 {
        return print_line(&levels.write(chosen.start).wrapped());
    }
    print_line(pack_text(chosen.map(|index| levels.write(index))).trim_end())
}
