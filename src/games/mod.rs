//! The catalogue. Nothing else matches on which game it is.

pub(crate) mod commands;
mod entry;
mod shelf;
mod standing;

use commands::Commands;
pub(crate) use entry::{Entry, Lesson, Page};
pub(crate) use shelf::{Draft, Playable, Shelf, ShelfOf};
pub(crate) use standing::{LEVEL, Standing, Tile};

use crate::level::Document;

/// Lists each game's `ENTRY` and `COMMANDS`. They are two lists so that the page, which has no
/// commands, is built without the gates and the generators.
macro_rules! catalogue {
    ($($game:ident),* $(,)?) => {
        pub(crate) static GAMES: &[&dyn Entry] = &[$(&$game::ENTRY),*];
        pub(crate) static COMMANDS: &[(&dyn Entry, &dyn Commands)] =
            &[$((&$game::ENTRY, &$game::COMMANDS)),*];
        /// Each wins all of its game, from the title screen.
        #[cfg(test)]
        pub(crate) static PLAYTHROUGHS: &[fn(&mut crate::kit::Robot)] = &[$($game::PLAYTHROUGH),*];
    };
}

pub mod beams;
pub mod bloom;
pub mod frost;
pub mod jelly;
pub mod molly;

catalogue![bloom, jelly, molly, frost, beams];

pub(crate) fn find(id: &str) -> Option<&'static dyn Entry> {
    GAMES.iter().copied().find(|game| game.id() == id)
}

/// The game whose levels look most like those of `file`.
pub(crate) fn guess(file: &Document) -> Option<&'static dyn Entry> {
    let likeness = |game: &&dyn Entry| file.likeness(game.shelf().fields());
    GAMES.iter().copied().rev().max_by_key(likeness).filter(|game| likeness(game) >= 2)
}

pub(crate) fn load_strings() {
    GAMES.iter().flat_map(|game| game.strings()).for_each(|json| crate::kit::strings::load(json));
}
