use std::ffi::OsString;

use super::progress::Progress;
use super::target::{Game, Target, as_number};
use super::{Failure, print_line};
use crate::platform::parallel_map;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// [default: every game]
    #[arg(value_parser = Game::parser())]
    game: Option<Game>,
    /// A shipped level's number, from 1, or the path of a level file [default: every shipped level]
    level: Option<OsString>,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let level = arguments.level.as_deref();
    let mut all_pass = true;
    for game in Game::all().filter(|game| arguments.game.is_none_or(|named| named.id == game.id)) {
        let target = Target::find(game, level)?;
        let count = target.chosen.len();
        // An author's levels go one at a time: each search may take its whole budget of memory.
        let shipped = level.is_none_or(|level| as_number(level).is_some());
        let faults = Progress::during(count, |progress| {
            let check = |nth| {
                let faults = target.levels.check(target.chosen.start + nth);
                progress.count_level(count);
                faults
            };
            if shipped { parallel_map(count, check) } else { (0..count).map(check).collect() }
        });

        for (index, faults) in target.chosen.clone().zip(&faults) {
            let faults: Vec<_> = faults.iter().map(ToString::to_string).collect();
            let ok = faults.is_empty();
            all_pass &= ok;
            print_line(&match (arguments.json, ok) {
                (true, _) => target.record(index).with("ok", &ok).with("faults", &faults).line(),
                (false, true) => format!("{}: ok", target.label(index)),
                (false, false) => format!("{}: FAILS {}", target.label(index), faults.join("; ")),
            })?;
        }
    }
    if all_pass { Ok(()) } else { Err(Failure::Gates) }
}
