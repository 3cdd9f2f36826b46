//! Between a game's levels and their codes, with the type of level hidden from the shell.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::Entry;
use super::editor::{level_of, read_sheet, sheet_of};
use crate::kit::tr;
use crate::level::code::{self, MAX_CODE, VERSION};
use crate::level::{Export, LevelJson};
use crate::puzzle::Editable;

/// The largest legal room's JSON is a small part of this.
const MOST_INFLATED: usize = 1 << 20;
/// Mail breaks a long line. A code is looked for across this many parts, and this many letters.
const MOST_PARTS: usize = 40;
const MOST_JOINED: usize = 3000;

pub(crate) struct Codec {
    /// The second letter of its codes.
    pub(super) letter: char,
    /// The payload of a level of a file, or with none of a shipped level.
    pack: fn(Option<&LevelJson>, usize) -> Option<Vec<u8>>,
    /// The level file that a payload stands for.
    unpack: fn(&[u8]) -> Option<Vec<u8>>,
}

fn level<L: Export>(file: Option<&LevelJson>, index: usize) -> Option<L> {
    match file {
        Some(file) => file.read().ok()?.levels.get(index).cloned(),
        None => L::campaign().get(index).cloned(),
    }
}

impl Codec {
    pub(super) const fn sheet<L: Editable>(letter: char) -> Self {
        Self {
            letter,
            pack: |file, index| Some(sheet_of(&level::<L>(file, index)?).pack()),
            unpack: |bytes| {
                Some(level_of::<L>(&read_sheet::<L>(bytes)?, &[]).write().line().into())
            },
        }
    }

    /// For a level that is no grid: its JSON, less its id.
    pub(super) const fn deflated<L: Export>(letter: char) -> Self {
        Self {
            letter,
            pack: |file, index| {
                let json = level::<L>(file, index)?.write().without("id").line();
                Some(compress_to_vec(json.as_bytes(), 10))
            },
            unpack: |bytes| decompress_to_vec_with_limit(bytes, MOST_INFLATED).ok(),
        }
    }

    /// The code of a level of `file`, or with none of a shipped level. None if it is too large.
    pub(crate) fn encode(&self, file: Option<&LevelJson>, index: usize) -> Option<String> {
        let payload = (self.pack)(file, index).filter(|payload| payload.len() < MAX_CODE)?;
        Some(code::seal(self.letter, &payload)).filter(|code| code.len() <= MAX_CODE)
    }
}

/// A code whose checksum is right. What it holds has yet to be looked at.
#[derive(Clone)]
pub(crate) struct Code {
    pub(crate) game: &'static Entry,
    pub(crate) text: String,
    pub(super) payload: Vec<u8>,
}

impl Code {
    pub(crate) fn read(text: &str) -> Option<Self> {
        let (letter, payload) = code::unseal(text)?;
        Some(Self { game: game_of(letter)?, text: text.to_owned(), payload })
    }

    /// The level file that it stands for, still to be checked as any other is.
    pub(crate) fn file(&self) -> Option<LevelJson> {
        LevelJson::parse(&tr!("code.name"), &(self.game.codec.as_ref()?.unpack)(&self.payload)?)
            .ok()
    }

    /// The code that `text` begins with, or else what has happened to it.
    pub(crate) fn find(text: &str) -> Result<Self, String> {
        let mut parts =
            text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|part| !part.is_empty());
        let first = parts.next().unwrap_or_default();
        let longer = parts.take(MOST_PARTS).scan(first.to_owned(), |joined, part| {
            (joined.len() + part.len() <= MOST_JOINED).then(|| joined.push_str(part))?;
            Some(joined.clone())
        });
        let found =
            std::iter::once(first.to_owned()).chain(longer).find_map(|text| Self::read(&text));
        let body = first.get(2..).unwrap_or_default();
        let has_both_cases = body.contains(char::is_uppercase) && body.contains(char::is_lowercase);
        found.ok_or_else(|| match first.chars().next() {
            Some('2'..='9') => tr!("code.newer"),
            _ if body.len() > 16 && !has_both_cases => tr!("code.recased"),
            _ => tr!("code.damaged"),
        })
    }

    /// Whether `text` begins as a code does, whole or not.
    pub(crate) fn is_meant(text: &str) -> bool {
        let word: Vec<_> = text.chars().take(10).take_while(char::is_ascii_alphanumeric).collect();
        word.len() == 10 && word[0] == VERSION && game_of(word[1].to_ascii_lowercase()).is_some()
    }
}

fn game_of(letter: char) -> Option<&'static Entry> {
    let has_it = |game: &&Entry| game.codec.as_ref().is_some_and(|codec| codec.letter == letter);
    super::all().iter().copied().find(has_it)
}
