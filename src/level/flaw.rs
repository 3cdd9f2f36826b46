//! What keeps a level from being played.

use std::fmt::Display;

use serde_json::Value;

use super::{Cell, Problem};
use crate::strings::{self, Language};

/// One thing that is wrong with a level, or still missing from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub(crate) key: &'static str,
    pub(crate) cells: Vec<Cell>,
    field: String,
    values: Vec<(&'static str, String)>,
}

impl Flaw {
    /// `key` is its string's, and `field` the part of a level file that it is in, such as `walls[2]`.
    pub fn new(key: &'static str, field: impl Display) -> Self {
        Self { key, cells: Vec::new(), field: field.to_string(), values: Vec::new() }
    }

    /// With one more cell that it concerns. The first is its string's `{cell}`.
    pub fn at(mut self, cell: Cell) -> Self {
        self.cells.push(cell);
        self.with("cell", cell)
    }

    /// With a value for a blank in its string.
    pub fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.values.push((name, value.to_string()));
        self
    }

    /// As the workshop says it: by its string in the group `mend`, where a file's refusal won't do.
    pub(crate) fn words(&self) -> String {
        let own = self.key.replacen("flaw", "mend", 1);
        let keys = [format!("{own}.{}", self.field), own];
        let key = keys.iter().find(|key| strings::exists(key));
        strings::sentence(&self.fill(strings::language(), key.map_or(self.key, String::as_str)))
    }

    /// For `check`, where no board shows its cells.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn advice(&self) -> String {
        let cells: Vec<_> = self.cells.iter().map(|cell| format!(" {cell}")).collect();
        let place = if cells.is_empty() { String::new() } else { format!(" at{}", cells.concat()) };
        format!("{}{place}: {}", self.field, self.words())
    }

    fn fill(&self, language: Language, key: &str) -> String {
        let values: Vec<_> =
            self.values.iter().map(|(name, v)| (*name, v as &dyn Display)).collect();
        strings::fill(language, key, &values)
    }

    /// As a refusal of the `level` in a file, which points to its cell's place in a list of cells.
    pub(super) fn in_file(&self, level: &Value) -> Problem {
        let is_here = |item: &Value| {
            let is = |nth: usize, n: i32| item[nth].as_f64() == Some(n.into());
            self.cells.first().is_some_and(|cell| is(0, cell.x) && is(1, cell.y))
        };
        let index = level[&self.field].as_array().and_then(|items| items.iter().position(is_here));
        let index = index.map(|index| format!("[{index}]")).unwrap_or_default();
        Problem::new(&(self.field.clone() + &index), self.fill(Language::English, self.key))
    }
}
