//! From the GAME and LEVEL arguments to the levels that they name.

use std::ffi::OsStr;
use std::ops::Range;
use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Failure, complain};
use crate::games::commands::{Commands, Levels};
use crate::games::{self, COMMANDS, Entry};
use crate::level::{Document, LevelError, Record};
use crate::platform;

/// A game named on the command line.
#[derive(Clone, Copy)]
pub(super) struct Game {
    pub(super) id: &'static str,
    pub(super) entry: &'static dyn Entry,
    pub(super) commands: &'static dyn Commands,
}

impl Game {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        COMMANDS.iter().map(|&(entry, commands)| Self { id: entry.id(), entry, commands })
    }

    pub(super) fn parser() -> impl TypedValueParser<Value = Self> {
        PossibleValuesParser::new(Self::all().map(|game| game.id))
            .try_map(|name| Self::all().find(|game| game.id == name).ok_or("no such game"))
    }
}

/// The levels that a command is to work on.
pub(super) struct Target {
    pub(super) game: &'static str,
    pub(super) levels: Box<dyn Levels>,
    pub(super) chosen: Range<usize>,
}

impl Target {
    /// `level` is a shipped level's number or a file's path. With none, it is every shipped level.
    pub(super) fn find(game: Game, level: Option<&OsStr>) -> Result<Self, Failure> {
        let all =
            |levels: Box<dyn Levels>| Self { game: game.id, chosen: 0..levels.count(), levels };
        let Some(level) = level else {
            return Ok(all(game.commands.shipped()));
        };
        if let Some(digits) = as_number(level) {
            let index = shipped_index(game.entry, digits)?;
            return Ok(Self { chosen: index..index + 1, ..all(game.commands.shipped()) });
        }
        let file = read_file(Path::new(level))?;
        let explain = |refusal| games::explain(game.entry, &file, refusal);
        let (levels, warnings) = game.commands.read(&file).map_err(explain)?;
        warnings.iter().for_each(|warning| complain("warning", warning));
        Ok(all(levels))
    }

    /// What a line of text calls a level.
    pub(super) fn label(&self, index: usize) -> String {
        match &self.levels.header(index).name {
            Some(name) => format!("{} {} ({name})", self.game, index + 1),
            None => format!("{} {}", self.game, index + 1),
        }
    }

    /// What a line of JSON calls a level.
    pub(super) fn record(&self, index: usize) -> Record {
        let id = &self.levels.header(index).id;
        Record::new().with("game", self.game).with("level", &(index + 1)).maybe("id", id)
    }
}

/// LEVEL's digits, if it is a number and so not a path.
pub(super) fn as_number(level: &OsStr) -> Option<&str> {
    level.to_str().filter(|text| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit()))
}

pub(super) fn shipped_index(game: &dyn Entry, digits: &str) -> Result<usize, String> {
    let count = game.shelf().count();
    match digits.parse::<usize>() {
        Ok(number @ 1..) if number <= count => Ok(number - 1),
        _ => Err(format!("{} has levels 1 to {count}, and no level {digits}", game.id())),
    }
}

fn read_file(path: &Path) -> Result<Document, LevelError> {
    let name = path.display().to_string();
    Document::parse(
        &name,
        &platform::read_file(path).map_err(|cause| LevelError::new(&name, cause))?,
    )
}
