use std::sync::Mutex;

use indicatif::{ProgressBar, ProgressStyle};

use super::target::Game;
use super::{Failure, complain, print_line};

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
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} levels, {elapsed}")?;
    let bar = ProgressBar::no_length().with_style(style);
    let tenths_told = Mutex::new(0);
    let pack = commands.generate(arguments.seed, &|done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        // The bar draws only on a terminal; a log gets a line for each tenth.
        if let Ok(mut told) = tenths_told.lock()
            && bar.is_hidden()
            && done * 10 / total > *told
        {
            *told = done * 10 / total;
            complain("progress", &format!("{done}/{total} levels"));
        }
    });
    bar.finish_and_clear();
    print_line(pack.map_err(|cause| format!("can't generate {id}: {cause}"))?.trim_end())
}
