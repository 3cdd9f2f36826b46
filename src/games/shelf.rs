//! A game's levels, with their type hidden from the shell.

use crate::kit::Game;
use crate::level::{Header, LevelError, LevelFile, LevelJson, Pack, hash, shipped_ids};
use crate::puzzle::{LevelContext, PuzzleGame, View};
use crate::save::Progress;

/// A game that can be opened on a level. Every puzzle is one already.
pub(crate) trait Playable: Game + 'static {
    type Level: LevelFile;

    fn open(level: Self::Level, context: LevelContext, progress: &Progress) -> Self;
}

impl<V: View> Playable for PuzzleGame<V> {
    type Level = V::Level;

    fn open(level: V::Level, context: LevelContext, progress: &Progress) -> Self {
        Self::new(level, context, progress)
    }
}

type Opener = Box<dyn Fn(usize, LevelContext, &Progress) -> Box<dyn Game>>;

/// The levels of an author's file or of a code, read and ready to open.
pub(crate) struct AuthorPack {
    /// It comes from the levels themselves, so a changed file inherits no result.
    pub(crate) id: String,
    /// Its JSON, or the code that it came as.
    pub(crate) text: String,
    pub(crate) is_code: bool,
    /// One for each level.
    pub(crate) names: Vec<Option<String>>,
    pub(crate) warnings: Vec<String>,
    pub(super) open: Opener,
}

impl AuthorPack {
    pub(super) fn id_of(text: &str) -> String {
        format!("{:012x}", hash(text) >> 16)
    }
}

pub(crate) struct Shelf {
    ids: fn() -> &'static [&'static str],
    header: fn(usize) -> &'static Header,
    pub(super) open: fn(usize, LevelContext, &Progress) -> Box<dyn Game>,
    pub(super) fields: &'static [&'static str],
    pub(crate) read: fn(&LevelJson) -> Result<AuthorPack, LevelError>,
}

impl Shelf {
    pub(super) const fn of<G: Playable>() -> Self {
        Self {
            ids: shipped_ids::<G::Level>,
            header: |index| G::Level::campaign()[index].header(),
            open: |index, context, progress| {
                open::<G>(&G::Level::campaign()[index], context, progress)
            },
            fields: G::Level::FIELDS,
            read: read::<G>,
        }
    }

    /// The shipped levels' ids, in order.
    pub(crate) fn ids(&self) -> &'static [&'static str] {
        (self.ids)()
    }

    pub(crate) fn count(&self) -> usize {
        self.ids().len()
    }

    pub(crate) fn id(&self, index: usize) -> &'static str {
        self.ids()[index]
    }

    pub(crate) fn header(&self, index: usize) -> &'static Header {
        (self.header)(index)
    }
}

fn open<G: Playable>(
    level: &G::Level,
    context: LevelContext,
    progress: &Progress,
) -> Box<dyn Game> {
    Box::new(G::open(level.clone(), context, progress))
}

fn read<G: Playable>(file: &LevelJson) -> Result<AuthorPack, LevelError> {
    let Pack { levels, warnings } = file.read::<G::Level>()?;
    let json = file.compact();
    Ok(AuthorPack {
        id: AuthorPack::id_of(&json),
        text: json,
        is_code: false,
        names: levels.iter().map(|level| level.header().name.clone()).collect(),
        warnings,
        open: Box::new(move |index, context, progress| {
            open::<G>(&levels[index], context, progress)
        }),
    })
}
