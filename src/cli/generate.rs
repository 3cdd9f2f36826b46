use super::progress::Progress;
use super::target::{Game, game_parser, grade_parser};
use super::{Failure, print_line};
use crate::games::commands::{Command, Provable};
use crate::level::pack_text;
use crate::platform::parallel_map;
use crate::puzzle::{Grade, Order};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = game_parser())]
    pub(super) game: Game,
    /// The same seed gives the same pack on every machine
    #[arg(long, value_name = "N")]
    seed: u64,
    /// Make puzzles of this grade, as Endless does [default: a whole campaign]
    #[arg(long, value_parser = grade_parser())]
    grade: Option<Grade>,
    /// How many of them
    #[arg(long, value_name = "K", requires = "grade", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1000))]
    count: u16,
}

impl Command for Arguments {
    type Output = Result<(), Failure>;

    fn run<L: Provable>(&self, game: Game) -> Self::Output {
        let levels = Progress::during(self.count.into(), |progress| self.levels::<L>(progress));
        let levels = levels.map_err(|cause| format!("can't generate {}: {cause}", game.id))?;
        print_line(pack_text(levels.iter().map(L::write)).trim_end())
    }
}

impl Arguments {
    fn levels<L: Provable>(&self, progress: &Progress) -> Result<Vec<L>, String> {
        let count = usize::from(self.count);
        match (self.grade, L::GRADER, L::GENERATOR) {
            (Some(grade), Some(grader), _) => {
                let mut rng = fastrand::Rng::with_seed(self.seed);
                let mut levels = Vec::new();
                // Two seeds can give one board, so more are made until there are enough.
                while levels.len() < count {
                    let orders: Vec<_> =
                        (levels.len()..count).map(|_| Order::new(rng.u64(..), grade)).collect();
                    let is_first_round = levels.is_empty();
                    let made = parallel_map(orders.len(), |nth| {
                        let level = (grader.generate)(orders[nth]);
                        if is_first_round {
                            progress.count_level(count);
                        }
                        level
                    });
                    for level in made {
                        if (grader.twin)(&level, &levels).is_none() {
                            levels.push(level);
                        }
                    }
                }
                Ok(levels)
            }
            (None, _, Some(generate)) => generate(self.seed, &|total| progress.count_level(total)),
            (None, Some(_), None) => Err("its campaign is authored, so give a --grade".into()),
            _ => Err("its levels are authored, so it has no generator".into()),
        }
    }
}
