//! The shell's screens, and the ways between them.

pub(crate) mod address;
mod ending;
mod error;
mod help;
mod licences;
mod menu;
mod play;
mod reset;
mod route;
mod select;
mod settings;
#[cfg(test)]
pub(crate) mod tests;
mod title;

pub(crate) use route::{Route, Start};

use std::process::ExitCode;

use crate::kit::{Stage, window};
use crate::level::Document;
use crate::platform::{Memory, Storage};
use crate::save::Save;

pub(crate) const NAME: &str = "Knock-On";

/// The whole collection, on the screen that `start` names.
pub(crate) fn stage(storage: Box<dyn Storage>, start: Start) -> Stage {
    crate::games::load_strings();
    Stage::new(
        Save::open(storage),
        start.scenes(),
        Box::new(move |event, page, frame| start.answer(event, page, frame)),
    )
}

/// Opens a window on one level of `game`, given as the text of a level file, with Undo, Restart and
/// hints. The player's save is left alone. On failure it says why, and gives exit status 2.
pub fn try_level(game: &str, json: &str) -> ExitCode {
    let open = || {
        let game =
            crate::games::find(game).ok_or_else(|| format!("there is no game called {game}"))?;
        let start = match Route::file(game, Document::parse("JSON", json.as_bytes())) {
            Route::Refused(_, why) => return Err(why),
            route => Start { route, watch: false },
        };
        window::play(NAME, window::USUAL_SIZE, None, stage(Box::new(Memory::default()), start))
    };
    window::exit_code(open())
}
