use std::ffi::OsString;

use super::progress::Progress;
use super::target::{Game, Target, game_parser, grade_parser};
use super::{Failure, complain, print_line};
use crate::games::commands::{Command, Provable};
use crate::games::{self, GAMES};
use crate::platform::parallel_map;
use crate::puzzle::Grade;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// [default: every game]
    #[arg(value_parser = game_parser())]
    game: Option<Game>,
    /// A shipped level's number, from 1, a level file or an address [default: every shipped level]
    level: Option<OsString>,
    /// Hold the levels to the gates of this grade
    #[arg(long, requires = "game", value_parser = grade_parser())]
    grade: Option<Grade>,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let mut all_pass = true;
    for game in arguments.game.as_ref().map_or(GAMES, std::slice::from_ref) {
        all_pass &= games::run(arguments, game)?;
    }
    if all_pass { Ok(()) } else { Err(Failure::Gates) }
}

impl Command for Arguments {
    /// Whether every level passes.
    type Output = Result<bool, Failure>;

    fn run<L: Provable>(&self, game: Game) -> Self::Output {
        let target = Target::<L>::find(game, self.level.as_deref())?;
        let count = target.chosen.len();
        let grader = self.grade.map(|_| L::GRADER.ok_or(format!("{} has no grades", game.id)));
        let graded = self.grade.zip(grader.transpose()?);
        let faults = Progress::during(count, |progress| {
            let counted = |faults| {
                progress.count_level(count);
                faults
            };
            if let Some((grade, grader)) = &graded {
                let levels = target.levels[target.chosen.clone()].iter();
                levels.map(|level| counted((grader.faults)(level, *grade))).collect()
            } else if target.is_shipped {
                parallel_map(count, |nth| {
                    counted(L::check_in(&target.levels, target.chosen.start + nth))
                })
            } else {
                // One at a time, because each search may take its whole budget of memory.
                target.levels.iter().map(|level| counted(level.check_alone())).collect()
            }
        });
        for (index, faults) in target.chosen.clone().zip(&faults) {
            let is_advised = !target.is_shipped && self.grade.is_none();
            let advice = if is_advised {
                Progress::during(1, |_| target.levels[index].advice())
            } else {
                Vec::new()
            };
            for warning in target.levels[index].warnings() {
                complain("warning", &format!("{}: {warning}", target.label(index)));
            }
            let faults: Vec<_> = faults.iter().map(ToString::to_string).collect();
            let ok = faults.is_empty();
            print_line(&match (self.json, ok) {
                (true, _) => target
                    .record(index)
                    .with("ok", &ok)
                    .with("faults", &faults)
                    .with("advice", &advice)
                    .line(),
                (false, true) => format!("{}: ok", target.label(index)),
                (false, false) => format!("{}: FAILS {}", target.label(index), faults.join("; ")),
            })?;
            for line in advice.iter().filter(|_| !self.json) {
                print_line(&format!("  advice: {line}"))?;
            }
        }
        Ok(faults.iter().all(Vec::is_empty))
    }
}
