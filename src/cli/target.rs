//! From the GAME and LEVEL arguments to the levels that they name.

use std::ffi::OsStr;
use std::ops::Range;
use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Failure, complain};
use crate::games::{self, Code, Entry, GAMES, LevelId, Occasion};
use crate::level::{LevelError, LevelFile, LevelJson, Record};
use crate::platform;
use crate::puzzle::Grade;
use crate::save::{Progress, SaveData};
use crate::scenes::{Route, Source, address};

/// A game named on the command line.
pub(super) type Game = &'static Entry;

pub(super) fn game_parser() -> impl TypedValueParser<Value = Game> {
    PossibleValuesParser::new(GAMES.iter().map(|game| game.id))
        .try_map(|name| games::find(&name).ok_or("no such game"))
}

pub(super) fn grade_parser() -> impl TypedValueParser<Value = Grade> {
    PossibleValuesParser::new(Grade::ALL.map(Grade::keyword))
        .try_map(|word| Grade::from_keyword(&word).ok_or("no such grade"))
}

/// The levels that a command is to work on.
pub(super) struct Target<L> {
    game: Game,
    pub(super) levels: Vec<L>,
    pub(super) chosen: Range<usize>,
    pub(super) is_shipped: bool,
}

impl<L: LevelFile> Target<L> {
    /// `level` is a shipped level's number, a file's path or an address. With none, it is every shipped level.
    pub(super) fn find(game: Game, level: Option<&OsStr>) -> Result<Self, Failure> {
        let all =
            |levels: Vec<L>, is_shipped| Self { game, chosen: 0..levels.len(), levels, is_shipped };
        let Some(level) = level else {
            return Ok(all(L::campaign().to_vec(), true));
        };
        let shipped =
            |index| Self { chosen: index..index + 1, ..all(L::campaign().to_vec(), true) };
        if let Some(digits) = as_number(level) {
            return Ok(shipped(shipped_index(game, digits)?));
        }
        let file = match as_address(game, level).transpose()?.map(level_of).transpose()? {
            Some(level) => match level.index() {
                Some(index) => return Ok(shipped(index)),
                None => level
                    .code()
                    .and_then(|code| code.file())
                    .ok_or("that address holds no level")?,
            },
            None => read_file(Path::new(level))?,
        };
        let pack = file.read().map_err(|refusal| games::explain(game, &file, refusal))?;
        pack.warnings.iter().for_each(|warning| complain("warning", warning));
        Ok(all(pack.levels, false))
    }

    /// What a line of text calls a level.
    pub(super) fn label(&self, index: usize) -> String {
        match &self.levels[index].header().name {
            Some(name) => format!("{} {} ({name})", self.game.id, index + 1),
            None => format!("{} {}", self.game.id, index + 1),
        }
    }

    /// What a line of JSON calls a level.
    pub(super) fn record(&self, index: usize) -> Record {
        let id = &self.levels[index].header().id;
        Record::new().with("game", self.game.id).with("level", &(index + 1)).maybe("id", id)
    }
}

/// LEVEL's digits, if it is a number and so not a path.
pub(super) fn as_number(level: &OsStr) -> Option<&str> {
    level.to_str().filter(|text| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit()))
}

/// Where LEVEL leads, if it is an address of `game`. A file of that name comes first.
pub(super) fn as_address(game: Game, level: &OsStr) -> Option<Result<Route, String>> {
    let is_file = |text: &&str| Path::new(text).exists() || text.to_lowercase().ends_with(".json");
    let text = level.to_str().filter(|text| !is_file(text))?;
    match address::parse(text, &SaveData::default(), platform::today()) {
        Route::Refused(_, why) => Some(Err(why)),
        Route::Select(_) => None,
        route if route.game()?.id == game.id => Some(Ok(route)),
        route => Some(Err(format!("that address is of {}, not of {}", route.game()?.id, game.id))),
    }
}

fn level_of(route: Route) -> Result<LevelId, String> {
    match route {
        Route::Level(level) => Ok(level),
        Route::Make(game, daily @ Occasion::Daily(_)) => {
            daily.make(game, &Progress::default(), 0).finish()
        }
        Route::Edit(game, Source::Copy(sheet)) => LevelId::coded(&Code::of(game, &sheet), None),
        _ => Err("that address names no one level".into()),
    }
}

pub(super) fn shipped_index(game: &Entry, digits: &str) -> Result<usize, String> {
    let count = game.shelf.count();
    match digits.parse::<usize>() {
        Ok(number @ 1..) if number <= count => Ok(number - 1),
        _ => Err(format!("{} has levels 1 to {count}, and no level {digits}", game.id)),
    }
}

fn read_file(path: &Path) -> Result<LevelJson, LevelError> {
    let name = path.display().to_string();
    LevelJson::parse(
        &name,
        &platform::read_file(path).map_err(|cause| LevelError::new(&name, cause))?,
    )
}
