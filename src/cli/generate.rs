use super::progress::Progress;
use super::target::Game;
use super::{Failure, print_line};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = Game::parser())]
    game: Game,
    /// The same seed gives the same pack on every machine
    #[arg(long, value_name = "N")]
    seed: u64,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let Game { id, commands, .. } = arguments.game;
    // The generator says how many levels there are as it finishes each.
    let pack = Progress::during(1, |progress| {
        commands.generate(arguments.seed, &|_, total| progress.count_level(total))
    });
    print_line(pack.map_err(|cause| format!("can't generate {id}: {cause}"))?.trim_end())
}
