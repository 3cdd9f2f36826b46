//! A game's levels, as things that can be opened and played.

use std::marker::PhantomData;

use crate::kit::Game;
use crate::level::{Document, Header, LevelError, LevelFile};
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
    fn count(&self) -> usize;
    fn header(&self, index: usize) -> &'static Header;
    fn open(&self, index: usize, opening: Opening, progress: &Progress) -> Box<dyn Game>;

    fn fields(&self) -> &'static [&'static str];
    /// The first level of an author's file.
    fn read(&self, file: &Document) -> Result<Draft, LevelError>;

    fn id(&self, index: usize) -> &'static str {
        self.header(index).id.as_deref().unwrap_or_default()
    }
}

/// The shelf of the game whose levels are `L`.
pub(crate) struct ShelfOf<L>(PhantomData<L>);

impl<L> ShelfOf<L> {
    pub(crate) const NEW: Self = Self(PhantomData);
}

impl<L: Playable> Shelf for ShelfOf<L> {
    fn count(&self) -> usize {
        L::campaign().len()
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
