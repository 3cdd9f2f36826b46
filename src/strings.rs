//! Every word on screen, in English and Japanese, read from `assets/strings`.
//!
//! A file's `strings` are `[English, Japanese]` by key. Its `texts` give the Japanese for English
//! that lives elsewhere: level names, tips and refusals. `{name}` is filled in by [`tr!`], and
//! `one|many` chooses by `{n}`.

use std::cell::RefCell;
use std::fmt::Display;
use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::Deserialize;

/// A string in the player's language: `tr!("hud.undo")`, or `tr!("hud.moves", n = 3)`.
macro_rules! tr {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::strings::fill($crate::strings::language(), $key, &[$((stringify!($name), &$value as &dyn std::fmt::Display)),*])
    };
}
pub(crate) use tr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Language {
    #[default]
    English,
    Japanese,
}

impl Language {
    pub(crate) fn code(self) -> &'static str {
        ["en", "ja"][self as usize]
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct StringTable {
    pub(crate) strings: IndexMap<String, [String; 2], FxBuildHasher>,
    pub(crate) texts: IndexMap<String, String, FxBuildHasher>,
}

impl StringTable {
    pub(crate) fn parse(json: &str) -> Self {
        serde_json::from_str(json).expect("the tests read every file of strings")
    }
}

// Screens run on one thread, and every line that they draw needs these.
thread_local! {
    static TABLE: RefCell<StringTable> = RefCell::new(StringTable::parse(include_str!("../assets/strings/shell.json")));
    static LANGUAGE: std::cell::Cell<Language> = const { std::cell::Cell::new(Language::English) };
}

/// Adds a game's file to the shell's.
pub(crate) fn load(json: &str) {
    let more = StringTable::parse(json);
    TABLE.with_borrow_mut(|table| {
        table.strings.extend(more.strings);
        table.texts.extend(more.texts);
    });
}

pub(crate) fn language() -> Language {
    LANGUAGE.get()
}

pub(crate) fn set_language(language: Language) {
    LANGUAGE.set(language);
}

pub(crate) fn exists(key: &str) -> bool {
    TABLE.with_borrow(|table| table.strings.contains_key(key))
}

/// The string that has that key, in the player's language.
pub fn string(key: &str) -> String {
    fill(language(), key, &[])
}

pub(crate) fn fill(language: Language, key: &str, values: &[(&str, &dyn Display)]) -> String {
    let value =
        |name: &str| values.iter().find(|(key, _)| *key == name).map(|(_, v)| v.to_string());
    TABLE.with_borrow(|table| {
        debug_assert!(table.strings.contains_key(key), "there is no string {key}");
        let forms = table.strings.get(key).map_or(key, |both| &both[language as usize]);
        let form = match forms.split_once('|') {
            Some((one, _)) if value("n").as_deref() == Some("1") => one,
            Some((_, many)) => many,
            None => forms,
        };
        // One pass, so that braces in an author's level name are left as they are.
        let parts = form.split(['{', '}']).enumerate();
        parts
            .map(|(n, part)| if n % 2 == 0 { part.into() } else { value(part).unwrap_or_default() })
            .collect()
    })
}

/// Words that are made afresh whenever they are shown, so that they follow the language.
#[derive(Clone)]
pub(crate) struct Phrase(Rc<dyn Fn() -> String>);

impl Phrase {
    pub(crate) fn new(words: impl Fn() -> String + 'static) -> Self {
        Self(Rc::new(words))
    }

    pub(crate) fn words(&self) -> String {
        self.0()
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Self::new(String::new)
    }
}

/// English text in the player's language, or as it is if nobody has translated it.
pub(crate) fn translate(english: &str) -> String {
    TABLE.with_borrow(|table| {
        let japanese = table.texts.get(english).filter(|_| language() == Language::Japanese);
        japanese.map_or(english, String::as_str).to_owned()
    })
}

/// Ends `text` as a sentence, if it isn't one already.
pub(crate) fn sentence(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    if text.is_empty() || text.ends_with(['.', '!', '?', '…', '。', '！', '？']) {
        text
    } else {
        text + &tr!("text.stop")
    }
}

/// Several clauses as one run of sentences.
pub(crate) fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    let parts: Vec<_> =
        parts.into_iter().filter(|part| !part.is_empty()).map(|part| sentence(&part)).collect();
    parts.join(&tr!("text.space"))
}

/// Several things with commas between.
pub(crate) fn listed(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(&tr!("text.comma"))
}
