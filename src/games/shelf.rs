//! A game's levels, as things that can be opened and played.

use std::marker::PhantomData;
use std::sync::OnceLock;

use crate::kit::Game;
use crate::level::{Document, Header, LevelError, LevelFile, shipped_ids};
use crate::puzzle::Opening;
use crate::save::Progress;

/// A kind of level that can be played.
pub(crate) trait Playable: LevelFile {
    fn open(self, opening: Opening, progress: &Progress) -> Box<dyn Game>;
}

/// An author's level, read and ready to open.
pub(crate) struct Draft {
    pub(crate) name: Option<String>,
    pub(crate) warnings: Vec<String>,
    pub(crate) open: Box<dyn FnOnce(Opening) -> Box<dyn Game>>,
}

/// One game's levels, whichever game it is.
pub(crate) trait Shelf: Sync {
    /// The levels' ids, in order. Unlike the rest, this doesn't have their file read.
    fn ids(&self) -> &[&'static str];
    fn header(&self, index: usize) -> &'static Header;
    fn open(&self, index: usize, opening: Opening, progress: &Progress) -> Box<dyn Game>;

    fn fields(&self) -> &'static [&'static str];
    /// The first level of an author's file.
    fn read(&self, file: &Document) -> Result<Draft, LevelError>;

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

    fn read(&self, file: &Document) -> Result<Draft, LevelError> {
        let mut pack = file.read::<L>()?;
        let level = pack.levels.swap_remove(0);
        let name = level.header().name.clone();
        let open = Box::new(|opening| level.open(opening, &Progress::default()));
        Ok(Draft { name, warnings: pack.warnings, open })
    }
}
