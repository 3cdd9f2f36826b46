//! The catalogue. Nothing else matches on which game it is.

pub(crate) mod commands;
pub(crate) mod date;
mod entry;
mod level_id;
mod shelf;
mod standing;

use commands::Commands;
pub(crate) use entry::{Entry, Lesson, Page};
pub(crate) use level_id::{LevelId, Origin};
pub(crate) use shelf::{AuthorPack, Playable, Shelf, ShelfOf};
pub(crate) use standing::{LEVEL, Standing, Tile};

use crate::level::{Document, LevelError};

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

/// Why `game` refused `file`. If it was meant for another game, its faults are beside the point.
pub(crate) fn explain(game: &dyn Entry, file: &Document, refusal: LevelError) -> LevelError {
    let likeness = |game: &dyn Entry| file.likeness(game.shelf().fields());
    match guess(file).filter(|&other| likeness(other) > likeness(game)) {
        Some(other) => LevelError::new(
            file.name(),
            format!("it is a level of {}, not of {}", other.id(), game.id()),
        ),
        None => refusal,
    }
}

pub(crate) fn load_strings() {
    GAMES.iter().flat_map(|game| game.strings()).for_each(|json| crate::kit::strings::load(json));
}
