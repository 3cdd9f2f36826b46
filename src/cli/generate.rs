use super::progress::Progress;
use super::target::{Game, game_parser};
use super::{Failure, print_line};
use crate::games::commands::{Command, Provable};
use crate::level::pack_text;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = game_parser())]
    pub(super) game: Game,
    /// The same seed gives the same pack on every machine
    #[arg(long, value_name = "N")]
    seed: u64,
}

impl Command for Arguments {
    type Output = Result<(), Failure>;

    fn run<L: Provable>(&self, game: Game) -> Self::Output {
        let refusal = |cause: &str| format!("can't generate {}: {cause}", game.id);
        let generate = L::GENERATOR
            .ok_or_else(|| refusal("its levels are authored, so it has no generator"))?;
        let levels = Progress::during(1, |progress| {
            generate(self.seed, &|total| progress.count_level(total))
        });
        print_line(
            pack_text(levels.map_err(|cause| refusal(&cause))?.iter().map(L::write)).trim_end(),
        )
    }
}
