//! A game's levels, as things that can be opened and played.

use std::marker::PhantomData;
use std::sync::OnceLock;

use crate::kit::Game;
use crate::level::{Document, Header, LevelError, LevelFile, Pack, hash, shipped_ids};
use crate::puzzle::Opening;
use crate::save::Progress;

/// A kind of level that can be played.
pub(crate) trait Playable: LevelFile {
    fn open(self, opening: Opening, progress: &Progress) -> Box<dyn Game>;
}

type Opener = Box<dyn Fn(usize, Opening, &Progress) -> Box<dyn Game>>;

/// The levels of an author's file, read and ready to open.
pub(crate) struct AuthorPack {
    /// It comes from the levels themselves, so a changed file inherits no result.
    pub(crate) id: String,
    pub(crate) json: String,
    /// One for each level.
    pub(super) names: Vec<Option<String>>,
    pub(crate) warnings: Vec<String>,
    pub(super) open: Opener,
}

/// One game's levels, whichever game it is.
pub(crate) trait Shelf: Sync {
    /// The levels' ids, in order. Unlike the rest, this doesn't have their file read.
    fn ids(&self) -> &[&'static str];
    fn header(&self, index: usize) -> &'static Header;
    fn open(&self, index: usize, opening: Opening, progress: &Progress) -> Box<dyn Game>;

    fn fields(&self) -> &'static [&'static str];
    fn read(&self, file: &Document) -> Result<AuthorPack, LevelError>;

    fn count(&self) -> usize {
        self.ids().len()
    }

    fn id(&self, index: usize) -> &'static str {
        self.ids()[index]
    }
}

/// The shelf of the game whose levels are `L`.
pub(crate) struct ShelfOf<L> {
    ids: OnceLock<Vec<&'static str>>,
    levels: PhantomData<L>,
}

impl<L> ShelfOf<L> {
    pub(crate) const fn new() -> Self {
        Self { ids: OnceLock::new(), levels: PhantomData }
    }
}

impl<L: Playable> Shelf for ShelfOf<L> {
    fn ids(&self) -> &[&'static str] {
        self.ids.get_or_init(|| shipped_ids(L::PACK).collect())
    }

    fn header(&self, index: usize) -> &'static Header {
        L::campaign()[index].header()
    }

    fn open(&self, index: usize, opening: Opening, progress: &Progress) -> Box<dyn Game> {
        L::campaign()[index].clone().open(opening, progress)
    }

    fn fields(&self) -> &'static [&'static str] {
        L::FIELDS
    }

    fn read(&self, file: &Document) -> Result<AuthorPack, LevelError> {
        let Pack { levels, warnings } = file.read::<L>()?;
        let json = file.compact();
        Ok(AuthorPack {
            id: format!("{:012x}", hash(&json) >> 16),
            json,
            names: levels.iter().map(|level| level.header().name.clone()).collect(),
            warnings,
            open: Box::new(move |index, opening, progress| {
                levels[index].clone().open(opening, progress)
            }),
        })
    }
}
